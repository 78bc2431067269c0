#pragma once

#include "io/formats/scheme/scheme.h"

#include <QColor>

namespace tw {

/// The values that a preview is drawn with. Those that nobody knows get a neutral one.
class SceneValues
{
public:
    SceneValues(const scheme::Scheme &scheme, const scheme::Scope &scope);

    QColor colour(const QString &keyword) const;
    double number(const QString &keyword, double ifUnknown = 0) const;
    scheme::Vector vector(const QString &keyword, double ifUnknown) const;
    /// A copy with one value changed.
    SceneValues with(const scheme::Keyword &keyword, const scheme::Setting &setting) const;

private:
    std::map<QString, scheme::Setting> m_values;
};

} // namespace tw

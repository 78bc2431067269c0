#pragma once

#include "io/formats/scheme/scheme.h"

#include <QColor>
#include <QPainter>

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

constexpr QSizeF sceneSize(32, 18);

/// A little level of our own in a scheme's colours, in the units of `sceneSize`.
void paintScene(QPainter &painter, const SceneValues &values);

constexpr QSizeF specimensSize(32, 6);

/// Small pictures of what does not belong in one level with the rest: bosses, characters, and the
/// effects that lie over the whole screen. They are in the units of `specimensSize`.
void paintSpecimens(QPainter &painter, const SceneValues &values);

} // namespace tw

#pragma once

#include "io/formats/scheme/recolour.h"

#include <QTreeWidget>

namespace tw {

/// "set", "default" and so on, for people.
QString sourceName(scheme::Source source);

/// Every keyword across the six chapters, in groups.
class KeywordTable final : public QTreeWidget
{
    Q_OBJECT

public:
    KeywordTable();

    void showScheme(const scheme::Scheme &scheme, const QString &overrideName);
    void narrowTo(const QString &search);
    /// Null while a group's heading is current.
    const scheme::Keyword *keyword() const;
    scheme::Chapter chapter() const;
    /// Those that are colours. A keyword's name stands for all six chapters, and a heading for its
    /// group.
    std::vector<scheme::Place> selectedColours(const QString &overrideName) const;
    void choose(const scheme::Keyword *wanted, scheme::Chapter wantedChapter);

Q_SIGNALS:
    void chosen();

private:
    std::map<QTreeWidgetItem *, const scheme::Keyword *> m_keywords;
};

} // namespace tw

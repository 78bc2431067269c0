#pragma once

#include "editor/convert/sourcepictures.h"
#include "model/convert/mapping.h"

#include <QTreeWidget>

namespace tw {

/// Each thing of a source, with a choice of what it becomes.
class MappingTable final : public QTreeWidget
{
    Q_OBJECT

public:
    explicit MappingTable(const Source &source);
    void showMapping(const Mapping &mapping);

Q_SIGNALS:
    /// By their keys.
    void chosen(const QStringList &things, const QString &choice);

private:
    void offerChoices(QTreeWidgetItem *item);

    const Source &m_source;
    EntryPainter m_painter;
    std::vector<QTreeWidgetItem *> m_items; ///< In the order of the source's things.
    std::vector<std::pair<LegendEntry, QIcon>> m_choices;
};

} // namespace tw

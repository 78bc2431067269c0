#pragma once

#include "model/level/notes.h"

#include <QStyledItemDelegate>

namespace tw {

/// All that one slot shows.
struct SlotFace
{
    QString label;
    bool isEmpty = true;
    bool isModified = false;
    bool isDropTarget = false;
    QImage thumbnail;
    QStringList marks; ///< Icon names.
    QString caption;   ///< Its name, or else its named file, or else how long its route is.
    Readiness readiness = Readiness::Draft;
};

/// Paints the `SlotFace` in an item's user role.
class SlotDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    mutable std::map<QString, QIcon> m_marks;
};

} // namespace tw

#pragma once

#include "model/level/notes.h"

#include <QImage>

class QAbstractItemDelegate;

namespace tw {

/// All that one slot shows.
struct SlotFace
{
    QString label;
    bool isEmpty = true;
    bool isModified = false;
    bool isDropTarget = false;
    QImage thumbnail;
    QString mark;    ///< The name of an icon for its state, if it has one.
    QString caption; ///< Its name, or else its named file.
    Readiness readiness = Readiness::Draft;
};

/// Paints the `SlotFace` in an item's user role.
QAbstractItemDelegate *makeSlotDelegate(QObject *parent);

} // namespace tw

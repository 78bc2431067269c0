#pragma once

#include <QIcon>
#include <QPalette>

namespace tw {

/// One of resources/icons, in one of the theme's colours.
QIcon icon(const QString &name, QPalette::ColorRole ink = QPalette::WindowText);
/// An icon that is drawn afresh for each size in device pixels.
QIcon drawnIcon(std::function<QImage(int side)> draw);

QIcon swatchIcon(const QColor &colour);

} // namespace tw

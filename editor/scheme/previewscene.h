#pragma once

#include "io/scheme/scheme.h"

#include <QImage>

namespace tw {

/// A little level of our own in a scheme's colours, 16 by 9.
void paintPreviewScene(QPainter &painter, QSize size, const scheme::Scheme &scheme,
                       const scheme::Scope &scope);
/// The same as the PNG that the game's menu wants.
Result<QByteArray> previewPng(const scheme::Scheme &scheme, const scheme::Scope &scope);

} // namespace tw

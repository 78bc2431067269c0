#pragma once

class QStyle;

namespace tw {

/// Qt's Fusion, drawn flat from the palette and the values in metrics.h.
QStyle *makeEditorStyle();

} // namespace tw

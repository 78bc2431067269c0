#pragma once

#include "editor/palette/propertylink.h"

#include <QImage>

class QLayout;

/// The parts of the Palette panel.
namespace tw {

/// The property that holds a game's palette, if it has one.
const FieldSpec *paletteOf(const Game &game);

/// Sliders for the twelve numbers of a cosine palette, under its gradient and curves.
QWidget *makeCosinePaletteEditor(PropertyLink link);
/// Two buttons with menus of cosine palettes: ready-made ones, and tints of the present one.
QLayout *makePresetButtons(PropertyLink link);
/// One row of pixels, for t from 0 to 1.
QImage gradientOf(const CosinePalette &palette, int width);
/// Sixteen swatches, and three sliders for the chosen one.
QWidget *makeIndexedPaletteEditor(PropertyLink link);

} // namespace tw

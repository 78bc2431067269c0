#pragma once

class QWidget;

namespace tw {

/// How the controls of a window and its dialogs take the wheel and Enter. The wheel changes only a
/// control that has the focus, and otherwise scrolls its panel. Enter in a panel's field hands the
/// keyboard back to the canvas, where the shortcuts work.
void addFieldHabits(QWidget &canvas);

} // namespace tw

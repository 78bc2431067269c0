#pragma once

class QWidget;

namespace tw {

/// Shows the pages of docs/, which are built into the program, beside the window.
void showManual(QWidget *parent);

} // namespace tw

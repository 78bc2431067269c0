#pragma once

class QDockWidget;
class QMainWindow;

/// Where the panels lie until the user moves them, and what they are moved by. They are found by
/// their object names.
namespace tw {

/// In a small window, one column and a low strip; in a wide one, a second column too.
void placeDocksAsUsual(QMainWindow &window);
/// This needs them on show.
void sizeDocksAsUsual(QMainWindow &window);

/// Gives a panel its title bar, or only a slim grip to drag it by where a tab names it already or
/// it lies in the low strip at the bottom.
void fitTitleBar(const QMainWindow &window, QDockWidget &dock);

} // namespace tw

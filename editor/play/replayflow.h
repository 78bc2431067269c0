#pragma once

#include "editor/play/playtest.h"

namespace tw {

/// Asks for a name, and writes the record's last run there.
void saveReplay(QWidget *window, const Workspace &workspace, const TestRecord &record);
void chooseReplay(QWidget *window, Workspace &workspace, PlayTest &test);
/// Plays a replay on the level of the open bank that it was made on, or warns that there is none.
void watchReplay(QWidget *window, Workspace &workspace, PlayTest &test, const QString &path);

} // namespace tw

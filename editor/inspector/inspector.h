#pragma once

#include "editor/context/windowcontext.h"

namespace tw {

void addInspectorCommands(const WindowContext &context);
/// Whatever is selected: a placed tile, one or several entities, or else the level.
QWidget *makeInspector(const WindowContext &context);

QWidget *makePropertiesPanel(Workspace &workspace, QAction *resize);
QWidget *makeEntityPanel(Workspace &workspace, const QList<QAction *> &commands);
QWidget *makeEntityForm(Workspace &workspace);
QWidget *makeNotesPanel(Workspace &workspace, Canvas &canvas);

} // namespace tw

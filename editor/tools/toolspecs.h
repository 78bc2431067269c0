#pragma once

#include "editor/tools/drag.h"

namespace tw {

/// One tool, as the menu, the tool bar, the status bar and the canvas know it.
struct ToolSpec
{
    Tool tool;
    QString id; ///< Of its icon, and after "tool." of its command.
    QString name;
    QString key;
    DragPointer (*start)(Workspace &, const Pointer &);
    QString hint;
};

/// In the order of the menu.
const std::vector<ToolSpec> &toolSpecs();
const ToolSpec &specOf(Tool tool);
/// What a click, a drag and the modifiers will do with the tool in hand, for the status bar.
QString toolHint(const Workspace &workspace);

} // namespace tw

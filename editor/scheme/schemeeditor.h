#pragma once

#include "editor/context/windowcontext.h"

namespace tw {

/// The page for a colour scheme: its table, the value being edited, and a preview.
QWidget *makeSchemeEditor(const WindowContext &context);

} // namespace tw

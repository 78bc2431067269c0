#pragma once

#include "io/outline/outline.h"

namespace tw::outline {

/// By its extension, or else by how it begins.
Syntax syntaxOf(const QString &name, const QByteArray &start);

} // namespace tw::outline

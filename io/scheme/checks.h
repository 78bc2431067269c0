#pragma once

#include "io/scheme/scheme.h"
#include "model/check/problem.h"

namespace tw::scheme {

/// Files are given from the scheme's folder, and every fix is a `FilesEdit`.
Problems checkScheme(const Scheme &scheme);

/// What the fix of a value does with a remark that was typed beside it.
enum class Remarks : std::uint8_t { Discard, MoveBelow };
/// The same with the choice. Without it, such a fix discards the remark, and says so.
Problems checkScheme(const Scheme &scheme, Remarks remarks);

} // namespace tw::scheme

#pragma once

#include "model/base/result.h"

// RapidJSON 1.1 adds to the null pointer of its empty stack to see that it must grow.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

namespace tw::tree {

/// Why RapidJSON gave up on a text of that length, for people.
QString causeOf(const rapidjson::ParseResult &failure, qsizetype length);

} // namespace tw::tree

#pragma once

#include "model/base/result.h"

namespace tw::rules {

/// Writes out moves that have counts, as Sokoban's players give them: "r2R" is "rRR", and "2(ul)"
/// is "ulul".
Result<QString> withRunsWrittenOut(const QString &moves);

} // namespace tw::rules

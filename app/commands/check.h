#pragma once

#include "app/command.h"
#include "model/level/problem.h"

namespace tw {

Command checkCommand();
/// "file:place: severity: message [code]", as compilers put it.
QString problemLine(const Problem &problem);

} // namespace tw

#pragma once

#include "io/formats/scheme/scheme.h"
#include "model/level/problem.h"

namespace tw::scheme {

/// Files are given from the scheme's folder, and every fix is a `FilesEdit`.
Problems checkScheme(const Scheme &scheme);

} // namespace tw::scheme

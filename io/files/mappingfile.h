#pragma once

#include "model/convert/mapping.h"

namespace tw {

Result<Mapping> readMapping(const QString &path);

} // namespace tw

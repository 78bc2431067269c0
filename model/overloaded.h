#pragma once

// Kept for programs that include it here: see docs/moved.md.
#include "model/base/overloaded.h"

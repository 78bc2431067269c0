#include "io/platform/plainlocale.h"

namespace tw::sys {

// Qt calls `setlocale` only on Unix, so here the C library never leaves the "C" locale.
PlainLocale::PlainLocale() = default;
PlainLocale::~PlainLocale() = default;

} // namespace tw::sys

#include "io/platform/plainlocale.h"

#include <clocale>

#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif

namespace tw::sys {

PlainLocale::PlainLocale()
{
    static auto *const plain = newlocale(LC_ALL_MASK, "C", nullptr);
    m_former = uselocale(plain);
}

PlainLocale::~PlainLocale()
{
    uselocale(static_cast<locale_t>(m_former));
}

} // namespace tw::sys

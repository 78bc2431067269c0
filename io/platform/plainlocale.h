#pragma once

#include <QtGlobal>

namespace tw::sys {

/// While it lives, the C library compares texts and writes numbers on this thread as in the "C"
/// locale, whatever the user's is.
class PlainLocale
{
public:
    PlainLocale();
    ~PlainLocale();
    Q_DISABLE_COPY_MOVE(PlainLocale)

private:
    [[maybe_unused]] void *m_former = nullptr;
};

} // namespace tw::sys

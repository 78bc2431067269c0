#pragma once

#include <QCoreApplication>

namespace tw {

/// The one translation context: every text that a user reads goes through `Tr::tr()`.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace tw

#pragma once

#include <QtGlobal>

#include <source_location>

namespace tw {

/// Whether something that the program takes for granted is so. If not, its place is logged, and the
/// caller gives up the action, so that the user's work survives the mistake.
template<typename Condition>
[[nodiscard]] bool assume(const Condition &condition,
                          std::source_location place = std::source_location::current())
{
    if (condition)
        return true;
    qCritical("%s:%u: a broken assumption in %s", place.file_name(),
              static_cast<unsigned>(place.line()), place.function_name());
    return false;
}

} // namespace tw

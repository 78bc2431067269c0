#pragma once

#include <cstdint>

namespace tw {

enum class Theme : std::uint8_t { System, Light, Dark };

Theme savedTheme();
/// Applies it to the whole application, and remembers it.
void setTheme(Theme theme);
/// Takes the remembered theme again, as is needed when the system turns light or dark.
void applyTheme();
/// Sets the style and the remembered theme, before any window is made.
void initialiseTheme();

} // namespace tw

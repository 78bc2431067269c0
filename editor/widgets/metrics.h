#pragma once

#include <QColor>
#include <QMargins>

/// The few values that the window's look is made from. Lengths are for ordinary text, and
/// `scaledWithText` grows them with a larger font.
namespace tw {

namespace metrics {

constexpr int gap = 4;    ///< Between controls.
constexpr int margin = 8; ///< Inside a panel's edge.
constexpr int corner = 4;
constexpr int row = 24; ///< A control, a row of a list, or a panel's title.
constexpr int icon = 16;
constexpr QMargins panelMargins(margin, 0, margin, margin);

} // namespace metrics

/// How something has turned out.
enum class Tone : std::uint8_t { Good, Warning, Bad, Unknown };

/// Readable as text on the present theme's panels.
QColor colourOf(Tone tone);

} // namespace tw

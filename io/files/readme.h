#pragma once

#include "model/bank/bank.h"

namespace tw {

/// These are unpacked into the game's own folder, so they must not be called what its files are.
constexpr QLatin1StringView readMeName("README-levels.txt");
constexpr QLatin1StringView levelsPictureName("levels-picture.png");

/// For the player who gets a ZIP file of the bank: what to remove, where to unpack it, and which
/// levels it has.
QByteArray readMeFor(const Bank &bank);

} // namespace tw

#pragma once

#include "model/convert/conversion.h"

class QWidget;

namespace tw {

/// Shows a source and its conversion side by side with the losses marked, and lets the user choose
/// the game (unless `wanted` fixes it), the crop, and what each thing becomes.
std::optional<Level> askForConversion(QWidget *parent, const Source &source, const Game *wanted);
/// The same for the level in one slot, or with that mapping for the whole bank.
std::optional<Bank> askForBankConversion(QWidget *parent, const Bank &bank, Slot shown);

} // namespace tw

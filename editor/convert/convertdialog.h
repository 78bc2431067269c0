#pragma once

#include "model/convert/convertible.h"

class QWidget;

/// A dialog that shows a source and its conversion side by side with the losses marked. The user
/// chooses the game, the size, and what each thing becomes.
namespace tw {

/// For one of the inputs. `wanted` fixes the game, unless it is null.
std::optional<Level> askForConversion(QWidget *parent, const Convertibles &inputs,
                                      const Game *wanted);
std::optional<Level> askForConversion(QWidget *parent, const LevelRef &level, const Game *wanted);
/// For all of them with one mapping, unless the user wants just one.
std::optional<Bank> askForImport(QWidget *parent, const Convertibles &inputs,
                                 const Game *wanted = nullptr);
/// For the whole bank, of which the level in `shown` is previewed first.
std::optional<BankConversion> askForBankConversion(QWidget *parent, const Bank &bank, Slot shown,
                                                   const Game &wanted);

} // namespace tw

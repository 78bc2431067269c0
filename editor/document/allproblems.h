#pragma once

#include "editor/document/bankdocument.h"
#include "model/bot/wins.h"
#include "model/solve/solving.h"

/// The problems that only playing shows, joined to those of the checks.
namespace tw {

constexpr QLatin1StringView winFailsCode("win-fails");

/// What playing one level has shown so far.
struct Played
{
    const Solution *solution = nullptr;
    std::vector<WinResult> wins;
    std::optional<Error> fault; ///< Why its game could not be played.
};

/// The solver's proof or the script's error that stopped it, each win that fails, and the fault.
Problems problemsShownBy(const Played &played);

/// The slots in which the solver may find more than `checked` says. It leaves out the menu, and the
/// levels that are lost whatever the player does.
std::vector<Slot> slotsWorthSolving(const Bank &bank, const Report &checked);

/// All of a bank's problems: those that were `checked`, those that playing each level has shown,
/// the levels that those cut off, and the script's `faults` in play-test.
Report allProblems(const BankDocument &document, Report checked,
                   const std::function<Played(Slot, const LevelRef &)> &playedOf,
                   const std::vector<Error> &faults = {});

} // namespace tw

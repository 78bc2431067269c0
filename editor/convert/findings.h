#pragma once

#include "editor/widgets/metrics.h"
#include "model/convert/convertible.h"

#include <stop_token>

/// What a conversion has done to its levels, the gravest first.
namespace tw {

/// Bad where at most half of the cells are left in `result`, a warning for what lay on cells, and
/// unknown for details such as a property. An addition is good.
Tone toneOf(const Loss &loss, Size result);

/// How converted levels fare under their new game's checks and solver.
struct Verdicts
{
    int winnable = 0;
    int unknown = 0;
    std::map<Slot, QString> impossible; ///< With the reason.
    std::map<Slot, QString> faulty;     ///< With the first error.
};

/// It takes some seconds at most, and leaves the rest unknown.
Verdicts verdictsOn(const Bank &bank, const std::stop_token &stop);

/// One line of the report. In a bank it stands for the same loss in all levels.
struct Finding
{
    Tone tone = Tone::Unknown;
    QString text;
    QString what; ///< That of its losses; empty for a verdict.
    std::set<Slot> concerned;
    std::optional<Slot> example; ///< The one of those to show it by.
};

std::vector<Finding> findingsOf(const BankConversion &conversion, const Verdicts &verdicts);

} // namespace tw

#pragma once

#include "model/bank/bank.h"
#include "model/play/solution.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace tw {

QCommandLineOption timeLimitOption();
Result<Seconds> parseTimeLimit(const QCommandLineParser &parser);

/// To three decimals.
double roundedForJson(double number);

/// An error in a game's script, for `--json`.
QJsonObject faultJson(const Error &fault, const Game &game, const Moves &moves, Seed seed = {});

/// Solves several levels at once, and hands each answer to `report` on this thread, in the order of
/// `chosen`. A level that cannot be read is passed over.
void solveEach(const Bank &bank, const std::vector<Slot> &chosen, const SolveOptions &options,
               const std::function<void(Slot, const Level &, const Solution &)> &report);

} // namespace tw

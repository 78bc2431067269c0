#pragma once

#include "io/formats/registry.h"

#include <QJsonArray>

/// How a recovery copy finds the saved levels that it only names, when their files have changed
/// since.
namespace tw {

/// Each level of `saved` with its file and its fingerprint. Empty for a container, whose levels are
/// known only by their slots.
QJsonArray listSavedLevels(const Format &format, const Loaded &saved, const Location &location);

/// For each slot of such a list, the slot that its level has now. One that is gone is left out.
std::map<Slot, Slot> findSavedLevels(const QJsonArray &list, const Opened &now);

/// Adds the levels of `now` that are in none of the slots `found`, each in its own slot.
void addArrivals(Bank &bank, const Bank &now, const std::map<Slot, Slot> &found);

} // namespace tw

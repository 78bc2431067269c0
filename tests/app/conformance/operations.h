#pragma once

#include "tests/app/conformance/edits.h"

namespace tw::conformance {

/// Something that a user does to a game. It verifies its own outcome.
struct Operation
{
    QString name;
    std::function<void(Trial &)> apply;
    /// Unset if every layout has what it takes.
    std::function<bool(const Layout &)> suits;
};

/// Edits, slots, notes and exports, by the commands.
std::vector<Operation> commandOperations();
/// Undo, wins, outside changes and recovery, by the window's document.
std::vector<Operation> documentOperations();
/// `diff` and `merge`, also under git.
std::vector<Operation> mergeOperations();

inline bool holdsMany(const Layout &layout)
{
    return layout.shelf != Shelf::Lone;
}

/// A conflict is allowed, and counted. Otherwise `ours` must hold what it says.
void mergeAndVerify(const Trial &base, Trial &ours, const Trial &theirs);
void swapAny(Trial &trial);
void noteOn(Trial &trial, int index);
void noteAny(Trial &trial);

} // namespace tw::conformance

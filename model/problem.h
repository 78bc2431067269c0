#pragma once

#include "model/blob.h"
#include "model/geometry.h"

#include <vector>

namespace tw {

struct Bank;
struct Level;

/// A place in a bank: levels count from 1, and the menu level has one of its own.
enum class Slot : int { Menu = 0, First = 1 };

/// Which of a level's grids is meant. Entities stand on the main one.
enum class GridIndex : std::uint8_t { Main = 0 };

enum class Severity : std::uint8_t { Warning, Error };

using LevelEdit = std::function<void(Level &)>;
using BankEdit = std::function<void(Bank &)>;
using FilesEdit = std::function<void(FileSet &)>;

/// A quick fix. It suits the state that was checked: after any change, check again.
struct Fix
{
    QString label;
    std::variant<LevelEdit, BankEdit, FilesEdit> edit;
};

struct Problem
{
    QString code; ///< Stable and never translated, such as "no-end".
    Severity severity = Severity::Error;
    QString message;
    std::optional<Point> at;
    GridIndex grid = GridIndex::Main;
    /// A level's checks give the name within the level, or none; a document gives the whole path.
    QString file;
    std::optional<int> line;
    std::optional<Slot> slot;
    std::optional<Fix> fix;
};

using Problems = std::vector<Problem>;

inline bool hasError(const Problems &problems)
{
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

} // namespace tw

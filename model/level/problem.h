#pragma once

#include "model/base/blob.h"
#include "model/base/geometry.h"
#include "model/base/result.h"
#include "model/schema/cell.h"

#include <memory>
#include <vector>

namespace tw {

struct Bank;
struct Level;

/// A place in a bank: levels count from 1, and the menu level has one of its own.
enum class Slot : int { Menu = 0, First = 1 };

enum class Severity : std::uint8_t { Warning, Error };

using LevelEdit = std::function<void(Level &)>;
using BankEdit = std::function<void(Bank &)>;
using FilesEdit = std::function<void(FileSet &)>;

/// A quick fix. It suits the state that was checked: after any change, check again.
struct Fix
{
    using Edit = std::variant<LevelEdit, BankEdit, FilesEdit>;

    QString label;
    Edit edit;
    /// The user's own text or entities that it throws away, if any. Such a fix is applied only
    /// when the user chooses it: never by Save, Fix All or a plain `--fix`.
    QString discards;
    /// Cures all of the level's or the file's problems that share it in one pass, so that Fix All
    /// need not check again after each. It discards only if this does. May be
    /// null.
    std::shared_ptr<const Edit> sweep;
};

inline std::shared_ptr<const Fix::Edit> sweepOf(Fix::Edit edit)
{
    return std::make_shared<const Fix::Edit>(std::move(edit));
}

/// The code of a problem that is text or a file which cannot be understood.
constexpr const char *unreadableCode = "unreadable";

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
    /// It concerns text that a save leaves as it was typed.
    bool outlivesSave = false;
    /// Its file holds other levels too, so a message must say which is meant.
    bool sharesFile = false;
    /// The level is lost whatever the player does, so a proof of that would say nothing new.
    bool rulesOutWinning = false;
    /// The designer's reason for keeping it, if it is a warning that has been accepted.
    std::optional<QString> acceptedBecause;
};

using Problems = std::vector<Problem>;

/// The code of an error in a game's script. Its file is given from the description's folder.
constexpr const char *rulesCode = "rules";

/// An error that names no script only keeps this one level from being played.
inline Problem rulesProblem(const Error &error)
{
    if (error.file.isEmpty())
        return {.code = "not-playable", .severity = Severity::Warning, .message = error.cause};
    return {.code = rulesCode, .message = error.cause, .file = error.file, .line = error.line};
}

/// An error in a script is listed once, however many levels meet it.
inline void addOnce(Problems &problems, Problem problem)
{
    const auto isSame = [&](const Problem &other) {
        return other.code == problem.code && other.line == problem.line
               && other.message == problem.message;
    };
    if (problem.code != QLatin1StringView(rulesCode) || std::ranges::none_of(problems, isSame))
        problems.push_back(std::move(problem));
}

inline bool hasError(const Problems &problems)
{
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

} // namespace tw

#pragma once

#include "editor/document/document.h"
#include "io/format/format.h"

#include <mutex>

namespace tw {

struct LevelFindings
{
    std::shared_ptr<const Origin> origin;
    Problems problems;
    QString title;
};

/// What the game found in each level state that has been checked, so that a stroke rechecks one
/// level.
struct CheckCache
{
    std::mutex mutex;
    std::map<std::pair<Revision, Purpose>, Result<LevelFindings>> findings;
};

/// A snapshot of a bank and its files, which can be checked on any thread.
struct BankCheck
{
    Bank bank;
    const Format *format = nullptr; ///< Null for a bank without files.
    Location location;
    FileSet storedFiles;
    /// The slot in which each level's files lie on the disk.
    std::map<LevelId, Slot> storedSlots;
    Problems readProblems;
    std::shared_ptr<CheckCache> cache = std::make_shared<CheckCache>();
    Loaded::Surroundings surroundings;
    QString scriptFolder;

    Report operator()(const std::stop_token &stop = {}) const;
    /// The problems of one level. Their files are given from the bank's folder, here and below.
    Result<LevelFindings> levelFindings(Slot slot) const;
    /// Those that concern no single level.
    Problems bankProblems() const;
};

constexpr QLatin1StringView unreachableCode("level-unreachable");

/// Whether it says that a level of the campaign cannot be won.
bool isDeadEnd(const Problem &problem);

/// A game's own campaign goes on only after a win. This warns of each level that lies behind one
/// which the report says cannot be won, unless the report has that warning already.
void addUnreachableLevels(const Bank &bank, const Format *format, const Location &location,
                          Report &report);

} // namespace tw

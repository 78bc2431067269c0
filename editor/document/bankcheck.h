#pragma once

#include "editor/document/document.h"
#include "io/format/format.h"

#include <mutex>

namespace tw {

/// The problems of each level state that has been checked, so that a stroke rechecks one level.
class CheckCache
{
public:
    struct Findings
    {
        std::shared_ptr<const Origin> origin;
        Problems problems; ///< The game's.
        QString title;
    };

    /// It decodes the level only the first time.
    Result<Findings> findingsFor(const LevelRef &level, Slot slot);
    /// Forgets the states that are not in `bank`.
    void keepOnly(const Bank &bank);

private:
    using Key = std::pair<Revision, bool>;
    std::mutex m_mutex;
    std::map<Key, Result<Findings>> m_findings;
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
    /// Those of one level, with their files given from the bank's folder, here and below.
    Result<CheckCache::Findings> levelFindings(Slot slot) const;
    /// Those that concern no single level.
    Problems bankProblems() const;
};

/// A game's own campaign goes on only after a win. This warns of each level that lies behind one
/// which the report says cannot be won, unless the report has that warning already.
void addUnreachableLevels(const Bank &bank, const Format *format, const Location &location,
                          Report &report);

} // namespace tw

#include "io/notes/storedlevels.h"

#include "io/notes/notesjson.h"
namespace tw {

StoredLevels::StoredLevels(const Format &format, const Loaded &loaded, const Location &location)
    : m_format(format.info()), m_highestNumber(loaded.bank.highestNumber())
{
    for (const Slot slot : loaded.bank.filledSlots()) {
        const LevelRef &level = *loaded.bank.find(slot);
        const QString file = format.pathOf(loaded.bank, slot, {}, location);
        Stored stored{slot, {file, ++m_counts[file]}, level};
        if (sharesFiles() && level.untouchedFiles())
            stored.content = ownFileIn(*level.untouchedFiles())->second;
        else if (const auto own = loaded.files.find(file); own != loaded.files.end())
            stored.content = own->second;
        m_byKey[stored.key] = m_levels.size();
        m_levels.push_back(std::move(stored));
    }
}

std::optional<StoredLevels::Index> StoredLevels::find(const NoteKey &key) const
{
    const auto found = m_byKey.find(key);
    return found == m_byKey.end() ? std::nullopt : std::optional(found->second);
}

QStringList StoredLevels::files() const
{
    QStringList names;
    for (const Stored &level : m_levels) {
        if (level.key.number == 1)
            names.append(level.key.file);
    }
    return names;
}

std::vector<StoredLevels::Index> StoredLevels::inOrderOf(const QStringList &order) const
{
    std::vector<Index> levels;
    for (const QString &file : inOrder(files(), order)) {
        for (NoteKey key{file}; find(key); ++key.number)
            levels.push_back(*find(key));
    }
    return levels;
}

bool StoredLevels::goesByName() const
{
    return !sharesFiles() && (m_format.hasNamedFiles || m_format.capacity == 1);
}

int StoredLevels::placesAround(const QString &file) const
{
    if (sharesFiles())
        return m_counts.value(file);
    return goesByName() ? 0 : m_highestNumber;
}

const QString &StoredLevels::bytesAt(Index level)
{
    Stored &stored = m_levels[level];
    if (!stored.bytes)
        stored.bytes = stored.content ? hashOfLevelBytes(*stored.content) : QString();
    return *stored.bytes;
}

const CellHashes &StoredLevels::cellsAt(Index level)
{
    Stored &stored = m_levels[level];
    if (!stored.cells) {
        const DecodedLevel decoded = stored.level.hold();
        stored.cells = *decoded ? CellHashes::of(**decoded) : CellHashes();
        m_decodedCells += *decoded ? (*decoded)->size().area() : 0;
    }
    return *stored.cells;
}

const std::vector<StoredLevels::Index> &StoredLevels::withBytes(const QString &bytes,
                                                                const QString &file)
{
    if (m_byBytes.empty()) {
        for (Index level = 0; level < size(); ++level) {
            if (bytesAt(level).isEmpty())
                continue;
            m_byBytes[{bytesAt(level), {}}].push_back(level);
            if (sharesFiles())
                m_byBytes[{bytesAt(level), keyAt(level).file}].push_back(level);
        }
    }
    const auto inFile = m_byBytes.find({bytes, file});
    return inFile != m_byBytes.end() ? inFile->second : m_byBytes[{bytes, {}}];
}

NoteFingerprint StoredLevels::fingerprintAt(Index level)
{
    const QString &file = keyAt(level).file;
    const std::vector<Index> &twins = withBytes(bytesAt(level), file);
    return {.bytes = bytesAt(level),
            .places = placesAround(file),
            .twin = static_cast<int>(std::ranges::lower_bound(twins, level) - twins.begin()),
            .twins = std::max(1, static_cast<int>(twins.size()))};
}

} // namespace tw

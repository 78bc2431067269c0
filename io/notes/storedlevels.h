#pragma once

#include "io/format/format.h"
#include "io/notes/fingerprint.h"

#include <QHash>

namespace tw {

/// The levels of a bank as the notes file sees them: by file, number and fingerprint. Hashes are
/// made only when they are asked for.
class StoredLevels
{
public:
    using Index = std::size_t;

    /// `loaded` is as `format` has read it.
    StoredLevels(const Format &format, const Loaded &loaded, const Location &location);

    std::size_t size() const { return m_levels.size(); }
    Slot slotAt(Index level) const { return m_levels[level].slot; }
    const NoteKey &keyAt(Index level) const { return m_levels[level].key; }
    std::optional<Index> find(const NoteKey &key) const;
    bool hasFile(const QString &file) const { return m_counts.contains(file); }
    /// Each once, in the order of the levels.
    QStringList files() const;
    /// All levels, as they come when their files are put in an order.
    std::vector<Index> inOrderOf(const QStringList &order) const;

    bool sharesFiles() const { return m_format.packsLevels; }
    /// Whether a file's name says which level it holds, as a number in a series or a file does not.
    bool goesByName() const;
    /// As `NoteFingerprint::places`, for a level of that file.
    int placesAround(const QString &file) const;

    const QString &bytesAt(Index level);
    /// Empty for a level that cannot be read.
    const CellHashes &cellsAt(Index level);
    /// Says how many cells `cellsAt` has decoded.
    std::int64_t decodedCells() const { return m_decodedCells; }
    /// Those with these bytes. In collections, only those in `file` if it has any.
    const std::vector<Index> &withBytes(const QString &bytes, const QString &file);
    /// Without its `cells`.
    NoteFingerprint fingerprintAt(Index level);

private:
    struct Stored
    {
        Slot slot;
        NoteKey key;
        LevelRef level;
        std::optional<Blob> content;
        std::optional<QString> bytes;
        std::optional<CellHashes> cells;
    };

    const FormatInfo &m_format;
    std::vector<Stored> m_levels;
    std::map<NoteKey, Index> m_byKey;
    QHash<QString, int> m_counts;
    /// By bytes and file. An empty file stands for all.
    std::map<std::pair<QString, QString>, std::vector<Index>> m_byBytes;
    int m_highestNumber;
    std::int64_t m_decodedCells = 0;
};

} // namespace tw

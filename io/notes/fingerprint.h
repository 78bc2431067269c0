#pragma once

#include "model/level/level.h"

/// How an entry of the notes file knows its level again, after another program has moved it.
namespace tw {

/// Short hashes of a level's rows and columns, sorted. Most of them outlast an edit.
struct LineHashes
{
    std::vector<std::uint16_t> rows;
    std::vector<std::uint16_t> columns;
};

struct CellHashes
{
    QString whole;
    LineHashes lines;

    static CellHashes of(const Level &level);
};

struct NoteFingerprint
{
    /// Of the level's share of its file. It finds most levels with no decoding.
    QString bytes;
    CellHashes cells; ///< Only a sample of the lines is stored.
    /// How many places its collection or its numbered series had; 0 if that is not known.
    int places = 0;
    /// Which it is, from 0, of how many levels with the same bytes.
    int twin = 0;
    int twins = 1;
    QString landmarks; ///< As `landmarksOf` gives them.

    static std::optional<NoteFingerprint> parse(const QString &text);
    QString text() const;

    /// The share of its sampled rows and columns that a level still has, from 0 to 1.
    double likenessOf(const CellHashes &level) const;
};

/// Line ends, and blank lines at either end, do not count. Empty if the file cannot be read.
QString hashOfLevelBytes(const Blob &file);

/// Whether two stored fingerprints are of one level in one state.
bool isSameLevel(const QString &first, const QString &second);

} // namespace tw

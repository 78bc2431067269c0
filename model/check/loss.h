#pragma once

#include "model/level/cellset.h"
#include "model/level/problem.h"

namespace tw {

/// One line of the report that comes before a conversion or an export is written.
struct Loss
{
    enum class Kind : std::uint8_t { Dropped, Changed, Added };

    Kind kind = Kind::Dropped;
    QString what; ///< For people: "the attachment music.wav".
    std::int64_t count = 1;
    std::optional<Slot> slot;
    /// The first few, where it concerns cells: in the source, or for an addition in the result.
    std::vector<Point> places;
    /// The cells to mark in the source and in the result. Of very many, only the first are here.
    CellSet before;
    CellSet after;
};

using Losses = std::vector<Loss>;

struct Level;

/// Reports the titles and comments of a level that is going where its files do not.
void reportOtherText(const Level &level, Losses &losses);

/// Whether anything is dropped or changed. An addition takes nothing away.
bool losesAnything(const Losses &losses);
/// "Level 2: dropped: Apple (3 at 1,2 5,2 6,7)".
QString lossText(const Loss &loss);

/// Counts the cells of one loss, in bounded memory.
class LossTally
{
public:
    void add(Point start, int length = 1);
    void add(const LossTally &other);
    std::int64_t count() const { return m_count; }
    /// Adds the loss, if any cell was counted. Cells are counted where `Loss::places` has them;
    /// `window` is the part of the source that the result shows.
    void report(Losses &losses, Loss::Kind kind, const QString &what, Rect window = {}) const;

private:
    std::int64_t m_count = 0;
    std::vector<Span> m_spans;
};

} // namespace tw

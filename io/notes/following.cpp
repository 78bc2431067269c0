#include "io/notes/following.h"

#include <set>

namespace tw {
namespace {

/// A level that has more of another's lines than this may be an edit of it. One new
/// column changes every row, so it must be less than half.
constexpr double leastLikeness = 1.0 / 3;

class LevelSearch
{
public:
    using Index = StoredLevels::Index;
    using Found = std::optional<Index>;

    LevelSearch(std::vector<SoughtLevel> &sought, StoredLevels &levels)
        : m_sought(sought), m_levels(levels)
    {
        for (Index level = 0; level < levels.size(); ++level)
            m_free.insert(m_free.end(), level);
    }

    /// From the surest sign to the weakest, which is also from the cheapest to the dearest.
    void run()
    {
        for (const auto sign :
             {&LevelSearch::untouchedInPlace, &LevelSearch::byBytes, &LevelSearch::sameCellsInPlace,
              &LevelSearch::byCells, &LevelSearch::editedInPlace, &LevelSearch::comeBack}) {
            for (SoughtLevel &level : m_sought) {
                if (!level.found)
                    level.found = (this->*sign)(level);
                if (level.found)
                    m_free.erase(*level.found);
            }
        }
        for (SoughtLevel &level : m_sought) {
            if (const auto [best, likeness] = level.found ? Likest() : likestTo(level, {});
                likeness > leastLikeness)
                level.lookalike = best;
        }
    }

private:
    using Likest = std::pair<Found, double>;

    Found ifFree(Found level) const { return level && m_free.contains(*level) ? level : Found(); }

    Found placeOf(const SoughtLevel &level) const
    {
        return level.hasLostItsPlace ? Found() : ifFree(m_levels.find(level.key));
    }

    /// So that a bank of large levels is not decoded whole just to be opened.
    bool mayDecodeMore() const { return m_levels.decodedCells() < 4'000'000; }

    Found untouchedInPlace(const SoughtLevel &level)
    {
        const Found place = level.fingerprint ? placeOf(level) : Found();
        const bool isSure = place && (level.fingerprint->twins == 1 || m_levels.goesByName());
        return isSure && m_levels.bytesAt(*place) == level.fingerprint->bytes ? place : Found();
    }

    Found amongTwins(const SoughtLevel &level)
    {
        if (!level.fingerprint)
            return {};
        const NoteFingerprint &print = *level.fingerprint;
        const std::vector<Index> &twins = m_levels.withBytes(print.bytes, level.key.file);
        const Found place = placeOf(level);
        if (const Found same =
                std::ssize(twins) == print.twins ? ifFree(twins[print.twin]) : Found())
            return same;
        if (place && std::ranges::binary_search(twins, *place))
            return place;
        // If a twin is missing, it may be this very level, edited.
        if (std::ssize(twins) < print.twins)
            return {};
        const auto isFree = [this](Index twin) { return m_free.contains(twin); };
        const auto free = std::ranges::find_if(twins, isFree);
        // Of a renamed file and its copy, neither is known to be the one.
        const bool isUnsure = !m_levels.hasFile(level.key.file) && free != twins.end()
                              && std::any_of(std::next(free), twins.end(), isFree);
        return free == twins.end() || isUnsure ? Found() : *free;
    }

    Found byBytes(const SoughtLevel &level)
    {
        return level.hasLostItsPlace ? Found() : amongTwins(level);
    }

    Found comeBack(const SoughtLevel &level)
    {
        return level.hasLostItsPlace ? amongTwins(level) : Found();
    }

    Found sameCellsInPlace(const SoughtLevel &level)
    {
        const Found place = level.fingerprint ? placeOf(level) : Found();
        return place && m_levels.cellsAt(*place).whole == level.fingerprint->cells.whole ? place
                                                                                         : Found();
    }

    Found byCells(const SoughtLevel &level)
    {
        if (!level.fingerprint || level.hasLostItsPlace || level.fingerprint->twins > 1
            || level.fingerprint->cells.whole.isEmpty())
            return {};
        if (!m_byCells) {
            m_byCells.emplace();
            for (auto next = m_free.begin(); next != m_free.end() && mayDecodeMore(); ++next)
                (*m_byCells)[m_levels.cellsAt(*next).whole].push_back(*next);
        }
        const std::vector<Index> &same = (*m_byCells)[level.fingerprint->cells.whole];
        return same.size() == 1 ? ifFree(same.front()) : Found();
    }

    Found editedInPlace(const SoughtLevel &level)
    {
        const Found place = placeOf(level);
        if (!place || !level.fingerprint || m_levels.goesByName())
            return place;
        const int now = m_levels.placesAround(level.key.file);
        const int before = level.fingerprint->places > 0 ? level.fingerprint->places : now;
        // The only level of its file goes by the file's name.
        if (now == 1 && before == 1)
            return place;
        if (now < before)
            return {};
        const CellHashes &cells = m_levels.cellsAt(*place);
        const double likeness = level.fingerprint->likenessOf(cells);
        if (now > before)
            return likeness > std::max(leastLikeness, likestTo(level, place).second) ? place
                                                                                     : Found();
        if (likeness > leastLikeness || cells.whole.isEmpty())
            return place;
        return !m_levels.sharesFiles() && likestTo(level, place).second <= leastLikeness ? place
                                                                                         : Found();
    }

    /// Of the free levels near its place, leaving out one and its own unchanged twins.
    Likest likestTo(const SoughtLevel &level, Found leftOut)
    {
        constexpr int reach = 16;
        if (!level.fingerprint)
            return {};
        auto next = m_free.lower_bound(m_levels.find(level.key).value_or(0));
        for (int i = 0; i < reach && next != m_free.begin(); ++i)
            --next;
        Likest best;
        for (int i = 0; i <= 2 * reach && next != m_free.end() && mayDecodeMore(); ++i, ++next) {
            if (*next == leftOut || m_levels.bytesAt(*next) == level.fingerprint->bytes)
                continue;
            if (const double likeness = level.fingerprint->likenessOf(m_levels.cellsAt(*next));
                likeness > best.second)
                best = {*next, likeness};
        }
        return best;
    }

    std::vector<SoughtLevel> &m_sought;
    StoredLevels &m_levels;
    std::set<Index> m_free;
    std::optional<std::map<QString, std::vector<Index>>> m_byCells;
};

} // namespace

void findLevels(std::vector<SoughtLevel> &sought, StoredLevels &levels)
{
    LevelSearch(sought, levels).run();
}

} // namespace tw

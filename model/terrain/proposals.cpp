#include "model/terrain/proposals.h"

#include "model/terrain/groups.h"
#include "model/terrain/learning.h"

#include <cmath>

namespace tw {
namespace {

/// A brush is worth having if its edges need several pieces, and it mostly gets them right. The
/// fewer pieces there are, the more easily that happens by chance.
bool isWorthProposing(const Lesson &lesson)
{
    constexpr int fewestEdgeCells = 16;
    constexpr int widestOfFew = 32;
    if (lesson.pieces.empty())
        return false;
    const TerrainFit &fit = lesson.brush.fit;
    int explained = 0;
    int most = 0;
    int pieces = 0;
    for (const auto &[piece, record] : lesson.pieces) {
        explained += record.onEdges;
        most = std::max(most, record.onEdges);
        pieces += record.asFirstChoice > 0 ? 1 : 0;
    }
    // The parts of one object, such as a bush that is two cells wide, cannot be stretched.
    const bool stretches =
        std::ranges::any_of(lesson.pieces, [](const auto &entry) { return entry.second.repeats; });
    // So few pieces count only if their numbers are close, as on a sheet, and two only if common.
    const bool isLikely =
        pieces > 3
        || (numberIn(lesson.pieces.rbegin()->first) - numberIn(lesson.pieces.begin()->first)
                <= widestOfFew
            && (pieces > 2 || fit.edgeCells >= 3 * fewestEdgeCells));
    return stretches && isLikely && fit.edgeCells >= fewestEdgeCells && most < explained * 0.9
           && fit.percent() >= (pieces > 3 ? 70 : 90);
}

/// The commonest tile is often called the floor although it is the sea or the rock. But a floor
/// that is 0, -1 or a word and has no picture is nothing at all, as are other values that it stands
/// for.
bool isDrawnFloor(const TileKind &floor, Cell cell, CellCoding coding)
{
    return floor.cell == cell
           && (floor.look.picture || (coding == CellCoding::Number && numberIn(cell) > 0));
}

bool isChief(const PieceRecord &record)
{
    return !record.isStranger && !record.onlyStandsOn && 2 * record.asFirstChoice > record.cells;
}

/// The few numbers that are missing between others.
ValueSet gapsIn(const ValueSet &values)
{
    constexpr std::int64_t widestGap = 4;
    ValueSet gaps;
    for (auto low = values.begin(), high = std::next(low); high != values.end(); low = high++) {
        for (std::int64_t number = *low + 1; *high - *low <= widestGap + 1 && number < *high;
             ++number)
            gaps.insert(number);
    }
    return gaps;
}

class Proposer
{
public:
    explicit Proposer(const Survey &survey) : m_spec(survey.spec()), m_survey(survey) {}

    TerrainBrushes propose(const std::stop_token &stop)
    {
        constexpr std::size_t mostProposals = 8;
        std::vector<Candidate> candidates;
        std::set<ValueSet> tried;
        const auto consider = [&](const ValueSet &group, std::size_t fewestPieces) {
            if (group.size() < fewestPieces || stop.stop_requested() || !tried.insert(group).second)
                return;
            if (std::optional<Candidate> found = refined(group);
                found && found->values.size() >= fewestPieces)
                candidates.push_back(std::move(*found));
        };
        const std::vector<ValueSet> groups =
            findGroups(m_survey, [this](Cell cell) { return isFree(cell); }, stop);
        for (const ValueSet &group : groups)
            consider(group, 2);
        for (const ValueSet &group : groups)
            consider(stretchOf(group), fewestOfSet);
        consider(allButBlank(), 4);
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);
        for (std::size_t i = 0, best = std::min(candidates.size(), 2 * mostProposals); i < best;
             ++i)
            candidates.push_back(widened(candidates[i], groups, stop));
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);
        TerrainBrushes found;
        for (const Candidate &candidate : candidates) {
            if (found.size() < mostProposals && claim(candidate.values))
                found.push_back(completed(candidate.values));
        }
        return found;
    }

private:
    /// Only so large a set of pieces may be guessed at by their numbers.
    static constexpr std::size_t fewestOfSet = 12;

    enum class Standing : std::uint8_t { Alone, Attached, Any };

    struct Candidate
    {
        ValueSet values;
        double worth = 0;
    };

    bool isFree(Cell cell) const
    {
        const TileKind *tile = m_spec.tileOf(cell);
        return tile && (tile->role != Role::Floor || isDrawnFloor(*tile, cell, m_spec.coding))
               && tile->role != Role::Start && tile->role != Role::Exit
               && !m_claimed.contains(numberIn(cell))
               && std::ranges::none_of(m_spec.terrains,
                                       [cell](const Terrain &each) { return each.has(cell); });
    }

    /// A layer may hold one terrain and nothing else.
    ValueSet allButBlank() const
    {
        constexpr std::size_t mostKinds = 80;
        ValueSet all;
        for (std::size_t i = 0; i < m_survey.kindCount() && m_survey.kindCount() <= mostKinds;
             ++i) {
            if (const std::optional<Cell> cell = m_survey.valueOf(static_cast<Kind>(i));
                cell && cell != m_spec.blank && isFree(*cell))
                all.insert(numberIn(*cell));
        }
        return all;
    }

    /// A group stops growing early where the terrain is mostly thin. A sheet has its other pieces
    /// between those that were found.
    ValueSet stretchOf(ValueSet group) const
    {
        constexpr std::int64_t longest = 64;
        group.erase(numberIn(m_spec.blank));
        const std::int64_t last = *group.rbegin();
        for (std::int64_t number = *group.begin(); number < last && last - number < longest;
             ++number) {
            if (const Cell cell = cellOfNumber(number); isFree(cell) && cell != m_spec.blank)
                group.insert(number);
        }
        return group;
    }

    /// The other tiles of a piece's range in the description, if most of that is the terrain.
    ValueSet restOfRange(const ValueSet &values, Cell piece) const
    {
        ValueSet rest;
        for (const TileKind &tile : m_spec.tiles) {
            if (tile.family == m_spec.tileOf(piece)->family
                && !values.contains(numberIn(tile.cell)))
                rest.insert(numberIn(tile.cell));
        }
        return rest.size() < values.size() ? rest : ValueSet();
    }

    bool claim(const ValueSet &values)
    {
        if (std::ranges::any_of(values,
                                [this](std::int64_t number) { return m_claimed.contains(number); }))
            return false;
        m_claimed.insert(values.begin(), values.end());
        return true;
    }

    Lesson lessonOf(const ValueSet &values) const
    {
        return learnTerrain(terrainOf(values), m_survey);
    }

    std::optional<Candidate> refined(const ValueSet &group) const
    {
        constexpr int leastPercent = 60;
        const Lesson rough = lessonOf(group);
        if (rough.brush.fit.percent() < leastPercent)
            return {};
        const ValueSet values = truePieces(rough);
        const Lesson lesson = lessonOf(values);
        if (!isWorthProposing(lesson))
            return {};
        // The middle piece on an edge is a sign that an edge piece is missing, so it earns nothing.
        int explained = 0;
        for (const auto &[piece, record] : lesson.pieces)
            explained += record.home == Neighbours::All ? 0 : record.atHomeSides;
        // A shore is as much the land's edge as the lake's, but the ground needs no brush.
        const TerrainFit &fit = lesson.brush.fit;
        const double share = static_cast<double>(fit.alike) / fit.edgeCells;
        return Candidate{values, explained * std::pow(share, 6)
                                     * (lesson.brush.terrain.has(m_spec.blank) ? 0.6 : 1)};
    }

    /// Groups often hold different parts of one terrain, such as its top and its body.
    Candidate widened(Candidate candidate, const std::vector<ValueSet> &groups,
                      const std::stop_token &stop) const
    {
        for (std::size_t before = 0;
             std::exchange(before, candidate.values.size()) < candidate.values.size();) {
            for (const ValueSet &group : groups) {
                ValueSet both = candidate.values;
                both.insert(group.begin(), group.end());
                const bool overlaps = both.size() < candidate.values.size() + group.size();
                if (!overlaps || both.size() == candidate.values.size() || stop.stop_requested())
                    continue;
                if (const std::optional<Candidate> wider = refined(both);
                    wider && wider->worth > candidate.worth)
                    candidate = *wider;
            }
        }
        return candidate;
    }

    /// A door stands in a wall just as a variant does. But a sheet has a terrain's variants next to
    /// its other pieces, except perhaps those of the middle, and they mean the same to the game.
    ValueSet truePieces(const Lesson &lesson) const
    {
        ValueSet kept;
        std::set<Role> roles{Role::Mark};
        int inMiddle = 0;
        for (const auto &[piece, record] : lesson.pieces) {
            inMiddle += record.home == Neighbours::All ? record.cells : 0;
            if (isChief(record) && record.home != Neighbours::None) {
                kept.insert(numberIn(piece));
                roles.insert(m_spec.tileOf(piece)->role);
            }
        }
        const auto isLikelyVariant = [&](std::int64_t number, const PieceRecord &record) {
            constexpr double leastShare = 0.05;
            return kept.contains(number - 1) || kept.contains(number + 1)
                   || (record.home == Neighbours::All && record.atHomeSides == record.cells
                       && record.cells > inMiddle * leastShare);
        };
        for (std::size_t before = 0; std::exchange(before, kept.size()) != kept.size();) {
            for (const auto &[piece, record] : lesson.pieces) {
                const std::int64_t number = numberIn(piece);
                if (isLikelyVariant(number, record) && !record.isStranger && !record.onlyStandsOn
                    && roles.contains(m_spec.tileOf(piece)->role))
                    kept.insert(number);
            }
        }
        return kept;
    }

    /// Takes a value into a terrain if it has a pattern of its own there, and spoils no other.
    bool tryAdding(std::int64_t number, Standing standing, ValueSet &values, Lesson &lesson)
    {
        const Cell cell = cellOfNumber(number);
        if (!isFree(cell) || cell == m_spec.blank)
            return false;
        ValueSet more = values;
        more.insert(number);
        Lesson fuller = lessonOf(more);
        const PieceRecord &record = fuller.pieces[cell];
        const auto misses = [](const Lesson &each) {
            return each.brush.fit.edgeCells - each.brush.fit.alike;
        };
        const bool standsAlone = record.cells > 0 && record.home == Neighbours::None;
        const bool hasPlace = record.home == Neighbours::All
                                  ? truePieces(fuller).contains(number)
                                  : record.asFirstChoice >= record.cells * 0.75;
        const bool hasOwnPattern =
            hasPlace && !record.onlyStandsOn && record.atHomeSides >= record.cells * 0.75;
        // The few cells of a rare piece may all be misses, since they are left out to judge it.
        if (!hasOwnPattern
            || misses(fuller) > misses(lesson) + std::min(record.cells, 5) + record.cells / 4
            || (standing != Standing::Any && standsAlone != (standing == Standing::Alone)))
            return false;
        m_claimed.insert(number);
        values = std::move(more);
        lesson = std::move(fuller);
        return true;
    }

    /// Rare pieces leave too little trace to join a group. They are among the values that the
    /// others run up to, or their numbers give them away, as with the piece that stands alone.
    TerrainBrush completed(ValueSet values)
    {
        Lesson lesson = lessonOf(values);
        for (std::size_t before = 0; std::exchange(before, values.size()) != values.size();) {
            for (const Cell cell : std::vector(lesson.brush.joined))
                tryAdding(numberIn(cell), Standing::Attached, values, lesson);
        }
        if (values.size() < fewestOfSet)
            return lesson.brush;
        for (const std::int64_t number : gapsIn(values))
            tryAdding(number, Standing::Any, values, lesson);
        for (const std::int64_t number : restOfRange(values, lesson.brush.middlePiece()))
            tryAdding(number, Standing::Any, values, lesson);
        // A gap may be wide before a variant, so the set is the longest stretch.
        const CellRange set =
            std::ranges::max(terrainOf(values).values, {},
                             [](const CellRange &range) { return range.last - range.first; });
        if (const auto size = static_cast<std::size_t>(set.last - set.first + 2);
            size == sidePatterns().size() || size == allPatterns().size()) {
            if (!tryAdding(set.first - 1, Standing::Alone, values, lesson))
                tryAdding(set.last + 1, Standing::Alone, values, lesson);
        }
        return lesson.brush;
    }

    const GridSpec &m_spec;
    const Survey &m_survey;
    ValueSet m_claimed;
};

} // namespace

TerrainBrushes findTerrains(const Survey &survey, const std::stop_token &stop)
{
    // Hundreds of groups are judged, so those make do with a part of a large bank.
    constexpr std::size_t mostSearched = 20'000;
    const Survey part = survey.thinned(mostSearched);
    TerrainBrushes found = Proposer(part).propose(stop);
    for (TerrainBrush &brush : found)
        brush = learnTerrain(brush.terrain, survey).brush;
    return found;
}

} // namespace tw

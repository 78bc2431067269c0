#include "model/terrain/learning.h"

#include "model/terrain/grouping.h"
#include "model/terrain/usage.h"

#include <set>

namespace tw {
namespace {

using KnownChoices = std::map<Neighbours, PieceChoice>;

/// The piece that a usual set has for a pattern. One of 16 goes by the sides alone.
Cell usualPieceFor(const Terrain &terrain, Neighbours pattern)
{
    const bool hasCorners = terrain.usualPieces.size() > sidePatterns().size();
    return terrain.usualPieces.at(hasCorners ? pattern : sidesOf(pattern));
}

/// The usual order is only a guess, which a single level can refute.
bool followsUsualSet(const Terrain &terrain, const KnownChoices &known)
{
    const auto agreeing = std::ranges::count_if(known, [&](const auto &entry) {
        return !terrain.usualPieces.empty()
               && entry.second.front().cell == usualPieceFor(terrain, entry.first);
    });
    return !terrain.usualPieces.empty() && 4 * agreeing >= 3 * std::ssize(known);
}

/// What is learnt, filled up from the usual set, and overruled by the user's corrections.
KnownChoices settledChoices(const Terrain &terrain, const PieceUsage &usage)
{
    KnownChoices known = usage.choices();
    if (followsUsualSet(terrain, known)) {
        for (const Neighbours pattern : allPatterns())
            known.try_emplace(pattern, PieceChoice{{usualPieceFor(terrain, pattern)}});
    }
    for (const auto &[pattern, pieces] : terrain.corrections) {
        PieceChoice &choice = known[pattern] = {};
        for (const Cell piece : pieces)
            choice.push_back({piece});
    }
    return known;
}

/// A level that has one piece on nearly all edges is blocked out and not finished. It teaches
/// nothing, unless all levels are like that.
std::vector<Survey::Block> withoutUnfinished(std::vector<Survey::Block> blocks,
                                             const std::vector<bool> &arePieces)
{
    std::map<int, std::map<Kind, int>> onEdges; // by level
    std::map<int, std::set<Kind>> inside;
    const auto isOpen = [&](Kind kind) {
        return kind >= Kind::FirstValue && !arePieces[indexOf(kind)];
    };
    for (const Survey::Block &block : blocks) {
        if (std::ranges::any_of(block.around, isOpen))
            onEdges[block.level][block.middle] += block.count;
        else
            inside[block.level].insert(block.middle);
    }
    std::set<int> unfinished;
    for (const auto &[level, pieces] : onEdges) {
        constexpr int fewestEdges = 24;
        int all = 0;
        for (const auto &entry : pieces)
            all += entry.second;
        const auto [commonest, count] =
            *std::ranges::max_element(pieces, {}, [](const auto &entry) { return entry.second; });
        if (all >= fewestEdges && count > all * 0.8 && inside[level].contains(commonest))
            unfinished.insert(level);
    }
    if (unfinished.size() < onEdges.size())
        std::erase_if(blocks,
                      [&](const Survey::Block &block) { return unfinished.contains(block.level); });
    return blocks;
}

class TerrainLearner
{
public:
    TerrainLearner(const Terrain &terrain, const Survey &survey)
        : m_survey(survey), m_lesson{{.terrain = terrain}}, m_blocks(blocksOfPieces()),
          m_grouping(m_blocks, survey.kindCount())
    {
        m_lesson.brush.keepsAlpha = survey.spec().coding == CellCoding::Pixel;
        // The eraser must always leave an edge.
        std::optional<Kind> blankKind;
        for (const Kind kind : m_grouping.kinds()) {
            if (isPiece(kind))
                m_grouping.setPart(kind, Grouping::Part::Piece);
            else if (survey.valueOf(kind) == survey.spec().blank)
                blankKind = kind;
        }
        m_grouping.findJoins(blankKind);
    }

    Lesson learn()
    {
        countPieces();
        noteNeighbours();
        TerrainBrush &brush = m_lesson.brush;
        const KnownChoices known = settledChoices(brush.terrain, m_usage);
        if (known.empty())
            return m_lesson;
        for (const Neighbours pattern : allPatterns())
            brush.choices[bitsOf(pattern)] = nearestChoice(known, pattern);
        recordPieces();
        findStrangers();
        brush.narrowest = lacksThinPieces() ? 3 : 1;
        for (const auto &entry : m_parts)
            judgeWithout(entry.second);
        return m_lesson;
    }

private:
    Cell valueOf(Kind kind) const { return m_survey.valueOf(kind).value_or(Cell{}); }
    bool isPiece(Kind kind) const
    {
        return kind >= Kind::FirstValue && m_lesson.brush.terrain.has(valueOf(kind));
    }

    std::vector<Survey::Block> blocksOfPieces() const
    {
        std::vector<bool> arePieces;
        for (std::size_t i = 0; i < m_survey.kindCount(); ++i)
            arePieces.push_back(isPiece(static_cast<Kind>(i)));
        std::vector<Survey::Block> blocks;
        std::ranges::copy_if(
            m_survey.blocks(), std::back_inserter(blocks),
            [&](const Survey::Block &block) { return arePieces[indexOf(block.middle)]; });
        return withoutUnfinished(std::move(blocks), arePieces);
    }

    void countPieces()
    {
        std::map<int, int> edgesOfLevels;
        int edges = 0;
        for (const Survey::Block &block : m_blocks) {
            const int count = m_grouping.patternIn(block) == Neighbours::All ? 0 : block.count;
            edgesOfLevels[block.level] += count;
            edges += count;
        }
        for (const Survey::Block &block : m_blocks) {
            const bool isNearlyAll = edgesOfLevels[block.level] > edges * 0.8;
            m_parts[block.level * Survey::quarters + (isNearlyAll ? block.quarter : 0)].add(
                m_grouping.patternIn(block), valueOf(block.middle), block.count);
        }
        for (const auto &entry : m_parts)
            m_usage.add(entry.second);
    }

    bool coversAreas(Kind kind) const
    {
        return std::ranges::any_of(m_survey.blocks(), [kind](const Survey::Block &block) {
            return block.middle == kind
                   && std::ranges::count(block.around, kind) == std::ssize(block.around);
        });
    }

    void noteNeighbours()
    {
        TerrainBrush &brush = m_lesson.brush;
        std::vector<std::int64_t> contacts(m_survey.kindCount());
        std::int64_t all = 0;
        for (const Survey::Block &block : m_blocks) {
            for (const Kind kind : block.around) {
                if (kind >= Kind::FirstValue && m_grouping.partOf(kind) == Grouping::Part::None) {
                    contacts[indexOf(kind)] += block.count;
                    all += block.count;
                }
            }
        }
        for (std::size_t i = 0; i < contacts.size(); ++i) {
            const auto kind = static_cast<Kind>(i);
            const bool isJoined = m_grouping.partOf(kind) == Grouping::Part::Joined;
            if (i < brush.runsOutside.size())
                brush.runsOutside[i] = isJoined;
            else if (isJoined)
                brush.joined.push_back(valueOf(kind));
            else if (10 * contacts[i] > all && coversAreas(kind))
                brush.surroundings.push_back(valueOf(kind));
        }
    }

    void recordContacts(Kind kind)
    {
        PieceRecord &record = m_lesson.pieces[valueOf(kind)];
        int atEdges = 0; // less those at closed sides
        m_grouping.forEachBlockOf(kind, [&](const Survey::Block &block) {
            for (std::size_t side = 0; side < block.around.size(); side += 2) {
                const Kind other = block.around[side];
                record.repeats = record.repeats || other == kind;
                if (other != kind && m_grouping.partOf(other) == Grouping::Part::Piece)
                    atEdges += hasNeighbour(m_lesson.pieces[valueOf(other)].home, (side + 4) % 8)
                                   ? -block.count
                                   : block.count;
            }
        });
        record.onlyStandsOn = atEdges > 0;
    }

    void recordPieces()
    {
        for (const Kind kind : m_grouping.pieces())
            m_lesson.pieces[valueOf(kind)].home = m_usage.homeOf(valueOf(kind));
        for (const Kind kind : m_grouping.pieces())
            recordContacts(kind);
        for (const auto &[pattern, pieces] : m_usage.counts()) {
            for (const auto &[piece, count] : pieces) {
                PieceRecord &record = m_lesson.pieces[piece];
                const bool isFirst = piece == m_lesson.brush.choiceFor(pattern).front().cell;
                record.cells += count;
                record.asFirstChoice += isFirst ? count : 0;
                record.onEdges += isFirst && pattern != Neighbours::All ? count : 0;
                record.atHomeSides += sidesOf(pattern) == sidesOf(record.home) ? count : 0;
            }
        }
    }

    bool lacksThinPieces() const
    {
        constexpr int fewestOfArea = 8; // four sides and four corners
        const auto isThin = [](Neighbours pattern) {
            return (!hasNeighbour(pattern, 0) && !hasNeighbour(pattern, 4))
                   || (!hasNeighbour(pattern, 2) && !hasNeighbour(pattern, 6));
        };
        return std::ssize(m_lesson.pieces) >= fewestOfArea
               && std::ranges::none_of(m_lesson.pieces, isThin,
                                       [](const auto &entry) { return entry.second.home; })
               && m_lesson.brush.terrain.usualPieces.empty();
    }

    /// Variants lie mixed, so one has itself for a neighbour about as often as chance would have
    /// it.
    void findStrangers()
    {
        for (const Kind kind : m_grouping.pieces()) {
            const Cell piece = valueOf(kind);
            PieceRecord &record = m_lesson.pieces[piece];
            // Where a survey ends inside a level, a piece may have been seen only as a neighbour.
            if (record.cells == 0)
                continue;
            const std::map<Cell, int> &rivals = m_usage.counts().at(record.home);
            const Cell chief = std::ranges::max_element(rivals, {}, [](const auto &entry) {
                                   return entry.second;
                               })->first;
            if (piece == chief)
                continue;
            double besideItself = 0;
            double besideChief = 0;
            m_grouping.forEachBlockOf(kind, [&](const Survey::Block &block) {
                for (std::size_t side = 0; side < block.around.size(); side += 2) {
                    besideItself += block.around[side] == kind ? block.count : 0;
                    besideChief += m_survey.valueOf(block.around[side]) == chief ? block.count : 0;
                }
            });
            const double byChance =
                static_cast<double>(rivals.at(piece)) / (rivals.at(piece) + rivals.at(chief));
            record.isStranger = besideItself > 4
                                && besideItself / (besideItself + besideChief) > (1 + byChance) / 2;
        }
    }

    void judgeWithout(const PieceUsage &part)
    {
        m_usage.add(part, -1);
        const KnownChoices known = settledChoices(m_lesson.brush.terrain, m_usage);
        m_usage.add(part);
        TerrainFit &fit = m_lesson.brush.fit;
        for (const auto &[pattern, pieces] : part.counts()) {
            if (pattern == Neighbours::All || known.empty())
                continue;
            const PieceChoice &choice = nearestChoice(known, pattern);
            for (const auto &[piece, count] : pieces) {
                const bool isExact = piece == choice.front().cell;
                fit.edgeCells += count;
                fit.exact += isExact ? count : 0;
                fit.alike += isExact || isVariant(piece, choice) ? count : 0;
            }
        }
    }

    bool isVariant(Cell piece, const PieceChoice &choice) const
    {
        const auto chief = m_lesson.pieces.find(choice.front().cell);
        const auto isTrueToItsPlace = [](const PieceRecord &record) {
            return !record.isStranger && record.atHomeSides > record.cells * 0.4;
        };
        const PieceRecord &record = m_lesson.pieces.at(piece);
        return std::ranges::count(choice, piece, &WeightedPiece::cell) > 0
               && chief != m_lesson.pieces.end() && isTrueToItsPlace(record)
               && isTrueToItsPlace(chief->second)
               && sidesOf(record.home) == sidesOf(chief->second.home);
    }

    const Survey &m_survey;
    Lesson m_lesson;
    std::vector<Survey::Block> m_blocks; ///< Those with a piece in the middle.
    Grouping m_grouping;
    PieceUsage m_usage;
    std::map<int, PieceUsage> m_parts; ///< What is left out in turn: levels, or quarters.
};

} // namespace

Lesson learnTerrain(const Terrain &terrain, const Survey &survey)
{
    return TerrainLearner(terrain, survey).learn();
}

} // namespace tw

#include "model/terrain/groups.h"

#include "model/terrain/grouping.h"

#include <numeric>

namespace tw {
namespace {

using Part = Grouping::Part;
using Group = std::vector<Kind>;

/// Grows groups of values from seeds, one value at a time. A piece has closed sides, where the
/// terrain goes on, and open ones. A value can join if it lies at closed sides, and if patterns
/// then explain the pieces better.
class GroupFinder
{
public:
    GroupFinder(const Survey &survey, const std::function<bool(Cell)> &isFree, std::stop_token stop)
        : m_grouping(survey.pooled(), survey.kindCount()), m_stop(std::move(stop)),
          m_cells(survey.kindCount()), m_touching(survey.kindCount()), m_isFree(survey.kindCount())
    {
        for (const Kind kind : m_grouping.kinds()) {
            m_grouping.forEachBlockOf(kind, [&](const Survey::Block &block) {
                m_cells[indexOf(kind)] += block.count;
                for (std::size_t side = 0; side < sides; ++side) {
                    if (const Kind other = block.around[2 * side]; other >= Kind::FirstValue)
                        m_touching[indexOf(kind)][side][other] += block.count;
                }
            });
            const std::optional<Cell> value = survey.valueOf(kind);
            m_isFree[indexOf(kind)] = value && isFree(*value);
            if (m_isFree[indexOf(kind)])
                m_seeds.push_back(kind);
        }
        std::ranges::stable_sort(m_seeds, std::greater(),
                                 [this](Kind kind) { return m_cells[indexOf(kind)]; });
    }

    /// They may overlap.
    std::set<Group> groups()
    {
        constexpr int fewestCells = 4;
        constexpr int mostVisits = 4;
        std::set<Group> found;
        std::vector<int> visits(m_cells.size());
        for (const Kind seed : m_seeds) {
            if (m_cells[indexOf(seed)] < fewestCells
                || (visits[indexOf(seed)] >= mostVisits && !liesBesideItself(seed)))
                continue;
            // The middle of a narrow road mostly touches its edges, and yet is closed all round.
            for (const std::optional<Kind> middle : {std::optional<Kind>(), std::optional(seed)}) {
                m_middle = middle;
                const Group group = grownFrom(seed);
                for (const Kind piece : group)
                    ++visits[indexOf(piece)];
                if (group.size() > 1 && !isOutOfTime())
                    found.insert(group);
            }
        }
        return found;
    }

private:
    static constexpr std::size_t sides = 4;
    using Contacts = std::map<Kind, std::int64_t>;

    /// How a value touches the pieces other than itself.
    struct Links
    {
        std::int64_t atClosed = 0;
        std::int64_t atOpen = 0;
    };

    bool isOutOfTime() const
    {
        constexpr std::int64_t mostWork = 200'000'000;
        return m_stop.stop_requested() || m_grouping.work() > mostWork;
    }

    bool isPiece(Kind kind) const { return m_grouping.partOf(kind) == Part::Piece; }
    std::int64_t cellsOfPieces() const
    {
        return std::transform_reduce(m_grouping.pieces().begin(), m_grouping.pieces().end(),
                                     std::int64_t{0}, std::plus(),
                                     [this](Kind kind) { return m_cells[indexOf(kind)]; });
    }
    bool liesBesideItself(Kind kind) const
    {
        return std::ranges::all_of(m_touching[indexOf(kind)],
                                   [kind](const Contacts &side) { return side.contains(kind); });
    }

    std::map<Kind, Links> links() const
    {
        std::map<Kind, Links> found;
        for (const Kind piece : m_grouping.pieces()) {
            for (const Contacts &side : m_touching[indexOf(piece)]) {
                std::int64_t balance = 0;
                for (const auto &[other, count] : side)
                    balance += isPiece(other) ? 3 * count : -count; // variants may be yet to come
                for (const auto &[other, count] : side) {
                    if (other != piece)
                        (balance > 0 || piece == m_middle ? found[other].atClosed
                                                          : found[other].atOpen) += count;
                }
            }
        }
        return found;
    }

    /// Whether some side of a value mostly touches pieces, when it does not touch itself.
    bool clingsToPieces(Kind kind) const
    {
        return std::ranges::any_of(m_touching[indexOf(kind)], [&](const Contacts &side) {
            std::int64_t balance = 0;
            for (const auto &[other, count] : side)
                balance += other == kind ? 0 : isPiece(other) ? count : -count;
            return balance > 0;
        });
    }

    /// Adds the one value that helps most. False if none does.
    bool addPiece(const std::set<Kind> &barred)
    {
        std::optional<Kind> best;
        double most = m_grouping.merit();
        for (const auto &[kind, link] : links()) {
            if (isPiece(kind) || !m_isFree[indexOf(kind)] || barred.contains(kind)
                || link.atClosed < 2 * link.atOpen
                || 8 * link.atClosed < std::min(m_cells[indexOf(kind)], cellsOfPieces())
                || !clingsToPieces(kind))
                continue;
            if (const double merit = m_grouping.meritWith(kind, Part::Piece); merit > most) {
                most = merit;
                best = kind;
            }
        }
        if (best)
            m_grouping.setPart(*best, Part::Piece);
        return best.has_value();
    }

    bool settleOutside()
    {
        const Part former = m_grouping.partOf(Kind::North);
        const double before = m_grouping.merit();
        m_grouping.setOutside(former == Part::None ? Part::Joined : Part::None);
        if (m_grouping.merit() > before + 1)
            return true;
        m_grouping.setOutside(former);
        return false;
    }

    /// A value that was taken early may turn out to stand on the terrain, or to blur its edges.
    bool dropPiece(Kind seed, std::set<Kind> &barred)
    {
        std::map<Kind, Links> all = links();
        const double merit = m_grouping.merit();
        const Group pieces = m_grouping.pieces();
        const auto misfit = std::ranges::find_if(pieces, [&](Kind kind) {
            return kind != seed
                   && (all[kind].atClosed <= all[kind].atOpen
                       || m_grouping.meritWith(kind, Part::None) > merit);
        });
        if (misfit == pieces.end())
            return false;
        m_grouping.setPart(*misfit, Part::None);
        barred.insert(*misfit);
        return true;
    }

    Group grownFrom(Kind seed)
    {
        m_grouping.setOutside(Part::Joined);
        m_grouping.setPart(seed, Part::Piece);
        std::set<Kind> barred;
        while (!isOutOfTime() && (addPiece(barred) || settleOutside() || dropPiece(seed, barred))) {
        }
        Group group = m_grouping.pieces();
        for (const Kind piece : group)
            m_grouping.setPart(piece, Part::None);
        return group;
    }

    Grouping m_grouping;
    std::stop_token m_stop;
    std::vector<std::int64_t> m_cells;                   ///< Of each kind.
    std::vector<std::array<Contacts, sides>> m_touching; ///< What lies at each side of a kind.
    std::vector<bool> m_isFree;
    std::vector<Kind> m_seeds;
    std::optional<Kind> m_middle; ///< The piece that is taken to be closed all round.
};

} // namespace

Terrain terrainOf(const ValueSet &numbers)
{
    Terrain terrain;
    for (const std::int64_t number : numbers) {
        if (!terrain.values.empty() && terrain.values.back().last == number - 1)
            terrain.values.back().last = number;
        else
            terrain.values.push_back({number, number});
    }
    return terrain;
}

std::vector<ValueSet> findGroups(const Survey &survey, const std::function<bool(Cell)> &isFree,
                                 const std::stop_token &stop)
{
    std::vector<ValueSet> found;
    for (const Group &group : GroupFinder(survey, isFree, stop).groups()) {
        ValueSet &numbers = found.emplace_back();
        for (const Kind kind : group)
            numbers.insert(numberIn(survey.valueOf(kind).value_or(Cell{})));
    }
    return found;
}

} // namespace tw

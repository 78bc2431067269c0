#include "model/rules/solver/search.h"

#include "model/rules/solver/frontier.h"

namespace tw::rules {

namespace {

class Search
{
public:
    Search(Rules &rules, const Game &game, const Plan &plan, const SolveOptions &options,
           TimeBudget &time)
        : m_rules(rules), m_world(rules.world()), m_plan(plan), m_options(options), m_time(time),
          m_walker(plan.takesBigMoves ? rules.walker() : std::nullopt), m_player(rules.player()),
          m_walk(m_world, options.avoid)
    {
        for (const Input key : legalInputs(game))
            m_moves.push_back({.key = key});
    }

    Finding run()
    {
        m_world.load({});
        consider({});
        while (!m_end) {
            const std::optional<Frontier::Entry> next = m_frontier.pop();
            // Without estimates, states come in the order of their cost, and each move costs.
            if (m_win && (!next || m_plan.estimates || next->priority + 1 >= m_win->cost))
                m_end = End::Won;
            else if (!next)
                m_end = End::Exhausted;
            else if (m_plan.estimates || next->priority == m_table.node(next->id).cost)
                expand(next->id);
        }
        Finding found{*m_end, {}, hintsUsed(), m_table.count(), m_peakBytes, m_rules.fault()};
        if (m_end == End::Won || m_end == End::Fault)
            found.moves = keysTo(m_end == End::Won ? *m_win : m_latest);
        return found;
    }

private:
    using End = Finding::End;

    QStringList hintsUsed() const
    {
        QStringList hints;
        if (m_wasHopeless)
            hints.append("hopeless");
        if (m_wasEndless)
            hints.append("estimate");
        if (m_walker)
            hints.append("moves");
        return hints;
    }

    Place walkerPlace() const { return *m_world.placesWith(m_walker->tile).first(); }

    /// Whether the last call of the rules has ended the search.
    bool isSpoilt()
    {
        if (m_rules.fault())
            m_end = End::Fault;
        else if (m_world.hasUsedChance())
            m_end = End::Chance;
        return m_end.has_value();
    }

    bool isOverALimit()
    {
        m_peakBytes = std::max(m_peakBytes, m_table.peakBytes() + m_frontier.bytes());
        if (m_peakBytes > m_options.memoryLimit || m_table.count() > m_plan.mostStates
            || m_rules.work() - m_workBefore > m_plan.mostWork)
            m_end = End::OutOfMemory;
        else if (m_time.isSpent() || m_options.stop.stop_requested())
            m_end = End::OutOfTime;
        return m_end.has_value();
    }

    /// Also if the player only passed through, as on ice.
    bool hasTrespassed() const
    {
        return std::ranges::any_of(m_world.changes(), [this](const World::Change &change) {
            return (m_world.has(change.place, m_player)
                    || m_world.piles().namesIn(change.before).contains(m_player))
                   && m_options.avoid.contains(m_world.pointOf(change.place));
        });
    }

    void gatherBigMoves(Place here)
    {
        m_walk.spread(here, m_walker->obstacles);
        m_moves.clear();
        m_rules.offerMoves(m_walk, m_moves);
        m_walks.clear();
        for (const BigMove move : m_moves)
            m_walks.push_back(m_plan.estimates ? 0 : *m_walk.stepsTo(move.from));
    }

    void expand(NodeId id)
    {
        m_world.load(m_table.state(id));
        m_latest = m_table.node(id);
        const Place here = m_walker ? walkerPlace() : Place::Outside;
        if (m_walker)
            gatherBigMoves(here);
        if (isSpoilt() || isOverALimit())
            return;
        for (std::size_t i = 0; i < m_moves.size() && !m_end; ++i) {
            if (m_walker)
                m_world.move(m_walker->tile, here, m_moves[i].from);
            m_rules.step(m_moves[i].key);
            Node arrival{id, m_table.node(id).cost + 1 + (m_walker ? m_walks[i] : 0)};
            arrival.setMove(m_moves[i]);
            m_latest = arrival;
            if (!isSpoilt() && (m_options.avoid.isEmpty() || !hasTrespassed()))
                consider(arrival);
            m_world.revert();
        }
    }

    /// Where the length of a walk does not count, all that the walker can get to is one state.
    std::pair<NodeId, bool> insertState()
    {
        if (!m_walker || !m_plan.estimates)
            return m_table.insert(m_world.save());
        const Place here = walkerPlace();
        m_walk.spread(here, m_walker->obstacles);
        const Place first = std::ranges::min(m_walk.reached());
        m_world.move(m_walker->tile, here, first);
        const auto [id, isNew] = m_table.insert(m_world.save());
        // Most states are known already, and only a new one is shown to the rules.
        if (isNew)
            m_world.move(m_walker->tile, first, here);
        return {id, isNew};
    }

    /// Takes note of the state that the world is in.
    void consider(Node arrival)
    {
        if (m_world.outcome() == Outcome::Won && (!m_win || arrival.cost < m_win->cost))
            m_win = arrival;
        if (m_world.outcome() != Outcome::Playing || (arrival.cost > 0 && !m_world.hasChanged()))
            return;
        if (m_walker && m_world.count(m_walker->tile) != 1) {
            m_end = End::LostTheWalker;
            return;
        }
        const auto [id, isNew] = insertState();
        Node &node = m_table.node(id);
        if (!isNew && (m_plan.estimates || arrival.cost >= node.cost))
            return;
        arrival.length = node.length;
        node = arrival;
        const Estimate estimate = isNew ? judge(node.move().key) : Estimate();
        if (isSpoilt() || isOverALimit())
            return;
        if (estimate.distance == Estimate::hopeless) {
            node.cost = 0; // so that no other way to it is ever better
            return;
        }
        // A step nearer is worth several steps taken: a win is wanted soon, and need not be the
        // shortest.
        constexpr std::uint32_t haste = 5;
        m_frontier.push(estimate.group, {node.cost + haste * estimate.distance, id});
    }

    Estimate judge(Input last)
    {
        if (m_plan.prunes && (m_rules.isHopeless(last) || m_rules.fault())) {
            m_wasHopeless = true;
            return {Estimate::hopeless};
        }
        const Estimate estimate = m_plan.estimates ? m_rules.estimate() : Estimate();
        m_wasEndless = m_wasEndless || estimate.distance == Estimate::hopeless;
        return estimate;
    }

    /// If the rules break their promise about the walker, these keys do not lead there.
    Moves keysTo(Node last)
    {
        std::vector<BigMove> moves;
        for (Node node = last; node.parent != NodeId::None; node = m_table.node(node.parent))
            moves.push_back(node.move());
        std::ranges::reverse(moves);
        Moves keys;
        m_world.load({});
        for (const BigMove move : moves) {
            if (m_walker) {
                if (m_world.count(m_walker->tile) != 1)
                    break;
                m_walk.spread(walkerPlace(), m_walker->obstacles);
                if (!m_walk.stepsTo(move.from))
                    break;
                for (const Direction way : m_walk.wayTo(move.from))
                    keys.push_back(inputFor(controlFor(way)));
                m_world.move(m_walker->tile, walkerPlace(), move.from);
                m_rules.step(move.key);
            }
            keys.push_back(move.key);
        }
        return keys;
    }

    Rules &m_rules;
    World &m_world;
    const Plan &m_plan;
    const SolveOptions &m_options;
    TimeBudget &m_time;
    std::int64_t m_workBefore = m_rules.work();
    std::optional<Walker> m_walker;
    Name m_player;
    Flood m_walk;
    std::vector<BigMove> m_moves;
    std::vector<std::uint32_t> m_walks; ///< What the walk of each of `m_moves` costs.
    StateTable m_table;
    Frontier m_frontier;
    std::optional<Node> m_win;
    Node m_latest; ///< What the rules were last asked about.
    std::optional<End> m_end;
    bool m_wasHopeless = false;
    bool m_wasEndless = false;
    std::int64_t m_peakBytes = 0;
};

} // namespace

Finding search(Rules &rules, const Game &game, const Plan &plan, const SolveOptions &options,
               TimeBudget &time)
{
    return Search(rules, game, plan, options, time).run();
}

} // namespace tw::rules

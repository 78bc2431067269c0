#pragma once

#include "model/games/snakepp/solver/attempt.h"
#include "model/games/snakepp/solver/horizon.h"

namespace tw::snakepp::solver {

/// Searches an easier game to its end. If that cannot be won, the real one cannot.
///
/// At first the snake passes through itself and no tile changes its speed or length. When a win
/// under those rules fails in the real game, the rule or the cells that it fell foul of are minded
/// from then on and the search starts again. So shapes of body are told apart only where they
/// matter, which keeps open rooms cheap.
class Prover
{
public:
    Prover(const Board &board, const Distances &distances, Taps taps);

    /// False once every state has been seen: that is the proof.
    bool hasWork() const { return !m_round->frontier.isEmpty(); }
    /// Expands one node. Gives a win under the present rules once there is one.
    std::optional<Headings> step();
    /// Starts again with rules under which the last win fails, as it did in the real game.
    void learnFrom(const Attempt &failure);
    std::int64_t bytes() const;

private:
    struct Round
    {
        Tree tree;
        Frontier frontier;
        KeySet expanded;
    };

    void startRound(Rules rules);
    void listWatchedParts(const Node &node);
    Key stateKey(const Node &node);
    std::vector<Place> crossings() const;
    void watchAround(Place place, std::unordered_set<Place> &watched) const;

    const Board &m_board;
    const Distances &m_distances;
    std::unique_ptr<Round> m_round;
    Horizon m_horizon;
    std::vector<BodyPart> m_parts; ///< Kept between nodes to save allocating it.
    NodeId m_winner = rootNode;
};

} // namespace tw::snakepp::solver

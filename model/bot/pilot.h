#pragma once

#include "model/play/coach.h"
#include "model/solve/solving.h"

namespace tw {

/// Gives a new imagined copy of the play as it stands. It is all that a pilot gets to see.
using Glance = std::function<std::unique_ptr<Play>()>;

/// The mind of a bot in one run: what it means to press.
class Pilot
{
public:
    Pilot() = default;
    virtual ~Pilot() = default;
    Q_DISABLE_COPY_MOVE(Pilot)

    /// For the next step. Nothing if it gives up.
    virtual std::optional<Input> intend(const Glance &glance) = 0;
    /// The hands have done something else than it meant.
    virtual void noticeSlip() = 0;
};

/// Plays each of the coach's intents out in its imagination, and takes the best.
std::unique_ptr<Pilot> makePlanningPilot(const Game &game, const Coach &coach,
                                         const Temperament &temperament, Seed seed);

/// A winning route that a bot has learnt by heart.
struct LearntRoute
{
    Moves moves;
    std::vector<RoutePoint> points;
};

/// Follows the route, and after a slip looks for a way back onto it.
std::unique_ptr<Pilot> makeRoutePilot(const Game &game, const LearntRoute &route,
                                      const Temperament &temperament);

} // namespace tw

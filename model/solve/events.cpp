#include "model/solve/events.h"

#include "model/base/tr.h"
#include "model/game/game.h"

namespace tw {

std::vector<PlayEvent> eventsOf(const Level &level, const PlayOptions &options, const Moves &moves)
{
    const Result<std::unique_ptr<Play>> started = level.game->startPlay(level, options);
    if (!started)
        return {};
    Play &play = **started;
    std::vector<PlayTally> before = play.tallies();
    std::vector<std::vector<PlayEvent>> changes(before.size());
    std::vector<PlayEvent> turns;
    std::optional<Point> heading;
    int count = 0;
    while (count < std::ssize(moves) && play.outcome() == Outcome::Playing) {
        const Point from = play.position();
        play.step(moves[count++]);
        const std::vector<PlayTally> now = play.tallies();
        for (std::size_t i = 0; i < std::min(now.size(), changes.size()); ++i) {
            if (now[i] != before[i])
                changes[i].push_back(
                    {count, now[i].name.isEmpty()
                                ? now[i].value
                                : Tr::tr("%1: %2").arg(now[i].name, now[i].value)});
        }
        before = now;
        if (const Point step = play.position() - from;
            step != Point{} && std::exchange(heading, step).value_or(step) != step)
            turns.push_back({count - 1, Tr::tr("A turn at %1, %2").arg(from.x).arg(from.y)});
    }

    std::vector<PlayEvent> events;
    for (const std::vector<PlayEvent> &ofOne : changes) {
        // What changes all the time, such as a clock, marks nothing.
        if (2 * std::ssize(ofOne) <= count || count < 4)
            events.insert(events.end(), ofOne.begin(), ofOne.end());
    }
    constexpr std::size_t few = 3;
    if (events.size() < few)
        events.insert(events.end(), turns.begin(), turns.end());
    events.push_back({count, play.outcome() == Outcome::Playing ? Tr::tr("End of the recording")
                                                                : play.explainEnd()});
    std::ranges::stable_sort(events, {}, &PlayEvent::move);
    return events;
}

} // namespace tw

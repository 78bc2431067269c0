#pragma once

#include "model/solve/solving.h"

#include <QDeadlineTimer>

namespace tw {

/// Enough to play a level again to the same end.
struct Run
{
    PlayOptions options;
    Moves moves;
};

/// Runs any game's core against time. It keeps the log of inputs, so it can pause, rewind and
/// replay.
class PlayDriver
{
public:
    /// `script`, if any, is played in place of the keys.
    PlayDriver(std::unique_ptr<Play> play, std::unique_ptr<KeyMapper> keys, Seconds countdown,
               std::optional<Moves> script = {});

    const Play &play() const { return *m_play; }
    const Moves &moves() const { return m_moves; }
    bool isOver() const;
    bool isScripted() const { return m_script.has_value(); }
    const std::optional<Moves> &script() const { return m_script; }
    /// What the moves so far have taken. Unlike the clock, it goes back with a rewind.
    Seconds playedTime() const { return trail().back().time; }
    /// The start, and then where each move so far has led.
    std::span<const RoutePoint> trail() const
    {
        return std::span(m_trail).first(m_moves.size() + 1);
    }
    /// Time that has been played, and that is left before it starts.
    Seconds clock() const { return m_clock; }
    Seconds countdown() const { return m_countdown; }
    /// From 0 to 1, towards the next step.
    double progress() const;

    /// What the game's script has printed since this was last asked.
    QStringList takePrinted() { return std::exchange(m_printed, {}); }

    void press(Control control);
    void release(Control control);
    /// Steps that are due and not taken by `deadline` are dropped: the game then runs slower.
    void advance(Seconds elapsed, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    void skipCountdown() { m_countdown = {}; }
    /// Plays these at once, as if they had been keyed.
    void fastForward(const Moves &moves, const std::stop_token &stop = {});
    /// Plays the script through unseen and comes back, so that `seek` is quick from then on.
    void rehearse(const std::stop_token &stop);
    void stepOnce();
    void rewind(std::size_t steps);
    /// Goes to where that many moves of the script have been played.
    void seek(std::size_t count);
    /// The keys go on from here in place of the script, after a countdown.
    void takeOver(Seconds countdown);

private:
    Input nextInput() const;
    void take(Input input);
    void skipToCheckpoint(std::size_t count);
    void forgetWhatFollows();

    std::unique_ptr<Play> m_play;
    std::unique_ptr<KeyMapper> m_keys;
    std::optional<Moves> m_script;
    Moves m_moves;
    /// This and the checkpoints reach as far as a script has ever been played.
    std::vector<RoutePoint> m_trail{{m_play->position()}};
    QStringList m_printed = m_play->printed();
    /// The state after so many moves, from which a rewind replays.
    std::map<std::size_t, std::unique_ptr<Play>> m_checkpoints;
    Seconds m_workSinceCheckpoint{0};
    Seconds m_countdown;
    Seconds m_clock{0};
    Seconds m_waited{0};
};

} // namespace tw

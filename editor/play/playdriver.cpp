#include "editor/play/playdriver.h"

namespace tw {
namespace {

// The time that steps take decides only where checkpoints lie, never how a play goes.
constexpr std::size_t mostMovesPerCheckpoint = 256;
constexpr Seconds mostWorkPerCheckpoint{0.02};

} // namespace

PlayDriver::PlayDriver(std::unique_ptr<Play> play, std::unique_ptr<KeyMapper> keys,
                       Seconds countdown, std::optional<Moves> script)
    : m_play(std::move(play)), m_keys(std::move(keys)), m_script(std::move(script)),
      m_countdown(countdown)
{
    m_checkpoints[0] = m_play->clone();
}

bool PlayDriver::isOver() const
{
    return m_play->outcome() != Outcome::Playing
           || (m_script && m_moves.size() >= m_script->size());
}

Input PlayDriver::nextInput() const
{
    return m_script ? (*m_script)[m_moves.size()] : m_keys->pending(*m_play);
}

double PlayDriver::progress() const
{
    if (isOver())
        return 0;
    const Seconds wait = m_play->stepTime(nextInput());
    return wait > Seconds::zero() ? std::min(1.0, m_waited / wait) : 0;
}

void PlayDriver::press(Control control)
{
    m_keys->press(control);
    // A key that shortens the wait must not turn the time already waited into a burst of steps.
    if (const Seconds wait = isOver() ? Seconds() : m_play->stepTime(nextInput());
        wait > Seconds::zero())
        m_waited = std::min(m_waited, wait);
}

void PlayDriver::release(Control control)
{
    m_keys->release(control);
    // A tap during the countdown is not meant for the first move.
    if (m_countdown > Seconds::zero())
        m_keys->stepTaken();
}

void PlayDriver::advance(Seconds elapsed, QDeadlineTimer deadline)
{
    constexpr int mostStepsAtOnce = 1000;
    const Seconds counted = std::min(m_countdown, elapsed);
    m_countdown -= counted;
    if (m_countdown > Seconds::zero() || isOver())
        return;
    m_clock += elapsed - counted;
    m_waited += elapsed - counted;
    for (int i = 0; i < mostStepsAtOnce && !isOver(); ++i) {
        const Input input = nextInput();
        const Seconds wait = m_play->stepTime(input);
        if (wait > m_waited)
            return;
        m_waited -= wait;
        take(input);
        if (deadline.hasExpired())
            break;
    }
    m_waited = {};
}

void PlayDriver::take(Input input)
{
    const Seconds time = m_play->stepTime(input);
    const Seconds played = playedTime() + (time == untilAKey ? Seconds() : time);
    const auto began = std::chrono::steady_clock::now();
    m_play->step(input);
    m_workSinceCheckpoint += std::chrono::steady_clock::now() - began;
    m_printed += m_play->printed();
    m_keys->stepTaken();
    m_moves.push_back(input);
    if (m_moves.size() < m_trail.size())
        return;
    m_trail.push_back({m_play->position(), played});
    if (m_workSinceCheckpoint >= mostWorkPerCheckpoint
        || m_moves.size() >= m_checkpoints.rbegin()->first + mostMovesPerCheckpoint) {
        m_checkpoints[m_moves.size()] = m_play->clone();
        m_workSinceCheckpoint = {};
    }
}

void PlayDriver::fastForward(const Moves &moves, const std::stop_token &stop)
{
    for (const Input input : moves) {
        if (stop.stop_requested())
            return;
        take(input);
    }
}

void PlayDriver::rehearse(const std::stop_token &stop)
{
    const std::size_t present = m_moves.size();
    const QStringList printed = m_printed;
    while (!isOver() && !stop.stop_requested())
        take(nextInput());
    rewind(m_moves.size() - present);
    m_printed = printed;
}

void PlayDriver::stepOnce()
{
    m_countdown = m_waited = {};
    if (isOver() || m_play->stepTime(nextInput()) == untilAKey)
        return;
    m_clock += m_play->stepTime(nextInput());
    take(nextInput());
}

void PlayDriver::seek(std::size_t count)
{
    m_countdown = m_waited = {};
    if (count < m_moves.size())
        rewind(m_moves.size() - count);
    else
        skipToCheckpoint(count);
    while (m_moves.size() < count && !isOver())
        take(nextInput());
}

void PlayDriver::takeOver(Seconds countdown)
{
    m_script.reset();
    forgetWhatFollows();
    m_countdown = countdown;
    m_waited = {};
}

void PlayDriver::rewind(std::size_t steps)
{
    const std::size_t count = m_moves.size() - std::min(steps, m_moves.size());
    const auto &[known, checkpoint] = *std::prev(m_checkpoints.upper_bound(count));
    m_moves.resize(count);
    m_play = checkpoint->clone();
    const auto began = std::chrono::steady_clock::now();
    for (const Input input : std::span(m_moves).subspan(known))
        m_play->step(input);
    m_workSinceCheckpoint = std::chrono::steady_clock::now() - began;
    if (!m_script)
        forgetWhatFollows();
    m_waited = {};
}

/// Goes on through the script to the last checkpoint that is at most `count` moves in.
void PlayDriver::skipToCheckpoint(std::size_t count)
{
    const auto &[known, checkpoint] = *std::prev(m_checkpoints.upper_bound(count));
    if (known <= m_moves.size())
        return;
    m_moves.assign(m_script->begin(), m_script->begin() + static_cast<std::ptrdiff_t>(known));
    m_play = checkpoint->clone();
}

void PlayDriver::forgetWhatFollows()
{
    m_trail.resize(m_moves.size() + 1);
    m_checkpoints.erase(m_checkpoints.upper_bound(m_moves.size()), m_checkpoints.end());
}

} // namespace tw

#include "editor/play/playtest.h"

#include "editor/play/highscores.h"
#include "editor/play/playkeys.h"
#include "editor/preferences/saved.h"
#include "editor/widgets/progress.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QApplication>
#include <QRandomGenerator>

namespace tw {
namespace {

const Preference<bool> wantsSound{"play/sound", true};

/// Faults of the files that it came from are no part of what the editor shows, and saving cures
/// them.
Level asShown(Level level)
{
    level.origin.reset();
    return level;
}

/// The moves of `run` up to where it first stands on `cell` with the game still on.
std::optional<Moves> movesUpTo(const Level &level, const Run &run, Point cell,
                               const std::stop_token &stop)
{
    const auto started = level.game->startPlay(level, run.options);
    for (std::size_t count = 0; started && (*started)->outcome() == Outcome::Playing; ++count) {
        if ((*started)->position() == cell)
            return Moves(run.moves.begin(), run.moves.begin() + static_cast<std::ptrdiff_t>(count));
        if (count == run.moves.size() || stop.stop_requested())
            break;
        (*started)->step(run.moves[count]);
    }
    return {};
}

/// Starts a level's music. Null without music, a sound device or SDL.
std::unique_ptr<AudioOutput> playMusic(const Level &level)
{
    for (const AttachmentSpec &spec : level.schema->attachments) {
        const auto file = findIgnoringCase(level.attachments, spec.fileName);
        if (!spec.isMusic || file == level.attachments.end())
            continue;
        const Result<Wave> wave = readWave(file->second);
        const Result<QByteArray> samples =
            wave ? file->second.readPart(wave->dataOffset, wave->dataSize) : wave.error();
        if (samples)
            return AudioOutput::start(*wave, *samples);
    }
    return nullptr;
}

/// A play that is ready to be shown.
struct Prepared
{
    std::unique_ptr<PlayDriver> driver;
    std::vector<PlayEvent> events;
};

Result<Prepared> prepare(const Level &level, const PlayRequest &request,
                         const std::stop_token &stop)
{
    Result<std::unique_ptr<Play>> play = level.game->startPlay(level, request.options);
    if (!play)
        return play.error();
    std::unique_ptr<KeyMapper> keys = level.game->keyMapper();
    for (const KeyOption &option : level.game->info().keyOptions)
        keys->setOption(option.key, savedKeyOption(option.key).get());
    Prepared prepared{std::make_unique<PlayDriver>(
        std::move(*play), std::move(keys),
        request.script ? Seconds{0.5} : level.game->info().countdown, request.script)};
    prepared.driver->fastForward(request.prelude, stop);
    if (request.script)
        prepared.driver->rehearse(stop);
    if (request.script && !stop.stop_requested())
        prepared.events = eventsOf(level, request.options, *request.script);
    return prepared;
}

/// The driver has seen every step, so the run need not be played again.
RecordedWin winOf(const PlayDriver &driver, const Game &game, const PlayOptions &options)
{
    RecordedWin win{Winner::Player, options.seed, options.mode, game.movesText(driver.moves())};
    for (int move = 0; const RoutePoint &point : driver.trail()) {
        if (win.trail.empty() || win.trail.back().at != point.at)
            win.trail.push_back({move, point.at});
        ++move;
    }
    return win;
}

} // namespace

PlayTest::PlayTest(Workspace &workspace) : m_workspace(workspace)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &PlayTest::tick);
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        m_mayScore = false;
        stop();
        m_records.clear();
    });
    connect(&workspace, &Workspace::gameChanged, this, [this] {
        whenNotWaiting(this, [this] {
            if (m_driver)
                restart();
        });
    });
}

const TestRecord *PlayTest::record() const
{
    const auto found =
        m_workspace.levelRef() ? m_records.find(m_workspace.levelRef()->id()) : m_records.end();
    return found == m_records.end() ? nullptr : &found->second;
}

void PlayTest::changeRecord(const std::function<void(TestRecord &)> &change)
{
    change(m_records[m_workspace.levelRef()->id()]);
    Q_EMIT stateChanged();
}

PlayRequest PlayTest::usualRequest() const
{
    const bool hasMode = m_mode < m_workspace.level()->game->info().playModes.size();
    return {{.seed = Seed{QRandomGenerator::global()->generate()}, .mode = hasMode ? m_mode : 0}};
}

std::optional<PlayRequest> PlayTest::requestFrom(Point cell,
                                                 const std::optional<Moves> &route) const
{
    const std::array runs{record() ? record()->lastRun : std::nullopt,
                          route ? std::optional(Run{{}, *route}) : std::nullopt};
    PlayRequest fresh = usualRequest();
    fresh.options.from = cell;
    return runWithProgress(
        QApplication::activeWindow(), Tr::tr("Starting play-test…"),
        [runs, fresh, cell, level = asShown(*m_workspace.level())](const std::stop_token &stop) {
            for (const std::optional<Run> &run : runs) {
                if (const auto prelude = run ? movesUpTo(level, *run, cell, stop) : std::nullopt)
                    return PlayRequest{run->options, *prelude};
            }
            return fresh;
        });
}

Status PlayTest::start(PlayRequest request)
{
    const Level next = asShown(*m_workspace.level());
    std::optional<Result<Prepared>> prepared;
    if (request.script || !request.prelude.empty()) {
        prepared = runWithProgress(
            QApplication::activeWindow(), Tr::tr("Starting play-test…"),
            [next, request](const std::stop_token &stop) { return prepare(next, request, stop); });
    } else if (!m_workspace.compute(Tr::tr("Starting play-test"),
                                    [&] { prepared = prepare(next, request, {}); })) {
        prepared.reset();
    }
    if (!prepared)
        return Error{.cause = Tr::tr("It was cancelled.")};
    if (!*prepared)
        return prepared->error();
    noteRun();
    m_level = *m_workspace.levelRef();
    m_played = next;
    m_request = std::move(request);
    m_driver = std::move((*prepared)->driver);
    m_events = std::move((*prepared)->events);
    m_music = isSoundOn() ? playMusic(next) : nullptr;
    m_mayScore = !m_request.script && m_request.prelude.empty();
    m_scoreRank.reset();
    m_isAssisted = false;
    m_isPaused = false;
    m_sinceTick.start();
    m_timer.start();
    m_workspace.setPlaying(true);
    passOnPrinted();
    if (m_driver->isOver())
        noteEnd();
    Q_EMIT stateChanged();
    return Done{};
}

void PlayTest::stop()
{
    if (!m_driver)
        return;
    noteScore();
    noteRun();
    m_timer.stop();
    m_driver.reset();
    m_music.reset();
    m_workspace.setPlaying(false);
    Q_EMIT stateChanged();
}

void PlayTest::restart()
{
    noteScore();
    PlayRequest again = m_request;
    if (!again.script && again.prelude.empty()) {
        again = usualRequest();
        again.options.from = m_request.options.from;
    }
    if (!m_workspace.level() || !start(again))
        stop();
}

std::optional<Slot> PlayTest::neighbour(int step) const
{
    const Bank &bank = m_workspace.bank()->bank();
    for (int number = numberOf(m_workspace.bank()->focus().slot) + step;
         number >= 1 && number <= bank.highestNumber(); number += step) {
        if (const LevelRef *other = bank.find(Slot{number});
            other && (!other->isDecoded() || other->load()))
            return Slot{number};
    }
    return {};
}

void PlayTest::goOn()
{
    const std::optional<Slot> next = neighbour(1);
    if (m_driver->play().outcome() != Outcome::Won || m_driver->isScripted() || !next) {
        restart();
        return;
    }
    const bool mayScore = m_mayScore;
    const bool isSameGame = &m_workspace.bank()->bank().find(*next)->game() == level().game;
    if (!isSameGame)
        noteScore();
    startInSlot(*next, isSameGame && mayScore ? m_driver->play().score().value_or(0) : 0);
}

void PlayTest::skipTo(int step)
{
    if (const std::optional<Slot> slot = neighbour(step)) {
        noteScore();
        startInSlot(*slot, 0);
    }
}

void PlayTest::startInSlot(Slot slot, int score)
{
    m_timer.stop();
    m_workspace.goTo(slot);
    if (!m_workspace.level()) {
        stop();
        return;
    }
    PlayRequest request = usualRequest();
    request.options.score = score;
    if (const Status started = start(request); !started) {
        stop();
        Q_EMIT m_workspace.message(started.error().in(m_workspace.bank()->headingOf(slot)).text());
    }
}

void PlayTest::setPaused(bool isPaused)
{
    if (!m_driver || std::exchange(m_isPaused, isPaused) == isPaused)
        return;
    m_driver->skipCountdown(); // a pause gives all the time that it would
    if (m_music)
        m_music->setPaused(isPaused);
    Q_EMIT stateChanged();
}

void PlayTest::setMode(int mode)
{
    m_mode = mode;
    if (m_driver && !m_driver->isScripted())
        restart();
    Q_EMIT stateChanged();
}

void PlayTest::tick()
{
    // After a stall, the game goes on from where it was instead of running ahead unseen.
    constexpr Seconds longestFrame{0.1};
    constexpr std::chrono::milliseconds mostWorkPerFrame{30};
    const Seconds elapsed = std::chrono::nanoseconds(m_sinceTick.nsecsElapsed());
    m_sinceTick.restart();
    if (m_isPaused || m_driver->isOver() || isWaitingForWork())
        return;
    if (m_rate > 0 && m_rate < 1 && !waitsForKeys() && m_driver->countdown() == Seconds::zero())
        m_isAssisted = true;
    drive([&](PlayDriver &driver) {
        driver.advance(std::min(elapsed, longestFrame) * m_rate, QDeadlineTimer(mostWorkPerFrame));
    });
}

void PlayTest::drive(const std::function<void(PlayDriver &)> &action)
{
    const bool wasOver = m_driver->isOver();
    action(*m_driver);
    passOnPrinted();
    if (m_driver->isOver() && !wasOver) {
        noteEnd();
        Q_EMIT stateChanged();
    }
    Q_EMIT frameReady();
}

void PlayTest::step()
{
    setPaused(!waitsForKeys());
    if (!waitsForKeys())
        m_isAssisted = true;
    drive([](PlayDriver &driver) { driver.stepOnce(); });
}

void PlayTest::rewind(std::size_t steps)
{
    if (!m_driver->moves().empty())
        m_isAssisted = true;
    m_mayScore = false;
    m_isPaused = false;
    drive([steps](PlayDriver &driver) { driver.rewind(steps); });
    if (waitsForKeys())
        Q_EMIT stateChanged();
    else
        setPaused(true);
}

void PlayTest::seek(int move)
{
    setPaused(true);
    drive([move](PlayDriver &driver) { driver.seek(static_cast<std::size_t>(std::max(0, move))); });
    Q_EMIT stateChanged();
}

void PlayTest::seekEvent(bool isForward)
{
    const auto present = static_cast<int>(m_driver->moves().size());
    const auto next =
        std::ranges::upper_bound(m_events, isForward ? present : present - 1, {}, &PlayEvent::move);
    if (!isForward)
        seek(next == m_events.begin() ? 0 : std::prev(next)->move);
    else if (next != m_events.end())
        seek(next->move);
}

void PlayTest::takeOver()
{
    constexpr Seconds timeToFindTheKeys{2};
    setPaused(false);
    // Start Again then comes back to this moment.
    m_request = {m_request.options, m_driver->moves()};
    m_events.clear();
    m_isAssisted = false;
    m_driver->takeOver(m_played.game->info().isTurnBased ? Seconds() : timeToFindTheKeys);
    Q_EMIT stateChanged();
}

bool PlayTest::isSoundOn() const
{
    return wantsSound.get();
}

void PlayTest::setSoundOn(bool isOn)
{
    wantsSound.set(isOn);
    m_music = isOn && m_driver ? playMusic(m_played) : nullptr;
    if (m_music)
        m_music->setPaused(m_isPaused);
    Q_EMIT m_workspace.message(isOn ? Tr::tr("The sound is on.") : Tr::tr("The sound is off."));
}

void PlayTest::passOnPrinted()
{
    if (const QStringList lines = m_driver->takePrinted(); !lines.isEmpty())
        Q_EMIT printed(lines);
}

void PlayTest::noteEnd()
{
    const Play &play = m_driver->play();
    if (const std::optional<Error> fault = play.fault())
        Q_EMIT failed(*fault);
    TestRecord &noted = m_records[m_level->id()];
    m_winNote = play.outcome() == Outcome::Won && !m_driver->isScripted() ? offerWin() : QString();
    if ((play.outcome() == Outcome::Lost || play.outcome() == Outcome::Crashed)
        && std::ranges::count(noted.deaths, play.endPlace()) == 0)
        noted.deaths.push_back(play.endPlace());
    if (play.outcome() != Outcome::Won || !neighbour(1))
        noteScore();
    noteRun();
}

QString PlayTest::offerWin()
{
    if (!m_request.prelude.empty() || m_request.options.from)
        return Tr::tr("This win is not recorded, because you did not play from the start.");
    RecordedWin win = winOf(*m_driver, *m_played.game, m_request.options);
    win.winner = m_isAssisted ? Winner::Assisted : Winner::Player;
    Q_EMIT won(*m_level, win, m_driver->playedTime());
    const LevelRef after = m_workspace.bank()->withWins(*m_level);
    if (std::ranges::count(after.notes().wins, win) == 0)
        return Tr::tr("Your earlier win was at least as quick, and stays recorded.");
    return m_isAssisted
               ? Tr::tr("Your win is recorded as assisted, since you rewound or slowed the game.")
               : Tr::tr("Your win is recorded, and will be replayed after every edit.");
}

void PlayTest::noteRun()
{
    if (!m_driver || m_driver->moves().empty())
        return;
    TestRecord &noted = m_records[m_level->id()];
    noted.lastRun = Run{m_request.options, m_driver->moves()};
    noted.lastLevel = level();
    noted.trail.assign(m_driver->trail().begin(), m_driver->trail().end());
}

void PlayTest::noteScore()
{
    const std::optional<int> score = m_driver->play().score();
    if (score && std::exchange(m_mayScore, false)) {
        m_scoreRank =
            HighScores(m_workspace.document()->path())
                .add(*score, level().game->info().playModes.value(m_request.options.mode));
    }
}

} // namespace tw

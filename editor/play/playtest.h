#pragma once

#include "editor/audio/audiooutput.h"
#include "editor/play/playdriver.h"
#include "editor/workspace/workspace.h"
#include "model/bank/bank.h"
#include "model/solve/events.h"
#include "model/solve/solving.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tw {

/// What testing has shown about one level, for as long as it is open.
struct TestRecord
{
    std::optional<Run> lastRun;
    std::optional<Level> lastLevel; ///< The level that run was played on.
    std::vector<RoutePoint> trail;
    std::vector<Point> deaths;

    /// A win that avoids cells which were meant to be needed, and the state that it was found in.
    std::optional<std::pair<Revision, Route>> shortcut;
};

struct PlayRequest
{
    PlayOptions options;
    Moves prelude;               ///< Played at once, before the player takes over.
    std::optional<Moves> script; ///< Played in place of the keys.
};

/// Plays the level being edited, and on through its bank. It changes nothing in the document.
class PlayTest final : public QObject
{
    Q_OBJECT

public:
    explicit PlayTest(Workspace &workspace);

    /// Null unless it is playing.
    const PlayDriver *driver() const { return m_driver.get(); }
    /// The level as it was when play began.
    const Level &level() const { return m_played; }
    /// The record of the level being edited; null if it has none.
    const TestRecord *record() const;
    void changeRecord(const std::function<void(TestRecord &)> &change);

    /// From the level's own start, with a new seed.
    PlayRequest usualRequest() const;
    /// From a cell: in the state that the last run or else `route` had there, if one passes it.
    /// Nothing if the user would not wait for that.
    std::optional<PlayRequest> requestFrom(Point cell, const std::optional<Moves> &route) const;
    Status start(PlayRequest request);
    void stop();
    void restart();
    /// After a win the next level, and after anything else the same one again.
    void goOn();
    std::optional<Slot> neighbour(int step) const;
    void skipTo(int step);

    /// Nothing happens until the player presses a key, so there is no need to pause.
    bool waitsForKeys() const
    {
        return m_driver && m_played.game->info().isTurnBased && !m_driver->isScripted();
    }
    bool isPaused() const { return m_isPaused; }
    void setPaused(bool isPaused);
    double rate() const { return m_rate; }
    void setRate(double rate) { m_rate = rate; }
    int mode() const { return m_mode; }
    void setMode(int mode);
    /// Does something to the driver, and takes note if that ended the play.
    void drive(const std::function<void(PlayDriver &)> &action);
    /// Pauses, and takes one step.
    void step();
    void rewind(std::size_t steps);
    /// The events of the run that is being watched; otherwise none.
    const std::vector<PlayEvent> &events() const { return m_events; }
    /// Pauses the run that is being watched after that many of its moves.
    void seek(int move);
    /// Pauses it at the next event or, going back, the one before.
    void seekEvent(bool isForward);
    /// The player goes on from where the run that is being watched stands.
    void takeOver();

    /// The choice of sound is remembered.
    bool isSoundOn() const;
    void setSoundOn(bool isOn);

    std::optional<int> scoreRank() const { return m_scoreRank; }
    /// After the player has won: that the win was recorded, or why not.
    const QString &winNote() const { return m_winNote; }

Q_SIGNALS:
    void frameReady();
    void printed(const QStringList &lines);
    /// The player has won it from its own start.
    void won(const tw::LevelRef &level, const tw::RecordedWin &win, tw::Seconds time);
    /// The game's script has ended the play with an error.
    void failed(const tw::Error &fault);
    /// It started, stopped, ended or was paused, or the bench changed.
    void stateChanged();

private:
    void tick();
    void passOnPrinted();
    void noteEnd();
    /// Gives the `winNote`.
    QString offerWin();
    void noteRun();
    void noteScore();
    void startInSlot(Slot slot, int score);

    Workspace &m_workspace;
    std::optional<LevelRef> m_level;
    Level m_played;
    PlayRequest m_request;
    std::unique_ptr<PlayDriver> m_driver;
    std::unique_ptr<AudioOutput> m_music;
    std::map<LevelId, TestRecord> m_records;
    std::vector<PlayEvent> m_events;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    double m_rate = 1;
    int m_mode = 0;
    bool m_isPaused = false;
    bool m_mayScore = false; ///< Watched, rewound and already entered scores do not count.
    std::optional<int> m_scoreRank;
    bool m_isAssisted = false; ///< The player has rewound, or slowed the game.
    QString m_winNote;
};

} // namespace tw

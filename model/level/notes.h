#pragma once

#include "model/base/seed.h"
#include "model/level/grid.h"
#include "model/level/problem.h"

#include <QJsonObject>

namespace tw {

/// How far along a level is.
enum class Readiness : std::uint8_t { Draft, Ready, Tested };
inline constexpr std::array allReadinesses{Readiness::Draft, Readiness::Ready, Readiness::Tested};

/// "draft", "ready" or "tested", as in files and on the command line.
const char *wordFor(Readiness readiness);
std::optional<Readiness> readinessCalled(const QString &word);
/// The status in words for people.
QString readinessName(Readiness readiness);

/// A note that is pinned to a cell.
struct Marker
{
    Point at;
    QString text;

    friend bool operator==(const Marker &, const Marker &) = default;
};

/// A warning that the designer has seen and means to keep.
struct Acceptance
{
    QString code;
    std::optional<Point> at; ///< Without one, it covers that code anywhere in the level.
    QString reason;

    /// An error is never covered.
    bool covers(const Problem &problem) const;
    friend bool operator==(const Acceptance &, const Acceptance &) = default;
};

/// `Assisted` is a player who rewound, or played slowly.
enum class Winner : std::uint8_t { Player, Solver, Bot, Assisted };
inline constexpr std::array winnerWords{"player", "solver", "bot", "assisted"};

/// Where a run was after so many moves.
struct Waypoint
{
    int move = 0;
    Point at;

    friend bool operator==(const Waypoint &, const Waypoint &) = default;
};

/// A run that won the level when it was recorded.
struct RecordedWin
{
    Winner winner = Winner::Player;
    Seed seed{};
    int mode = 0;
    QString moves; ///< As `Game::parseMoves` reads them.
    /// Each cell that it entered, by which a replay can say where it first goes another way.
    std::vector<Waypoint> trail;

    friend bool operator==(const RecordedWin &, const RecordedWin &) = default;
};

/// What the people who make a level keep about it. The game never sees any of it.
struct Notes
{
    QString name; ///< Use `nameOf`, which knows of formats that have titles of their own.
    Readiness readiness = Readiness::Draft;
    QString text;
    std::vector<Marker> markers;
    std::vector<Acceptance> accepted;
    std::optional<Cell> background; ///< Of the main grid. Without one it is guessed.
    std::vector<RecordedWin> wins;
    QJsonObject unknown; ///< Keys that this version does not know, kept to be written back.

    bool isEmpty() const { return *this == Notes(); }
    /// Null unless the problem has been accepted.
    const Acceptance *acceptanceOf(const Problem &problem) const;
    std::optional<std::size_t> markerAt(Point cell) const;
    /// Gives a cell a marker with this text or, with no text, takes its marker away.
    void pin(Point cell, const QString &words);
    /// Takes markers and accepted warnings along with their cells.
    void movePlaces(const std::function<Point(Point)> &to);

    friend bool operator==(const Notes &, const Notes &) = default;
};

} // namespace tw

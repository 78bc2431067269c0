#pragma once

#include "model/games/jcrawl/room.h"
#include "model/play/play.h"

namespace tw::jcrawl {

constexpr int ticksPerSecond = 24;
constexpr int fullHealth = 8;
/// The player can be hurt only at this guard, which a hurt sets to 0 and each tick raises by 1.
constexpr int fullGuard = 24;
constexpr int fullCharge = 12;
constexpr int ticksPerArrow = 50;
constexpr int flameTicks = 122;

/// An input is the set of held keys, one bit for each control.
constexpr Input holding(Input input, Control control)
{
    return static_cast<Input>(static_cast<unsigned>(input) | 1U << static_cast<unsigned>(control));
}

constexpr bool holds(Input input, Control control)
{
    return holding(input, control) == input;
}

/// How many shots kill an enemy.
int hitsToKill(Kind kind);

/// An entry of the game's list: an enemy, a projectile, a flame or a key.
struct Actor
{
    Kind kind = Kind::Key;
    Point at; ///< The top left pixel of its square.
    Direction heading = Direction::Up;
    int hitsLeft = 0;
    int age = 0;    ///< An archer's updates since its last arrow, or all of a flame's.
    int walked = 0; ///< Pixels since it last turned.
    int route = 0;  ///< The pixels that a goblin walks even through walls.
    bool isStopped = false;
    bool firesDuds = false;
    bool isPile = false; ///< Stands for several keys, or duds, in a row.
    int serial = 0;      ///< Its own, for as long as it lasts.

    static Actor roamer(Kind kind, Point cell);
    static Actor archer(Point cell, std::optional<Direction> heading);
    static Actor goblin(Point cell, Point target);
};

/// Why the real game would have stopped with an exception.
struct Crash
{
    enum class Cause : std::uint8_t { LeftRoom, EmptyPatrol };

    Cause cause = Cause::LeftRoom;
    Kind culprit = Kind::Player;
    Point at; ///< In pixels.
    Direction heading = Direction::Up;
};

// The gauges of its scene. Its figures have a `Kind`, and stand on pixels.
constexpr std::string_view healthGauge = "health";
constexpr std::string_view guardGauge = "guard";

/// The rules of JCrawl, tick for tick.
class CrawlPlay final : public Play
{
public:
    CrawlPlay(const Grid &grid, Point startCell, const std::vector<Actor> &enemies, Seed seed);

    std::unique_ptr<Play> clone() const override { return std::make_unique<CrawlPlay>(*this); }
    std::unique_ptr<Play> imagined(Seed guess) const override;
    void step(Input input) override;
    Seconds stepTime(Input) const override { return Seconds{1.0 / ticksPerSecond}; }
    Outcome outcome() const override { return m_outcome; }
    Point position() const override { return cellUnder(m_player); }
    QString traceLine() const override;
    QString explainEnd() const override;
    QString causeOfLoss() const override;
    std::vector<PlayTally> tallies() const override;
    PlayScene scene() const override;
    QString status() const override;
    Point endPlace() const override { return cellUnder(m_crash ? m_crash->at : m_player); }

    const Room &room() const { return *m_room; }
    int tick() const { return m_tick; }
    /// The top left pixel of the player's square.
    Point player() const { return m_player; }
    Direction facing() const { return m_facing; }
    int health() const { return m_health; }
    int guard() const { return m_guard; }
    /// In the order in which they are updated and drawn, after the player.
    const std::vector<Actor> &actors() const { return m_actors; }
    const std::optional<Crash> &crash() const { return m_crash; }

private:
    /// Where things were when the tick began, which is what every test compares with.
    struct Snapshot
    {
        struct Entry
        {
            Point at;
            int serial;
        };

        Point player;
        std::vector<Entry> bodies; ///< Enemies and flames.
        std::vector<Entry> shots;
        std::vector<Entry> arrows;
    };
    enum class Fate : std::uint8_t { Stays, Goes };

    void takeSnapshot();
    void updatePlayer(Input input);
    /// Says whether any enemy or flame was updated.
    bool walkList();
    Fate update(Actor &thing);
    Fate fly(Actor &projectile);
    void aim(Actor &archer);
    void pace(Actor &goblin);
    void roam(Actor &roamer);
    Direction pickHeading(const Actor &roamer);
    void pileUp();

    void append(Actor thing);
    bool isClear(Kind mover, Point at, Direction heading, int speed);
    bool touches(Point at, Direction heading, int speed) const;
    Kind nearestBody() const;
    bool takeHits(Point at, const std::vector<Snapshot::Entry> &projectiles);

    std::shared_ptr<const Room> m_room;
    std::vector<Actor> m_actors;
    Snapshot m_snapshot;
    Point m_player;
    Direction m_facing = Direction::Up;
    int m_health = fullHealth;
    int m_guard = 0;
    int m_charge = 0;
    Kind m_hurtBy = Kind::Arrow; ///< The last time.
    int m_tick = 0;
    int m_nextSerial = 0;
    std::uint32_t m_chance;
    Outcome m_outcome = Outcome::Playing;
    std::optional<Crash> m_crash;
};

} // namespace tw::jcrawl

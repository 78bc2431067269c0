#include "model/games/jcrawl/play.h"

#include <cstdlib>

namespace tw::jcrawl {
namespace {

constexpr int walkingSpeed(Kind enemy)
{
    return enemy == Kind::Wolf ? 4 : 2;
}

constexpr bool isBody(Kind kind)
{
    return isEnemy(kind) || kind == Kind::Flame;
}

void advance(Actor &walker)
{
    const int speed = walkingSpeed(walker.kind);
    walker.at = walker.at + offset(walker.heading) * speed;
    walker.walked += speed;
}

Actor launched(Kind projectile, Point from, Direction heading)
{
    return {.kind = projectile, .at = from + offset(heading) * tileSide, .heading = heading};
}

} // namespace

int hitsToKill(Kind kind)
{
    constexpr std::array hits{fullHealth, 2, 3, 5, 7, 4, 4};
    return kind <= Kind::Goblin ? hits[static_cast<std::size_t>(kind)] : 0;
}

Actor Actor::roamer(Kind kind, Point cell)
{
    return {.kind = kind, .at = pixelsOf(cell), .hitsLeft = hitsToKill(kind), .isStopped = true};
}

Actor Actor::archer(Point cell, std::optional<Direction> heading)
{
    return {.kind = Kind::Archer,
            .at = pixelsOf(cell),
            .heading = heading.value_or(Direction::Down),
            .hitsLeft = hitsToKill(Kind::Archer),
            .firesDuds = !heading};
}

Actor Actor::goblin(Point cell, Point target)
{
    return {.kind = Kind::Goblin,
            .at = pixelsOf(cell),
            .heading = patrolHeading(cell, target),
            .hitsLeft = hitsToKill(Kind::Goblin),
            .route = patrolLength(cell, target) * tileSide};
}

CrawlPlay::CrawlPlay(const Grid &grid, Point startCell, const std::vector<Actor> &enemies,
                     Seed seed)
    : m_room(std::make_shared<const Room>(grid)), m_player(pixelsOf(startCell)),
      m_chance(static_cast<std::uint32_t>(seed))
{
    for (const Actor &enemy : enemies)
        append(enemy);
}

std::unique_ptr<Play> CrawlPlay::imagined(Seed guess) const
{
    auto copy = std::make_unique<CrawlPlay>(*this);
    copy->m_chance = static_cast<std::uint32_t>(guess);
    return copy;
}

void CrawlPlay::step(Input input)
{
    if (m_outcome != Outcome::Playing)
        return;
    ++m_tick;
    takeSnapshot();
    updatePlayer(input);
    if (!walkList() && !m_crash)
        append({.kind = Kind::Key, .at = pixelsOf(keyCell)});
    pileUp();
    if (m_crash)
        m_outcome = Outcome::Crashed;
    else if (m_outcome == Outcome::Playing && m_health == 0)
        m_outcome = Outcome::Lost;
}

void CrawlPlay::takeSnapshot()
{
    m_snapshot.player = m_player;
    m_snapshot.bodies.clear();
    m_snapshot.shots.clear();
    m_snapshot.arrows.clear();
    for (const Actor &thing : m_actors) {
        if (isBody(thing.kind))
            m_snapshot.bodies.push_back({thing.at, thing.serial});
        else if (thing.kind == Kind::Shot)
            m_snapshot.shots.push_back({thing.at, thing.serial});
        else if (thing.kind != Kind::Key)
            m_snapshot.arrows.push_back({thing.at, thing.serial});
    }
}

void CrawlPlay::updatePlayer(Input input)
{
    m_guard = std::min(m_guard + 1, fullGuard);
    m_charge = std::min(m_charge + 1, fullCharge);
    for (const Direction key : gameDirections) {
        if (holds(input, controlFor(key)) && isClear(Kind::Player, m_player, key, playerSpeed)) {
            m_player = m_player + offset(key) * playerSpeed;
            m_facing = key;
        }
        if (m_crash)
            return;
    }
    if (holds(input, Control::Action) && m_charge == fullCharge) {
        m_charge = 0;
        append(launched(Kind::Shot, m_player, m_facing));
    }
    const bool isHit = takeHits(m_player, m_snapshot.arrows);
    if (m_guard == fullGuard && (isHit || touches(m_player, m_facing, playerSpeed))) {
        m_hurtBy = isHit ? Kind::Arrow : nearestBody();
        --m_health;
        m_guard = 0;
    }
}

bool CrawlPlay::walkList()
{
    bool hasMetBody = false;
    for (std::size_t i = 0; i < m_actors.size() && !m_crash;) {
        // A copy, since the update may append to the list. What it removes lies further on.
        Actor thing = m_actors[i];
        hasMetBody = hasMetBody || isBody(thing.kind);
        if (update(thing) == Fate::Stays) {
            m_actors[i++] = thing;
            continue;
        }
        m_actors.erase(m_actors.begin() + static_cast<std::ptrdiff_t>(i));
        // The entry that closes the gap misses this tick. Of a pile, only the first does.
        if (i < m_actors.size() && !m_actors[i].isPile)
            ++i;
    }
    return hasMetBody;
}

CrawlPlay::Fate CrawlPlay::update(Actor &thing)
{
    switch (thing.kind) {
    case Kind::Shot:
    case Kind::Arrow:
        return fly(thing);
    case Kind::Flame:
        return ++thing.age == flameTicks ? Fate::Goes : Fate::Stays;
    case Kind::Key:
        if (touchesKey(m_snapshot.player))
            m_outcome = Outcome::Won;
        return Fate::Stays;
    case Kind::Dud:
        return Fate::Stays;
    case Kind::Archer:
        aim(thing);
        break;
    case Kind::Goblin:
        pace(thing);
        break;
    default:
        roam(thing);
    }
    if (takeHits(thing.at, m_snapshot.shots))
        --thing.hitsLeft;
    return thing.hitsLeft > 0 ? Fate::Stays : Fate::Goes;
}

CrawlPlay::Fate CrawlPlay::fly(Actor &projectile)
{
    if (!isClear(projectile.kind, projectile.at, projectile.heading, shotSpeed))
        return m_crash ? Fate::Stays : Fate::Goes;
    projectile.at = projectile.at + offset(projectile.heading) * shotSpeed;
    return Fate::Stays;
}

void CrawlPlay::aim(Actor &archer)
{
    if (++archer.age < ticksPerArrow)
        return;
    archer.age = 0;
    append(archer.firesDuds ? Actor{.kind = Kind::Dud}
                            : launched(Kind::Arrow, archer.at, archer.heading));
}

void CrawlPlay::pace(Actor &goblin)
{
    if (goblin.isStopped) {
        goblin.heading = opposite(goblin.heading);
        goblin.walked = 0;
    }
    const int speed = walkingSpeed(goblin.kind);
    const bool isFree = isClear(goblin.kind, goblin.at, goblin.heading, speed);
    if (!isFree && !m_crash && goblin.route == 0)
        m_crash = Crash{Crash::Cause::EmptyPatrol, goblin.kind, goblin.at, goblin.heading};
    goblin.isStopped =
        m_crash
        || (!isFree
            && (goblin.walked >= goblin.route || touches(goblin.at, goblin.heading, speed)));
    if (!goblin.isStopped)
        advance(goblin);
}

void CrawlPlay::roam(Actor &roamer)
{
    if (roamer.isStopped) {
        roamer.heading = pickHeading(roamer);
        roamer.walked = 0;
    }
    const int speed = walkingSpeed(roamer.kind);
    roamer.isStopped = !isClear(roamer.kind, roamer.at, roamer.heading, speed)
                       || roamer.walked >= tileSide || touches(roamer.at, roamer.heading, speed);
    if (!roamer.isStopped)
        advance(roamer);
    else if (roamer.kind == Kind::Magmatrum)
        append({.kind = Kind::Flame, .at = roamer.at - offset(roamer.heading) * tileSide});
}

Direction CrawlPlay::pickHeading(const Actor &roamer)
{
    if (touches(roamer.at, roamer.heading, walkingSpeed(roamer.kind))) {
        if (roamer.heading == Direction::Left)
            return Direction::Up;
        return roamer.heading == Direction::Down ? Direction::Left : Direction::Down;
    }
    m_chance = m_chance * 1664525U + 1013904223U;
    return gameDirections[m_chance >> 30U];
}

/// The game adds a key on every tick of a cleared room, and never drops a dud. A row of either
/// acts the same whether it has two or a million, so one entry stands for it.
void CrawlPlay::pileUp()
{
    std::size_t kept = 0;
    for (const Actor &thing : m_actors) {
        const bool piles = thing.kind == Kind::Key || thing.kind == Kind::Dud;
        if (piles && kept > 0 && m_actors[kept - 1].kind == thing.kind)
            m_actors[kept - 1].isPile = true;
        else
            m_actors[kept++] = thing;
    }
    m_actors.resize(kept);
}

void CrawlPlay::append(Actor thing)
{
    thing.serial = m_nextSerial++;
    m_actors.push_back(thing);
}

bool CrawlPlay::isClear(Kind mover, Point at, Direction heading, int speed)
{
    const Way way = m_room->wayAhead(at, heading, speed);
    if (way == Way::Outside)
        m_crash = Crash{Crash::Cause::LeftRoom, mover, at, heading};
    return way == Way::Clear;
}

bool CrawlPlay::touches(Point at, Direction heading, int speed) const
{
    const Point range = isHorizontal(heading) ? Point{tileSide + speed, tileSide}
                                              : Point{tileSide, tileSide + speed};
    return std::ranges::any_of(m_snapshot.bodies, [&](const Snapshot::Entry &body) {
        const int dx = std::abs(body.at.x - at.x);
        const int dy = std::abs(body.at.y - at.y);
        return dx != 0 && dy != 0 && dx < range.x && dy < range.y;
    });
}

Kind CrawlPlay::nearestBody() const
{
    return std::ranges::min(m_actors, {},
                            [this](const Actor &thing) {
                                return std::pair(!isBody(thing.kind),
                                                 std::max(std::abs(thing.at.x - m_player.x),
                                                          std::abs(thing.at.y - m_player.y)));
                            })
        .kind;
}

bool CrawlPlay::takeHits(Point at, const std::vector<Snapshot::Entry> &projectiles)
{
    bool isHit = false;
    for (const Snapshot::Entry &projectile : projectiles) {
        const Point apart = projectile.at - at;
        if (std::abs(apart.x) > hitRange || std::abs(apart.y) > hitRange)
            continue;
        isHit = true;
        std::erase_if(m_actors,
                      [&](const Actor &thing) { return thing.serial == projectile.serial; });
    }
    return isHit;
}

} // namespace tw::jcrawl

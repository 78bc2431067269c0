// What a play tells of itself: its trace, its end, and what is to be drawn.

#include "model/base/tr.h"
#include "model/games/jcrawl/game.h"
#include "model/games/jcrawl/play.h"

namespace tw::jcrawl {

namespace {

QString explainCrash(const Crash &crash)
{
    if (crash.cause == Crash::Cause::EmptyPatrol)
        return Tr::tr("A goblin whose target is its start has met a wall.");
    const QString way = directionName(crash.heading);
    switch (crash.culprit) {
    case Kind::Shot:
        return Tr::tr("A shot flying %1 left the room. Firing into the right or bottom border from "
                      "next to it does that in any level.")
            .arg(way);
    case Kind::Arrow:
        return Tr::tr("An arrow flying %1 left the room.").arg(way);
    default:
        return Tr::tr("%1, heading %2, left the room.")
            .arg(game().entityKind(idOf(crash.culprit))->name, way);
    }
}

} // namespace

QString CrawlPlay::traceLine() const
{
    if (crash())
        return QString("%1 %2").arg(tick()).arg(wordFor(outcome()));
    QString line = QString::asprintf("%d %d %d %c %d %s", tick(), player().x, player().y,
                                     letterOf(facing()), health(), wordFor(outcome()));
    for (const Actor &thing : actors()) {
        if (isEnemy(thing.kind))
            line += QString::asprintf(" %s:%d,%d", idOf(thing.kind), thing.at.x, thing.at.y);
    }
    return line;
}

QString CrawlPlay::explainEnd() const
{
    if (crash()) {
        return Tr::tr("The game would crash at %1, %2. %3")
            .arg(endPlace().x)
            .arg(endPlace().y)
            .arg(explainCrash(*crash()));
    }
    if (outcome() == Outcome::Lost)
        return Tr::tr("The player ran out of health.");
    return Tr::tr("The player took the key with %1 of %2 health left.")
        .arg(health())
        .arg(fullHealth);
}

QString CrawlPlay::causeOfLoss() const
{
    if (crash())
        return Tr::tr("The game would crash. %1").arg(explainCrash(*crash()));
    if (m_hurtBy == Kind::Arrow)
        return Tr::tr("The player was shot.");
    return m_hurtBy == Kind::Flame ? Tr::tr("The player was burnt.")
                                   : Tr::tr("The player was caught by this enemy: %1.")
                                         .arg(game().entityKind(idOf(m_hurtBy))->name);
}

std::vector<PlayTally> CrawlPlay::tallies() const
{
    return {{Tr::tr("Health"), QString::number(health())},
            {Tr::tr("Enemies"),
             QString::number(std::ranges::count_if(actors(), isEnemy, &Actor::kind))}};
}

QString CrawlPlay::status() const
{
    const auto enemies = std::ranges::count_if(actors(), isEnemy, &Actor::kind);
    return Tr::tr("Health %1    Enemies %2").arg(health()).arg(enemies);
}

PlayScene CrawlPlay::scene() const
{
    PlayScene scene{.gauges = {{healthGauge, m_health}, {guardGauge, m_guard}}};
    scene.add(Kind::Player, {.at = m_player, .heading = m_facing});
    for (const Actor &actor : m_actors) {
        scene.add(
            actor.kind,
            {.at = actor.at,
             .heading = actor.heading,
             .age = actor.age,
             .share = isEnemy(actor.kind) ? 1.0 * actor.hitsLeft / hitsToKill(actor.kind) : 1});
    }
    return scene;
}

} // namespace tw::jcrawl

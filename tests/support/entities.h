#pragma once

#include "model/games/adders/game.h"
#include "model/games/jcrawl/game.h"

namespace tw::test {

/// `direction` is in JCrawl's numbering, and may be none of its four.
inline Entity archerAt(Point cell, int direction)
{
    return {"archer", cell, {{directionField, jcrawl::game().schema().valueOfCode(direction)}}};
}

inline Entity adderAt(Point cell, int direction)
{
    return {adders::startKind,
            cell,
            {{directionField, adders::game().schema().valueOfCode(direction)}}};
}

inline Entity goblinAt(Point cell, Point target)
{
    return {"goblin", cell, {{targetField, Position::of(target)}}};
}

} // namespace tw::test

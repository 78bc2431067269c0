#pragma once

#include "model/games/adders/game.h"
#include "tests/support/entities.h"

namespace tw::test {

/// A level from letters: # wall, R U L D a start. By default one plain number waits, for long.
inline Level addersLevel(const QStringList &rows, const Fields &properties = {})
{
    Level level = adders::game().emptyLevel(
        Size{static_cast<int>(rows.first().size()), static_cast<int>(rows.size())});
    CellSet(level.grid().bounds()).forEach([&](Point p) {
        const QChar letter = rows[p.y][p.x];
        level.grid().set(p, letter == u'#' ? adders::wallCell : adders::floorCell);
        if (const qsizetype code = QString("RULD").indexOf(letter); code >= 0)
            level.entities.push_back(adderAt(p, static_cast<int>(code)));
    });
    level.properties[adders::mostAtOnceKey] = 1;
    level.properties[adders::mysteryChanceKey] = 0;
    level.properties[adders::countdownKey] = 999;
    for (const auto &[key, value] : properties)
        level.properties[key] = value;
    return level;
}

} // namespace tw::test

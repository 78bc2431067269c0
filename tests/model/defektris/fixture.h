#pragma once

#include "model/games/defektris/game.h"

namespace tw::test {

/// A level whose lowest rows are these: # block, o bonus cell, @ both. A bonus cell turns it on.
inline Level blocksLevel(const QStringList &rows = {})
{
    Level level = defektris::game().defaultLevel({});
    const Point top{0, defektris::wellSize.height - static_cast<int>(rows.size())};
    CellSet(Rect{{}, {defektris::wellSize.width, static_cast<int>(rows.size())}})
        .forEach([&](Point p) {
            const QChar letter = rows[p.y][p.x];
            if (letter == u'#' || letter == u'@')
                level.grid().set(top + p, defektris::setCell);
            if (letter == u'o' || letter == u'@') {
                level.grid(defektris::bonusGrid).set(top + p, defektris::setCell);
                level.properties[defektris::bonusKey] = true;
            }
        });
    return level;
}

} // namespace tw::test

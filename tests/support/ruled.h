#pragma once

#include "tests/support/described.h"

namespace tw::test {

inline const QByteArray ruledCave = "rules = \"rules.lua\"\n" + caveDescription;

/// Moves the miner, who must fetch every gem and then leave.
inline const QByteArray walkingRules =
    "function step(world, key)\n"
    "    local from = world:find('miner')\n"
    "    local to = world:next(from, key)\n"
    "    if world:has(to, 'solid') then return end\n"
    "    if world:take(to, 'gem') then world.gems = world.gems + 1 end\n"
    "    world:move('miner', from, to)\n"
    "    if world:has(to, 'exit') and world:count('gem') == 0 then world:win() end\n"
    "end\n";

inline Tree caveWith(const QByteArray &script, const QByteArray &level = caveLevel)
{
    return {{"tilewright.toml", ruledCave}, {"rules.lua", script}, {"maps/a.txt", level}};
}

inline Level firstLevelOf(const Tree &tree, const QString &path = {})
{
    return *openAmong(tree, path)->loaded.bank.find(Slot::First)->load();
}

} // namespace tw::test

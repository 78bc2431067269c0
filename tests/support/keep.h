#pragma once

#include "tests/support/described.h"

namespace tw::test {

/// A game whose entities have a field of every type.
inline const Tree keepFiles{
    {"tilewright.toml", R"(format = 1
id = "keep"
tiles = [{ id = "floor", value = ".", role = "floor" }, { id = "wall", value = "#", role = "solid" }]

[files]
cells = "characters"
levels = "room{n}.txt"

[[entities]]
id = "guard"
role = "hazard"
line = "guard {x} {y} {facing} {speed} {route}"
fields = [
    { id = "facing", type = "direction", default = "up" },
    { id = "speed", default = 1.5, min = 0, max = 9 },
    { id = "route", type = "path" },
]

[[entities]]
id = "lever"
role = "switch"
line = "lever {x} {y} {opens} {on} {tint}"
fields = [
    { id = "opens", type = "link", to = "door" },
    { id = "on", default = false },
    { id = "tint", type = "colour", default = "ff8000" },
]

[[entities]]
id = "door"
role = "gate"
size = [1, 2]
line = "door {x} {y} {width} {height} {exit} {cost} {lock} {sign}"
fields = [
    { id = "exit", type = "point" },
    { id = "cost", default = 5, min = 0, max = 99 },
    { id = "lock", choices = ["none", "iron", "gold"] },
    { id = "sign", default = "Keep out" },
]
)"},
    {"room1.txt", "############\n#..........#\n#..........#\n#..........#\n#..........#\n"
                  "#..........#\n#..........#\n############\n"
                  "guard 1.5 1 right 2.5 4,1;4,3.25\n"
                  "lever 2 5 2 true #102030\n"
                  "door 6 2 1 2 9,3 7 iron The vault\n"}};

/// A guard, a lever, and the door that it opens.
inline Level keepLevel()
{
    return *openAmong(keepFiles)->loaded.bank.find(Slot::First)->load();
}

/// Where in the list an entity's link leads.
inline std::optional<std::size_t> linkOf(const Level &level, std::size_t entity)
{
    return indexIn(*withIndexedLinks(level.entities)[entity].field<EntityId>("opens"));
}

} // namespace tw::test

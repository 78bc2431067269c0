#pragma once

#include <QColor>

#include <map>

namespace tw {

enum class LookRole : std::uint8_t {
    Floor,
    GridLine,
    Wall,
    WallEdge,
    Body,
    Head,
    Outline,
    Eye,
    Start,
    Exit,
    Enemy,
    EnemyPath,
    Gate,
    OtherGate,
    OneWayGate,
    Switch,
    Food,
    PickUp,
};

/// Colours that replace those of a game's art, by role. An empty look changes nothing.
struct Look
{
    std::map<LookRole, QColor> colours;

    QColor colour(LookRole role, const QColor &usual) const
    {
        const auto found = colours.find(role);
        return found == colours.end() ? usual : found->second;
    }

    friend bool operator==(const Look &, const Look &) = default;
};

} // namespace tw

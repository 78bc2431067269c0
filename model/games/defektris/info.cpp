
#include "model/base/tr.h"
#include "model/games/defektris/game.h"

namespace tw::defektris {
namespace {

GridSpec patternSpec(const QString &id, const QString &name, Size size, const TileKind &clear,
                     const TileKind &set)
{
    return withPlainLegend({.id = id,
                            .name = name,
                            .tiles = {clear, set},
                            .blank = clearCell,
                            .solid = setCell,
                            .defaultSize = size,
                            .isPattern = true,
                            .holdsOnlyTiles = true});
}

std::vector<GridSpec> makeGrids()
{
    std::vector<GridSpec> grids{
        patternSpec(
            "blocks", Tr::tr("Block pattern"), wellSize,
            {"empty", Tr::tr("Empty"), Tr::tr("Open at the start."), clearCell},
            {"block", Tr::tr("Block"), Tr::tr("Filled at the start."), setCell, Role::Solid}),
        patternSpec(
            "bonus", Tr::tr("Bonus pattern"), wellSize,
            {"no-bonus", Tr::tr("Plain"), Tr::tr("No part of the bonus pattern."), clearCell},
            {"bonus", Tr::tr("Bonus cell"),
             Tr::tr("Covering all of these without making a line earns the bonus."), setCell,
             Role::Mark}),
        patternSpec(
            "background", Tr::tr("Background"), backgroundSize,
            {"paper", Tr::tr("Paper"), Tr::tr("The background's first colour."), clearCell},
            {"ink", Tr::tr("Ink"), Tr::tr("The background's second colour."), setCell, Role::Mark}),
    };
    grids[static_cast<std::size_t>(bonusGrid)].switchKey = bonusKey;
    return grids;
}

/// In the order of `ColourUse`.
QStringList colourNames()
{
    return {Tr::tr("Background paper"), Tr::tr("Background ink"), Tr::tr("Well"),
            Tr::tr("Frames"),           Tr::tr("Panels"),         Tr::tr("Text"),
            Tr::tr("Block pattern"),    Tr::tr("I piece"),        Tr::tr("O piece"),
            Tr::tr("T piece"),          Tr::tr("S piece"),        Tr::tr("Z piece"),
            Tr::tr("J piece"),          Tr::tr("L piece"),        Tr::tr("Bonus pattern"),
            Tr::tr("Bombs and letters")};
}

std::vector<FieldSpec> makeProperties()
{
    const IndexedPalette dusk = *IndexedPalette::fromText(
        "124 236 012 68b 113 eef 889 3cd fd4 b6e 6d6 f56 58f f93 f9d fff");
    return {
        {linesKey, Tr::tr("Lines"), Tr::tr("How many lines clear the level."), 10, 1, 999},
        {speedKey, Tr::tr("Speed"), Tr::tr("How fast pieces fall, from 1 (slow) to 35 (fast)."), 5,
         1, topSpeed},
        {bonusKey, Tr::tr("Bonus"),
         Tr::tr("Puts the bonus pattern in play. Switching it off keeps the pattern."), false},
        {.key = paletteKey,
         .name = Tr::tr("Palette"),
         .help = Tr::tr("The 16 colours of the game screen."),
         .defaultValue = dusk,
         .partNames = colourNames()},
    };
}

} // namespace

GameInfo makeInfo()
{
    return {
        .id = "defektris",
        .name = "Defektris",
        .summary = Tr::tr("Falling blocks, with a pattern to start from and one to cover."),
        .schema = {.grids = makeGrids(), .properties = makeProperties()},
        .controls = {{Control::Left, Tr::tr("Move left"), {Qt::Key_Left, Qt::Key_Z, Qt::Key_X}},
                     {Control::Right,
                      Tr::tr("Move right"),
                      {Qt::Key_Right, Qt::Key_Period, Qt::Key_Slash}},
                     {Control::Down, Tr::tr("Drop fast"), {Qt::Key_Down, Qt::Key_Space}},
                     {Control::Up, Tr::tr("Rotate"), {Qt::Key_Up, Qt::Key_Shift, Qt::Key_Alt}}},
        .moveLetters = ".LRTD",
        .playModes = {Tr::tr("Custom"), Tr::tr("Arcade")},
    };
}

} // namespace tw::defektris

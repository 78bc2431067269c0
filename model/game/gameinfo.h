#pragma once

#include "model/level/problem.h"
#include "model/play/play.h"
#include "model/schema/schema.h"

#include <QList>
#include <QStringList>

namespace tw {

struct ControlSpec
{
    Control control = Control::Action;
    QString name;
    QList<Qt::Key> defaultKeys;
};

/// A choice that a game leaves to the player about how its keys work.
struct KeyOption
{
    QString key; ///< Stable: the setting is stored under it.
    QString name;
};

/// The facts about a game from which the palette, inspector and command line are built.
struct GameInfo
{
    QString id; ///< As on the command line, such as "snakepp".
    QString name;
    QString summary;
    Schema schema;
    std::vector<ControlSpec> controls;
    QString moveLetters;   ///< Where each move is one letter: the nth is input n.
    QStringList playModes; ///< Empty if there is just one way to play.
    Seconds countdown{0};

    QList<Qt::Key> pauseKeys; ///< The game's own, besides those of play-test.
    std::vector<KeyOption> keyOptions;
    QString keyFileFormat;        ///< The kind of file that its keys can be read from, if any.
    std::optional<Size> camera;   ///< The cells that it shows, if its view follows the player.
    std::vector<Slot> extraSlots; ///< Those that its banks have besides the numbered ones.
    /// For a game that is told how many of a bank's levels to play: what it calls that number.
    std::optional<FieldSpec> playCount;
    /// A level must have the border that a new one has, even though it can be resized.
    bool needsBorder = false;
    /// It may read only the size that its levels have, so a new one takes that size.
    bool sharesLevelSize = false;
    /// Its levels lie among other values or code, so a new one is made from the text of another.
    bool liesInOtherText = false;
    /// What its description says starts the real game. It is offered, and never run unasked.
    QStringList suggestedCommand;
    QString sampleName; ///< Of its levels in resources/samples, if not "<name> Levels".
    /// It waits for each key, so routes are measured in moves and not in seconds.
    bool isTurnBased = false;
    /// Its rules are a script, which may print, and for which the solver can find the fewest moves.
    bool hasScript = false;

    bool hasSlot(Slot slot) const
    {
        return slot >= Slot::First || std::ranges::count(extraSlots, slot) > 0;
    }
};

} // namespace tw

#pragma once

#include "io/formats/described/draft/gridguess.h"

namespace tw::described {

/// A string, a number or a flag, with the path to it.
struct Leaf
{
    enum class Type : std::uint8_t { Whole, Real, Flag, Text };

    QString path;
    QString text;
    Type type = Type::Text;

    QString key() const { return path.section(u'/', -1); }
    bool isNumber() const { return type == Type::Whole || type == Type::Real; }
    double number() const;
};

/// Something with a place.
struct RecordGuess
{
    QString list; ///< The path from the level to its list.
    QString step; ///< Its own tag or key, if it has one.
    std::vector<Leaf> leaves;
    QString text;
    bool isAlone = false; ///< It has a key of its own, as in `"start": [3, 7]`.

    const Leaf *leaf(const QString &path) const;
};

struct LevelGuess
{
    std::vector<Grid> layers;
    std::vector<RecordGuess> records;
    std::vector<Leaf> values;         ///< Those that could be properties.
    std::optional<RecordGuess> start; ///< Two of those, such as `spawnX` and `spawnY`.
};

/// One way in which a file may hold levels, by the keys of a description.
struct TreeGuess
{
    Syntax syntax = Syntax::Text;
    QString each;
    QStringList layers; ///< The place of each.
    QStringList layerNames;
    GridGuess grid; ///< How they are spelt.
    QStringList width;
    QStringList height;
    bool isSizeSetElsewhere = false;
    std::vector<LevelGuess> levels;
    QString keys;             ///< The names on the way to the levels.
    QStringList unread;       ///< What else the first level holds.
    QStringList unreadPlaces; ///< What else any level holds that seems to have positions.
    double likeness = 0;
    bool isDoubtful = false; ///< It is offered, but never taken unasked.

    /// Equal for files that one description can cover.
    QString style() const;
};

/// For code and documents.
std::vector<TreeGuess> guessTrees(const Outline &outline, const Hints &hints);
/// For plain text that is more than rows of characters or numbers.
std::optional<TreeGuess> guessAmongLines(const Outline &outline, const Hints &hints);

/// The one step of a path that stands for all of these.
QString commonStep(QStringList steps);

// For the guessers.

/// The steps from `top` to one of its descendants.
QString pathTo(const Outline &outline, const Part &top, const Part &part);
/// Nothing if there are more than `most`.
std::vector<Leaf> leavesOf(const Outline &outline, const Part &top, int most);
Leaf leafOf(const QString &path, const QString &text, bool isQuoted);

/// The items of a list that have a place, if they seem to be things.
std::vector<const Part *> recordsIn(const Outline &outline, const Part &list);
std::optional<RecordGuess> startAmong(const std::vector<Leaf> &values);
/// Whether a part that is no grid and no record seems to have positions in it all the same.
bool mayHoldPlaces(const Outline &outline, const Part &part);
/// As in Lua's `return { ... }`.
bool isReturnedTable(const Outline &outline, const Part &part);
/// The paths of a record's x and y, if it names them.
std::optional<std::pair<QString, QString>> namedPlaceIn(const std::vector<Leaf> &leaves);

} // namespace tw::described

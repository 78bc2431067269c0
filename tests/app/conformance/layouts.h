#pragma once

#include "tests/app/conformance/judges.h"

#include <QSize>

#include <functional>

namespace tw::conformance {

/// How the levels of a game are shared out among files.
enum class Shelf : std::uint8_t { Lone, Numbered, Named, Collection };

enum class Actors : std::uint8_t {
    None,
    OneMarker, ///< A start in the header, which can only be moved.
    Free,
    OnLines, ///< Free too, on lines that a description gives them. A level may have none.
};

/// One way of storing levels, as the suite writes it by itself.
struct Layout
{
    QString name;
    Shelf shelf = Shelf::Numbered;
    QString pattern; ///< A level's file, with %1 for its number or stem.
    QString opened;  ///< What the commands are given; by default the game's folder.
    /// Below `opened`, if that is the folder of a built-in game, which only `install` writes to.
    QString levelFolder;
    QByteArray description;
    QByteArray script;  ///< That of its description, if its levels are packed.
    QStringList values; ///< The wall, the floor, and any others.

    /// A level's file, or its share of a collection.
    std::function<QByteArray(const Sketch &)> text;
    std::function<QByteArray(const QByteArrayList &)> join; ///< For a collection.
    /// Changes the files where the game wants more than one text for each level.
    std::function<void(Tree &, const Sketches &)> finish;
    /// For a container, which `convert` makes from the files above and this reads back.
    std::function<Tree(const QString &path)> unpack;

    int firstNumber = 1;
    QString firstFile;     ///< If the first level's does not follow the pattern.
    QStringList layerIds;  ///< If there are several.
    QString property;      ///< The id of `Sketch::speed`, if the game has it.
    QString companionName; ///< Of the further file in a level's folder, if there is one.
    Actors actors = Actors::None;
    std::optional<QSize> fixedSize;
    /// Its last two values are the top and the body of the terrain "pool".
    bool hasTerrain = false;
    bool hasTitles = false;
    bool hasRemarks = false;
    bool needsBorder = false; ///< Its rows are known by their walls.
    bool takesExports = true; ///< Otherwise `convert` refuses it, and a ZIP has another form.

    const QString &wall() const { return values[0]; }
    const QString &floor() const { return values[1]; }
    QString fileOf(const Sketches &levels, qsizetype index) const;
    /// The files that hold these levels.
    Tree filesOf(const Sketches &levels) const;
};

/// A new way of storing levels joins the suite as a row of this list.
const std::vector<Layout> &allLayouts();

} // namespace tw::conformance

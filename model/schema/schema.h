#pragma once

#include "model/schema/gridspec.h"

namespace tw {

struct Scenery;

/// The keys of the two fields that version 1 of each stored format has a place for.
constexpr QLatin1StringView directionField("direction");
constexpr QLatin1StringView targetField("target");

/// A text that an entity has if its record in a file says more than its fields do. Since it is a
/// field, it follows the entity everywhere. It is never shown.
constexpr QLatin1StringView unnamedField("tilewright.rest");

/// The usual field of an entity that looks one way.
FieldSpec facingField();

struct EntityKind
{
    QString id; ///< Stable and never translated, such as "archer".
    QString name;
    QString help;
    Role role = Role::Hazard;
    bool isUnique = false; ///< Placing another moves the first.
    std::vector<FieldSpec> fields;
    /// It can stand between cells, and on a cell with others.
    bool isFree = false;
    /// That of a new one. Without it, each is one cell large and cannot be resized.
    std::optional<Extent> size;
    TileLook look; ///< Unless its game has art of its own.

    const FieldSpec *field(const QString &key) const { return fieldCalled(fields, key); }
};

/// A file that a level may carry and the game gives a meaning.
struct AttachmentSpec
{
    QString fileName;
    QString name;
    QString dialogFilter;
    bool isMusic = false; ///< A WAV file that loops during play.
};

/// What the levels of a game, or one level alone, can hold.
struct Schema
{
    std::vector<GridSpec> grids;
    std::vector<EntityKind> entityKinds;
    std::vector<FieldSpec> properties;
    std::vector<AttachmentSpec> attachments;
    /// The direction that each of the game's numbers 0 to 3 stands for.
    std::array<Direction, 4> directions = allDirections;
    /// Its grids have one size and lie over each other, the main one at the bottom.
    bool isLayered = false;
    /// Painting one start does not move another.
    bool allowsSeveralStarts = false;
    /// What its game draws besides tiles and entities, and the shape of a cell. It may be null.
    std::shared_ptr<const Scenery> scenery;

    const GridSpec &grid(GridIndex index = GridIndex::Main) const
    {
        return grids[static_cast<std::size_t>(index)];
    }
    std::vector<GridIndex> gridIndices() const;
    /// Null if there is no such thing, here and below.
    const EntityKind *entityKind(const QString &id) const;
    const FieldSpec *property(const QString &key) const { return fieldCalled(properties, key); }

    std::optional<Direction> directionOf(int code) const;
    int codeOf(Direction direction) const;
    /// A number that is no direction stays a number, so that it can be shown and reported.
    Value valueOfCode(int code) const;
    /// The way back, for `directionField`; nothing if there is no such field.
    std::optional<int> directionCodeIn(const Fields &fields) const;
    /// The way that a cell's tile points, if it does.
    std::optional<Direction> directionOf(Cell cell, GridIndex index) const;
    /// The same tile, pointing as it would after the flip or turn.
    Cell transformed(Cell cell, GridIndex index, Transform transform) const;
};

} // namespace tw

#pragma once

#include "model/schema/schema.h"

namespace tw {

/// Something that stands on the main grid without being a cell.
struct Entity
{
    QString kind; ///< An `EntityKind::id`.
    Point at;     ///< The cell that its top left lies in.
    Fields fields;
    Position offset; ///< How far into that cell, from 0 up to 1.
    Extent size;
    /// Given when something links to it. It lasts while the program runs, and no file holds it.
    EntityId id = EntityId::None;

    /// With its kind's size and default fields. Its points lie where it does.
    static Entity of(const EntityKind &kind, Position position = {});

    Position position() const { return Position::of(at) + offset; }
    void setPosition(Position position);
    /// The cells that it lies on, wholly or in part.
    Rect cells() const;
    /// Nothing if it has no such field, or that holds another type.
    template<typename T>
    std::optional<T> field(const QString &key) const
    {
        const auto found = fields.find(key);
        const T *value = found == fields.end() ? nullptr : std::get_if<T>(&found->second);
        return value ? std::optional(*value) : std::nullopt;
    }
    /// Its first field that is a direction.
    std::optional<Direction> facing() const;
    /// The cell of `targetField`.
    std::optional<Point> target() const;
    void setTarget(Point cell) { fields[targetField] = Position::of(cell); }

    /// Links count by their ids, so use `areSame` for the entities of two levels.
    friend bool operator==(const Entity &a, const Entity &b)
    {
        return a.at == b.at && a.kind == b.kind && a.fields == b.fields && a.offset == b.offset
               && a.size == b.size;
    }
};

using Entities = std::vector<Entity>;

/// Whether they are equal, with links that lead to the same places in the lists.
bool areSame(const Entities &a, const Entities &b);
/// "Archer at 10, 4, facing down".
QString describe(const Entity &entity, const Schema &schema);

/// The value of a link to that entity, which gets an id if it has none.
EntityId linkTo(Entity &target);
/// Where in the list each id is.
std::map<EntityId, std::size_t> indicesById(const Entities &entities);
/// Gives each link the value that `to` says.
void relink(Entities &entities, const std::function<EntityId(EntityId)> &to);
/// Empties the links that lead to none of these.
void dropLooseLinks(Entities &entities);
/// For storing and showing: each link within the list holds `idAtIndex`, and no entity has an id.
Entities withIndexedLinks(Entities entities);
/// The way back, for a reader. An index that is not in the list becomes an empty link.
Entities withLiveLinks(Entities entities);
/// A copy that can stand beside the original. Its links lead to its own entities, or where they
/// led outside.
Entities copyOf(Entities entities);

} // namespace tw

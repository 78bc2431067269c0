#include "io/formats/tiled/entityobjects.h"

#include "io/formats/tiled/fields.h"
#include "model/base/tr.h"

#include <QSet>

namespace tw::tiled {
namespace {

/// A point is drawn in the middle of the cell whose corner it names.
constexpr Position toMiddle{0.5, 0.5};

QJsonObject pixelsJson(Position cells)
{
    return {{"x", cells.x * Sheet::tileSide}, {"y", cells.y * Sheet::tileSide}};
}

QJsonObject objectJson(qint64 id, const QString &kind, Position at, Extent size)
{
    QJsonObject object = pixelsJson(at);
    object["id"] = id;
    object["name"] = "";
    object["type"] = kind;
    object["width"] = size.width * Sheet::tileSide;
    object["height"] = size.height * Sheet::tileSide;
    object["rotation"] = 0;
    object["visible"] = true;
    return object;
}

/// Empty unless the field is a point or a path.
Path pointsOf(const Entity &entity, const FieldSpec &spec)
{
    const std::optional<Position> point = entity.field<Position>(spec.key);
    return point ? Path{*point} : entity.field<Path>(spec.key).value_or(Path());
}

/// A point object or a polyline, whose type is the field's key.
QJsonObject shapeJson(qint64 id, const QString &key, const Path &points, const Schema &schema)
{
    const QString kind = schema.entityKind(key.toLower()) ? "tilewright." + key : key;
    QJsonObject shape = objectJson(id, kind, points.front() + toMiddle, {0, 0});
    QJsonArray corners;
    for (const Position point : points)
        corners.append(pixelsJson(point - points.front()));
    if (points.size() == 1)
        shape["point"] = true;
    else
        shape["polyline"] = corners;
    return shape;
}

/// Each entity's object is followed by those of its points and paths.
std::map<EntityId, qint64> objectIdsOf(const Level &level)
{
    std::map<EntityId, qint64> ids;
    for (qint64 next = 1; const Entity &entity : level.entities) {
        ids[entity.id] = next++;
        for (const FieldSpec &spec : level.schema->entityKind(entity.kind)->fields)
            next += pointsOf(entity, spec).empty() ? 0 : 1;
    }
    ids[EntityId::None] = 0;
    return ids;
}

/// Where something of that size lies if its middle is here.
Position cornerFor(QPointF middle, Extent size, bool isOnCell)
{
    const Position corner{middle.x() - size.width / 2, middle.y() - size.height / 2};
    return isOnCell ? Position::of((corner + toMiddle).cell()) : corner + Position{};
}

class EntityReader
{
public:
    EntityReader(std::vector<Object> objects, const Schema &schema, Losses &losses)
        : m_objects(std::move(objects)), m_schema(schema), m_losses(losses)
    {
        for (std::size_t entities = 0; Object & object : m_objects) {
            settleKind(object);
            m_byId.try_emplace(object.id, &object,
                               schema.entityKind(object.kind) ? idAtIndex(entities++)
                                                              : EntityId::None);
        }
    }

    Result<ObjectEntities> read()
    {
        ObjectEntities found;
        for (Object &object : m_objects) {
            if (const EntityKind *kind = m_schema.entityKind(object.kind))
                found.entities.push_back(entityOf(object, *kind));
        }
        if (m_fault)
            return *m_fault;
        found.entities = withLiveLinks(std::move(found.entities));
        for (Object &object : m_objects) {
            if (!m_schema.entityKind(object.kind) && !m_shapes.contains(&object))
                found.others.push_back(std::move(object));
        }
        m_extras.report(m_losses, Loss::Kind::Dropped, Tr::tr("other properties of entities"));
        m_shrunk.report(m_losses, Loss::Kind::Changed,
                        Tr::tr("objects of several cells become one cell"));
        return found;
    }

private:
    /// Tiled's Replace Tile leaves the old type behind, so the tile that the designer sees decides.
    void settleKind(Object &object) const
    {
        const Tile *tile = object.tile ? object.tile->tile() : nullptr;
        if (tile && m_schema.entityKind(tile->kind))
            object.kind = tile->kind;
        else if (m_schema.entityKind(object.kind.toLower()))
            object.kind = object.kind.toLower();
    }

    Entity entityOf(Object &object, const EntityKind &kind)
    {
        const auto side = [](double cells) {
            return std::clamp(tidied(cells), Extent::least, Position::farthest);
        };
        const Extent size = kind.size && !object.size.isEmpty()
                                ? Extent{side(object.size.width()), side(object.size.height())}
                                : kind.size.value_or(Extent());
        Entity entity = Entity::of(kind, cornerFor(object.middle, size, !kind.isFree));
        entity.size = size;
        const Tile *tile = object.tile ? object.tile->tile() : nullptr;
        for (const FieldSpec &spec : kind.fields) {
            respellProperty(object.properties, spec.key);
            if (const auto own = object.properties.extract(spec.key))
                readField(own.mapped(), spec, entity);
            else if (tile && tile->properties.contains(spec.key))
                readField(tile->properties.at(spec.key), spec, entity);
        }
        const QString facing = facingKeyOf(kind);
        for (const Transform transform : transformsOf(object.flips)) {
            if (const std::optional<Direction> direction = entity.field<Direction>(facing))
                entity.fields[facing] = transformed(*direction, transform);
        }
        if (!object.properties.empty())
            m_extras.add(object.at());
        if (object.isLarge && !kind.size)
            m_shrunk.add(object.at());
        return entity;
    }

    void readField(const Property &property, const FieldSpec &spec, Entity &entity)
    {
        const std::optional<int> number = wholeNumberIn(property);
        if (refersToObject(spec)) {
            if (number != 0 && !follow(number.value_or(-1), spec, entity.fields[spec.key])) {
                m_losses.push_back(
                    {.what = Tr::tr("the field %1 of %2, whose object is gone")
                                 .arg(spec.name, m_schema.entityKind(entity.kind)->name),
                     .places = {entity.at}});
            }
        } else if (spec.holds<Direction>() && number) {
            entity.fields[spec.key] = m_schema.valueOfCode(*number);
        } else if (const std::optional<Value> value = valueIn(property, spec.defaultValue)) {
            entity.fields[spec.key] = *value;
        } else if (!m_fault) {
            m_fault = badProperty(spec.key, property);
        }
    }

    /// Makes a point, a path or a link of the object with that id. False if there is no such one.
    bool follow(int id, const FieldSpec &spec, Value &value)
    {
        const auto found = m_byId.find(id);
        if (found == m_byId.end())
            return false;
        const auto [object, link] = found->second;
        if (spec.holds<EntityId>()) {
            value = link;
            return link != EntityId::None;
        }
        m_shapes.insert(object);
        const bool isLine = spec.holds<Path>() && !object->tile && !object->outline.empty();
        Path points;
        for (const QPointF point : isLine ? object->outline : std::vector{object->middle})
            points.push_back(cornerFor(point, {}, spec.isWholeCell));
        value = spec.holds<Path>() ? Value(points) : Value(points.front());
        return true;
    }

    std::vector<Object> m_objects;
    const Schema &m_schema;
    Losses &m_losses;
    /// Each object, with the link that leads to it if it is an entity.
    std::map<std::int64_t, std::pair<const Object *, EntityId>> m_byId;
    QSet<const Object *> m_shapes; ///< Those that are some entity's point or path.
    LossTally m_extras;
    LossTally m_shrunk;
    std::optional<Error> m_fault;
};

} // namespace

QJsonArray objectsOf(const Level &level, const Sheet &sheet)
{
    std::map<EntityId, qint64> ids = objectIdsOf(level);
    QJsonArray objects;
    for (const Entity &entity : level.entities) {
        const EntityKind &kind = *level.schema->entityKind(entity.kind);
        const qsizetype index = objects.size();
        // A tile object's position is its bottom left.
        QJsonObject object =
            objectJson(index + 1, entity.kind, entity.position() + Position{0, entity.size.height},
                       entity.size);
        object["gid"] = qint64{sheet.gidOf(entity)};
        QJsonArray properties;
        for (const FieldSpec &spec : kind.fields) {
            const bool isInTile =
                spec.key == facingKeyOf(kind) && entity.field<Direction>(spec.key);
            if (isInTile || !entity.fields.contains(spec.key))
                continue;
            qint64 referred = ids[entity.field<EntityId>(spec.key).value_or(EntityId::None)];
            if (const Path points = pointsOf(entity, spec); !points.empty()) {
                referred = objects.size() + 2;
                objects.append(shapeJson(referred, spec.key, points, *level.schema));
            }
            properties.append(propertyJson(spec, entity.fields.at(spec.key), referred));
        }
        if (!properties.isEmpty())
            object["properties"] = properties;
        objects.insert(index, object);
    }
    return objects;
}

Result<ObjectEntities> entitiesAmong(std::vector<Object> objects, const Schema &schema,
                                     Losses &losses)
{
    return EntityReader(std::move(objects), schema, losses).read();
}

} // namespace tw::tiled

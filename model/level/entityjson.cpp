#include "model/level/entityjson.h"

#include "model/base/tr.h"

#include <QJsonObject>

namespace tw {

namespace {

QJsonValue fieldToJson(const Value &value)
{
    const auto *link = std::get_if<EntityId>(&value);
    if (link && *link != EntityId::None && !indexIn(*link))
        return QString::number(static_cast<quint64>(*link));
    return valueToJson(value);
}

std::optional<Value> fieldFromJson(const QJsonValue &json, const FieldSpec &spec)
{
    if (spec.holds<EntityId>() && json.isString())
        return EntityId{json.toString().toULongLong()};
    return valueFromJson(json,
                         spec.holds<Direction>() && json.isDouble() ? Value(0) : spec.defaultValue);
}

Result<Entity> entityFromJson(const QJsonObject &json, const Schema &schema)
{
    const EntityKind *kind = schema.entityKind(json["type"].toString());
    const std::optional<Value> position = valueFromJson(json, Position{});
    const Extent size{json["width"].toDouble(1), json["height"].toDouble(1)};
    if (!kind || !position || std::min(size.width, size.height) <= 0
        || std::max(size.width, size.height) > Position::farthest)
        return Error{.cause =
                         Tr::tr("The entity \"%1\" is unknown, or has no proper place and size.")
                             .arg(json["type"].toString())};
    Entity entity = Entity::of(*kind, std::get<Position>(*position));
    entity.size = size;
    const QJsonObject fields = json["fields"].toObject();
    for (const QString &key : fields.keys()) {
        const FieldSpec *spec = kind->field(key);
        const std::optional<Value> value = spec ? fieldFromJson(fields[key], *spec) : std::nullopt;
        if (!value)
            return Error{
                .cause =
                    Tr::tr("%1 has no field \"%2\" that takes such a value.").arg(kind->name, key)};
        entity.fields[key] = *value;
    }
    return entity;
}

} // namespace

QJsonArray entitiesToJson(const Entities &entities, const Schema &schema)
{
    QJsonArray list;
    for (const Entity &entity : withIndexedLinks(entities)) {
        QJsonObject fields;
        for (const auto &[key, value] : entity.fields) {
            if (key != unnamedField || value != Value(QString()))
                fields[key] = fieldToJson(value);
        }
        QJsonObject json{{"type", entity.kind},
                         {"x", entity.position().x},
                         {"y", entity.position().y},
                         {"fields", fields}};
        if (entity.size != Extent()) {
            json["width"] = entity.size.width;
            json["height"] = entity.size.height;
        }
        if (const std::optional<int> code = schema.directionCodeIn(entity.fields))
            json["direction"] = *code;
        if (const std::optional<Point> target = entity.target()) {
            json["toX"] = target->x;
            json["toY"] = target->y;
        }
        list.append(json);
    }
    return list;
}

Result<Entities> entitiesFromJson(const QJsonArray &json, const Schema &schema)
{
    Entities entities;
    for (const QJsonValue each : json) {
        Result<Entity> entity = entityFromJson(each.toObject(), schema);
        if (!entity)
            return entity.error();
        entities.push_back(std::move(*entity));
    }
    return withLiveLinks(std::move(entities));
}

} // namespace tw

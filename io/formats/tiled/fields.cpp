#include "io/formats/tiled/fields.h"

#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw::tiled {

QJsonObject propertyJson(const QString &name, const QString &type, const QJsonValue &value)
{
    return {{"name", name}, {"type", type}, {"value", value}};
}

bool refersToObject(const FieldSpec &spec)
{
    return spec.holds<Position>() || spec.holds<Path>() || spec.holds<EntityId>();
}

QJsonObject propertyJson(const FieldSpec &spec, const Value &value, qint64 object)
{
    if (refersToObject(spec))
        return propertyJson(spec.key, "object", object);
    if (spec.holds<Pixel>())
        return propertyJson(spec.key, "color", valueToText(value).insert(1, "ff"));
    if (spec.holds<bool>() || spec.holds<int>() || spec.holds<double>()) {
        const char *number = spec.holds<int>() ? "int" : "float";
        return propertyJson(spec.key, spec.holds<bool>() ? "bool" : number, valueToJson(value));
    }
    return propertyJson(spec.key, "string", valueToText(value));
}

std::optional<Value> valueIn(const Property &property, const Value &example)
{
    if (std::holds_alternative<QString>(example))
        return property.value;
    // Other programs write 6 as "6.0" and true as "True", and Tiled gives a colour an alpha.
    static const QRegularExpression surplus(R"(\A[-+]?\d+\K\.0*\z|\A#\Kff(?=[0-9a-f]{6}\z))");
    return valueFromText(property.value.trimmed().toLower().remove(surplus), example);
}

std::optional<int> wholeNumberIn(const Property &property)
{
    const std::optional<Value> number = valueIn(property, 0);
    return number ? std::optional(std::get<int>(*number)) : std::nullopt;
}

Error badProperty(const QString &name, const Property &property)
{
    return {.line = property.line,
            .cause =
                Tr::tr("The property %1 cannot be \"%2\".").arg(name, property.value.left(200))};
}

} // namespace tw::tiled

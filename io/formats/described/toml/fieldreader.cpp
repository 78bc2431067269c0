#include "io/formats/described/toml/fieldreader.h"

#include "io/formats/described/toml/tilereader.h"
#include "model/base/spelling.h"
#include "model/base/tr.h"

namespace tw::described {

namespace {

/// The value that a field has if its table names no default.
Value usualValueOf(const Section &field)
{
    const std::vector<Value> usual{
        0,          0.0,    false,         QString(), QString(), Pixel{}, Direction::Right,
        Position{}, Path{}, EntityId::None};
    if (const auto type = field.choice("type", {"whole", "real", "flag", "text", "choice", "colour",
                                                "direction", "point", "path", "link"}))
        return usual[*type];
    const toml::node *given = field.node("default");
    if (given && given->is_floating_point())
        return 0.0;
    if (given && given->is_boolean())
        return false;
    const bool isWhole = given ? given->is_integer() : field.has("min") || field.has("max");
    return isWhole && !field.has("choices") ? Value(0) : Value(QString());
}

/// It is not held to the field's choices, nor a fraction to its range: the checks report those.
Value defaultOf(const Section &field, const FieldSpec &spec)
{
    if (!field.has("default"))
        return spec.holds<QString>() ? spec.choices.value(0)
                                     : spec.nearestAllowed(spec.defaultValue);
    if (spec.holds<int>())
        return field.number("default", spec.minimum, spec.maximum, 0);
    if (spec.holds<bool>())
        return field.flag("default");
    if (spec.holds<Position>() || spec.holds<Path>() || spec.holds<EntityId>())
        field.fail("default", Tr::tr("A point, a path or a link has no default."));
    const toml::node &given = *field.node("default");
    const QString text = given.is_floating_point() ? valueToText(given.value_or(0.0))
                                                   : field.texts("default").value(0);
    if (const std::optional<Value> value = valueFromText(text, spec.defaultValue))
        return *value;
    field.fail("default", spec.read(text).error().cause);
    return spec.defaultValue;
}

FieldSpec readTypedField(const Section &field)
{
    constexpr int most = FieldSpec::unbounded;
    FieldSpec spec{.key = field.id("id"),
                   .help = field.text("help"),
                   .defaultValue = usualValueOf(field),
                   .unit = field.text("unit"),
                   .choices = field.texts("choices")};
    spec.name = field.text("name", nameFor(spec.key));
    spec.minimum = field.number("min", -most, most, -most);
    spec.maximum = field.number("max", spec.minimum, most, most);
    if (field.text("type") == "choice" && spec.choices.isEmpty())
        field.fail("choices", Tr::tr("The key \"%1\" is missing.").arg("choices"));
    if (field.has("type") && field.has("choices") && !spec.holds<QString>())
        field.fail("choices", Tr::tr("The key \"%1\" is only for fields of the type \"%2\".")
                                  .arg("choices", "choice"));
    if (spec.holds<EntityId>())
        spec.choices = field.texts("to");
    else if (field.has("to"))
        field.fail(
            "to",
            Tr::tr("The key \"%1\" is only for fields of the type \"%2\".").arg("to", "link"));
    spec.defaultValue = defaultOf(field, spec);
    return spec;
}

} // namespace

FieldSpec readProperty(const Section &property)
{
    FieldSpec spec = readTypedField(property);
    if (spec.holds<Position>() || spec.holds<Path>() || spec.holds<EntityId>())
        property.fail("type",
                      Tr::tr("Only a marker or an entity can have a point, a path or a link."));
    return spec;
}

EntityKind readEntityKind(const Section &kind, Role usualRole, LookReader &looks)
{
    EntityKind read{
        .id = kind.id("id"), .help = kind.text("help"), .role = roleOf(kind, usualRole)};
    read.name = kind.text("name", nameFor(read.id));
    read.look = looks.readEntity(kind, read.role);
    for (const Section &field : kind.tables("fields", Table::Property)) {
        FieldSpec spec = readTypedField(field);
        if (read.field(spec.key) || QStringList{"x", "y", "width", "height"}.contains(spec.key))
            field.fail("id", Tr::tr("The id \"%1\" is taken. Choose another.").arg(spec.key));
        read.fields.push_back(std::move(spec));
    }
    return read;
}

EntityKind readFreeEntityKind(const Section &entity, LookReader &looks)
{
    EntityKind kind = readEntityKind(entity, Role::Mark, looks);
    kind.isFree = true;
    kind.isUnique = entity.flag("unique");
    if (const std::optional<Size> size = entity.size("size", limits::cellsPerSide))
        kind.size = Extent{static_cast<double>(size->width), static_cast<double>(size->height)};
    return kind;
}

void requireKnownKinds(const Section &game, const Schema &schema)
{
    std::vector<Section> kinds = game.tables("markers", Table::Marker);
    std::ranges::copy(game.tables("entities", Table::Entity), std::back_inserter(kinds));
    QStringList ids;
    for (const Section &kind : kinds) {
        if (ids.contains(kind.text("id")))
            kind.fail("id", Tr::tr("The id \"%1\" is taken. Choose another.").arg(kind.text("id")));
        ids.append(kind.text("id"));
    }
    for (const Section &kind : kinds) {
        for (const Section &field : kind.tables("fields", Table::Property)) {
            for (const QString &id : field.texts("to")) {
                if (!schema.entityKind(id))
                    field.fail("to",
                               Tr::tr("There is no entity \"%1\". %2").arg(id, adviceFor(id, ids)));
            }
        }
    }
}

} // namespace tw::described

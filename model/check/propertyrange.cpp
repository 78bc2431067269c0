#include "model/check/propertyrange.h"

#include "model/base/tr.h"

namespace tw {

namespace {

void checkField(const FieldSpec &spec, const Value &value, std::optional<Point> at,
                const std::function<Fields *(Level &)> &owner, Problems &problems)
{
    const Value nearest = spec.nearestAllowed(value);
    if (nearest == value)
        return;
    Problem problem{.code = "bad-value", .at = at};
    if (spec.holds<QString>()) {
        problem.message = Tr::tr("\"%1\" is \"%2\", but must be one of: %3.")
                              .arg(spec.name, valueToText(value), spec.choices.join(", "));
    } else {
        problem.message = Tr::tr("\"%1\" is %2, but must be from %3 to %4.")
                              .arg(spec.name, valueToText(value), QString::number(spec.minimum),
                                   QString::number(spec.maximum));
        problem.fix = Fix{
            Tr::tr("Make it %1").arg(valueToText(nearest)),
            [owner, key = spec.key, nearest](Level &edited) { (*owner(edited))[key] = nearest; }};
    }
    problems.push_back(std::move(problem));
}

} // namespace

int propertyInRange(const Level &level, const QString &key)
{
    const FieldSpec &spec = *level.schema->property(key);
    return std::clamp(level.property<int>(key), spec.minimum, spec.maximum);
}

void bringPropertiesIntoRange(Level &level)
{
    for (auto &[key, value] : level.properties) {
        if (std::holds_alternative<int>(value))
            value = propertyInRange(level, key);
    }
}

Problems fieldProblems(const Level &level)
{
    Problems problems;
    for (const FieldSpec &spec : level.schema->properties)
        checkField(
            spec, level.properties.at(spec.key), {},
            [](Level &edited) { return &edited.properties; }, problems);
    const std::map<EntityId, std::size_t> indices = indicesById(level.entities);
    for (std::size_t i = 0; i < level.entities.size(); ++i) {
        const Entity &entity = level.entities[i];
        const EntityKind *kind = level.schema->entityKind(entity.kind);
        const auto owner = [i](Level &edited) { return &edited.entities[i].fields; };
        for (const auto &[key, value] : entity.fields) {
            const FieldSpec *spec = kind ? kind->field(key) : nullptr;
            const auto target = indices.find(entity.field<EntityId>(key).value_or(EntityId::None));
            if (spec && target != indices.end()
                && !spec->mayLeadTo(level.entities[target->second].kind))
                problems.push_back(
                    {.code = "bad-value",
                     .message = Tr::tr("\"%1\" leads to %2, but must lead to one of: %3.")
                                    .arg(spec->name,
                                         describe(level.entities[target->second], *level.schema),
                                         spec->choices.join(", ")),
                     .at = entity.at});
            else if (spec && value.index() == spec->defaultValue.index())
                checkField(*spec, value, entity.at, owner, problems);
        }
    }
    return problems;
}

std::optional<Cell> colourMeantBy(const GridSpec &spec, Cell pixel)
{
    constexpr int slip = 8;
    const Pixel a = pixelOf(pixel);
    const Pixel b = pixelOf(spec.nearestTile(pixel));
    const int distance =
        std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
    return distance <= slip ? std::optional(cellOf(b)) : std::nullopt;
}

} // namespace tw

#include "model/schema/fieldspec.h"

#include "model/base/overloaded.h"
#include "model/base/tr.h"

namespace tw {

Value FieldSpec::nearestAllowed(const Value &value) const
{
    if (value.index() != defaultValue.index())
        return defaultValue;
    if (const int *whole = std::get_if<int>(&value))
        return std::clamp(*whole, minimum, maximum);
    if (const double *real = std::get_if<double>(&value)) {
        const double raised = minimum == -unbounded ? *real : std::max<double>(*real, minimum);
        return maximum == unbounded ? raised : std::min<double>(raised, maximum);
    }
    if (const auto *point = std::get_if<Position>(&value); point && isWholeCell)
        return Position::of(point->cell());
    const auto *text = std::get_if<QString>(&value);
    return text && !choices.isEmpty() && !choices.contains(*text) ? defaultValue : value;
}

QString FieldSpec::expectation() const
{
    const auto inRange = [&](const QString &what) {
        if (minimum == -unbounded && maximum == unbounded)
            return what;
        return Tr::tr("%1 from %2 to %3").arg(what).arg(minimum).arg(maximum);
    };
    const auto oneOf = [](const QStringList &words) {
        return Tr::tr("one of %1").arg(words.join(", "));
    };
    return std::visit(
        Overloaded{
            [&](bool) { return oneOf({"true", "false"}); },
            [&](int) { return inRange(Tr::tr("a whole number")); },
            [&](double) { return inRange(Tr::tr("a number")); },
            [&](const QString &) { return oneOf(choices); },
            [&](Direction) { return oneOf({"right", "up", "left", "down"}); },
            [](Position) { return Tr::tr("a point, such as 3,4"); },
            [](const Path &) { return Tr::tr("a list of points, such as 3,4;7,4"); },
            [](EntityId) { return Tr::tr("the number of an entity, or \"none\""); },
            [&](const auto &) { return Tr::tr("written like %1").arg(valueToText(defaultValue)); }},
        defaultValue);
}

Result<Value> FieldSpec::read(const QString &typed) const
{
    const std::optional<Value> value = valueFromText(typed, defaultValue);
    if (!value || nearestAllowed(*value) != *value)
        return Error{
            .cause =
                Tr::tr("\"%1\" cannot be \"%2\". It must be %3.").arg(key, typed, expectation())};
    return *value;
}

int FieldSpec::valueIn(Cell cell) const
{
    return static_cast<int>(bitsOf(cell) >> static_cast<unsigned>(channel) & 0xffU);
}

Cell FieldSpec::put(Cell cell, int value) const
{
    const auto shift = static_cast<unsigned>(channel);
    return Cell{(bitsOf(cell) & ~(0xffU << shift)) | static_cast<unsigned>(value) << shift};
}

const FieldSpec *fieldCalled(std::span<const FieldSpec> specs, const QString &key)
{
    const auto found = std::ranges::find(specs, key, &FieldSpec::key);
    return found == specs.end() ? nullptr : &*found;
}

QString nameOfField(std::span<const FieldSpec> specs, const QString &key)
{
    const FieldSpec *spec = fieldCalled(specs, key);
    return spec ? spec->name : key;
}

Fields defaultsOf(std::span<const FieldSpec> specs)
{
    Fields fields;
    for (const FieldSpec &spec : specs)
        fields[spec.key] = spec.defaultValue;
    return fields;
}

QString directionName(Direction direction)
{
    switch (direction) {
    case Direction::Right:
        return Tr::tr("right");
    case Direction::Up:
        return Tr::tr("up");
    case Direction::Left:
        return Tr::tr("left");
    case Direction::Down:
        return Tr::tr("down");
    }
    return {};
}

} // namespace tw

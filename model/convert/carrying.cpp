#include "model/convert/carrying.h"

#include "model/base/tr.h"
#include "model/edit/entities.h"

namespace tw {
namespace {

/// `twin` may be null.
bool takesValue(const FieldSpec *twin, const FieldSpec &spec, const Value &value)
{
    return twin && twin->unit == spec.unit && twin->nearestAllowed(value) == value;
}

/// With its points counted from the window's corner. Nothing if one of them lies outside.
std::optional<Value> seenThrough(Rect window, const Value &value)
{
    Fields alone{{QString(), value}};
    bool isInside = true;
    movePlaces(alone, [&](Position point) {
        isInside = isInside && window.contains(point.cell());
        return point - Position::of(window.origin);
    });
    return isInside ? std::optional(alone.begin()->second) : std::nullopt;
}

void reportOtherGrid(const GridSpec &spec, const Grid &grid, Losses &losses)
{
    std::int64_t filled = 0;
    grid.forEachRun(
        [&](Point, int length, Cell cell) { filled += cell == spec.blank ? 0 : length; });
    if (filled > 0)
        losses.push_back({.what = Tr::tr("cells of the grid %1").arg(spec.name), .count = filled});
}

/// What was accepted, chosen as the background or won holds only in the game that it was for.
void carryNotes(const Notes &notes, Conversion &conversion)
{
    Level &level = conversion.level;
    level.notes = {.name = notes.name,
                   .readiness = notes.readiness,
                   .text = notes.text,
                   .markers = notes.markers,
                   .unknown = notes.unknown};
    level.notes.movePlaces(
        [&](Point place) { return clamped(place - conversion.window.origin, level.size()); });
    if (!notes.wins.empty())
        conversion.losses.push_back({.what = Tr::tr("the recorded wins")});
    if (!notes.accepted.empty())
        conversion.losses.push_back({.what = Tr::tr("the reasons for accepted warnings")});
}

} // namespace

QString fieldText(const FieldSpec &field, const EntityKind &kind)
{
    return Tr::tr("the field %1 of %2").arg(field.name, kind.name);
}

QStringList carryEntity(const Entity &entity, const Schema &from, Entity *heir, const Schema &to,
                        Rect window)
{
    static const EntityKind tile;
    const EntityKind &kind = *from.entityKind(entity.kind);
    const EntityKind &heirsKind = heir ? *to.entityKind(heir->kind) : tile;
    // What a new entity has anyway is no loss.
    const Entity plain = Entity::of(kind, entity.position());
    QStringList lost;
    if (heir && heirsKind.isFree)
        *heir = Entity::of(heirsKind, heir->position() + entity.offset);
    else if (entity.offset != Position{})
        lost.append(Tr::tr("the exact place of %1").arg(kind.name));
    if (heir && heirsKind.size && kind.size)
        heir->size = entity.size;
    else if (entity.size != Extent())
        lost.append(Tr::tr("the size of %1").arg(kind.name));
    for (const FieldSpec &spec : kind.fields) {
        const auto own = entity.fields.find(spec.key);
        if (own == entity.fields.end() || spec.key == facingKeyOf(kind))
            continue;
        const std::optional<Value> value = seenThrough(window, own->second);
        if (heir && value && spec.key != facingKeyOf(heirsKind)
            && takesValue(heirsKind.field(spec.key), spec, *value))
            heir->fields[spec.key] = *value;
        else if (own->second != plain.fields.at(spec.key))
            lost.append(fieldText(spec, kind));
    }
    if (heir)
        heir->id = entity.id;
    return lost;
}

void carryBelongings(const Level &from, Conversion &conversion)
{
    const Schema &schema = *from.schema;
    for (const FieldSpec &spec : schema.properties) {
        const Value &value = from.properties.at(spec.key);
        if (takesValue(conversion.level.schema->property(spec.key), spec, value))
            conversion.level.properties[spec.key] = value;
        else
            conversion.losses.push_back({.what = Tr::tr("the property %1").arg(spec.name)});
    }
    for (std::size_t i = 1; !schema.isLayered && i < schema.grids.size(); ++i)
        reportOtherGrid(schema.grids[i], from.grids[i], conversion.losses);
    reportOtherText(from, conversion.losses);
    const std::vector<AttachmentSpec> &known = conversion.level.schema->attachments;
    for (const auto &[name, blob] : from.attachments) {
        if (std::ranges::find(known, name, &AttachmentSpec::fileName) != known.end())
            conversion.level.attachments[name] = blob;
        else
            conversion.losses.push_back({.what = Tr::tr("the attachment %1").arg(name)});
    }
    carryNotes(from.notes, conversion);
}

} // namespace tw

#include "io/codec/rows/levelpatch.h"

namespace tw::described {

namespace {

/// Where an entity's line is to be.
struct LinePlan
{
    enum class Side : std::uint8_t { Above, InPlace, Below };

    qsizetype anchor = 0; ///< A place in the old line that it is, or is next to.
    Side side = Side::InPlace;
    std::optional<std::size_t> model; ///< Which entity line that is, if it is one of this kind.
    const Entity *entity = nullptr;
    const EntityKind *kind = nullptr;
    const LineTemplate *pattern = nullptr;
};

/// Links are left out, since their numbers shift with every entity that comes or goes.
int changesBetween(const Entity &before, const Entity &now)
{
    int changes = before.position() == now.position() && before.size == now.size ? 0 : 2;
    for (const auto &[key, value] : before.fields) {
        const auto other = now.fields.find(key);
        const bool isKept = std::holds_alternative<EntityId>(value)
                            || (other != now.fields.end() && other->second == value);
        changes += isKept ? 0 : 1;
    }
    return changes;
}

/// Adds a plan for each entity of one kind, and removes the lines of those that are gone.
void planKind(const LevelText &text, const Entities &entities, LinePlan plan,
              std::vector<LinePlan> &plans, TextPatch &patch)
{
    std::vector<std::size_t> old;
    for (std::size_t i = 0; i < text.entityLines.size(); ++i) {
        if (text.entityLines[i].entity.kind == plan.kind->id)
            old.push_back(i);
    }
    std::vector<const Entity *> now;
    for (const Entity &entity : entities) {
        if (entity.kind == plan.kind->id)
            now.push_back(&entity);
    }
    const auto beginOf = [&](std::size_t i) { return text.entityLines[old[i]].match.range.begin; };
    const Partners partners = pairChanged(
        static_cast<int>(old.size()), static_cast<int>(now.size()), 2,
        [&](int i, int j) { return changesBetween(text.entityLines[old[i]].entity, *now[j]); });
    Partners sources(now.size());
    for (int i = 0; i < std::ssize(old); ++i) {
        if (partners[i])
            sources[*partners[i]] = i;
        else
            patch.removeLineAt(beginOf(i));
    }
    const auto moveTo = [&](std::size_t i, LinePlan::Side side) {
        plan.anchor = beginOf(i);
        plan.side = side;
        plan.model = old[i];
    };
    if (!old.empty())
        moveTo(0, LinePlan::Side::Above);
    for (std::size_t j = 0; j < now.size(); ++j) {
        if (sources[j])
            moveTo(*sources[j], LinePlan::Side::InPlace);
        else if (plan.side == LinePlan::Side::InPlace)
            plan.side = LinePlan::Side::Below;
        plan.entity = now[j];
        plans.push_back(plan);
    }
}

/// The line of the plan's model with these values, or else the plain template.
QStringList newLine(const LevelText &text, const LinePlan &plan, const Fields &values)
{
    if (!plan.model)
        return plan.pattern->filled(values);
    const QString line = text.entityLines[*plan.model].match.range.in(text.text).toString();
    const LineTemplate::Match match = *plan.pattern->find(line, {0, line.size()});
    TextPatch copy(line);
    match.patch(copy, plan.pattern->valuesOf(match, line), values);
    return {copy.text()};
}

} // namespace

Entities patchEntityLines(const LevelText &text, const Entities &entities, TextPatch &patch)
{
    // Code closes its brackets after the last row.
    const qsizetype end =
        text.enclosure == Enclosure::None ? text.extent().end : text.text.size() - 1;
    std::vector<LinePlan> plans;
    for (const auto &[kind, pattern] : text.spec->entityTemplates)
        planKind(text, entities,
                 {.anchor = end, .side = LinePlan::Side::Below, .kind = kind, .pattern = &pattern},
                 plans, patch);
    std::ranges::stable_sort(
        plans, {}, [](const LinePlan &plan) { return std::pair(plan.anchor, plan.side); });

    Entities ordered;
    for (const EntityKind &kind : text.spec->game.schema().entityKinds) {
        const auto marker = std::ranges::find(entities, kind.id, &Entity::kind);
        if (text.spec->form.markerScales.contains(kind.id) && marker != entities.end())
            ordered.push_back(*marker);
    }
    std::size_t next = ordered.size();
    for (const LinePlan &plan : plans)
        ordered.push_back(*plan.entity);
    ordered = withIndexedLinks(std::move(ordered));

    const Entities before = withIndexedLinks(text.level.entities);
    const std::span onLines = std::span(before).last(text.entityLines.size());
    for (const LinePlan &plan : plans) {
        const Fields values = lineValuesOf(ordered[next++], *plan.kind);
        if (plan.side == LinePlan::Side::InPlace)
            text.entityLines[*plan.model].match.patch(
                patch, lineValuesOf(onLines[*plan.model], *plan.kind), values);
        else if (plan.side == LinePlan::Side::Above)
            patch.addLinesAbove(plan.anchor, newLine(text, plan, values));
        else
            patch.addLinesBelow(plan.anchor, newLine(text, plan, values));
    }
    return ordered;
}

} // namespace tw::described

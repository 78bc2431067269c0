#include "io/codec/rows/levelpatch.h"

namespace tw::rows {

namespace {

/// What it costs to remove a line, or to add one. Lines of two kinds are as unlike as both.
constexpr int lineCost = 2;

/// Links are left out, since their numbers shift with every entity that comes or goes.
int costOfChange(const Entity &before, const Entity &now)
{
    if (before.kind != now.kind)
        return 2 * lineCost;
    const bool keepsFields =
        std::ranges::equal(before.fields, now.fields, [](const auto &was, const auto &is) {
            return was == is || std::holds_alternative<EntityId>(was.second);
        });
    const bool keepsPlace =
        before.at == now.at && before.offset == now.offset && before.size == now.size;
    return (keepsPlace ? 0 : 2) + (keepsFields ? 0 : 1);
}

/// The markers in the order of the header's kinds, and then the entities that have lines.
Entities inOrderOfText(const RowsSpec &spec, const Entities &entities)
{
    Entities ordered;
    for (const EntityKind &kind : spec.game.schema().entityKinds) {
        const auto marker = std::ranges::find(entities, kind.id, &Entity::kind);
        if (spec.form.markerScales.contains(kind.id) && marker != entities.end())
            ordered.push_back(*marker);
    }
    std::ranges::copy_if(entities, std::back_inserter(ordered), [&](const Entity &entity) {
        return spec.form.entityLines.contains(entity.kind);
    });
    return withIndexedLinks(std::move(ordered));
}

/// The line of `model` with the values of `entity`, or without one the plain template.
QStringList newLine(const LevelText &text, const EntityLine *model, const Entity &entity)
{
    const EntityKind *kind = text.spec->game.schema().entityKind(entity.kind);
    const LineTemplate &pattern = text.spec->entityTemplates.at(kind);
    if (!model)
        return pattern.filled(lineValuesOf(entity, *kind));
    const QString line = model->match.range.in(text.text).toString();
    TextPatch copy(line);
    pattern.find(line, {0, line.size()})
        ->patch(copy, lineValuesOf(model->entity, *kind), lineValuesOf(entity, *kind));
    return {copy.text()};
}

} // namespace

Entities patchEntityLines(const LevelText &text, const Entities &entities, TextPatch &patch)
{
    const std::vector<EntityLine> &lines = text.entityLines;
    const Entities read = withIndexedLinks(text.level.entities);
    const std::span before = std::span(read).last(lines.size());
    Entities ordered = inOrderOfText(*text.spec, entities);
    const std::span now(std::ranges::find_if(ordered,
                                             [&](const Entity &entity) {
                                                 return text.spec->form.entityLines.contains(
                                                     entity.kind);
                                             }),
                        ordered.end());
    const Partners partners =
        pairChanged(static_cast<int>(before.size()), static_cast<int>(now.size()), lineCost,
                    [&](int i, int j) { return costOfChange(before[i], now[j]); });

    Partners sources(now.size());
    std::map<QString, const EntityLine *> nearest; // of each kind
    std::map<std::tuple<QString, int, int>, const EntityLine *> removed;
    for (int i = 0; i < std::ssize(lines); ++i) {
        nearest.emplace(before[i].kind, &lines[i]);
        if (partners[i] && before[i].kind == now[*partners[i]].kind) {
            sources[*partners[i]] = i;
        } else {
            patch.removeLineAt(lines[i].match.range.begin);
            removed[{before[i].kind, before[i].at.x, before[i].at.y}] = &lines[i];
        }
    }

    // Code closes its brackets after the last row.
    std::optional<qsizetype> above;
    if (lines.empty())
        above = text.enclosure == Enclosure::None ? text.extent().end : text.text.size() - 1;
    for (std::size_t j = 0; j < now.size(); ++j) {
        const Entity &entity = now[j];
        if (const std::optional<int> source = sources[j]) {
            const EntityKind &kind = *text.spec->game.schema().entityKind(entity.kind);
            lines[*source].match.patch(patch, lineValuesOf(before[*source], kind),
                                       lineValuesOf(entity, kind));
            nearest[entity.kind] = &lines[*source];
            above = lines[*source].match.range.begin;
            continue;
        }
        // An entity that has only changed its place in the order takes its spelling along.
        const auto own = removed.find({entity.kind, entity.at.x, entity.at.y});
        const QStringList line =
            newLine(text, own == removed.end() ? nearest[entity.kind] : own->second, entity);
        if (above)
            patch.addLinesBelow(*above, line);
        else
            patch.addLinesAbove(lines.front().match.range.begin, line);
    }
    return ordered;
}

} // namespace tw::rows

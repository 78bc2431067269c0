#include "io/codec/tree/treelevel.h"

#include "io/codec/rows/arraybounds.h"
#include "io/codec/tree/shifting.h"
#include "io/format/namepattern.h"
#include "io/outline/literals.h"
#include "model/base/tr.h"

namespace tw::tree {
namespace {

std::optional<int> statedSide(const Outline &outline, const SideForm &side)
{
    const std::optional<Part> part =
        side.places.empty() ? std::nullopt
                            : valuePartAt(outline, outline.top(), side.places.front(), 0);
    const std::optional<Value> value = part ? valueOf(outline, *part, 0) : std::nullopt;
    return value && std::get<int>(*value) > 0 ? std::get<int>(*value) : side.fixed;
}

GridQuery queryFor(const Outline &outline, const TreeForm &form, const GridSpec &spec)
{
    const std::optional<int> width = statedSide(outline, form.width);
    const std::optional<int> height = statedSide(outline, form.height);
    const bool isByColumn = form.cells.isByColumn;
    return {form.cells, spec, isByColumn ? height : width, isByColumn ? width : height};
}

/// The one that holds its grid, or one for each row. Of several that fit, the longest is the grid,
/// unless layers have the same place and so take turns.
std::vector<Part> partsOfLayer(const Outline &outline, const Part &level, const TreeForm &form,
                               std::size_t layer)
{
    const LayerPlace &own = form.layers[layer];
    std::vector<Part> parts;
    for (const Found &found : (own.rows.isEmpty() ? own.grid : own.rows).allIn(outline, level)) {
        if (!own.rows.isEmpty() || mayHoldCells(outline, found.part))
            parts.push_back(found.part);
    }
    if (!own.rows.isEmpty() || parts.empty())
        return parts;
    if (std::ranges::count(form.layers, own) == 1)
        return {std::ranges::max(
            parts, {}, [](const Part &part) { return part.value.end - part.value.begin; })};
    const auto turn = std::ranges::count(std::span(form.layers).first(layer), own);
    return turn < std::ssize(parts) ? std::vector{parts[turn]} : std::vector<Part>();
}

Status readLayers(TreeLevel &text)
{
    const Outline &outline = *text.outline;
    const TreeForm &form = *text.form;
    std::optional<Size> size;
    for (std::size_t i = 0; i < form.layers.size(); ++i) {
        const LayerPlace &place = form.layers[i];
        const std::vector<Part> parts = partsOfLayer(outline, outline.top(), form, i);
        text.grids.emplace_back();
        if (parts.empty() && !size && !place.isEmpty())
            return Error{.cause = Tr::tr("There are no cells at \"%1\".")
                                      .arg(place.grid.text() + place.rows.text())};
        if (parts.empty())
            continue;
        const GridQuery query = queryFor(outline, form, text.level.schema->grids[i]);
        Result<GridText> grid = place.rows.isEmpty() ? readGrid(outline, parts.front(), query)
                                                     : readRows(outline, parts, query);
        if (!grid)
            return grid.error();
        text.level.grids[i] = inOtherOrder(grid->values, form.cells);
        if (const Size own = text.level.grids[i].size(); size.value_or(own) != own)
            return Error{.line = outline.lineAt(parts.front().whole.begin),
                         .cause = Tr::tr("This layer is %1 x %2, but the first is %3 x %4.")
                                      .arg(own.width)
                                      .arg(own.height)
                                      .arg(size->width)
                                      .arg(size->height)};
        size = text.level.grids[i].size();
        text.grids.back() = std::move(*grid);
    }
    if (size)
        text.level.grids.front() = text.grids.front() ? text.level.grids.front() : Grid(*size);
    return Done{};
}

/// Without a grid, a level is as large as its file says, and has room for all its things.
Result<Rect> roomForRecords(const TreeLevel &text)
{
    const TreeForm &form = *text.form;
    const std::optional<int> width = statedSide(*text.outline, form.width);
    const std::optional<int> height = statedSide(*text.outline, form.height);
    const Size usual = text.level.schema->grid().defaultSize;
    const Size least{width.value_or(usual.width), height.value_or(usual.height)};
    Point first{form.origin.x, form.isYUpwards ? -form.origin.y - least.height : form.origin.y};
    Point last = first + Point{least.width - 1, least.height - 1};
    for (const Record &record : text.records.all) {
        const Rect cells = record.entity.cells();
        for (const auto &[axis, stated] : {std::pair(&Point::x, width), {&Point::y, height}}) {
            if (!record.form || (stated && !record.form->isTile()))
                continue;
            first.*axis = std::min(first.*axis, cells.origin.*axis);
            last.*axis = std::max(last.*axis, Point{cells.right() - 1, cells.bottom() - 1}.*axis);
        }
    }
    if (std::max(std::int64_t{last.x} - first.x, std::int64_t{last.y} - first.y)
        >= limits::cellsPerSide)
        return Error{.cause = Tr::tr("Its things lie more than %1 cells apart. If their places are "
                                     "pixels, give the size of a cell as \"scale\".")
                                  .arg(limits::cellsPerSide)};
    return Rect::spanning(first, last);
}

Status placeRecords(TreeLevel &text)
{
    const TreeForm &form = *text.form;
    Level &level = text.level;
    const Result<Rect> room =
        form.hasOnlyRecords()
            ? roomForRecords(text)
            : Rect{{form.origin.x,
                    form.isYUpwards ? -form.origin.y - level.size().height : form.origin.y},
                   level.size()};
    if (!room)
        return room.error();
    text.corner = room->origin;
    for (std::size_t i = 0; i < form.layers.size(); ++i) {
        if (!text.grids[i])
            level.grids[i] = Grid(room->size, level.schema->grids[i].blank);
    }
    for (const Record &record : text.records.all) {
        if (record.form && record.form->isTile() && room->contains(record.entity.at))
            level.grid(record.form->layer).set(record.entity.at - text.corner, record.form->cell);
    }
    level.entities = entitiesOf(text.records, text.corner, *level.schema);
    return Done{};
}

/// Refuses a resize that things which are not understood could not follow.
Status requireNoPlaceLeft(const TreeLevel &text, const Level &meant)
{
    if (meant.size() == text.level.size())
        return Done{};
    if (const auto stranger = std::ranges::find(text.records.all, nullptr, &Record::form);
        stranger != text.records.all.end())
        return Error{.cause =
                         Tr::tr("A resize would leave \"%1\" behind, since the description has "
                                "no such kind. Add it there first.")
                             .arg(stranger->entity.kind)};
    const auto unread = std::ranges::find_if(text.form->unreadPlaces, [&](const Place &place) {
        const std::optional<Part> part = place.firstIn(*text.outline, text.outline->top());
        return part && !(*text.outline)[part->inside].trimmed().isEmpty();
    });
    if (unread != text.form->unreadPlaces.end()
        && hasShifted(text.level, meant, text.form->isYUpwards))
        return Error{.cause =
                         Tr::tr("This resize shifts cells, and would leave the places in "
                                "\"%1\" behind. Resize at the far edges only, or take that out "
                                "of \"unread_places\" in the description.")
                             .arg(unread->text())};
    return Done{};
}

Status restateSize(const TreeLevel &text, Size size, ValueWriter &writer)
{
    const Outline &outline = *text.outline;
    const TreeForm &form = *text.form;
    for (const auto &[side, length] :
         {std::pair(&form.width, &Size::width), {&form.height, &Size::height}}) {
        const int before = text.level.size().*length;
        if (size.*length == before)
            continue;
        if (side->fixed)
            return Error{.cause =
                             (side == &form.width ? Tr::tr("The game's levels must be %1 wide.")
                                                  : Tr::tr("The game's levels must be %1 high."))
                                 .arg(*side->fixed)};
        const std::optional<int> stated = statedSide(outline, *side);
        for (const Found &found : partsStating(outline, *side)) {
            const std::optional<Part> part = valuePartAt(outline, found.part, Place("."), 0);
            if (stated && valueOf(outline, *part, 0) == Value(*stated))
                writer.replace(*part, form.hasOnlyRecords()
                                          ? std::max(1, *stated + size.*length - before)
                                          : size.*length);
        }
    }
    return Done{};
}

/// Rows whose names count up, such as `row1` and `row2`, do so again.
QString withRowsCounted(const QString &changed, const TreeLevel &before)
{
    const TreeForm &form = *before.form;
    const auto isCounted = [](const LayerPlace &layer) {
        return layer.rows.text().contains("{n}");
    };
    const Result<Outline> outline = std::ranges::none_of(form.layers, isCounted) ? Error()
                                    : form.each.isEmpty() ? Outline::of(changed, form.syntax)
                                                          : Outline::ofItem(changed, form.syntax);
    Changes changes;
    for (const LayerPlace &layer : std::span(form.layers).first(outline ? form.layers.size() : 0)) {
        const std::vector<Found> old = layer.rows.allIn(*before.outline, before.outline->top());
        if (old.empty() || !isCounted(layer))
            continue;
        const QString first = (*before.outline)[old.front().number].toString();
        for (int steps = 0; const Found &row : layer.rows.allIn(*outline, outline->top())) {
            const bool isTag =
                row.number.begin >= row.part.name.begin && row.number.end <= row.part.name.end;
            const TextRange name = isTag ? row.part.name : row.number;
            const QString other =
                changedText(*outline, name, {{row.number, nameCountedOn(first, steps++)}});
            if (isTag)
                rename(*outline, row.part, name, other, changes);
            else
                changes.push_back({name, other});
        }
    }
    return replaced(changed, changes);
}

/// Whether the form knows where the text gives this side, which is taken in the text's own order.
bool statesSide(const TreeForm &form, int Size::*side)
{
    const bool isWidth = (side == &Size::width) != form.cells.isByColumn;
    return !(isWidth ? form.width : form.height).places.empty();
}

} // namespace

Result<TreeLevel> TreeLevel::read(const Outline &outline, const TreeForm &form, Level ground)
{
    TreeLevel text{&outline, &form, std::move(ground)};
    if (const Status layers = readLayers(text); !layers)
        return layers.error();
    text.records = readRecords(outline, form, *text.level.schema);
    // The rows of a grid can pass for records, and so can a call that is given the grid.
    std::erase_if(text.records.all, [&](const Record &record) {
        return !(record.form && record.form->at.text() == ".")
               && std::ranges::any_of(text.grids, [&](const std::optional<GridText> &grid) {
                      return grid && record.found.part.whole.begin < grid->lines.items.back().end
                             && grid->lines.items.front().begin < record.found.part.whole.end;
                  });
    });
    if (const Status placed = placeRecords(text); !placed)
        return placed.error();
    for (const auto &[key, place] : form.properties) {
        Value &value = text.level.properties[key];
        if (const std::optional<Part> part = valuePartAt(outline, outline.top(), place, value))
            value = valueOf(outline, *part, value).value_or(value);
    }
    return text;
}

Result<QString> TreeLevel::patched(Level &meant) const
{
    Changes changes;
    outline::ListEditor lists(*outline);
    ValueWriter writer(*outline, lists, changes);
    if (const Status kept = requireNoPlaceLeft(*this, meant); !kept)
        return kept.error();
    if (const Status restated = restateSize(*this, meant.size(), writer); !restated)
        return restated.error();
    for (std::size_t i = 0; i < grids.size(); ++i) {
        if (!grids[i])
            continue;
        const Grid values = inOtherOrder(meant.grids[i], form->cells);
        if (const Status put =
                patchGrid(*outline, *grids[i], values,
                          queryFor(*outline, *form, meant.schema->grids[i]), changes);
            !put)
            return put.error();
        const Part array = partsOfLayer(*outline, outline->top(), *form, i).front();
        if (const Status bounds = restateBounds(*outline, array, grids[i]->values.size(),
                                                values.size(), *form, changes);
            !bounds)
            return bounds.error();
    }
    for (const auto &[key, place] : form->properties) {
        const Value &value = meant.properties.at(key);
        if (const Status put = value == level.properties.at(key)
                                   ? Done{}
                                   : writer.put(outline->top(), place, value);
            !put)
            return put.error();
    }
    const int lower = form->isYUpwards ? level.size().height - meant.size().height : 0;
    if (const Status listed = patchRecords(*outline, *form, records, level, meant,
                                           {corner, corner + Point{0, lower}}, lists, changes);
        !listed)
        return listed.error();
    lists.finish(changes);
    return withRowsCounted(replaced(outline->text(), std::move(changes)), *this);
}

std::vector<Found> partsStating(const Outline &outline, const SideForm &side)
{
    std::vector<Found> all;
    for (const Place &place : side.places)
        std::ranges::copy(place.allIn(outline, outline.top()), std::back_inserter(all));
    return all;
}

bool holdsLevel(const Outline &outline, const Part &part, const TreeForm &form)
{
    const auto withCells = std::ranges::find_if_not(form.layers, &LayerPlace::isEmpty);
    if (withCells == form.layers.end())
        return part.shape == Shape::List || part.index == outline::PartIndex::None;
    return !partsOfLayer(outline, part, form, withCells - form.layers.begin()).empty();
}

Status restateBounds(const Outline &outline, const Part &array, Size before, Size now,
                     const TreeForm &form, Changes &changes)
{
    if (before == now || outline.syntax() != Syntax::C || array.index == outline::PartIndex::None)
        return Done{};
    // In `levels[0] = [`, the brackets belong to the key.
    const TextRange label{outline[array.key].endsWith(u']') ? array.key.end : array.whole.begin,
                          array.inside.begin};
    const bool holdsCells =
        !array.hasChildren() || outline.items(array).front()->shape == Shape::Word;
    const rows::ArrayBounds bounds(outline.text(), label, holdsCells, before, now);
    std::ranges::copy(bounds.restated(), std::back_inserter(changes));
    // A name is trusted to follow a side whose place is known, and so is a product of names.
    return bounds.requireRoom([&](QStringView bound, int Size::*side) {
        return now.*side < before.*side
               || (statesSide(form, side) && (!bounds.isFlat() || bound.contains(u'*')));
    });
}

} // namespace tw::tree

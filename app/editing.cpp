#include "app/editing.h"

#include "app/arguments.h"
#include "editor/document/bankterrains.h"
#include "io/codec/rows/cellvalues.h"
#include "io/games/levelpicture.h"
#include "io/image/picture.h"
#include "model/base/tr.h"
#include "model/edit/entities.h"
#include "model/edit/paint.h"
#include "model/edit/placing.h"
#include "model/edit/reshape.h"
#include "model/edit/selection.h"

#include <QRegularExpression>

namespace tw {
namespace {

/// A level on its way through the operations.
struct Editing
{
    Level &level;
    const Bank &bank;
    std::optional<GridIndex> layer; ///< Only if the user named one.
    QStringList remarks;
    std::map<GridIndex, std::shared_ptr<const TerrainBrushes>> learnt;

    GridIndex grid() const { return layer.value_or(GridIndex::Main); }
    const GridSpec &spec() const { return level.schema->grid(grid()); }
    /// They are learnt only once, so no operation changes what a later one paints.
    const std::shared_ptr<const TerrainBrushes> &brushes(GridIndex index)
    {
        if (!learnt.contains(index))
            learnt[index] = learnTerrains(bank, *level.game, index, Proposing::No).brushes;
        return learnt[index];
    }
};

using EditOperation = Verb<Status(Editing &, const QStringList &)>;

Error notOneOf(const QString &word, const QStringList &choices)
{
    constexpr qsizetype mostListed = 30;
    if (choices.isEmpty())
        return {.cause = Tr::tr("There is no \"%1\" here, nor any other to choose.").arg(word)};
    return {.cause = Tr::tr("There is no \"%1\" here. Choose one of: %2.")
                         .arg(word, choices.mid(0, mostListed).join(", ")
                                        + (choices.size() > mostListed ? ", ..." : ""))};
}

template<typename Item>
QStringList idsOf(const std::vector<Item> &items, QString Item::*id)
{
    QStringList ids;
    for (const Item &item : items)
        ids.append(item.*id);
    return ids;
}

/// "3,4" or "3.0,4.0".
Result<Point> cellWithin(const Grid &grid, QString text)
{
    static const QRegularExpression noFraction(R"(\.0+(?=,|\z))");
    const Result<Point> cell = parseCell(text.remove(noFraction), "edit");
    if (cell && grid.contains(*cell))
        return cell;
    return Error{.cause = Tr::tr("This needs a whole cell as X,Y, from 0,0 to %1,%2.")
                              .arg(grid.width() - 1)
                              .arg(grid.height() - 1)};
}

std::optional<Cell> cellSpelt(const QString &text, CellCoding coding)
{
    const Result<rows::ValueSpec> value = rows::parseValue(text, coding);
    if (!value || value->range.first != value->range.last || !value->open.empty())
        return {};
    return cellOfNumber(value->range.first);
}

/// Where the channels of a picture are layers, `info` prints whole pixels, and so one can be set.
bool setWholePixel(Level &level, Point at, const QString &text)
{
    const std::optional<Cell> pixel = cellSpelt(text, CellCoding::Pixel);
    const std::vector<Cell> cells =
        pixel ? channelsOfPixel(*level.game, *pixel) : std::vector<Cell>();
    for (std::size_t i = 0; i < cells.size(); ++i)
        paint(level, static_cast<GridIndex>(i), CellSet(Rect{at, {1, 1}}), cells[i]);
    return !cells.empty();
}

Status setCell(Editing &editing, const QStringList &words)
{
    Level &level = editing.level;
    const GridSpec &spec = editing.spec();
    const Result<Point> at = cellWithin(level.grid(editing.grid()), words[0]);
    if (!at)
        return at.error();
    const CellSet place(Rect{*at, {1, 1}});
    for (const auto name : {&TileKind::id, &TileKind::family}) {
        const auto tile = std::ranges::find(spec.tiles, words[1], name);
        if (tile != spec.tiles.end() && !words[1].isEmpty()) {
            paint(level, editing.grid(), place, tile->cell);
            return Done{};
        }
    }
    if (!editing.layer && setWholePixel(level, *at, words[1]))
        return Done{};

    const std::optional<Cell> cell = cellSpelt(words[1], spec.coding);

    if (!cell || (spec.holdsOnlyTiles && !spec.tileOf(*cell)))
        return notOneOf(words[1], idsOf(spec.tiles, &TileKind::id));
    paint(level, editing.grid(), place, *cell);
    // A value says all that the cell holds, so it does not pile up with what was there.
    level.grid(editing.grid()).set(*at, *cell);
    if (!spec.tileOf(*cell))
        editing.remarks.append(Tr::tr("No tile has the value \"%1\".").arg(words[1]));
    return Done{};
}

Status paintTerrain(Editing &editing, const QStringList &words)
{
    const Schema &schema = *editing.level.schema;
    QStringList known;
    for (const GridIndex grid :
         editing.layer ? std::vector{*editing.layer} : schema.gridIndices()) {
        const QStringList ids = idsOf(schema.grid(grid).terrains, &Terrain::id);
        known += ids;
        if (!ids.contains(words[1]))
            continue;
        const Result<Point> at = cellWithin(editing.level.grid(grid), words[0]);
        if (!at)
            return at.error();
        const auto index = static_cast<std::size_t>(ids.indexOf(words[1]));
        const TerrainBrush &brush = (*editing.brushes(grid))[index];
        if (!brush.canPaint())
            return Error{.cause = fitText(brush)};
        if (brush.fit.isBad())
            editing.remarks.append(Tr::tr("%1: %2").arg(words[1], fitText(brush)));
        paint(editing.level, grid, CellSet(Rect{*at, {1, 1}}),
              TerrainInk::of(editing.brushes(grid), index));
        return Done{};
    }
    known.removeDuplicates();
    return notOneOf(words[1], known);
}

Status eraseCell(Editing &editing, const QStringList &words)
{
    const Result<Point> at = cellWithin(editing.level.grid(editing.grid()), words[0]);
    if (!at)
        return at.error();
    const GridSpec &spec = editing.spec();
    paint(editing.level, editing.grid(), CellSet(Rect{*at, {1, 1}}),
          spec.terrains.empty() ? Ink(spec.blank)
                                : TerrainInk{editing.brushes(editing.grid()), spec.blank});
    return Done{};
}

int lineCount(const Editing &editing, Axis axis)
{
    const Grid &grid = editing.level.grid(editing.grid());
    return axis == Axis::Rows ? grid.height() : grid.width();
}

void takeReshaped(Editing &editing, Level next)
{
    if (const auto lost = std::ssize(editing.level.entities) - std::ssize(next.entities); lost > 0)
        editing.remarks.append(
            Tr::tr("%n entity(s) went with a row or column.", nullptr, static_cast<int>(lost)));
    editing.level = std::move(next);
}

template<Axis axis>
Status insertLine(Editing &editing, const QStringList &words)
{
    const int count = lineCount(editing, axis);
    const bool grows = editing.spec().isResizable;
    const Result<qint64> at =
        parseNumber(words[0], axis == Axis::Rows ? "Y" : "X", 0, grows ? count : count - 1);
    if (!at)
        return at.error();
    const Size now = editing.level.grid(editing.grid()).size();
    if (const Status size = axis == Axis::Rows ? requireLevelSize(now.width, now.height + 1)
                                               : requireLevelSize(now.width + 1, now.height);
        !size)
        return size;
    if (!grows)
        editing.remarks.append(
            Tr::tr("The level's size is fixed, so a row or column at its far side went."));
    takeReshaped(editing,
                 withLinesInserted(editing.level, editing.grid(), axis, static_cast<int>(*at), 1));
    return Done{};
}

template<Axis axis>
Status deleteLine(Editing &editing, const QStringList &words)
{
    const int count = lineCount(editing, axis);
    const Result<qint64> at = parseNumber(words[0], axis == Axis::Rows ? "Y" : "X", 0, count - 1);
    if (!at)
        return at.error();
    if (count == 1)
        return Error{.cause = Tr::tr("A level needs at least one row and one column.")};
    takeReshaped(editing,
                 withLinesDeleted(editing.level, editing.grid(), axis, static_cast<int>(*at), 1));
    return Done{};
}

Result<Value> typedValue(const FieldSpec &spec, const QString &text)
{
    if (text.contains(u'\n') || text.contains(u'\r'))
        return Error{.cause = Tr::tr("%1 takes one line such as \"%2\".")
                                  .arg(spec.key, valueToText(spec.defaultValue))};
    return spec.read(text);
}

Status setProperty(Editing &editing, const QStringList &words)
{
    const Schema &schema = *editing.level.schema;
    const FieldSpec *spec = schema.property(words[0]);
    if (!spec)
        return notOneOf(words[0], idsOf(schema.properties, &FieldSpec::key));
    const Result<Value> value = typedValue(*spec, words[1]);
    if (!value)
        return value.error();
    editing.level.properties[spec->key] = *value;
    return Done{};
}

Result<std::size_t> entityIndex(const Level &level, const QString &text)
{
    if (level.entities.empty())
        return Error{.cause = Tr::tr("The level has no entities.")};
    const Result<qint64> index = parseNumber(text, "INDEX", 0, std::ssize(level.entities) - 1);
    if (!index)
        return index.error();
    return static_cast<std::size_t>(*index);
}

Error outsideOf(const Grid &grid)
{
    return {.cause = Tr::tr("This needs a place as X,Y, from 0,0 to less than %1,%2.")
                         .arg(grid.width())
                         .arg(grid.height())};
}

Result<Position> placeFor(const EntityKind &kind, const Grid &grid, const QString &text)
{
    if (!kind.isFree) {
        const Result<Point> cell = cellWithin(grid, text);
        if (!cell)
            return cell.error();
        return Position::of(*cell);
    }
    const std::optional<Value> place = valueFromText(text, Position{});
    if (!place || !grid.contains(std::get<Position>(*place).cell()))
        return outsideOf(grid);
    return std::get<Position>(*place);
}

Status placeEntity(Editing &editing, const QStringList &words)
{
    Level &level = editing.level;
    const EntityKind *kind = level.schema->entityKind(words[0]);
    if (!kind)
        return notOneOf(words[0], idsOf(level.schema->entityKinds, &EntityKind::id));
    const Result<Position> at = placeFor(*kind, level.grid(), words[1]);
    if (!at)
        return at.error();
    addEntity(level, makeValidEntity(level, *kind, *at));
    return Done{};
}

Status shiftEntity(Editing &editing, const QStringList &words)
{
    Level &level = editing.level;
    const Result<std::size_t> index = entityIndex(level, words[0]);
    if (!index)
        return index.error();
    Entity &entity = level.entities[*index];
    const Result<Position> at =
        placeFor(*level.schema->entityKind(entity.kind), level.grid(), words[1]);
    if (!at)
        return at.error();
    moveEntity(entity, *at, level);
    return Done{};
}

Status removeEntity(Editing &editing, const QStringList &words)
{
    const Result<std::size_t> index = entityIndex(editing.level, words[0]);
    if (!index)
        return index.error();
    erase(editing.level, GridIndex::Main, Selection{{}, {*index}});
    return Done{};
}

/// A direction may be the game's own number, and a link is an entity's index.
Result<Value> fieldValue(Level &level, const FieldSpec &spec, const QString &text)
{
    bool isNumber = false;
    if (const auto direction = level.schema->directionOf(text.toInt(&isNumber));
        direction && isNumber && spec.holds<Direction>())
        return Value(*direction);
    Result<Value> value = typedValue(spec, text);
    if (!value)
        return value;
    if (hasPointOutside({{spec.key, *value}}, level.size()))
        return outsideOf(level.grid());
    if (!spec.holds<EntityId>() || *value == Value(EntityId::None))
        return value;
    const Result<std::size_t> index = entityIndex(level, text);
    if (!index)
        return index.error();
    Entity &target = level.entities[*index];
    if (!spec.mayLeadTo(target.kind))
        return notOneOf(target.kind, spec.choices);
    return Value(linkTo(target));
}

/// The names that `info` gives numbers which are no fields: a size, and the target's two halves.
Status setNumber(Entity &entity, const QString &id, const QString &text, Size room)
{
    const bool isAcross = id == "width" || id == "toX";
    const int side = isAcross ? room.width : room.height;
    if (id.startsWith("to")) {
        const Result<qint64> number = parseNumber(text, id, 0, side - 1);
        if (!number)
            return number.error();
        auto &target = std::get<Position>(entity.fields.at(targetField));
        (isAcross ? target.x : target.y) = static_cast<double>(*number);
        return Done{};
    }
    const Result<Value> length =
        FieldSpec{.key = id, .defaultValue = 0.0, .maximum = side}.read(text);
    if (!length)
        return length.error();
    if (std::get<double>(*length) < Extent::least)
        return Error{
            .cause = Tr::tr("An entity is at least %1 cells wide and high.").arg(Extent::least)};
    (isAcross ? entity.size.width : entity.size.height) = tidied(std::get<double>(*length));
    return Done{};
}

Status setField(Editing &editing, const QStringList &words)
{
    Level &level = editing.level;
    const Result<std::size_t> index = entityIndex(level, words[0]);
    if (!index)
        return index.error();
    Entity &entity = level.entities[*index];
    const EntityKind &kind = *level.schema->entityKind(entity.kind);
    if (const FieldSpec *spec = kind.field(words[1])) {
        const Result<Value> value = fieldValue(level, *spec, words[2]);
        if (!value)
            return value.error();
        entity.fields[spec->key] = *value;
        return Done{};
    }
    const QStringList numbers = (kind.size ? QStringList{"width", "height"} : QStringList())
                                + (entity.target() ? QStringList{"toX", "toY"} : QStringList());
    if (!numbers.contains(words[1]))
        return notOneOf(words[1], idsOf(kind.fields, &FieldSpec::key) + numbers);
    return setNumber(entity, words[1], words[2], level.size());
}

Status storeInFullColour(Editing &editing, const QStringList &)
{
    Result<Level> level = inFullColour(editing.level);
    if (!level)
        return level.error();
    editing.level = std::move(*level);
    return Done{};
}

const std::vector<EditOperation> &editOperations()
{
    static const std::vector<EditOperation> operations{
        {"set", {"X,Y", "VALUE"}, setCell},
        {"terrain", {"X,Y", "ID"}, paintTerrain},
        {"erase", {"X,Y"}, eraseCell},
        {"insert-row", {"Y"}, insertLine<Axis::Rows>},
        {"delete-row", {"Y"}, deleteLine<Axis::Rows>},
        {"insert-column", {"X"}, insertLine<Axis::Columns>},
        {"delete-column", {"X"}, deleteLine<Axis::Columns>},
        {"property", {"ID", "VALUE"}, setProperty},
        {"add", {"TYPE", "X,Y"}, placeEntity},
        {"move", {"INDEX", "X,Y"}, shiftEntity},
        {"remove", {"INDEX"}, removeEntity},
        {"field", {"INDEX", "ID", "VALUE"}, setField},
        {"full-colour", {}, storeInFullColour},
    };
    return operations;
}

} // namespace

QStringList editOperationsUsage()
{
    return usagesOf(editOperations());
}

Result<QStringList> applyEdits(Level &level, const std::optional<QString> &layer,
                               const QStringList &words, const Bank &bank)
{
    Editing editing{level, bank};
    if (layer) {
        const QStringList layers = idsOf(level.schema->grids, &GridSpec::id);
        if (!layers.contains(*layer))
            return Error{.cause = "--layer: " + notOneOf(*layer, layers).cause};
        editing.layer = static_cast<GridIndex>(layers.indexOf(*layer));
    }
    for (qsizetype next = 0; next < words.size();) {
        const auto operation =
            std::ranges::find(editOperations(), words[next], &EditOperation::name);
        if (operation == editOperations().end())
            return Error{.cause = Tr::tr("\"%1\" is not an operation. Choose one of: %2.")
                                      .arg(words[next], editOperationsUsage().join(u'|'))};
        const QStringList arguments = words.mid(next + 1, operation->arguments.size());
        if (arguments.size() < operation->arguments.size())
            return Error{.cause = Tr::tr("An argument is missing.") + u' ' + operation->usage()};
        if (const Status done = operation->apply(editing, arguments); !done)
            return Error{.cause = Tr::tr("%1: %2").arg(
                             operation->name + u' ' + arguments.join(u' '), done.error().cause)};
        next += 1 + arguments.size();
    }
    editing.remarks.removeDuplicates();
    return editing.remarks;
}

} // namespace tw

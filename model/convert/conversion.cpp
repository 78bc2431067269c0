#include "model/convert/conversion.h"

#include "model/base/limits.h"
#include "model/base/memo.h"
#include "model/base/tr.h"
#include "model/convert/carrying.h"
#include "model/convert/completion.h"
#include "model/fit/floorplan.h"

namespace tw {
namespace {

bool isTerrain(const LegendEntry &thing)
{
    return !thing.isObject && (thing.role == Role::Floor || thing.role == Role::Solid);
}

/// Every game means the same by these roles, whatever it calls them.
bool keepsMeaning(const LegendEntry &thing, const LegendEntry &choice)
{
    const bool isShared = (isTerrain(thing) && !thing.isVariety) || thing.role == Role::Start
                          || thing.role == Role::Exit;
    const Pixel *colour = std::get_if<Pixel>(&thing.appearance);
    const Cell *cell = std::get_if<Cell>(&choice.appearance);
    const bool isSameColour = colour && cell && cellOf(*colour) == *cell;
    return thing.role == choice.role && (isShared || isSameColour || thing.key == choice.key)
           && (!thing.direction || thing.direction == choice.direction);
}

/// The last that becomes a start, as that is the one that games use; else the last that was one.
std::optional<Point> startOf(const FlatMap &source, const std::vector<LegendEntry> &choices)
{
    std::optional<Point> was;
    std::optional<Point> becomes;
    const auto consider = [&](const Placed &placed) {
        if (!source.cells.contains(placed.at))
            return;
        if (choices[placed.thing].role == Role::Start)
            becomes = placed.at;
        if (source.things[placed.thing].role == Role::Start)
            was = placed.at;
    };
    source.cells.forEachRun([&](Point start, int length, Cell) {
        consider(source.placedAt(start + Point{length - 1}));
    });
    std::ranges::for_each(source.objects, consider);
    return becomes ? becomes : was;
}

Rect windowOf(const FlatMap &source, const std::vector<LegendEntry> &choices,
              const ConversionOptions &options)
{
    const GridSpec &spec = options.mapping.to->grid();
    const Size whole = source.cells.size();
    if (options.fits)
        return {{}, whole};
    const Point corner = options.crop.value_or(Point{});
    const Size rest{std::clamp(whole.width - corner.x, 1, limits::cellsPerSide),
                    std::clamp(whole.height - corner.y, 1, limits::cellsPerSide)};
    const Size size = spec.isResizable ? options.size.value_or(rest) : spec.defaultSize;
    if (options.crop || size == whole)
        return {corner, size};
    const Point middle =
        startOf(source, choices).value_or(Point{whole.width / 2, whole.height / 2});
    const auto first = [](int around, int wanted, int available) {
        return wanted > available ? (available - wanted) / 2
                                  : std::clamp(around - wanted / 2, 0, available - wanted);
    };
    // A pattern of blocks rests on the floor of its well.
    const int top = spec.isPattern && whole.height < size.height
                        ? whole.height - size.height
                        : first(middle.y, size.height, whole.height);
    return {{first(middle.x, size.width, whole.width), top}, size};
}

/// Puts a source's things into a level, and keeps count of what becomes of each.
class Placer
{
public:
    Placer(const FlatMap &source, const ConversionOptions &options)
        : m_source(source), m_game(*options.mapping.to),
          m_choices(withImpliedRules(source, options).choicesFor(source)),
          m_window(windowOf(source, m_choices, options)), m_level(m_game.emptyLevel(m_window.size)),
          m_fates(source.things.size())
    {
        // What is to be fitted is first put together at its own size.
        for (const GridIndex index : stackedGrids(m_game.schema())) {
            if (m_level.grid(index).size() != m_window.size)
                m_level.grid(index) = Grid(m_window.size, m_game.grid(index).blank);
        }
    }

    Conversion run()
    {
        pad();
        placeCells();
        for (const Placed &object : m_source.objects)
            placeObject(object);
        reportCrop();
        reportChanges();
        return {m_level, m_window, m_losses};
    }

private:
    struct Fate
    {
        LossTally inside;
        LossTally outside;
        LossTally displaced;
    };

    void pad()
    {
        // Outside a level is wall, except where filled cells are the puzzle.
        const GridSpec &spec = m_game.grid();
        const Cell cell = spec.isPattern ? spec.blank : spec.solid;
        const CellSet padding = CellSet(m_window).subtracted(CellSet(m_source.cells.bounds()));
        LossTally tally;
        for (const Span &span : padding.spans()) {
            m_level.grid().fillRow(span.start() - m_window.origin, span.length(), cell);
            tally.add(span.start() - m_window.origin, span.length());
        }
        tally.report(m_losses, Loss::Kind::Added,
                     Tr::tr("%1, as padding").arg(m_game.describe(cell, GridIndex::Main)));
    }

    Cell cellFor(const Placed &placed) const
    {
        const Cell *chosen = std::get_if<Cell>(&m_choices[placed.thing].appearance);
        Cell cell = chosen ? *chosen : m_game.grid().blank;
        for (const Transform transform : transformsOf(placed.flips))
            cell = m_game.schema().transformed(cell, gridFor(placed), transform);
        return cell;
    }

    GridIndex gridFor(const Placed &placed) const { return m_choices[placed.thing].grid; }

    void placeCells()
    {
        Placed placed;
        Memo chosenCell([&](std::uint32_t) { return cellFor(placed); });
        m_source.cells.forEachRun([&](Point start, int length, Cell cell) {
            placed = m_source.placedAt(start);
            Fate &fate = m_fates[placed.thing];
            const Rect kept = Rect{start, {length, 1}}.intersected(m_window);
            if (kept.isEmpty()) {
                fate.outside.add(start, length);
                return;
            }
            fate.outside.add(start, kept.left() - start.x);
            fate.outside.add({kept.right(), start.y}, start.x + length - kept.right());
            fate.inside.add(kept.origin, kept.size.width);
            m_level.grid(gridFor(placed))
                .fillRow(kept.origin - m_window.origin, kept.size.width, chosenCell(bitsOf(cell)));
            for (int x = kept.left(); m_choices[placed.thing].isObject && x < kept.right(); ++x)
                addEntity({placed.thing, {x, start.y}, placed.flips});
        });
    }

    void placeObject(const Placed &object)
    {
        Fate &fate = m_fates[object.thing];
        if (!m_window.contains(object.at)) {
            // A file can put an entity anywhere, and spans must not overflow.
            constexpr int farOff = 1'000'000'000;
            fate.outside.add({std::clamp(object.at.x, -farOff, farOff),
                              std::clamp(object.at.y, -farOff, farOff)});
            return;
        }
        fate.inside.add(object.at);
        const LegendEntry &choice = m_choices[object.thing];
        if (choice.isObject) {
            addEntity(object);
        } else if (choice.key != nothingKey) {
            const Point at = object.at - m_window.origin;
            Grid &grid = m_level.grid(gridFor(object));
            const Cell covered = grid.at(at);
            if (covered != m_game.grid(gridFor(object)).blank && covered != cellFor(object))
                m_covered.add(object.at);
            grid.set(at, cellFor(object));
            carryFields(object, nullptr);
            if (object.isLarge && choice.role != Role::Start)
                m_shrunk.add(object.at);
        }
    }

    /// `heir` is null for what becomes a tile.
    void carryFields(const Placed &placed, Entity *heir)
    {
        if (!placed.entity)
            return;
        const Level &from = *m_source.level;
        for (const QString &lost : carryEntity(from.entities[*placed.entity], *from.schema, heir,
                                               *m_level.schema, m_window))
            m_lostParts[lost].add(placed.at);
    }

    void addEntity(const Placed &placed)
    {
        const LegendEntry &choice = m_choices[placed.thing];
        const EntityKind &kind = *m_game.entityKind(std::get<Entity>(choice.appearance).kind);
        Entity entity = Entity::of(kind, Position::of(placed.at - m_window.origin));
        carryFields(placed, &entity);
        if (std::optional<Direction> direction = choice.direction) {
            for (const Transform transform : transformsOf(placed.flips))
                direction = transformed(*direction, transform);
            entity.fields[facingKeyOf(kind)] = *direction;
        }
        const auto former = kind.isUnique
                                ? std::ranges::find(m_level.entities, entity.kind, &Entity::kind)
                                : m_level.entities.end();
        if (former != m_level.entities.end()) {
            m_fates[m_lastOfKind[entity.kind]].displaced.add(former->at + m_window.origin);
            m_level.entities.erase(former);
        }
        m_lastOfKind[entity.kind] = placed.thing;
        m_level.entities.push_back(entity);
    }

    void reportCrop()
    {
        const CellSet cut = CellSet(m_source.cells.bounds()).subtracted(CellSet(m_window));
        LossTally tally;
        for (const Span &span : cut.spans())
            tally.add(span.start(), span.length());
        tally.report(m_losses, Loss::Kind::Dropped, Tr::tr("cells outside the crop"));
        for (std::size_t i = 0; i < m_fates.size(); ++i) {
            const LegendEntry &thing = m_source.things[i];
            if (thing.isObject || (thing.role && !isTerrain(thing))) {
                m_fates[i].outside.report(m_losses, Loss::Kind::Dropped,
                                          Tr::tr("%1, outside the crop").arg(thing.name));
            }
        }
    }

    /// A map's tile has no meaning to lose, unless it can no longer be told from another.
    bool isMapTile(std::size_t thing) const
    {
        return FlatMap::isMap(m_source.id) && !m_source.things[thing].role
               && !m_source.things[thing].isObject;
    }

    void reportChanges()
    {
        std::map<QString, std::vector<std::size_t>> mapTilesByChoice;
        for (std::size_t i = 0; i < m_fates.size(); ++i) {
            const LegendEntry &thing = m_source.things[i];
            const LegendEntry &choice = m_choices[i];
            const Fate &fate = m_fates[i];
            fate.displaced.report(m_losses, Loss::Kind::Dropped,
                                  Tr::tr("%1, since only the last counts").arg(thing.name),
                                  m_window);
            if (fate.inside.count() == 0 || keepsMeaning(thing, choice))
                continue;
            if (choice.key == nothingKey) {
                fate.inside.report(m_losses, Loss::Kind::Dropped, thing.name, m_window);
            } else if (isMapTile(i)) {
                mapTilesByChoice[choice.key].push_back(i);
            } else {
                fate.inside.report(m_losses, Loss::Kind::Changed,
                                   Tr::tr("%1 becomes %2").arg(thing.name, choice.name), m_window);
            }
        }
        for (const auto &entry : mapTilesByChoice)
            reportMerged(entry.second);
        for (const auto &[what, tally] : m_lostParts)
            tally.report(m_losses, Loss::Kind::Dropped, what, m_window);
        m_covered.report(m_losses, Loss::Kind::Dropped, Tr::tr("tiles under objects"), m_window);
        m_shrunk.report(m_losses, Loss::Kind::Changed,
                        Tr::tr("objects of several cells become one cell"), m_window);
    }

    void reportMerged(const std::vector<std::size_t> &things)
    {
        const LegendEntry &choice = m_choices[things.front()];
        if (things.size() == 1 && choice.role != Role::Floor)
            return;
        LossTally merged;
        for (const std::size_t thing : things)
            merged.add(m_fates[thing].inside);
        merged.report(
            m_losses, Loss::Kind::Changed,
            Tr::tr("%n different tile(s) into %1", nullptr, static_cast<int>(things.size()))
                .arg(choice.name),
            m_window);
    }

    const FlatMap &m_source;
    const Game &m_game;
    std::vector<LegendEntry> m_choices;
    Rect m_window;
    Level m_level;
    std::vector<Fate> m_fates;
    std::map<QString, std::size_t> m_lastOfKind;
    std::map<QString, LossTally> m_lostParts; ///< Of entities.
    LossTally m_covered;
    LossTally m_shrunk;
    Losses m_losses;
};

} // namespace

void nameUnlessNamed(Level &level, const QString &name)
{
    if (!name.isEmpty() && nameOf(level).isEmpty())
        std::ignore = giveName(level, name);
}

Conversion convert(const FlatMap &source, const ConversionOptions &options)
{
    Conversion conversion;
    if (options.fits && source.level && source.id == options.mapping.to->id()
        && source.level->game == options.mapping.to) {
        conversion = {*source.level, source.cells.bounds()};
    } else {
        conversion = Placer(source, options).run();
        std::ranges::copy(source.losses, std::back_inserter(conversion.losses));
        if (source.level)
            carryBelongings(*source.level, conversion);
    }
    if (options.fits)
        fitAndComplete(source, options, conversion);
    else if (options.completes)
        completeAndReport(conversion);
    nameUnlessNamed(conversion.level, source.name);
    std::ranges::stable_sort(conversion.losses, {}, &Loss::kind);
    return conversion;
}

} // namespace tw

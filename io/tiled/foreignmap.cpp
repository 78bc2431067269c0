#include "io/tiled/import.h"
#include "model/base/memo.h"
#include "model/base/tr.h"

#include <QHash>

namespace tw::tiled {
namespace {

/// Past these, the rest count as one: no table needs more rows, and no file should fill the memory.
constexpr std::size_t mostThings = 8192;

class SourceReader
{
public:
    explicit SourceReader(const Map &map)
        : m_map(map), m_source{.id = Source::mapId, .cells = Grid(map.size), .losses = map.losses}
    {
        add({.key = "empty",
             .kindKey = "empty",
             .name = Tr::tr("empty cells"),
             .role = Role::Floor});
    }

    Result<Source> read()
    {
        for (const auto &entry : m_map.tilesets.byFirstGid) {
            nameOf(entry.second.get());
            if (entry.second->isMissing)
                drop(Tr::tr("the tileset %1, which is missing").arg(entry.second->file));
        }
        for (const auto &entry : m_map.properties)
            drop(Tr::tr("the property %1").arg(entry.first));
        if (const Status read = readLayers(); !read)
            return read.error();
        readObjects();
        m_source.countThings();
        return std::move(m_source);
    }

private:
    void drop(const QString &what) { m_source.losses.push_back({.what = what}); }

    std::size_t add(const LegendEntry &thing)
    {
        if (!m_indices.contains(thing.key)) {
            m_indices[thing.key] = m_source.things.size();
            m_source.things.push_back(thing);
        }
        return m_indices[thing.key];
    }

    /// Keys go by a tileset's name, as gids change on saving; a second of a name gets a number.
    QString nameOf(const Tileset *tileset)
    {
        if (tileset && !m_names.contains(tileset)) {
            const int uses = ++m_nameUses[tileset->name];
            m_names[tileset] =
                uses == 1 ? tileset->name : tileset->name + u'#' + QString::number(uses);
        }
        return m_names.value(tileset);
    }

    static Appearance appearanceOf(TileId tile)
    {
        const auto sprite = tile.tileset ? tile.tileset->spriteOf(tile.id) : std::nullopt;
        return sprite ? Appearance(*sprite) : Appearance();
    }

    LegendEntry tileThing(TileId tile)
    {
        const QString tileset = nameOf(tile.tileset);
        const QString number = QString::number(tile.id);
        const QString name = tile.tileset ? Tr::tr("tile %1 of %2").arg(number, tileset)
                                          : Tr::tr("tile %1 of no tileset").arg(number);
        const QString kind = tile.tile() ? tile.tile()->kind : QString();
        return {.key = "tile:" + tileset + u':' + number,
                .kindKey = "tile:" + tileset,
                .name = kind.isEmpty() ? name : Tr::tr("%1 (%2)").arg(kind, name),
                .appearance = appearanceOf(tile)};
    }

    std::size_t entryFor(Gid gid)
    {
        const Gid plain = withoutFlags(gid);
        if (const auto known = m_thingsByGid.constFind(plain); known != m_thingsByGid.cend())
            return *known;
        if (m_source.things.size() < mostThings)
            return m_thingsByGid[plain] = add(tileThing(m_map.tilesets.find(gid)));
        if (!m_otherTiles)
            m_otherTiles = add({.key = "tile", .kindKey = "tile", .name = Tr::tr("other tiles")});
        return *m_otherTiles;
    }

    /// A cell holds the topmost tile that can be seen there.
    Status readLayers()
    {
        Memo cellFor([&](Gid gid) { return Source::cellFor(entryFor(gid), flipsIn(gid)); });
        LossTally covered;
        LossTally outside;
        std::vector<Cell> row;
        const auto paint = [&](Point start, std::span<const Gid> gids) {
            row.resize(gids.size());
            m_source.cells.readRow(start, row);
            for (int i = 0; i < std::ssize(gids); ++i) {
                if (withoutFlags(gids[i]) == 0)
                    continue;
                if (std::exchange(row[i], cellFor(gids[i])) != Cell{})
                    covered.add(start + Point{i, 0});
            }
            m_source.cells.writeRow(start, row);
        };
        for (const Layer &layer : m_map.layers) {
            const Status read = m_map.forEachRow(
                layer, outside,
                layer.isVisible ? Block::RowVisitor(paint) : [](Point, std::span<const Gid>) {});
            if (!read)
                return read;
            if (!layer.isVisible)
                drop(Tr::tr("the hidden layer \"%1\"").arg(layer.name));
        }
        covered.report(m_source.losses, Loss::Kind::Dropped, Tr::tr("tiles under other tiles"));
        outside.report(m_source.losses, Loss::Kind::Dropped, Tr::tr("tiles outside the map"));
        return Done{};
    }

    /// Objects are told apart by their type, else by their tile, else by their name.
    LegendEntry objectThing(const Object &object)
    {
        LegendEntry thing{.key = "object", .name = Tr::tr("other objects")};
        const QString &label = object.kind.isEmpty() && !object.tile ? object.name : object.kind;
        const bool hasRoom = m_source.things.size() < mostThings;
        if (!label.isEmpty() && (hasRoom || m_indices.contains("object:" + label))) {
            thing = {.key = "object:" + label,
                     .name = Tr::tr("the object \"%1\"").arg(label),
                     .appearance = object.tile ? appearanceOf(*object.tile) : Appearance()};
        } else if (object.tile && hasRoom) {
            thing = tileThing(*object.tile);
            thing.key.prepend("object:");
            thing.name = Tr::tr("%1, as an object").arg(thing.name);
        }
        thing.kindKey = "object";
        thing.isObject = true;
        return thing;
    }

    /// A quarter turn clockwise more, which is a swap and then a mirror from left to right.
    static Flips turnedClockwise(Flips flips)
    {
        const auto bit = [](bool isSet, Flips one) { return isSet ? static_cast<Gid>(one) : 0U; };
        return Flips{bit(!has(flips, Flips::Diagonal), Flips::Diagonal)
                     | bit(!has(flips, Flips::Vertical), Flips::Horizontal)
                     | bit(has(flips, Flips::Horizontal), Flips::Vertical)};
    }

    void readObjects()
    {
        LossTally hidden;
        LossTally withProperties;
        for (const Object &object : m_map.objects) {
            if (!object.isVisible) {
                hidden.add(object.at);
                continue;
            }
            if (!object.properties.empty())
                withProperties.add(object.at);
            Flips flips = object.flips;
            for (int turn = 0; turn < object.quarterTurns; ++turn)
                flips = turnedClockwise(flips);
            m_source.objects.push_back({add(objectThing(object)), object.at, flips});
        }
        hidden.report(m_source.losses, Loss::Kind::Dropped, Tr::tr("hidden objects"));
        withProperties.report(m_source.losses, Loss::Kind::Dropped,
                              Tr::tr("the properties of objects"));
    }

    const Map &m_map;
    Source m_source;
    QHash<QString, std::size_t> m_indices;
    QHash<Gid, std::size_t> m_thingsByGid;
    QHash<const Tileset *, QString> m_names;
    QHash<QString, int> m_nameUses;
    std::optional<std::size_t> m_otherTiles;
};

} // namespace

Result<Source> readForeignMap(const Map &map)
{
    return SourceReader(map).read();
}

} // namespace tw::tiled

#include "io/formats/tiled/sheet.h"

#include "io/formats/tiled/fields.h"
#include "io/formats/tiled/ownmap.h"
#include "model/convert/legendentry.h"

#include <QJsonArray>

namespace tw::tiled {
namespace {

Cell roleColour(std::optional<Role> role)
{
    constexpr std::array<std::uint32_t, 9> colours{0x20242c, 0xc8ccd4, 0x3cb44b, 0xe6194b, 0xffe119,
                                                   0xf58231, 0x4363d8, 0xf032e6, 0x42d4f4};
    constexpr Cell unknown{0x808000};
    return role ? Cell{colours[static_cast<std::size_t>(*role)]} : unknown;
}

void fillBlock(Grid &picture, Rect block, Cell colour)
{
    for (int y = block.top(); y < block.bottom(); ++y)
        picture.fillRow({block.left(), y}, block.size.width, colour);
}

void markDirection(Grid &picture, std::optional<Direction> direction)
{
    if (!direction)
        return;
    const int side = picture.width();
    const Point middle = Point{side / 2, side / 2} + offset(*direction) * (side * 3 / 8);
    fillBlock(picture, {middle - Point{side / 8, side / 8}, {side / 4, side / 4}}, Cell{0xffffff});
}

/// For where no painter is at hand: draws a pixel in its own colour and anything else in that of
/// its look or its role, with a mark on the side that it points to.
Grid paintPlainly(const Level &level, const PictureSubject &subject, int side)
{
    const Game &game = *level.game;
    if (const TileRef *ref = std::get_if<TileRef>(&subject)) {
        const GridSpec &spec = game.grid(ref->grid);
        const TileKind *tile = spec.tileOf(ref->cell);
        Grid picture({side, side},
                     tile && tile->look.colour != Pixel{} ? cellOf(tile->look.colour)
                     : spec.coding == CellCoding::Pixel
                         ? opaque(ref->cell)
                         : roleColour(tile ? std::optional(tile->role) : std::nullopt));
        markDirection(picture, game.schema().directionOf(ref->cell, ref->grid));
        return picture;
    }
    const auto &entity = std::get<Entity>(subject);
    const EntityKind *kind = game.entityKind(entity.kind);
    Grid picture({side, side}, cellOf({.alpha = 0}));
    fillBlock(picture, {{side / 8, side / 8}, {side * 3 / 4, side * 3 / 4}},
              roleColour(kind->role));
    // Kinds of one role differ by the number of pips.
    const auto pips = static_cast<int>(kind - game.schema().entityKinds.data());
    for (int pip = 0; pip < std::min(pips, 8); ++pip) {
        const Point at{side / 4 + pip % 4 * side / 8, side / 4 + pip / 4 * side / 8};
        fillBlock(picture, {at, {side / 12, side / 12}}, Cell{});
    }
    markDirection(picture, entity.facing());
    return picture;
}

} // namespace

Sheet::Sheet(const Level &level) : m_level(level), m_gids(level.grids.size())
{
    for (std::size_t i = 0; i < level.grids.size(); ++i) {
        const auto grid = static_cast<GridIndex>(i);
        for (const LegendEntry &tile : tilesOf(*level.game, grid))
            gidOf(grid, std::get<Cell>(tile.appearance));
    }
    for (const LegendEntry &entity : entitiesOf(*level.game))
        m_subjects.emplace_back(std::get<Entity>(entity.appearance));
    m_capacity = m_subjects.size() + mostStrays;
}

Gid Sheet::gidOf(GridIndex grid, Cell cell)
{
    QHash<std::uint32_t, Gid> &gids = m_gids[static_cast<std::size_t>(grid)];
    if (const Gid known = gids.value(bitsOf(cell)); known != 0 || m_subjects.size() >= m_capacity)
        return known;
    m_subjects.emplace_back(TileRef{grid, cell});
    return gids[bitsOf(cell)] = static_cast<Gid>(m_subjects.size());
}

Gid Sheet::gidOf(const Entity &entity) const
{
    Gid best = 0;
    for (std::size_t i = 0; i < m_capacity - mostStrays; ++i) {
        const Entity *drawn = std::get_if<Entity>(&m_subjects[i]);
        if (drawn && drawn->kind == entity.kind
            && (best == 0 || drawn->facing() == entity.facing())) {
            best = static_cast<Gid>(i + 1);
        }
    }
    return best;
}

int Sheet::columns() const
{
    int count = 8;
    while (count * count < std::ssize(m_subjects))
        count *= 2;
    return count;
}

Size Sheet::pictureSize() const
{
    const int rows = (static_cast<int>(m_subjects.size()) + columns() - 1) / columns();
    return {columns() * tileSide, rows * tileSide};
}

QJsonObject Sheet::tileJson(int id) const
{
    const Game &game = *m_level.game;
    if (const TileRef *ref = std::get_if<TileRef>(&m_subjects[id])) {
        const GridSpec &spec = game.grid(ref->grid);
        const TileKind *tile = spec.tileOf(ref->cell);
        const QString bits = QString::number(bitsOf(ref->cell), 16)
                                 .rightJustified(spec.coding == CellCoding::Pixel ? 6 : 1, u'0');
        return {{"id", id},
                {"type", tile ? tile->id : "unknown"},
                {"properties", QJsonArray{propertyJson(cellProperty, "string", bits),
                                          propertyJson(gridProperty, "string", spec.id)}}};
    }
    const auto &entity = std::get<Entity>(m_subjects[id]);
    QJsonObject json{{"id", id}, {"type", entity.kind}};
    // An object that a designer places gets these from its tile.
    QJsonArray properties;
    for (const FieldSpec &spec : m_level.schema->entityKind(entity.kind)->fields)
        properties.append(propertyJson(spec, entity.fields.at(spec.key)));
    if (!properties.isEmpty())
        json["properties"] = properties;
    return json;
}

QJsonObject Sheet::toJson(const QString &pictureName) const
{
    QJsonArray tiles;
    for (int id = 0; id < std::ssize(m_subjects); ++id)
        tiles.append(tileJson(id));
    const Size size = pictureSize();
    return {{"firstgid", 1},
            {"name", m_level.game->id()},
            {"tilewidth", tileSide},
            {"tileheight", tileSide},
            {"margin", 0},
            {"spacing", 0},
            {"columns", columns()},
            {"tilecount", columns() * size.height / tileSide},
            // Tiled takes a name with a colon for a URL.
            {"image", pictureName.contains(u':') ? "./" + pictureName : pictureName},
            {"imagewidth", size.width},
            {"imageheight", size.height},
            {"tiles", tiles}};
}

Grid Sheet::picture(const PicturePainter &painter) const
{
    Grid whole(pictureSize(), cellOf({.alpha = 0}));
    const int across = columns();
    std::vector<Cell> row;
    for (int id = 0; id < std::ssize(m_subjects); ++id) {
        const Grid tile = painter ? painter(m_level, m_subjects[id], tileSide)
                                  : paintPlainly(m_level, m_subjects[id], tileSide);
        row.resize(std::min(tile.width(), tileSide));
        for (int y = 0; y < std::min(tile.height(), tileSide); ++y) {
            tile.readRow({0, y}, row);
            whole.writeRow(Point{id % across, id / across} * tileSide + Point{0, y}, row);
        }
    }
    return whole;
}

} // namespace tw::tiled

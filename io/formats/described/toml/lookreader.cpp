#include "io/formats/described/toml/lookreader.h"

#include "io/image/sprites.h"
#include "model/base/tr.h"
#include "model/schema/scenery.h"

#include <QColor>

namespace tw::described {

namespace {

constexpr int largestCell = 512;
constexpr int mostOverhang = 32;

/// In the order of `Role`.
constexpr std::array<std::pair<TileIcon, std::uint32_t>, 9> roleLooks{{{TileIcon::None, 0x1b2030},
                                                                       {TileIcon::Wall, 0x7c869c},
                                                                       {TileIcon::Player, 0x35d96b},
                                                                       {TileIcon::Flag, 0xf5525c},
                                                                       {TileIcon::Gem, 0xffd23e},
                                                                       {TileIcon::Enemy, 0xff7a45},
                                                                       {TileIcon::Door, 0xc28a4e},
                                                                       {TileIcon::Switch, 0xe36bf0},
                                                                       {TileIcon::None, 0}}};

/// Steps of the golden angle keep each new hue far from those before it.
Pixel madeUpColour(int index)
{
    const QColor colour =
        QColor::fromHsv((205 + index * 137) % 360, 150 + index % 3 * 25, 215 - index / 3 % 3 * 35);
    return pixelOf(opaque(Cell{colour.rgb()}));
}

std::optional<Size> readCellSize(const Section &game)
{
    constexpr int mostAspect = 16;
    const std::optional<Size> size = game.size("cell_size", largestCell);
    if (size
        && std::max(size->width, size->height) > mostAspect * std::min(size->width, size->height))
        game.fail("cell_size",
                  Tr::tr("One side of a cell can be at most %1 times the other.").arg(mostAspect));
    return size;
}

Fields conditionOf(const Section &background, const Schema &schema)
{
    Fields condition;
    const toml::table *listed =
        background.has("when") ? background.node("when")->as_table() : nullptr;
    if (background.has("when") && !listed)
        background.fail("when", Tr::tr("\"%1\" must be a table.").arg("when"));
    if (!listed)
        return condition;
    QStringList known;
    std::ranges::transform(schema.properties, std::back_inserter(known), &FieldSpec::key);
    for (const auto &[written, item] : *listed) {
        const QString key = QString::fromStdString(std::string(written.str()));
        QString text = QString::fromStdString(item.value_or(std::string()));
        if (item.is_boolean())
            text = valueToText(item.value_or(false));
        else if (item.is_number())
            text = QString::number(item.value_or(0.0), 'g', 15);
        const FieldSpec *property = schema.property(key);
        const auto value = property ? valueFromText(text, property->defaultValue) : std::nullopt;
        if (!property)
            background.fail(
                "when", Tr::tr("There is no property \"%1\". %2").arg(key, adviceFor(key, known)));
        else if (!value
                 || (property->holds<QString>() && !property->choices.isEmpty()
                     && !property->choices.contains(text)))
            background.fail("when", Tr::tr("\"%1\" cannot be \"%2\". %3")
                                        .arg(key, text, adviceFor(text, property->choices)));
        else
            condition[key] = *value;
    }
    return condition;
}

} // namespace

LookReader::LookReader(const Section &game, const FileFetcher &fetch, Description &into)
    : m_game(game), m_cellSize(readCellSize(game)), m_files(fetch, into),
      m_figures(game, m_files, m_cellSize.has_value())
{}

TileLook LookReader::readTile(const Section &tile, Role role, std::optional<Pixel> ownColour,
                              const RangePlace &place)
{
    TileLook look = plainLook(tile, role, ownColour, place.number);
    look.picture = m_figures.read(tile, FigureReader::Subject::Tile, place);
    if (look.picture && m_cellSize) {
        m_overhang = std::max(
            m_overhang, overhangOf(*look.picture, QSize(m_cellSize->width, m_cellSize->height)));
        if (m_overhang > mostOverhang)
            tile.fail("picture",
                      Tr::tr("A tile's picture can reach at most %1 cells beyond its own. "
                             "Is cell_size right?")
                          .arg(mostOverhang));
    }
    return look;
}

TileLook LookReader::readEntity(const Section &kind, Role role)
{
    TileLook look = plainLook(kind, role, {}, 0);
    look.picture = m_figures.read(kind, FigureReader::Subject::Entity);
    return look;
}

TileLook LookReader::plainLook(const Section &owner, Role role, std::optional<Pixel> ownColour,
                               int variant)
{
    const auto &[roleIcon, roleColour] = roleLooks[static_cast<std::size_t>(role)];
    TileLook look{.icon = owner.has("colour") ? TileIcon::None : roleIcon};
    if (const auto icon =
            owner.choice("icon", QStringList(tileIconNames.begin(), tileIconNames.end())))
        look.icon = static_cast<TileIcon>(*icon);
    if (const std::optional<Pixel> given = colourIn(owner, "colour"); given || ownColour)
        look.colour = given ? *given : *ownColour;
    else
        look.colour = role != Role::Mark && (variant > 0 || m_rolesColoured.insert(role).second)
                          ? pixelOf(Cell{roleColour})
                          : madeUpColour(m_looks);
    ++m_looks;
    return look;
}

void LookReader::readScenery(Schema &schema)
{
    m_figures.requireKnownJoins(schema.grids);
    if (m_game.hasFailed() || (!m_cellSize && !m_game.has("background")))
        return;
    GridSpec &lowest = schema.grids.front();
    TileKind &floor = lowest.tiles[*lowest.legend.find(lowest.blank)];
    Scenery scenery{.cellSize = m_cellSize, .overhang = m_overhang};
    for (const Section &background : m_game.tables("background", Table::Background)) {
        Backdrop backdrop{.condition = conditionOf(background, schema)};
        std::optional<Pixel> colour = colourIn(background, "colour");
        if (const auto figure = m_figures.read(background, FigureReader::Subject::Background)) {
            for (const FigurePart &part : figure->parts)
                backdrop.pictures.push_back(part.pieces.front());
        }
        if (!colour && !backdrop.pictures.empty())
            colour = tintOf(backdrop.pictures.front().frames.front().sprite);
        backdrop.colour = colour.value_or(floor.look.colour);
        scenery.backdrops.push_back(std::move(backdrop));
    }
    // The floor lies under every tile, and its colour would hide the background.
    if (!scenery.backdrops.empty() && !floor.look.picture)
        floor.look = {.colour = floor.look.colour, .picture = std::make_shared<TileFigure>()};
    schema.scenery = std::make_shared<Scenery>(std::move(scenery));
}

std::optional<Blob> LookReader::file(const Section &owner, const char *key)
{
    return m_files.get(owner.text(key), owner, key);
}

QString nameFor(const QString &id)
{
    const QString words = QString(id).replace(u'-', u' ').replace(u'_', u' ');
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace tw::described

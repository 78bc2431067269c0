#include "io/formats/described/toml/tilereader.h"

#include "io/codec/rows/cellvalues.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

namespace tw::described {

namespace {

/// A range of up to this many values makes a tile for each.
constexpr std::int64_t longestSpreadRange = 256;

class TileReader
{
public:
    TileReader(const LayerTraits &traits, LookReader &looks, GridSpec &grid)
        : m_traits(traits), m_looks(looks), m_grid(grid)
    {}

    void read(const Section &section)
    {
        const QString id = section.id("id");
        section.require("value");
        const std::vector<rows::ValueSpec> values = valuesOf(section);
        if (m_families.contains(id))
            section.fail("id", Tr::tr("Another tile has the id \"%1\" already.").arg(id));
        if (section.hasFailed())
            return;
        m_families.append(id);
        if (std::ranges::any_of(values, &rows::ValueSpec::isSigned))
            m_grid.legend.setSigned();
        const std::size_t first = m_grid.tiles.size();
        const TileKind tile{.id = id,
                            .name = section.text("name", nameFor(id)),
                            .help = section.text("help"),
                            .role =
                                roleOf(section, section.flag("others") ? Role::Floor : Role::Mark),
                            .family = id,
                            .stack = section.texts("stack")};
        if (std::ranges::any_of(values, isSpread))
            addEach(section, tile, values);
        else
            add(section, tile, values);
        if (!section.flag("others"))
            return;
        if (std::exchange(m_hasOthers, true))
            section.fail("others",
                         Tr::tr("Only one tile of a layer can stand for all other values."));
        m_grid.legend.setOthers(first);
    }

    /// Once all tiles are known. A pile is a start or is solid if a part of it is.
    void settleStack(const Section &section)
    {
        const auto pile = std::ranges::find(m_grid.tiles, section.text("id"), &TileKind::family);
        for (const QString &part : section.texts("stack")) {
            const auto found = std::ranges::find(m_grid.tiles, part, &TileKind::family);
            if (found == m_grid.tiles.end() || !found->stack.isEmpty())
                section.fail("stack", Tr::tr("There is no tile \"%1\" to pile up. %2")
                                          .arg(part, adviceFor(part, m_families)));
            else if (!section.has("role")
                     && (part == pile->stack.first() || found->role == Role::Start
                         || found->role == Role::Solid))
                pile->role = found->role;
        }
    }

private:
    static bool isSpread(const rows::ValueSpec &value)
    {
        return value.range.last > value.range.first
               && value.range.last - value.range.first < longestSpreadRange;
    }

    std::vector<rows::ValueSpec> valuesOf(const Section &section) const
    {
        constexpr int highestOfChannel = 255;
        std::vector<rows::ValueSpec> values;
        for (const QString &text : section.texts("value")) {
            const Result<rows::ValueSpec> value = rows::parseValue(text, m_grid.coding);
            if (!value)
                section.fail("value", value.error().cause);
            else if (m_traits.isChannel
                     && (value->range.first < 0 || value->range.first > highestOfChannel))
                section.fail("value", Tr::tr("A channel holds numbers from 0 to 255."));
            else
                values.push_back(*value);
        }
        if (values.empty())
            section.fail("value", Tr::tr("The key \"%1\" is missing.").arg("value"));
        return values;
    }

    /// What is written on a tile of a range: its value if that is a short number, or else its
    /// place.
    int shownNumber(std::int64_t number, const QString &text, int variant) const
    {
        if (m_grid.coding == CellCoding::Number && number >= 0 && number < 1000)
            return static_cast<int>(number);
        return text.front().isDigit() && text.size() == 1 ? text.toInt() : variant + 1;
    }

    void addEach(const Section &section, const TileKind &family,
                 const std::vector<rows::ValueSpec> &values)
    {
        int variant = 0;
        for (const rows::ValueSpec &value : values) {
            const CellRange &all = value.range;
            for (std::int64_t number = all.first;
                 number <= (isSpread(value) ? all.last : all.first) && !section.hasFailed();
                 ++number, ++variant) {
                const bool isNumber = m_grid.coding == CellCoding::Number;
                const QString text = m_grid.exactText(cellOfNumber(number));
                TileKind tile = family;
                tile.id +=
                    u'-'
                    + (text.front().isLetterOrNumber() || isNumber ? text
                                                                   : QString::number(number));
                tile.name +=
                    u' '
                    + (m_grid.coding == CellCoding::Pixel ? QString::number(variant + 1) : text);
                add(section, tile,
                    {{{number, isSpread(value) ? number : all.last, all.mask}, value.open}},
                    variant);
                TileLook &look = m_grid.tiles.back().look;
                if (!look.picture)
                    look.number = shownNumber(number, text, variant);
            }
        }
    }

    void add(const Section &section, TileKind tile, const std::vector<rows::ValueSpec> &values,
             int variant = 0)
    {
        tile.cell = cellOfNumber(values.front().range.first);
        tile.alias = cellOfNumber(values[values.size() > 1 ? 1 : 0].range.first);
        addFields(section, values.front(), tile);
        const bool hasOwnColour =
            m_grid.coding == CellCoding::Pixel && pixelOf(tile.cell).alpha != 0;
        tile.look = m_looks.readTile(section, tile.role,
                                     hasOwnColour ? std::optional(pixelOf(opaque(tile.cell)))
                                                  : std::nullopt,
                                     {variant, m_grid.cellText(tile.cell)});
        if (!tile.stack.isEmpty() && !section.has("icon") && !section.has("colour"))
            tile.look.icon = TileIcon::None;
        m_grid.tiles.push_back(tile);
        for (const rows::ValueSpec &value : values) {
            if (const std::optional<std::size_t> other =
                    m_grid.legend.add(value.range, m_grid.tiles.size() - 1))
                section.fail(
                    "value",
                    Tr::tr("The tile \"%1\" has this value already.").arg(m_grid.tiles[*other].id));
        }
        if (std::ssize(m_grid.tiles) > limits::tilesPerGame)
            section.fail(
                "value",
                Tr::tr("There are too many tiles: the limit is %1.").arg(limits::tilesPerGame));
    }

    void addFields(const Section &section, const rows::ValueSpec &value, TileKind &tile) const
    {
        const std::vector<Section> named = section.tables("field", Table::Field);
        if (named.size() > value.open.size())
            section.fail("field",
                         Tr::tr("Each field needs a ?? in the tile's value, as in \"??ff00\"."));
        for (std::size_t i = 0; i < value.open.size(); ++i) {
            tile.fields.push_back(i < named.size() ? readField(named[i], value.open[i])
                                                   : FieldSpec{.key = "number",
                                                               .name = Tr::tr("Number"),
                                                               .maximum = 255,
                                                               .channel = value.open[i]});
        }
        if (m_traits.alpha && value.range.mask >> 24U == 0
            && std::ranges::count(value.open, m_traits.alpha->channel) == 0)
            tile.fields.push_back(*m_traits.alpha);
        for (const FieldSpec &field : tile.fields)
            tile.cell = field.put(tile.cell, field.minimum);
    }

    const LayerTraits &m_traits;
    LookReader &m_looks;
    GridSpec &m_grid;
    QStringList m_families;
    bool m_hasOthers = false;
};

/// A tile of a field gets a value that no more exact tile has.
void requireOwnCells(const std::vector<Section> &sections, GridSpec &grid)
{
    for (TileKind &tile : grid.tiles) {
        for (int number = 0; tile.parameter() && number <= tile.parameter()->maximum
                             && grid.tileOf(tile.cell) != &tile;
             ++number)
            tile.cell = tile.withParameter(std::max(number, tile.parameter()->minimum));
        if (const TileKind *owner = grid.tileOf(tile.cell); owner != &tile) {
            const auto section = std::ranges::find(
                sections, tile.family, [](const Section &each) { return each.text("id"); });
            section->fail("value", Tr::tr("The tile \"%1\" has this value already.")
                                       .arg(owner ? owner->id : QString()));
        }
    }
}

} // namespace

Role roleOf(const Section &owner, Role fallback)
{
    const auto index = owner.choice("role", QStringList(roleNames.begin(), roleNames.end()));
    return index ? static_cast<Role>(*index) : fallback;
}

FieldSpec readField(const Section &field, Channel channel)
{
    const int least = field.number("min", 0, 255, 0);
    const QString key = field.id("id");
    return {.key = key,
            .name = field.text("name", nameFor(key)),
            .minimum = least,
            .maximum = field.number("max", least, 255, 255),
            .channel = channel};
}

void readTiles(const Section &owner, const LayerTraits &traits, LookReader &looks, GridSpec &grid)
{
    TileReader reader(traits, looks, grid);
    const std::vector<Section> sections = owner.tables("tiles", Table::Tile);
    for (const Section &section : sections)
        reader.read(section);
    if (sections.empty())
        owner.fail("tiles", Tr::tr("The key \"%1\" is missing.").arg("tiles"));
    if (owner.hasFailed())
        return;
    for (const Section &section : sections)
        reader.settleStack(section);
    if (std::ranges::count(grid.tiles, Role::Floor, &TileKind::role) == 0
        && grid.coding == CellCoding::Pixel) {
        // In a picture of things on nothing, the eraser needs a colour that is no thing.
        const Cell nothing = grid.tileOf(Cell{}) ? cellOf({.alpha = 0}) : Cell{};
        if (!grid.tileOf(nothing)) {
            grid.legend.add({numberIn(nothing), numberIn(nothing)}, grid.tiles.size());

            grid.tiles.push_back({.id = madeUpFloorId,
                                  .name = Tr::tr("Nothing"),
                                  .cell = nothing,
                                  .family = madeUpFloorId,
                                  .alias = nothing});
        }
    }
    requireOwnCells(sections, grid);
    const auto floor = std::ranges::find(grid.tiles, Role::Floor, &TileKind::role);
    grid.blank = (floor == grid.tiles.end() ? grid.tiles.front() : *floor).cell;
    auto solid = std::ranges::find(grid.tiles, Role::Solid, &TileKind::role);
    if (solid == grid.tiles.end())
        solid = std::ranges::find_if(grid.tiles,
                                     [&](const TileKind &tile) { return tile.cell != grid.blank; });
    grid.solid = solid == grid.tiles.end() ? grid.blank : solid->cell;
}

} // namespace tw::described

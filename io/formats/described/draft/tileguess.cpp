#include "io/formats/described/draft/tileguess.h"

#include "io/formats/described/descriptiontext.h"
#include "model/base/tr.h"
#include "model/schema/words.h"

namespace tw::described {

namespace {

constexpr std::size_t mostTiles = 2000;
constexpr std::size_t mostCounted = 100'000;
constexpr Cell transparentCell = cellOf({.alpha = 0});

KeyValues keysWithRole(const KeyValues &plain, const QString &id, const QString &name, Role role)
{
    return {{"id", tomlText(id)},
            {"name", tomlText(name)},
            plain[2],
            {"role", tomlText(roleNames[static_cast<std::size_t>(role)])}};
}

} // namespace

KeyValues plainTileKeys(Cell cell, CellCoding coding, TopBit topBit)
{
    const bool isClear = coding == CellCoding::Pixel && pixelOf(cell).alpha == 0;
    const QString text = isClear ? "transparent"
                         : topBit == TopBit::Sign && cell != emptyFieldCell
                             ? QString::number(static_cast<std::int32_t>(bitsOf(cell)))
                             : GridSpec{.coding = coding}.cellText(cell);
    static const QRegularExpression plainWord(R"(\A[\p{L}\p{N}_-]{1,40}\z)");
    const bool isSign = coding == CellCoding::Word
                            ? !text.contains(plainWord)
                            : coding == CellCoding::Character
                                  && !(text.size() == 1 && text.front().isLetterOrNumber());
    return {{"id", tomlText("tile-" + (isSign ? "u" + QString::number(bitsOf(cell), 16) : text))},
            {"name",
             tomlText(Tr::tr("Tile %1").arg(text.trimmed().isEmpty() ? u'"' + text + u'"' : text))},
            {"value", coding == CellCoding::Number && !text.isEmpty() ? text : tomlText(text)}};
}

void TileGuesser::add(Cell cell, std::int64_t count, std::int64_t onBorder)
{
    if (m_coding == CellCoding::Pixel) {
        m_usesAlpha = m_usesAlpha || (cell != opaque(cell) && pixelOf(cell).alpha != 0);
        cell = pixelOf(cell).alpha == 0 ? transparentCell : opaque(cell);
    }
    // An empty field or a stray byte order mark among characters is a fault, and cannot be a tile.
    if ((m_coding == CellCoding::Character
         && (cell == emptyFieldCell || cell == Cell{QChar::ByteOrderMark}))
        || (wordIn(cell) && m_coding != CellCoding::Word && m_coding != CellCoding::Pixel))
        return;
    m_border += onBorder;
    if (m_seen.size() >= mostCounted && !m_seen.contains(cell))
        return;
    Seen &seen = m_seen[cell];
    seen = {seen.cells + count, seen.onBorder + onBorder,
            seen.levels + (seen.lastLevel == m_levels ? 0 : 1), m_levels};
}

void TileGuesser::addLevel(const std::vector<std::vector<Cell>> &rows)
{
    for (const std::vector<Cell> &row : rows) {
        for (const Cell &cell : row)
            add(cell, 1,
                &row == &rows.front() || &row == &rows.back() || &cell == &row.front()
                        || &cell == &row.back()
                    ? 1
                    : 0);
    }
    ++m_levels;
}

void TileGuesser::addLevel(const Grid &grid)
{
    grid.forEachRun([&](Point start, int length, Cell cell) {
        const int atEnds = (start.x == 0 ? 1 : 0) + (start.x + length == grid.width() ? 1 : 0);
        add(cell, length, start.y == 0 || start.y == grid.height() - 1 ? length : atEnds);
    });
    ++m_levels;
}

bool TileGuesser::hasTooMany() const
{
    return m_seen.size() > mostTiles;
}

/// What games usually write for nothing; else what fills most of the inside.
Cell TileGuesser::floorValue(bool padsWithSpaces) const
{
    const std::vector<Cell> usual =
        m_coding == CellCoding::Character
            ? std::vector{Cell{u' '}, Cell{u'.'}, Cell{u'-'}, Cell{u'_'}, Cell{u'0'}}
        : m_coding == CellCoding::Number ? std::vector{emptyFieldCell, cellOfNumber(-1), Cell{0}}
        : m_coding == CellCoding::Word
            ? std::vector{emptyFieldCell, cellNamed(u"0"), cellNamed(u"."), cellNamed(u"..")}
            : std::vector{transparentCell};
    for (const Cell cell : usual) {
        if (m_seen.contains(cell)
            && (m_coding != CellCoding::Number || 50 * m_seen.at(cell).cells > m_border))
            return cell;
    }
    if (padsWithSpaces || (m_seen.empty() && m_coding == CellCoding::Character))
        return Cell{u' '};
    if (m_seen.empty())
        return emptyFieldCell;
    return std::ranges::max_element(
               m_seen, {},
               [](const auto &entry) { return entry.second.cells - entry.second.onBorder; })
        ->first;
}

std::optional<Cell> TileGuesser::wallValue(Cell floor) const
{
    if (m_coding == CellCoding::Character && m_seen.contains(Cell{u'#'}))
        return Cell{u'#'};
    const auto found = std::ranges::find_if(m_seen, [&](const auto &entry) {
        return entry.first != floor && 2 * entry.second.onBorder > m_border;
    });
    return found == m_seen.end() ? std::nullopt : std::optional(found->first);
}

/// One of those signs that no level has twice, and most have.
std::optional<Cell> TileGuesser::loneValue(QStringView usualSigns) const
{
    for (const QChar sign : m_coding == CellCoding::Character ? usualSigns : QStringView()) {
        const auto seen = m_seen.find(Cell{sign.unicode()});
        if (seen != m_seen.end() && seen->second.cells == seen->second.levels
            && 2 * seen->second.levels > m_levels)
            return seen->first;
    }
    return {};
}

QStringList TileGuesser::tiles(bool isLowest, bool padsWithSpaces) const
{
    const Cell floor = floorValue(padsWithSpaces);
    std::vector<Cell> values;
    std::ranges::transform(m_seen, std::back_inserter(values),
                           [](const auto &entry) { return entry.first; });
    std::ranges::stable_sort(values, std::greater(),
                             [this](Cell cell) { return m_seen.at(cell).cells; });
    values.resize(std::min(values.size(), mostTiles));
    std::ranges::sort(values, {}, [](Cell cell) {
        return std::pair(naturalKey(wordOf(cell).value_or(QString())), numberIn(cell));
    });

    std::erase(values, floor);
    const auto plain = [this](Cell cell) { return plainTileKeys(cell, m_coding, m_topBit); };
    KeyValues floorKeys = isLowest
                              ? keysWithRole(plain(floor), "floor", Tr::tr("Floor"), Role::Floor)
                              : keysWithRole(plain(floor), "none", Tr::tr("Nothing"), Role::Floor);
    if (hasTooMany())
        floorKeys.emplace_back("others", "true");
    QStringList tables{inlineTable(floorKeys)};
    const auto take = [&](std::optional<Cell> cell, const QString &id, const QString &name,
                          Role role) {
        if (!isLowest || !cell || std::erase(values, *cell) == 0)
            return;
        KeyValues keys = keysWithRole(plain(*cell), id, name, role);
        if (role == Role::Start && m_seen.at(*cell).levels == m_levels && m_levels > 1)
            keys.emplace_back("count", "1");
        tables.append(inlineTable(keys));
    };
    take(wallValue(floor), "wall", Tr::tr("Wall"), Role::Solid);
    take(loneValue(u"@PpSs1"), "start", Tr::tr("Start"), Role::Start);
    take(loneValue(u"EeXxFG>"), "exit", Tr::tr("Exit"), Role::Exit);
    for (const Cell cell : values)
        tables.append(inlineTable(plain(cell)));
    return tables;
}

} // namespace tw::described

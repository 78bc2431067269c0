#include "editor/describe/descriptionmodel.h"

#include "editor/widgets/progress.h"
#include "io/disk/disksource.h"
#include "io/formats/described/draft/tileguess.h"
#include "io/games/discovery.h"
#include "model/base/tr.h"

#include <QDir>

namespace tw {

namespace {

constexpr std::size_t mostValuesCounted = 20'000;
constexpr int mostUnknownRows = 300;

std::map<std::pair<GridIndex, Cell>, std::int64_t> countValues(const Bank &bank)
{
    std::map<std::pair<GridIndex, Cell>, std::int64_t> counts;
    for (const auto &entry : bank.levels) {
        const Result<Level> level = entry.second.load();
        for (const GridIndex grid :
             level ? level->game->schema().gridIndices() : std::vector<GridIndex>()) {
            level->grid(grid).forEachRun([&](Point, int length, Cell cell) {
                if (counts.size() < mostValuesCounted || counts.contains({grid, cell}))
                    counts[{grid, cell}] += length;
            });
        }
    }
    return counts;
}

QString shownValue(Cell cell, const GridSpec &spec)
{
    const QString text = spec.cellText(cell);
    return text.trimmed().isEmpty() ? u'"' + text + u'"' : text;
}

} // namespace

DescriptionModel::DescriptionModel(QWidget *window, QString folder, QString levelsPath)
    : m_window(window), m_folder(std::move(folder)), m_levelsPath(std::move(levelsPath))
{}

void DescriptionModel::setText(const QString &text, bool recounts)
{
    m_text = text;
    const Status status = read(recounts || m_fault);
    m_fault = status ? std::nullopt : std::optional(status.error());
    Q_EMIT changed();
}

Status DescriptionModel::read(bool recounts)
{
    const DiskSource disk;
    Result<std::vector<described::Description>> descriptions =
        described::readDescriptions(m_text.toUtf8(), fetcherFor(disk, m_folder));
    if (!descriptions)
        return descriptions.error();
    const Address levels = Address::of(disk, m_levelsPath);
    const QString place = fileNameOf(levels.path) == descriptionName ? m_folder : levels.path;
    std::ranges::stable_partition(*descriptions, [&](const described::Description &description) {
        return description.info.id == levels.game;
    });
    const QString below = QDir(m_folder).relativeFilePath(place);
    for (described::Description &description : *descriptions) {
        auto game = std::make_unique<described::DescribedGame>(std::move(description));
        const std::optional<Coverage> coverage =
            coverageBy(*game, disk, place, below == u"." ? QString() : below);
        if (!coverage)
            continue;
        Result<Loaded> loaded = Error();
        Counts counts = m_counts;
        computeWithProgress(m_window, Tr::tr("Looking at the files…"), [&] {
            loaded = coverage->format->read(disk, coverage->location);
            if (loaded && (recounts || !m_game))
                counts = countValues(loaded->bank);
        });
        if (!loaded)
            return Error{.cause = loaded.error().text()};
        m_bank = loaded->bank;
        m_counts = std::move(counts);
        m_game = std::move(game);
        listRows();
        return Done{};
    }
    return Error{.cause = Tr::tr("No file here fits \"levels\".")};
}

void DescriptionModel::listRows()
{
    m_rows.clear();
    for (const GridIndex grid : m_game->schema().gridIndices()) {
        const GridSpec &spec = m_game->grid(grid);
        QHash<QString, std::size_t> rowOfFamily;
        for (const TileKind &tile : spec.tiles) {
            if (!rowOfFamily.contains(tile.family)) {
                const auto index = static_cast<int>(rowOfFamily.size());
                rowOfFamily[tile.family] = m_rows.size();
                m_rows.push_back(
                    {grid, tile.cell, &tile,
                     tile.family == described::madeUpFloorId ? std::nullopt : std::optional(index),
                     shownValue(tile.cell, spec)});
            } else {
                m_rows.back().values =
                    shownValue(m_rows.back().cell, spec) + ".." + shownValue(tile.cell, spec);
            }
        }
        int unknown = 0;
        for (const auto &[value, count] : m_counts) {
            const TileKind *tile = spec.tileOf(value.second);
            if (value.first == grid && tile)
                m_rows[rowOfFamily[tile->family]].count += count;
            else if (value.first == grid && !wordIn(value.second) && unknown++ < mostUnknownRows)
                m_rows.push_back({.grid = grid,
                                  .cell = value.second,
                                  .values = shownValue(value.second, spec),
                                  .count = count});
        }
    }
}

described::TablePath DescriptionModel::gamePath() const
{
    return described::pathOfGame(m_game->description().index);
}

void DescriptionModel::change(const QString &table, const Changes &changes)
{
    described::TablePath path = gamePath();
    QString text = m_text;
    if (!table.isEmpty()) {
        text = described::withTable(text, path, table);
        path.emplace_back(table);
    }
    for (const auto &[key, value] : changes)
        text = described::withKey(text, path, key, value);
    setText(text, false);
}

void DescriptionModel::change(const Row &row, const Changes &changes)
{
    described::TablePath path = gamePath();
    if (m_game->description().hasLayerTables)
        path.insert(path.end(), {QString("layers"), static_cast<int>(row.grid)});
    path.emplace_back(QString("tiles"));
    QString text = m_text;
    if (!row.index)
        text = described::withTableAdded(
            text, path, described::plainTileKeys(row.cell, m_game->grid(row.grid).coding));
    const auto isListed = [&](const Row &other) { return other.grid == row.grid && other.index; };
    path.emplace_back(
        row.index.value_or(static_cast<int>(std::ranges::count_if(m_rows, isListed))));
    for (const auto &[key, value] : changes)
        text = described::withKey(text, path, key, value);
    setText(text, false);
}

} // namespace tw

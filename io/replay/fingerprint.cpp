#include "io/replay/fingerprint.h"

#include "io/stored/plainentities.h"
#include "model/game/game.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace tw {
namespace {

class Digest
{
public:
    void add(std::int64_t number)
    {
        const qint64_le bytes(number);
        m_hash.addData({reinterpret_cast<const char *>(&bytes), sizeof bytes});
    }

    void add(const QString &text)
    {
        const QByteArray bytes = text.toUtf8();
        add(bytes.size());
        m_hash.addData(bytes);
    }

    void add(Point point)
    {
        add(point.x);
        add(point.y);
    }

    template<typename T>
    void add(const std::optional<T> &value)
    {
        add(value ? 1 : 0);
        if (value)
            add(*value);
    }

    QString text() const { return QString::fromLatin1(m_hash.result().left(16).toHex()); }

private:
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

/// To the game, a colour that is no tile is blank.
Cell asPlayed(Cell cell, const GridSpec &spec)
{
    if (spec.coding != CellCoding::Pixel)
        return cell;
    return spec.tileOf(opaque(cell)) ? opaque(cell) : spec.blank;
}

/// A script can also tell tiles and their fields by a pixel's transparency.
Cell asSeenByAScript(Cell cell, const GridSpec &spec)
{
    return spec.tileOf(cell) ? spec.canonical(cell) : spec.blank;
}

/// The size, then each place in reading order at which the cell differs from the one before.
void addGrid(Digest &digest, const Grid &grid, const GridSpec &spec,
             Cell (*seen)(Cell, const GridSpec &))
{
    digest.add(Point{grid.width(), grid.height()});
    std::optional<Cell> last;
    grid.forEachRun([&](Point start, int, Cell cell) {
        const Cell played = seen(cell, spec);
        if (std::exchange(last, played) != played) {
            digest.add(start);
            digest.add(bitsOf(played));
        }
    });
    digest.add(-1);
}

void addFields(Digest &digest, const Fields &fields)
{
    for (const auto &[key, value] : fields) {
        if (key == unnamedField)
            continue;
        digest.add(key);
        digest.add(valueToText(value));
    }
}

void addEntity(Digest &digest, const Entity &entity, const Schema &schema)
{
    digest.add(entity.kind);
    digest.add(entity.at);
    digest.add(schema.directionCodeIn(entity.fields));
    digest.add(entity.target());
    if (isPlain(entity, schema))
        return;
    digest.add(-1);
    digest.add(valueToText(entity.position()));
    digest.add(valueToText(Position{entity.size.width, entity.size.height}));
    addFields(digest, entity.fields);
    digest.add(-1);
}

void addWhatAnyGameSees(Digest &digest, const Level &level)
{
    digest.add(level.game->id());
    for (std::size_t i = 0; i < level.grids.size(); ++i)
        addGrid(digest, level.grids[i], level.schema->grids[i], asPlayed);
    digest.add(std::ssize(level.entities));
    for (const Entity &entity : withIndexedLinks(level.entities))
        addEntity(digest, entity, *level.schema);
    for (const auto &[key, value] : level.properties) {
        const int *number = std::get_if<int>(&value);
        const bool *flag = std::get_if<bool>(&value);
        if (number || flag) {
            digest.add(key);
            digest.add(number ? *number : int{*flag});
        }
    }
}

void addWhatAScriptSees(Digest &digest, const Level &level)
{
    for (std::size_t i = 0; i < level.grids.size(); ++i)
        addGrid(digest, level.grids[i], level.schema->grids[i], asSeenByAScript);
    addFields(digest, level.properties);
}

} // namespace

QString fingerprintOf(const Level &level)
{
    Digest digest;
    addWhatAnyGameSees(digest, level);
    if (level.game->info().hasScript)
        addWhatAScriptSees(digest, level);
    return digest.text();
}

QString partialFingerprintOf(const Level &level)
{
    Digest digest;
    addWhatAnyGameSees(digest, level);
    return digest.text();
}

} // namespace tw

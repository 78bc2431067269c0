#include "io/disk/journal.h"
#include "io/format/format.h"
#include "io/formats/dlv/levelrecord.h"
#include "io/games/games.h"
#include "io/games/levelpicture.h"
#include "io/stored/plainentities.h"
#include "model/base/tr.h"
#include "model/level/entityjson.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace tw::dlv {
namespace {

void putCount(QDataStream &out, std::size_t count)
{
    out << static_cast<quint32>(count);
}

void putText(QDataStream &out, const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    putCount(out, bytes.size());
    out.writeRawData(bytes.constData(), static_cast<int>(bytes.size()));
}

/// Runs rather than zlib, whose output may change from one of its versions to the next.
void putGrids(QDataStream &out, const Level &level)
{
    putCount(out, level.grids.size());
    for (std::size_t i = 0; i < level.grids.size(); ++i) {
        const Grid &grid = level.grids[i];
        putText(out, level.schema->grids[i].id);
        out << static_cast<quint16>(grid.width()) << static_cast<quint16>(grid.height());
        grid.forEachRun([&](Point, int length, Cell cell) {
            out << static_cast<quint16>(length) << bitsOf(cell);
        });
    }
}

void putProperties(QDataStream &out, const Fields &properties)
{
    putCount(out, properties.size());
    for (const auto &[key, value] : properties) {
        putText(out, key);
        putText(out, valueToText(value));
    }
}

void putPlainEntities(QDataStream &out, const Level &level)
{
    putCount(out, level.entities.size());
    for (const Entity &entity : level.entities) {
        const std::optional<int> direction = level.schema->directionCodeIn(entity.fields);
        const std::optional<Point> target = entity.target();
        putText(out, entity.kind);
        out << entity.at.x << entity.at.y << direction.has_value();
        if (direction)
            out << *direction;
        out << target.has_value();
        if (target)
            out << target->x << target->y;
    }
}

Status putEntitiesAsJson(QDataStream &out, const Level &level)
{
    const QJsonArray json = entitiesToJson(level.entities, *level.schema);
    if (const Result<Entities> back = entitiesFromJson(json, *level.schema); !back)
        return back.error();
    out << entitiesAsJson << QJsonDocument(json).toJson(QJsonDocument::Compact);
    return Done{};
}

Status putFiles(QDataStream &out, const FileSet &files, Owner owner, std::vector<Chunk> &chunks)
{
    putCount(out, files.size());
    for (const auto &[name, blob] : files) {
        const Result<QByteArray> bytes = blob.read();
        if (!bytes)
            return Error{.cause = Tr::tr("%1 cannot be stored. %2").arg(name, bytes.error().cause)};
        putText(out, name);
        chunks.push_back({fileTag.toByteArray(), owner, *bytes});
    }
    return Done{};
}

FileSet plainlyNamed(FileSet files, const QString &lossText, Slot slot, Losses &losses)
{
    std::erase_if(files, [&](const FileSet::value_type &file) {
        if (!isPlainName(file.first))
            losses.push_back({.what = lossText.arg(file.first), .slot = slot});
        return !isPlainName(file.first);
    });
    return files;
}

/// Of the name that a level was found under, only a spelling such as level01 or Level1.txt cannot
/// be made again from its slot. Storing any other would make equal banks differ by where they lay.
/// Where a game's files have names of their own, the path is a part of the level.
QString spellingOf(const LevelRef &level, const FileSet &originals)
{
    static const QRegularExpression paddedNumber(R"(\A[A-Za-z]*0[0-9]+(\.\w+)?\z)");
    const QString &name = level.sourceName();
    const Format *usual = installedFormatOf(level.game());
    if (usual && usual->info().hasNamedFiles && !originals.contains(name)
        && std::ranges::all_of(name.split(u'/'), isPlainName))
        return name.contains(u'/') ? QString::fromLatin1(QUrl::toPercentEncoding(name)) : name;
    const bool hasCapitals = originals.contains(name) && name != name.toLower();
    return hasCapitals || paddedNumber.match(name).hasMatch() ? name : QString();
}

} // namespace

QString carriedName(const QByteArray &packedGame)
{
    return "described:"
           + QCryptographicHash::hash(packedGame, QCryptographicHash::Sha256).left(8).toHex();
}

bool isPlainName(const QString &name)
{
    return isOrdinaryName(name) && !name.contains(u'\\') && !name.startsWith(workFilePrefix);
}

Result<Version> writeRecord(Slot slot, const LevelRef &ref, std::vector<Chunk> &chunks,
                            Losses &losses)
{
    const Result<Level> decoded = ref.load();
    if (!decoded)
        return decoded.error();
    const Level &level = *decoded;

    const FileSet originals =
        plainlyNamed(settledOriginFiles(level), Tr::tr("the exact bytes of %1"), slot, losses);
    const FileSet attachments = plainlyNamed(
        level.attachments, Tr::tr("the attachment %1, which has no plain file name"), slot, losses);
    if (std::ssize(originals) + std::ssize(attachments) > limits::filesPerLevel)
        return Error{.cause = Tr::tr("A level has more than %1 files.").arg(limits::filesPerLevel)};

    QByteArray description;
    QDataStream out(&description, QIODevice::WriteOnly);
    const QByteArray carried = packGame(*level.game);
    putText(out, carried.isEmpty() ? level.game->id() : carriedName(carried));
    putText(out, spellingOf(ref, originals));
    putGrids(out, level);
    putProperties(out, level.properties);
    const bool isVersionOne = suitVersionOne(level.entities, *level.schema);
    if (isVersionOne)
        putPlainEntities(out, level);
    else if (const Status stored = putEntitiesAsJson(out, level); !stored)
        return stored.error();
    const auto first = std::ssize(chunks);
    for (const FileSet *files : {&originals, &attachments}) {
        if (const Status stored = putFiles(out, *files, ownerFor(slot), chunks); !stored)
            return stored.error();
    }
    chunks.insert(chunks.begin() + first, {levelTag.toByteArray(), ownerFor(slot), description});
    return isVersionOne ? Version::One : Version::Two;
}

} // namespace tw::dlv

#include "io/install/record.h"

#include "io/disk/disksource.h"
#include "io/games/games.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tw {
namespace {

constexpr int recordVersion = 1;

} // namespace

QByteArray InstallRecord::encode() const
{
    QJsonObject json{{"version", recordVersion},
                     {"game", game},
                     {"levelFolder", levelFolder},
                     {"fingerprint", fingerprint},
                     {"originals", QJsonArray::fromStringList(originals)}};
    if (appendedCount > 0) {
        json["ownCount"] = ownCount;
        json["appendedCount"] = appendedCount;
    }
    QJsonArray list;
    for (const InstalledCampaign &campaign : campaigns) {
        QJsonObject entry{{"levels", QJsonArray::fromStringList(campaign.levels)}};
        if (campaign.source)
            entry["source"] = *campaign.source;
        list.append(entry);
    }
    json["campaigns"] = list;
    json["ownLevels"] = QJsonArray::fromStringList(ownLevels);
    if (isBackupInDoubt)
        json["backupInDoubt"] = true;
    return QJsonDocument(json).toJson();
}

std::optional<InstallRecord> InstallRecord::decode(const QByteArray &bytes)
{
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    InstallRecord record{json["game"].toString(),
                         json["levelFolder"].toString(),
                         json["fingerprint"].toString(),
                         json["originals"].toVariant().toStringList(),
                         std::clamp(json["ownCount"].toInt(), 0, limits::levels),
                         json["appendedCount"].toInt()};
    for (const QJsonArray list = json["campaigns"].toArray(); const QJsonValue entry : list) {
        record.campaigns.push_back(
            {entry["source"].isString() ? std::optional(entry["source"].toString()) : std::nullopt,
             entry["levels"].toVariant().toStringList()});
    }
    record.ownLevels = json["ownLevels"].toVariant().toStringList();
    record.isBackupInDoubt = json["backupInDoubt"].toBool();
    const auto isLevelFile = [&](const QString &path) {
        return staysInside(path) && path.startsWith(record.levelFolder + u'/');
    };
    if (json["version"].toInt() != recordVersion || !json["originals"].isArray()
        || !staysInside(record.levelFolder)
        || !std::ranges::all_of(record.originals, isLevelFile)) {
        return {};
    }
    return record;
}

Result<std::optional<InstallRecord>> InstallRecord::read(const QString &gameFolder)
{
    const QString path = joinPath(gameFolder, installRecordPath);
    if (!sys::exists(path))
        return std::optional<InstallRecord>();
    const Result<QByteArray> bytes = readFile(path, limits::textBytes);
    if (!bytes)
        return bytes.error();
    const std::optional<InstallRecord> record = decode(*bytes);
    const Game *installed = record ? findGame(record->game) : nullptr;
    if (!installed || !installedFormatOf(*installed))
        return Error{.file = path, .cause = Tr::tr("The record of the last install is damaged.")};
    return record;
}

Result<QString> fingerprintOf(const FileSet &files)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto &[path, blob] : files) {
        const Result<QByteArray> bytes = blob.read();
        if (!bytes)
            return bytes.error().orIn(path);
        hash.addData((path + u'\n' + QString::number(bytes->size()) + u'\n').toUtf8());
        hash.addData(*bytes);
    }
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace tw

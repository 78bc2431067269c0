#include "io/clip/stampfile.h"

#include "io/clip/clipjson.h"
#include "io/text/jsonfields.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tw {

QJsonObject NamedStamp::json() const
{
    QJsonObject item = stored.isEmpty() ? clipToJson(clip) : stored;
    item["name"] = name;
    return item;
}

Result<std::vector<NamedStamp>> readStamps(const QByteArray &bytes)
{
    const Result<QJsonObject> file = parseJsonObject(bytes);
    if (!file)
        return file.error();
    if (const int version = file->value("version").toInt(); version < 1 || version > 3)
        return Error{.cause = Tr::tr("This is not a stamp library that this version reads.")};
    std::vector<NamedStamp> stamps;
    for (const QJsonArray list = file->value("stamps").toArray(); const QJsonValue item : list) {
        const Game *game = findGame(gameOfClip(item.toObject()));
        const Result<Clip> clip = game ? clipFromJson(item.toObject(), *game)
                                       : Error{.cause = Tr::tr("The stamp is damaged.")};
        if (!clip && item["described"].isUndefined() && item["clip"].isUndefined())
            return Error{.cause = item["name"].toString() + ": " + clip.error().cause};
        stamps.push_back({item["name"].toString(), clip ? *clip : Clip(), item.toObject()});
    }
    return stamps;
}

QByteArray writeStamps(const std::vector<NamedStamp> &stamps)
{
    QJsonArray list;
    int version = 1;
    for (const NamedStamp &named : stamps) {
        const QJsonObject item = named.json();
        version = item.contains("clip") ? std::max(version, item["version"] == 3 ? 3 : 2) : version;
        list.append(item);
    }
    return QJsonDocument(QJsonObject{{"version", version}, {"stamps", list}}).toJson();
}

} // namespace tw

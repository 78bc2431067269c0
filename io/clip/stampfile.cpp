#include "io/clip/stampfile.h"

#include "io/clip/clipjson.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tw {
namespace {

constexpr int stampFileVersion = 1;

} // namespace

Result<std::vector<NamedStamp>> readStamps(const QByteArray &bytes)
{
    QJsonParseError parsing{};
    const QJsonObject file = QJsonDocument::fromJson(bytes, &parsing).object();
    if (parsing.error != QJsonParseError::NoError)
        return Error{.byteOffset = parsing.offset, .cause = parsing.errorString()};
    if (file["version"].toInt() != stampFileVersion)
        return Error{.cause = Tr::tr("This is not a stamp library that this version reads.")};
    std::vector<NamedStamp> stamps;
    for (const QJsonArray list = file["stamps"].toArray(); const QJsonValue item : list) {
        const Result<Clip> clip = clipFromJson(item.toObject());
        if (!clip && item["described"].isUndefined())
            return Error{.cause = item["name"].toString() + ": " + clip.error().cause};
        stamps.push_back({item["name"].toString(), clip ? *clip : Clip(),
                          clip ? QJsonObject() : item.toObject()});
    }
    return stamps;
}

QByteArray writeStamps(const std::vector<NamedStamp> &stamps)
{
    QJsonArray list;
    for (const NamedStamp &named : stamps) {
        QJsonObject item = named.clip.game ? clipToJson(named.clip) : named.unread;
        item["name"] = named.name;
        list.append(item);
    }
    return QJsonDocument(QJsonObject{{"version", stampFileVersion}, {"stamps", list}}).toJson();
}

} // namespace tw

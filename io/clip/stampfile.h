#pragma once

#include "model/edit/clip.h"

#include <QJsonObject>

namespace tw {

struct NamedStamp
{
    QString name;
    Clip clip;
    /// In place of the clip, where that is of a described game which is not known just now.
    QJsonObject unread;

    friend bool operator==(const NamedStamp &, const NamedStamp &) = default;
};

/// `{"version": 1, "stamps": [...]}`, each a clip (see clipjson.h) with a "name".
Result<std::vector<NamedStamp>> readStamps(const QByteArray &bytes);
QByteArray writeStamps(const std::vector<NamedStamp> &stamps);

} // namespace tw

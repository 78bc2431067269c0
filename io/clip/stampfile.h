#pragma once

#include "model/edit/clip.h"

#include <QJsonObject>

namespace tw {

struct NamedStamp
{
    QString name;
    /// It has no game if that is a described one which is not known just now, or has changed too
    /// much.
    Clip clip;
    /// As the library holds it, which is how it is written back. Empty for a new one.
    QJsonObject stored;

    QJsonObject json() const;

    friend bool operator==(const NamedStamp &a, const NamedStamp &b)
    {
        return a.json() == b.json();
    }
};

/// `{"version": 1, "stamps": [...]}`, each a clip (see clipjson.h) with a "name". The version is
/// the highest of any clip, up to 3.
Result<std::vector<NamedStamp>> readStamps(const QByteArray &bytes);
QByteArray writeStamps(const std::vector<NamedStamp> &stamps);

} // namespace tw

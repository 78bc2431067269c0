#pragma once

#include "model/edit/clip.h"

namespace tw {

struct NamedStamp
{
    QString name;
    Clip clip;

    friend bool operator==(const NamedStamp &, const NamedStamp &) = default;
};

/// `{"version": 1, "stamps": [...]}`, each a clip (see clipjson.h) with a "name".
Result<std::vector<NamedStamp>> readStamps(const QByteArray &bytes);
QByteArray writeStamps(const std::vector<NamedStamp> &stamps);

} // namespace tw

#pragma once

#include <QJsonArray>
#include <QJsonDocument>

namespace tw {

/// On one line. Qt writes only arrays and objects by themselves.
inline QByteArray jsonText(const QJsonValue &value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace tw

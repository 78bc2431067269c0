#pragma once

#include "model/base/result.h"

#include <QJsonObject>

#include <functional>

namespace tw {

/// The object in one of Tilewright's own JSON files, whichever Unicode encoding an editor has saved
/// it in. It is empty if the file holds a list.
Result<QJsonObject> parseJsonObject(const QByteArray &bytes);

/// Takes the keys out of one object, and notes the first that is wrong in `fault`. A key that is
/// missing or null has its default.
class JsonFields
{
public:
    JsonFields(const QJsonValue &value, std::optional<QString> &fault);

    /// The keys that have not been taken.
    const QJsonObject &rest() const { return m_json; }
    bool has(const QString &key) const;
    void refuse(const QString &cause) { m_fault = m_fault.value_or(cause); }

    QJsonValue take(const QString &key) { return m_json.take(key); }
    QString text(const QString &key);
    /// Refuses text that is missing or empty.
    QString requiredText(const QString &key);
    /// The default is the number in the range that is nearest to zero.
    qint64 number(const QString &key, qint64 least, qint64 most);
    QStringList texts(const QString &key);
    /// Calls `read` with the fields of each object in a list.
    void forEachIn(const QString &key, const std::function<void(JsonFields &)> &read);

private:
    QJsonObject m_json;
    std::optional<QString> &m_fault;
};

} // namespace tw

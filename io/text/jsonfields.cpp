#include "io/text/jsonfields.h"

#include "io/text/textfile.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tw {

Result<QJsonObject> parseJsonObject(const QByteArray &bytes)
{
    const QByteArray text = StoredText::decode(bytes).text.toUtf8();
    QJsonParseError failure;
    const QJsonDocument json = QJsonDocument::fromJson(text, &failure);
    if (failure.error != QJsonParseError::NoError)
        return Error{.line = static_cast<int>(text.left(failure.offset).count('\n')) + 1,
                     .cause = Tr::tr("It is not valid JSON: %1.").arg(failure.errorString())};
    return json.object();
}

JsonFields::JsonFields(const QJsonValue &value, std::optional<QString> &fault)
    : m_json(value.toObject()), m_fault(fault)
{
    if (!value.isObject())
        refuse(Tr::tr("An entry must be in braces."));
}

bool JsonFields::has(const QString &key) const
{
    return !m_json.value(key).isUndefined() && !m_json.value(key).isNull();
}

QString JsonFields::text(const QString &key)
{
    if (has(key) && !m_json.value(key).isString())
        refuse(Tr::tr("\"%1\" must be text in quotes.").arg(key));
    return take(key).toString();
}

QString JsonFields::requiredText(const QString &key)
{
    QString value = take(key).toString();
    if (value.isEmpty())
        refuse(Tr::tr("\"%1\" is missing, or is not text.").arg(key));
    return value;
}

qint64 JsonFields::number(const QString &key, qint64 least, qint64 most)
{
    const bool isGiven = has(key);
    const qint64 value = take(key).toInteger(isGiven ? least - 1 : 0);
    if (isGiven && (value < least || value > most))
        refuse(
            Tr::tr("\"%1\" must be a whole number from %2 to %3.").arg(key).arg(least).arg(most));
    return std::clamp(value, least, most);
}

QStringList JsonFields::texts(const QString &key)
{
    const bool isList = !has(key) || m_json.value(key).isArray();
    const QJsonArray list = take(key).toArray();
    if (!isList
        || !std::ranges::all_of(list, [](const QJsonValue &each) { return each.isString(); }))
        refuse(Tr::tr("\"%1\" must be a list of texts in quotes.").arg(key));
    return QVariant(list.toVariantList()).toStringList();
}

void JsonFields::forEachIn(const QString &key, const std::function<void(JsonFields &)> &read)
{
    if (has(key) && !m_json.value(key).isArray())
        refuse(Tr::tr("\"%1\" must be a list in square brackets.").arg(key));
    for (const QJsonArray list = take(key).toArray(); const QJsonValue each : list) {
        JsonFields fields(each, m_fault);
        read(fields);
    }
}

} // namespace tw

#include "io/formats/described/descriptiontext.h"

#include "io/formats/described/toml/section.h"
#include "model/base/overloaded.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tw::described {

namespace {

const toml::node *nodeAt(const toml::table &top, const TablePath &path)
{
    toml::node_view<const toml::node> view(&top);
    for (const auto &step : path)
        view = std::visit(Overloaded{[&](const QString &key) { return view[key.toStdString()]; },
                                     [&](int index) { return view[index]; }},
                          step);
    return view.node();
}

/// toml++ counts lines and whole characters, from 1.
qsizetype offsetOf(const QString &text, toml::source_position place)
{
    qsizetype at = 0;
    for (toml::source_index line = 1; line < place.line; ++line)
        at = text.indexOf(u'\n', at) + 1;
    for (toml::source_index column = 1; column < place.column && at < text.size(); ++column)
        at += text[at].isHighSurrogate() ? 2 : 1;
    return at;
}

qsizetype endOfLine(const QString &text, qsizetype at)
{
    static const QRegularExpression end(R"(\r?\n|\z)");
    return text.indexOf(end, at);
}

/// Where a table's last value ends, not counting tables that have headings of their own.
qsizetype endOfValues(const QString &text, const toml::table &table)
{
    qsizetype end = offsetOf(text, table.source().begin);
    for (const auto &[key, value] : table) {
        const toml::node *first = value.is_array_of_tables() ? value.as_array()->get(0) : &value;
        if (!first->is_table() || first->as_table()->is_inline())
            end = std::max(end, offsetOf(text, value.source().end));
    }
    return end;
}

QString lineEndOf(const QString &text)
{
    return text.contains("\r\n") ? "\r\n" : "\n";
}

QString withoutKey(QString text, const toml::table &table, const toml::key &key,
                   const toml::node &value)
{
    qsizetype begin = offsetOf(text, key.source().begin);
    qsizetype end = offsetOf(text, value.source().end);
    if (table.is_inline()) {
        const qsizetype before =
            text.left(begin).trimmed().endsWith(u',') ? text.lastIndexOf(u',', begin) : -1;
        if (before < 0 && text.mid(end).trimmed().startsWith(u','))
            end = text.indexOf(u',', end) + 1;
        begin = before < 0 ? begin : before;
    } else if (text.mid(end, endOfLine(text, end) - end).trimmed().isEmpty()) {
        begin = text.lastIndexOf(u'\n', begin) + 1;
        end = endOfLine(text, end) + lineEndOf(text).size();
    }
    return text.remove(begin, end - begin);
}

QString ifSound(const QString &changed, const QString &text)
{
    return parseToml(changed.toUtf8()) ? changed : text;
}

/// A draft offers keys as comments. One left beside the real key would tempt the user to give the
/// key twice, so the comment becomes the key.
std::optional<QString> withOfferTaken(const QString &text, const TablePath &table,
                                      const QString &key, const QString &value)
{
    const QString offer = "\n# " + key + " = " + value;
    for (qsizetype at = text.indexOf(offer); at >= 0; at = text.indexOf(offer, at + 1)) {
        if (endOfLine(text, at + 1) != at + offer.size())
            continue;
        const QString changed = QString(text).remove(at + 1, 2);
        const Result<toml::table> top = parseToml(changed.toUtf8());
        const toml::node *owner = top ? nodeAt(*top, table) : nullptr;
        if (owner && owner->is_table() && owner->as_table()->contains(key.toStdString()))
            return changed;
    }
    return {};
}

} // namespace

QString tomlText(const QString &text)
{
    // JSON's escapes are TOML's too, but it leaves DEL alone.
    const QString list = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return list.mid(1).chopped(1).replace(QChar(0x7f), "\\u007f");
}

QString tomlList(const QStringList &texts)
{
    QStringList spelt;
    std::ranges::transform(texts, std::back_inserter(spelt), tomlText);
    return u'[' + spelt.join(", ") + u']';
}

QString withKey(const QString &text, const TablePath &table, const QString &key,
                const std::optional<QString> &value)
{
    const Result<toml::table> top = parseToml(text.toUtf8());
    const toml::node *node = top ? nodeAt(*top, table) : nullptr;
    if (!node || !node->is_table())
        return text;
    const toml::table &owner = *node->as_table();
    QString changed = text;
    if (const auto present = owner.find(key.toStdString()); present != owner.end()) {
        const qsizetype begin = offsetOf(text, present->second.source().begin);
        changed = value ? changed.replace(
                              begin, offsetOf(text, present->second.source().end) - begin, *value)
                        : withoutKey(text, owner, present->first, present->second);
    } else if (value && owner.is_inline()) {
        changed.insert(endOfValues(text, owner) + (owner.empty() ? 1 : 0),
                       (owner.empty() ? " " : ", ") + key + " = " + *value);
    } else if (value) {
        changed.insert(endOfLine(text, endOfValues(text, owner)),
                       lineEndOf(text) + key + " = " + *value);
        changed = withOfferTaken(text, table, key, *value).value_or(changed);
    }
    return ifSound(changed, text);
}

QString withTable(const QString &text, const TablePath &owner, const QString &name)
{
    const Result<toml::table> top = parseToml(text.toUtf8());
    const toml::node *node = top ? nodeAt(*top, owner) : nullptr;
    if (!node || !node->is_table() || node->as_table()->contains(name.toStdString()))
        return text;
    if (!owner.empty())
        return withKey(text, owner, name, "{}");
    const QString end = lineEndOf(text);
    return ifSound(text + (text.endsWith(u'\n') ? QString() : end) + end + u'[' + name + u']' + end,
                   text);
}

QString withTableAdded(const QString &text, const TablePath &list, const KeyValues &keys)
{
    const Result<toml::table> top = parseToml(text.toUtf8());
    const toml::node *node = top ? nodeAt(*top, list) : nullptr;
    if (!node || !node->is_array_of_tables())
        return text;
    QStringList pairs;
    for (const auto &[key, value] : keys)
        pairs.append(key + " = " + value);
    const QString end = lineEndOf(text);
    const toml::table &last = *node->as_array()->back().as_table();
    QString changed = text;
    if (last.is_inline())
        return ifSound(changed.insert(offsetOf(text, last.source().end),
                                      u',' + end + "    { " + pairs.join(", ") + " }"),
                       text);
    QStringList names;
    for (const auto &step : list) {
        if (const QString *name = std::get_if<QString>(&step))
            names.append(*name);
    }
    return ifSound(
        changed.insert(endOfLine(text, endOfValues(text, last)),
                       end + end + "[[" + names.join(u'.') + "]]" + end + pairs.join(end)),
        text);
}

} // namespace tw::described

#include "io/formats/described/descriptiontext.h"

#include "io/formats/described/toml/section.h"
#include "io/text/textpatch.h"
#include "model/base/jsontext.h"
#include "model/base/overloaded.h"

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

qsizetype endWithSubtables(const QString &text, const toml::node &node)
{
    qsizetype end = offsetOf(text, node.source().end);
    if (const toml::table *table = node.as_table()) {
        end = endOfValues(text, *table);
        for (const auto &[key, value] : *table)
            end = std::max(end, endWithSubtables(text, value));
    } else if (node.is_array_of_tables()) {
        end = endWithSubtables(text, node.as_array()->back());
    }
    return end;
}

TextRange rangeOf(const QString &text, const toml::node &node)
{
    return {offsetOf(text, node.source().begin), offsetOf(text, node.source().end)};
}

QStringList pairsOf(const KeyValues &keys)
{
    QStringList pairs;
    for (const auto &[key, value] : keys)
        pairs.append(key + " = " + value);
    return pairs;
}

void addKey(TextPatch &patch, const QString &text, const toml::table &table, const QString &pair)
{
    const qsizetype end = endOfValues(text, table);
    if (!table.is_inline())
        patch.addLinesBelow(end, {pair});
    else if (table.empty())
        patch.replace({end + 1, end + 1}, u' ' + pair);
    else
        patch.replace({end, end}, ", " + pair);
}

void removeKey(TextPatch &patch, const QString &text, const toml::table &table, TextRange pair)
{
    if (!table.is_inline()
        && TextRange{pair.end, endOfLine(text, pair.end)}.in(text).trimmed().isEmpty()) {
        for (const TextRange line : linesIn(text, pair))
            patch.removeLineAt(line.begin);
        return;
    }
    if (table.is_inline() && text.left(pair.begin).trimmed().endsWith(u','))
        pair.begin = text.lastIndexOf(u',', pair.begin);
    else if (table.is_inline() && text.mid(pair.end).trimmed().startsWith(u','))
        pair.end = text.indexOf(u',', pair.end) + 1;
    patch.replace(pair, {});
}

void setKey(TextPatch &patch, const QString &text, const toml::table &table, const QString &key,
            const std::optional<QString> &value)
{
    const auto present = table.find(key.toStdString());
    if (present == table.end()) {
        if (value)
            addKey(patch, text, table, key + " = " + *value);
        return;
    }
    const TextRange old = rangeOf(text, present->second);
    if (value)
        patch.replace(old, *value);
    else
        removeKey(patch, text, table, {offsetOf(text, present->first.source().begin), old.end});
}

void addTables(TextPatch &patch, const QString &text, const toml::table &before,
               const QString &listName, const std::vector<KeyValues> &added)
{
    static const QRegularExpression commaEndingLine(R"(\A\s*+,\s*+(?:#.*)?\z)");
    const qsizetype end = rangeOf(text, before).end;
    QStringList lines;
    if (!before.is_inline()) {
        for (const KeyValues &keys : added)
            lines += QStringList{QString(), "[[" + listName + "]]"} + pairsOf(keys);
        patch.addLinesBelow(endWithSubtables(text, before), lines);
    } else if (text.sliced(end, endOfLine(text, end) - end).contains(commaEndingLine)) {
        for (const KeyValues &keys : added)
            lines += "    " + inlineTable(keys) + u',';
        patch.addLinesBelow(end, lines);
    } else {
        for (const KeyValues &keys : added)
            lines += u',' + lineEndIn(text) + "    " + inlineTable(keys);
        patch.replace({end, end}, lines.join(QString()));
    }
}

/// Lets `change` patch the node at `path`. The text stays as it is unless there is such a node, and
/// the result is TOML.
template<typename Node, typename Change>
QString withNodeChanged(const QString &text, const TablePath &path, Change change)
{
    const Result<toml::table> top = parseToml(text.toUtf8());
    const toml::node *node = top ? nodeAt(*top, path) : nullptr;
    if (!node || !node->is<Node>())
        return text;
    TextPatch patch(text);
    change(*node->as<Node>(), patch);
    return parseToml(patch.text().toUtf8()) ? patch.text() : text;
}

/// A draft offers keys as comments. One left beside the real key would tempt the user to give the
/// key twice, so the comment becomes the key. This finds its comment sign.
std::optional<TextRange> offerOf(const QString &text, const TablePath &table, const QString &key,
                                 const QString &pair)
{
    for (const TextRange line : linesIn(text, {0, text.size()})) {
        if (line.in(text) != "# " + pair)
            continue;
        const TextRange sign{line.begin, line.begin + 2};
        const Result<toml::table> top = parseToml(replaced(text, {{sign, {}}}).toUtf8());
        const toml::node *owner = top ? nodeAt(*top, table) : nullptr;
        if (owner && owner->is_table() && owner->as_table()->contains(key.toStdString()))
            return sign;
    }
    return {};
}

} // namespace

TablePath pathOfGame(std::optional<int> index)
{
    return index ? TablePath{QString("games"), *index} : TablePath();
}

QStringList idsIn(const QString &text, const TablePath &list)
{
    const Result<toml::table> top = parseToml(text.toUtf8());
    const toml::node *node = top ? nodeAt(*top, list) : nullptr;
    QStringList ids;
    for (std::size_t i = 0; node && node->is_array() && i < node->as_array()->size(); ++i)
        ids.append(QString::fromStdString(toml::node_view(node)[i]["id"].value_or(std::string())));
    return ids;
}

QString tomlText(const QString &text)
{
    // JSON's escapes are TOML's too, but it leaves DEL alone.
    return QString::fromUtf8(jsonText(text)).replace(QChar(0x7f), "\\u007f");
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
    return withNodeChanged<toml::table>(
        text, table, [&](const toml::table &owner, TextPatch &patch) {
            const std::optional<TextRange> sign =
                value && !owner.contains(key.toStdString())
                    ? offerOf(text, table, key, key + " = " + *value)
                    : std::nullopt;
            if (sign)
                patch.replace(*sign, {});
            else
                setKey(patch, text, owner, key, value);
        });
}

QString withKeyInEach(const QString &text, const TablePath &list, const QString &key,
                      const std::map<int, std::optional<QString>> &values)
{
    return withNodeChanged<toml::array>(
        text, list, [&](const toml::array &tables, TextPatch &patch) {
            for (const auto &[place, value] : values) {
                if (const toml::table *table = tables.get_as<toml::table>(place))
                    setKey(patch, text, *table, key, value);
            }
        });
}

QString withItemAdded(const QString &text, const TablePath &table, const QString &key,
                      const QString &item)
{
    return withNodeChanged<toml::table>(
        text, table, [&](const toml::table &owner, TextPatch &patch) {
            const toml::node *value = owner.get(key.toStdString());
            if (!value)
                return;
            const TextRange last =
                rangeOf(text, value->is_array() ? value->as_array()->back() : *value);
            const QString both = last.in(text).toString() + ", " + item;
            patch.replace(last, value->is_array() ? both : u'[' + both + u']');
        });
}

QString withTable(const QString &text, const TablePath &owner, const QString &name)
{
    return withNodeChanged<toml::table>(
        text, owner, [&](const toml::table &table, TextPatch &patch) {
            if (table.contains(name.toStdString()))
                return;
            if (owner.empty())
                patch.addLinesBelow(text.size() - 1, {QString(), u'[' + name + u']'});
            else
                addKey(patch, text, table, name + " = {}");
        });
}

QString withTableAdded(const QString &text, const TablePath &list, const KeyValues &keys)
{
    return withTablesAdded(text, list, {{static_cast<int>(idsIn(text, list).size()) - 1, {keys}}});
}

QString withTablesAdded(const QString &text, const TablePath &list,
                        const std::map<int, std::vector<KeyValues>> &added)
{
    QStringList names;
    for (const auto &step : list) {
        if (const QString *name = std::get_if<QString>(&step))
            names.append(*name);
    }
    return withNodeChanged<toml::array>(
        text, list, [&](const toml::array &tables, TextPatch &patch) {
            for (const auto &[place, more] : added) {
                if (const toml::table *before = tables.get_as<toml::table>(place))
                    addTables(patch, text, *before, names.join(u'.'), more);
            }
        });
}

QString inlineTable(const KeyValues &keys)
{
    return "{ " + pairsOf(keys).join(", ") + " }";
}

} // namespace tw::described

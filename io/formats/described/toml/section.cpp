#include "io/formats/described/toml/section.h"

#include "io/formats/described/description.h"
#include "io/text/textfile.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QRegularExpression>

#include <set>

namespace tw::described {

namespace {

QString textOf(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A node, or each of the array that it is.
std::vector<const toml::node *> itemsOf(const toml::node *node)
{
    if (!node || !node->is_array())
        return node ? std::vector{node} : std::vector<const toml::node *>();
    std::vector<const toml::node *> items;
    for (const toml::node &item : *node->as_array())
        items.push_back(&item);
    return items;
}

} // namespace

Result<toml::table> parseToml(const QByteArray &bytes)
{
    // toml++ limits the nesting of values, but not that of dotted keys.
    static const QRegularExpression deepKey(
        R"((?m)^[\[ \t]*+(?:[^.=\n#]++\.){64}|[{,](?:[^.=\n,{]++\.){64})");
    const QString text = legible(StoredText::decode(bytes).text);
    if (const Status resolved = requireNoConflict(text); !resolved)
        return resolved.error();
    if (const qsizetype at = text.indexOf(deepKey); at >= 0) {
        return Error{
            .line = static_cast<int>(text.left(at).count(u'\n')) + 1,
            .cause =
                Tr::tr("It is nested too deeply: the limit is %1 levels.").arg(limits::nesting)};
    }
    toml::parse_result parsed = toml::parse(text.toStdString());
    if (!parsed) {
        return Error{
            .line = static_cast<int>(parsed.error().source().begin.line),
            .cause = Tr::tr("The TOML is broken: %1.").arg(textOf(parsed.error().description()))};
    }
    return std::move(parsed).table();
}

const QStringList &keysOf(Table table)
{
    static const std::map<Table, QStringList> keys{
        {Table::Game,
         {"format", "id", "name", "summary", "rules", "files", "sheet", "cell_size", "background",
          "tiles", "terrains", "layers", "properties", "markers", "entities", "records", "checks",
          "play", "games"}},
        {Table::Files,
         {"cells",         "levels", "except", "first",         "collection", "separator",
          "header",        "footer", "ragged", "remarks",       "comment",    "encoding",
          "run_lengths",   "size",   "alpha",  "syntax",        "each",       "grid",
          "rows",          "width",  "height", "by_column",     "cell_width", "base",
          "row_separator", "indent", "script", "unread_places", "digits"}},
        {Table::Layer, {"id", "name", "channel", "heading", "grid", "rows", "tiles", "terrains"}},
        {Table::Terrain, {"id", "name", "values", "pieces"}},
        {Table::Tile,
         {"id", "name", "help", "value", "others", "role", "count", "stack", "field", "colour",
          "icon", "picture", "record"}},
        {Table::Field, {"id", "name", "min", "max"}},
        {Table::Picture,
         {"file",    "size",        "index",  "margin", "spacing", "columns", "rect",
          "step",    "transparent", "tint",   "flip",   "turn",    "anchor",  "offset",
          "stretch", "repeat",      "frames", "fps",    "edges",   "joins",   "joins_outside"}},
        {Table::Background, {"colour", "picture", "when"}},
        {Table::Count, {"min", "max", "same_as"}},
        {Table::Property,
         {"id", "name", "help", "type", "default", "min", "max", "unit", "choices", "to", "at"}},
        {Table::Marker,
         {"id", "name", "help", "role", "scale", "fields", "colour", "icon", "picture"}},
        {Table::Entity,
         {"id", "name", "help", "role", "unique", "size", "fields", "line", "colour", "icon",
          "picture", "value", "record"}},
        {Table::Records,
         {"at", "kind", "x", "y", "width", "height", "corners", "centred", "scale", "new", "unused",
          "origin", "y_up", "file", "syntax", "each"}},
        {Table::Record,
         {"at", "kind", "x", "y", "width", "height", "corners", "centred", "scale", "new",
          "unused"}},
        {Table::Play, {"command", "clock", "keys"}},
        {Table::Keys, {"up", "down", "left", "right", "action"}},
        {Table::Checks, {"reachable", "closed", "min_size", "max_size", "unknown"}},
    };
    return keys.at(table);
}

QStringList descriptionKeys()
{
    QStringList keys;
    for (int table = 0; table <= static_cast<int>(Table::Checks); ++table)
        keys += keysOf(static_cast<Table>(table));
    keys.sort();
    keys.removeDuplicates();
    return keys;
}

Section::Section(const toml::table &table, Table kind, std::optional<Error> &fault)
    : m_table(&table), m_fault(&fault)
{
    for (const auto &[key, value] : table) {
        const QString name = textOf(key.str());
        if (kind == Table::Patterns || keysOf(kind).contains(name) || fault)
            continue;
        const QString cause = descriptionKeys().contains(name)
                                  ? Tr::tr("The key \"%1\" does not belong in this table. %2")
                                  : Tr::tr("There is no key \"%1\". %2");
        fault = Error{.line = static_cast<int>(key.source().begin.line),
                      .cause = cause.arg(name, adviceFor(name, keysOf(kind)))};
    }
}

std::vector<std::pair<QByteArray, Neighbours>> Section::patternKeys() const
{
    std::vector<std::pair<QByteArray, Neighbours>> keys;
    std::set<Neighbours> seen;
    for (const auto &[written, value] : *m_table) {
        const QString name = textOf(written.str());
        const QByteArray key = name.toUtf8();
        const std::optional<Neighbours> pattern = patternFromText(name);
        if (!pattern)
            fail(key.constData(),
                 Tr::tr("\"%1\" is no list of neighbours. Write \"none\", or some of \"n ne e se s "
                        "sw w nw\". A corner needs both of its sides.")
                     .arg(name));
        else if (!seen.insert(*pattern).second)
            fail(key.constData(), Tr::tr("The neighbours \"%1\" are listed twice.").arg(name));
        else
            keys.emplace_back(key, *pattern);
    }
    return hasFailed() ? decltype(keys)() : keys;
}

int Section::line(const char *key) const
{
    return std::max(1, static_cast<int>((has(key) ? node(key) : m_table)->source().begin.line));
}

void Section::fail(const char *key, const QString &cause) const
{
    if (!hasFailed())
        *m_fault = Error{.line = line(key), .cause = cause};
}

void Section::require(const char *key) const
{
    if (!has(key))
        fail(key, Tr::tr("The key \"%1\" is missing.").arg(key));
}

QString Section::text(const char *key, const QString &fallback) const
{
    if (has(key) && node(key)->is_string())
        return textOf(**node(key)->as_string());
    if (has(key))
        fail(key, Tr::tr("\"%1\" must be text in quotes.").arg(key));
    return fallback;
}

QString Section::id(const char *key) const
{
    static const QRegularExpression form(R"(\A[\p{L}\p{N}_-]{1,64}\z)");
    require(key);
    QString typed = text(key);
    if (!typed.contains(form))
        fail(key, Tr::tr("\"%1\" cannot be an id, which has only letters, digits, - and _.")
                      .arg(typed.left(80)));
    return typed;
}

QStringList Section::texts(const char *key) const
{
    QStringList found;
    for (const toml::node *item : itemsOf(node(key))) {
        if (item->is_string())
            found.append(textOf(**item->as_string()));
        else if (item->is_integer())
            found.append(QString::number(**item->as_integer()));
        else
            fail(key, Tr::tr("\"%1\" must be text in quotes.").arg(key));
    }
    return found;
}

int Section::number(const char *key, int least, int most, int fallback) const
{
    if (!has(key))
        return fallback;
    if (const auto *whole = node(key)->as_integer(); whole && **whole >= least && **whole <= most)
        return static_cast<int>(**whole);
    fail(key, Tr::tr("\"%1\" must be a whole number from %2 to %3.").arg(key).arg(least).arg(most));
    return fallback;
}

bool Section::flag(const char *key, bool fallback) const
{
    if (has(key) && node(key)->is_boolean())
        return **node(key)->as_boolean();
    if (has(key))
        fail(key, Tr::tr("\"%1\" must be true or false, without quotes.").arg(key));
    return fallback;
}

std::optional<Size> Section::size(const char *key, int most) const
{
    const std::vector<const toml::node *> sides = itemsOf(node(key));
    const auto isSide = [most](const toml::node *side) {
        return side->is_integer() && **side->as_integer() >= 1 && **side->as_integer() <= most;
    };
    if (!sides.empty() && sides.size() <= 2 && std::ranges::all_of(sides, isSide))
        return Size{sides.front()->value_or(1), sides.back()->value_or(1)};
    if (has(key))
        fail(key, Tr::tr("\"%1\" must be [width, height], each from 1 to %2.").arg(key).arg(most));
    return {};
}

std::optional<std::size_t> Section::choice(const char *key, const QStringList &choices) const
{
    const QString typed = text(key);
    if (const qsizetype index = choices.indexOf(typed); index >= 0)
        return index;
    if (has(key))
        fail(key, Tr::tr("\"%1\" cannot be \"%2\". %3")
                      .arg(key, typed.left(80), adviceFor(typed, choices)));
    return {};
}

std::optional<Section> Section::table(const char *key, Table kind) const
{
    if (has(key) && node(key)->is_table())
        return Section(*node(key)->as_table(), kind, *m_fault);
    if (has(key))
        fail(key, Tr::tr("\"%1\" must be a table.").arg(key));
    return {};
}

std::vector<Section> Section::tables(const char *key, Table kind) const
{
    std::vector<Section> found;
    for (const toml::node *item : itemsOf(node(key))) {
        if (item->is_table())
            found.emplace_back(*item->as_table(), kind, *m_fault);
        else
            fail(key, Tr::tr("\"%1\" must be a table.").arg(key));
    }
    return found;
}

} // namespace tw::described

#include "io/formats/described/toml/picturekeys.h"

#include "model/base/tr.h"
#include "model/schema/value.h"

#include <span>

namespace tw::described {

namespace {

constexpr int mostPictures = 1'000'000;

const Section *firstWith(std::span<const Section> tables, const char *key)
{
    const auto found =
        std::ranges::find_if(tables, [key](const Section &table) { return table.has(key); });
    return found == tables.end() ? nullptr : &*found;
}

} // namespace

PictureKeys::PictureKeys(const Section &game, const std::optional<Section> &sheet)
    : m_owner(game), m_tables(sheet ? std::vector{*sheet} : std::vector<Section>()),
      m_cuttingTables(m_tables.size()), m_hasSheet(sheet.has_value())
{}

PictureKeys PictureKeys::of(const toml::node &item, const Section &owner, const char *key) const
{
    PictureKeys keys = *this;
    keys.m_owner = owner;
    keys.m_key = key;
    keys.m_hasTable = item.is_table();
    keys.m_index = item.value_exact<std::int64_t>() ? item.value_or(-1) : 0;
    if (item.is_string() || (item.is_table() && item.as_table()->contains("file"))) {
        if (std::exchange(keys.m_hasSheet, false))
            keys.m_tables.pop_back();
        keys.m_cuttingTables = 0;
        keys.m_file.reset();
    }
    if (item.is_table()) {
        keys.m_tables.insert(keys.m_tables.begin(), owner.inner(*item.as_table(), Table::Picture));
        ++keys.m_cuttingTables;
        keys.m_index = keys.own()->number("index", 0, mostPictures, 0);
    } else if (item.is_string()) {
        keys.m_file = QString::fromStdString(**item.as_string());
    } else if (!item.is_integer()) {
        owner.fail(key, Tr::tr("A picture is a file's name, a number in the [sheet], or a table."));
    } else if (keys.m_index < 0 || keys.m_index > mostPictures) {
        owner.fail(key, Tr::tr("\"%1\" must be a whole number from %2 to %3.")
                            .arg(key)
                            .arg(0)
                            .arg(mostPictures));
    }
    return keys;
}

const Section *PictureKeys::drawing(const char *key) const
{
    return firstWith(m_tables, key);
}

const Section *PictureKeys::cutting(const char *key) const
{
    return firstWith(std::span(m_tables).first(m_cuttingTables), key);
}

bool PictureKeys::cutsRect() const
{
    return cutting("size")
           && (cutting("size") <= cutting("rect") || (own() && own()->has("edges")));
}

QString PictureKeys::file() const
{
    if (m_file)
        return *m_file;
    if (const Section *table = cutting("file"))
        return table->text("file");
    if (m_hasSheet)
        m_tables.back().require("file");
    m_owner.fail(m_key, Tr::tr("The picture needs a \"file\", or the description a [sheet]."));
    return {};
}

std::vector<int> numbersIn(const Section &table, const char *key, std::size_t count,
                           const char *example)
{
    std::vector<int> numbers;
    const toml::array *list = table.node(key)->as_array();
    for (std::size_t i = 0; list && i < list->size(); ++i) {
        const std::optional<std::int64_t> number = (*list)[i].value_exact<std::int64_t>();
        if (number && *number >= -largestSheet && *number <= largestSheet)
            numbers.push_back(static_cast<int>(*number));
    }
    if (!numbers.empty() && numbers.size() == list->size()
        && (count == 0 || count == numbers.size()))
        return numbers;
    table.fail(key, Tr::tr("\"%1\" must be whole numbers up to %2, as in %3.")
                        .arg(key, QString::number(largestSheet), example));
    return {};
}

std::optional<Pixel> colourIn(const Section &table, const char *key)
{
    const std::optional<Value> given = valueFromText(table.text(key), Pixel());
    if (table.has(key) && !given)
        table.fail(key, Tr::tr("A colour is six hex digits, such as \"ff8800\"."));
    return given ? std::optional(std::get<Pixel>(*given)) : std::nullopt;
}

} // namespace tw::described

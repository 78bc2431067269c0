#pragma once

#include "model/base/geometry.h"
#include "model/base/result.h"
#include "model/base/spelling.h"

#include <QStringList>

#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
// toml++ 3.3 asserts things of its input that a typing slip can make untrue. It goes on to report
// those.
#define TOML_ASSERT(condition) static_cast<void>(0)
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

namespace tw::described {

/// Refuses text that is past the limits or is not TOML.
Result<toml::table> parseToml(const QByteArray &bytes);

enum class Table : std::uint8_t {
    Game,
    Files,
    Layer,
    Tile,
    Field,
    Picture,
    Count,
    Property,
    Marker,
    Play,
    Keys,
    Checks
};
const QStringList &keysOf(Table table);

/// One table of a description. It keeps the first fault and gives defaults from then on, so that
/// its reader checks just once.
class Section
{
public:
    /// A key that such a table does not have is a fault.
    Section(const toml::table &table, Table kind, std::optional<Error> &fault);

    bool has(const char *key) const { return m_table->contains(key); }
    const toml::node *node(const char *key) const { return m_table->get(key); }
    /// That of the key, or else of the table.
    int line(const char *key) const;
    void fail(const char *key, const QString &cause) const;
    bool hasFailed() const { return m_fault->has_value(); }
    void require(const char *key) const;

    QString text(const char *key, const QString &fallback = {}) const;
    /// Letters, digits, - and _. It must be there.
    QString id(const char *key) const;
    /// A list, or one alone. Numbers count as their digits.
    QStringList texts(const char *key) const;
    int number(const char *key, int least, int most, int fallback) const;
    bool flag(const char *key, bool fallback = false) const;
    /// `[width, height]`, or one number for both.
    std::optional<Size> size(const char *key, int most) const;
    /// The place of the key's text among `choices`.
    std::optional<std::size_t> choice(const char *key, const QStringList &choices) const;

    std::optional<Section> table(const char *key, Table kind) const;
    /// A list of tables, or one alone.
    std::vector<Section> tables(const char *key, Table kind) const;

private:
    const toml::table *m_table;
    std::optional<Error> *m_fault;
};

} // namespace tw::described

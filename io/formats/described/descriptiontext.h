#pragma once

#include <QStringList>

#include <map>
#include <optional>
#include <variant>
#include <vector>

/// Changes to the text of a description that leave its comments and its layout alone.
namespace tw::described {

/// The way to a table from the top: keys, and places in lists.
using TablePath = std::vector<std::variant<QString, int>>;

/// To a game, by its `Description::index`.
TablePath pathOfGame(std::optional<int> index);

/// The `id` of each table in a list of them.
QStringList idsIn(const QString &text, const TablePath &list);

/// Text, or a list of texts, as TOML spells it.
QString tomlText(const QString &text);
QString tomlList(const QStringList &texts);

/// Gives `key` a value, spelt as TOML, or with none removes it. Text that cannot be changed so
/// comes back as it is, here and below.
QString withKey(const QString &text, const TablePath &table, const QString &key,
                const std::optional<QString> &value);

/// The same for tables of a list, by their places in it.
QString withKeyInEach(const QString &text, const TablePath &list, const QString &key,
                      const std::map<int, std::optional<QString>> &values);

/// Gives the game at `owner` a table of that name, unless it has one.
QString withTable(const QString &text, const TablePath &owner, const QString &name);

/// Adds to the end of a key's list, which must not be empty. A lone value becomes a list.
QString withItemAdded(const QString &text, const TablePath &table, const QString &key,
                      const QString &item);

using KeyValues = std::vector<std::pair<QString, QString>>;
QString inlineTable(const KeyValues &keys);
/// Adds a table to the end of a list of them, which must not be empty.
QString withTableAdded(const QString &text, const TablePath &list, const KeyValues &keys);
/// Adds tables after those of a list, by their places in it.
QString withTablesAdded(const QString &text, const TablePath &list,
                        const std::map<int, std::vector<KeyValues>> &added);

} // namespace tw::described

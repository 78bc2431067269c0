#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace tw {

/// The file that describes a game. docs/descriptions.md has its keys.
constexpr QLatin1StringView descriptionName("tilewright.toml");

/// A path with wildcards: * and ? within a name, and {n} for a level's number, or {nn} and {nnn}
/// for one that is filled up with zeros. {same} repeats what the first of those stands for. Letter
/// case does not count.
class NamePattern
{
public:
    explicit NamePattern(const QString &text);

    const QString &text() const { return m_text; }
    bool isPlain() const;
    /// Whether a number is all that differs between its names.
    bool isNumbered() const;
    bool matches(const QString &path) const { return m_form.match(path).hasMatch(); }
    std::optional<int> numberIn(const QString &path) const;
    /// A name that it matches, with that number in it.
    QString withNumber(int number) const;
    /// With `text` in place of its last wildcard, and the others as they are in `neighbour`.
    QString withText(const QString &text, const QString &neighbour) const;
    /// What its last wildcard stands for in `path`.
    QString textIn(const QString &path) const;
    /// The folder of a level that has one to itself, as with "l{n}/map.txt"; otherwise empty.
    QString ownFolderOf(const QString &path) const;

private:
    QString m_text;
    QRegularExpression m_form; ///< It has a group for each wildcard.
    int m_numberGroup = 0;     ///< That of its first {n}, if any.
};

/// `name` with its last number raised. One without a number counts as the first.
QString nameCountedOn(const QString &name, int steps);

/// Sorts "level2" before "level10".
QString naturalKey(const QString &name);
QStringList sortedNaturally(const QStringList &names);

/// Takes off the folders that all of `patterns` begin with, and gives them.
QString takeCommonFolders(QStringList &patterns);

} // namespace tw

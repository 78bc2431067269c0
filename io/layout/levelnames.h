#pragma once

#include "io/format/filesource.h"
#include "model/bank/bank.h"

#include <QRegularExpression>

namespace tw::described {

/// A path with wildcards: * and ? within a name, and {n} for a level's number, or {nn} and {nnn}
/// for one that is filled up with zeros. Letter case does not count.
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

/// Sorts "level2" before "level10".
QString naturalKey(const QString &name);
QStringList sortedNaturally(const QStringList &names);
bool areInNameOrder(const Bank &bank);

/// The warning for a file such as "level2.txt.txt", which would be a level but for its ending.
Problem misnamedLevelProblem(const QString &file);

/// Which files of a folder are levels, and which level goes in which.
class LevelNames
{
public:
    /// The patterns start from the folder. `exceptions` are of file names alone.
    LevelNames(const QStringList &patterns, const QStringList &exceptions);

    const std::vector<NamePattern> &patterns() const { return m_patterns; }
    bool matches(const QString &path) const;
    /// In their natural order.
    QStringList list(const FileSource &source, const QString &folder) const;
    /// Those that would be levels, had an editor not added an extension to their names.
    QStringList listMisnamed(const FileSource &source, const QString &folder) const;

    /// For levels in files that are known by their names. Each keeps its own. One that has none, or
    /// one that cannot be, joins its neighbour if `sharesFiles`, and else gets a name that is not
    /// among the `former` files either.
    std::map<Slot, QString> assign(std::map<Slot, QString> names, const FileSet &former,
                                   bool sharesFiles) const;
    /// The file that a user means by `typed`, in place of the file `present`.
    Result<QString> fileCalled(const QString &typed, const QString &present) const;

private:
    bool isException(const QString &path) const;
    const NamePattern &patternOf(const QString &path) const;
    QStringList candidatesBetween(const QString &before, const QString &after) const;
    /// It sorts between the two if it can, so that the order need not be stored.
    QString freshName(const QString &before, const QString &after, const QSet<QString> &taken,
                      int slot) const;

    std::vector<NamePattern> m_patterns;
    std::vector<NamePattern> m_exceptions;
};

} // namespace tw::described

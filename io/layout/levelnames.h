#pragma once

#include "io/format/filesource.h"
#include "io/format/namepattern.h"
#include "model/bank/bank.h"

namespace tw {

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

} // namespace tw

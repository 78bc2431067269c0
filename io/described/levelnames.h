#pragma once

#include "io/filesource.h"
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

private:
    QString m_text;
    QRegularExpression m_form;
};

/// Sorts "level2" before "level10".
QString naturalKey(const QString &name);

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

    /// For levels in files that are known by their names. Each keeps its name as far as the order
    /// of the slots allows, since the names are all that can store that order. `former` are the
    /// files that are being saved over.
    std::map<Slot, QString> assign(const std::map<Slot, QString> &own, const QStringList &former,
                                   bool sharesFiles) const;

private:
    QString freshName(const QString &before, const QString &after, const QSet<QString> &taken,
                      int slot) const;

    std::vector<NamePattern> m_patterns;
    std::vector<NamePattern> m_exceptions;
};

} // namespace tw::described

#pragma once

#include <QStringList>

namespace tw {

/// How many letters must be added, removed or replaced to make `a` into `b`. Anything above `most`
/// comes back as soon as the answer is sure to be.
qsizetype editsBetween(const QString &a, const QString &b, qsizetype most);

/// Whether `typed` is `word` with a slip: one wrong letter, two in a long word, or two swapped.
bool isMisspelling(const QString &typed, const QString &word);

/// "Did you mean ...?" if one of `choices` is near, and else all of them.
QString adviceFor(const QString &typed, const QStringList &choices);
/// Its letters from a to z, in lower case: "Snake_Speed:" gives "snakespeed".
QString lettersOf(const QString &text);

/// With a plain hyphen for each dash or minus sign that a word processor has put in.
QString withPlainDashes(QString text);

} // namespace tw

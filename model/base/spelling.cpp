#include "model/base/spelling.h"

#include "model/base/tr.h"

#include <QVarLengthArray>

#include <algorithm>
#include <numeric>

namespace tw {

qsizetype editsBetween(const QString &a, const QString &b, qsizetype most)
{
    if (std::abs(a.size() - b.size()) > most)
        return most + 1;
    QVarLengthArray<qsizetype, 64> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 0; i < a.size(); ++i) {
        qsizetype diagonal = std::exchange(row[0], i + 1);
        for (qsizetype j = 0; j < b.size(); ++j) {
            const qsizetype replaced = diagonal + (a[i] == b[j] ? 0 : 1);
            diagonal = std::exchange(row[j + 1], std::min({replaced, row[j] + 1, row[j + 1] + 1}));
        }
        if (std::ranges::min(row) > most)
            return most + 1;
    }
    return row.back();
}

bool isMisspelling(const QString &typed, const QString &word)
{
    constexpr qsizetype longWord = 7;
    const qsizetype edits = editsBetween(typed, word, 2);
    return edits <= 1
           || (edits == 2 && (word.size() >= longWord || std::ranges::is_permutation(typed, word)));
}

QString adviceFor(const QString &typed, const QStringList &choices)
{
    const qsizetype most = std::max<qsizetype>(2, typed.size() / 2);
    const auto distance = [&](const QString &choice) {
        return editsBetween(typed.toLower(), choice.toLower(), most);
    };
    const auto nearest = std::ranges::min_element(choices, {}, distance);
    if (nearest != choices.end() && distance(*nearest) <= most)
        return Tr::tr("Did you mean \"%1\"?").arg(*nearest);
    return Tr::tr("Choose one of: %1.").arg(choices.mid(0, 40).join(", "));
}

QString lettersOf(const QString &text)
{
    QString letters = text.toLower();
    letters.removeIf([](QChar letter) { return letter < u'a' || letter > u'z'; });
    return letters;
}

QString withPlainDashes(QString text)
{
    constexpr char16_t minusSign = 0x2212;
    std::ranges::replace_if(
        text, [](QChar c) { return c == minusSign || c.category() == QChar::Punctuation_Dash; },
        QChar(u'-'));
    return text;
}

} // namespace tw

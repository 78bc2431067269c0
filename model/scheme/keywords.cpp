#include "model/scheme/keywords.h"

#include "model/tr.h"

#include <map>
#include <numeric>

namespace tw::scheme {
namespace {

constexpr qsizetype mostEdits = 2;

/// The edit distance, or anything above `mostEdits` once it is sure to be.
qsizetype editsBetween(const QString &a, const QString &b)
{
    if (std::abs(a.size() - b.size()) > mostEdits)
        return mostEdits + 1;
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 0; i < a.size(); ++i) {
        qsizetype diagonal = std::exchange(row[0], i + 1);
        for (qsizetype j = 0; j < b.size(); ++j) {
            const qsizetype replaced = diagonal + (a[i] == b[j] ? 0 : 1);
            diagonal = std::exchange(row[j + 1], std::min({replaced, row[j] + 1, row[j + 1] + 1}));
        }
        if (std::ranges::min(row) > mostEdits)
            return mostEdits + 1;
    }
    return row.back();
}

const std::map<QString, const Keyword *> &keywordsBySpelling()
{
    static const auto index = [] {
        std::map<QString, const Keyword *> all;
        for (const Keyword &keyword : allKeywords())
            all[withoutSpaces(keyword.name)] = &keyword;
        return all;
    }();
    return index;
}

} // namespace

QString groupName(Group group)
{
    const std::array names{Tr::tr("Background"),   Tr::tr("Walls"),        Tr::tr("Player"),
                           Tr::tr("Opponents"),    Tr::tr("Objects"),      Tr::tr("Characters"),
                           Tr::tr("Level select"), Tr::tr("Disco lights"), Tr::tr("Whole screen")};
    return names[static_cast<std::size_t>(group)];
}

QString Keyword::meaning() const
{
    return Tr::tr(untranslatedMeaning);
}

const Keyword *findKeyword(const QString &text)
{
    const auto found = keywordsBySpelling().find(withoutSpaces(text));
    return found == keywordsBySpelling().end() ? nullptr : found->second;
}

std::vector<const Keyword *> keywordsNear(const QString &text, std::optional<Kind> kind)
{
    const QString wanted = withoutSpaces(text).toLower();
    std::vector<const Keyword *> nearest;
    qsizetype fewest = mostEdits;
    for (const auto &[spelling, keyword] : keywordsBySpelling()) {
        if ((kind && keyword->kind != *kind) || std::abs(spelling.size() - wanted.size()) > fewest)
            continue;
        const qsizetype edits = editsBetween(wanted, spelling.toLower());
        if (edits < fewest)
            nearest.clear();
        if (edits <= fewest) {
            fewest = edits;
            nearest.push_back(keyword);
        }
    }
    return nearest;
}

} // namespace tw::scheme

#include "model/scheme/keywords.h"

#include "model/base/spelling.h"
#include "model/base/tr.h"

#include <QStringList>

#include <map>

namespace tw::scheme {
namespace {

constexpr qsizetype mostEdits = 2;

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
        const qsizetype edits = editsBetween(wanted, spelling.toLower(), fewest);
        if (edits < fewest)
            nearest.clear();
        if (edits <= fewest) {
            fewest = edits;
            nearest.push_back(keyword);
        }
    }
    return nearest;
}

QString chapterName(Chapter chapter)
{
    constexpr std::array names{"Normal", "Disco", "Underwater", "Bubblegum", "Winter", "Brain"};
    return names[static_cast<std::size_t>(chapter)];
}

QString chapterFileName(Chapter chapter)
{
    return chapterName(chapter) + ".txt";
}

std::optional<Chapter> findChapter(const QString &name)
{
    for (const Chapter chapter : allChapters) {
        if (QStringList{chapterName(chapter), chapterFileName(chapter)}.contains(
                name, Qt::CaseInsensitive)) {
            return chapter;
        }
    }
    return {};
}

} // namespace tw::scheme

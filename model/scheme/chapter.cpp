#include "model/scheme/chapter.h"

#include <QStringList>

namespace tw::scheme {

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

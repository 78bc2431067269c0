#include "model/schema/words.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <mutex>

namespace tw {
namespace {

struct KnownWords
{
    std::mutex mutex;
    std::unordered_map<int, QString> byIndex;
};

KnownWords &knownWords()
{
    static KnownWords words;
    return words;
}

} // namespace

Cell cellNamed(QStringView word)
{
    constexpr std::uint32_t room = mostCellWords - countedWords;
    constexpr std::uint32_t mostTries = 32;
    // By its hash, so that a stored cell means the same word in the next run.
    const auto hash = qFromBigEndian<std::uint32_t>(
        QCryptographicHash::hash(word.toUtf8(), QCryptographicHash::Md5).constData());
    KnownWords &words = knownWords();
    const std::scoped_lock lock(words.mutex);
    for (std::uint32_t tries = 0; tries < mostTries; ++tries) {
        const int index = countedWords + static_cast<int>((hash + tries) % room);
        if (words.byIndex.try_emplace(index, word.toString()).first->second == word)
            return cellOfWord(index);
    }
    return cellOfWord(countedWords - 1);
}

std::optional<QString> wordOf(Cell cell)
{
    KnownWords &words = knownWords();
    const std::scoped_lock lock(words.mutex);
    const auto found = words.byIndex.find(wordIn(cell).value_or(0));
    return found == words.byIndex.end() ? std::nullopt : std::optional(found->second);
}

} // namespace tw

#include "editor/document/lostcode.h"

#include "io/games/games.h"
#include "io/outline/filesyntax.h"
#include "model/base/tr.h"

namespace tw {

Losses codeLostBy(const BankDocument &document, const WriteAccount &account)
{
    // In a file that is not called like code, a few lines are the level's own heading.
    constexpr qsizetype mostHeadingLines = 20;
    if (!document.format() || account.deleted.isEmpty())
        return {};
    const Bank &saved = document.savedBank();
    QSet<QString> deleted(account.deleted.begin(), account.deleted.end());
    Losses losses;
    for (const auto &[slot, ref] : saved.levels) {
        const QString file = document.format()->pathOf(saved, slot, {}, document.location());
        if (!deleted.remove(joinPath(document.store().folder(), file)))
            continue;
        const bool isSource = isCode(outline::syntaxOf(file, {}));
        const bool isPlainRows = !ref.game().info().liesInOtherText;
        const Result<Level> level = isSource || !isPlainRows ? ref.load() : Error();
        if (!level || !level->origin)
            continue;
        const QStringList lines =
            gameFilesOf(ref.game()).codec->ofCells().linesRoundLevels(level->origin->files)
            + level->origin->otherText;
        // Plain rows leave over the line that opens them, such as `var level = [`.
        const qsizetype ownCodeLines = isPlainRows ? 1 : 0;
        if (lines.size() > (isSource ? ownCodeLines : mostHeadingLines))
            losses.push_back(
                {.what = Tr::tr("the other code in %1: %2").arg(file, quotedLines(lines)),
                 .count = lines.size(),
                 .slot = slot});
    }
    return losses;
}

} // namespace tw

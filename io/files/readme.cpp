#include "io/files/readme.h"

#include "io/disk/lineage.h"
#include "io/formats/registry.h"
#include "io/games/games.h"
#include "model/base/tr.h"
#include "model/game/game.h"

namespace tw {
namespace {

/// Unpacking removes nothing, so the game's other levels and their music would mix with these.
QString removalStep(const Bank &bank, const Format &format)
{
    if (format.info().hasNamedFiles || format.info().packsLevels) {
        return Tr::tr("2. Remove the game's own levels, which are the files that fit %1.")
            .arg(quotedLines(format.info().patterns));
    }
    const auto placeOf = [&](Slot slot) {
        const Bank alone{{{slot, bank.levels.begin()->second.renamed({})}}};
        return joinPath(format.info().levelFolder(), placeOfLevel(format, {}, alone, slot));
    };
    QString step = Tr::tr("2. Remove the game's own levels, from \"%1\" on. That includes \"%2\" "
                          "and any after it, which are not in this ZIP file.")
                       .arg(placeOf(Slot::First), placeOf(Slot{bank.count() + 1}));
    if (bank.find(Slot::Menu))
        step += u' ' + Tr::tr("Remove \"%1\" too.").arg(placeOf(Slot::Menu));
    return step;
}

} // namespace

QByteArray readMeFor(const Bank &bank)
{
    const Game *game = gameOf(bank);
    const Format *format = game ? installedFormatOf(*game) : nullptr;
    if (!format)
        return {};
    const QString folder = format->info().gameFolder;
    QStringList lines{Tr::tr("%n level(s) for %1", nullptr, bank.count()).arg(game->name()), {}};
    if (folder.isEmpty()) {
        lines << Tr::tr("1. Copy the game's levels to a safe place, as these may replace them.")
              << removalStep(bank, *format)
              << Tr::tr(
                     "3. Unpack this ZIP file into the game's own folder. Let it replace files.");
    } else {
        lines << Tr::tr("1. Copy the game's folder \"%1\" to a safe place, as these levels replace "
                        "those in it.")
                     .arg(folder)
              << removalStep(bank, *format)
              << Tr::tr("3. Unpack this ZIP file into the game's own folder: the one that holds "
                        "\"%1\". Let it replace files.")
                     .arg(folder.section(u'/', 0, 0));
    }
    lines << Tr::tr("4. Start the game.") << QString();
    lines << Tr::tr("To get the game's own levels back, put your copy in their place.")
          << QString();
    for (const Slot slot : bank.filledSlots()) {
        const Result<Level> level = bank.find(slot)->load();
        lines << levelHeading(slot, level ? nameOf(*level) : QString());
    }
    // Notepad is where it will be read.
    return (lines.join("\r\n") + "\r\n").toUtf8();
}

} // namespace tw

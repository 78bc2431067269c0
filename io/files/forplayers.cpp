#include "io/files/forplayers.h"

#include "io/format/notenames.h"
#include "io/formats/registry.h"
#include "io/games/games.h"
#include "io/install/gamefolder.h"
#include "model/base/advice.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace tw {
namespace {

using OutsideFiles = std::map<BlobId, QString>;

OutsideFiles outsideFilesOf(const ExportSource &source)
{
    const DiskSource disk;
    OutsideFiles outside;
    for (const auto &[name, blob] : source.store.files()) {
        const QString path = joinPath(source.store.folder(), name);
        const bool isInside = path == source.path || !sys::exists(path)
                              || disk.liesUnder(path, source.store.folder())
                              || (!source.descriptionPath.isEmpty()
                                  && disk.liesUnder(path, folderOf(source.descriptionPath)));
        if (!isInside)
            outside[blob.identity()] = path;
    }
    return outside;
}

QStringList outsideAmong(const FileSet &files, const OutsideFiles &outside)
{
    QStringList paths;
    for (const auto &file : files) {
        if (const auto found = outside.find(file.second.identity()); found != outside.end())
            paths.append(found->second);
    }
    return paths;
}

/// Takes from a level the attachments that are not for players.
void dropPrivateFiles(Level &level, Slot slot, const OutsideFiles &leftOut, ArchiveExtras extras,
                      Losses &losses)
{
    std::erase_if(level.attachments, [&](const FileSet::value_type &file) {
        const auto link = leftOut.find(file.second.identity());
        if (link != leftOut.end())
            losses.push_back(
                {.what = Tr::tr("%1, which is a link to %2 outside the bank")
                             .arg(file.first, QFileInfo(link->second).canonicalFilePath()),
                 .slot = slot});
        const bool isHidden = (u'/' + file.first).contains("/.");
        return link != leftOut.end() || (isNotesFile(file.first) ? !extras.hasNotes : isHidden);
    });
}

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

bool hasPrivateNotes(const Bank &bank)
{
    return std::ranges::any_of(bank.levels, [](const auto &entry) {
        return entry.second.notes() != Notes{.name = entry.second.notes().name};
    });
}

QStringList linksLeadingOut(const Bank &bank, const ExportSource &source)
{
    const OutsideFiles outside = outsideFilesOf(source);
    QStringList paths;
    for (const Slot slot : outside.empty() ? std::vector<Slot>() : bank.filledSlots()) {
        if (const Result<Level> level = bank.find(slot)->load())
            paths += outsideAmong(level->origin ? level->origin->files : FileSet(), outside)
                     + outsideAmong(level->attachments, outside);
    }
    paths.removeDuplicates();
    return paths;
}

Result<Bank> bankForPlayers(Bank bank, const ExportSource &source, ArchiveExtras extras,
                            Losses &losses)
{
    const OutsideFiles leftOut = extras.followsLinks ? OutsideFiles() : outsideFilesOf(source);
    for (auto &[slot, ref] : bank.levels) {
        Result<Level> level = ref.load();
        if (!level)
            return level.error();
        if (const QStringList own =
                outsideAmong(level->origin ? level->origin->files : FileSet(), leftOut);
            !own.isEmpty()) {
            return Error{
                .file = own.first(),
                .cause =
                    Tr::tr("It is a link to %1 outside the bank, and its level cannot "
                           "go without it.")
                        .arg(QFileInfo(own.first()).canonicalFilePath())
                    + u' '
                    + advice(Tr::tr("Tick the files from outside the bank to give it to players."),
                             Tr::tr("Add --follow-links to give it to players."))};
        }
        const std::size_t count = level->attachments.size();
        dropPrivateFiles(*level, slot, leftOut, extras, losses);
        const Notes notes = extras.hasNotes ? ref.notes() : Notes{.name = ref.notes().name};
        ref = (level->attachments.size() == count ? ref : ref.edited(*level)).withNotes(notes);
    }
    const Format *format = bank.levels.empty() ? nullptr : installedFormatOf(*gameOf(bank));
    return format && format->accepts(bank) ? readyToPlay(bank, *format) : bank;
}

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

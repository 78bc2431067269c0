#include "app/commands/commands.h"
#include "app/commands/diff.h"
#include "editor/document/bankdocument.h"
#include "io/disk/disksource.h"
#include "io/format/notenames.h"
#include "io/merge/headings.h"
#include "io/merge/notesmerge.h"
#include "io/merge/versions.h"
#include "model/base/tr.h"
#include "model/compare/bankmerge.h"
#include "model/compare/leveldiff.h"
#include "model/compare/textmerge.h"
#include "model/game/game.h"

#include <QDir>

namespace tw {

namespace {

/// So that the editor shows them where they are.
void pinConflicts(BankMerge &merged)
{
    std::map<Slot, Notes> notes;
    for (const Conflict &conflict : merged.conflicts) {
        if (conflict.slot && conflict.at)
            notes.try_emplace(*conflict.slot, merged.bank.find(*conflict.slot)->notes())
                .first->second.markers.push_back(
                    {*conflict.at, Tr::tr("Conflict. %1").arg(conflict.what)});
    }
    for (const auto &[slot, pinned] : notes)
        merged.bank.put(slot, merged.bank.find(slot)->withNotes(pinned));
}

/// Two edits that are each sound, such as two moves of the start, can be faulty together.
void noteNewErrors(const Bank &merged, const Bank &ours, const Bank &theirs, Console &console)
{
    const auto errorsIn = [](const LevelRef &level, Slot slot) {
        Problems problems = level.game().check(*level.load(), purposeOf(slot));
        std::erase_if(problems, [](const Problem &problem) {
            return problem.severity != Severity::Error && !problem.code.startsWith("several-");
        });
        return problems;
    };
    std::set<QString> known;
    std::set<Revision> unchanged;
    for (const Bank *side : {&ours, &theirs}) {
        for (const auto &[slot, level] : side->levels) {
            unchanged.insert(level.revision());
            std::ranges::transform(errorsIn(level, slot), std::inserter(known, known.end()),
                                   &Problem::code);
        }
    }
    for (const auto &[slot, level] : merged.levels) {
        for (const Problem &problem :
             unchanged.contains(level.revision()) ? Problems() : errorsIn(level, slot)) {
            if (!known.contains(problem.code))
                console.note(Tr::tr("%1: warning: the two edits together give a new problem. %2")
                                 .arg(slotName(slot), problem.message));
        }
    }
}

/// The one file that git is merging. Those beside it are merged by calls of their own.
Status writeAlone(const BankDocument &document, const FileSet &files, const QString &name,
                  const QString &path)
{
    const auto own = findIgnoringCase(
        files,
        QDir(document.location().folder).relativeFilePath(QFileInfo(name).absoluteFilePath()));
    if (own == files.end())
        return Error{.file = name,
                     .cause = Tr::tr("It is not one of the files of the merged levels.")};
    const Result<QByteArray> bytes = own->second.read(limits::bankBytes);
    if (!bytes)
        return bytes.error();
    return writeFile(path, *bytes);
}

ExitCode reportConflicts(const Conflicts &conflicts, const QString &path, Console &console)
{
    for (const Conflict &conflict : conflicts) {
        const QString place =
            path
            + (conflict.at ? QString(":%1,%2").arg(conflict.at->x).arg(conflict.at->y) : QString());
        console.print(Tr::tr("%1: conflict: %2")
                          .arg(place, conflict.slot ? Tr::tr("%1: %2").arg(slotName(*conflict.slot),
                                                                           conflict.what)
                                                    : conflict.what));
    }
    return conflicts.empty() ? ExitCode::Done : ExitCode::No;
}

Status requireMergeable(const Three<Opened> &versions, const QStringList &paths)
{
    const auto &[base, ours, theirs] = versions;
    if (!ours.format || !theirs.format)
        return Error{.file = paths[ours.format ? 2 : 1], .cause = Tr::tr("The file is empty.")};
    if (losesAnything(ours.loaded.losses) || losesAnything(theirs.loaded.losses))
        return Error{.file = paths[1],
                     .cause =
                         Tr::tr("These files hold more than levels, and a merge would lose that.")};
    const Game *own = ours.format->info().game;
    const Game *other = gameOf(theirs.loaded.bank);
    if (own && other && !areEditions(*own, *other))
        return Error{.file = paths[2],
                     .cause = Tr::tr("These levels are of another game, or their description gives "
                                     "them other layers, properties or entities. Give all three "
                                     "versions the same description first.")};
    return Done{};
}

/// Where each version has a description of its own: the files of ours that are to change. A
/// container stores the game of its levels, so there the levels pass to theirs.
std::vector<FileChange> mergeDescriptions(const Three<Opened> &versions, const QStringList &paths,
                                          BankMerge &merged)
{
    const auto base = ownDescriptionOf(versions.base, paths[0]);
    const auto ours = ownDescriptionOf(versions.ours, paths[1]);
    const auto theirs = ownDescriptionOf(versions.theirs, paths[2]);
    if (!base || !ours || !theirs || *theirs == *base || *theirs == *ours)
        return {};
    std::vector<FileChange> changes;
    if (const QString &path = versions.ours.descriptionPath; !path.isEmpty()) {
        FileSet present = *ours;
        for (const auto &entry : *theirs) {
            if (const auto file = DiskSource().file(joinPath(folderOf(path), entry.first)))
                present.emplace(entry.first, *file);
        }
        for (const auto &[name, file] : mergedFiles({*base, present, *theirs}, merged.conflicts)) {
            if (valueIn(present, name) != file)
                changes.push_back({name, file});
        }
        return changes;
    }
    if (*ours != *base) {
        merged.conflicts.push_back(
            {Tr::tr("Both sides changed the game's description. Ours is kept.")});
        return {};
    }
    const Game &game = *gameOf(versions.theirs.loaded.bank);
    for (auto &[slot, level] : merged.bank.levels) {
        if (areEditions(game, level.game()))
            level = level.edited(asLevelOf(game, *level.load()));
        else if (game.id() == level.game().id())
            merged.conflicts.push_back({Tr::tr("Their description gives levels other layers, "
                                               "properties or fields. This level keeps ours."),
                                        {},
                                        slot});
    }
    return {};
}

Status save(const Three<Opened> &versions, BankMerge &merged, const Headings &headings,
            const QString &standsFor, const QString &path)
{
    const Opened &ours = versions.ours;
    if (const Status accepted = ours.format->accepts(merged.bank); !accepted)
        return accepted;
    BankDocument document(ours);
    document.editBank("merge", withHeadings(merged.bank, headings), Slot::First);
    Result<FileSet> files = document.filesToSave();
    if (!files)
        return files.error();
    if (const Status put = putHeadings(*files, versions, headings, merged.conflicts); !put)
        return put;
    if (!standsFor.isEmpty())
        return writeAlone(document, *files, standsFor, path);
    if (const QStringList others = document.conflicts(*files); !others.isEmpty())
        return Error{.file = others.first(),
                     .cause = Tr::tr("This is not part of the bank as it was read, and would be "
                                     "overwritten. Move it away first.")};
    return document.save(*files);
}

Result<Conflicts> conflictsOverSwap(const Three<Opened> &versions, const QString &otherFile)
{
    const Result<Level> base = versions.base.loaded.bank.levels.begin()->second.load();
    const Result<Level> theirs = versions.theirs.loaded.bank.levels.begin()->second.load();
    if (!base || !theirs)
        return base ? theirs.error() : base.error();
    return Conflicts{
        {Tr::tr("One side seems to have moved a level between this file and %1.").arg(otherFile)},
        {Tr::tr("This is ours, without their changes: %1.")
             .arg(LevelDiff(*base, *theirs).lines(*base, *theirs).join("; "))}};
}

Result<Conflicts> mergeLevelFiles(const QStringList &paths, const QString &standsFor,
                                  Console &console)
{
    const Result<std::vector<Opened>> opened = openVersions(paths, {standsFor});
    if (!opened)
        return opened.error();
    const Three<Opened> versions{opened->at(0), opened->at(1), opened->at(2)};
    const auto &[base, ours, theirs] = versions;
    if (const Status allowed = requireMergeable(versions, paths); !allowed)
        return allowed.error();
    if (const QString other =
            standsFor.isEmpty() ? QString() : fileSwappedWith(standsFor, paths, versions);
        !other.isEmpty())
        return conflictsOverSwap(versions, other);
    Three<Bank> banks = versions.map([](const Opened &version) { return version.loaded.bank; });
    const std::vector<Headings> headings =
        takeHeadings({&banks.base, &banks.ours, &banks.theirs}, HeadingUse::Merging);
    Result<BankMerge> merged = mergeBanks(banks, ours.format->info().capacity,
                                          storageOf({base.format, ours.format, theirs.format}));
    if (!merged)
        return merged.error();
    const Headings heading =
        mergedHeadings({headings[0], headings[1], headings[2]}, merged->conflicts);
    const std::vector<FileChange> description = mergeDescriptions(versions, paths, *merged);

    // Versions that git has left in one folder are soon gone, and no notes file should outlive
    // them.
    const bool isAlone =
        !standsFor.isEmpty()
        || (QFileInfo(paths[1]).isFile()
            && QFileInfo(ours.location.folder) == QFileInfo(theirs.location.folder));
    if (!isAlone || ours.format->info().holdsNotes)
        pinConflicts(*merged);
    if (const Status saved = save(versions, *merged, heading, standsFor, paths[1]); !saved)
        return saved.error();
    if (const Status saved = description.empty()
                                 ? Done{}
                                 : commitChanges(folderOf(ours.descriptionPath), description);
        !saved)
        merged->conflicts.push_back(
            {Tr::tr("Their description could not be taken over. %1").arg(saved.error().text())});
    noteNewErrors(merged->bank, banks.ours, banks.theirs, console);
    return merged->conflicts;
}

Result<Conflicts> mergeNotesFiles(const QStringList &paths)
{
    const Result<std::vector<NotesFile>> files = readNotesVersions(paths);
    if (!files)
        return files.error();
    Conflicts conflicts;
    const NotesFile merged = mergedNotesFile({files->at(0), files->at(1), files->at(2)}, conflicts);
    if (const Status written =
            merged == files->at(1) ? Done{} : writeFile(paths[1], merged.encode());
        !written)
        return written.error();
    return conflicts;
}

ExitCode runMerge(const QCommandLineParser &parser, Console &console)
{
    const QStringList paths = parser.positionalArguments();
    if (const QFileInfo ours(paths[1]); ours.exists() && !ours.isFile() && !ours.isDir())
        return console.fail({.file = paths[1],
                             .cause = Tr::tr("The result is written over OURS, so that must be a "
                                             "file or a folder.")});
    const Result<Lock> lock = Lock::take(claimsToChange(paths[1]));
    if (!lock)
        return console.fail(lock.error());
    const QString standsFor = placeOfVersions(paths, parser.value("as"));
    const QString name = standsFor.isEmpty() ? paths[1] : standsFor;
    const Result<Conflicts> conflicts =
        isNotesFile(name) ? mergeNotesFiles(paths) : mergeLevelFiles(paths, standsFor, console);
    return conflicts ? reportConflicts(*conflicts, name, console) : console.fail(conflicts.error());
}

} // namespace

Command mergeCommand()
{
    return {.name = "merge",
            .usage = "BASE OURS THEIRS",
            .summary = Tr::tr("Joins two people's edits, and writes the result over OURS."),
            .fewestArguments = 3,
            .mostArguments = 3,
            .options = {standsForOption()},
            .run = runMerge};
}

} // namespace tw

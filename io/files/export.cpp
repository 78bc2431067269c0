#include "io/files/export.h"

#include "io/files/bankfiles.h"
#include "io/format/notenames.h"
#include "io/games/discovery.h"
#include "io/games/newplace.h"
#include "model/base/tr.h"

#include <QDir>

namespace tw {
namespace {

/// The files that lie with the levels and are not the levels themselves. Of a level that cannot be
/// read, that is all of its files.
std::set<BlobId> filesBesideLevels(const Bank &bank)
{
    std::set<BlobId> others;
    for (const auto &[slot, level] : bank.levels) {
        if (!level.untouchedFiles())
            continue;
        const Result<FileSet> attachments = level.attachments();
        for (const auto &file : attachments ? *attachments : *level.untouchedFiles())
            others.insert(file.second.identity());
    }
    return others;
}

/// The files of the bank at an export's place that stay there.
FileSet stayingOf(const Loaded &former, const Export &target)
{
    std::set<QString> writtenPaths;
    std::multimap<std::pair<QString, qint64>, Blob> writtenByName;
    for (const auto &[path, blob] : target.written.files) {
        writtenPaths.insert(path.toCaseFolded());
        writtenByName.emplace(std::pair(fileNameOf(path), blob.size()), blob);
    }
    FileSet staying = withoutNotesFiles(former.files);
    std::erase_if(staying, [&](const auto &file) {
        return writtenPaths.contains(file.first.toCaseFolded());
    });
    const FormatInfo &info = target.format->info();
    if (staying.empty() || info.hasNamedFiles)
        return staying;
    const MemorySource written(target.written.files);
    // A file in a level's folder that must go is no loss if the same is written in another.
    const auto hasOnlyMoved = [&](const QString &path, const Blob &blob) {
        const auto [first, end] = writtenByName.equal_range({fileNameOf(path), blob.size()});
        return info.isCampaign() && !written.isFolder(path.section(u'/', 0, 0))
               && std::any_of(first, end, [&](const auto &file) { return file.second == blob; });
    };
    const std::set<BlobId> others = filesBesideLevels(former.bank);
    std::erase_if(staying, [&](const auto &file) {
        return !others.contains(file.second.identity()) || hasOnlyMoved(file.first, file.second);
    });
    return staying;
}

/// The bank that is at an export's place. If none can be read, only the notes file counts.
Loaded formerBankAt(const Format &format, const Location &location)
{
    if (format.info().isFolder()) {
        if (Result<Loaded> former = format.read(DiskSource(), location)) {
            attachNotes(format, DiskSource(), location, *former);
            return *former;
        }
    }
    return {.files =
                format.info().holdsNotes ? FileSet() : notesFilesIn(DiskSource(), location.folder)};
}

/// An export as a save over what is at its place now.
struct SaveOver
{
    Store store;
    FileSet own; ///< The bank's files, with its notes.
    FileSet all;
    QStringList staying;
};

Result<SaveOver> saveOverPlace(const Export &target)
{
    for (const QString &folder : {target.top, target.location.folder}) {
        if (const Status whole = requireWholeFolder(folder); !whole)
            return whole.error();
    }
    Loaded former = formerBankAt(*target.format, target.location);
    QStringList staying;
    for (const auto &file : stayingOf(former, target)) {
        former.files.erase(file.first);
        if (!target.format->spares(file.first))
            staying.append(joinPath(target.location.folder, file.first));
    }
    // The new levels must not inherit what a notes file further up says of the former ones.
    OwnNotes notes = target.notes;
    for (const auto &entry :
         target.format->info().isCampaign() ? former.inheritedNotes : NoteEntries())
        notes.entries.try_emplace(entry.first);
    Result<FileSet> own = notes.savedOver(former.files, target.written.files, DamagedNotes::Refuse);
    if (!own)
        return own.error().under(target.location.folder);
    own->insert(target.written.files.begin(), target.written.files.end());
    FileSet all = placedUnder(target.below, *own);
    all.insert(target.companions.begin(), target.companions.end());
    return SaveOver{Store(target.top, placedUnder(target.below, former.files)), *own, all, staying};
}

/// Refuses a folder in which the new levels and those of another layout would hide each other.
Status requireNoRival(const Format &format, const Location &location)
{
    if (!format.info().isFolder() || !format.info().game)
        return Done{};
    for (const Format *other : allFormats()) {
        const auto found =
            other->info().isFolder() ? other->locate(DiskSource(), location.folder) : std::nullopt;
        if (found && found->folder != location.folder
            && !coverageToWrite(DiskSource(), location.folder)) {
            return Error{.file = location.folder,
                         .cause = Tr::tr("This is the folder of a game, whose levels are in %1. To "
                                         "put levels into it, use File > Install into Game, or the "
                                         "command \"install\".")
                                      .arg(found->folder)};
        }
        if (found && other != &format && other->info().game == format.info().game) {
            return Error{
                .file = location.folder,
                .cause =
                    Tr::tr("%1 is there already, and this would hide it. Choose another folder.")
                        .arg(other->info().name)};
        }
    }
    return Done{};
}

/// The same for two paths to one folder, but not for a link to a file and that file.
std::set<QString> realPathsOf(const QString &folder, const FileSet &files)
{
    const QString real = QDir(folder).canonicalPath();
    std::set<QString> paths;
    for (const auto &file : files) {
        if (!isNotesFile(file.first))
            paths.insert(joinPath(real, file.first));
    }
    return paths;
}

/// Refuses to write some of a bank's levels over the very files that hold the rest.
Status requireSourceWhole(const Bank &bank, const Format &format, const Location &location,
                          const Store &source)
{
    if (source.files().empty() || !sys::exists(location.path()))
        return Done{};
    const Result<Loaded> present = format.read(DiskSource(), location);
    if (!present || present->bank.levels.size() <= bank.levels.size())
        return Done{};
    const std::set<QString> read = realPathsOf(source.folder(), source.files());
    if (std::ranges::none_of(realPathsOf(location.folder, present->files),
                             [&](const QString &path) { return read.contains(path); }))
        return Done{};
    return Error{.file = location.path(),
                 .cause = Tr::tr("The levels come from here, and the others that it holds would be "
                                 "lost. Choose another place, or delete those levels first.")};
}

} // namespace

bool ExportSource::updatesDescriptionIn(const QString &folder) const
{
    const QString there = joinPath(folder, descriptionName);
    if (descriptionPath.isEmpty() || !game || !sys::exists(there)
        || QFileInfo(there) == QFileInfo(descriptionPath))
        return false;
    return editionIn(DiskSource(), folder, *game) != nullptr;
}

bool Export::isPlaceTaken() const
{
    return (format->info().isFolder() && sys::exists(top))
           || !Store(location.folder, {}).inTheWay(written.files).isEmpty();
}

Result<WriteAccount> Export::account() const
{
    const Result<SaveOver> save = saveOverPlace(*this);
    if (!save)
        return save.error();
    Result<WriteAccount> account = save->store.accountOf(save->all, Lineage::ofNewLevels());
    if (account) {
        account->kept = save->staying + known.kept;
        account->followed = known.followed;
    }
    return account;
}

Result<Store> Export::commit(const StepGate &gate) const
{
    const Result<Lock> lock = Lock::take({{top, Access::Write}}, gate);
    if (!lock)
        return lock.error();
    // The bank may have been read from the very files that it is about to replace.
    if (isPlaceTaken()) {
        for (const auto &file : written.files)
            std::ignore = file.second.keepInMemory();
    }
    Result<SaveOver> save = saveOverPlace(*this);
    if (!save)
        return save.error();
    if (const Status saved = save->store.save(save->all, gate, Lineage::ofNewLevels()); !saved)
        return saved.error();
    return awaitingNotes(companions.empty() ? save->store : Store(location.folder, save->own),
                         *format);
}

Result<Export> prepareExport(const Bank &bank, const Format &format, const QString &path,
                             const PicturePainter &painter, const ExportSource &source,
                             const FileSet &extras)
{
    if (const Status accepted = format.accepts(bank); !accepted)
        return accepted.error().in(path);
    const Location named = locationFor(format, sys::throughLinks(path));
    const bool updatesDescription =
        source.game == gameOf(bank) && source.updatesDescriptionIn(named.folder);
    const Result<NewPlace> place =
        newPlaceIn(DiskSource(), named.folder, format, source.game, updatesDescription);
    if (!place)
        return place.error();
    const Format &layout = *place->format;
    const Location location{joinPath(named.folder, place->below), named.name};
    if (const Status whole = requireSourceWhole(bank, layout, location, source.store); !whole)
        return whole.error();
    if (const Status alone = requireNoRival(layout, location); !alone)
        return alone.error();
    Result<Written> written =
        layout.write(bank, {.name = location.name, .painter = painter, .extras = extras});
    if (!written)
        return written.error().orIn(path);
    const Result<OwnNotes> notes =
        OwnNotes::of(layout, bank, {.name = location.name}, written->files);
    if (!notes)
        return notes.error().in(path);
    const bool isAlone = place->companions.empty();
    return Export{.format = &layout,
                  .location = location,
                  .written = std::move(*written),
                  .companions = place->companions,
                  .top = isAlone ? location.folder : named.folder,
                  .below = isAlone ? QString() : place->below,
                  .notes = *notes,
                  .known = {.kept = place->kept}};
}

} // namespace tw

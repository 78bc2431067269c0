#include "io/files/export.h"

#include "io/files/bankfiles.h"
#include "io/format/notenames.h"
#include "io/games/discovery.h"
#include "io/games/newplace.h"
#include "model/base/tr.h"

#include <QDir>

namespace tw {
namespace {

/// Sorts the files of the bank that is at an export's place into those that go and those that stay.
class FormerBank
{
public:
    explicit FormerBank(const Export &target)
        : m_target(target), m_writtenTree(target.written.files)
    {
        const Format &format = *target.format;
        if (!format.info().holdsNotes)
            m_going = notesFilesIn(DiskSource(), target.location.folder);
        if (!format.info().isFolder())
            return;
        Result<Loaded> former = format.read(DiskSource(), target.location);
        if (!former)
            return;
        attachNotes(format, DiskSource(), target.location, *former);
        if (format.info().isCampaign())
            m_inherited = former->inheritedNotes;
        for (const auto &[path, blob] : target.written.files) {
            m_writtenPaths.insert(path.toCaseFolded());
            m_writtenByName.emplace(std::pair(fileNameOf(path), blob.size()), blob);
        }
        sortFiles(*former);
    }

    const FileSet &going() const { return m_going; }
    const QStringList &staying() const { return m_staying; }
    /// What a notes file further up says of its levels.
    const NoteEntries &inherited() const { return m_inherited; }

private:
    void sortFiles(const Loaded &former)
    {
        std::set<BlobId> unwritten;
        for (const auto &[path, blob] : former.files) {
            if (!isNotesFile(path) && !m_writtenPaths.contains(path.toCaseFolded()))
                unwritten.insert(blob.identity());
        }
        std::set<BlobId> others;
        for (const auto &entry : former.bank.levels) {
            if (!unwritten.empty())
                others.merge(othersOf(entry.second));
        }
        for (const auto &[path, blob] : former.files) {
            const bool isOther = others.contains(blob.identity()) && !hasOnlyMoved(path, blob);
            if (!unwritten.contains(blob.identity())
                || !(isOther || m_target.format->info().hasNamedFiles))
                m_going[path] = blob;
            else if (!m_target.format->spares(path))
                m_staying.append(joinPath(m_target.location.folder, path));
        }
    }

    /// Those of a level's files that are not the level itself: all of them if it cannot be read.
    static std::set<BlobId> othersOf(const LevelRef &level)
    {
        const FileSet *files = level.untouchedFiles();
        if (!files)
            return {};
        const Result<FileSet> attachments = level.attachments();
        std::set<BlobId> others;
        for (const auto &file : attachments ? *attachments : *files)
            others.insert(file.second.identity());
        return others;
    }

    /// A file in a level's folder that must go is no loss if the same is written in another.
    bool hasOnlyMoved(const QString &path, const Blob &blob) const
    {
        if (!m_target.format->info().isCampaign()
            || m_writtenTree.isFolder(path.section(u'/', 0, 0)))
            return false;
        const auto [first, end] = m_writtenByName.equal_range({fileNameOf(path), blob.size()});
        return std::any_of(first, end, [&](const auto &file) { return file.second == blob; });
    }

    const Export &m_target;
    const MemorySource m_writtenTree;
    std::set<QString> m_writtenPaths; ///< Case-folded.
    std::multimap<std::pair<QString, qint64>, Blob> m_writtenByName;
    FileSet m_going;
    QStringList m_staying;
    NoteEntries m_inherited;
};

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
    const FormerBank former(target);
    OwnNotes notes = target.notes;
    for (const auto &entry : former.inherited())
        notes.entries.try_emplace(entry.first); // or the new levels would inherit them
    Result<FileSet> own =
        notes.savedOver(former.going(), target.written.files, DamagedNotes::Refuse);
    if (!own)
        return own.error().under(target.location.folder);
    own->insert(target.written.files.begin(), target.written.files.end());
    FileSet all = placedUnder(target.below, *own);
    all.insert(target.companions.begin(), target.companions.end());
    return SaveOver{Store(target.top, placedUnder(target.below, former.going())), *own, all,
                    former.staying()};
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

#include "io/layout/folderlayout.h"

#include "io/format/notenames.h"
#include "model/base/tr.h"

namespace tw {

namespace {

using SlotsByName = std::map<QString, std::vector<Slot>>;

/// The file that a collection had before it was renamed, which it is saved over.
std::optional<Blob> fileBeforeRenaming(const LevelRef &first, const SlotsByName &entries,
                                       const WriteOptions &options)
{
    FileSet vanished = options.former;
    std::erase_if(vanished, [&](const auto &file) { return entries.contains(file.first); });
    if (const FileSet *own = first.untouchedFiles(); own && vanished.size() > 1)
        std::erase_if(vanished,
                      [&](const auto &file) { return !own->contains(fileNameOf(file.first)); });
    return vanished.size() == 1 ? std::optional(vanished.begin()->second) : std::nullopt;
}

} // namespace

FolderLayout::FolderLayout(FormatInfo info, FolderSpec spec)
    : Format(std::move(info)), m_spec(std::move(spec)),
      m_names(m_spec.patterns, m_spec.exceptions + m_spec.gameFiles)
{}

std::optional<Location> FolderLayout::locate(const FileSource &source, const QString &path) const
{
    QStringList folders{path};
    for (QString below = info().gameFolder; !below.isEmpty(); below = below.section(u'/', 1))
        folders.append(joinPath(path, below));
    for (const QString &folder : folders) {
        Problems unasked;
        const Result<EntryNames> found =
            source.isFolder(folder) ? list(source, folder, unasked) : EntryNames();
        if (!found || !found->empty())
            return Location{folder, {}};
    }
    return {};
}

Result<Loaded> FolderLayout::read(const FileSource &source, const Location &location) const
{
    Loaded loaded;
    const Result<EntryNames> entries = list(source, location.folder, loaded.problems);
    if (!entries)
        return entries.error();
    for (const auto &[slot, name] : *entries) {
        const Slot first = info().packsLevels ? Slot{loaded.bank.highestNumber() + 1} : slot;
        if (const Status read = readEntry(source, {location.folder, name}, first, loaded); !read)
            return read.error();
    }
    std::ranges::transform(m_names.listMisnamed(source, location.folder),
                           std::back_inserter(loaded.problems), misnamedLevelProblem);
    return loaded;
}

Result<Written> FolderLayout::write(const Bank &bank, const WriteOptions &options) const
{
    SlotsByName entries;
    for (const auto &[slot, name] : namesFor(bank, options))
        entries[name].push_back(slot);
    const NeighbourFiles neighbours(bank);
    Written all;
    for (const auto &[name, filled] : entries) {
        LayoutEntry entry{bank, options, neighbours, name, filled, options.formerFile(name)};
        if (!entry.former && info().packsLevels)
            entry.former = fileBeforeRenaming(entry.level(), entries, options);
        Result<Written> one = writeEntry(entry);
        if (!one && one.error().file.isEmpty())
            return Error{.cause = Tr::tr("%1: %2").arg(name, one.error().cause)};
        if (!one)
            return one;
        all.files.merge(one->files);
        std::ranges::move(one->losses, std::back_inserter(all.losses));
    }
    std::ranges::stable_sort(all.losses, {}, &Loss::slot);
    return all;
}

Bank FolderLayout::withFileNames(Bank bank, const WriteOptions &options) const
{
    for (const auto &[slot, name] : namesFor(bank, options))
        bank.put(slot, bank.find(slot)->renamed(name));
    return bank;
}

Status FolderLayout::readEntry(const FileSource &source, const Location &entry, Slot slot,
                               Loaded &loaded) const
{
    const QString folder = ownFolderOf(entry.name);
    if (const Status read = readLevelFile(*m_spec.codec, source, entry, slot, loaded);
        !read || folder.isEmpty())
        return read;
    Result<FileSet> beside = source.filesUnder(joinPath(entry.folder, folder));
    if (!beside)
        return beside.error();
    std::erase_if(*beside, [&](const FileSet::value_type &file) {
        const QString path = joinPath(folder, file.first);
        return loaded.files.contains(path)
               || (isNotesFile(path) && entry.name.startsWith(folderOf(path) + u'/'))
               || m_spec.gameFiles.contains(wayHere() + path);
    });
    loaded.bank.put(slot, loaded.bank.find(slot)->withAttachments(*beside));
    loaded.files.merge(placedUnder(folder, *beside));
    return Done{};
}

Result<Written> FolderLayout::writeEntry(const LayoutEntry &entry) const
{
    return writeLevelFile(*m_spec.codec, entry, ownFolderOf(entry.name));
}

QString FolderLayout::wayHere() const
{
    const QString whole = info().patterns.value(0);
    const QString &here = m_spec.patterns.first();
    return whole.endsWith(here) ? whole.chopped(here.size()) : QString();
}

QString FolderLayout::ownFolderOf(const QString &name) const
{
    return info().holdsAttachments ? m_names.patterns().front().ownFolderOf(name) : QString();
}

} // namespace tw

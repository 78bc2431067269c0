#include "io/layout/filelayout.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

namespace tw {

namespace {

Error tooManyLevels(const QString &path, int number)
{
    return {.file = path,
            .cause =
                Tr::tr("This would be level %1; the limit is %2.").arg(number).arg(limits::levels)};
}

} // namespace

std::optional<NamedFile> NeighbourFiles::of(const LevelRef &level) const
{
    if (m_files.empty()) {
        std::optional<NamedFile> last;
        for (const auto &[slot, each] : m_bank.levels) {
            const std::optional<NamedFile> own = storedFileOf(each);
            if (own && !last) {
                for (auto &earlier : m_files)
                    earlier.second = own;
            }
            last = own ? own : last;
            m_files[each.id()] = last;
        }
    }
    return m_files.at(level.id());
}

Status readLevelFile(const Codec &codec, const FileSource &source, const Location &file, Slot slot,
                     Loaded &loaded)
{
    const QString path = file.path();
    if (const Status open = source.access(path); !open)
        return open;
    const Blob content = loaded.files[file.name] = source.file(path).value_or(Blob());
    content.keepInMemoryUpTo(codec.largestFile());
    Result<std::vector<LevelRef>> levels = codec.levelsIn(content, file.name, path);
    if (const SecondFile *second = codec.secondFile(); second && levels) {
        const QString name = second->nameBeside(file.name);
        if (const std::optional<Blob> things = source.file(joinPath(file.folder, name))) {
            things->keepInMemoryUpTo(limits::gridTextBytes);
            levels = second->completed(*levels, loaded.files[name] = *things,
                                       joinPath(file.folder, name));
        }
    }
    if (!levels)
        return levels.error();
    for (int number = numberOf(slot); const LevelRef &level : *levels) {
        if (number > limits::levels)
            return tooManyLevels(path, number);
        // This way, asking a level for its attachments does not decode it.
        loaded.bank.put(Slot{number++}, level.withAttachments({}));
    }
    return Done{};
}

Result<Written> writeLevelFile(const Codec &codec, const LayoutEntry &entry,
                               const QString &ownFolder)
{
    std::vector<LevelRef> levels;
    Written written;
    for (const Slot slot : entry.filled) {
        levels.push_back(*entry.bank.find(slot));
        const Result<FileSet> attachments = levels.back().attachments();
        if (!attachments && !ownFolder.isEmpty())
            return attachments.error();
        for (const auto &[path, file] : attachments ? *attachments : FileSet()) {
            if (ownFolder.isEmpty())
                written.losses.push_back(
                    {.what = Tr::tr("the attachment %1").arg(path), .slot = slot});
            else
                written.files[joinPath(ownFolder, path)] = file;
        }
    }
    const Destination to{.fileName = entry.name,
                         .isInPlace = entry.options.isInPlace,
                         .neighbour = [&] { return entry.neighbours.of(entry.level()); }};
    const Result<Blob> file = codec.fileOf(levels, to, entry.former);
    if (!file)
        return file.error();
    written.files[entry.name] = *file;
    if (const SecondFile *second = codec.secondFile()) {
        const QString name = second->nameBeside(entry.name);
        const Result<std::optional<Blob>> things =
            second->secondFileOf(levels, entry.bank, entry.options.formerFile(name));
        if (!things)
            return things.error();
        if (*things)
            written.files[name] = **things;
    }
    return written;
}

std::optional<Location> OneFile::locate(const FileSource &source, const QString &path) const
{
    return source.file(path) ? std::optional(Location{folderOf(path), fileNameOf(path)})
                             : std::nullopt;
}

Result<Loaded> OneFile::read(const FileSource &source, const Location &location) const
{
    Loaded loaded;
    if (const Status read = readLevelFile(m_codec, source, location, Slot::First, loaded); !read)
        return read.error();
    if (const Result<Level> only =
            info().packsLevels ? Level() : loaded.bank.find(Slot::First)->load();
        !only)
        return only.error();
    return loaded;
}

Result<Written> OneFile::write(const Bank &bank, const WriteOptions &options) const
{
    return writeLevelFile(m_codec, {bank, options, NeighbourFiles(bank), options.name,
                                    bank.filledSlots(), options.formerFile(options.name)});
}

} // namespace tw

#include "io/formats/zip/zipformat.h"

#include "io/formats/registry.h"
#include "io/formats/zip/archive.h"
#include "io/games/discovery.h"
#include "io/install/gamefolder.h"
#include "io/notes/sidecar.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QDir>

namespace tw {
namespace {

/// An archive and the bank in it.
struct Packed
{
    Blob archive;
    FileSet entries;
    Opened inner;
    QString innerFolder; ///< From the top of the archive.
};

/// Whether `path` is a bank. A file that only belongs to one, such as a data.txt, is not.
bool isPackedBank(const FileSource &source, const QString &path)
{
    if (source.file(joinPath(path, descriptionName)))
        return true;
    return std::ranges::any_of(allFormats(), [&](const Format *format) {
        const auto found = format == &zipFormat() ? std::nullopt : format->locate(source, path);
        return found && (source.isFolder(path) || found->path() == path)
               && format->isEvident(source, *found);
    });
}

/// The shallowest folders that hold a bank or, if none does, the files that are one.
QStringList banksUnder(const FileSource &source, const QString &top)
{
    const auto isNoBank = [&](const QString &path) { return !isPackedBank(source, path); };
    QStringList files;
    for (QStringList folders{top}; !folders.isEmpty();) {
        QStringList found = folders;
        found.removeIf(isNoBank);
        if (!found.isEmpty())
            return found;
        for (const QString &folder : std::exchange(folders, {})) {
            for (const QString &name : source.list(folder)) {
                const QString path = joinPath(folder, name);
                (source.isFolder(path) ? folders : files).append(path);
            }
        }
    }
    files.removeIf(isNoBank);
    return files;
}

/// The entries are read as if the archive were a folder at `path`, so that errors say where.
Result<Packed> readPacked(const Blob &file, const QString &path)
{
    const Result<QByteArray> bytes = file.read(limits::bankBytes);
    if (!bytes)
        return bytes.error();
    const QString top = QDir::cleanPath(path);
    const Result<FileSet> entries = readArchive(*bytes, top);
    if (!entries)
        return entries.error();
    FileSet mounted;
    for (const auto &[name, blob] : *entries)
        mounted[joinPath(top, name)] = blob;
    const MemorySource source(std::move(mounted));
    const QStringList banks = banksUnder(source, top);
    if (banks.isEmpty())
        return Error{.cause = Tr::tr("The ZIP file holds no levels.")};
    if (banks.size() > 1) {
        return Error{.cause = Tr::tr("The ZIP file holds both %1 and %2. Unpack it and open one.")
                                  .arg(banks[0].mid(top.size() + 1), banks[1].mid(top.size() + 1))};
    }
    Result<Opened> inner = readBank(source, banks.first());
    if (!inner)
        return inner.error();
    const QString innerFolder = inner->location.folder.mid(top.size() + 1);
    return Packed{Blob(*bytes), *entries, std::move(*inner), innerFolder};
}

/// The folder that the bank's game plays its levels from.
Result<const Format *> installedFormatFor(const Bank &bank)
{
    if (bank.levels.empty())
        return Error{.cause = Tr::tr("%1 needs at least one level.").arg(zipFormat().info().name)};
    const Game &game = bank.levels.begin()->second.game();
    if (const Format *format = installedFormatOf(game)) {
        const Status accepted = format->accepts(bank);
        return accepted ? Result<const Format *>(format) : accepted.error();
    }
    return Error{
        .cause = Tr::tr("%1 has no level files to pack. Share a .dlv instead.").arg(game.name())};
}

Written movedInto(const QString &folder, Written written)
{
    for (const auto &[name, blob] : std::exchange(written.files, {})) {
        if (survivesArchive(joinPath(folder, name)))
            written.files[joinPath(folder, name)] = blob;
        else
            written.losses.push_back({.what = Tr::tr("the file %1").arg(name)});
    }
    return written;
}

Result<Written> entriesForGame(const Bank &bank, const WriteOptions &options)
{
    const Result<const Format *> format = installedFormatFor(bank);
    if (!format)
        return format.error();
    Result<Written> written = writeWithNotes(**format, bank, {.painter = options.painter});
    if (!written)
        return written;
    const Game &game = *(*format)->info().game;
    Written entries = movedInto(usualLevelFolderOf(game), *written);
    if (const described::DescribedGame *own = described::asDescribed(game))
        entries.files.insert(own->description().files.begin(), own->description().files.end());
    entries.files.insert(options.extras.begin(), options.extras.end());
    return entries;
}

/// Saving over an archive keeps its layout, as long as that suits, and its other files.
Result<Written> entriesInPlace(const Bank &bank, const WriteOptions &options, const Packed &former)
{
    const Opened &inner = former.inner;
    const bool keepsLayout = static_cast<bool>(inner.format->accepts(bank));
    Result<Written> written =
        keepsLayout
            ? writeWithNotes(*inner.format, bank,
                             {inner.location.name, true, options.painter, inner.loaded.files,
                              inner.loaded.inheritedNotes, options.damagedNotes})
            : entriesForGame(bank, options);
    if (!written)
        return written;
    if (keepsLayout)
        written = movedInto(former.innerFolder, *written);
    FileSet others = former.entries;
    for (const auto &file : inner.loaded.files)
        others.erase(joinPath(former.innerFolder, file.first));
    written->files.merge(others);
    return written;
}

Result<Written> packedAs(const QString &name, const Result<Written> &entries,
                         const Blob &former = {})
{
    if (!entries)
        return entries;
    const Result<QByteArray> base = former.read(limits::bankBytes);
    const Result<QByteArray> bytes = base ? updateArchive(*base, entries->files) : base;
    if (!bytes)
        return bytes.error();
    return Written{{{name, Blob(*bytes)}}, entries->losses};
}

class ZipFormat final : public Format
{
public:
    ZipFormat()
        : Format({.id = "zip",
                  .name = Tr::tr("A ZIP file of a campaign"),
                  .extension = "zip",
                  .capacity = limits::levels,
                  .holdsMenu = true,
                  .allowsGaps = false,
                  .isArchive = true,
                  .holdsAttachments = true,
                  .evidence = Evidence::Signature,
                  .holdsNotes = true})
    {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override
    {
        if (!looksLikeZip(source.peek(path, 4)))
            return {};
        return Location{folderOf(path), fileNameOf(path)};
    }

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        Result<Packed> packed =
            readPacked(source.file(location.path()).value_or(Blob()), location.path());
        if (!packed)
            return packed.error();
        Loaded loaded = std::move(packed->inner.loaded);
        loaded.files = {{location.name, packed->archive}};
        loaded.inheritedNotes = {};
        loaded.surroundings = {}; // it is unpacked over a game that has the rest
        for (Problem &problem : loaded.problems)
            problem.file = location.name;
        return loaded;
    }

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        const auto present = options.former.find(options.name);
        if (present == options.former.end())
            return packedAs(options.name, entriesForGame(bank, options));
        const Result<Packed> former = readPacked(present->second, options.name);
        if (!former)
            return former.error();
        const Result<Written> entries = entriesInPlace(bank, options, *former);
        if (entries && entries->files == former->entries)
            return Written{options.former, entries->losses};
        return packedAs(options.name, entries, former->archive);
    }

    Problems check(const Bank &bank, const Location &location) const override
    {
        const Result<const Format *> format = installedFormatFor(bank);
        Problems problems = format ? (*format)->check(bank, {}) : Problems();
        for (Problem &problem : problems)
            problem.file = location.name;
        return problems;
    }
};

} // namespace

bool holdsBank(const FileSource &source, const QString &top)
{
    return !banksUnder(source, top).isEmpty();
}

const Format &zipFormat()
{
    static const ZipFormat format;
    return format;
}

} // namespace tw

#include "io/formats/zip/zipformat.h"

#include "io/formats/zip/archive.h"
#include "io/games/games.h"
#include "io/notes/sidecar.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QDir>

namespace tw {
namespace {

QString zipFormatName()
{
    return Tr::tr("A ZIP file of a campaign");
}

/// An archive and the bank in it.
struct Packed
{
    Blob archive;
    FileSet entries;
    Opened inner;
    QString innerFolder; ///< From the top of the archive.
};

/// The entries are read as if the archive were a folder at `path`, so that errors say where.
Result<Packed> readPacked(const Blob &file, const QString &path, PackedReader readInner)
{
    const Result<QByteArray> bytes = file.read(limits::bankBytes);
    if (!bytes)
        return bytes.error();
    const QString top = QDir::cleanPath(path);
    const Result<FileSet> entries = readArchive(*bytes, top);
    if (!entries)
        return entries.error();
    Result<Opened> inner = readInner(MemorySource(placedUnder(top, *entries)), top);
    if (!inner)
        return inner.error();
    const QString innerFolder = inner->location.folder.mid(top.size() + 1);
    return Packed{Blob(*bytes), *entries, std::move(*inner), innerFolder};
}

/// The folder that the bank's game plays its levels from.
Result<const Format *> installedFormatFor(const Bank &bank)
{
    if (bank.levels.empty())
        return Error{.cause = Tr::tr("%1 needs at least one level.").arg(zipFormatName())};
    const Game &game = bank.levels.begin()->second.game();
    if (const Format *format = installedFormatOf(game)) {
        const Status accepted = format->accepts(bank);
        if (!accepted)
            return accepted.error();
        return format;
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
    Written entries = movedInto((*format)->info().levelFolder(), *written);
    const FileSet &definition = gameFilesOf(*(*format)->info().game).definition.files;
    entries.files.insert(definition.begin(), definition.end());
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
    if (!base)
        return base.error();
    const Result<QByteArray> bytes = writeArchive(entries->files, *base);
    if (!bytes)
        return bytes.error();
    return Written{{{name, Blob(*bytes)}}, entries->losses};
}

class ZipFormat final : public Format
{
public:
    explicit ZipFormat(PackedReader readInner)
        : Format({.id = "zip",
                  .name = zipFormatName(),
                  .extension = "zip",
                  .capacity = limits::levels,
                  .holdsMenu = true,
                  .allowsGaps = false,
                  .isArchive = true,
                  .holdsAttachments = true,
                  .evidence = Evidence::Signature,
                  .holdsNotes = true}),
          m_readInner(readInner)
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
            readPacked(source.file(location.path()).value_or(Blob()), location.path(), m_readInner);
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
        const Result<Packed> former = readPacked(present->second, options.name, m_readInner);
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

private:
    PackedReader m_readInner;
};

} // namespace

std::unique_ptr<Format> makeZipFormat(PackedReader readInner)
{
    return std::make_unique<ZipFormat>(readInner);
}

} // namespace tw

#include "io/codec/codec.h"

#include "io/codec/readback.h"
#include "model/base/tr.h"
#include "model/game/game.h"

namespace tw {

FileSet originFilesOf(const LevelRef &level)
{
    if (const FileSet *files = level.untouchedFiles())
        return *files;
    const DecodedLevel decoded = level.hold();
    return *decoded && (*decoded)->origin ? (*decoded)->origin->files : FileSet();
}

std::optional<NamedFile> storedFileOf(const LevelRef &level)
{
    const FileSet files = originFilesOf(level);
    return files.empty() ? std::nullopt : std::optional<NamedFile>(*ownFileIn(files));
}

Result<FileSet> Codec::write(const Level &level, const Destination &to) const
{
    Level meant = asLevelOf(m_game, level);
    const Result<Encoded> encoded = encode(meant, to);
    if (!encoded)
        return encoded.error();
    const Result<Level> reading = encoded->reading ? *encoded->reading : read(encoded->files);
    if (const Status same = requireReadBack(meant, reading); !same)
        return same.error();
    if (m_game.titleOf(meant) != m_game.titleOf(*reading))
        return misreadTitle();
    return encoded->files;
}

LevelRef Codec::stored(const QString &name, const FileSet &files, const QString &path) const
{
    return {m_game, name, files, [this, path](const FileSet &own) { return read(own).in(path); }};
}

Result<FileSet> Codec::filesOf(const LevelRef &level, const Destination &to) const
{
    if (const FileSet *files = level.untouchedFiles(); files && &level.game() == &m_game)
        return *files;
    const DecodedLevel decoded = level.hold();
    if (!*decoded)
        return decoded->error();
    return write(**decoded, to);
}

Result<std::vector<LevelRef>> Codec::levelsIn(const Blob &file, const QString &name,
                                              const QString &path) const
{
    return std::vector{stored(name, {{fileNameOf(name), file}}, path)};
}

Result<Blob> Codec::fileOf(const std::vector<LevelRef> &levels, Destination to,
                           const std::optional<Blob> &former) const
{
    if (levels.size() > 1)
        return Error{.cause = Tr::tr("The description has no name for another level's file. Put * "
                                     "or {n} in \"levels\".")};
    to.neighbour = [&, find = to.neighbour] {
        const std::optional<NamedFile> beside = find();
        return beside || !former ? beside : NamedFile{to.fileName, *former};
    };
    const Result<FileSet> files = filesOf(levels.front(), to);
    if (!files)
        return files.error();
    return ownFileIn(*files)->second;
}

Blob originalOf(const Level &level)
{
    return level.origin && !level.origin->files.empty() ? ownFileIn(level.origin->files)->second
                                                        : Blob();
}

FileSet Codec::withOriginal(const Level &level, const Destination &to, const Blob &file)
{
    FileSet files = level.origin ? level.origin->files : FileSet();
    Blob &own = files.empty() ? files[fileNameOf(to.fileName)] : files.begin()->second;
    if (file != own)
        own = file;
    return files;
}

} // namespace tw

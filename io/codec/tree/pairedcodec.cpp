#include "io/codec/tree/pairedcodec.h"

#include "model/base/tr.h"

#include <QFileInfo>

namespace tw::tree {
namespace {

/// In a level's origin, the second file is called as the first, with this after it.
constexpr QLatin1StringView thingsSuffix(".things");

FileSet secondAmong(FileSet files)
{
    const QString own = files.empty() ? QString() : ownFileIn(files)->first + thingsSuffix;
    std::erase_if(files, [&](const auto &file) { return !file.first.startsWith(own); });
    return files;
}

/// `files` with `second` in place of their own.
FileSet withSecond(FileSet files, const FileSet &second)
{
    for (const auto &old : secondAmong(files))
        files.erase(old.first);
    for (const auto &[name, file] : second)
        files[ownFileIn(files)->first + thingsSuffix + name.mid(ownFileIn(second)->first.size())] =
            file;
    return files;
}

/// That of some level in the bank, or else the first share of the `former` file.
std::optional<NamedFile> anySecondFile(const Bank &bank, const std::optional<Blob> &former,
                                       const TreeCodec &codec, const QString &name)
{
    for (const auto &entry : bank.levels) {
        if (const FileSet files = secondAmong(originFilesOf(entry.second)); !files.empty())
            return *ownFileIn(files);
    }
    const auto shares = codec.sharesOf(former.value_or(Blob()), name);
    return former && shares ? std::optional<NamedFile>(*ownFileIn(shares->front().first))
                            : std::nullopt;
}

} // namespace

PairedCodec::PairedCodec(std::unique_ptr<Codec> first, TreeForm second, QString name)
    : Codec(first->game(), first->largestFile()), m_first(std::move(first)),
      m_second(game(), std::move(second)), m_name(std::move(name))
{}

QString PairedCodec::nameBeside(const QString &first) const
{
    return joinPath(folderOf(first),
                    QString(m_name).replace(u'*', QFileInfo(first).completeBaseName()));
}

bool PairedCodec::isListed(const Entity &entity) const
{
    return std::ranges::count(m_second.form().records, entity.kind, &RecordForm::entityKind) > 0;
}

Level PairedCodec::cellsOf(Level level) const
{
    std::erase_if(level.entities, [this](const Entity &entity) { return isListed(entity); });
    return level;
}

Level PairedCodec::thingsOf(Level level) const
{
    std::erase_if(level.entities, [this](const Entity &entity) { return !isListed(entity); });
    level.origin = std::make_shared<const Origin>(
        Origin{.files = level.origin ? secondAmong(level.origin->files) : FileSet()});
    return level;
}

Result<Level> PairedCodec::withThings(Level level, const FileSet &files) const
{
    const FileSet second = secondAmong(files);
    if (second.empty())
        return level;
    const QString name = nameBeside(ownFileIn(files)->first);
    const Result<Level> things = m_second.readOnto(second, level);
    if (!things)
        return Error{.cause = things.error().in(name).text()};
    level.entities.insert(level.entities.end(), things->entities.begin(), things->entities.end());
    changeOrigin(level.origin, [&](Origin &origin) {
        origin.files = files;
        origin.otherText += things->origin->otherText;
        origin.hasUnreadText = origin.hasUnreadText || things->origin->hasUnreadText;
        for (Problem problem : things->origin->problems) {
            problem.message = Tr::tr("%1: %2").arg(name, problem.message);
            problem.line.reset();
            origin.problems.push_back(problem);
        }
    });
    return level;
}

Result<Level> PairedCodec::read(const FileSet &files) const
{
    return m_first->read(files).then([&](const Level &level) { return withThings(level, files); });
}

Result<Codec::Encoded> PairedCodec::encode(Level &level, const Destination &to) const
{
    Level things = thingsOf(level);
    level = cellsOf(level);
    Result<Encoded> first = m_first->encode(level, to);
    if (!first || (things.entities.empty() && things.origin->files.empty()))
        return first;
    const Result<Encoded> second = m_second.encode(things, {});
    if (!second)
        return second;
    level.entities.insert(level.entities.end(), things.entities.begin(), things.entities.end());
    first->files = withSecond(first->files, second->files);
    if (first->reading)
        first->reading->entities.insert(first->reading->entities.end(),
                                        second->reading->entities.begin(),
                                        second->reading->entities.end());
    return first;
}

Origin PairedCodec::review(const Level &level) const
{
    Level reviewed = cellsOf(level);
    reviewed.origin = std::make_shared<const Origin>(m_first->review(reviewed));
    Level things = thingsOf(level);
    const Result<Encoded> second = m_second.encode(things, {});
    const Result<Level> whole = withThings(
        reviewed, second ? withSecond(level.origin->files, second->files) : level.origin->files);
    return *(whole ? *whole : reviewed).origin;
}

Result<Blob> PairedCodec::fileOf(const std::vector<LevelRef> &levels, Destination to,
                                 const std::optional<Blob> &former) const
{
    std::vector<LevelRef> cells = levels;
    for (LevelRef &level : cells) {
        if (const Result<Level> edited = level.untouchedFiles() ? Error() : level.load())
            level = level.edited(cellsOf(*edited));
    }
    return m_first->fileOf(cells, to, former);
}

Result<std::vector<LevelRef>> PairedCodec::completed(std::vector<LevelRef> levels, const Blob &file,
                                                     const QString &path) const
{
    const Result<std::vector<std::pair<FileSet, int>>> shares =
        m_second.sharesOf(file, path).in(path);
    if (!shares)
        return shares.error();
    if (shares->size() != levels.size())
        return Error{.file = path,
                     .cause = Tr::tr("It has the things of %1 levels, but there are %2.")
                                  .arg(shares->size())
                                  .arg(levels.size())};
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const LevelRef cells = levels[i];
        levels[i] = {game(), cells.sourceName(),
                     withSecond(*cells.untouchedFiles(), (*shares)[i].first),
                     [this, cells, path](const FileSet &files) {
                         const Result<Level> level = cells.load();
                         return level ? withThings(*level, files).in(folderOf(path)) : level;
                     }};
    }
    return levels;
}

Result<std::optional<Blob>> PairedCodec::secondFileOf(const std::vector<LevelRef> &levels,
                                                      const Bank &bank,
                                                      const std::optional<Blob> &former) const
{
    const Destination to{
        .neighbour = [&] { return anySecondFile(bank, former, m_second, m_name); }};
    std::vector<FileSet> shares;
    for (const LevelRef &level : levels) {
        Result<FileSet> files = secondAmong(originFilesOf(level));
        if (!level.untouchedFiles() || (files->empty() && levels.size() > 1)) {
            const Result<Level> things =
                level.load().then([this](const Level &whole) { return Result(thingsOf(whole)); });
            // A level that had no second file gets one only if it needs one.
            const bool needsNone = things && things->entities.empty() && files->empty()
                                   && levels.size() == 1
                                   && (storedFileOf(level) || !to.neighbour());
            if (!needsNone)
                files = things ? m_second.write(*things, to) : things.error();
        }
        if (!files || files->empty())
            return files ? Result(std::optional<Blob>()) : files.error();
        shares.push_back(std::move(*files));
    }
    if (m_second.form().each.isEmpty())
        return std::optional(ownFileIn(shares.front())->second);
    return m_second.joined(shares, former).then([](const Blob &file) {
        return Result(std::optional(file));
    });
}

} // namespace tw::tree

#include "io/described/formats.h"

#include "io/described/bankfile.h"
#include "io/described/descriptiontext.h"
#include "io/described/levelfile.h"
#include "io/described/levelnames.h"
#include "model/base/tr.h"

namespace tw::described {

namespace {

std::optional<Blob> formerFile(const WriteOptions &options, const QString &name)
{
    const auto found = options.former.find(name);
    return found == options.former.end() ? std::nullopt : std::optional(found->second);
}

QStringList namesOf(const FileSet &files)
{
    QStringList names;
    for (const auto &file : files)
        names.append(file.first);
    return names;
}

class OneFile final : public Format
{
public:
    OneFile(const DescribedGame &game, const QString &extension)
        : Format({.id = game.id(),
                  .name = Tr::tr("A file of %1").arg(game.name()),
                  .extension = extension,
                  .game = &game,
                  .capacity = game.layout().isCollection ? limits::levels : 1,
                  .packsLevels = game.layout().isCollection}),
          m_game(game)
    {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override
    {
        return source.file(path) ? std::optional(Location{folderOf(path), fileNameOf(path)})
                                 : std::nullopt;
    }

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        Loaded loaded;
        if (const Status read =
                readBankFile(m_game, source, location.folder, location.name, Slot::First, loaded);
            !read)
            return read.error();
        const Result<Level> only =
            info().packsLevels ? Level() : loaded.bank.find(Slot::First)->load();
        return only ? Result<Loaded>(std::move(loaded)) : only.error();
    }

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        std::vector<LevelRef> levels;
        for (const auto &entry : bank.levels)
            levels.push_back(entry.second);
        const Result<Blob> file =
            writeBankFile(m_game, levels, options.name, formerFile(options, options.name));
        return file ? Result<Written>(Written{{{options.name, *file}}, lossesInOwnFiles(bank)})
                    : file.error();
    }

    Origin review(const Level &level) const override { return reviewLevel(m_game, level); }

private:
    const DescribedGame &m_game;
};

class ManyFiles final : public Format
{
public:
    ManyFiles(const DescribedGame &game, const QStringList &patterns, bool isNumbered)
        : Format({.id = game.id(),
                  .name = Tr::tr("A level folder of %1").arg(game.name()),
                  .game = &game,
                  .capacity = limits::levels,
                  .allowsGaps = !isNumbered,
                  .packsLevels = game.layout().isCollection,
                  .namesFilesBySlot = isNumbered && !patterns.first().contains(u'/')}),
          m_game(game), m_patterns(patterns),
          m_names(patterns, game.layout().exceptions + namesOf(game.description().files)),
          m_isNumbered(isNumbered)
    {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override
    {
        const QStringList names =
            source.isFolder(path) ? m_names.list(source, path) : QStringList();
        std::set<int> taken;
        const auto hasOwnSlot = [&](const QString &name) {
            const int slot = numberOf(slotOf(name));
            return slot >= 1 && slot <= limits::levels && taken.insert(slot).second;
        };
        const bool fits =
            !names.isEmpty() && (!m_isNumbered || std::ranges::all_of(names, hasOwnSlot));
        return fits ? std::optional(Location{path, {}}) : std::nullopt;
    }

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        Loaded loaded;
        for (const QString &name : m_names.list(source, location.folder)) {
            const Slot slot = m_isNumbered ? slotOf(name) : Slot{loaded.bank.highestNumber() + 1};
            if (const Status read =
                    slot < Slot::First
                        ? Done{}
                        : readBankFile(m_game, source, location.folder, name, slot, loaded);
                !read)
                return read.error();
        }
        return loaded;
    }

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        std::map<QString, std::vector<LevelRef>> levels;
        for (const auto &[slot, name] : namesFor(bank, options))
            levels[name].push_back(*bank.find(slot));
        Written written{.losses = lossesInOwnFiles(bank)};
        for (const auto &[name, own] : levels) {
            const Result<Blob> file = writeBankFile(m_game, own, name, formerFile(options, name));
            if (!file)
                return file.error().file.isEmpty()
                           ? Error{.cause = Tr::tr("%1: %2").arg(name, file.error().cause)}
                           : file.error();
            written.files[name] = *file;
        }
        return written;
    }

    Bank withFileNames(Bank bank, const WriteOptions &options) const override
    {
        for (const auto &[slot, name] : namesFor(bank, options))
            bank.put(slot, bank.find(slot)->renamed(name));
        return bank;
    }

    FileSet companions() const override
    {
        FileSet files = m_game.description().files;
        const std::optional<int> index = m_game.description().index;
        const TablePath table = index ? TablePath{QString("games"), *index, QString("files")}
                                      : TablePath{QString("files")};
        if (m_patterns != m_game.layout().patterns)
            files[descriptionName] = Blob(withKey(readText(files[descriptionName])->text, table,
                                                  "levels", tomlList(m_patterns))
                                              .toUtf8());
        return files;
    }

    Problems check(const Bank &bank, const Location &) const override
    {
        const std::optional<Problem> gap = m_isNumbered ? levelGapProblem(bank) : std::nullopt;
        return gap ? Problems{*gap} : Problems();
    }

    QString pathOf(const Bank &bank, Slot slot, const QString &, const Location &) const override
    {
        const QString &own = bank.find(slot)->sourceName();
        return m_isNumbered ? numberedName(slot, own) : own;
    }

    Origin review(const Level &level) const override { return reviewLevel(m_game, level); }

private:
    Slot slotOf(const QString &name) const
    {
        return Slot{m_names.patterns().front().numberIn(name).value_or(-1)
                    - m_game.layout().firstNumber + 1};
    }

    /// A level that stays in its slot keeps its spelling.
    QString numberedName(Slot slot, const QString &own) const
    {
        return slotOf(own) == slot ? own
                                   : m_names.patterns().front().withNumber(
                                         numberOf(slot) - 1 + m_game.layout().firstNumber);
    }

    /// In a new place, a level that has been in a container is called what its file once was.
    static QString ownName(const LevelRef &level, const WriteOptions &options)
    {
        const Result<Level> decoded =
            options.isInPlace || !level.sourceName().isEmpty() ? Error() : level.load();
        return decoded && decoded->origin && !decoded->origin->files.empty()
                   ? ownFileIn(decoded->origin->files)->first
                   : level.sourceName();
    }

    std::map<Slot, QString> namesFor(const Bank &bank, const WriteOptions &options) const
    {
        std::map<Slot, QString> names;
        for (const auto &[slot, level] : bank.levels)
            names[slot] =
                m_isNumbered ? numberedName(slot, level.sourceName()) : ownName(level, options);
        if (!m_isNumbered)
            return m_names.assign(names, namesOf(options.former), info().packsLevels);
        for (const auto &file : options.former) {
            if (const auto same = names.find(slotOf(file.first)); same != names.end())
                same->second = file.first;
        }
        return names;
    }

    const DescribedGame &m_game;
    QStringList m_patterns;
    LevelNames m_names;
    bool m_isNumbered;
};

} // namespace

std::unique_ptr<Format> makeFileFormat(const DescribedGame &game, const QString &extension)
{
    return std::make_unique<OneFile>(game, extension);
}

std::unique_ptr<Format> makeFolderFormat(const DescribedGame &game, const QStringList &patterns,
                                         bool isNumbered)
{
    return std::make_unique<ManyFiles>(game, patterns, isNumbered);
}

QString takeCommonFolders(QStringList &patterns)
{
    QString folders;
    for (;;) {
        const QString top = patterns.first().section(u'/', 0, 0);
        if (!NamePattern(top).isPlain() || !std::ranges::all_of(patterns, [&](const QString &each) {
                return each.startsWith(top + u'/');
            }))
            return folders;
        for (QString &pattern : patterns)
            pattern.remove(0, top.size() + 1);
        folders = joinPath(folders, top);
    }
}

bool canBeNumbered(const DescribedGame &game, const QStringList &patterns)
{
    return patterns.size() == 1 && !game.layout().isCollection
           && NamePattern(patterns.first()).isNumbered();
}

} // namespace tw::described

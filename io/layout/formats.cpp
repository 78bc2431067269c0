#include "io/layout/formats.h"

#include "io/format/notenames.h"
#include "io/formats/described/descriptiontext.h"
#include "io/layout/bankfile.h"
#include "io/layout/levelfile.h"
#include "io/layout/levelnames.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QSet>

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

/// For files that have no folder in which an attachment could lie.
Losses attachmentsAsLosses(const Bank &bank)
{
    Losses losses;
    for (const auto &[slot, level] : bank.levels) {
        const Result<FileSet> attachments = level.attachments();
        for (const auto &file : attachments ? *attachments : FileSet())
            losses.push_back({.what = Tr::tr("the attachment %1").arg(file.first), .slot = slot});
    }
    return losses;
}

/// So that asking a level for its attachments does not decode it.
void attachFrom(Slot first, const FileSet &files, Bank &bank)
{
    for (auto entry = bank.levels.lower_bound(first); entry != bank.levels.end(); ++entry)
        entry->second = entry->second.withAttachments(files);
}

bool hasFolderForEachLevel(const DescribedGame &game, const QStringList &patterns)
{
    return patterns.size() == 1 && !game.layout().isCollection
           && !NamePattern(patterns.first()).ownFolderOf(patterns.first()).isEmpty();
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
                  .packsLevels = game.layout().isCollection,
                  .patterns = game.layout().patterns,
                  .firstNumber = game.layout().firstNumber}),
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
        attachFrom(Slot::First, {}, loaded.bank);
        const Result<Level> only =
            info().packsLevels ? Level() : loaded.bank.find(Slot::First)->load();
        return only ? Result<Loaded>(std::move(loaded)) : only.error();
    }

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        std::vector<LevelRef> levels;
        for (const auto &entry : bank.levels)
            levels.push_back(entry.second);
        const Result<Blob> file = writeBankFile(
            m_game, levels, options.name, formerFile(options, options.name), Neighbours(bank));
        return file ? Result<Written>(Written{{{options.name, *file}}, attachmentsAsLosses(bank)})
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
                  .holdsAttachments = hasFolderForEachLevel(game, patterns),
                  .packsLevels = game.layout().isCollection,
                  .hasNamedFiles = !isNumbered,
                  .patterns = game.layout().patterns,
                  .firstNumber = game.layout().firstNumber}),
          m_game(game), m_patterns(patterns),
          m_names(patterns, game.layout().exceptions + namesOf(game.description().files)),
          m_isNumbered(isNumbered)
    {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override
    {
        const QStringList names =
            source.isFolder(path) ? m_names.list(source, path) : QStringList();
        const auto isLevel = [&](const QString &name) { return !m_isNumbered || hasSlot(name); };
        return std::ranges::any_of(names, isLevel) ? std::optional(Location{path, {}})
                                                   : std::nullopt;
    }

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        Loaded loaded;
        const QStringList names = m_names.list(source, location.folder);
        for (const QString &name : m_isNumbered ? oneForEachSlot(names, loaded.problems) : names) {
            const Slot slot = m_isNumbered ? slotOf(name) : Slot{loaded.bank.highestNumber() + 1};
            if (const Status read =
                    readBankFile(m_game, source, location.folder, name, slot, loaded);
                !read)
                return read.error();
            const Result<FileSet> beside = filesBeside(source, location.folder, name);
            if (!beside)
                return beside.error();
            attachFrom(slot, *beside, loaded.bank);
            for (const auto &[path, file] : *beside)
                loaded.files[joinPath(ownFolderOf(name), path)] = file;
        }
        std::ranges::transform(m_names.listMisnamed(source, location.folder),
                               std::back_inserter(loaded.problems), misnamedLevelProblem);
        return loaded;
    }

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        std::map<QString, std::vector<LevelRef>> levels;
        for (const auto &[slot, name] : namesFor(bank, options))
            levels[name].push_back(*bank.find(slot));
        Written written{.losses = info().holdsAttachments ? Losses() : attachmentsAsLosses(bank)};
        const Neighbours neighbours(bank);
        for (const auto &[name, own] : levels) {
            const Result<Blob> file =
                writeBankFile(m_game, own, name, formerOf(name, levels, options), neighbours);
            if (!file)
                return file.error().file.isEmpty()
                           ? Error{.cause = Tr::tr("%1: %2").arg(name, file.error().cause)}
                           : file.error();
            written.files[name] = *file;
            const Result<FileSet> beside =
                info().holdsAttachments ? own.front().attachments() : FileSet();
            if (!beside)
                return beside.error();
            for (const auto &[path, attachment] : *beside)
                written.files.emplace(joinPath(ownFolderOf(name), path), attachment);
        }
        return written;
    }

    Status renameFile(Bank &bank, Slot slot, const QString &name) const override
    {
        if (m_isNumbered)
            return Format::renameFile(bank, slot, name);
        const QString own = bank.find(slot)->sourceName();
        const QString present = own.isEmpty() ? namesFor(bank, {.isInPlace = true}).at(slot) : own;
        const Result<QString> file = m_names.fileCalled(fromOwnFolder(name.trimmed()), present);
        if (!file)
            return file.error();
        if (m_game.layout().coding == CellCoding::Pixel
            && QFileInfo(*file).suffix().compare(QFileInfo(present).suffix(), Qt::CaseInsensitive)
                   != 0)
            return Error{.cause =
                             Tr::tr("A picture keeps its extension, since that says its kind.")};
        Bank next = bank;
        for (auto &[place, level] : next.levels) {
            const bool isMeant = place == slot || (!own.isEmpty() && level.sourceName() == own);
            const bool joins = own.isEmpty() && info().packsLevels && level.sourceName() == *file;
            if (isMeant)
                level = level.renamed(*file);
            else if (!joins && level.sourceName().compare(*file, Qt::CaseInsensitive) == 0)
                return Error{.cause = Tr::tr("%1 is another level's file. Choose another name.")
                                          .arg(level.sourceName())};
        }
        for (const auto &[place, kept] : namesFor(next, {.isInPlace = true})) {
            if (const QString &wanted = next.find(place)->sourceName();
                !wanted.isEmpty() && wanted != kept)
                return Error{
                    .cause = Tr::tr("The levels of %1 would not follow each other.").arg(wanted)};
        }
        bank = std::move(next);
        return Done{};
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
        return !own.isEmpty() && slotOf(own) == slot
                   ? own
                   : m_names.patterns().front().withNumber(numberOf(slot) - 1
                                                           + m_game.layout().firstNumber);
    }

    bool hasSlot(const QString &name) const
    {
        return slotOf(name) >= Slot::First && numberOf(slotOf(name)) <= limits::levels;
    }

    /// Of level1 and level01, it takes the one that the pattern spells. The rest are reported.
    QStringList oneForEachSlot(const QStringList &names, Problems &problems) const
    {
        std::map<Slot, QString> chosen;
        for (const QString &name : names) {
            if (hasSlot(name)
                && (!chosen.contains(slotOf(name)) || name == numberedName(slotOf(name), {})))
                chosen[slotOf(name)] = name;
        }
        QStringList kept;
        for (const QString &name : names) {
            if (hasSlot(name) && chosen[slotOf(name)] == name) {
                kept.append(name);
                continue;
            }
            const int first = m_game.layout().firstNumber;
            problems.push_back(
                {.code = strayNameCode,
                 .severity = Severity::Warning,
                 .message =
                     hasSlot(name)
                         ? Tr::tr("This is not read as a level, since %1 has the same number.")
                               .arg(chosen[slotOf(name)])
                         : Tr::tr("This is not read as a level, since their numbers run from "
                                  "%1 to %2. The description's \"first\" says where they begin.")
                               .arg(first)
                               .arg(first + limits::levels - 1),
                 .file = name});
        }
        return kept;
    }

    QString ownFolderOf(const QString &name) const
    {
        return m_names.patterns().front().ownFolderOf(name);
    }

    /// What else lies in the folder of the level `name`, by its paths from there.
    Result<FileSet> filesBeside(const FileSource &source, const QString &top,
                                const QString &name) const
    {
        if (!info().holdsAttachments)
            return FileSet();
        const QString folder = ownFolderOf(name);
        Result<FileSet> files = source.filesUnder(joinPath(top, folder));
        if (!files)
            return files;
        const QStringList described = namesOf(m_game.description().files);
        std::erase_if(*files, [&](const FileSet::value_type &file) {
            const QString path = joinPath(folder, file.first);
            return path == name || (isNotesFile(path) && name.startsWith(folderOf(path) + u'/'))
                   || described.contains(commonFolders() + path);
        });
        return files;
    }

    /// The way from the description to the levels' folder, with a slash at its end.
    QString commonFolders() const
    {
        const QString &whole = m_game.layout().patterns.first();
        return whole.endsWith(m_patterns.first()) ? whole.chopped(m_patterns.first().size())
                                                  : QString();
    }

    /// A path may be given as `info` shows it, from the description's folder.
    QString fromOwnFolder(const QString &path) const
    {
        return path.startsWith(commonFolders()) ? path.mid(commonFolders().size()) : path;
    }

    /// A collection that has been renamed is saved over the file that it had.
    std::optional<Blob> formerOf(const QString &name,
                                 const std::map<QString, std::vector<LevelRef>> &levels,
                                 const WriteOptions &options) const
    {
        const FileSet *files = levels.at(name).front().untouchedFiles();
        if (options.former.contains(name) || !info().packsLevels)
            return formerFile(options, name);
        QStringList vanished = namesOf(options.former);
        vanished.removeIf([&](const QString &file) { return levels.contains(file); });
        if (vanished.size() > 1 && files)
            vanished.removeIf(
                [&](const QString &file) { return !files->contains(fileNameOf(file)); });
        return vanished.size() == 1 ? formerFile(options, vanished.first()) : std::nullopt;
    }

    /// In a new place, a level that has been in a container is called what its file once was.
    static QString ownName(const LevelRef &level, const WriteOptions &options)
    {
        if (options.isInPlace || !level.sourceName().isEmpty())
            return level.sourceName();
        const Result<Level> decoded = level.load();
        return decoded && decoded->origin && !decoded->origin->files.empty()
                   ? ownFileIn(decoded->origin->files)->first
                   : QString();
    }

    std::map<Slot, QString> namesFor(const Bank &bank, const WriteOptions &options) const
    {
        std::map<Slot, QString> names;
        // A level may come from the same folder as seen from above or below.
        QStringList patterns = m_patterns;
        const QString leadingFolders = takeCommonFolders(patterns);
        QSet<QString> owned;
        for (const auto &entry : bank.levels)
            owned.insert(entry.second.sourceName());
        for (const auto &[slot, level] : bank.levels) {
            QString &name = names[slot] =
                m_isNumbered ? numberedName(slot, level.sourceName()) : ownName(level, options);
            // A copy remembers the file of its original, which keeps it.
            if (!m_isNumbered && level.sourceName().isEmpty() && owned.contains(name))
                name.clear();
            if (!m_isNumbered && !name.isEmpty() && !m_names.matches(name))
                name = joinPath(leadingFolders, fromOwnFolder(name));
        }
        if (!m_isNumbered)
            return m_names.assign(names, options.former, info().packsLevels);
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

bool canBeNumbered(const DescribedGame &game, const QStringList &patterns)
{
    return patterns.size() == 1 && !game.layout().isCollection
           && NamePattern(patterns.first()).isNumbered();
}

} // namespace tw::described

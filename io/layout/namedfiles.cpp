#include "io/layout/namedfiles.h"

#include "model/base/tr.h"

#include <QFileInfo>
#include <QSet>

namespace tw {

namespace {

/// In a new place, a level that has been in a container is called what its file once was.
QString ownName(const LevelRef &level, const WriteOptions &options)
{
    if (options.isInPlace || !level.sourceName().isEmpty())
        return level.sourceName();
    return storedFileOf(level).value_or(NamedFile()).first;
}

} // namespace

QString NamedFiles::pathOf(const Bank &bank, Slot slot, const QString &, const Location &) const
{
    return bank.find(slot)->sourceName();
}

Status NamedFiles::renameFile(Bank &bank, Slot slot, const QString &name) const
{
    const QString own = bank.find(slot)->sourceName();
    const QString present = own.isEmpty() ? namesFor(bank, {.isInPlace = true}).at(slot) : own;
    const Result<QString> file = names().fileCalled(fromOwnFolder(name.trimmed()), present);
    if (!file)
        return file.error();
    if (spec().codec->isPicture()
        && QFileInfo(*file).suffix().compare(QFileInfo(present).suffix(), Qt::CaseInsensitive) != 0)
        return Error{.cause = Tr::tr("A picture keeps its extension, since that says its kind.")};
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
            return Error{.cause =
                             Tr::tr("The levels of %1 would not follow each other.").arg(wanted)};
    }
    bank = std::move(next);
    return Done{};
}

Result<FolderLayout::EntryNames> NamedFiles::list(const FileSource &source, const QString &folder,
                                                  Problems &) const
{
    EntryNames found;
    for (int number = 1; const QString &name : names().list(source, folder))
        found[Slot{number++}] = name;
    return found;
}

FolderLayout::EntryNames NamedFiles::namesFor(const Bank &bank, const WriteOptions &options) const
{
    // A level may come from the same folder as seen from above or below.
    QStringList patterns = spec().patterns;
    const QString leadingFolders = takeCommonFolders(patterns);
    QSet<QString> owned;
    for (const auto &entry : bank.levels)
        owned.insert(entry.second.sourceName());
    EntryNames wanted;
    for (const auto &[slot, level] : bank.levels) {
        QString &name = wanted[slot] = ownName(level, options);
        // A copy remembers the file of its original, which keeps it.
        if (level.sourceName().isEmpty() && owned.contains(name))
            name.clear();
        if (!name.isEmpty() && !names().matches(name))
            name = joinPath(leadingFolders, fromOwnFolder(name));
    }
    return names().assign(wanted, options.former, info().packsLevels);
}

QString NamedFiles::fromOwnFolder(const QString &path) const
{
    return path.startsWith(wayHere()) ? path.mid(wayHere().size()) : path;
}

} // namespace tw

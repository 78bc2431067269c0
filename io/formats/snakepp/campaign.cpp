#include "io/formats/snakepp/formats.h"
#include "io/formats/snakepp/levelfiles.h"
#include "io/formats/snakepp/levelfolder.h"
#include "io/layout/numberedfiles.h"
#include "model/base/tr.h"
#include "model/games/snakepp/game.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace tw::snakepp {
namespace {

constexpr QLatin1StringView levelPrefix("level");
constexpr QLatin1StringView menuFolder("menu");

std::optional<int> numberIn(const QString &folderName)
{
    static const QRegularExpression numbered(R"(\Alevel([0-9]{1,9})\z)");
    const QRegularExpressionMatch match = numbered.match(folderName);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

std::optional<Slot> slotOfFolder(const QString &name)
{
    const int number = numberIn(name).value_or(0);
    return number > 0 ? std::optional(Slot{number}) : std::nullopt;
}

QString folderFor(Slot slot)
{
    return slot == Slot::Menu ? menuFolder : levelPrefix + slotText(slot);
}

Problem strayName(const QString &name)
{
    return {.code = strayNameCode,
            .message = Tr::tr("\"%1\" starts with \"level\" but is not a numbered level "
                              "folder, which crashes the game at start. Rename or move it.")
                           .arg(name),
            .file = name};
}

Problem oddNumbers(const QString &firstFolder)
{
    return {.code = "level-gap",
            .severity = Severity::Warning,
            .message = Tr::tr("The folders are not numbered from 1 without repeats. They are shown "
                              "in the order of play, and saving renumbers them."),
            .file = firstFolder,
            .fix = Fix{Tr::tr("Renumber them"), BankEdit([](Bank &) {})}};
}

/// Only the game's own folder must have one: a campaign elsewhere gets the game's on install.
Problems missingMenu(const Bank &bank)
{
    if (bank.find(Slot::Menu))
        return {};
    const auto add = [](Bank &edited) {
        edited.put(Slot::Menu, LevelRef(game().defaultLevel({})));
    };
    return {{.code = "no-menu",
             .message = Tr::tr(
                 "There is no menu level, which the game loads at start and crashes without."),
             .file = menuFolder,
             .fix = Fix{Tr::tr("Add a plain menu level"), BankEdit(add)}}};
}

class Campaign final : public NumberedFiles
{
public:
    Campaign()
        : NumberedFiles({.id = game().id(),
                         .name = Tr::tr("A Snake++ campaign folder"),
                         .game = &game(),
                         .capacity = limits::levels,
                         .holdsMenu = true,
                         .allowsGaps = false,
                         .gameFolder = "res/level",
                         .holdsAttachments = true,
                         .evidence = Evidence::CampaignFolder},
                        {}, {slotOfFolder, folderFor})
    {}

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        Result<Loaded> loaded = NumberedFiles::read(source, location);
        const QString above = source.folderName(QDir::cleanPath(joinPath(location.folder, "..")));
        if (loaded && joinPath(above, source.folderName(location.folder)) == info().gameFolder)
            loaded->surroundings = missingMenu;
        return loaded;
    }

    QString pathOf(const Bank &bank, Slot slot, const QString &file,
                   const Location &) const override
    {
        return joinPath(nameFor(bank, slot), file.isEmpty() ? pictureFile : file);
    }

private:
    /// The game plays every folder in the order of its number, and crashes on a stray name.
    Result<EntryNames> list(const FileSource &source, const QString &folder,
                            Problems &problems) const override
    {
        std::set<std::pair<int, QString>> numbered;
        for (const QString &name : source.list(folder)) {
            const std::optional<int> number = numberIn(name);
            // One that cannot be looked into is a level all the same, and reading it says why it
            // fails.
            if (number
                && (source.isFolder(joinPath(folder, name))
                    || !source.access(joinPath(folder, name))))
                numbered.emplace(*number, name);
            else if (name.startsWith(levelPrefix))
                problems.push_back(strayName(name));
        }
        if (std::ssize(numbered) > limits::levels)
            return Error{.cause = Tr::tr("There are %1 levels; the limit is %2.")
                                      .arg(numbered.size())
                                      .arg(limits::levels)};
        EntryNames folders;
        for (const auto &[number, name] : numbered) {
            if (number >= 1 && number <= limits::levels)
                folders[Slot{number}] = name;
        }
        // Slots cannot stand for the numbers if one is 0, past the limit or there twice.
        if (folders.size() < numbered.size()) {
            folders.clear();
            for (int place = 1; const auto &entry : numbered)
                folders[Slot{place++}] = entry.second;
            problems.push_back(oddNumbers(numbered.begin()->second));
        }
        if (const QString menu = joinPath(folder, menuFolder);
            source.spelling(menu, pictureFile) || !source.access(menu))
            folders[Slot::Menu] = menuFolder;
        return folders;
    }

    Status readEntry(const FileSource &source, const Location &entry, Slot slot,
                     Loaded &loaded) const override
    {
        const Result<LevelRef> level = levelInFolder(source, entry.path());
        if (!level)
            return level.error();
        loaded.bank.put(slot, *level);
        loaded.files.merge(placedUnder(entry.name, *level->untouchedFiles()));
        return Done{};
    }

    Result<Written> writeEntry(const LayoutEntry &entry) const override
    {
        const Result<FileSet> files = filesFor(entry.level(), entry.options);
        if (!files)
            return files.error();
        return Written{placedUnder(entry.name, *files)};
    }
};

} // namespace

const GameFiles &gameFiles()
{
    static const Campaign campaign;
    static const GameFiles files{.formats = {&levelFolderFormat(), &campaign, &pictureFormat()},
                                 .codec = &codec(),
                                 .takesOtherText = true};
    return files;
}

} // namespace tw::snakepp

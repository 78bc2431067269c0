#include "io/formats/snakepp/formats.h"
#include "io/formats/snakepp/levelfiles.h"
#include "io/formats/snakepp/levelfolder.h"
#include "model/base/tr.h"
#include "model/games/snakepp/game.h"

#include <QDir>
#include <QRegularExpression>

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

/// A level that stays in its slot keeps its spelling, such as level01.
QString folderFor(Slot slot, const LevelRef &level)
{
    if (slot == Slot::Menu)
        return menuFolder;
    if (numberIn(level.sourceName()) == numberOf(slot))
        return level.sourceName();
    return levelPrefix + slotText(slot);
}

struct Listing
{
    std::vector<std::pair<int, QString>> numbered; ///< In the order of play.
    QStringList strays;
    bool hasMenu = false;

    /// Slots can stand for the numbers unless one is 0, past the limit or there twice.
    bool fitsSlots() const
    {
        const auto number = &std::pair<int, QString>::first;
        return numbered.empty()
               || (numbered.front().first >= 1 && numbered.back().first <= limits::levels
                   && std::ranges::adjacent_find(numbered, {}, number) == numbered.end());
    }
};

Listing listCampaign(const FileSource &source, const QString &folder)
{
    Listing listing;
    for (const QString &name : source.list(folder)) {
        const std::optional<int> number = numberIn(name);
        // One that cannot be looked into is a level all the same, and reading it says why it fails.
        if (number
            && (source.isFolder(joinPath(folder, name)) || !source.access(joinPath(folder, name))))
            listing.numbered.emplace_back(*number, name);
        else if (name.startsWith(levelPrefix))
            listing.strays.append(name);
    }
    const QString menu = joinPath(folder, menuFolder);
    listing.hasMenu = source.spelling(menu, pictureFile) || !source.access(menu);
    std::ranges::sort(listing.numbered);
    return listing;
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

class CampaignFormat final : public Format
{
public:
    CampaignFormat()
        : Format({.id = game().id(),
                  .name = Tr::tr("A Snake++ campaign folder"),
                  .game = &game(),
                  .capacity = limits::levels,
                  .holdsMenu = true,
                  .allowsGaps = false,
                  .gameFolder = "res/level",
                  .holdsAttachments = true,
                  .evidence = Evidence::CampaignFolder})
    {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override
    {
        for (const QString &folder : {path, joinPath(path, "res/level"), joinPath(path, "level")}) {
            if (!source.isFolder(folder))
                continue;
            const Listing listing = listCampaign(source, folder);
            if (!listing.numbered.empty() || listing.hasMenu)
                return Location{folder, {}};
        }
        return {};
    }

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        const Listing listing = listCampaign(source, location.folder);
        if (std::ssize(listing.numbered) > limits::levels) {
            return Error{.cause = Tr::tr("There are %1 levels; the limit is %2.")
                                      .arg(listing.numbered.size())
                                      .arg(limits::levels)};
        }
        std::map<Slot, QString> folders;
        const bool keepsNumbers = listing.fitsSlots();
        for (const auto &[number, name] : listing.numbered)
            folders.emplace(Slot{keepsNumbers ? number : static_cast<int>(folders.size()) + 1},
                            name);
        if (listing.hasMenu)
            folders.emplace(Slot::Menu, menuFolder);

        Loaded loaded;
        for (const auto &[slot, name] : folders) {
            const Result<LevelRef> level = levelInFolder(source, joinPath(location.folder, name));
            if (!level)
                return level.error();
            loaded.bank.put(slot, *level);
            for (const auto &[file, blob] : *level->untouchedFiles())
                loaded.files[joinPath(name, file)] = blob;
        }
        for (const QString &name : listing.strays) {
            loaded.problems.push_back(
                {.code = "stray-level-name",
                 .message = Tr::tr("\"%1\" starts with \"level\" but is not a numbered level "
                                   "folder, which crashes the game at start. Rename or move it.")
                                .arg(name),
                 .file = name});
        }
        if (!keepsNumbers)
            loaded.problems.push_back(oddNumbers(listing.numbered.front().second));
        if (joinPath(source.folderName(QDir::cleanPath(joinPath(location.folder, ".."))),
                     source.folderName(location.folder))
            == info().gameFolder)
            loaded.surroundings = missingMenu;
        return loaded;
    }

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        Written written;
        for (const auto &[slot, level] : bank.levels) {
            const Result<FileSet> files = filesFor(level, options);
            if (!files)
                return files.error();
            for (const auto &[name, blob] : *files)
                written.files[joinPath(folderFor(slot, level), name)] = blob;
        }
        return written;
    }

    Problems check(const Bank &bank, const Location &) const override
    {
        const std::optional<Problem> gap = levelGapProblem(bank);
        return gap ? Problems{*gap} : Problems{};
    }

    Origin review(const Level &level) const override { return reviewLevel(level); }

    QString pathOf(const Bank &bank, Slot slot, const QString &file,
                   const Location &) const override
    {
        return joinPath(folderFor(slot, *bank.find(slot)), file.isEmpty() ? pictureFile : file);
    }
};

} // namespace

const Format &campaignFormat()
{
    static const CampaignFormat format;
    return format;
}

const GameFiles &gameFiles()
{
    static const GameFiles files{
        .formats = {&levelFolderFormat(), &campaignFormat(), &pictureFormat()}};
    return files;
}

} // namespace tw::snakepp

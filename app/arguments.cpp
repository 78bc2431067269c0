#include "app/arguments.h"

#include "io/games/discovery.h"
#include "io/image/picture.h"
#include "io/import/import.h"
#include "io/notes/orphans.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

#include <QRegularExpression>

namespace tw {

QCommandLineOption jsonOption()
{
    return {"json", Tr::tr("Prints JSON.")};
}

QCommandLineOption levelOption()
{
    return {{"l", "level"}, Tr::tr("The level: a number from 1, or menu."), "N"};
}

QCommandLineOption gameOption(const QString &help)
{
    return {"game", help, "GAME"};
}

QCommandLineOption formatOption()
{
    return {"to", Tr::tr("The format to write, whatever the extension."), "FORMAT"};
}

QCommandLineOption forceOption()
{
    return {"force", Tr::tr("Replaces what is there already.")};
}

QCommandLineOption allowLossOption()
{
    return {"allow-loss", Tr::tr("Writes even if something is lost.")};
}

QJsonValue slotJson(Slot slot)
{
    return slot == Slot::Menu ? QJsonValue(slotText(slot)) : QJsonValue(numberOf(slot));
}

Result<Slot> parseSlot(const QString &text)
{
    if (text == "menu")
        return Slot::Menu;
    const Result<qint64> number = parseNumber(text, Tr::tr("A level"), 1, limits::levels);
    if (!number)
        return number.error();
    return static_cast<Slot>(*number);
}

Result<const Game *> parseGame(const QString &id)
{
    const DiskSource disk;
    if (const Game *game = findGame(id); game)
        return game;
    const QString path = disk.file(id) || !id.contains(u'#') ? id : id.section(u'#', 0, -2);
    const bool isPath =
        !id.isEmpty() && (disk.file(path) || disk.file(joinPath(path, descriptionName)));
    for (const QString &description : isPath ? QStringList{path} : descriptionsAbove(disk, {})) {
        const auto games = loadGames(disk, description);
        if (!games)
            return games.error();
        for (const Game *game : *games) {
            if (game->id() == id.section(u'#', -1) || (isPath && path == id))
                return game;
        }
    }
    QStringList ids;
    for (const Game *game : catalogue().games())
        ids.append(game->id());
    return Error{
        .cause =
            Tr::tr("\"%1\" is not a game. Give --game one of: %2, or the path of a description.")
                .arg(id, ids.join(", "))};
}

Result<Point> parseCell(const QString &text, const QString &what)
{
    bool hasX = false;
    bool hasY = false;
    const Point point{text.section(u',', 0, 0).toInt(&hasX), text.section(u',', 1).toInt(&hasY)};
    if (hasX && hasY && Size{limits::cellsPerSide, limits::cellsPerSide}.contains(point))
        return point;
    return Error{.cause =
                     Tr::tr("%1 takes a cell as X,Y, such as 3,4, not \"%2\".").arg(what, text)};
}

Result<Size> parseSize(const QString &text, const Game &game)
{
    if (text.isEmpty())
        return game.grid().defaultSize;
    static const QRegularExpression form(R"(^(\d{1,9})[xX](\d{1,9})$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return Error{.cause = Tr::tr("A size looks like 40x25, not \"%1\".").arg(text)};
    const Size size{match.captured(1).toInt(), match.captured(2).toInt()};
    if (const Status allowed = requireLevelSize(size.width, size.height); !allowed)
        return allowed.error();
    const Size fixed = game.grid().defaultSize;
    if (!game.grid().isResizable && size != fixed) {
        return Error{.cause = Tr::tr("A %1 level is always %2 x %3.")
                                  .arg(game.name())
                                  .arg(fixed.width)
                                  .arg(fixed.height)};
    }
    return size;
}

Result<qint64> parseNumber(const QString &text, const QString &what, qint64 least, qint64 most)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (isNumber && number >= least && number <= most)
        return number;
    return Error{.cause = Tr::tr("%1 must be a whole number from %2 to %3, not \"%4\".")
                              .arg(what, QString::number(least), QString::number(most), text)};
}

Result<Opened> openWhole(const QString &path)
{
    Result<Opened> opened = openBank(path);
    if (opened && !opened->loaded.damage.empty())
        return opened->loaded.damage.front();
    return opened;
}

Result<std::vector<Slot>> chosenSlots(const Result<Opened> &opened,
                                      const QCommandLineParser &parser)
{
    if (!opened)
        return opened.error();
    const Bank &bank = opened->loaded.bank;
    if (!parser.isSet("level"))
        return bank.filledSlots();
    const Result<Slot> slot = parseSlot(parser.value("level"));
    if (!slot)
        return slot.error();
    if (!bank.find(*slot)) {
        return Error{.file = opened->location.path(),
                     .cause = Tr::tr("There is no level %1.").arg(slotText(*slot))};
    }
    return std::vector{*slot};
}

Result<std::vector<Slot>> playedSlots(const Result<Opened> &opened,
                                      const QCommandLineParser &parser)
{
    Result<std::vector<Slot>> chosen = chosenSlots(opened, parser);
    if (chosen && chosen->empty())
        return Error{.file = opened->location.path(), .cause = Tr::tr("The bank holds no levels.")};
    if (chosen && chosen->size() > 1)
        std::erase(*chosen, Slot::Menu);
    return chosen;
}

Result<Level> chosenLevel(const Result<Opened> &opened, const QCommandLineParser &parser)
{
    const Result<std::vector<Slot>> chosen = playedSlots(opened, parser);
    if (!chosen)
        return chosen.error();
    return understoodLevel(*opened, chosen->front());
}

void noteDamagedNotes(const Opened &opened, Console &console)
{
    Problems problems = opened.loaded.problems;
    std::erase_if(problems, [](const Problem &problem) {
        return problem.code != damagedNotesCode && problem.code != strayNameCode;
    });
    std::ranges::move(orphanProblems(opened.loaded.bank), std::back_inserter(problems));
    for (const Problem &problem : problems) {
        console.note(Error{.file = joinPath(opened.location.folder, problem.file),
                           .line = problem.line,
                           .cause = Tr::tr("warning: %1").arg(problem.message)}
                         .text());
    }
}

Error alreadyThere(const QString &path)
{
    return {.file = path, .cause = Tr::tr("It exists already. Add --force to replace it.")};
}

Status requireFree(const QString &path, const QCommandLineParser &parser)
{
    return sys::exists(path) && !parser.isSet("force") ? alreadyThere(path) : Status(Done{});
}

Status writeNewFile(const QString &path, const Result<QByteArray> &bytes,
                    const QCommandLineParser &parser)
{
    if (!bytes)
        return bytes.error();
    const Result<Lock> lock = Lock::take({{folderOf(path), Access::Write}});
    if (!lock)
        return lock.error();
    if (const Status free = requireFree(path, parser); !free)
        return free;
    return writeFile(path, *bytes);
}

} // namespace tw

#include "app/commands/bank.h"

#include "app/arguments.h"
#include "editor/document/bankdocument.h"
#include "model/slotedits.h"
#include "model/tr.h"

#include <QJsonArray>

namespace tw {
namespace {

/// A bank being changed, with what the command line says about the change.
struct SlotRequest
{
    const QCommandLineParser &parser;
    const FormatInfo &format;
    Bank bank;
    std::vector<Slot> named; ///< The slots among the operation's arguments.
    QStringList notes;       ///< For standard error, once the change is saved.
};

struct SlotOperation
{
    QString name;
    QStringList arguments; ///< As in the usage. All but PATH are slots.
    std::function<Status(SlotRequest &)> apply;
};

Result<const Game *> gameForNewLevel(const SlotRequest &request)
{
    if (request.parser.isSet("game"))
        return parseGame(request.parser.value("game"));
    if (!request.bank.levels.empty())
        return &request.bank.find(request.bank.filledSlots().front())->game();
    if (request.format.game)
        return request.format.game;
    return Error{.cause = Tr::tr("The bank is empty, so name the new level's game with --game.")};
}

Result<LevelRef> newBankLevel(const SlotRequest &request)
{
    const Result<const Game *> game = gameForNewLevel(request);
    if (!game)
        return game.error();
    return LevelRef((*game)->defaultLevel({}));
}

Status appendSlot(SlotRequest &request)
{
    const Result<LevelRef> level = newBankLevel(request);
    if (!level)
        return level.error();
    const Result<Slot> slot = appendLevel(request.bank, *level, request.format.capacity);
    if (!slot)
        return slot.error();
    request.notes.append(Tr::tr("The new level is in slot %1.").arg(slotText(*slot)));
    return Done{};
}

Status insertSlot(SlotRequest &request)
{
    const Result<LevelRef> level = newBankLevel(request);
    return level ? insertLevel(request.bank, request.named[0], *level, request.format.capacity)
                 : level.error();
}

Status defaultSlot(SlotRequest &request)
{
    const Result<LevelRef> level = newBankLevel(request);
    return level ? replaceLevel(request.bank, request.named[0], *level, request.format.capacity)
                 : level.error();
}

Status deleteSlot(SlotRequest &request)
{
    return deleteLevel(request.bank, request.named[0]);
}

Status swapSlots(SlotRequest &request)
{
    return swapLevels(request.bank, request.named[0], request.named[1], request.format.capacity);
}

Status copySlot(SlotRequest &request)
{
    return copyLevel(request.bank, request.named[0], request.named[1], request.format.capacity);
}

Status putSlot(SlotRequest &request)
{
    const QString path = request.parser.positionalArguments().last();
    const Result<Level> level = openOneLevel(path, request.parser);
    if (!level)
        return level.error();
    if (request.parser.isSet("game") && request.parser.value("game") != level->game->id()) {
        return Error{.file = path,
                     .cause = Tr::tr("This is a %1 level. Make it another game's with convert "
                                     "--game first, which reports what is lost.")
                                  .arg(level->game->name())};
    }
    return replaceLevel(request.bank, request.named[0], LevelRef(*level), request.format.capacity);
}

Status closeSlotGaps(SlotRequest &request)
{
    closeGaps(request.bank);
    return Done{};
}

/// `list` changes nothing, so it has nothing to apply.
const std::vector<SlotOperation> &slotOperations()
{
    static const std::vector<SlotOperation> operations{
        {"list", {}, {}},
        {"append", {}, appendSlot},
        {"insert", {"N"}, insertSlot},
        {"default", {"N"}, defaultSlot},
        {"delete", {"N"}, deleteSlot},
        {"swap", {"A", "B"}, swapSlots},
        {"copy", {"A", "B"}, copySlot},
        {"put", {"N", "PATH"}, putSlot},
        {"close-gaps", {}, closeSlotGaps},
    };
    return operations;
}

QString usageOf(const SlotOperation &operation)
{
    return (QStringList{operation.name} + operation.arguments).join(u' ');
}

QString slotOperationsUsage()
{
    QStringList usages;
    std::ranges::transform(slotOperations(), std::back_inserter(usages), usageOf);
    return usages.join(u'|');
}

/// `words` are the operation's name and its arguments, here and below.
Result<const SlotOperation *> findSlotOperation(const QStringList &words)
{
    const auto found = std::ranges::find(slotOperations(), words.first(), &SlotOperation::name);
    if (found == slotOperations().end()) {
        return Error{.cause = Tr::tr("\"%1\" is not an operation. Choose one of: %2.")
                                  .arg(words.first(), slotOperationsUsage())};
    }
    if (words.size() != 1 + found->arguments.size())
        return Error{.cause = Tr::tr("Usage: tilewright bank FILE %1").arg(usageOf(*found))};
    return &*found;
}

Result<std::vector<Slot>> slotsNamedIn(const QStringList &words, const SlotOperation &operation)
{
    std::vector<Slot> named;
    for (qsizetype i = 0; i < operation.arguments.size() && operation.arguments[i] != "PATH"; ++i) {
        const Result<Slot> slot = parseSlot(words[1 + i]);
        if (!slot)
            return slot.error();
        named.push_back(*slot);
    }
    return named;
}

/// A level that cannot be read is listed too: it can still be moved or deleted.
QJsonObject slotEntryJson(Slot slot, const LevelRef &level)
{
    QJsonObject json{{"slot", slotJson(slot)}, {"game", level.game().id()}};
    if (level.get()) {
        json["width"] = level.get()->size().width;
        json["height"] = level.get()->size().height;
    } else {
        json["error"] = level.get().error().text();
    }
    return json;
}

QString slotEntryText(const LevelRef *level)
{
    if (!level)
        return Tr::tr("empty");
    if (!level->get())
        return Tr::tr("%1, unreadable: %2").arg(level->game().name(), level->get().error().text());
    const Size size = level->get()->size();
    return Tr::tr("%1, %2 x %3").arg(level->game().name()).arg(size.width).arg(size.height);
}

void listSlots(const Opened &opened, bool asJson, Console &console)
{
    const Bank &bank = opened.loaded.bank;
    if (asJson) {
        QJsonArray levels;
        for (const Slot slot : bank.filledSlots())
            levels.append(slotEntryJson(slot, *bank.find(slot)));
        const FormatInfo &format = opened.format->info();
        console.print(
            QJsonObject{{"format", format.id}, {"capacity", format.capacity}, {"levels", levels}});
        return;
    }
    const auto printSlot = [&](Slot slot) {
        console.print(slotText(slot).rightJustified(4) + "  " + slotEntryText(bank.find(slot)));
    };
    for (int number = 1; number <= bank.highestNumber(); ++number)
        printSlot(Slot{number});
    if (bank.find(Slot::Menu))
        printSlot(Slot::Menu);
}

Status changeSlots(BankDocument &document, const SlotOperation &operation, SlotRequest &request)
{
    if (const Status applied = operation.apply(request); !applied)
        return applied;
    if (request.format.capacity == 1 && request.bank.levels.size() > 1) {
        return Error{.cause = Tr::tr("%1 holds one level. Convert it to .dlv to add more.")
                                  .arg(request.format.name)};
    }
    document.editBank(operation.name, request.bank, Slot::First);
    return saveUnasked(document);
}

ExitCode runBank(const QCommandLineParser &parser, Console &console)
{
    const QString path = parser.positionalArguments().first();
    const QStringList words = parser.positionalArguments().mid(1);
    const Result<const SlotOperation *> operation = findSlotOperation(words);
    if (!operation)
        return console.fail(operation.error());
    const Result<std::vector<Slot>> named = slotsNamedIn(words, **operation);
    if (!named)
        return console.fail(named.error());
    const Result<Opened> opened = openWhole(path);
    if (!opened)
        return console.fail(opened.error());
    if (!(*operation)->apply) {
        listSlots(*opened, parser.isSet("json"), console);
        return ExitCode::Done;
    }

    BankDocument document(*opened);
    SlotRequest request{parser, opened->format->info(), document.bank(), *named};
    if (const Status changed = changeSlots(document, **operation, request); !changed)
        return console.fail(changed.error().file.isEmpty() ? changed.error().in(path)
                                                           : changed.error());
    for (const QString &note : request.notes)
        console.note(note);
    if (const auto gap = levelGapProblem(request.bank); gap && !request.format.allowsGaps) {
        console.note(Tr::tr("%1: warning: %2 The operation close-gaps renumbers the levels.")
                         .arg(path, gap->message));
    }
    return ExitCode::Done;
}

} // namespace

Command bankCommand()
{
    return {
        .name = "bank",
        .usage = "FILE " + slotOperationsUsage(),
        .summary = Tr::tr("Lists or rearranges the slots of a bank."),
        .fewestArguments = 2,
        .mostArguments = 4,
        .options = {gameOption(Tr::tr("The game of a new level; by default the first level's.")),
                    {{"l", "level"}, Tr::tr("For put: the level to take from PATH."), "N"},
                    jsonOption()},
        .run = runBank};
}

} // namespace tw

#include "app/arguments.h"
#include "app/commands/commands.h"
#include "app/writing.h"
#include "editor/document/bankdocument.h"
#include "io/import/import.h"
#include "io/import/inputs.h"
#include "model/bank/slotedits.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QJsonArray>
#include <QSet>

namespace tw {
namespace {

/// A bank being changed, with what the command line says about the change.
struct SlotRequest
{
    const QCommandLineParser &parser;
    const BankDocument &document;
    const FormatInfo &format;
    Bank bank;
    std::vector<Slot> named; ///< The slots among the operation's arguments.
    QStringList notes;       ///< For standard error, once the change is saved.
    Losses losses;           ///< Of an operation that imports.
};

/// All arguments but PATH and NAME are slots.
using SlotOperation = Verb<Status(SlotRequest &)>;

Result<LevelRef> newBankLevel(const SlotRequest &request)
{
    const Result<const Game *> game = request.parser.isSet("game")
                                          ? parseGame(request.parser.value("game"))
                                          : request.document.gameOfNewLevel();
    if (!game)
        return game.error();
    if (!*game)
        return Error{.cause =
                         Tr::tr("The bank is empty, so name the new level's game with --game.")};
    return LevelRef(defaultLevelFor(**game, request.bank));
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

template<auto place>
Status placeNewLevel(SlotRequest &request)
{
    const Result<LevelRef> level = newBankLevel(request);
    if (!level)
        return level.error();
    return place(request.bank, request.named[0], *level, request.format.capacity);
}

Status deleteSlot(SlotRequest &request)
{
    return deleteLevel(request.bank, request.named[0]);
}

template<auto edit>
Status editTwoSlots(SlotRequest &request)
{
    return edit(request.bank, request.named[0], request.named[1], request.format.capacity);
}

Status putSlot(SlotRequest &request)
{
    const QCommandLineParser &parser = request.parser;
    const QString path = parser.positionalArguments().last();
    const Result<Opened> opened = orAsPicture(openWhole(path), DiskSource(), path);
    if (const Result<Level> level = chosenLevel(opened, parser); !level)
        return level.error();
    const Slot picked = playedSlots(opened, parser)->front();
    const Game &own = opened->loaded.bank.find(picked)->game();
    const Result<const Game *> wanted =
        parser.isSet("game") ? parseGame(parser.value("game")) : request.format.game;
    if (!wanted)
        return wanted.error();
    if (*wanted && !areEditions(**wanted, own) && !opened->loaded.foreign
        && !parser.isSet("allow-loss")) {
        return Error{.file = path,
                     .cause = Tr::tr("This is a %1 level. Convert it first, which reports what is "
                                     "lost, or add --allow-loss.")
                                  .arg(own.name())};
    }
    const Result<BankConversion> imported = convert(
        convertiblesOf(opened->loaded).picked(picked, picked), {.mapping = {.to = *wanted}});
    if (!imported)
        return imported.error();
    const Slot slot = request.named[0];
    request.losses = imported->losses;
    for (Loss &loss : request.losses)
        loss.slot = slot;
    const LevelRef *present = request.bank.find(slot);
    const Level level =
        inPlaceOf(present, *imported->bank.levels.begin()->second.load(), opened->format->info());
    // In a folder, the account of the save lists them.
    if (const QStringList gone = attachmentsReplaced(present, level);
        !gone.isEmpty() && !request.format.isFolder())
        request.notes.append(
            Tr::tr("With the level that was there went: %1.").arg(gone.join(", ")));
    return replaceLevel(request.bank, slot, LevelRef(level), request.format.capacity);
}

Status renameSlotFile(SlotRequest &request)
{
    const Slot slot = request.named[0];
    if (!request.bank.find(slot))
        return Error{.cause = Tr::tr("Slot %1 is empty.").arg(slotText(slot))};
    return request.document.renameFile(request.bank, slot,
                                       request.parser.positionalArguments().last());
}

/// Gives a level that the operation has added the file of --file, or else a free name, and says
/// which levels have another file now.
Status settleFiles(SlotRequest &request)
{
    const Bank &before = request.document.bank();
    const std::map<LevelId, Slot> known = before.slotsById();
    if (request.parser.isSet("file")) {
        const auto added = std::ranges::find_if(request.bank.levels, [&](const auto &entry) {
            return !known.contains(entry.second.id());
        });
        if (added == request.bank.levels.end() || request.bank.count() == before.count())
            return Error{.cause =
                             Tr::tr("--file names the file of a level that is added, and none is. "
                                    "The operation rename gives a level another file.")};
        if (const Status named = request.document.renameFile(request.bank, added->first,
                                                             request.parser.value("file"));
            !named)
            return named;
    }
    if (!request.format.hasNamedFiles)
        return Done{};
    request.bank = request.document.withFileNames(request.bank);
    QSet<QString> files;
    for (const auto &entry : before.levels)
        files.insert(entry.second.sourceName());
    for (const auto &[slot, level] : request.bank.levels) {
        if (!files.contains(level.sourceName()))
            request.notes.append(
                Tr::tr("%1 is in the file %2.").arg(slotName(slot), level.sourceName()));
        files.insert(level.sourceName());
    }
    return Done{};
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
        {"insert", {"N"}, placeNewLevel<insertLevel>},
        {"default", {"N"}, placeNewLevel<replaceLevel>},
        {"delete", {"N"}, deleteSlot},
        {"swap", {"A", "B"}, editTwoSlots<swapLevels>},
        {"copy", {"A", "B"}, editTwoSlots<copyLevel>},
        {"put", {"N", "PATH"}, putSlot},
        {"rename", {"N", "NAME"}, renameSlotFile},
        {"close-gaps", {}, closeSlotGaps},
    };
    return operations;
}

/// `words` are the operation's name and its arguments, here and below.
Result<const SlotOperation *> findSlotOperation(const QStringList &words)
{
    const auto found = std::ranges::find(slotOperations(), words.first(), &SlotOperation::name);
    if (found == slotOperations().end()) {
        return Error{.cause = Tr::tr("\"%1\" is not an operation. Choose one of: %2.")
                                  .arg(words.first(), usagesOf(slotOperations()).join(u'|'))};
    }
    if (words.size() != 1 + found->arguments.size())
        return Error{.cause = Tr::tr("Usage: tilewright bank FILE %1").arg(found->usage())};
    return &*found;
}

Result<std::vector<Slot>> slotsNamedIn(const QStringList &words, const SlotOperation &operation)
{
    std::vector<Slot> named;
    for (qsizetype i = 0; i < operation.arguments.size() && operation.arguments[i].size() == 1;
         ++i) {
        const Result<Slot> slot = parseSlot(words[1 + i]);
        if (!slot)
            return slot.error();
        named.push_back(*slot);
    }
    return named;
}

/// A level that cannot be read is listed too: it can still be moved or deleted.
QJsonObject slotEntryJson(const Opened &opened, Slot slot)
{
    const LevelRef &level = *opened.loaded.bank.find(slot);
    QJsonObject json{
        {"slot", slotJson(slot)}, {"game", level.game().id()}, {"file", opened.fileOf(slot)}};
    if (const Result<Level> decoded = level.load()) {
        json["width"] = decoded->size().width;
        json["height"] = decoded->size().height;
    } else {
        json["error"] = decoded.error().text();
    }
    return json;
}

QString slotEntryText(const LevelRef *level)
{
    if (!level)
        return Tr::tr("empty");
    const Result<Level> decoded = level->load();
    if (!decoded)
        return Tr::tr("%1, unreadable: %2").arg(level->game().name(), decoded.error().text());
    const Size size = decoded->size();
    return Tr::tr("%1, %2 x %3").arg(level->game().name()).arg(size.width).arg(size.height);
}

void listSlots(const Opened &opened, bool asJson, Console &console)
{
    const Bank &bank = opened.loaded.bank;
    if (asJson) {
        QJsonArray levels;
        for (const Slot slot : bank.filledSlots())
            levels.append(slotEntryJson(opened, slot));
        const FormatInfo &format = opened.format->info();
        console.print(
            QJsonObject{{"format", format.id}, {"capacity", format.capacity}, {"levels", levels}});
        return;
    }
    const auto printSlot = [&](Slot slot) {
        const LevelRef *level = bank.find(slot);
        const QString file =
            level && opened.format->info().hasNamedFiles ? ", " + level->sourceName() : QString();
        console.print(slotText(slot).rightJustified(4) + "  " + slotEntryText(level) + file);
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
    if (const Status named = settleFiles(request); !named)
        return named;
    if (request.format.capacity == 1 && request.bank.levels.size() > 1) {
        return Error{.cause = Tr::tr("%1 holds one level. Convert it to .dlv to add more.")
                                  .arg(request.format.name)};
    }
    document.editBank(operation.name, request.bank, Slot::First);
    return Done{};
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
    std::vector<Claim> claims = (*operation)->apply ? claimsToChange(path) : claimsToRead(path);
    if ((*operation)->arguments.contains("PATH"))
        std::ranges::copy(claimsToRead(words.last()), std::back_inserter(claims));
    const Result<Lock> lock = Lock::take(claims);
    if (!lock)
        return console.fail(lock.error());
    const Result<Opened> opened = openWhole(path);
    if (!opened)
        return console.fail(opened.error());
    noteDamagedNotes(*opened, console);
    if (!(*operation)->apply) {
        listSlots(*opened, parser.isSet("json"), console);
        return ExitCode::Done;
    }

    BankDocument document(*opened);
    SlotRequest request{parser, document, opened->format->info(), document.bank(), *named};
    if (const Status changed = changeSlots(document, **operation, request); !changed)
        return console.fail(changed.error().orIn(path));
    if (const QString advice = document.adviceAfterSave(); !advice.isEmpty())
        request.notes.append(advice);
    if (const ExitCode code = reportAndSave(document, request.losses, parser, console);
        code != ExitCode::Done || parser.isSet("dry-run"))
        return code;
    for (const QString &note : request.notes)
        console.note(note);
    if (const std::optional<Problem> gap = document.harmfulGap()) {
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
        .usage = "FILE " + usagesOf(slotOperations()).join(u'|'),
        .summary = Tr::tr("Lists or rearranges the slots of a bank."),
        .fewestArguments = 2,
        .mostArguments = 4,
        .options = {gameOption(Tr::tr("The game of a new level; by default the first level's.")),
                    {{"l", "level"}, Tr::tr("For put: the level to take from PATH."), "N"},
                    {"file",
                     Tr::tr("The file of a new level, where files have names of their own."),
                     "NAME"},
                    allowLossOption(),
                    dryRunOption(),
                    jsonOption()},
        .run = runBank};
}

} // namespace tw

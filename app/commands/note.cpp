#include "app/commands/note.h"

#include "app/arguments.h"
#include "app/commands/commands.h"
#include "editor/document/bankdocument.h"
#include "editor/document/unasked.h"
#include "io/notes/notesjson.h"
#include "io/notes/orphans.h"
#include "model/base/tr.h"

#include <QJsonArray>

namespace tw {

namespace {

bool changesLevel(const QCommandLineParser &parser)
{
    return std::ranges::any_of(
        std::array{"name", "status", "text", "marker", "accept", "reopen", "adopt"},
        [&](const char *option) { return parser.isSet(option); });
}

bool changesNotes(const QCommandLineParser &parser)
{
    return changesLevel(parser) || parser.isSet("forget");
}

/// Refuses a code that the level has no such warning of, since that is a slip.
Status acceptWarning(const QCommandLineParser &parser, std::optional<Point> at,
                     const BankDocument &document, Notes &notes)
{
    const Acceptance acceptance{parser.value("accept"), at, parser.value("reason")};
    if (acceptance.reason.trimmed().isEmpty())
        return Error{.cause = Tr::tr("--accept needs --reason.")};
    Report report = document.check();
    report.problems.insert(report.problems.end(), report.accepted.begin(), report.accepted.end());
    const Slot slot = document.focus().slot;
    if (std::ranges::none_of(report.problems, [&](const Problem &problem) {
            return problem.slot.value_or(slot) == slot && acceptance.covers(problem);
        }))
        return Error{.cause = Tr::tr("%1 has no warning \"%2\" there. An error cannot be accepted.")
                                  .arg(slotName(slot), acceptance.code)};
    std::erase_if(notes.accepted, [&](const Acceptance &old) {
        return old.code == acceptance.code && old.at == at;
    });
    notes.accepted.push_back(acceptance);
    return Done{};
}

Status changePlacedNotes(const QCommandLineParser &parser, const BankDocument &document,
                         Level &level)
{
    const Result<Point> cell = parseCell(parser.value("at"), "--at");
    if (!cell && (parser.isSet("at") || parser.isSet("marker")))
        return cell.error();
    const std::optional<Point> at = cell ? std::optional(*cell) : std::nullopt;
    if (parser.isSet("marker")) {
        if (!level.grid().contains(*at))
            return Error{.cause = Tr::tr("--at %1,%2 is outside the level.").arg(at->x).arg(at->y)};
        level.notes.pin(*at, parser.value("marker").trimmed());
    }
    const auto isReopened = [&](const Acceptance &old) {
        return old.code == parser.value("reopen") && (!at || old.at == at);
    };
    if (parser.isSet("reopen") && std::erase_if(level.notes.accepted, isReopened) == 0)
        return Error{
            .cause =
                Tr::tr("No warning \"%1\" has been accepted there.").arg(parser.value("reopen"))};
    return parser.isSet("accept") ? acceptWarning(parser, at, document, level.notes) : Done{};
}

/// `place` is a file, or with "file:3" one level that it held.
bool isOrphanOf(const QString &place, const OrphanedNotes &orphan)
{
    return place == orphan.file || place == orphan.file + u':' + QString::number(orphan.number);
}

Result<std::vector<OrphanedNotes>> orphansCalled(const QString &place, const Bank &bank)
{
    std::vector<OrphanedNotes> found = orphansOf(bank);
    QStringList places;
    std::ranges::transform(found, std::back_inserter(places), placeOf);
    std::erase_if(found, std::not_fn(std::bind_front(isOrphanOf, place)));
    if (found.empty())
        return Error{.cause = places.isEmpty()
                                  ? Tr::tr("No notes are orphaned.")
                                  : Tr::tr("No notes of \"%1\" are orphaned. These are: %2.")
                                        .arg(place, places.join(", "))};
    return found;
}

Status adoptNotes(const QString &place, BankDocument &document)
{
    Bank bank = document.bank();
    const Result<std::vector<OrphanedNotes>> found = orphansCalled(place, bank);
    if (!found)
        return found.error();
    if (found->front().number != found->back().number)
        return Error{
            .cause =
                Tr::tr("Several levels of %1 have left notes. Say which is meant, as in %1:%2.")
                    .arg(place, QString::number(found->front().number))};
    if (const Status adopted = adoptOrphan(bank, found->front(), document.focus().slot); !adopted)
        return adopted;
    document.editBank("note", bank, document.focus().slot);
    return Done{};
}

Status changeNotes(const QCommandLineParser &parser, BankDocument &document)
{
    if (const Status adopted =
            parser.isSet("adopt") ? adoptNotes(parser.value("adopt"), document) : Done{};
        !adopted)
        return adopted;
    Result<Level> level = document.bank().find(document.focus().slot)->load();
    if (!level)
        return level.error();
    if (const std::optional<Readiness> readiness = readinessCalled(parser.value("status")))
        level->notes.readiness = *readiness;
    else if (parser.isSet("status"))
        return Error{.cause = Tr::tr("\"%1\" is not a status. Choose draft, ready or tested.")
                                  .arg(parser.value("status"))};
    if (parser.isSet("text"))
        level->notes.text = parser.value("text");
    if (const Status named = parser.isSet("name") ? giveName(*level, parser.value("name")) : Done{};
        !named)
        return named;
    if (const Status placed = changePlacedNotes(parser, document, *level); !placed)
        return placed;
    document.editLevel("note", *level);
    return Done{};
}

Status changeAndSave(const QCommandLineParser &parser, BankDocument &document)
{
    if (const Status changed = changesLevel(parser) ? changeNotes(parser, document) : Done{};
        !changed)
        return changed;
    if (const QString place = parser.value("forget"); parser.isSet("forget")) {
        Bank bank = document.bank();
        if (const auto found = orphansCalled(place, bank); !found)
            return found.error();
        forgetOrphans(bank, std::bind_front(isOrphanOf, place));
        document.editBank("note", bank, document.focus().slot);
    }
    if (parser.isSet("force"))
        document.setDamagedNotesAside();
    return document.isModified() ? saveNotesUnasked(document) : Done{};
}

ExitCode listNotes(const Opened &opened, const std::vector<Slot> &chosen, bool asJson,
                   Console &console)
{
    QJsonArray levels;
    for (const Slot slot : chosen) {
        const LevelRef &ref = *opened.loaded.bank.find(slot);
        const Result<Level> level = ref.load();
        const QString name = level ? nameOf(*level) : ref.notes().name;
        QJsonObject json{{"slot", slotJson(slot)}, {"file", opened.fileOf(slot)}};
        addNotesJson(name, ref.notes(), json);
        levels.append(json);
        if (!asJson) {
            console.print(opened.headingOf(slot));
            printNotes(name, ref.notes(), console);
        }
    }
    if (asJson)
        console.print(QJsonObject{{"levels", levels}});
    return ExitCode::Done;
}

ExitCode runNote(const QCommandLineParser &parser, Console &console)
{
    const QString path = parser.positionalArguments().first();
    const Result<Lock> lock =
        Lock::take(changesNotes(parser) ? claimsToChange(path) : claimsToRead(path));
    if (!lock)
        return console.fail(lock.error());
    const Result<Opened> opened = openWhole(path);
    const Result<std::vector<Slot>> chosen = chosenSlots(opened, parser);
    if (!chosen)
        return console.fail(chosen.error());
    if (!changesNotes(parser)) {
        noteDamagedNotes(*opened, console);
        return listNotes(*opened, *chosen, parser.isSet("json"), console);
    }
    if (chosen->empty() || (chosen->size() > 1 && changesLevel(parser)))
        return console.fail(
            {.file = path,
             .cause = Tr::tr("It holds %n level(s). Say which is meant with --level.", nullptr,
                             static_cast<int>(chosen->size()))});
    BankDocument document(*opened);
    document.setSlot(chosen->front());
    const Status changed = changeAndSave(parser, document);
    return changed ? ExitCode::Done : console.fail(changed.error().orIn(path));
}

} // namespace

void addNotesJson(const QString &name, const Notes &notes, QJsonObject &json)
{
    json["name"] = name;
    json["status"] = wordFor(notes.readiness);
    json["note"] = notes.text;
    addPlacedNotes(notes, json);
}

void printNotes(const QString &name, const Notes &notes, Console &console)
{
    const auto placeText = [](std::optional<Point> at) {
        return at ? QString(" %1,%2").arg(at->x).arg(at->y) : QString();
    };
    if (!name.isEmpty())
        console.print("  " + Tr::tr("name: %1").arg(name));
    if (!name.isEmpty() || !notes.isEmpty())
        console.print("  " + Tr::tr("status: %1").arg(wordFor(notes.readiness)));
    if (!notes.text.isEmpty())
        console.print("  " + Tr::tr("note: %1").arg(QString(notes.text).replace(u'\n', "\n    ")));
    for (const Marker &marker : notes.markers)
        console.print("  " + Tr::tr("marker%1: %2").arg(placeText(marker.at), marker.text));
    for (const Acceptance &acceptance : notes.accepted)
        console.print("  "
                      + Tr::tr("accepted %1: %2")
                            .arg(acceptance.code + placeText(acceptance.at), acceptance.reason));
}

Command noteCommand()
{
    return {
        .name = "note",
        .usage = "PATH",
        .summary = Tr::tr("Sets or lists the names, statuses and notes of levels."),
        .options = {levelOption(),
                    {"name", Tr::tr("The level's name."), "TEXT"},
                    {"status", Tr::tr("draft, ready or tested."), "STATUS"},
                    {"text", Tr::tr("The level's note."), "TEXT"},
                    {"marker", Tr::tr("Pins a note to the cell of --at. An empty one removes it."),
                     "TEXT"},
                    {"accept", Tr::tr("Hides the warnings of this code, or just the one at --at."),
                     "CODE"},
                    {"reason", Tr::tr("Why they are accepted."), "TEXT"},
                    {"reopen", Tr::tr("Shows accepted warnings of this code again."), "CODE"},
                    {"at", Tr::tr("A cell."), "X,Y"},
                    {"adopt", Tr::tr("Gives the level the orphaned notes of this file."), "FILE"},
                    {"forget", Tr::tr("Deletes the orphaned notes of this file."), "FILE"},
                    {"force", Tr::tr("Sets a damaged notes file aside, and starts a new one.")},
                    jsonOption()},
        .run = runNote};
}

} // namespace tw

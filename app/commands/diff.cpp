#include "app/commands/diff.h"

#include "app/arguments.h"
#include "app/commands/commands.h"
#include "editor/bench/comparison.h"
#include "io/files/reportfile.h"
#include "io/format/notenames.h"
#include "io/merge/notesmerge.h"
#include "io/merge/versions.h"
#include "model/base/tr.h"
#include "model/level/entityjson.h"

#include <QProcess>

namespace tw {

namespace {

QJsonObject fieldChangesJson(const std::vector<FieldChange> &changes)
{
    QJsonObject json;
    for (const auto &[key, before, after] : changes)
        json[key] = QJsonObject{{"before", valueToJson(before)}, {"after", valueToJson(after)}};
    return json;
}

QJsonArray entityChangesJson(const std::vector<EntityChange> &changes, const Level &before,
                             const Level &after)
{
    const QJsonArray was = entitiesToJson(before.entities, *before.schema);
    const QJsonArray is = entitiesToJson(after.entities, *after.schema);
    QJsonArray list;
    for (const EntityChange &change : changes) {
        QJsonObject json;
        if (change.before)
            json["before"] = was[*change.before];
        if (change.after)
            json["after"] = is[*change.after];
        if (!change.fields.empty())
            json["fields"] = fieldChangesJson(change.fields);
        list.append(json);
    }
    return list;
}

void addDiffJson(const Comparison &comparison, const LevelChange &change, QJsonObject &json)
{
    const LevelDiff &diff = *change.diff;
    const auto sizeJson = [](Size size) {
        return QJsonObject{{"width", size.width}, {"height", size.height}};
    };
    if (diff.sizeBefore != diff.sizeAfter)
        json["size"] =
            QJsonObject{{"before", sizeJson(diff.sizeBefore)}, {"after", sizeJson(diff.sizeAfter)}};
    if (!diff.entities.empty())
        json["entities"] =
            entityChangesJson(diff.entities, *comparison.before.find(*change.before)->load(),
                              *comparison.after.find(*change.after)->load());
    if (diff.areEntitiesReordered)
        json["entitiesReordered"] = true;
    if (!diff.properties.empty())
        json["properties"] = fieldChangesJson(diff.properties);
    if (!diff.attachments.isEmpty())
        json["attachments"] = QJsonArray::fromStringList(diff.attachments);
    if (diff.haveOtherRemarks)
        json["remarks"] = true;
    QJsonArray notes;
    std::ranges::transform(diff.notes, std::back_inserter(notes), &NoteChange::key);
    if (!notes.isEmpty())
        json["notes"] = notes;
}

/// Row by row, since millions of cells take gigabytes as JSON values.
void writeChangedCells(const LevelDiff &diff, const Game &game, Console &console)
{
    QByteArray text = R"(,"cells":[)";
    bool isFirst = true;
    for (std::size_t i = 0; i < diff.cells.size(); ++i) {
        const QByteArray grid =
            i == 0 ? QByteArray()
                   : QByteArray(',' + membersOf({{"grid", game.schema().grids[i].id}}));
        for (const Span &span : diff.cells[i].spans()) {
            for (int x = span.left; x < span.right; ++x)
                text += (std::exchange(isFirst, false) ? R"({"x":)" : R"(,{"x":)")
                        + QByteArray::number(x) + R"(,"y":)" + QByteArray::number(span.y) + grid
                        + '}';
            console.write(std::exchange(text, {}));
        }
    }
    console.write(text + ']');
}

void writeComparisonJson(const Comparison &comparison, Console &console)
{
    QJsonObject head;
    if (comparison.hasOtherPlayCount())
        head["levelCount"] = QJsonObject{{"before", *comparison.before.playCount},
                                         {"after", *comparison.after.playCount}};
    if (!comparison.headingLines.isEmpty())
        head["heading"] = true;
    if (!comparison.descriptionFiles.isEmpty())
        head["description"] = QJsonArray::fromStringList(comparison.descriptionFiles);
    console.write('{' + membersOf(head) + (head.isEmpty() ? "" : ",") + R"("levels":[)");
    for (const LevelChange &change : comparison.changes) {
        QJsonObject json{{"slot", slotJson(change.slot())}, {"change", change.word()}};
        if (change.before && change.after && change.before != change.after)
            json["from"] = slotJson(*change.before);
        if (change.files)
            json["file"] =
                QJsonObject{{"before", change.files->first}, {"after", change.files->second}};
        if (change.diff)
            addDiffJson(comparison, change, json);
        console.write((&change == &comparison.changes.front() ? "{" : ",{") + membersOf(json));
        if (change.diff)
            writeChangedCells(*change.diff, comparison.after.find(*change.after)->game(), console);
        console.write("}");
    }
    console.write("]}\n");
}

QStringList linesOf(const Comparison &comparison)
{
    QStringList lines = comparison.bankLines();
    for (const LevelChange &change : comparison.changes) {
        lines.append(change.heading());
        for (const QString &line : comparison.linesOf(change))
            lines.append("  " + line);
    }
    return lines;
}

QStringList differingFiles(const FileSet &before, const FileSet &after)
{
    QStringList names;
    for (const auto &[name, file] : after) {
        if (valueIn(before, name) != file)
            names.append(name);
    }
    return names;
}

Result<Comparison> compare(const QStringList &paths, const QStringList &standFor,
                           const QString &picturePath)
{
    const Result<std::vector<Opened>> versions = openVersions(paths, standFor);
    if (!versions)
        return versions.error();
    for (const Opened &version : *versions) {
        if (const Status free =
                picturePath.isEmpty() ? Done{} : requireNoLevelFile(picturePath, version);
            !free)
            return free.error();
    }
    const Opened &before = versions->front();
    const Opened &after = versions->back();
    Result<Comparison> comparison = Comparison::of(before.loaded.bank, after.loaded.bank,
                                                   storageOf({before.format, after.format}));
    const std::optional<FileSet> was = ownDescriptionOf(before, paths[0]);
    const std::optional<FileSet> is = ownDescriptionOf(after, paths[1]);
    if (comparison && was && is && before.format->info().id == after.format->info().id)
        comparison->descriptionFiles = differingFiles(*was, *is);
    return comparison;
}

Result<QStringList> linesBetween(const QStringList &paths, const QStringList &standFor)
{
    if (isNotesFile(standFor.last())) {
        const Result<std::vector<NotesFile>> notes = readNotesVersions(paths);
        if (!notes)
            return notes.error();
        return changesBetween(notes->front(), notes->back());
    }
    const Result<Comparison> comparison = compare(paths, standFor, {});
    if (!comparison)
        return comparison.error();
    return linesOf(*comparison);
}

/// Git gives the path alone for a file with a conflict. Otherwise the old version, its hash and its
/// mode follow, then those of the new one, and for a rename or a copy the new path and a header.
/// It stops at any exit code but 0, and would leave the other files unshown.
ExitCode runForGit(const QStringList &arguments, Console &console)
{
    const QString &oldName = arguments[0];
    if (arguments.size() == 1) {
        console.print(Tr::tr("%1: has a conflict that is not yet resolved").arg(oldName));
        return ExitCode::Done;
    }
    if (arguments.size() < 7)
        return console.fail({.cause = Tr::tr("--git takes the 1, 7 or 9 arguments that git gives "
                                             "an external diff.")});
    const QString newName = arguments.value(7, oldName);
    // Git calls a version that is not there /dev/null, on Windows too.
    const auto fileAt = [&](int index) {
        return arguments[index] == "/dev/null" ? QProcess::nullDevice() : arguments[index];
    };
    const QStringList paths{fileAt(1), fileAt(4)};
    Result<QStringList> lines = linesBetween(paths, {oldName, newName});
    if (!lines && newName != oldName) // the old name may no longer be that of a level
        lines = linesBetween(paths, {newName});
    if (!lines)
        lines =
            QStringList{Tr::tr("The versions cannot be compared. %1").arg(lines.error().text())};
    if (newName != oldName)
        lines->prepend((arguments.value(8).contains("\ncopy from ") ? Tr::tr("Copied from %1")
                                                                    : Tr::tr("Renamed from %1"))
                           .arg(oldName));
    if (!lines->isEmpty())
        console.print(newName + u'\n' + lines->join(u'\n'));
    return ExitCode::Done;
}

ExitCode runDiff(const QCommandLineParser &parser, Console &console)
{
    const QStringList paths = parser.positionalArguments();
    if (parser.isSet("git"))
        return runForGit(paths, console);
    if (paths.size() != 2)
        return console.fail({.cause = Tr::tr("Give two versions to compare.")});
    const Result<Comparison> comparison =
        compare(paths, {placeOfVersions(paths, parser.value("as"))}, parser.value("picture"));
    if (!comparison)
        return console.fail(comparison.error());
    if (const Status written = parser.isSet("picture") ? writeNewFile(parser.value("picture"),
                                                                      comparison->png(), parser)
                                                       : Done{};
        !written)
        return console.fail(written.error());
    if (parser.isSet("json"))
        writeComparisonJson(*comparison, console);
    else if (!comparison->isEmpty())
        console.print((parser.values("as") + linesOf(*comparison)).join(u'\n'));
    return comparison->isEmpty() ? ExitCode::Done : ExitCode::No;
}

} // namespace

QCommandLineOption standsForOption()
{
    return {"as", Tr::tr("For git: the file that the others are versions of."), "PATH"};
}

Command diffCommand()
{
    return {.name = "diff",
            .usage = "A B",
            .summary = Tr::tr("Says how two versions of a level or a bank differ."),
            .fewestArguments = 1,
            .mostArguments = 9,
            .options = {{"picture", Tr::tr("Draws the changed levels side by side."), "OUT.png"},
                        standsForOption(),
                        {"git", Tr::tr("Takes the arguments that git gives an external diff.")},
                        forceOption(),
                        jsonOption()},
            .run = runDiff};
}

} // namespace tw

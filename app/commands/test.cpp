#include "app/arguments.h"
#include "app/commands/commands.h"
#include "editor/document/allproblems.h"
#include "editor/document/unasked.h"
#include "io/files/reportfile.h"
#include "io/import/import.h"
#include "io/notes/orphans.h"
#include "io/notes/sidecar.h"
#include "model/base/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace tw {

namespace {

enum class Grade : std::uint8_t { Passed, Failed, Untested };
constexpr std::array gradeWords{"passed", "failed", "untested"};

/// Of a level, or of a file that should have been tested and is no level of the bank.
struct LevelTest
{
    std::optional<Slot> slot;
    QString heading;
    Grade grade = Grade::Untested;
    QString reason;
    std::optional<WinResult> failure; ///< The first.

    bool fails(bool isStrict) const
    {
        return grade == Grade::Failed || (isStrict && grade == Grade::Untested);
    }
};

/// What `--record` has found, by level.
struct Recording
{
    std::map<Slot, Notes> notes;
    std::map<Slot, Error> faults; ///< Why its game could not be played.
};

/// An error in the game's script that shows before anyone plays.
std::optional<Error> scriptErrorOn(const Level &level)
{
    for (const Problem &problem :
         level.game->info().hasScript ? level.game->check(level, Purpose::Played) : Problems()) {
        if (problem.code == QLatin1StringView(rulesCode))
            return errorOf(problem);
    }
    return {};
}

LevelTest testLevel(const Opened &opened, Slot slot, const Recording &recording)
{
    const Result<Level> level = understoodLevel(opened, slot);
    LevelTest test{slot,
                   opened.headingOf(slot, level ? nameOf(*level)
                                                : opened.loaded.bank.find(slot)->notes().name)};
    if (!level) {
        test.grade = Grade::Failed;
        test.reason = level.error().text();
        return test;
    }
    Played played{.wins = replayWins(*level)};
    if (const auto met = recording.faults.find(slot); met != recording.faults.end())
        played.fault = met->second;
    else if (played.wins.empty())
        played.fault = scriptErrorOn(*level);
    if (const auto failing = std::ranges::find(played.wins, false, &WinResult::passes);
        failing != played.wins.end())
        test.failure = *failing;
    QStringList reasons;
    for (const Problem &problem : problemsShownBy(played))
        reasons.append(errorOf(problem).text());
    test.grade = !reasons.isEmpty()          ? Grade::Failed
                 : level->notes.wins.empty() ? Grade::Untested
                                             : Grade::Passed;
    test.reason =
        test.grade == Grade::Untested ? Tr::tr("No win has been recorded.") : reasons.join(u' ');
    return test;
}

/// Wins whose level is gone, and files that are named like levels but are none.
void addWhatWasLeftOut(const Opened &opened, bool isWholeBank, std::vector<LevelTest> &tests)
{
    // A level without a win may be the one that is gone, renamed and changed.
    const bool mayBeRenamed = std::ranges::count(tests, Grade::Untested, &LevelTest::grade) > 0;
    for (const OrphanedNotes &orphan : orphansOf(opened.loaded.bank)) {
        if (!orphan.notes.wins.empty() && (isWholeBank || mayBeRenamed))
            tests.push_back(
                {.heading = placeOf(orphan),
                 .grade = mayBeRenamed ? Grade::Failed : Grade::Untested,
                 .reason = Tr::tr("A win is recorded for this level, but the level is gone, or was "
                                  "moved and changed. Give its notes to a level with note --adopt, "
                                  "or drop them with note --forget.")});
    }
    for (const Problem &problem : opened.loaded.problems) {
        if (isWholeBank && problem.code == QLatin1StringView(strayNameCode))
            tests.push_back({.heading = problem.file, .reason = problem.message});
    }
}

/// Gives each level a win that passes, if one can be found. Only then do its failing ones go.
Recording freshWins(const Opened &opened, const std::vector<Slot> &chosen, Console &console)
{
    Recording recording;
    for (const Slot slot : chosen) {
        Result<Level> level = understoodLevel(opened, slot);
        if (!level)
            continue;
        if (!level->game->isPlayable()) {
            recording.faults[slot] = level->game->startPlay(*level, {}).error();
            continue;
        }
        const QString heading = opened.headingOf(slot);
        std::optional<Error> fault;
        const int dropped = dropFailingWins(*level);
        Notes notes = level->notes;
        if (const std::optional<RecordedWin> win =
                notes.wins.empty() ? findWin(*level, {}, &fault) : std::nullopt) {
            keepWin(notes, *win);
            console.note(Tr::tr("%1: a win has been recorded.").arg(heading));
        }
        if (fault)
            recording.faults[slot] = *fault;
        if (notes.wins.empty()) {
            console.note(Tr::tr("%1: no win was found to record.").arg(heading));
            continue;
        }
        if (dropped > 0)
            console.note(
                Tr::tr("%1: removed %n win(s) that no longer won.", nullptr, dropped).arg(heading));
        recording.notes[slot] = notes;
    }
    return recording;
}

/// The lock is taken only for the save, since the search may take minutes.
Status saveWins(Opened &opened, std::map<Slot, Notes> recorded)
{
    const Result<Lock> lock = Lock::take(claimsToChange(opened.location.path()));
    if (!lock)
        return lock.error();
    BankDocument document(opened);
    document.editNotes("record", std::move(recorded));
    opened.loaded.bank = document.bank();
    return document.isModified() ? saveNotesUnasked(document) : Done{};
}

/// A report for build servers, as one suite that is named after the file or folder at `path`.
QByteArray junitOf(const QString &path, const std::vector<LevelTest> &tests, bool isStrict)
{
    // XML 1.0 has no way to write these, and Qt 6.4 would give up the whole file.
    static const QRegularExpression unwritable(
        R"([\x{0}-\x{8}\x{b}\x{c}\x{e}-\x{1f}\x{fffe}\x{ffff}])");
    const auto clean = [](QString text) { return text.replace(unwritable, " "); };
    const auto failures =
        std::ranges::count_if(tests, [&](const LevelTest &test) { return test.fails(isStrict); });
    const auto skipped =
        isStrict ? 0 : std::ranges::count(tests, Grade::Untested, &LevelTest::grade);
    QString suite = QDir::cleanPath(path);
    if (suite == u"." || suite.startsWith(u".."))
        suite = QDir(QDir::cleanPath(QDir(path).absolutePath())).dirName();
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", clean(suite));
    xml.writeAttribute("tests", QString::number(tests.size()));
    xml.writeAttribute("failures", QString::number(failures));
    xml.writeAttribute("errors", "0");
    xml.writeAttribute("skipped", QString::number(skipped));
    for (const LevelTest &each : tests) {
        xml.writeStartElement("testcase");
        // Jenkins cuts this at a dot, into a package and a class.
        xml.writeAttribute("classname", clean(suite).replace(u'.', u'_'));
        xml.writeAttribute("name", clean(each.heading));
        if (each.grade != Grade::Passed) {
            xml.writeStartElement(each.fails(isStrict) ? "failure" : "skipped");
            xml.writeAttribute("message", clean(each.reason));
            // GitLab shows only the text.
            xml.writeCharacters(clean(each.reason));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

QJsonObject testJson(const LevelTest &test)
{
    QJsonObject json{{"result", gradeWords[static_cast<std::size_t>(test.grade)]}};
    if (test.slot)
        json["slot"] = slotJson(*test.slot);
    else
        json["file"] = test.heading;
    if (!test.reason.isEmpty())
        json["reason"] = test.reason;
    if (test.failure && test.failure->at) {
        json["move"] = test.failure->move;
        json["x"] = test.failure->at->x;
        json["y"] = test.failure->at->y;
    }
    return json;
}

void printTests(const std::vector<LevelTest> &tests, bool asJson, Console &console)
{
    QJsonArray levels;
    QJsonArray leftOut;
    for (const LevelTest &test : tests) {
        (test.slot ? levels : leftOut).append(testJson(test));
        if (!asJson)
            console.print(QString("%1: %2. %3")
                              .arg(test.heading, gradeWords[static_cast<std::size_t>(test.grade)],
                                   test.reason)
                              .trimmed());
    }
    QJsonObject json{{"levels", levels}};
    if (!leftOut.isEmpty())
        json["leftOut"] = leftOut;
    if (asJson)
        console.print(json);
}

/// Otherwise a build would go green because its wins could not be read.
Status requireReadableNotes(const Opened &opened)
{
    for (const Problem &problem : opened.loaded.problems) {
        if (problem.code == damagedNotesCode)
            return errorOf(problem).under(opened.location.folder);
    }
    return Done{};
}

ExitCode runTest(const QCommandLineParser &parser, Console &console)
{
    const QString path = parser.positionalArguments().first();
    Result<Opened> opened = openWhole(path);
    const Result<std::vector<Slot>> chosen = playedSlots(opened, parser);
    if (!chosen)
        return console.fail(chosen.error());
    if (const Status readable = requireReadableNotes(*opened); !readable)
        return console.fail(readable.error());
    const QString junit = parser.value("junit");
    if (const Status apart = parser.isSet("junit") ? requireNoLevelFile(junit, *opened) : Done{};
        !apart)
        return console.fail(apart.error());
    Recording recording;
    if (parser.isSet("record")) {
        recording = freshWins(*opened, *chosen, console);
        if (const Status saved = saveWins(*opened, recording.notes); !saved)
            return console.fail(saved.error());
    }

    std::vector<LevelTest> tests;
    for (const Slot slot : *chosen)
        tests.push_back(testLevel(*opened, slot, recording));
    addWhatWasLeftOut(*opened, !parser.isSet("level"), tests);
    const bool isStrict = parser.isSet("strict");
    if (const Status written =
            parser.isSet("junit") ? writeFile(junit, junitOf(path, tests, isStrict)) : Done{};
        !written)
        return console.fail(written.error());
    printTests(tests, parser.isSet("json"), console);
    const auto fails = [isStrict](const LevelTest &test) { return test.fails(isStrict); };
    return std::ranges::any_of(tests, fails) ? ExitCode::No : ExitCode::Done;
}

} // namespace

Command testCommand()
{
    return {
        .name = "test",
        .usage = "PATH",
        .summary = Tr::tr("Plays the recorded wins again, and says which no longer win."),
        .options =
            {levelOption(),
             {"record",
              Tr::tr("First finds and records a win for each level that has none that passes.")},
             {"strict", Tr::tr("A level without a recorded win fails too.")},
             {"junit", Tr::tr("Writes the results there as JUnit XML."), "FILE"},
             jsonOption()},
        .run = runTest};
}

} // namespace tw

#include "tests/app/conformance/operations.h"

#include <QProcess>

namespace tw::conformance {
namespace {

void compareAfterPainting(Trial &trial)
{
    const Trial before = trial;
    trial.run("diff", {before.path()});
    const Edit edit = anyPainting(trial, trial.anyLevel());
    carryOut(trial, edit);
    const QJsonArray changes =
        test::run({"diff", before.path(), trial.path(), "--json"}).json()["levels"].toArray();
    const QJsonArray cells = changes.at(0)["cells"].toArray();
    expect(changes.size() == 1 && changes.at(0)["slot"] == edit.level + 1 && cells.size() == 1
               && cellWord({cells.at(0)["x"].toInt(), cells.at(0)["y"].toInt()}) == edit.words[1],
           "diff gives " + QJsonDocument(changes).toJson());
}

/// Paints open ground in a row and a column that are like no other, so that there is one right
/// place for it whatever lines the other side inserts. Nothing if no such cell turns up.
std::optional<Edit> unmistakablePainting(Trial &trial, int level)
{
    const Layout &layout = trial.layout;
    const Rows &rows = trial.levels[level].rows();
    const Rows columns = transposed(rows);
    for (int tries = 0; tries < 20 && layout.values.size() > 2; ++tries) {
        const QPoint cell = trial.innerCell(trial.levels[level]);
        if (rows[cell.y()][cell.x()] == layout.values[2] && rows.count(rows[cell.y()]) == 1
            && columns.count(columns[cell.x()]) == 1)
            return painting(level, cell, layout.values[3]);
    }
    return {};
}

/// A change for the other side that does not touch what `ours` paints.
Edit editBeside(Trial &theirs, const Edit &ours, bool mayInsert)
{
    if (mayInsert && theirs.roll(0, 1) == 0)
        return insertingLine(theirs, ours.level, theirs.roll(0, 1) == 0 ? Line::Row : Line::Column);
    for (;;) {
        Edit edit = anyPainting(theirs, ours.level);
        if (edit.words[1] != ours.words[1])
            return edit;
    }
}

/// We paint. They paint or insert a line in that level, write a note, and swap two levels.
void mergeFolders(Trial &trial)
{
    const Trial base = trial;
    Trial ours = trial;
    Trial theirs = trial;
    const int level = trial.anyLevel();
    const std::optional<Edit> unmistakable = unmistakablePainting(trial, level);
    const Edit own = unmistakable.value_or(anyPainting(trial, level));
    carryOut(ours, own);
    const Edit other = editBeside(theirs, own, unmistakable.has_value());
    carryOut(theirs, other);
    noteAny(theirs);

    Sketch merged = ours.levels[level];
    other.change(merged);
    const Sketch edited = theirs.levels[level];
    if (holdsMany(trial.layout) && trial.roll(0, 1) == 0)
        swapAny(theirs);
    ours.levels = theirs.levels;
    ours.levels[ours.levels.indexOf(edited)].layers = merged.layers;

    mergeAndVerify(base, ours, theirs);
}

/// The block of the manual that sets git up.
QByteArray gitRecipe()
{
    const QByteArray manual = test::bytesOf(test::projectPath("docs/changes.md"));
    const qsizetype start = manual.indexOf("[merge \"tilewright\"]");
    return manual.mid(start, manual.indexOf("```", start) - start);
}

void runGit(Trial &trial, const QString &script)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH",
                       QFileInfo(TILEWRIGHT_PROGRAM).path() + u':' + environment.value("PATH"));
    environment.insert("GIT_DIR", trial.elsewhere("history"));
    environment.insert("GIT_WORK_TREE", trial.folder());
    environment.insert("GIT_CONFIG_GLOBAL", trial.elsewhere("git-settings"));
    QProcess shell;
    shell.setProcessEnvironment(environment);
    shell.setWorkingDirectory(trial.folder());
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start("sh", {"-ec", script});
    shell.waitForFinished(-1);
    expect(shell.exitCode() == 0, script + u'\n' + shell.readAll());
}

/// Two branches paint the same level, and git merges them with our driver.
void mergeUnderGit(Trial &trial)
{
    Trial ours = trial;
    test::putFile(ours.elsewhere("git-attributes"), "* merge=tilewright -text\n");
    test::putFile(ours.elsewhere("git-settings"),
                  gitRecipe() + "[user]\nname = Test\nemail = test@example.org\n[core]\n"
                      + "attributesFile = " + ours.elsewhere("git-attributes").toUtf8() + '\n');
    const QString commit = "git add -A; git commit -qm Edit; ";
    const Edit own = anyPainting(ours, ours.anyLevel());
    const Edit other = editBeside(ours, own, false);
    runGit(ours, "git init -qb ours; " + commit + "git checkout -qb theirs");
    carryOut(ours, other);
    runGit(ours, commit + "git checkout -q ours");
    ours.levels = trial.levels;
    carryOut(ours, own);
    runGit(ours, commit + "git merge -q --no-edit theirs");
    other.change(ours.levels[other.level]);
    ours.verify();
}

} // namespace

void mergeAndVerify(const Trial &base, Trial &ours, const Trial &theirs)
{
    ours.record.history.append("    merge");
    const test::Ran ran = test::run({"merge", base.path(), ours.path(), theirs.path()});
    ++ours.record.merges;
    expect(ran.code < 2, ran.err);
    if (ran.code == 1)
        ++ours.record.conflicts;
    else
        ours.verify();
}

std::vector<Operation> mergeOperations()
{
    return {{"diff", compareAfterPainting},
            {"merge", mergeFolders},
            {"merge under git", mergeUnderGit}};
}

} // namespace tw::conformance

#include "io/files/bankfiles.h"
#include "tests/app/run.h"
#include "tests/support/ruled.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tw::test {

class RuleCommandsTest : public QObject
{
    Q_OBJECT

    static QList<QStringList> table(const QString &name)
    {
        QList<QStringList> rows;
        for (const QString &line :
             QString(bytesOf(referencePath("games/sokoban/" + name))).trimmed().split(u'\n').mid(1))
            rows.append(line.split(u'\t'));
        return rows;
    }

private Q_SLOTS:
    void sokobanOpensByItsContent()
    {
        const QTemporaryDir folder;
        const QByteArray text = "; Mine\r\n\r\n######\r\n#@ $.#\r\n######\r\nTitle: One\r\n";
        putTree(folder.path(), {{"a.dat", text},
                                {"set/a.sok", text},
                                {"set/readme.txt", "Have fun.\n"},
                                {"b.txt", text}});
        for (const char *name : {"a.dat", "b.txt", "set"})
            QCOMPARE(run({"solve", folder.filePath(name)}).out.section(u' ', -1), "rR\n");
        QCOMPARE(run({"play", folder.filePath("b.txt"), "--moves", "Lrr"}).out, "3 3 1 won\n");
        QCOMPARE(run({"play", folder.filePath("b.txt"), "--moves", "rA"}).code, 2);
        QCOMPARE(run({"convert", folder.filePath("b.txt"), folder.filePath("b.dlv")}).code, 0);
        QCOMPARE(run({"convert", folder.filePath("b.dlv"), folder.filePath("c.xsb")}).code, 0);
        QCOMPARE(bytesOf(folder.filePath("c.xsb")), text);
        QCOMPARE(run({"new", folder.filePath("new.xsb"), "--game", "sokoban"}).code, 0);
        QCOMPARE(run({"check", folder.filePath("new.xsb"), "--solve"}).out, "");
    }

    void sokobanIsChecked()
    {
        const QTemporaryDir folder;
        const auto codes = [&](const QByteArray &rows) {
            putFile(folder.filePath("a.xsb"), "#######\n" + rows + "#######\n");
            return checkedCodes(folder.filePath("a.xsb")).join(u' ');
        };
        QCOMPARE(codes("#@ $..#\n"), "wrong-count");
        QCOMPARE(codes(" @ $. #\n"), "open-border");
        QCOMPARE(codes("#$@ . #\n"), "rule-check");
        QCOMPARE(codes("#.$$ .#\n#@    #\n"), "rule-check");
        QCOMPARE(codes("#  $. #\n"), "no-start");
    }

    void theExamplesAndTheFirstVersionCanBeWon()
    {
        for (const char *path :
             {"examples/mine", "resources/samples/sokoban.xsb", "tests/data/rules/version1"}) {
            QCOMPARE(run({"check", projectPath(path)}).code, 0);
            QCOMPARE(run({"solve", projectPath(path), "--time-limit", "100"}).code, 0);
        }
        QCOMPARE(run({"play", projectPath("examples/mine"), "--moves", "DDDRDR"}).out,
                 "6 3 5 gems=1 playing\n");
        QCOMPARE(run({"play", projectPath("examples/mine"), "--moves", "DDDRD..."}).out,
                 "6 2 5 gems=1 lost\n");
        QCOMPARE(run({"solve", projectPath("resources/samples/snakepp"), "--shortest"}).code, 2);
    }

    void anErrorIsListedOnceWithItsLine()
    {
        const QTemporaryDir folder;
        putTree(folder.path(),
                caveWith("function step(world, key)\n  print(key)\n  world:find('gme')\nend\n"));
        putFile(folder.filePath("maps/b.txt"), caveLevel);
        const Ran checked = run({"check", folder.path(), "--solve"});
        QCOMPARE(checked.code, 1);
        QCOMPARE(checked.out.count(u'\n'), 1);
        QVERIFY(checked.out.startsWith(folder.filePath("rules.lua:3: error: ")));
        const Ran played = run({"play", folder.path(), "--level", "1", "--moves", "u"});
        QCOMPARE(played.code, 2);
        QVERIFY(played.err.startsWith("up\n") && played.err.contains("rules.lua:3:"));
        QCOMPARE(run({"bank", folder.path(), "append"}).code, 0);
    }

    void recordedSolutionsWin()
    {
        NEEDS_REFERENCE_DATA();
        const QList<QStringList> rows = table("grigorusha_special_40.solutions.tsv");
        QCOMPARE(rows.size(), 40);
        const Result<Opened> opened =
            openBank(referencePath("games/sokoban/grigorusha_special_40.sok"));
        for (const QStringList &row : rows) {
            const QString line =
                run({"play", opened->location.path(), "--level", row[0], "--moves", row[3]}).out;
            QVERIFY2(line.startsWith(row[1] + u' ') && line.endsWith("won\n"),
                     qPrintable(row[0] + ": " + line));
        }
    }

    void theFewestMovesAreThoseOnRecord()
    {
        NEEDS_REFERENCE_DATA();
        const Result<Opened> opened = openBank(referencePath("games/sokoban/microban_155.xsb"));
        for (const QStringList &row : table("microban_counts.tsv")) {
            // The larger ones are left to the benchmark.
            if (row[1].isEmpty() || row[2].toInt() > 20000)
                continue;
            const Level level = *opened->loaded.bank.find(Slot{row[0].toInt()})->load();
            QCOMPARE(level.game->solve(level, {.timeLimit = Seconds{100}, .wantsShortest = true})
                         .moves.size(),
                     row[1].toUInt());
        }
    }
};

TILEWRIGHT_TEST(RuleCommandsTest)

} // namespace tw::test

#include "rulecommands_test.moc"

#include "editor/document/bankdocument.h"
#include "model/bank/slotedits.h"
#include "tests/app/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tw::test {

class CrawlCommandsTest : public QObject
{
    Q_OBJECT

    static Tree samples() { return treeOf(projectPath("resources/samples/jcrawl")); }
    const QByteArray countOfFour = "[levelCount]\r\n4\r\n";

private Q_SLOTS:
    void theSamplesAreCleanAndShowEveryEnemy()
    {
        const QString path = projectPath("resources/samples/jcrawl");
        QCOMPARE(checkedCodes(path), QStringList());
        const QString info = run({"info", path, "--json"}).out;
        for (const char *kind : {"wolf", "slime", "magmatrum", "orc", "archer", "goblin"})
            QVERIFY2(info.contains(kind), kind);
    }

    void theCountFollowsTheFirstSlot()
    {
        const QTemporaryDir game;
        putTree(game.filePath("res"), samples());
        BankDocument document(*openBank(game.path()));
        Bank bank = document.bank();
        REQUIRE(swapLevels(bank, Slot{1}, Slot{3}, 4));
        document.editBank("Swap", bank, Slot::First);
        REQUIRE(document.save());
        Tree expected = samples();
        std::swap(expected["level.txt"], expected["level2.txt"]);
        expected["level.txt"].replace("[layout]", countOfFour + "[layout]");
        expected["level2.txt"].replace(countOfFour, "");
        QCOMPARE(treeOf(game.filePath("res")), expected);
        QVERIFY(document.check().problems.empty());

        document.undoStack().undo();
        REQUIRE(document.save());
        QCOMPARE(treeOf(game.filePath("res")), samples());
    }

    void gapsAndCountsAreFixed()
    {
        const QTemporaryDir folder;
        Tree tree = samples();
        tree["level7.txt"] = tree["level3.txt"];
        tree.erase("level3.txt");
        tree["level1.txt"].append("[levelCount]\r\n2\r\n");
        putTree(folder.filePath("a"), tree);
        QCOMPARE(checkedCodes(folder.filePath("a")), QStringList({"level-count", "level-gap"}));
        QCOMPARE(run({"check", folder.filePath("a")}).code, 1);
        QCOMPARE(run({"convert", folder.filePath("a"), folder.filePath("b")}).code, 0);
        QCOMPARE(treeOf(folder.filePath("b")), tree);
        QCOMPARE(run({"check", "--fix", folder.filePath("a")}).code, 0);
        QCOMPARE(treeOf(folder.filePath("a")), samples());
    }

    void aLoneFileKnowsItsNeighbours()
    {
        const QTemporaryDir folder;
        Tree tree = samples();
        tree["level.txt"].replace("\n4\r", "\n9\r");
        tree["level2.txt"].prepend(countOfFour).replace("\nThe", "\n# The");
        putTree(folder.path(), tree);
        QCOMPARE(run({"check", folder.filePath("level.txt")}).code, 1);
        for (const QString name : {"level.txt", "level2.txt"}) {
            QCOMPARE(checkedCodes(folder.filePath(name)), QStringList{"level-count"});
            QCOMPARE(run({"check", "--fix", folder.filePath(name)}).out, "");
        }
        QCOMPARE(bytesOf(folder.filePath("level.txt")), samples()["level.txt"]);
        QCOMPARE(checkedCodes(folder.path()), QStringList());
    }

    void aRangeIsGivenItsOwnCount()
    {
        const QTemporaryDir folder;
        const QString path = projectPath("resources/samples/jcrawl");
        for (const QString range : {"1-2", "2-4", "3"}) {
            QCOMPARE(run({"convert", path, folder.filePath(range), "-l", range}).code, 0);
            QCOMPARE(checkedCodes(folder.filePath(range)), QStringList());
        }
    }

    void aRefusalNamesFileLineAndCause()
    {
        const QTemporaryDir folder;
        Tree tree = samples();
        tree["level1.txt"].replace("wolf", "bear");
        putTree(folder.path(), tree);
        for (const QString &path : {folder.path(), folder.filePath("level1.txt")}) {
            const Ran ran = run({"check", path});
            QCOMPARE(ran.code, 2);
            QVERIFY2(ran.err.contains("level1.txt:20: \"bear\""), qPrintable(ran.err));
        }
    }

    void realFilesGiveTheirCodesAndBytes()
    {
        NEEDS_REFERENCE_DATA();
        const QString table = bytesOf(referencePath("jcrawl/expected.tsv"));
        for (const QString &row : table.trimmed().split(u'\n').mid(1)) {
            QStringList codes = checkedCodes(referencePath("jcrawl/" + row.section(u'\t', 0, 0)));
            codes.removeAll("level-count");
            QCOMPARE(codes.isEmpty() ? "-" : codes.join(u','), row.section(u'\t', 1));
        }
        const QTemporaryDir folder;
        const QString shipped = referencePath("jcrawl/shipped");
        QCOMPARE(run({"convert", shipped, folder.filePath("set")}).code, 0);
        QCOMPARE(treeOf(folder.filePath("set")), treeOf(shipped));
        for (const auto &[name, bytes] : treeOf(shipped)) {
            QCOMPARE(run({"convert", shipped + u'/' + name, folder.filePath(name)}).code, 0);
            QCOMPARE(bytesOf(folder.filePath(name)), bytes);
        }
    }

    void eachProblemIsFoundAndFixed()
    {
        NEEDS_REFERENCE_DATA();
        const QTemporaryDir folder;
        for (const auto &[name, bytes] : treeOf(referencePath("jcrawl/problems"))) {
            const QString path = folder.filePath(name);
            putFile(path, bytes);
            QCOMPARE(checkedCodes(path).join(u','), name == "clean.txt" ? "" : name.chopped(4));
            if (name == "wrong-size.txt" || name == "unknown-tile.txt") {
                const Ran plain = run({"check", "--fix", path});
                QVERIFY2(plain.code == 1 && plain.err.contains("--discard"), qPrintable(plain.err));
                QCOMPARE(bytesOf(path), bytes);
                QCOMPARE(run({"check", "--fix", "--discard", path}).code, 0);
            }
            QCOMPARE(run({"check", "--fix", path}).code, 0);
            QCOMPARE(checkedCodes(path), QStringList());
        }
    }

    void recordedPlaysMatch()
    {
        NEEDS_REFERENCE_DATA();
        const QDir plays(referencePath("jcrawl/plays"));
        const QStringList names = plays.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!names.isEmpty());
        for (const QString &name : names) {
            const QString play = plays.filePath(name);
            QCOMPARE(
                run({"play", play + "/level.txt", "--moves", '@' + play + "/moves.txt", "--trace"})
                    .out,
                QString(bytesOf(play + "/trace.txt")));
        }
    }
};

TILEWRIGHT_TEST(CrawlCommandsTest)

} // namespace tw::test

#include "editor/files/samples.h"

#include "crawlcommands_test.moc"

#include "tests/app/faults/scratch.h"
#include "tests/support/described.h"

#include <QImage>

namespace tw::test {

class EditCommandTest : public QObject
{
    Q_OBJECT

    static Ran edit(const QString &path, const QString &words)
    {
        return run(QStringList{"edit", path} + words.split(u' '));
    }

    static QString newLevel(const Scratch &scratch, const QString &name, const QString &game)
    {
        run({"new", scratch.filePath(name), "--game", game});
        return scratch.filePath(name);
    }

private Q_SLOTS:
    void anIdPaintsAsTheBrushDoes()
    {
        const Scratch scratch;
        const QString path = scratch.filePath("pack.xsb");
        putFile(path, "#######\n#@ $..#\n#######\n");
        QCOMPARE(edit(path, "set 4,1 box set 5,1 player").code, 0);
        QCOMPARE(bytesOf(path), "#######\n#  $*+#\n#######\n");
    }

    void aValueIsStoredAsItIsGiven()
    {
        const Scratch scratch;
        const QString path = scratch.filePath("pack.xsb");
        putFile(path, "#######\n#@ $..#\n#######\n");
        QCOMPARE(edit(path, "set 4,1 $ set 2,1 -").code, 0);
        QCOMPARE(bytesOf(path), "#######\n#@-$$.#\n#######\n");
    }

    void valuesMayLookLikeOptions()
    {
        const Scratch scratch;
        putTree(scratch.path(),
                {{"tilewright.toml", "format = 1\nid = 'x'\n"
                                     "tiles = [{ id = 'air', value = -1, role = 'floor' },"
                                     " { id = 'rock', value = '0..9' }]\n"
                                     "[files]\ncells = 'numbers'\nlevels = 'l{n}.csv'\n"
                                     "header = ['by: {author}']\n"},
                 {"l1.csv", "by: a\n1,1\n1,1\n"},
                 {"l2.csv", "by: b\n2,2\n2,2\n"}});
        QCOMPARE(edit(scratch.path(), "set 0,0 -1 -l 2 property author -x\\y").code, 0);
        QCOMPARE(bytesOf(scratch.filePath("l2.csv")), "by: -x\\y\n-1,2\n2,2\n");
        QCOMPARE(edit(scratch.path(), "-- property author --level").code, 0);
        QCOMPARE(bytesOf(scratch.filePath("l1.csv")), "by: --level\n1,1\n1,1\n");
        QCOMPARE(run({"edit", scratch.path(), "property", "author", ""}).code, 0);
        QCOMPARE(levelInfo(scratch.path())["properties"]["author"], "");
    }

    void channelsAreSetOneByOneOrTogether()
    {
        const Scratch scratch;
        const QByteArray layer = "tiles = [{ id = 'any', value = '0..255', role = 'floor' }]\n";
        putFile(scratch.filePath("tilewright.toml"),
                "format = 1\nid = 'x'\n[files]\ncells = 'pixels'\nlevels = 'l{n}.png'\n"
                "[[layers]]\nid = 'ground'\nchannel = 'red'\n"
                    + layer + "[[layers]]\nid = 'loot'\nchannel = 'green'\n" + layer);
        QImage picture(2, 1, QImage::Format_RGB32);
        picture.fill(0xff000000U);
        QVERIFY(picture.save(scratch.filePath("l1.png")));
        QCOMPARE(edit(scratch.path(), "--layer loot set 0,0 5").code, 0);
        QCOMPARE(edit(scratch.path(), "set 1,0 0a0b00").code, 0);
        picture.load(scratch.filePath("l1.png"));
        QCOMPARE(picture.pixel(0, 0), 0xff000500U);
        QCOMPARE(picture.pixel(1, 0), 0xff0a0b00U);
    }

    void entitiesAreCountedAsInfoListsThem()
    {
        const Scratch scratch;
        const QString path = newLevel(scratch, "room.txt", "jcrawl");
        QCOMPARE(edit(path, "add wolf 2,2 add archer 3,3 add goblin 5,5 field 2 direction left "
                            "field 3 toX 8 move 3 6.0,6 remove 1 add player 1,1")
                     .code,
                 0);
        QVERIFY(bytesOf(path).endsWith(
            "[entity]\r\np_,1,1\r\nstationary,archer,3,3,1\r\npatrol,goblin,6,6,9,6\r\n"));
        const Ran deleted = edit(path, "delete-row 3");
        QVERIFY2(deleted.err.contains("1 entity"), qPrintable(deleted.err));
        QVERIFY(bytesOf(path).endsWith("[entity]\r\np_,1,1\r\npatrol,goblin,6,5,9,5\r\n"));
    }

    void whatCannotBeDoneChangesNothing_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString &game, const QString &words, const QString &cause) {
            QTest::newRow(qPrintable(words)) << game << words << cause;
        };
        row("jcrawl", "paint 1,1 wall", "is not an operation");
        row("jcrawl", "set 1,1", "set X,Y VALUE");
        row("jcrawl", "set 16,1 wall", "from 0,0 to 15,11");
        row("jcrawl", "set 1,1 7", "wall, floor");
        row("jcrawl", "insert-row 12", "from 0 to 11");
        row("jcrawl", "add dragon 1,1", "wolf");
        row("jcrawl", "move 0 1.5,2", "whole cell");
        row("jcrawl", "remove 1", "from 0 to 0");
        row("jcrawl", "field 0 direction 1", "\"direction\"");
        row("jcrawl", "add archer 1,1 field 1 direction 4", "right, up, left, down");
        row("jcrawl", "--layer sky", "tiles");
        row("jcrawl", "--level 2", "no level 2");
        row("snakepp", "property snakeSpeed -3", "from 1 to 999");
        row("snakepp", "property wrap maybe", "true, false");
        row("snakepp", "property speed 3", "snakeSpeed");
        row("snakepp", "set 1,1 ??ff00", "wall");
        row("snakepp", "remove 0", "no entities");
    }

    void whatCannotBeDoneChangesNothing()
    {
        QFETCH(QString, game);
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const Scratch scratch;
        const QString path = newLevel(scratch, "level", game);
        const Tree before = treeOf(path);
        const Ran ran = edit(path, "set 2,2 wall " + words);
        QCOMPARE(ran.code, 2);
        QVERIFY2(ran.err.contains(cause) && ran.err.contains(path), qPrintable(ran.err));
        QCOMPARE(treeOf(path), before);
    }

    void theLastRowStays()
    {
        const Scratch scratch;
        putTree(scratch.path(), {{"tilewright.toml", caveDescription}, {"maps/a.txt", "#M\n.E\n"}});
        QCOMPARE(edit(scratch.path(), "delete-row 0 delete-row 0").code, 2);
        QCOMPARE(bytesOf(scratch.filePath("maps/a.txt")), "#M\n.E\n");
    }

    void aCampaignKeepsItsGap()
    {
        const Scratch scratch;
        const QString path = scratch.campaign();
        QCOMPARE(run({"bank", path, "delete", "2"}).code, 0);
        Tree before = treeOf(path);
        QCOMPARE(edit(path, "--level 3 property snakeSpeed 23").code, 0);
        Tree after = treeOf(path);
        QVERIFY(after["level3/data.txt"].contains("snakeSpeed = 23"));
        before.erase("level3/data.txt");
        after.erase("level3/data.txt");
        QCOMPARE(after, before);
    }
};

TILEWRIGHT_TEST(EditCommandTest)

} // namespace tw::test

#include "edit_test.moc"

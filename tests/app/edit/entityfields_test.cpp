#include "tests/app/faults/scratch.h"
#include "tests/support/keep.h"
#include "tests/support/suite.h"

namespace tw::test {

class EntityFieldsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void editSetsEveryTypeAndInfoShowsIt()
    {
        const Scratch scratch;
        putTree(scratch.path(), keepFiles());
        const QString words =
            "add door 8.25,4 field 3 width 2.5 field 3 lock gold field 1 opens 3 field 1 on false "
            "field 1 tint ABCDEF field 0 facing down field 0 route 2,2 move 0 2.5,1 remove 2";
        QCOMPARE(run(QStringList{"edit", scratch.path()} + words.split(u' ')).code, 0);
        QVERIFY(bytesOf(scratch.filePath("room1.txt"))
                    .endsWith("#\nguard 2.5 1 down 2.5 3,2\nlever 2 5 2 false #abcdef\ndoor 8.25 4 "
                              "2.5 2 8.25,4 5 gold Keep out\n"));
        const QJsonValue entities = levelInfo(scratch.path())["entities"];
        QCOMPARE(entities[0]["x"], 2.5);
        QCOMPARE(entities[0]["fields"]["route"][0]["x"], 3);
        QCOMPARE(entities[1]["fields"],
                 (QJsonObject{{"opens", 2}, {"on", false}, {"tint", "#abcdef"}}));
        QCOMPARE(entities[2]["width"], 2.5);
    }

    void aNewFieldIsAddedToTheLinesByAFix()
    {
        const Scratch scratch;
        Tree files = keepFiles();
        files["tilewright.toml"]
            .replace("{tint}", "{tint} pulls {pulls}")
            .replace("{ id = \"on\"", "{ id = \"pulls\", default = 3 }, { id = \"on\"");
        putTree(scratch.path(), files);
        QCOMPARE(run({"edit", scratch.path(), "remove", "0"}).code, 2);
        QVERIFY(run({"check", scratch.path()}).out.contains("room1.txt:10: error"));
        QCOMPARE(run({"check", scratch.path(), "--fix"}).code, 0);
        QCOMPARE(bytesOf(scratch.filePath("room1.txt")),
                 files["room1.txt"].replace("#102030", "#102030 pulls 3"));
    }

    void aValueThatDoesNotFitChangesNothing()
    {
        const Scratch scratch;
        putTree(scratch.path(), keepFiles());
        for (const QString words :
             {"field 1 opens 0", "field 1 opens 9", "field 2 cost 100", "field 2 lock wood",
              "field 0 speed 9.5", "field 0 route 1,1;40,1", "field 0 width 2", "field 2 width 0",
              "add guard 12,1"}) {
            QVERIFY2(
                run(QStringList{"edit", scratch.path(), "set", "1,1", "wall"} + words.split(u' '))
                        .code
                    == 2,
                qPrintable(words));
            QVERIFY(treeOf(scratch.path()) == keepFiles());
        }
    }
};

TILEWRIGHT_TEST(EntityFieldsTest)

} // namespace tw::test

#include "entityfields_test.moc"

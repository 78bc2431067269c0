#include "io/image/picture.h"
#include "tests/app/faults/scratch.h"
#include "tests/support/described.h"
#include "tests/support/suite.h"

namespace tw::test {

class DescribedCommandsTest : public QObject
{
    Q_OBJECT

    static QString caveIn(const Scratch &scratch)
    {
        putTree(scratch.filePath("cave"),
                {{"tilewright.toml", caveDescription},
                 {"maps/first.txt", "// mine\n" + caveLevel},
                 {"maps/second.txt", QByteArray(caveLevel).replace("\n", "\r\n")}});
        return scratch.filePath("cave");
    }

private Q_SLOTS:
    void describeMakesAFolderOpen()
    {
        const Scratch scratch;
        const QString folder = scratch.filePath("game");
        putTree(folder, {{"level1.txt", "1,1,1\n1,-1,1\n1,1,1\n"},
                         {"level2.txt", "1,1,1\n1,7,1\n1,1,1\n"}});
        QCOMPARE(run({"describe", folder}).code, 0);
        QCOMPARE(levelInfo(folder + "/level1.txt")["cells"][1], QJsonArray({"1", "-1", "1"}));
        QCOMPARE(run({"check", folder}).code, 0);
        QCOMPARE(run({"describe", folder}).code, 2);
        QCOMPARE(run({"describe", folder, "--force"}).code, 0);
        QVERIFY(run({"games", folder}).out.contains("game/tilewright.toml"));
        QCOMPARE(run({"games", "--json"}).json()["games"][0]["id"], "snakepp");
        QVERIFY(run({"describe", "--schema"}).json().contains("definitions"));
        QVERIFY(run({"play", folder, "--moves", "U"}).err.contains("has no rules"));
    }

    void everyExampleMakesALevelThatPassesItsChecks()
    {
        for (const QString &game :
             QDir(projectPath("examples")).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const Scratch scratch;
            if (exampleDescription(game).contains("syntax")) { // there is no code to put a level in
                QCOMPARE(run({"check", projectPath("examples/" + game)}).code, 0);
                continue;
            }
            for (const char *name : {"new.dlv", "folder", "new.tmx", "new.zip"}) {
                QCOMPARE(
                    run({"new", scratch.filePath(name), "--game", projectPath("examples/" + game)})
                        .err,
                    "");
                const Ran checked = run({"check", scratch.filePath(name)});
                QCOMPARE(checked.out + checked.err, "");
                const auto contentOf = [&](const QString &file) {
                    QJsonObject level = QJsonValue(levelInfo(scratch.filePath(file))).toObject();
                    level.remove("file");
                    return level;
                };
                QCOMPARE(contentOf(name), contentOf("new.dlv"));
            }
        }
    }

    void aBankCarriesItsGameAndItsBytes()
    {
        const Scratch scratch;
        const QString mine = scratch.copyOf(projectPath("tests/data/described/version1"));
        QCOMPARE(run({"convert", mine, scratch.filePath("mine.dlv")}).code, 0);
        QCOMPARE(run({"render", mine, scratch.filePath("before.png")}).code, 0);
        QDir(mine).removeRecursively();
        QCOMPARE(run({"render", scratch.filePath("mine.dlv"), scratch.filePath("after.png")}).code,
                 0);
        QCOMPARE(bytesOf(scratch.filePath("after.png")), bytesOf(scratch.filePath("before.png")));
        QCOMPARE(readPng(bytesOf(scratch.filePath("after.png")))->pixels.at({8, 8}),
                 Cell{0x8040c0}); // from the sheet
        QCOMPARE(run({"check", projectPath("tests/data/described/version1.dlv")}).code, 0);

        const QString cave = caveIn(scratch);
        QCOMPARE(run({"convert", cave, scratch.filePath("cave.dlv")}).code, 0);
        QCOMPARE(run({"convert", scratch.filePath("cave.dlv"), scratch.filePath("back")}).code, 0);
        Tree back = treeOf(scratch.filePath("back"));
        QVERIFY(back.extract("tilewright.toml").mapped().contains("levels = [\"*.txt\"]"));
        QCOMPARE(back, treeOf(cave + "/maps"));
    }

    void itConvertsToAndFromOtherGames()
    {
        const Scratch scratch;
        const QString cave = caveIn(scratch);
        const Ran refused = run(
            {"convert", cave + "/maps/first.txt", scratch.filePath("snake"), "--game", "snakepp"});
        QCOMPARE(refused.code, 1);
        QVERIFY2(refused.out.contains("Gem becomes") && refused.out.contains("mine"),
                 qPrintable(refused.out));
        QCOMPARE(run({"convert", cave + "/maps/first.txt", scratch.filePath("snake"), "--game",
                      "snakepp", "--allow-loss"})
                     .code,
                 0);
        QCOMPARE(
            run({"convert", scratch.filePath("snake"), cave + "/maps/third.txt", "--allow-loss"})
                .code,
            0);
        QCOMPARE(bytesOf(cave + "/maps/third.txt"), caveLevel);
        QCOMPARE(run({"convert", cave + "/maps/first.txt", scratch.filePath("copy.txt")}).code, 0);
        QCOMPARE(bytesOf(scratch.filePath("copy.txt")), bytesOf(cave + "/maps/first.txt"));
        QCOMPARE(run({"convert", cave + "/maps/first.txt", scratch.filePath("room.txt"), "--game",
                      "jcrawl", "--allow-loss"})
                     .code,
                 0);
        QCOMPARE(levelInfo(scratch.filePath("room.txt"))["game"], "jcrawl");
        QCOMPARE(run({"convert", scratch.filePath("room.txt"), scratch.filePath("layers.dlv"),
                      "--game", projectPath("examples/kaarin"), "--allow-loss"})
                     .code,
                 0);
        QVERIFY(
            QJsonDocument(levelInfo(scratch.filePath("layers.dlv"))["grids"]["creatures"].toArray())
                .toJson()
                .contains("\"100\""));
    }

    void layersAndTextsGoThroughTiled()
    {
        const Scratch scratch;
        const QByteArray empty = QByteArray("..............\n").repeated(17);
        const QByteArray text = "Level:\nMe & <You>\nFirst Try\nBricks:\nEEaa~.........\n" + empty
                                + "Bonus:\n..l.x.........\n" + empty;
        putTree(scratch.filePath("game"),
                {{"tilewright.toml", exampleDescription("lbreakout2")}, {"Set", text}});
        for (const char *map : {"map.tmx", "map.tmj"}) {
            QCOMPARE(run({"convert", scratch.filePath("game/Set"), scratch.filePath(map)}).code, 0);
            QCOMPARE(
                run({"convert", scratch.filePath(map), scratch.filePath("game/Back"), "--force"})
                    .code,
                0);
            QCOMPARE(bytesOf(scratch.filePath("game/Back")), text);
        }
        QCOMPARE(bytesOf(scratch.filePath("map.tmx")).count("<layer "), 2);
    }

    void theBankCommandRenumbersAndAppends()
    {
        const Scratch scratch;
        const QString mine = scratch.copyOf(projectPath("tests/data/described/version1"));
        const Tree before = treeOf(mine);
        QCOMPARE(run({"bank", mine, "insert", "1"}).code, 0);
        QCOMPARE(treeOf(mine).at("assets/level2.png"), before.at("assets/level1.png"));
        QCOMPARE(checkedCodes(mine), QStringList());
        QCOMPARE(run({"bank", mine, "delete", "1"}).code, 0);
        QCOMPARE(checkedCodes(mine), QStringList{"level-gap"});
        QCOMPARE(run({"check", mine, "--fix"}).code, 0);
        QCOMPARE(treeOf(mine), before);
    }

    void aProblemInACollectionNamesItsLevelAndLine()
    {
        const Scratch scratch;
        putTree(scratch.path(),
                {{"tilewright.toml", caveDescription + "collection = true\n"},
                 {"maps/all.txt",
                  caveLevel + '\n' + QByteArray(caveLevel).replace("#.###.#", "#.###")}});
        QVERIFY(run({"check", scratch.path()})
                    .out.contains("all.txt:9: error: Level 2: This row has 5 cells"));
        putFile(scratch.filePath("tilewright.toml"), caveDescription + "colection = true\n");
        const Ran broken = run({"check", scratch.filePath("maps/all.txt")});
        QCOMPARE(broken.code, 2);
        QVERIFY(broken.err.contains(
            "tilewright.toml:15: There is no key \"colection\". Did you mean \"collection\"?"));
    }
};

TILEWRIGHT_TEST(DescribedCommandsTest)

} // namespace tw::test

#include "describedcommands_test.moc"

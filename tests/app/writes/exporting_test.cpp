#include "tests/app/writes/workplace.h"

namespace tw::test {

/// What `convert` and the reports may delete or replace.
class ExportingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void filesThatAreNotWrittenStay()
    {
        const Workplace at;
        at.makeCampaign("c", 2);
        putFile(at("c/level1/music.wav"), "tune");
        putFile(at("c/level2/art/sketch.xcf"), "sketch");
        const Tree before = treeOf(at("c"));
        QCOMPARE(run({"convert", at("c"), at("maps"), "--to", "tmx", "--allow-loss"}).code, 0);
        const Ran back = run({"convert", at("maps"), at("c"), "--force", "--json"});
        QCOMPARE(back.code, 0);
        QVERIFY(treeOf(at("c")) == before);
        QCOMPARE(at.listed(back, "kept"),
                 QStringList({"c/level1/music.wav", "c/level2/art/sketch.xcf"}));

        QCOMPARE(run({"convert", at("maps/level2.tmx"), at("c/level1"), "--force"}).code, 0);
        QCOMPARE(at.widthsIn("c"), QList<int>({9, 9}));
        QCOMPARE(bytesOf(at("c/level1/music.wav")), "tune");
    }

    void whatGoesIsListedFirst()
    {
        const Workplace at;
        at.makeCampaign("c", 3);
        at.makeCampaign("new", 2, 20);
        const Tree before = treeOf(at("c"));
        const Ran refused = run({"convert", at("new"), at("c")});
        QCOMPARE(refused.code, 2);
        QVERIFY(refused.err.contains("Deletes " + at("c/level3/data.txt")));
        const Ran tried = run({"convert", at("new"), at("c"), "--dry-run", "--json"});
        QCOMPARE(tried.json()["written"], false);
        QCOMPARE(at.listed(tried, "deleted"),
                 QStringList({"c/level3/data.txt", "c/level3/level.png"}));
        QCOMPARE(at.listed(tried, "replaced"),
                 QStringList({"c/level1/level.png", "c/level2/level.png"}));
        QVERIFY(treeOf(at("c")) == before);

        QVERIFY(run({"convert", at("new"), at("c"), "--force"})
                    .out.contains("Replaces " + at("c/level1/level.png")));
        QVERIFY(treeOf(at("c")) == treeOf(at("new")));
    }

    void aSurplusLevelNeverTakesTheLastCopyOfAFileWithIt()
    {
        const Workplace at;
        at.makeCampaign("c", 3);
        at.makeCampaign("new", 2, 20);
        putFile(at("c/level3/music.wav"), "tune");
        const Tree before = treeOf(at("c"));
        QVERIFY(run({"convert", at("new"), at("c"), "--force"}).err.contains("level3/music.wav"));
        QVERIFY(treeOf(at("c")) == before);
        putFile(at("new/level1/music.wav"), "tune");
        QCOMPARE(run({"convert", at("new"), at("c"), "--force"}).code, 0);
        QVERIFY(treeOf(at("c")) == treeOf(at("new")));
    }

    void namedFilesThatAreNotWrittenStay()
    {
        const Workplace at;
        at.copyOf(faultPath("maps-in-a-folder"), "g");
        putFile(at("g/tilewright.toml"), bytesOf(at("g/tilewright.toml")).replace("level{n}", "*"));
        QCOMPARE(run({"convert", at("g"), at("out")}).code, 0);
        putFile(at("out/lake.txt"), "#.#\n");
        QCOMPARE(at.listed(run({"convert", at("g"), at("out"), "--force", "--json"}), "kept"),
                 QStringList{"out/lake.txt"});
        QCOMPARE(bytesOf(at("out/lake.txt")), "#.#\n");
    }

    void someLevelsNeverReplaceTheBankThatTheyComeFrom()
    {
        const Workplace at;
        at.makeCampaign("c", 3);
        QCOMPARE(run({"convert", at("c"), at("c.dlv")}).code, 0);
        QCOMPARE(run({"convert", at("c"), at("c.zip")}).code, 0);
        at.copyOf(projectPath("resources/samples/jcrawl"), "rooms");
        const Tree before = treeOf(at.path());
        for (const auto &[from, to] :
             {std::pair("c", "c"), {"c", "c/../c/"}, {"c.dlv", "c.dlv"}, {"c.zip", "c.zip"}}) {
            const Ran ran = run({"convert", at(from), at(to), "--level", "2-3", "--force"});
            QVERIFY2(ran.code == 2 && ran.err.contains("would be lost"), qPrintable(ran.err));
        }
        QCOMPARE(run({"convert", at("rooms/level1.txt"), at("rooms"), "--force"}).code, 2);
        QVERIFY(treeOf(at.path()) == before);
        QCOMPARE(run({"convert", at("c"), at("c"), "--force"}).code, 0);
        QVERIFY(treeOf(at.path()) == before);
    }

    void aGamesFolderIsForInstall()
    {
        const Workplace at;
        at.makeCampaign("c", 2);
        at.makeCampaign("game/res/level", 2, 20);
        at.copyOf(projectPath("resources/samples/jcrawl"), "crawl/res");
        const Tree before = treeOf(at.path());
        for (const auto &[from, to] : {std::pair("c", "game"),
                                       {"c", "game/res"},
                                       {"c/level1", "game"},
                                       {"c", "crawl"},
                                       {"crawl/res", "crawl"}}) {
            const Ran ran = run({"convert", at(from), at(to), "--force", "--allow-loss"});
            QVERIFY2(ran.code == 2 && ran.err.contains("\"install\""), qPrintable(ran.err));
        }
        QVERIFY(treeOf(at.path()) == before);
    }

    void anEarlierExportGetsTheNewRulesAndTiles()
    {
        const Workplace at;
        at.copyOf(faultPath("maps-in-a-folder"), "g");
        QCOMPARE(run({"convert", at("g"), at("out")}).code, 0);
        putFile(at("g/g.lua"), bytesOf(at("g/g.lua")) + "-- new\n");
        putFile(at("g/tilewright.toml"),
                bytesOf(at("g/tilewright.toml"))
                    .replace("tiles = [", R"(tiles = [{ id = "gem", value = "*" }, )"));
        putFile(at("g/maps/level1.txt"), "#*#\n");
        const Ran ran = run({"convert", at("g"), at("out"), "--force", "--json"});
        QCOMPARE(ran.err, "");
        QCOMPARE(at.listed(ran, "replaced"),
                 QStringList({"out/g.lua", "out/level1.txt", "out/tilewright.toml"}));
        QCOMPARE(run({"convert", at("g"), at("fresh")}).code, 0);
        QVERIFY(treeOf(at("out")) == treeOf(at("fresh")));
    }

    void rulesThatTravelledInABankNeverReplaceTheGames()
    {
        const Workplace at;
        at.copyOf(faultPath("maps-in-a-folder"), "g");
        QCOMPARE(run({"convert", at("g"), at("g.dlv")}).code, 0);
        putFile(at("g/g.lua"), bytesOf(at("g/g.lua")) + "-- new\n");
        const Tree before = treeOf(at("g"));
        QCOMPARE(at.listed(run({"convert", at("g.dlv"), at("g"), "--force", "--json"}), "kept"),
                 QStringList{"g/g.lua"});
        QVERIFY(treeOf(at("g")) == before);
    }

    void levelsThatComeBackWithoutNotesLeaveThoseThatAreThere()
    {
        const Workplace at;
        at.copyOf(faultPath("maps-in-a-folder"), "g");
        QCOMPARE(run({"note", at("g"), "-l", "2", "--text", "keep"}).code, 0);
        const Tree before = treeOf(at("g"));
        for (const QString name : {"a.zip", "a.dlv"}) {
            QCOMPARE(run({"convert", at("g"), at(name)}).code, 0);
            QCOMPARE(run({"convert", at(name), at("g"), "--force"}).code, 0);
            QVERIFY2(treeOf(at("g")) == before, qPrintable(name));
        }
    }

    void aReportNeverReplacesWhatIsRead()
    {
        const Workplace at;
        at.copyOf(faultPath("maps-in-a-folder"), "g");
        at.makeCampaign("c", 2);
        NEEDS_LINK("g/maps/level2.txt", at("link"));
        const Tree before = treeOf(at.path());
        for (const QString name : {"g/maps/level1.txt", "g/g.lua", "g/tilewright.toml",
                                   "g/maps/tilewright-notes.json", "link"}) {
            QVERIFY(run({"test", at("g"), "--junit", at(name)}).err.contains("another name"));
            QVERIFY(run({"render", at("g"), at(name), "--force"}).err.contains("another name"));
        }
        QCOMPARE(run({"test", at("g/maps/level1.txt"), "--junit", at("g/maps/level2.txt")}).code,
                 2);
        QCOMPARE(run({"test", at("c/level1"), "--junit", at("c/level2/data.txt")}).code, 2);
        QCOMPARE(run({"render", at("c"), at("c/level2/level.png"), "--force"}).code, 2);
        QCOMPARE(run({"render", at("c/level1"), at("c/level1/level.png"), "--force"}).code, 2);
        QVERIFY(treeOf(at.path()) == before);
        for (int round = 0; round < 2; ++round)
            QCOMPARE(run({"render", at("c/level1"), at("c/level1/shot.png"), "--force"}).code, 0);
    }
};

TILEWRIGHT_TEST(ExportingTest)

} // namespace tw::test

#include "exporting_test.moc"

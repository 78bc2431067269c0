#include "io/files/bankfiles.h"
#include "model/bank/slotedits.h"
#include "tests/app/writes/workplace.h"

namespace tw::test {

/// Links, and what else lies in a level's folder, when levels are moved, replaced and deleted.
class LinksTest : public QObject
{
    Q_OBJECT

    static void shareData(const Workplace &at, const QString &owner, const QString &text)
    {
        putFile(at(owner), bytesOf(at("c/level1/data.txt")) + "shared\n");
        for (const QString level : {"c/level1/data.txt", "c/level2/data.txt"})
            QVERIFY(level == owner || at.link(level, text));
    }

private Q_SLOTS:
    void replacingALevelReplacesItsLink()
    {
        const Workplace at;
        at.makeCampaign("c", 2);
        shareData(at, "data.txt", "../../data.txt");
        const QByteArray shared = bytesOf(at("data.txt"));
        const Ran ran = run({"bank", at("c"), "default", "1", "--json"});
        QCOMPARE(at.listed(ran, "replaced"),
                 QStringList({"c/level1/data.txt", "c/level1/level.png"}));
        QCOMPARE(bytesOf(at("data.txt")), shared);
        QVERIFY(!at.isLink("c/level1/data.txt") && at.isLink("c/level2/data.txt"));

        QCOMPARE(run({"edit", at("c"), "--level", "2", "property", "snakeSpeed", "11"}).code, 0);
        QVERIFY(at.isLink("c/level2/data.txt") && bytesOf(at("data.txt")).contains("11"));
    }

    void aLinkIntoALevelThatGoesBecomesACopy_data()
    {
        QTest::addColumn<QStringList>("operation");
        QTest::newRow("default") << QStringList{"default", "1"};
        QTest::newRow("delete") << QStringList{"delete", "1"};
        QTest::newRow("copy") << QStringList{"copy", "3", "1"};
    }

    void aLinkIntoALevelThatGoesBecomesACopy()
    {
        QFETCH(QStringList, operation);
        const Workplace at;
        at.makeCampaign("c", 3);
        shareData(at, "c/level1/data.txt", "../level1/data.txt");
        const Tree second = treeOf(at("c/level2"));
        QCOMPARE(run(QStringList{"bank", at("c")} + operation).code, 0);
        QVERIFY(treeOf(at("c/level2")) == second);
        QVERIFY(!bytesOf(at("c/level1/data.txt")).contains("shared"));
    }

    void anExportNeverWritesThroughALink()
    {
        const Workplace at;
        at.makeCampaign("c", 2);
        at.makeCampaign("new", 2, 20);
        putFile(at("new/level1/music.wav"), "new");
        putFile(at("outside.wav"), "old");
        QVERIFY(at.link("c/level1/music.wav", "../../outside.wav"));
        QCOMPARE(run({"convert", at("new"), at("c"), "--force"}).code, 0);
        QCOMPARE(bytesOf(at("outside.wav")), "old");
        QCOMPARE(bytesOf(at("c/level1/music.wav")), "new");

        at.makeLevel("elsewhere", 30);
        const Tree elsewhere = treeOf(at("elsewhere"));
        QVERIFY(QDir(at("c/level2")).removeRecursively() && at.link("c/level2", "../elsewhere"));
        QCOMPARE(run({"convert", at("new"), at("c"), "--force"}).code, 2);
        QCOMPARE(run({"bank", at("c"), "default", "2"}).code, 2);
        QVERIFY(treeOf(at("elsewhere")) == elsewhere);
    }

    void linksAndRepositoriesFollowTheirLevel()
    {
        const Workplace at;
        at.makeCampaign("c", 3);
        putFile(at("outside.wav"), "outside");
        putFile(at("art/tree.png"), "tree");
        putFile(at("c/level2/music.wav"), "two");
        putFile(at("c/level1/.git/HEAD"), "one");
        putFile(at("c/level2/.git/HEAD"), "two");
        QVERIFY(QDir().mkpath(at("c/level1/.git/refs")));
        QVERIFY(at.link("c/level1/music.wav", "../../outside.wav")
                && at.link("c/level1/art", "../../art")
                && at.link("c/level1/other.wav", "../level2/music.wav")
                && at.link("c/level3/music.wav", at("c/level2/music.wav")));
        const std::array before{treeOf(at("c/level1")), treeOf(at("c/level2")),
                                treeOf(at("c/level3"))};

        const Ran swapped = run({"bank", at("c"), "swap", "1", "2"});
        QCOMPARE(swapped.out + swapped.err, "");
        QVERIFY(treeOf(at("c/level2")) == before[0] && treeOf(at("c/level1")) == before[1]
                && treeOf(at("c/level3")) == before[2]);
        QVERIFY(at.isLink("c/level2/music.wav") && at.isLink("c/level2/other.wav")
                && at.isLink("c/level2/art") && at.isLink("c/level3/music.wav"));
        QVERIFY(!at.isLink("c/level1/music.wav") && !at.isLink("c/level1/art"));
        QCOMPARE(sys::linkText(at("c/level2/music.wav")), "../../outside.wav");
        QVERIFY(QFileInfo(at("c/level2/.git/refs")).isDir());

        QCOMPARE(run({"bank", at("c"), "insert", "1"}).err, "");
        QVERIFY(treeOf(at("c/level3")) == before[0] && treeOf(at("c/level4")) == before[2]);
        QVERIFY(!QFileInfo::exists(at("c/level1/.git")));

        QVERIFY(run({"bank", at("c"), "delete", "3"}).err.contains(".git"));
        QVERIFY(QDir(at("c/level3/.git")).removeRecursively());
        QVERIFY(at.listed(run({"bank", at("c"), "delete", "3", "--json"}), "deleted")
                    .contains("c/level3/art"));
        QVERIFY(!QFileInfo::exists(at("c/level3")));
        QCOMPARE(bytesOf(at("outside.wav")) + bytesOf(at("art/tree.png")), "outsidetree");
    }

    void aFailureAtAnyStepPutsThemBack()
    {
        const Workplace at;
        at.makeCampaign("c", 2);
        putFile(at("c/level1/.git/HEAD"), "one");
        putFile(at("c/level2/.git/HEAD"), "two");
        putFile(at("c/level2/music.wav"), "tune");
        QVERIFY(at.link("c/level1/music.wav", "../level2/music.wav"));
        const Tree before = treeOf(at("c"));
        const Opened opened = *openBank(at("c"));
        Bank bank = opened.loaded.bank;
        REQUIRE(swapLevels(bank, Slot{1}, Slot{2}, 2));
        const FileSet files = opened.format->write(bank, {.isInPlace = true})->files;
        const Lineage lineage =
            Lineage::of(*opened.format, opened.location, opened.loaded.bank, bank);
        int fatal = 1;
        for (;; ++fatal) {
            int step = 0;
            if (Store(at("c"), opened.loaded.files)
                    .save(files, [&] { return ++step != fatal; }, lineage))
                break;
            QVERIFY2(treeOf(at("c")) == before && at.isLink("c/level1/music.wav"),
                     qPrintable(QString::number(fatal)));
        }
        QVERIFY(fatal > 20);
        QCOMPARE(bytesOf(at("c/level2/.git/HEAD")) + bytesOf(at("c/level2/music.wav")), "onetune");
    }

    void theBankListsWhatItDeletes()
    {
        const Workplace at;
        at.makeCampaign("c", 2);
        putFile(at("c/level2/sketch.xcf"), "sketch");
        const Tree before = treeOf(at("c"));
        QCOMPARE(at.listed(run({"bank", at("c"), "delete", "2", "--dry-run", "--json"}), "deleted"),
                 QStringList({"c/level2/data.txt", "c/level2/level.png", "c/level2/sketch.xcf"}));
        QVERIFY(treeOf(at("c")) == before);
        QVERIFY(run({"bank", at("c"), "default", "2"})
                    .out.contains("Deletes " + at("c/level2/sketch.xcf")));
    }

    void dotsAfterALinkMeanWhatTheSystemMeans()
    {
        const Workplace at;
        at.makeCampaign("camp", 2);
        at.makeCampaign("real/camp", 2, 20);
        QVERIFY(QDir().mkpath(at("real/sub")) && at.link("link", "real/sub"));
        QCOMPARE(run({"bank", at("link/../camp"), "delete", "2"}).code, 0);
        QCOMPARE(at.widthsIn("camp"), QList<int>({8, 9}));
        QCOMPARE(at.widthsIn("real/camp"), QList<int>{20});
        QCOMPARE(run({"convert", at("camp"), at("link/../a.dlv")}).code, 0);
        QCOMPARE(at.widthsIn("real/a.dlv"), QList<int>({8, 9}));
    }
};

TILEWRIGHT_TEST(LinksTest)

} // namespace tw::test

#include "links_test.moc"

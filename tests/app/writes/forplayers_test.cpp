#include "io/files/forplayers.h"
#include "io/formats/zip/archive.h"
#include "tests/app/writes/workplace.h"

namespace tw::test {

/// What a ZIP file gives to players.
class ForPlayersTest : public QObject
{
    Q_OBJECT

    static Tree entriesOf(const QString &path) { return treeOf(*readArchive(bytesOf(path))); }

    static bool mentions(const Tree &entries, const QByteArray &text)
    {
        return std::ranges::any_of(entries,
                                   [&](const auto &entry) { return entry.second.contains(text); });
    }

private Q_SLOTS:
    void onlyNamesGoUnlessNotesAreAskedFor()
    {
        const Workplace at;
        at.makeCampaign("c", 2);
        QCOMPARE(run({"note", at("c"), "-l", "1", "--name", "The Sluice", "--text", "secret"}).code,
                 0);
        putFile(at("c/level2/.env"), "secret");
        QCOMPARE(run({"test", at("c"), "--record"}).code, 0);
        QCOMPARE(run({"convert", at("c"), at("players.zip")}).code, 0);
        const Tree players = entriesOf(at("players.zip"));
        QVERIFY(mentions(players, "The Sluice") && !mentions(players, "secret")
                && !mentions(players, "moves"));

        QCOMPARE(run({"convert", at("c"), at("testers.zip"), "--notes"}).code, 0);
        QVERIFY(mentions(entriesOf(at("testers.zip")), "secret"));
        QCOMPARE(run({"test", at("testers.zip"), "--strict"}).code, 0);
        QCOMPARE(run({"convert", at("testers.zip"), at("testers.zip"), "--force"}).code, 2);
        QCOMPARE(run({"convert", at("testers.zip"), at("again.zip")}).code, 0);
        QVERIFY(entriesOf(at("again.zip")) == players);
    }

    void whatIsLinkedFromOutsideIsListedAndAskedAbout()
    {
        const Workplace at;
        at.makeCampaign("c", 2);
        putFile(at("home/key"), "secret");
        putFile(at("c/level2/music.wav"), "tune");
        NEEDS_LINK("../level2/music.wav", at("c/level1/music.wav"));
        QVERIFY(at.link("c/level1/key", "../../home/key")
                && at.link("c/level2/home", "../../home"));
        const QStringList convert{"convert", at("c"), at("a.zip"), "--force"};
        const Ran asked = run(convert);
        QCOMPARE(asked.code, 1);
        QCOMPARE(asked.out.count("home/key outside the bank"), 2);
        QVERIFY(!QFileInfo::exists(at("a.zip")));

        QCOMPARE(run(convert + QStringList{"--allow-loss"}).code, 0);
        QVERIFY(!mentions(entriesOf(at("a.zip")), "secret"));
        QCOMPARE(entriesOf(at("a.zip"))["res/level/level1/music.wav"], "tune");
        QCOMPARE(at.listed(run(convert + QStringList{"--follow-links", "--json"}), "followed"),
                 QStringList({"c/level1/key", "c/level2/home/key"}));
        QCOMPARE(entriesOf(at("a.zip"))["res/level/level1/key"], "secret");

        QVERIFY(QFile::rename(at("c/level1/data.txt"), at("data.txt"))
                && at.link("c/level1/data.txt", "../../data.txt"));
        QVERIFY(run(convert + QStringList{"--allow-loss"}).err.contains("cannot go without it"));
    }

    void unpackedItPlaysAsAfterInstall_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("surplus");
        QTest::newRow("snakepp") << "snakepp" << "res/level" << "\"res/level/level4\"";
        QTest::newRow("jcrawl") << "jcrawl" << "res" << "\"res/level3.txt\"";
    }

    void unpackedItPlaysAsAfterInstall()
    {
        QFETCH(QString, game);
        QFETCH(QString, folder);
        QFETCH(QString, surplus);
        const Workplace at;
        at.copyOf(projectPath("resources/samples/" + game), "game/" + folder);
        QCOMPARE(run({"convert", at("game"), at("c"), "-l", "1-4"}).code, 0);
        QCOMPARE(run({"bank", at("c"), "delete", "2"}).code, 0);
        QCOMPARE(run({"convert", at("c"), at("a.zip"), "--readme"}).code, 0);
        QCOMPARE(run({"install", at("c"), at("game")}).code, 0);
        Tree entries = entriesOf(at("a.zip"));
        QVERIFY(QString(entries.extract(readMeName).mapped()).contains(surplus));
        Tree installed = treeOf(at("game"));
        std::erase_if(installed, [](const auto &file) {
            return !file.first.startsWith("res/") || file.first.contains("menu");
        });
        QVERIFY(entries == installed);
    }

    void aDescribedGameKeepsItsFolders()
    {
        const Workplace at;
        at.copyOf(faultPath("maps-in-a-folder"), "g");
        QCOMPARE(run({"convert", at("g"), at("a.zip"), "--readme"}).code, 0);
        Tree entries = entriesOf(at("a.zip"));
        QVERIFY(entries.extract(readMeName).mapped().contains("\"maps/level3.txt\""));
        QVERIFY(entries == treeOf(at("g")));
        QCOMPARE(run({"diff", at("g"), at("a.zip")}).code, 0);
    }
};

TILEWRIGHT_TEST(ForPlayersTest)

} // namespace tw::test

#include "forplayers_test.moc"

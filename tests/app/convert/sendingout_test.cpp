#include "io/files/forplayers.h"
#include "io/formats/zip/archive.h"
#include "io/image/picture.h"
#include "tests/app/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace tw::test {

/// Sending levels and schemes to players.
class SendingOutTest : public QObject
{
    Q_OBJECT

    QString at(const QString &path) const { return m_folder->filePath(path); }
    static QString sample(const QString &name) { return projectPath("resources/samples/" + name); }

    static qsizetype levelsIn(const QString &path)
    {
        return run({"info", path, "--json"}).json()["levels"].toArray().size();
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void aZipFileCarriesAReadMeAndAPicture()
    {
        for (const auto &[game, folder] :
             {std::pair("snakepp", "\"res/level\""), std::pair("jcrawl", "\"res\"")}) {
            QCOMPARE(run({"convert", sample(game), at("a.zip"), "--readme", "--picture", "--force"})
                         .code,
                     0);
            Tree entries = treeOf(*readArchive(bytesOf(at("a.zip")), {}));
            QVERIFY(entries[readMeName].contains(folder));
            REQUIRE(readPicture(entries[levelsPictureName]));
            QCOMPARE(run({"diff", sample(game), at("a.zip")}).code, 0);
        }
    }

    void appendedLevelsFollowTheGamesOwn_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("folder");
        QTest::newRow("snakepp") << "snakepp" << "game/res/level";
        QTest::newRow("jcrawl") << "jcrawl" << "game/res";
    }

    void appendedLevelsFollowTheGamesOwn()
    {
        QFETCH(QString, game);
        QFETCH(QString, folder);
        putTree(at(folder), treeOf(sample(game)));
        const Tree before = treeOf(at("game"));
        const qsizetype own = levelsIn(at("game"));
        QCOMPARE(run({"convert", sample(game), at("ours"), "-l", "2-3"}).code, 0);
        // A second install takes the place of the first.
        for (int times = 0; times < 2; ++times) {
            QCOMPARE(run({"install", at("ours"), at("game"), "--append"}).code, 0);
            QCOMPARE(levelsIn(at("game")), own + 2);
            QCOMPARE(checkedCodes(at("game")), checkedCodes(sample(game)));
        }
        const QJsonArray changes =
            run({"diff", sample(game), at("game"), "--json"}).json()["levels"].toArray();
        QCOMPARE(changes.size(), 2);
        QCOMPARE(changes[0]["change"], "added");
        QCOMPARE(run({"install", "--restore", at("game")}).code, 0);
        QVERIFY(treeOf(at("game")) == before);
    }

    void editsToTheGamesOwnLevelsOutliveASecondAppend()
    {
        putTree(at("game/res"), treeOf(sample("jcrawl")));
        QCOMPARE(run({"convert", sample("jcrawl"), at("ours"), "-l", "2-3"}).code, 0);
        QCOMPARE(run({"install", at("ours"), at("game"), "--append"}).code, 0);
        const QByteArray edited = "Mine\r\n" + bytesOf(at("game/res/level1.txt"));
        putFile(at("game/res/level1.txt"), edited);
        QCOMPARE(run({"install", at("ours"), at("game"), "--append"}).code, 0);
        QCOMPARE(bytesOf(at("game/res/level1.txt")), edited);
        QCOMPARE(levelsIn(at("game")), levelsIn(sample("jcrawl")) + 2);
        QCOMPARE(run({"install", "--restore", at("game")}).err, QString());
        Tree expected = treeOf(sample("jcrawl"));
        expected["level1.txt"] = edited;
        QVERIFY(treeOf(at("game/res")) == expected);
        QVERIFY(treeOf(at("game/tilewright-backup/original-1/res")) == treeOf(sample("jcrawl")));
    }

    void aSchemeIsZippedAndInstalledUnderTheNextFreeNumber()
    {
        for (const QString number : {"1", "3"})
            putTree(at("game/Colors/" + number), treeOf(sample("schemes/1")));
        QCOMPARE(run({"convert", sample("schemes/2"), at("paper.zip")}).code, 0);
        QCOMPARE(run({"convert", sample("schemes/2"), at("paper.zip")}).code, 2);
        QCOMPARE(run({"install", at("paper.zip"), at("game")}).code, 0);
        QCOMPARE(run({"install", at("paper.zip"), at("game/Colors")}).code, 0);
        for (const QString number : {"2", "4"})
            QVERIFY(treeOf(at("game/Colors/" + number)) == treeOf(sample("schemes/2")));
        QCOMPARE(run({"install", at("paper.zip"), at({})}).code, 2);
    }

    void aHazardThatLooksLikeItsBackgroundIsWarnedOf()
    {
        putTree(at("1"), treeOf(sample("schemes/1")));
        QVERIFY(!checkedCodes(at("1")).contains("faint-hazard"));
        run({"scheme", "set", at("1"), "Winter", "Background", "RGB: 40, 20, 20"});
        run({"scheme", "set", at("1"), "Winter", "Enemies", "RGB: 52, 24, 24"});
        putFile(at("1/Overrides/Z1.txt"), "Enemy Warnings\nRGB: 40, 20, 24\n");
        const Ran checked = run({"check", at("1")});
        QVERIFY(checked.out.contains(QRegularExpression("Z1.txt:[0-9]+: warning: .*faint-hazard")));
        QCOMPARE(checked.code, 0);
        QVERIFY(checked.out.contains(
            QRegularExpression("Winter.txt:[0-9]+: warning: .*Enemies.*faint-hazard")));
    }
};

TILEWRIGHT_TEST(SendingOutTest)

} // namespace tw::test

#include <QRegularExpression>

#include "sendingout_test.moc"

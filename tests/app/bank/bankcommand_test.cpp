#include "tests/app/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace tw::test {

class BankCommandTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString at(const QString &name) const { return m_folder->filePath(name); }
    Ran bank(const QString &name, const QString &words) const
    {
        return run(QStringList{"bank", at(name)} + words.split(u' '));
    }

    /// "1:adders 3:defektris"
    QString listing(const QString &name) const
    {
        QStringList entries;
        for (const QJsonArray levels = bank(name, "list --json").json()["levels"].toArray();
             const QJsonValue level : levels) {
            entries.append(level["slot"].toVariant().toString() + u':' + level["game"].toString());
        }
        return entries.join(u' ');
    }

    /// Each level's folder has a note with the number that it began with.
    void makeCampaign(int count) const
    {
        for (int number = 1; number <= count; ++number) {
            const QString folder = at(QString("campaign/level%1").arg(number));
            QCOMPARE(run({"new", folder, "--game", "snakepp", "--size", "6x6"}).code, 0);
            putFile(folder + "/note", QByteArray::number(number));
        }
    }

    void expectRefused(const QString &name, const QString &words, const QString &message) const
    {
        const Tree before = treeOf(m_folder->path());
        const Ran ran = bank(name, words);
        QCOMPARE(ran.code, 2);
        QVERIFY2(ran.err.contains(message), qPrintable(ran.err));
        QCOMPARE(treeOf(m_folder->path()), before);
    }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        QCOMPARE(run({"new", at("a.dlv"), "--game", "adders"}).code, 0);
    }

    void everyOperationWorksOnADlv()
    {
        for (const auto &[words, expected] : std::vector<std::pair<QString, QString>>{
                 {"append", "1:adders 2:adders"},
                 {"insert 1 --game defektris", "1:defektris 2:adders 3:adders"},
                 {"default 3", "1:defektris 2:adders 3:defektris"},
                 {"swap 2 15", "1:defektris 3:defektris 15:adders"},
                 {"copy 15 1", "1:adders 3:defektris 15:adders"},
                 {"delete 15", "1:adders 3:defektris"},
                 {"default menu --game snakepp", "1:adders 3:defektris menu:snakepp"},
                 {"close-gaps", "1:adders 2:defektris menu:snakepp"}}) {
            const Ran ran = bank("a.dlv", words);
            QVERIFY2(ran.code == 0 && !ran.err.contains("gap"), qPrintable(ran.err));
            QCOMPARE(listing("a.dlv"), expected);
        }
        QCOMPARE(run({"bank", at("a.dlv"), "put", "4", at("a.dlv"), "-l", "2"}).code, 0);
        QCOMPARE(bank("a.dlv", "list").out,
                 "   1  Snakes & Adders, 40 x 25\n   2  Defektris, 10 x 20\n   3  empty\n"
                 "   4  Defektris, 10 x 20\nmenu  Snake++, 32 x 24\n");
    }

    void refusalsChangeNothing()
    {
        expectRefused("a.dlv", "shuffle", "not an operation");
        expectRefused("a.dlv", "swap 1", "swap A B");
        expectRefused("a.dlv", "delete 0", "whole number");
        expectRefused("a.dlv", "delete 2", "Slot 2 is empty");
        expectRefused("a.dlv", "copy 2 1", "Slot 2 is empty");
        expectRefused("a.dlv", "swap 1 16", "no slot 16");
        expectRefused("a.dlv", "append --game chess", "not a game");
        expectRefused("a.dlv", "put 1 nowhere.png", "nowhere.png");
        for (int count = 1; count < 15; ++count)
            QCOMPARE(bank("a.dlv", "append").code, 0);
        expectRefused("a.dlv", "append", "full");
        expectRefused("a.dlv", "insert 3", "no empty slot");
        putFile(at("a.dlv"), bytesOf(at("a.dlv")).chopped(1));
        expectRefused("a.dlv", "delete 1", "Slot 15 is damaged");
    }

    void anEmptyBankNeedsAGame()
    {
        QCOMPARE(bank("a.dlv", "delete 1").code, 0);
        expectRefused("a.dlv", "append", "--game");
        QCOMPARE(bank("a.dlv", "append --game defektris").code, 0);
        QCOMPARE(listing("a.dlv"), "1:defektris");
    }

    void aCampaignIsRenumberedWithItsFiles()
    {
        makeCampaign(3);
        QCOMPARE(bank("campaign", "swap 1 3").code, 0);
        QCOMPARE(bytesOf(at("campaign/level1/note")), "3");
        const Ran deleted = bank("campaign", "delete 2");
        QCOMPARE(deleted.code, 0);
        QVERIFY(deleted.err.contains("no level 2") && deleted.err.contains("close-gaps"));
        QCOMPARE(bank("campaign", "close-gaps").err, "");
        QCOMPARE(bytesOf(at("campaign/level2/note")), "1");
        QVERIFY(!QFileInfo::exists(at("campaign/level3")));
        expectRefused("campaign", "append --game adders", "cannot hold");
        expectRefused("campaign/level1", "append", "full");
        expectRefused("campaign/level1", "default menu", "holds one level");
    }

    void putCarriesALevelsFilesBothWays()
    {
        makeCampaign(1);
        QCOMPARE(run({"bank", at("a.dlv"), "put", "1", at("campaign/level1")}).code, 0);
        QCOMPARE(run({"bank", at("campaign"), "put", "2", at("a.dlv")}).code, 0);
        QCOMPARE(treeOf(at("campaign/level2")), treeOf(at("campaign/level1")));
    }

    void aDlvHoldsFifteenLevelsAndTheirSpelling()
    {
        makeCampaign(16);
        const Ran refused = run({"convert", at("campaign"), at("b.dlv")});
        QCOMPARE(refused.code, 2);
        QVERIFY(refused.err.contains("--level 1-15"));
        QVERIFY(!QFileInfo::exists(at("b.dlv")));

        QCOMPARE(bank("campaign", "delete 16").code, 0);
        QVERIFY(QDir().rename(at("campaign/level2"), at("campaign/level02")));
        QCOMPARE(run({"convert", at("campaign"), at("b.dlv")}).code, 0);
        QCOMPARE(run({"convert", at("b.dlv"), at("back")}).code, 0);
        QCOMPARE(treeOf(at("back")), treeOf(at("campaign")));
    }

    void aJCrawlSetKeepsItsCountAndSpelling()
    {
        QCOMPARE(run({"new", at("set"), "--game", "jcrawl"}).code, 0);
        QCOMPARE(bank("set", "append").code, 0);
        QCOMPARE(bank("set", "insert 1").code, 0);
        QCOMPARE(run({"info", at("set"), "--json"}).json()["levelCount"].toInt(), 3);
        QVERIFY(QDir().rename(at("set/level1.txt"), at("set/Level1.txt")));
        QCOMPARE(run({"convert", at("set"), at("b.dlv")}).code, 0);
        QCOMPARE(run({"convert", at("b.dlv"), at("back")}).code, 0);
        QCOMPARE(treeOf(at("back")), treeOf(at("set")));
        QVERIFY(bank("set", "delete 2").err.contains("close-gaps"));
    }

    void theShippedCampaignsSurviveADlv_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("snakepp") << "snakepp";
        QTest::newRow("jcrawl") << "jcrawl";
    }

    void theShippedCampaignsSurviveADlv()
    {
        NEEDS_REFERENCE_DATA();
        QFETCH(QString, game);
        const QString shipped = referencePath(game + "/shipped");
        QCOMPARE(run({"convert", shipped, at("b.dlv")}).code, 0);
        QCOMPARE(run({"convert", at("b.dlv"), at("back")}).code, 0);
        QVERIFY(treeOf(at("back")) == treeOf(shipped));
        QCOMPARE(run({"convert", at("back"), at("c.dlv")}).code, 0);
        QVERIFY(bytesOf(at("c.dlv")) == bytesOf(at("b.dlv")));
    }
};

TILEWRIGHT_TEST(BankCommandTest)

} // namespace tw::test

#include "bankcommand_test.moc"

#include "editor/document/bankdocument.h"
#include "editor/files/recoveryfiles.h"
#include "io/formats/dlv/format.h"
#include "io/replay/fingerprint.h"
#include "tests/app/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tw::test {

/// The files in tests/data/entities/version1 were written by a released Tilewright, and are never
/// made anew. They hold a JCrawl level, one of Snakes & Adders, and one with a game's markers.
class ReleasedFilesTest : public QObject
{
    Q_OBJECT

    static QString sample(const QString &name)
    {
        return projectPath("tests/data/entities/version1/" + name);
    }

    static QJsonObject jsonIn(const QString &name)
    {
        return QJsonDocument::fromJson(bytesOf(sample(name))).object();
    }

private Q_SLOTS:
    void aBankHoldsTheSameEntities()
    {
        const QJsonValue now = run({"info", sample("bank.dlv"), "--json"}).json()["levels"];
        const QJsonArray then = jsonIn("bank.json")["levels"].toArray();
        QCOMPARE(now.toArray().size(), 3);
        for (int i = 0; i < then.size(); ++i) {
            for (const char *key : {"game", "properties", "markers"})
                QCOMPARE(now[i][key], then[i][key]);
            QJsonArray entities;
            for (const QJsonArray list = now[i]["entities"].toArray();
                 const QJsonValue each : list) {
                QJsonObject entity = each.toObject();
                entity.remove("fields"); // the one key that has been added since
                entities.append(entity);
            }
            QCOMPARE(entities, then[i]["entities"].toArray());
        }
    }

    void aBankIsWrittenAgainByteForByte()
    {
        const Result<Loaded> loaded = dlv::readContainer(Blob(bytesOf(sample("bank.dlv"))));
        REQUIRE(loaded);
        QVERIFY(loaded->damage.empty() && loaded->losses.empty());
        const Result<Written> written = dlv::format().write(loaded->bank, {.name = "bank.dlv"});
        REQUIRE(written);
        QCOMPARE(*written->files.at("bank.dlv").read(), bytesOf(sample("bank.dlv")));
    }

    void replaysAndWinsStillMatch_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("slot");
        QTest::addColumn<QString>("end");
        QTest::newRow("JCrawl") << "crawl" << 1 << "200 432 272 R 7 won\n";
        QTest::newRow("markers") << "vault" << 3 << "6 5 3 won\n";
    }
    void replaysAndWinsStillMatch()
    {
        QFETCH(QString, game);
        QFETCH(int, slot);
        QFETCH(QString, end);
        const QString replay = game + ".twreplay";
        const Result<Loaded> loaded = dlv::readContainer(Blob(bytesOf(sample("bank.dlv"))));
        REQUIRE(loaded);
        QCOMPARE(partialFingerprintOf(*loaded->bank.find(Slot{slot})->load()),
                 jsonIn(replay)["fingerprint"].toString());

        for (const auto &[path, level] : {std::pair(sample(game), 1), {sample("bank.dlv"), slot}}) {
            const Ran played = run({"play", path, "--replay", sample(replay)});
            QCOMPARE(played.err, ""); // where it would warn of another fingerprint
            QCOMPARE(played.out, end);
            QCOMPARE(run({"test", path, "--strict", "--level", QString::number(level)}).code, 0);
        }
    }

    /// The work was to flip each level of the bank.
    void recoveryBringsBackTheEntities()
    {
        const QTemporaryDir folder;
        putTree(folder.filePath("kept"), treeOf(sample("recovery")));
        const Result<Recovered> recovered = readRecovery(folder.filePath("kept"));
        REQUIRE(recovered);
        const Bank &bank = qobject_cast<BankDocument *>(recovered->document.get())->bank();
        QCOMPARE(bank.find(Slot{3})->notes().name, "The vault");
        putBank(folder.filePath("bank.dlv"), bank);
        const QString info = run({"info", folder.filePath("bank.dlv")}).out;
        for (const char *entity :
             {"Player at 8, 9", "Slime at 13, 1", "Archer at 14, 5, facing left",
              "Goblin at 12, 2, to 3, 2", "Start at 37, 6, facing left", "Thief at 5, 1",
              "Chest at 1, 3"}) {
            QVERIFY2(info.contains(entity), entity);
        }
    }
};

TILEWRIGHT_TEST(ReleasedFilesTest)

} // namespace tw::test

#include "released_test.moc"

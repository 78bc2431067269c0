#include "io/files/bankfiles.h"
#include "io/format/notenames.h"
#include "tests/app/run.h"
#include "tests/support/described.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace tw::test {

class WinsTest : public QObject
{
    Q_OBJECT

    static QStringList resultsIn(const QString &path)
    {
        QStringList results;
        for (const QJsonArray levels = run({"test", path, "--json"}).json()["levels"].toArray();
             const QJsonValue level : levels)
            results.append(level["result"].toString());
        return results;
    }

    /// As an image editor would, behind Tilewright's back.
    static void repaint(const QString &campaign, const QStringList &rows)
    {
        const QTemporaryDir other;
        putBank(other.filePath("level.png"), {{{Slot::First, LevelRef(snakeLevel(rows))}}});
        putFile(campaign + "/level1/level.png", bytesOf(other.filePath("level.png")));
    }

private Q_SLOTS:
    void aWallAcrossTheRouteFailsAndAnEditElsewhereDoesNot()
    {
        const QTemporaryDir folder;
        const QString campaign = folder.filePath("levels");
        putBank(campaign, {{{Slot{1}, LevelRef(snakeLevel({"R.....E", "......."}))},
                            {Slot{2}, LevelRef(snakeLevel({"D.", "..", "E."}))}}});
        const Tree before = treeOf(campaign);
        QCOMPARE(resultsIn(campaign), (QStringList{"untested", "untested"}));
        QCOMPARE(run({"test", campaign}).code, 0);
        QCOMPARE(run({"test", campaign, "--strict"}).code, 1);
        QCOMPARE(run({"test", campaign, "--record"}).code, 0);
        Tree after = treeOf(campaign);
        QCOMPARE(std::erase_if(after, [](const auto &file) { return isNotesFile(file.first); }),
                 1U);
        QCOMPARE(after, before);

        repaint(campaign, {"R.....E", "..##..."});
        QCOMPARE(resultsIn(campaign), (QStringList{"passed", "passed"}));
        repaint(campaign, {"R..#..E", "......."});
        const Ran failed = run({"test", campaign, "--json"});
        const QJsonValue level = failed.json().value("levels")[0];
        QCOMPARE(failed.code, 1);
        // The game ends as soon as the snake faces a wall.
        QCOMPARE(level["move"].toInt(), 2);
        QCOMPARE((Point{level["x"].toInt(), level["y"].toInt()}), (Point{2, 0}));

        QCOMPARE(run({"bank", campaign, "swap", "1", "2"}).code, 0);
        QCOMPARE(resultsIn(campaign), (QStringList{"passed", "failed"}));
        QCOMPARE(run({"convert", campaign, folder.filePath("a.dlv")}).code, 0);
        QCOMPARE(resultsIn(folder.filePath("a.dlv")), (QStringList{"passed", "failed"}));
        QCOMPARE(run({"test", campaign, "--record"}).code, 0);
    }

    void aWinThatCannotBeReplacedKeepsFailing()
    {
        const QTemporaryDir folder;
        const QString campaign = folder.filePath("levels");
        putBank(campaign, {{{Slot{1}, LevelRef(snakeLevel({"R.....E"}))},
                            {Slot{2}, LevelRef(snakeLevel({"R.E"}))}}});
        QCOMPARE(run({"test", campaign, "--record"}).code, 0);
        repaint(campaign, {"R..#..E"});
        QCOMPARE(run({"test", campaign, "--record"}).code, 1);
        QCOMPARE(resultsIn(campaign), (QStringList{"failed", "passed"}));

        putFile(campaign + "/tilewright-notes.json", "{");
        QCOMPARE(run({"test", campaign}).code, 2);
    }

    void aGameWithChanceIsRecordedByTheBot()
    {
        const QTemporaryDir folder;
        const QString room = folder.filePath("level.txt");
        putFile(room, bytesOf(projectPath("resources/samples/jcrawl/level.txt")));
        QCOMPARE(run({"test", room, "--record", "--strict"}).code, 0);
        QCOMPARE(openBank(room)->loaded.bank.find(Slot::First)->notes().wins.at(0).winner,
                 Winner::Bot);
    }

    void theJunitFileIsWellFormedWhateverTheNames()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a&b.dlv");
        const QString report = folder.filePath("report.xml");
        putBank(path, {{{Slot{1}, LevelRef(snakeLevel({"R.E"}))},
                        {Slot{2}, LevelRef(snakeLevel({"R#E"}))}}});
        QCOMPARE(run({"note", path, "-l", "1", "--name", "<b>x</b> ]]>\x01"}).code, 0);
        QCOMPARE(run({"test", path, "--record", "--junit", report}).code, 0);
        QXmlStreamReader xml(bytesOf(report));
        QStringList seen;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                seen.append(xml.name().toString() + u' '
                            + xml.attributes().value("name").toString());
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(seen.filter("testcase").size(), 2);
        QCOMPARE(seen.filter("<b>x</b> ]]>").size(), 1);
        QCOMPARE(seen.filter("skipped").size(), 1);
    }
};

TILEWRIGHT_TEST(WinsTest)

} // namespace tw::test

#include "wins_test.moc"

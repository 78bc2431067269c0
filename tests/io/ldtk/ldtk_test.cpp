#include "io/import/inputs.h"
#include "model/games/catalogue.h"
#include "model/guess/guess.h"
#include "tests/support/described.h"
#include "tests/support/levels.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QStringEncoder>

namespace tw::test {

class LdtkTest : public QObject
{
    Q_OBJECT

    static QByteArray hall()
    {
        return ldtkLevel("Great_Hall", "11111 10201 11111",
                         {ldtkEntity("PlayerStart", {1, 1}), ldtkEntity("Exit", {3, 1})});
    }

    /// Each level's name and rows as `--guess` makes them, or the error.
    static QString guessed(const Tree &files, const QString &path = "p.ldtk")
    {
        const Result<Opened> opened = openAmong(files, path);
        if (!opened)
            return opened.error().text();
        const Convertibles maps = convertiblesOf(opened->loaded);
        const Bank bank = convert(maps, {withGuesses({.to = findGame("snakepp")}, maps)})->bank;
        QStringList levels;
        for (const auto &entry : bank.levels)
            levels.append(nameOf(*entry.second.load()) + ": "
                          + snakeRows(*entry.second.load()).join(u' '));
        return levels.join(u'\n');
    }

    static inline const QString hallAsGuessed = "Great Hall: ##### #R.E# #####";

private Q_SLOTS:
    void valuesAndEntitiesAreRead()
    {
        const Tree files{{"p.ldtk", ldtkProject({hall(), hall()})}};
        QCOMPARE(guessed(files), hallAsGuessed + u'\n' + hallAsGuessed);
        const Result<Opened> plain = openAmong(files, "p.ldtk");
        QCOMPARE(snakeRows(*plain->loaded.bank.find(Slot{2})->load()).join(u' '),
                 "##### #.#.# #####");
        QVERIFY(!plain->format->accepts(plain->loaded.bank));
    }

    void tilesAreReadWithoutTheirPicture()
    {
        QByteArray level = ldtkLevel("A", "000 000");
        level.replace("\"Things\",\"__type\":\"Entities\"",
                      QByteArray("'Walls','__type':'Tiles','__tilesetDefUid':7,'gridTiles':"
                                 "[{'px':[16,0],'t':3},{'px':[0,16],'t':1,'f':2}]")
                          .replace('\'', '"'));
        const Result<Opened> opened = openAmong({{"p.ldtk", ldtkProject({level})}}, "p.ldtk");
        REQUIRE(opened);
        QCOMPARE(snakeRows(*opened->loaded.bank.find(Slot::First)->load()).join(u' '), ".#. #..");
        QVERIFY(convertiblesOf(opened->loaded).levels.front().map()->find("tile:Stones:3"));
    }

    void levelsMayLieInFilesOfTheirOwn()
    {
        const QByteArray stub =
            QByteArray(
                "{'identifier':'Great_Hall','layerInstances':null,'externalRelPath':'p/h.ldtkl'}")
                .replace('\'', '"');
        Tree files{{"p.ldtk", ldtkProject({stub})}};
        QCOMPARE(guessed(files),
                 "p.ldtk:2: The level \"Great_Hall\" is in the file p/h.ldtkl, which is missing.");
        files["p/h.ldtkl"] = hall();
        QCOMPARE(guessed(files), hallAsGuessed);
        QCOMPARE(guessed(files, "p/h.ldtkl"), hallAsGuessed);
        files["p/h.ldtkl"].chop(9);
        QVERIFY(guessed(files).startsWith("p/h.ldtkl:3: "));
    }

    void itReadsAsOtherToolsSaveIt()
    {
        const QByteArray clean = ldtkProject({hall()});
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray &text :
             {QJsonDocument::fromJson(clean).toJson().replace("\n", "\r\n"),
              QByteArray("\xef\xbb\xbf" + clean), QByteArray(wide(QString(clean)))})
            QCOMPARE(guessed({{"p.ldtk", text}}), hallAsGuessed);
    }

    void faultsNameTheirPlace_data()
    {
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        QTest::newRow("few values") << "[1,1,1," << "[" << "p.ldtk:4:" << "5 x 3";
        QTest::newRow("no number") << "[1,1," << "[1,'x'," << "p.ldtk:4:" << "";
        QTest::newRow("an object as a value")
            << "[1,1," << "[1,{'a':[]}," << "p.ldtk:4:" << "whole number";
        QTest::newRow("no grid") << "'__gridSize':16" << "'__gridSize':0"
                                 << "p.ldtk:3:" << "__gridSize";
        QTest::newRow("too wide") << "'pxWid':80" << "'pxWid':80000000000" << "p.ldtk:2:" << "4096";
        QTest::newRow("wide layer") << "'__cWid':5" << "'__cWid':50000" << "p.ldtk:4:" << "4096";
        QTest::newRow("type") << "'Entities'" << "'Ghosts'" << "p.ldtk:3:" << "Ghosts";
        QTest::newRow("position") << "'__grid':[1,1]" << "'__grid':[1]"
                                  << "p.ldtk:3:" << "two numbers";
        QTest::newRow("old") << "intGridCsv" << "intGrid" << "p.ldtk:4:" << "0.8";
        QTest::newRow("nested") << "'pxWid'" << "'x':" + QString(5000, u'[') << "p.ldtk:2:" << "64";
    }

    void faultsNameTheirPlace()
    {
        QFETCH(QString, good);
        QFETCH(QString, bad);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const QString text = QString(ldtkProject({hall()}))
                                 .replace(good.replace(u'\'', u'"'), bad.replace(u'\'', u'"'));
        const QString said = guessed({{"p.ldtk", text.toUtf8()}});
        QVERIFY2(said.startsWith(place) && said.contains(cause), qPrintable(said));
    }

    void aSmallFileCannotAskForMuchMemory()
    {
        const QByteArray vast =
            QByteArray("{'pxWid':65536,'pxHei':65536,'layerInstances':[]}").replace('\'', '"');
        QVERIFY(guessed({{"p.ldtk", ldtkProject(QByteArrayList(100, vast))}}).contains("256 MB"));
        QVERIFY(guessed({{"p.ldtk", ldtkProject(QByteArrayList(10001, vast))}})
                    .contains("too many levels"));
    }
};

TILEWRIGHT_TEST(LdtkTest)

} // namespace tw::test

#include "ldtk_test.moc"

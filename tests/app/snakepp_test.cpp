#include "tests/app/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QImage>

namespace tw::test {

/// The command line against the real game's levels and recorded plays.
class SnakeReferenceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { NEEDS_REFERENCE_DATA(); }

    void everyPixelIsExact()
    {
        for (const QString name :
             {"shipped/level1", "shipped/level2", "shipped/level3", "shipped/level4",
              "shipped/level5", "shipped/level6", "shipped/menu", "example"}) {
            const QString folder = referencePath("snakepp/" + name);
            const QImage image(folder + "/level.png");
            const QJsonValue level = run({"info", folder, "--json", "--cells"}).json()["levels"][0];
            QCOMPARE(level["height"].toInt(), image.height());
            for (int y = 0; y < image.height(); ++y) {
                QJsonArray row;
                for (int x = 0; x < image.width(); ++x)
                    row.append(image.pixelColor(x, y).name().mid(1));
                QCOMPARE(level["cells"][y].toArray(), row);
            }
        }
    }

    void convertingGivesTheSameBytes()
    {
        const QTemporaryDir folder;
        for (const QString name : {"shipped", "shipped/level3", "shipped/menu", "example"}) {
            const QString out = folder.filePath(QString(name).replace(u'/', u'-'));
            QCOMPARE(run({"convert", referencePath("snakepp/" + name), out}).code, 0);
            QVERIFY(treeOf(out) == treeOf(referencePath("snakepp/" + name)));
        }
    }

    void checkFindsTheShippedFaults()
    {
        const Ran ran = run({"check", referencePath("snakepp/shipped")});
        QCOMPARE(ran.code, 1);
        QVERIFY(ran.out.contains(QRegularExpression(R"(level6/level.png: error: .*\[no-end\])")));
        QVERIFY(
            ran.out.contains(QRegularExpression(R"(menu/.*010101 \(979 .*\[unknown-colour\])")));
        QCOMPARE(ran.out.count(": error: "), 1);
    }

    void playsMatchTheirTraces()
    {
        const QDir plays(referencePath("snakepp/plays"));
        const QStringList names = plays.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QCOMPARE(names.size(), 40);
        for (const QString &name : names) {
            const QString folder = plays.filePath(name);
            QCOMPARE(run({"play", folder, "--moves", '@' + folder + "/moves.txt", "--trace"}).out,
                     QString::fromUtf8(bytesOf(folder + "/trace.txt")));
        }
    }

    void routesWin()
    {
        for (const QString level : {"1", "2", "3", "4"}) {
            const QString moves = '@' + referencePath("snakepp/routes/level" + level + ".txt");
            const Ran ran =
                run({"play", referencePath("snakepp/shipped"), "-l", level, "--moves", moves});
            QVERIFY2(ran.out.endsWith(" won\n") && ran.out.count(u'\n') == 1, qPrintable(ran.out));
        }
    }

    void variantsBehaveAsExpected_data()
    {
        QTest::addColumn<bool>("isRefused");
        QTest::addColumn<QString>("code");
        const QByteArray table = bytesOf(referencePath("snakepp/variants/expected.tsv"));
        for (const QByteArray &row : table.split('\n').mid(1)) {
            if (const QList<QByteArray> fields = row.split('\t'); fields.size() == 3)
                QTest::newRow(fields[0]) << (fields[1] == "refused") << QString(fields[2]);
        }
    }

    void variantsBehaveAsExpected()
    {
        QFETCH(bool, isRefused);
        QFETCH(QString, code);
        const QTemporaryDir copy;
        const Tree original =
            treeOf(referencePath("snakepp/variants/") + '/' + QTest::currentDataTag());
        putTree(copy.path(), original);
        const auto described = [](const QString &path) {
            return run({"info", path, "--json", "--cells"}).out;
        };
        if (isRefused) {
            const Ran ran = run({"check", copy.path(), "--fix"});
            QCOMPARE(ran.code, 2);
            QVERIFY2(ran.err.contains("level.png: "), qPrintable(ran.err));
            QVERIFY(treeOf(copy.path()) == original);
            return;
        }
        const QString cleanFolder = referencePath("snakepp/variants/clean");
        QCOMPARE(described(copy.path()), described(cleanFolder));
        QStringList extra = checkedCodes(copy.path());
        for (const QString &usual : checkedCodes(cleanFolder) + QStringList{"odd-image"})
            extra.removeAll(usual);
        QCOMPARE(extra.join(u','), code);

        const QTemporaryDir out;
        QCOMPARE(run({"convert", copy.path(), out.filePath("level")}).code, 0);
        QCOMPARE(described(out.filePath("level")), described(cleanFolder));
        QCOMPARE(treeOf(out.filePath("level")) == original, code != "game-misreads");
        QVERIFY(!checkedCodes(out.filePath("level")).contains("game-misreads"));

        run({"check", copy.path(), "--fix"});
        const QStringList left = checkedCodes(copy.path());
        QVERIFY2(!left.contains(code) && !left.contains("odd-image"), qPrintable(left.join(u' ')));
    }
};

TILEWRIGHT_TEST(SnakeReferenceTest)

} // namespace tw::test

#include "snakepp_test.moc"

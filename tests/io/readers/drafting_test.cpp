#include "io/formats/described/draft/draft.h"
#include "io/image/picture.h"
#include "tests/support/described.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tw::test {

/// A draft reads the levels rightly, or there is none.
class DraftingTest : public QObject
{
    Q_OBJECT

    /// The values of all levels as the draft reads them, or "refused: " and why.
    static QString reading(const Tree &files, const described::DraftOptions &options = {},
                           const QString &named = {})
    {
        const QString folder = QDir::rootPath() + "game";
        Tree placed;
        for (const auto &[name, bytes] : files)
            placed[joinPath(folder, name)] = bytes;
        const Result<described::Draft> draft = described::draftDescription(
            MemorySource(filesFrom(placed)), {joinPath(folder, named)}, options);
        if (!draft)
            return "refused: " + draft.error().text().remove(folder + u'/');
        placed[joinPath(folder, "tilewright.toml")] = draft->text.toUtf8();
        const Result<Opened> opened = openAmong(placed, folder);
        if (!opened)
            return opened.error().text();
        QStringList levels;
        for (const auto &entry : opened->loaded.bank.levels)
            levels.append(valuesOf(*entry.second.load()).replace(u'\n', u'/'));
        return levels.join(" + ");
    }

    static inline const QByteArray room = "#####\n#P.e#\n#...#\n#####\n";
    static inline const QString roomValues = "#####/#P.e#/#...#/#####";

private Q_SLOTS:
    void whatIsNotUnderstoodIsRefused_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, QByteArray text, int line, const char *cause) {
            QTest::newRow(name) << text.replace('\'', '"') << line << cause;
        };
        row("fractions", "1.5,1.5,1.5\n1.5,0.5,1.5\n1.5,1.5,1.5\n", 1, "words or code");
        row("pairs without brackets", "0,5 1,5 2,5;\n3,5 4,5 5,5;\n3,6 4,6 5,6;\n", 1, "");
        row("records", "0,5,1\n1,5,1\n2,5,2\n3,4,1\n7,4,1\n", 1, "place of a thing");
        row("a size in brackets", "int map[3][4] = {\n1,1,1,1,1,0,\n0,1,1,1,1,1\n};", 2,
            "one long list");
        row("named columns", "x,y,w,h\n0,0,32,16\n32,16,32,16\n", 2, "place of a thing");
        row("layers", "{'ground': [\n[1,1,1],\n[1,0,1]\n],\n'items': [\n[0,0,0],\n[0,2,0]\n]}", 6,
            "another layer");
        row("a short last line",
            "{'data': [\n1,1,1,1,1,1,\n0,0,1,1,1,1,\n1,0,0,1,1,1,\n1,1,1,1,1\n]}", 2,
            "one long list");
    }

    void whatIsNotUnderstoodIsRefused()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const QString said = reading({{"level1.txt", text}});
        QVERIFY2(said.startsWith(QString("refused: level1.txt:%1: ").arg(line))
                     && said.contains(cause),
                 qPrintable(said));
    }

    void rowsInCodeAndSpreadsheetsAreRead()
    {
        QCOMPARE(reading({{"1.json", "{ \"height\":3,\n \"data\":[1, 1, 1, 1,\n  1, 0, 2, 1,\n"
                                     "  1, 1, 1, 3],\n \"width\":4\n}\n"}}),
                 "1 1 1 1/1 0 2 1/1 1 1 3");
        QCOMPARE(reading({{"1.json", "{\n  \"rows\": [\n    \"#####\",\n    \"#P.e#\",\n    "
                                     "\"#...#\",\n    \"#####\"\n  ]\n}"}}),
                 roomValues);
        QCOMPARE(reading({{"level1.csv", "1,00;1,00;1,00\n1,00;2,00;1,00\n1,00;1,00;1,00\n"}}),
                 "1 1 1/1 2 1/1 1 1");
        QCOMPARE(reading({{"level1.csv", "-1,-1,-1,-1\n-1,2,-2147483646,-1\n0,0,0,0\n"}}),
                 "-1 -1 -1 -1/-1 2 -2147483646 -1/0 0 0 0");
    }

    void aTitleIsNoRowAndAShortRowIsOne()
    {
        const QByteArray rows = "#######\n#@ $ .#\n#     #\n#     #\n#######\n";
        const QString values = QString(rows).trimmed().replace(u'\n', u'/');
        QCOMPARE(reading({{"pack", "Level 1\n" + rows + "\nLevel 2\n" + rows}}),
                 values + " + " + values);
        QVERIFY(reading({{"a.txt", " ###\n" + QByteArray("#   .    #\n").repeated(12) + "####\n"}})
                    .endsWith("/####      "));
    }

    void sayingWhatTheCellsAreSettlesIt()
    {
        QCOMPARE(reading({{"a.csv", "0,5\n1,5\n2,5\n"}}, {.coding = CellCoding::Number}),
                 "0 5/1 5/2 5");
        const Tree latin{{"a.txt", "#####\n#\xe9..#\n#####\n"}};
        QVERIFY(reading(latin).contains("--encoding"));
        QCOMPARE(reading(latin, {.encoding = "ISO-8859-1"}), "#####/#\u00e9..#/#####");
    }

    void noLevelIsLeftOut()
    {
        const QByteArray pairs = "[\n[0, 5],\n[1, 5],\n[2, 5]\n]";
        const QByteArray png = *writePng(Grid({4, 4}));
        QCOMPARE(reading({{"level1.txt", room}, {"scores.json", pairs}}), roomValues);
        QVERIFY(reading({{"level1.txt", room}, {"level2.txt", "to do\n"}})
                    .startsWith("refused: level2.txt: It is named like"));
        QVERIFY(reading({{"level1.png", png}, {"level2.png", png.left(45)}})
                    .startsWith("refused: level2.png"));
    }

    void artAndBuiltCopiesAreNoLevels()
    {
        QCOMPARE(reading({{"levels.png", *writePng(Grid({2, 1}))},
                          {"title.png", *writePng(Grid({3, 3}))}}),
                 "000000 000000");
        QCOMPARE(reading({{"out/maps/a.txt", QByteArray(room).replace('e', '.')},
                          {"res/maps/a.txt", room}}),
                 roomValues);
    }

    void anyNameGivesAPatternThatReadsBack()
    {
        const Tree files{{"World 1: cave1.txt", room}, {"World 1: cave2.txt", room}};
        QCOMPARE(reading(files), roomValues + " + " + roomValues);
        QCOMPARE(reading(files, {}, "World 1: cave1.txt"), roomValues);
        QCOMPARE(reading({{"a: b/1.txt", room}}), roomValues);
        QCOMPARE(reading({{"say \"a\\b\" 1.txt", room}}), roomValues);
    }
};

TILEWRIGHT_TEST(DraftingTest)

} // namespace tw::test

#include "drafting_test.moc"

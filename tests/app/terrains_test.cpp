#include "io/image/edgesheet.h"
#include "model/level/cellset.h"
#include "tests/app/run.h"
#include "tests/support/lakes.h"
#include "tests/support/suite.h"

#include <QPainter>

namespace tw::test {

class TerrainsTest : public QObject
{
    Q_OBJECT

    struct Folder : QTemporaryDir
    {
        explicit Folder(const Tree &files) { putTree(path(), files); }
        QByteArray first() const { return bytesOf(filePath("level1.csv")); }
        QJsonArray terrains() const
        {
            return run({"terrains", path(), "--json"}).json()["terrains"].toArray();
        }
        Ran edit(const QStringList &words) const
        {
            return run(QStringList{"edit", path()} + words);
        }
    };

    static QString at(Point cell) { return QString("%1,%2").arg(cell.x).arg(cell.y); }

    static QStringList painting(Size size, const lakes::Shape &shape, int seed)
    {
        std::vector<Point> cells;
        CellSet(Rect{{}, size}).forEach([&](Point p) {
            if (shape(p))
                cells.push_back(p);
        });
        QRandomGenerator dice(seed);
        std::shuffle(cells.begin(), cells.end(), dice);
        QStringList words;
        for (const Point cell : cells)
            words += {"terrain", at(cell), "water"};
        return words;
    }

    /// Sprites of 8 pixels, each with a rim where its pattern is open.
    static QByteArray sheetOf(const std::vector<Neighbours> &patterns, int columns, bool hasCorners)
    {
        QImage sheet(8 * columns, 8 * ((static_cast<int>(patterns.size()) + columns - 1) / columns),
                     QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        for (int i = 0; const Neighbours pattern : patterns) {
            const QRect sprite(i % columns * 8, i / columns * 8, 8, 8);
            painter.fillRect(sprite, QColor(20, 60 + i++ % 5, 200));
            for (std::size_t way = 0; way < neighbourOffsets.size(); way += hasCorners ? 1 : 2) {
                const Point by = neighbourOffsets[way];
                if (!hasNeighbour(pattern, way))
                    painter.fillRect(sprite & sprite.translated(6 * by.x, 6 * by.y), Qt::yellow);
            }
        }
        painter.end();
        QBuffer bytes;
        sheet.save(&bytes, "png");
        return bytes.data();
    }

private Q_SLOTS:
    void theShoreIsTheAuthorsInAnyOrder()
    {
        for (int seed = 0; seed < 3; ++seed) {
            const Folder folder(lakes::files(lakes::water));
            const lakes::Shape shape = lakes::anyShape(lakes::firstSize, 50 + seed);
            const Ran ran = folder.edit(painting(lakes::firstSize, shape, seed));
            QCOMPARE(ran.err, QString());
            QCOMPARE(folder.first(), lakes::textOf(lakes::drawn(lakes::firstSize, shape)));

            const Point hole{5 + seed, 5};
            QCOMPARE(folder.edit({"terrain", at(hole), "water", "erase", at(hole)}).code, 0);
            QCOMPARE(folder.first(), lakes::textOf(lakes::drawn(lakes::firstSize, [&](Point p) {
                         return p != hole && shape(p);
                     })));
        }
    }

    void variantsAreAsCommonAsTheAuthorsAndAlwaysTheSame()
    {
        constexpr Size size{40, 40};
        QByteArrayList results;
        for (int seed = 0; seed < 2; ++seed) {
            Tree files = lakes::files(lakes::water, 0);
            files["level1.csv"] = lakes::textOf(lakes::drawn(size, [](Point) { return false; }));
            files["level2.csv"] =
                lakes::textOf(lakes::drawn({50, 50}, [](Point p) { return p.y > 1; }, 5));
            const Folder folder(files);
            QCOMPARE(folder.edit(painting(size, [](Point) { return true; }, seed)).code, 0);
            results.append(folder.first());
        }
        QCOMPARE(results[0], results[1]);
        const qsizetype variants = results[0].count("57");
        QVERIFY2(variants > 260 && variants < 380, qPrintable(QString::number(variants)));
    }

    void aSlipIsNoVariantAndUntouchedPiecesStay()
    {
        Tree files = lakes::files(lakes::water);
        const auto isWet = [](Point p) { return p.y > 1; };
        lakes::Numbers slipped = lakes::drawn(lakes::firstSize, isWet);
        slipped[5][5] = lakes::pieceOf(Neighbours::None);
        files["level1.csv"] = lakes::textOf(slipped);
        const Folder folder(files);
        folder.edit({"terrain", "4,5", "water"});
        QCOMPARE(folder.first(), files["level1.csv"]);
        folder.edit(painting(lakes::firstSize, isWet, 0));
        QCOMPARE(folder.first(), lakes::textOf(lakes::drawn(lakes::firstSize, isWet)));
    }

    void aWallRunsUpToItsDoors()
    {
        const Folder folder(
            {{"tilewright.toml",
              "id = 'g'\nfiles = { cells = 'characters', levels = '{n}.txt' }\n"
              "tiles = [{ id = 'air', value = '.', role = 'floor' }, { id = 'door', value = 'D' }, "
              "{ id = 'wall', value = ['=', '<', '>'] }]\n"
              "terrains = [{ id = 'wall', values = ['=', '<', '>'] }]"},
             {"1.txt", ".......\n...D...\n.......\n"},
             {"2.txt", QByteArray("..........\n.<=D==D=>.\n").repeated(8) + "..........\n"}});
        folder.edit({"terrain", "1,1", "wall", "terrain", "2,1", "wall", "terrain", "4,1", "wall"});
        QCOMPARE(bytesOf(folder.filePath("1.txt")), ".......\n.<=D>..\n.......\n");
    }

    void theWholeSetIsProposed()
    {
        const Folder folder(lakes::files({}, 3, {60, 40}, 4));
        const QJsonArray found = folder.terrains();
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0]["toml"].toString(),
                 "{ id = \"water\", name = \"Water\", values = [\"10..57\"] }");
        QVERIFY(found[0]["alike"].toInt() > 0.97 * found[0]["edgeCells"].toInt());
    }

    void theSkyAndPropsAreNoTerrain()
    {
        Tree files = lakes::files({}, 0);
        const QByteArray ground = "0,0,0,0,0,0,0,0\n0,0,30,31,0,0,0,0\n0,10,11,11,11,11,12,0\n0,13,"
                                  "14,14,14,14,15,0\n0,16,17,17,17,17,18,0\n";
        files["level2.csv"] = ground.repeated(9) + "0,0,0,0,0,0,0,0\n";
        const QJsonArray found = Folder(files).terrains();
        QCOMPARE(found.size(), 1);
        QVERIFY2(found[0]["toml"].toString().contains("[\"10..18\"]"),
                 qPrintable(found[0]["toml"].toString()));
    }

    void edgesLeftUnmendedDoNotSpoilTheBrush()
    {
        Tree files = lakes::files(lakes::water, 0);
        const auto isWet = [](Point p) { return p.y > 1 && p.y < 6; };
        lakes::Numbers cut = lakes::drawn({30, 12}, isWet);
        std::ranges::fill(cut[5], lakes::pieceOf(Neighbours::All));
        files["level2.csv"] = lakes::textOf(cut);
        files["level3.csv"] = lakes::textOf(lakes::drawn({20, 12}, isWet));
        const Folder folder(files);
        folder.edit(painting(lakes::firstSize, isWet, 0));
        QCOMPARE(folder.first(), lakes::textOf(lakes::drawn(lakes::firstSize, isWet)));
    }

    void aLevelThatIsOnlyBlockedOutTeachesNothing()
    {
        Tree files = lakes::files(lakes::water, 1, {30, 20});
        lakes::Numbers rough = lakes::drawn({90, 60}, lakes::anyShape({90, 60}, 4));
        for (std::vector<int> &row : rough)
            std::ranges::replace_if(
                row, [](int number) { return number != 0; }, lakes::pieceOf(Neighbours::All));
        files["level3.csv"] = lakes::textOf(rough);
        const auto isWet = [](Point p) { return Rect{{2, 2}, {6, 5}}.contains(p); };
        const Folder folder(files);
        QCOMPARE(folder.edit(painting(lakes::firstSize, isWet, 0)).code, 0);
        QCOMPARE(folder.first(), lakes::textOf(lakes::drawn(lakes::firstSize, isWet)));
    }

    void noiseIsNoTerrainAndFitsBadly()
    {
        Tree files = lakes::files({}, 0);
        QRandomGenerator dice(1);
        for (const char *name : {"level2.csv", "level3.csv"}) {
            lakes::Numbers rows = lakes::drawn({30, 30}, lakes::anyShape({30, 30}, 3));
            for (std::vector<int> &row : rows)
                std::ranges::transform(row, row.begin(), [&](int number) {
                    return number == 0 ? 0 : dice.bounded(10, 16);
                });
            files[name] = lakes::textOf(rows);
        }
        QCOMPARE(Folder(files).terrains(), QJsonArray());
        files["tilewright.toml"] = lakes::description(lakes::water);
        const Ran ran = Folder(files).edit({"terrain", "1,1", "water"});
        QCOMPARE(ran.code, 0);
        QVERIFY2(ran.err.contains("fits badly"), qPrintable(ran.err));
    }

    void aSheetTeachesWithoutLevels_data()
    {
        QTest::addColumn<bool>("hasCorners");
        QTest::newRow("16") << false;
        QTest::newRow("47") << true;
    }
    void aSheetTeachesWithoutLevels()
    {
        QFETCH(const bool, hasCorners);
        std::vector<Neighbours> order = hasCorners ? allPatterns() : sidePatterns();
        QRandomGenerator dice(7);
        std::shuffle(order.begin(), order.end(), dice);
        Tree files = lakes::files({}, 0);
        files["sheet.png"] = sheetOf(order, hasCorners ? 12 : 4, hasCorners);
        const QByteArray text = lakes::description().replace(
            "'10..57'",
            (hasCorners ? "'10..57'" : "'10..25'")
                + QByteArray(", picture = { file = 'sheet.png', size = 8, index = 0 }"));
        files["tilewright.toml"] = text;
        files["tilewright.toml"] +=
            "terrains = [" + Folder(files).terrains().at(0)["toml"].toString().toUtf8() + "]";

        const Folder folder(files);
        const lakes::Shape shape = lakes::anyShape(lakes::firstSize, 9);
        QCOMPARE(folder.edit(painting(lakes::firstSize, shape, 1)).err, QString());
        lakes::Numbers expected = lakes::drawn(lakes::firstSize, shape);
        for (std::vector<int> &row : expected) {
            std::ranges::transform(row, row.begin(), [&](int number) {
                const auto pattern = std::ranges::find(allPatterns(), number, lakes::pieceOf);
                return number == 0 ? 0
                                   : 10
                                         + static_cast<int>(
                                             std::ranges::find(
                                                 order, hasCorners ? *pattern : sidesOf(*pattern))
                                             - order.begin());
            });
        }
        QCOMPARE(folder.first(), lakes::textOf(expected));
    }

    void picturesThatShowNoSetAreRefused()
    {
        std::vector<Neighbours> onlyTwoKinds(8, Neighbours::None);
        onlyTwoKinds.insert(onlyTwoKinds.begin(), 8, Neighbours::All);
        Tree files = lakes::files({}, 0);
        files["sheet.png"] = sheetOf(onlyTwoKinds, 4, false);
        files["tilewright.toml"] =
            lakes::description(lakes::water)
                .replace("'10..57'", "'10..25'")
                .replace("'10..25' }", "'10..25', picture = { file = 'sheet.png', size = 8 } }");
        const Ran ran = Folder(files).edit({"terrain", "1,1", "water"});
        QVERIFY2(ran.err.contains("no usual set"), qPrintable(ran.err));
    }

    void eachUsualLayoutIsAWholeSet()
    {
        for (PatternList layout : usualLayouts()) {
            std::erase(layout, std::nullopt);
            QVERIFY(std::ranges::is_permutation(layout, layout.size() == 16 ? sidePatterns()
                                                                            : allPatterns()));
        }
    }

    void sixteenBareValuesGoByTheirBits()
    {
        const Folder folder(lakes::files(
            "terrains = [{ id = 'water', values = ['10..25', 40], pieces = { none = 24 } }]", 0));
        folder.edit({"terrain", "1,1", "water", "terrain", "2,1", "water", "terrain", "2,2",
                     "water", "terrain", "5,1", "water"});
        const QByteArrayList rows = folder.first().split('\n');
        QCOMPARE(rows[1].left(16), "0,12,22,0,0,24,0");
        QCOMPARE(rows[2].left(8), "0,0,11,0");
    }

    void whatCannotBePaintedIsRefused_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing to learn from")
            << QByteArray("id = 'water', values = '10..20'") << "No level has this terrain";
        QTest::newRow("another id")
            << QByteArray("id = 'lava', values = 10") << "Choose one of: lava";
        QTest::newRow("no tiles") << QByteArray("id = 'water', values = 99")
                                  << "toml:6: No tile has";
        QTest::newRow("no values")
            << QByteArray("id = 'water', values = []") << "at least one value";
        QTest::newRow("a lone corner")
            << QByteArray("id = 'water', values = 10, pieces = { ne = 10 }") << "needs both";
        QTest::newRow("a foreign piece")
            << QByteArray("id = 'water', values = 10, pieces = { n = 11 }") << "terrain's values";
    }
    void whatCannotBePaintedIsRefused()
    {
        QFETCH(const QByteArray, keys);
        QFETCH(const QString, cause);
        const Tree files = lakes::files("terrains = [{ " + keys + " }]", 0);
        const Folder folder(files);
        const Ran ran = folder.edit({"set", "0,0", "1", "terrain", "1,1", "water"});
        QCOMPARE(ran.code, 2);
        QVERIFY2(ran.err.contains(cause), qPrintable(ran.err));
        QVERIFY(treeOf(folder.path()) == files);
    }

    void realLevelsTeachTheirGround_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("values");
        QTest::newRow("kaarin") << "kaarin" << "[\"0..5\", \"12..17\", \"24..27\", \"36..39\"]";
        QTest::newRow("shooter") << "shooter-csv" << "[\"0..5\"]";
    }
    void realLevelsTeachTheirGround()
    {
        NEEDS_REFERENCE_DATA();
        QFETCH(const QString, game);
        QFETCH(const QString, values);
        Tree files = treeOf(referencePath("games/" + game));
        files["tilewright.toml"] = bytesOf(projectPath("examples/" + game + "/tilewright.toml"));
        const QJsonValue best = Folder(files).terrains().at(0);
        QVERIFY2(best["toml"].toString().contains(values), qPrintable(best["toml"].toString()));
        QVERIFY(best["exact"].toInt() > 0.95 * best["edgeCells"].toInt());
    }
};

TILEWRIGHT_TEST(TerrainsTest)

} // namespace tw::test

#include "terrains_test.moc"

#include "editor/art/pictures.h"
#include "editor/canvas/cellpicture.h"
#include "tests/app/run.h"
#include "tests/editor/fixture.h"
#include "tests/support/described.h"
#include "tests/support/painted.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace tw::test {

/// Levels drawn with a game's own pictures, against the same put together by hand.
class DrawingTest : public QObject
{
    Q_OBJECT

    const QImage m_sheet = speckled({64, 48});
    const QImage m_veil = speckled({20, 30}, 130);
    const Tree m_pictures{{"s.png", pngOf(m_sheet)}, {"veil.png", pngOf(m_veil)}};
    const QByteArray m_usual = "cell_size = 8\nsheet = { file = \"s.png\", size = 8 }\n"
                               "background = { colour = \"102030\" }\n";

    QImage sprite(int index) const { return m_sheet.copy(index % 8 * 8, index / 8 * 8, 8, 8); }

    static Level levelIn(const Tree &files)
    {
        const Result<Opened> opened = openAmong(files);
        if (!opened)
            qFatal("%s", qPrintable(opened.error().text()));
        return *opened->loaded.bank.find(Slot::First)->load();
    }

    /// Of a game whose floor is a dot.
    Level levelWith(const QByteArray &tiles, const QByteArray &rows) const
    {
        return levelIn(paintedGame(
            m_usual + "tiles = [{ id = \"air\", value = \".\", role = \"floor\" }," + tiles + "]",
            rows, m_pictures));
    }

    static QImage drawn(const Level &level, double scale = 8)
    {
        return renderLevel({level, Look()}, GridIndex::Main, scale);
    }

    static QImage collage(QSize size, const QList<std::pair<QPoint, QImage>> &pictures)
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(0x102030);
        QPainter painter(&image);
        for (const auto &[at, picture] : pictures)
            painter.drawImage(at, picture.convertToFormat(QImage::Format_ARGB32_Premultiplied));
        return image;
    }

    /// Two layers with all that reaches across cells.
    Level busyLevel(Size size, QRandomGenerator &random) const
    {
        QByteArray text;
        for (const QByteArray heading : {"low\n", "high\n"}) {
            text += heading;
            for (int i = 1; i <= size.area(); ++i)
                text +=
                    "....##abc"[random.bounded(9)] + QByteArray(i % size.width == 0 ? "\n" : "");
        }
        const QByteArray tiles = R"(tiles = [{ id = "air", value = ".", role = "floor" },
            { id = "wall", value = "#", picture = { edges = 47, stretch = [8, 22], offset = [0, -14] } },
            { id = "a", value = "a", picture = [3, { file = "veil.png", anchor = "centre" }] },
            { id = "b", value = "b", picture = { edges = 16, joins = "a", stretch = true } }])";
        return levelIn(paintedGame(R"(cell_size = [8, 6]
            sheet = { file = "s.png", size = 8 }
            background = { picture = ["s.png", { file = "veil.png", repeat = "both" }] }
            [[layers]]
            id = "low"
            heading = "low"
            )" + tiles + "\n[[layers]]\nid = \"high\"\nheading = \"high\"\n"
                                       + tiles,
                                   text, m_pictures));
    }

private Q_SLOTS:
    void spritesAreCutTurnedAndPlacedPixelForPixel()
    {
        const Level level = levelWith(
            R"({ id = "a", value = "a..b", picture = 9 },
               { id = "c", value = "c", picture = { index = 2, flip = "horizontal", turn = 90 } },
               { id = "d", value = "d", picture = [1, { rect = [3, 5, 4, 2], anchor = "bottom", offset = [1, -1] }] },
               { id = "e", value = "e", picture = { index = 4, columns = 3 } },
               { id = "f", value = "f", picture = [] },
               { id = "g", value = "g..h", picture = [6, { rect = [0, 0, 2, 2], step = 3 }] })",
            "abcdefh\n");
        QCOMPARE(drawn(level),
                 collage({56, 8},
                         {{{0, 0}, sprite(9)},
                          {{8, 0}, sprite(10)},
                          {{16, 0},
                           sprite(2).mirrored(true, false).transformed(QTransform().rotate(90))},
                          {{24, 0}, sprite(1)},
                          {{27, 5}, m_sheet.copy(3, 5, 4, 2)},
                          {{32, 0}, sprite(9)},
                          {{48, 0}, sprite(6)},
                          {{48, 0}, m_sheet.copy(6, 0, 2, 2)}}));
    }

    void anOverhangLiesOverItsNeighboursAndUnderTheNextLayer()
    {
        const Level level =
            levelIn(paintedGame(m_usual + R"(
            [[layers]]
            id = "low"
            heading = "low"
            tiles = [{ id = "air", value = ".", role = "floor" }, { id = "a", value = "a", picture = 1 },
                     { id = "T", value = "T", picture = { file = "veil.png", anchor = "centre" } }]
            [[layers]]
            id = "high"
            heading = "high"
            tiles = [{ id = "air", value = "." }, { id = "b", value = "b", picture = 2 }])",
                                "low\na..\n.Ta\n.T.\nhigh\n.b.\n...\n...\n", m_pictures));
        QCOMPARE(drawn(level), collage({24, 24}, {{{0, 0}, sprite(1)},
                                                  {{16, 8}, sprite(1)},
                                                  {{2, -3}, m_veil},
                                                  {{2, 5}, m_veil},
                                                  {{8, 0}, sprite(2)}}));

        QImage image = collage({24, 24}, {});
        TileRenderer().render(
            image, {level, Look()},
            {.viewport = {8}, .cells = level.grid().bounds(), .opacities = {0, 0.5}});
        QImage half = collage({24, 24}, {});
        QPainter painter(&half);
        painter.setOpacity(0.5);
        painter.drawImage(8, 0, sprite(2).convertToFormat(QImage::Format_RGB32));
        painter.end();
        QCOMPARE(image, half);
    }

    void edgePiecesGoByTheNeighbours()
    {
        const QByteArray door = R"({ id = "door", value = "D", picture = [] },)";
        const auto piecesOf = [&](const QByteArray &keys) {
            const QImage image = drawn(
                levelWith(door + R"({ id = "wall", value = "#", picture = { )" + keys + " } }",
                          "##D\n#..\n"));
            QList<int> pieces;
            for (const QPoint at : {QPoint(0, 0), QPoint(8, 0), QPoint(0, 8)}) {
                for (int i = 0; i < 48; ++i) {
                    if (image.copy({at, QSize(8, 8)}) == collage({8, 8}, {{{}, sprite(i)}}))
                        pieces.append(i);
                }
            }
            return pieces;
        };
        QCOMPARE(piecesOf("edges = 16, joins_outside = false"), (QList{6, 8, 1}));
        QCOMPARE(piecesOf("edges = 16, index = 16"), (QList{31, 25, 29}));
        QCOMPARE(piecesOf("edges = 16, joins = \"door\", joins_outside = false"),
                 (QList{6, 10, 1}));
        QCOMPARE(piecesOf("edges = 16, rect = [32, 8, 32, 32], joins_outside = false"),
                 (QList{22, 28, 13}));
        QCOMPARE(piecesOf("edges = { n = 5, none = 7, \"s e\" = 3 }, joins_outside = false"),
                 (QList{3, 7, 5}));
    }

    void aSetInAnotherOrderIsKnownByItsPictures()
    {
        const auto pieceFor = [](Neighbours pattern) {
            QImage piece(16, 16, QImage::Format_RGB32);
            piece.fill(0x2060c0);
            QPainter painter(&piece);
            for (std::size_t side = 0; side < neighbourOffsets.size(); side += 2) {
                const Point by = neighbourOffsets[side] * 12;
                if (!hasNeighbour(pattern, side))
                    painter.fillRect(piece.rect().translated(by.x, by.y), QColor(0xe0d090));
            }
            return piece;
        };
        QList<std::pair<QPoint, QImage>> sheet;
        for (int i = 0; i < 16; ++i)
            sheet.append({{i * 16, 0}, pieceFor(sidePatterns()[(i * 7 + 3) % 16])});
        const Level level = levelIn(paintedGame(
            R"(tiles = [{ id = "air", value = "." }, { id = "lake", value = "o", picture = { file = "s.png", size = 16, edges = 16, joins_outside = false } }])",
            "oo\n", {{"s.png", pngOf(collage({256, 16}, sheet))}}));
        QCOMPARE(drawn(level, 16), collage({32, 16}, {{{0, 0}, pieceFor(*patternFromText("e"))},
                                                      {{16, 0}, pieceFor(*patternFromText("w"))}}));
    }

    void framesMoveOnlyWithTime()
    {
        const Level level = levelWith(
            R"({ id = "a", value = "a..b", picture = { index = 2, frames = 3, fps = 2 } },
               { id = "c", value = "c", picture = { frames = [9, 7], fps = 1, offset = [-1, 0] } })",
            "ab.c\n");
        const auto showing = [&](int a, int b, int c) {
            return collage({32, 8},
                           {{{0, 0}, sprite(a)}, {{8, 0}, sprite(b)}, {{23, 0}, sprite(c)}});
        };
        QCOMPARE(drawn(level), showing(2, 5, 9));
        TileRenderer tiles;
        QImage image(32, 8, QImage::Format_RGB32);
        for (const auto &[seconds, expected] :
             {std::pair(0.6, showing(3, 6, 9)), {1.2, showing(4, 7, 7)}, {2.1, showing(3, 6, 9)}}) {
            tiles.render(image, {level, Look()},
                         {.viewport = {8}, .cells = level.grid().bounds(), .seconds = seconds});
            QCOMPARE(image, expected);
        }
    }

    void eachValueCanHaveAFileAndMagentaIsClear()
    {
        QImage keyed(8, 8, QImage::Format_RGB32);
        keyed.fill(0xff00ff);
        const QImage allMagenta = keyed;
        keyed.setPixel(3, 4, 0xff00ff00U);
        const Level level = levelIn(
            paintedGame(m_usual + R"(tiles = [{ id = "air", value = ".", role = "floor" },
                { id = "t", value = "1..2", picture = "t{value:02}.png" },
                { id = "a", value = "a", picture = { file = "t01.png", transparent = false } },
                { id = "b", value = "b", picture = { file = "t01.png", transparent = "00ff00" } }])",
                        "12ab\n", {{"t01.png", pngOf(keyed)}, {"t02.png", pngOf(allMagenta)}}));
        QImage expected = collage({32, 8}, {{{3, 4}, keyed.copy(3, 4, 1, 1)},
                                            {{8, 0}, allMagenta},
                                            {{16, 0}, keyed},
                                            {{24, 0}, keyed}});
        expected.setPixel(27, 4, 0xff102030U);
        QCOMPARE(drawn(level), expected);
    }

    void aLevelHasTheBackgroundThatItsPropertiesChoose()
    {
        Tree files = paintedGame(R"(cell_size = [16, 8]
            tiles = [{ id = "air", value = ".", role = "floor" }]
            properties = [{ id = "sky", choices = ["day", "night"] }]
            background = [{ when = { sky = "night" }, picture = "s.png" },
                          { colour = "102030", picture = { file = "veil.png", repeat = "horizontal", anchor = "bottom-left" } }])",
                                 "day\n" + QByteArray("....\n").repeated(6), m_pictures);
        files["tilewright.toml"] += "header = \"{sky}\"\n";
        Level level = levelIn(files);
        QCOMPARE(drawn(level, 16), collage({64, 48}, {{{0, 18}, m_veil},
                                                      {{20, 18}, m_veil},
                                                      {{40, 18}, m_veil},
                                                      {{60, 18}, m_veil}}));
        QCOMPARE(drawn(level, 2).pixel(0, 0), 0xff102030U);
        level.properties["sky"] = QString("night");
        QCOMPARE(drawn(level, 16), collage({64, 48}, {{{}, m_sheet}}));
    }

    void entitiesHaveTheirTrueSize()
    {
        const Level level =
            levelIn(paintedGame(m_usual + R"(
            tiles = [{ id = "air", value = ".", role = "floor" }]
            entities = [{ id = "ghost", line = "ghost {x} {y}", picture = { file = "veil.png", anchor = "bottom" } },
                        { id = "beam", line = "beam {x} {y}", size = [2, 1], picture = { index = 5, repeat = "both" } }])",
                                "....\n....\n....\n....\nghost 1.5 3\nbeam 2 0\n", m_pictures));
        QCOMPARE(drawn(level),
                 collage({32, 32}, {{{6, 2}, m_veil}, {{16, 0}, sprite(5)}, {{24, 0}, sprite(5)}}));
    }

    void anIconShowsAllOfItsFigure()
    {
        const Level level = levelWith(
            R"({ id = "T", value = "T", picture = { rect = [0, 0, 16, 32], anchor = "bottom" } })",
            "T\n");
        QCOMPARE(renderSubject({level, Look()}, TileRef{GridIndex::Main, level.grid().at({})}, 32)
                     .convertToFormat(QImage::Format_RGB32),
                 collage({32, 32}, {{{8, 0}, m_sheet.copy(0, 0, 16, 32)}}));
    }

    void aPictureKeptUpToDateIsTheOneDrawnAfresh()
    {
        QRandomGenerator random(27);
        const Look look;
        for (const double scale : {0.7, 3.0, 5.0, 8.0, 13.0}) {
            Level level = busyLevel({130, 70}, random);
            CellPicture::View view{.viewport = viewportOf(level, scale),
                                   .pixels = {161, 97},
                                   .ground = Qt::gray,
                                   .opacities = {scale == 5 ? 0.35 : 1, scale == 8 ? 0.35 : 1}};
            view.viewport.origin = QPoint(80, 50) - view.viewport.pixelOf({64, 64});
            TileRenderer tiles;
            CellPicture kept;
            for (int step = 0; step < 25; ++step) {
                const auto layer = static_cast<GridIndex>(random.bounded(2));
                // Around the corner where four chunks meet.
                level.grid(layer).set({random.bounded(62, 66), random.bounded(62, 66)},
                                      level.schema->grid(layer).tiles[random.bounded(4)].cell);
                if (step % 2 == 0)
                    view.viewport.origin += QPoint(random.bounded(-9, 10), random.bounded(-7, 8));
                TileRenderer others;
                QCOMPARE(kept.show(tiles, {level, look}, view),
                         CellPicture().show(others, {level, look}, view));
            }
        }
    }

    void renderDrawsInBandsWhatIsDrawnAtOnce()
    {
        QRandomGenerator random(28);
        const Level level = busyLevel({70, 24}, random);
        const QImage whole = drawn(level, 43);
        QCOMPARE(whole.size(), QSize(70 * 43, 24 * 32));
        QCOMPARE(QImage::fromData(*renderLevelPng({level, Look()}, 43))
                     .convertToFormat(QImage::Format_RGB32),
                 whole);
    }

    void cellsThatAreNotSquareAreSoEverywhere()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), paintedGame(R"(cell_size = [24, 8]
                      tiles = [{ id = "air", value = ".", role = "floor", colour = "000000" },
                               { id = "brick", value = "#", role = "solid", colour = "ff0000" }])",
                                           QByteArray("......\n").repeated(9)));
        QCOMPARE(run({"render", folder.path(), folder.filePath("own.png")}).code, 0);
        QCOMPARE(QImage(folder.filePath("own.png")).size(), QSize(144, 72));
        QCOMPARE(run({"render", folder.path(), folder.filePath("6.png"), "--scale", "6"}).code, 0);
        QCOMPARE(QImage(folder.filePath("6.png")).size(), QSize(36, 18));

        Editor editor(folder.path());
        QCOMPARE(levelPicture(editor.workspace.scene(), {100, 100}).size(), QSize(100, 50));
        const QRect pixels = editor.canvas.camera().viewport().pixelsOf({{4, 7}, {1, 1}});
        QCOMPARE(pixels.height(), qRound(pixels.width() / 3.0));
        QTest::mouseClick(&editor.canvas, Qt::LeftButton, {}, pixels.bottomRight() - QPoint(1, 1));
        QCOMPARE(valuesOf(*editor.workspace.level()).indexOf(u'#'), 7 * 7 + 4);
        QCOMPARE(editor.canvas.grab().toImage().pixel(pixels.center()), 0xffff0000U);
    }

    void slipsAreNamedWithTheirLine_data()
    {
        QTest::addColumn<QString>("picture");
        QTest::addColumn<QString>("cause");
        const QList<std::pair<const char *, const char *>> slips{
            {"{ turn = 45 }", "90, 180 or 270"},
            {"{ rect = [0, 0, 8] }", "[32, 0, 16, 24]"},
            {"{ rect = [0, 0, 0, 8] }", "cannot be 0"},
            {"{ anchor = \"botom\" }", "bottom"},
            {"{ offset = [0, -300] }", "at most 32 cells"},
            {"{ frames = [] }", "[0, 1, 2, 1]"},
            {"{ frames = 2, fps = 0 }", "0.01 to 100"},
            {"{ edges = 12 }", "16, 47"},
            {"{ edges = { ne = 1 } }", "both of its sides"},
            {"{ edges = { \"n e\" = 1, \"e n\" = 2 } }", "twice"},
            {"{ edges = 16, joins = \"aer\" }", "no tile \"aer\""},
            {"{ joins = \"air\" }", "\"edges\" is missing"},
            {"{ transparent = \"pink!\" }", "six hex digits"},
            {"[[1]]", "A picture is"},
            {"\"../{value}.png\"", "not inside"}};
        for (const auto &[picture, cause] : slips)
            QTest::newRow(picture) << picture << cause;
    }

    void slipsAreNamedWithTheirLine()
    {
        QFETCH(const QString, picture);
        QFETCH(const QString, cause);
        const Result<Opened> opened =
            openAmong(paintedGame(m_usual + "tiles = [{ id = \"air\", value = \".\", picture = "
                                      + picture.toUtf8() + " }]",
                                  ".\n", m_pictures));
        QVERIFY(!opened);
        QVERIFY2(opened.error().cause.contains(cause), qPrintable(opened.error().text()));
        QCOMPARE(opened.error().line, 6);
    }

    void thePicturesTravelWithAnExport()
    {
        const QTemporaryDir folder;
        Tree files = paintedGame(R"(cell_size = 8
            background = { picture = "s.png" }
            tiles = [{ id = "air", value = ".", role = "floor" },
                     { id = "t", value = "1..2", picture = { file = "t/{value}-{frame}.png", frames = 1 } }])",
                                 "1..\n..2\n", m_pictures);
        files["t/1-0.png"] = pngOf(sprite(1));
        files["t/2-0.png"] = pngOf(m_veil);
        putTree(folder.filePath("game"), files);
        QCOMPARE(run({"render", folder.filePath("game"), folder.filePath("a.png")}).code, 0);
        QCOMPARE(run({"convert", folder.filePath("game"), folder.filePath("all.dlv")}).code, 0);
        QVERIFY(QDir(folder.filePath("game")).removeRecursively());
        QCOMPARE(run({"render", folder.filePath("all.dlv"), folder.filePath("b.png")}).code, 0);
        QCOMPARE(QImage(folder.filePath("b.png")), QImage(folder.filePath("a.png")));
    }
};

TILEWRIGHT_TEST(DrawingTest)

} // namespace tw::test

#include "drawing_test.moc"

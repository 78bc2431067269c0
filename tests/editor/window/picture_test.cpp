#include "editor/canvas/cellpicture.h"
#include "editor/widgets/controls.h"
#include "model/games/catalogue.h"
#include "model/games/snakepp/game.h"
#include "tests/editor/fixture.h"
#include "tests/support/scrambled.h"

#include <QApplication>
#include <QListWidget>
#include <QRandomGenerator>
#include <QScreen>
#include <QWindow>

namespace tw::test {

/// What the canvas shows, pixel for pixel.
class CanvasPictureTest : public QObject
{
    Q_OBJECT

    static QImage drawnAfresh(const Scene &scene, const CellPicture::View &view)
    {
        TileRenderer tiles;
        return CellPicture().show(tiles, scene, view);
    }

    static void changeSomething(QRandomGenerator &random, Level &level, CellPicture::View &view)
    {
        const GridSpec &spec = level.schema->grid();
        const int what = random.bounded(10);
        if (what < 5) {
            // Often at the edge of a chunk or of the level, where a neighbour changes shape.
            const std::array columns{0, 63, 64, 100, level.size().width - 1};
            level.grid().set({columns[random.bounded(5)], random.bounded(60, 68)},
                             random.bounded(2) == 0 ? spec.solid
                                                    : spec.tiles[random.bounded(6)].cell);
        }
        if (what >= 3 && what < 9)
            view.viewport.origin += QPoint(random.bounded(-40, 41), random.bounded(-15, 16));
        if (what == 9)
            view.showsRepeats = !view.showsRepeats;
    }

private Q_SLOTS:
    void aPictureKeptUpToDateIsTheOneDrawnAfresh()
    {
        QRandomGenerator random(5);
        const Look look;
        for (const double scale : {0.37, 1.0, 2.6, 5.0, 9.0}) {
            for (const int column : {0, 64}) {
                Level level = snakepp::game().defaultLevel(Size{150, 200});
                level.properties["wrap"] = column == 0;
                const QPoint origin = QPoint(80, 50) - QPoint(column, 64) * scale;
                CellPicture::View view{{scale, origin}, {161, 97}, {}, false, false, Qt::gray};
                view.rulings = {{{{1, 1}}, QColor(9, 99, 199, 50)}, {{{4, 20}, {1, 2}}, Qt::red}};
                TileRenderer tiles;
                CellPicture kept;
                for (int step = 0; step < 60; ++step) {
                    changeSomething(random, level, view);
                    QCOMPARE(kept.show(tiles, {level, look}, view),
                             drawnAfresh({level, look}, view));
                }
            }
        }
    }

    void fromAfarEachPixelHasTheColourOfItsCell()
    {
        const Level level = scrambledLevel(snakepp::game(), 11);
        for (const double scale : {0.4, 1.0, 3.3}) {
            const Viewport viewport{scale, {-3, 2}};
            const QImage image =
                drawnAfresh({level, Look()}, {viewport, {260, 90}, {}, true, false, Qt::gray});
            CellSet(Rect{{}, {260, 90}}).forEach([&](Point pixel) {
                if (const Point cell = viewport.cellAt(QPoint(pixel.x, pixel.y));
                    level.grid().contains(cell))
                    QCOMPARE(image.pixel(pixel.x, pixel.y) & 0xffffffU,
                             bitsOf(level.grid().at(cell)));
            });
        }
    }

    /// One window, carried from screen to screen.
    void everyScaleIsSharpAndAClickFindsItsCell()
    {
        Editor editor(snakeLevel(QStringList(23, QString(37, u'a'))));
        QList<double> ratios;
        for (QScreen *screen : QApplication::screens()) {
            editor.window.windowHandle()->setScreen(screen);
            editor.window.setGeometry(
                {screen->geometry().topLeft() + QPoint(20, 20), QSize(1280, 720)});
            QTRY_COMPARE(editor.canvas.devicePixelRatioF(), screen->devicePixelRatio());
            QTest::qWait(50); // the move brings a resize after it
            editor.window.resize(1280, 720);
            QTest::qWait(50);
            ratios.append(screen->devicePixelRatio());

            const QImage image = editor.canvas.grab().toImage();
            const Viewport viewport = editor.canvas.camera().viewport();
            const auto pictureOf = [&](Point cell) {
                return image.copy(viewport.pixelsOf({cell, {1, 1}}));
            };
            QCOMPARE(image.width(), qRound(editor.canvas.width() * ratios.last()));
            QVERIFY(viewport.scale >= 15 * ratios.last() && !pictureOf({5, 5}).allGray());
            const QImage ruled = pictureOf({5, 5});
            QVERIFY(ruled.pixel(0, 1) != ruled.pixel(1, 1)
                    && ruled.pixel(1, 0) == ruled.pixel(0, 1));
            // Any stretching or seam would make some of these differ.
            CellSet(Rect{{1, 1}, {35, 21}}).forEach([&](Point cell) {
                QVERIFY(pictureOf(cell) == pictureOf({5, 5}));
            });

            for (const Point cell : {Point{0, 0}, Point{17, 9}, Point{36, 22}}) {
                const QRectF pixels = viewport.pixelsOf({cell, {1, 1}}).adjusted(2, 2, -2, -2);
                for (const QPointF corner : {pixels.topLeft(), pixels.bottomRight()}) {
                    QTest::mouseClick(&editor.canvas, Qt::LeftButton, {},
                                      (corner / ratios.last()).toPoint());
                    QVERIFY2(editor.rows()[cell.y][cell.x] == u'#',
                             qPrintable(QString("%1 at %2").arg(cell.x).arg(ratios.last())));
                    editor.command("edit.undo");
                }
            }
            QEvent leave(QEvent::Leave);
            QApplication::sendEvent(&editor.canvas, &leave);
        }
        QCOMPARE(ratios, (QList{1.0, 1.5, 2.0}));
    }

    void iconsGrowWithTheText()
    {
        const auto iconSides = [] {
            const Editor editor(snakeLevel({"R..E"}));
            return std::array{
                control<QListWidget>(editor.window, "Tiles")->iconSize().width(),
                control<QAbstractButton>(editor.window, "Brush")->iconSize().width(),
                control<QAbstractButton>(editor.window, "Remove Music")->iconSize().width()};
        };
        const auto usual = iconSides();
        const QFont font = QApplication::font();
        QApplication::setFont(QFont(font.family(), 2 * font.pointSize()));
        const auto large = iconSides();
        QApplication::setFont(font);
        for (std::size_t i = 0; i < usual.size(); ++i)
            QVERIFY(large[i] > usual[i] * 1.7);
    }
};

TILEWRIGHT_TEST(CanvasPictureTest)

} // namespace tw::test

#include "picture_test.moc"

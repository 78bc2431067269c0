#include "model/edit/background.h"
#include "model/edit/corridors.h"
#include "model/edit/lifted.h"
#include "model/edit/paint.h"
#include "model/edit/reshape.h"
#include "model/edit/shapes.h"
#include "model/game/game.h"
#include "model/play/dice.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::test {

class ReworkTest : public QObject
{
    Q_OBJECT

    static Level moved(const Level &level, Point cell, Point by)
    {
        return withCorridorMoved(level, GridIndex::Main, cell, by, level.schema->grid().solid);
    }

    static CellSet openCells(const Level &level)
    {
        return CellSet(level.grid().bounds())
            .subtracted(cellsLike(level.grid(), level.schema->grid().solid));
    }

    static bool isOnePiece(const Level &level)
    {
        Level plain = level;
        const CellSet open = openCells(level);
        paint(plain, GridIndex::Main, open, level.schema->grid().blank);
        return connectedCells(plain.grid(), open.spans().front().start()) == open;
    }

    static QString itemsOf(const Level &level)
    {
        QString items = snakeRows(level).join("").remove(u'#').remove(u'.');
        std::ranges::sort(items);
        return items;
    }

    /// One winding corridor, with apples in it.
    static Level carved(Dice &dice)
    {
        Level level = snakeLevel(QStringList(30, QString(40, u'#')));
        const int width = 1 + dice.below(3);
        Point at{4 + dice.below(32), 4 + dice.below(22)};
        for (int leg = 0; leg < 4; ++leg) {
            const Point next =
                leg % 2 == 0 ? Point{4 + dice.below(32), at.y} : Point{at.x, 4 + dice.below(22)};
            paint(level, GridIndex::Main, thickened(line(std::exchange(at, next), next), width),
                  Carving{});
        }
        paint(level, GridIndex::Main, scattered(openCells(level), 6, dice.below(1000)),
              snakeLevel({"a"}).grid().at({}));
        return level;
    }

    const Level bend = snakeLevel({"#########", "#R###E###", "#.###.###", "#..a..###", "#########",
                                   "#########", "#########"});

private Q_SLOTS:
    void aStraightTakesItsEndsAndContentsAlong()
    {
        QCOMPARE(snakeRows(moved(bend, {3, 3}, {1, 2})),
                 QStringList({"#########", "#R###E###", "#.###.###", "#.###.###", "#.###.###",
                              "#..a..###", "#########"}));
        QCOMPARE(snakeRows(moved(bend, {3, 3}, {0, -1})),
                 QStringList({"#########", "#R###E###", "#..a..###", "#########", "#########",
                              "#########", "#########"}));
    }

    void aCornerMovesBothWays()
    {
        QCOMPARE(snakeRows(moved(bend, {5, 3}, {2, 1})),
                 QStringList({"#########", "#R#####E#", "#.#####.#", "#.#####.#", "#..a....#",
                              "#########", "#########"}));
    }

    void aCorridorLeavesItsRoomsAloneAndARoomItsCorridor()
    {
        const Level rooms =
            snakeLevel({"##############", "#....####....#", "#R..........E#", "#....####....#",
                        "##############", "##############", "##############"});
        QCOMPARE(snakeRows(moved(rooms, {6, 2}, {0, 1})).mid(1, 3),
                 QStringList({"#....####....#", "#R...####...E#", "#............#"}));
        QCOMPARE(
            snakeRows(moved(rooms, {6, 2}, {0, 3})).mid(2, 4),
            QStringList({"#R...####...E#", "#.....##.....#", "#####.##.#####", "#####....#####"}));
        QCOMPARE(snakeRows(moved(rooms, {2, 2}, {0, 2})).mid(1, 5),
                 QStringList({"#########....#", "####........E#", "#....####....#",
                              "#R...#########", "#....#########"}));
    }

    void itStopsAtTheBorder()
    {
        QCOMPARE(moved(bend, {3, 3}, {0, 40}), moved(bend, {3, 3}, {0, 2}));
        QVERIFY(straightsAt(bend, GridIndex::Main, {0, 0}).empty());
    }

    void aLegTurnsRoundPastItsFarEnd()
    {
        const Level step = snakeLevel({"#########", "#R...####", "####.####", "####...E#",
                                       "#########", "#########", "#########"});
        QCOMPARE(snakeRows(moved(step, {2, 1}, {0, 4})),
                 QStringList({"#########", "#########", "#########", "####...E#", "####.####",
                              "#R...####", "#########"}));
    }

    void whateverIsDraggedStaysJoinedAndKeepsItsItems()
    {
        int changes = 0;
        for (unsigned seed = 0; seed < 400; ++seed) {
            Dice dice(Seed{seed});
            const Level level = carved(dice);
            const std::vector<Span> spans = openCells(level).spans();
            const Span span = spans[dice.below(static_cast<int>(spans.size()))];
            const Level next = moved(level, span.start() + Point{dice.below(span.length()), 0},
                                     {dice.below(21) - 10, dice.below(21) - 10});
            QVERIFY2(isOnePiece(next) && itemsOf(next) == itemsOf(level),
                     qPrintable(QString("%1\n%2\n\n%3")
                                    .arg(seed)
                                    .arg(snakeRows(level).join('\n'), snakeRows(next).join('\n'))));
            changes += next == level ? 0 : 1;
        }
        QVERIFY(changes > 300);
    }

    void onlyALevelOfThickWallCountsAsCarved()
    {
        const GridSpec &spec = bend.game->grid();
        QCOMPARE(guessedBackground(bend), spec.solid);
        QCOMPARE(guessedBackground(bend.game->defaultLevel({})), spec.blank);
        QCOMPARE(
            guessedBackground(snakeLevel({"#######", "#R#...#", "#.#.#.#", "#...#E#", "#######"})),
            spec.blank);
        QCOMPARE(cellLeftBy(bend, GridIndex::Main, CellSet(Rect{{3, 3}, {1, 1}}), spec.solid),
                 spec.blank);
        QCOMPARE(cellLeftBy(bend, GridIndex::Main, CellSet(Rect{{3, 3}, {2, 1}}), spec.solid),
                 spec.solid);
    }

    void anEllipseTouchesEachSideAndItsOutlineIsClosed()
    {
        for (int i = 0; i < 400; ++i) {
            const Rect block{{2, 2}, {1 + i % 20, 1 + i / 20}};
            const CellSet whole = ellipse(block);
            QCOMPARE(whole.bounds(), block);
            QCOMPARE(whole.translated(-block.origin)
                         .transformed(block.size, Transform::FlipVertical)
                         .translated(block.origin),
                     whole);
            Grid grid({24, 24});
            rimOf(whole, 1).forEach([&](Point p) { grid.set(p, Cell{1}); });
            QVERIFY(connectedCells(grid, {0, 0}).intersected(whole).isEmpty());
        }
    }

    void markersStayOnTheirCells()
    {
        Level level = bend;
        level.notes.pin({3, 3}, "apple");
        const Cell apple = level.grid().at({3, 3});
        Lifted lifted(level, GridIndex::Main, {CellSet(Rect{{2, 2}, {3, 2}})});
        lifted.transform(Transform::RotateRight);
        lifted.moveBy({2, 1});
        for (const Level &next : {reframed(level, {{1, -2}, {6, 9}}, {}),
                                  transformed(level, GridIndex::Main, Transform::RotateLeft),
                                  withLinesInserted(level, GridIndex::Main, Axis::Rows, 1, 2),
                                  withLinesDeleted(level, GridIndex::Main, Axis::Columns, 0, 2),
                                  moved(level, {3, 3}, {0, 2}), lifted.level()}) {
            QVERIFY(next.notes != level.notes);
            QCOMPARE(next.grid().at(next.notes.markers.front().at), apple);
        }
    }
};

TILEWRIGHT_TEST(ReworkTest)

} // namespace tw::test

#include "rework_test.moc"

#include "model/edit/corridors.h"
#include "model/edit/entities.h"
#include "model/edit/lifted.h"
#include "model/edit/paint.h"
#include "model/edit/placing.h"
#include "model/edit/reshape.h"
#include "model/edit/shapes.h"
#include "model/games/catalogue.h"
#include "model/level/delta.h"
#include "tests/support/entities.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace tw::test {

class EditsTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random{7};

    Point anyPoint(Size size)
    {
        return {m_random.bounded(-2, size.width + 2), m_random.bounded(-2, size.height + 2)};
    }

    CellSet anyCells(Size size)
    {
        return CellSet(Rect::spanning(anyPoint(size), anyPoint(size)))
            .subtracted(thickened(line(anyPoint(size), anyPoint(size)), m_random.bounded(1, 4)))
            .intersected(CellSet(Rect{{}, size}));
    }

    static std::set<Point> pointsOf(const CellSet &cells)
    {
        std::set<Point> points;
        cells.forEach([&](Point p) { points.insert(p); });
        return points;
    }

    Level anyEdit(Level level)
    {
        const GridSpec &spec = level.schema->grid();
        const Size size = level.size();
        const auto transform = static_cast<Transform>(m_random.bounded(4));
        const Selection selection = Selection::of(level, GridIndex::Main, anyCells(size));
        switch (m_random.bounded(13)) {
        case 8:
            return withCorridorMoved(level, GridIndex::Main, anyPoint(size), anyPoint({5, 5}),
                                     spec.solid);
        case 9:
            paint(level, GridIndex::Main,
                  rimOf(ellipse(selection.cells.bounds()), 1)
                      .united(scattered(selection.cells, 20, m_random.generate())),
                  spec.solid);
            return level;
        case 10:
            align(level, selection.entities, allDirections[m_random.bounded(4)]);
            spreadEvenly(level, selection.entities);
            return level;
        case 11:
            level.notes.pin(anyPoint(size), QString::number(m_random.generate()));
            level.notes.background = spec.solid;
            erase(level, GridIndex::Main, selection, spec.solid);
            return level;
        case 0:
            return spec.isResizable
                       ? reframed(level,
                                  {anyPoint({4, 4}),
                                   {m_random.bounded(1, 140), m_random.bounded(1, 80)}},
                                  spec.solid)
                       : level;
        case 1:
            return canTransform(level, GridIndex::Main, transform)
                       ? transformed(level, GridIndex::Main, transform)
                       : level;
        case 2:
            return (m_random.bounded(2) == 0 ? withLinesInserted : withLinesDeleted)(
                level, GridIndex::Main, Axis::Rows, m_random.bounded(size.height), 2);
        case 3: {
            Lifted lifted(level, GridIndex::Main,
                          Selection::of(level, GridIndex::Main, anyCells(size)));
            lifted.moveBy(anyPoint({5, 5}));
            lifted.transform(transform);
            return lifted.level();
        }
        case 4:
            for (auto &property : level.properties)
                property.second = std::holds_alternative<int>(property.second)
                                      ? Value(m_random.bounded(9))
                                      : property.second;
            level.attachments["notes"] = Blob(QByteArray::number(m_random.generate()));
            return level;
        case 5:
            erase(level, GridIndex::Main,
                  {{}, Selection::of(level, GridIndex::Main, anyCells(size)).entities});
            for (const EntityKind &kind : level.schema->entityKinds)
                addEntity(level,
                          makeEntity(level, kind, Position::of(clamped(anyPoint(size), size))));
            return level;
        default:
            paint(level, GridIndex::Main, anyCells(size),
                  spec.tiles[m_random.generate() % spec.tiles.size()].cell,
                  {m_random.bounded(3) == 0});
            return level;
        }
    }

private Q_SLOTS:
    void aCopyNeverSeesLaterWrites()
    {
        Grid grid({130, 70}, Cell{1});
        const Grid copy = grid;
        grid.fillRow({60, 65}, 70, Cell{2});
        QVERIFY(copy == Grid({130, 70}, Cell{1}) && grid != copy);
        QCOMPARE(grid.runLength({0, 65}), 60);
        QCOMPARE(grid.runLength({61, 65}), 69);
        QVERIFY(grid.sharesChunk(copy, {0, 0}) && !grid.sharesChunk(copy, {129, 65}));
    }

    void cellSetsAgreeWithPlainSets()
    {
        const Size size{13, 9};
        for (int round = 0; round < 300; ++round) {
            const CellSet a = anyCells(size);
            const CellSet b = anyCells(size);
            const auto transform = static_cast<Transform>(round % 4);
            const CellSet both = a.intersected(b);
            const CellSet either = a.united(b);
            const CellSet rest = a.subtracted(b);
            const CellSet turned = a.transformed(size, transform);
            const std::set<Point> inA = pointsOf(a);
            const std::set<Point> inB = pointsOf(b);
            CellSet(Rect{{}, size}).forEach([&](Point p) {
                QCOMPARE(both.contains(p), inA.contains(p) && inB.contains(p));
                QCOMPARE(either.contains(p), inA.contains(p) || inB.contains(p));
                QCOMPARE(rest.contains(p), inA.contains(p) && !inB.contains(p));
                QCOMPARE(turned.contains(transformed(p, size, transform)), inA.contains(p));
            });
        }
    }

    void fillFindsWhatAPlainSearchFinds()
    {
        for (int round = 0; round < 100; ++round) {
            Grid grid({70, 9});
            CellSet(grid.bounds()).forEach([&](Point p) {
                grid.set(p, Cell{m_random.bounded(10U) / 7});
            });
            const Point start{m_random.bounded(70), m_random.bounded(9)};
            std::set<Point> reached{start};
            for (std::vector<Point> open{start}; !open.empty();) {
                const Point here = open.back();
                open.pop_back();
                for (const Direction direction : allDirections) {
                    const Point next = here + offset(direction);
                    if (grid.contains(next) && grid.at(next) == grid.at(start)
                        && reached.insert(next).second)
                        open.push_back(next);
                }
            }
            QVERIFY(pointsOf(connectedCells(grid, start)) == reached);
        }
    }

    void fillDoesNotRecurse()
    {
        Grid snaking({400, 400});
        for (int x = 1; x < 400; x += 2) {
            for (int y = 0; y < 399; ++y)
                snaking.set({x, x % 4 == 1 ? y : y + 1}, Cell{1});
        }
        QCOMPARE(connectedCells(snaking, {0, 0}).count(), 200 * 400 + 200);
    }

    void undoingAllGivesTheFirstAndRedoingAllTheLast()
    {
        for (const Game *game : allGames()) {
            std::vector<Level> states{game->defaultLevel({})};
            std::vector<Delta> deltas;
            Level level = states.front();
            for (int step = 0; step < 200; ++step) {
                states.push_back(anyEdit(level));
                deltas.emplace_back(level, states.back()).exchange(level);
                QVERIFY(level == states.back());
            }
            for (std::size_t i = deltas.size(); i-- > 0;) {
                deltas[i].exchange(level);
                QVERIFY(level == states[i] && level.notes == states[i].notes);
            }
            for (Delta &delta : deltas)
                delta.exchange(level);
            QVERIFY(level == states.back() && level.notes == states.back().notes);
        }
    }

    void fourTurnsOrTwoFlipsChangeNothing()
    {
        Level room = findGame("jcrawl")->defaultLevel({});
        room.entities = {archerAt({3, 4}, 1), goblinAt({5, 4}, {5, 9}), archerAt({4, 5}, 7)};
        for (const Level &first : {snakeLevel({"RU>^a", "L<v.3", "D#..E"}), room}) {
            for (const auto &[transform, times] : {std::pair(Transform::RotateRight, 4),
                                                   {Transform::RotateLeft, 4},
                                                   {Transform::FlipHorizontal, 2},
                                                   {Transform::FlipVertical, 2}}) {
                Level level = first;
                for (int i = 0; i < times; ++i) {
                    level = transformed(level, GridIndex::Main, transform);
                    QCOMPARE(level == first, i == times - 1);
                }
            }
        }
    }

    void entitiesStayWithTheirCellsInAResize()
    {
        const Level level = findGame("adders")->defaultLevel(Size{20, 10});
        const Point at = level.entities.front().at;
        const Level grown = reframed(level, resizeFrame({20, 10}, {24, 16}, {2, 1}), {});
        QCOMPARE(grown.entities.front().at, (at + Point{4, 3}));
        QCOMPARE(entitiesOutside(level, resizeFrame({20, 10}, {1, 1}, {0, 0})), level.entities);
    }
};

TILEWRIGHT_TEST(EditsTest)

} // namespace tw::test

#include "edits_test.moc"

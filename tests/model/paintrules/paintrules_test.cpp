#include "model/edit/lifted.h"
#include "model/edit/paint.h"
#include "model/games/defektris/game.h"
#include "model/games/snakepp/rules/tiles.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::test {

class PaintRulesTest : public QObject
{
    Q_OBJECT

    static constexpr GridIndex main = GridIndex::Main;

    static Clip clipOf(const QStringList &rows)
    {
        const Level level = snakeLevel(rows);
        return Clip::of(level, main, {CellSet(level.grid().bounds())});
    }

private Q_SLOTS:
    void aPastedStartMoves()
    {
        Lifted pasted(snakeLevel({"R....", "....E"}), clipOf({"aD"}), {1, 1});
        QCOMPARE(snakeRows(pasted.level()), (QStringList{".....", ".aD.E"}));
        pasted.moveBy({3, -1});
        QCOMPARE(snakeRows(pasted.level()), (QStringList{"R...a", "....E"}));
    }

    void aStampedStartMovesAndIsNotMirrored()
    {
        Level level = snakeLevel({"R.....", "......"});
        stamp(level, clipOf({"aD"}), {0, 1}, {.leftRight = true});
        QCOMPARE(snakeRows(level), (QStringList{"......", "aD...a"}));
    }

    void aShapeOrAPatternLeavesOneStart()
    {
        Level level = snakeLevel({"R###", "...."});
        paint(level, main, CellSet(Rect{{1, 0}, {3, 1}}),
              snakepp::cellFor(snakepp::Tile::Start, Direction::Down), {.topBottom = true});
        QCOMPARE(snakeRows(level), (QStringList{".##D", "...."}));
        paint(level, main, CellSet(Rect{{0, 1}, {4, 1}}), Pattern{clipOf({"Ua"}), {}});
        QCOMPARE(snakeRows(level), (QStringList{".##.", ".aUa"}));
    }

    void otherEditsSpareASecondStart()
    {
        Level level = snakeLevel({"R..L", "...."});
        paint(level, main, CellSet(Rect{{1, 1}, {1, 1}}), snakepp::cellFor(snakepp::Tile::Wall));
        Lifted moved(level, main, {CellSet(Rect{{}, {1, 1}})});
        moved.moveBy({1, 0});
        QCOMPARE(snakeRows(moved.level()), (QStringList{".R.L", ".#.."}));
    }

    void onlyTheFirstBonusCellSwitchesTheBonusOn()
    {
        using namespace defektris;
        Level level = game().emptyLevel();
        paint(level, blockGrid, CellSet(Rect{{0, 19}, {1, 1}}), setCell);
        paint(level, bonusGrid, CellSet(Rect{{2, 19}, {1, 1}}), clearCell);
        QVERIFY(!level.property<bool>(bonusKey));
        paint(level, bonusGrid, CellSet(Rect{{2, 19}, {1, 1}}), setCell);
        QVERIFY(level.property<bool>(bonusKey));
        QCOMPARE(codesOf(game().check(level, Purpose::Played)), QStringList());

        const Clip clip = Clip::of(level, bonusGrid, {CellSet(Rect{{2, 19}, {1, 1}})});
        QVERIFY(Lifted(game().emptyLevel(), clip, {}).level().property<bool>(bonusKey));

        level.properties[bonusKey] = false;
        paint(level, bonusGrid, CellSet(Rect{{3, 19}, {1, 1}}), setCell);
        QVERIFY(!level.property<bool>(bonusKey));
        QCOMPARE(codesOf(game().check(level, Purpose::Played)), QStringList{"bonus-off"});
    }
};

TILEWRIGHT_TEST(PaintRulesTest)

} // namespace tw::test

#include "paintrules_test.moc"

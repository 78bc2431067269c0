#include "model/terrain/learning.h"
#include "tests/support/suite.h"

namespace tw::test {

class TerrainLearningTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSurveyMayEndInsideALevel()
    {
        Grid grid({5, 5});
        for (int i = 0; i < 9; ++i)
            grid.set({1 + i % 3, 1 + i / 3}, cellOfNumber(10 + i));
        const GridSpec spec;
        Survey whole(spec);
        whole.add(grid);
        // It ends with the patch's top row, so the next row is known only as neighbours.
        const TerrainBrush brush = learnTerrain({.values = {{10, 18}}}, whole.thinned(5)).brush;
        QCOMPARE(brush.pieceFor(brush.patternAt(grid, {2, 1}), {}), cellOfNumber(11));
        QCOMPARE(brush.middlePiece(), cellOfNumber(11));
    }
};

TILEWRIGHT_TEST(TerrainLearningTest)

} // namespace tw::test

#include "terrain_test.moc"

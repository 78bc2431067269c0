#include "model/games/described/census.h"
#include "tests/support/levels.h"
#include "tests/support/ruled.h"
#include "tests/support/suite.h"

namespace tw::test {

/// Checks take whole stretches of floor and wall at once, which only a wide level has.
class WideLevelsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void oneWallInALongCorridorCounts()
    {
        const QByteArray edge = QByteArray(200, '#') + '\n';
        QByteArray row = "#M" + QByteArray(194, '.') + "**E#\n";
        const auto levelOf = [&] {
            return firstLevelOf(
                {{"tilewright.toml", caveDescription}, {"maps/a.txt", edge + row + edge}});
        };
        const Level open = levelOf();
        QCOMPARE(codesOf(open.game->check(open, Purpose::Played)), QStringList());
        row[100] = '#';
        const Level cut = levelOf();
        const Problems problems = cut.game->check(cut, Purpose::Played);
        QCOMPARE(problems.size(), 2);
        QVERIFY((problems[0].at == Point{198, 1} && problems[1].at == Point{196, 1}));
        QCOMPARE(described::Census(cut).of("rock").count, 403);
        QCOMPARE(described::Census(cut).of("floor").count, 193);
    }
};

TILEWRIGHT_TEST(WideLevelsTest)

} // namespace tw::test

#include "widelevels_test.moc"

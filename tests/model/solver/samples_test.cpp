#include "io/files/bankfiles.h"
#include "model/solve/solving.h"
#include "tests/model/solver/exhaustive.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace tw::test {

/// The campaign that the program first opens keeps its promises.
class SampleCampaignTest : public QObject
{
    Q_OBJECT

    Bank m_bank;
    const Level &level(int number) const { return *m_bank.find(static_cast<Slot>(number))->get(); }

    static CellSet cellsWith(const Level &level, QChar letter)
    {
        const QStringList rows = snakeRows(level);
        std::vector<Point> found;
        CellSet(level.grid().bounds()).forEach([&](Point p) {
            if (rows[p.y][p.x] == letter)
                found.push_back(p);
        });
        return CellSet::of(found);
    }

    static Solution solved(const Level &level, const CellSet &avoid = {})
    {
        return level.game->solve(level, {.timeLimit = Seconds::max(), .avoid = avoid});
    }

private Q_SLOTS:
    void initTestCase()
    {
        const Result<Opened> opened = openBank(projectPath("resources/samples/snakepp"));
        REQUIRE(opened);
        m_bank = opened->loaded.bank;
        QCOMPARE(m_bank.count(), 10);
        QVERIFY(m_bank.find(Slot::Menu));
    }

    void hasNoProblemsAndShowsEveryTile()
    {
        std::set<snakepp::Tile> tiles;
        std::set<QString> palettes;
        for (const auto &[slot, reference] : m_bank.levels) {
            REQUIRE(reference.get());
            const Level &sample = *reference.get();
            QCOMPARE(codesOf(sample.game->check(sample, purposeOf(slot))), QStringList());
            QCOMPARE(codesOf(sample.origin->problems), QStringList());
            palettes.insert(sample.property<CosinePalette>(snakepp::paletteKey).text());
            sample.grid().forEachRun(
                [&](Point, int, Cell cell) { tiles.insert(snakepp::tileOf(cell)); });
        }
        QCOMPARE(std::ssize(tiles), snakepp::tileCount);
        QCOMPARE(palettes.size(), m_bank.levels.size());
    }

    void canBeWonByAPerson()
    {
        for (int number = 1; number <= m_bank.count(); ++number) {
            const Moves moves = solved(level(number)).moves;
            QVERIFY(winsWith(level(number), moves));
            QVERIFY(!usesDoubleTap(moves));
            QVERIFY(analyseRoute(level(number), moves)->tightestTurn()->time >= Seconds{0.25});
        }
    }

    void cannotBeWonWithoutItsTiles()
    {
        const std::map<int, QString> lessons{{2, "F"},   {3, "Ff"},  {4, "a123"},
                                             {5, "<^v"}, {6, "SAB"}, {7, "-a"},
                                             {8, "+-"},  {9, "a3"},  {10, "Ff+-SABa123<^>v"}};
        for (const auto &[number, letters] : lessons) {
            for (const QChar letter : letters) {
                const Solution without = solved(level(number), cellsWith(level(number), letter));
                QVERIFY2(without.verdict == Verdict::Impossible,
                         qPrintable(QString("level %1 without %2").arg(number).arg(letter)));
            }
        }
    }

    void cannotBeWonWithoutGoingRound()
    {
        const CellSet backOfTheShell(Rect{{27, 2}, {1, 4}});
        QCOMPARE(solved(level(1), backOfTheShell).verdict, Verdict::Impossible);
        const Size size = level(9).size();
        const CellSet inside(Rect{{1, 1}, {size.width - 2, size.height - 2}});
        const CellSet seam = CellSet(level(9).grid().bounds()).subtracted(inside);
        QCOMPARE(solved(level(9), seam).verdict, Verdict::Impossible);
    }
};

TILEWRIGHT_TEST(SampleCampaignTest)

} // namespace tw::test

#include "samples_test.moc"

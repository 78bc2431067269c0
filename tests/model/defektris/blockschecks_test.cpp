#include "tests/model/defektris/fixture.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::defektris {

class DefektrisChecksTest : public QObject
{
    Q_OBJECT

    static Problems problemsOf(const Level &level) { return game().check(level, Purpose::Played); }

    static void expectFixable(Level level, const QString &code)
    {
        QCOMPARE(test::codesOf(problemsOf(level)), QStringList{code});
        for (const Problem &problem : problemsOf(level))
            std::get<LevelEdit>(problem.fix->edit)(level);
        QCOMPARE(test::codesOf(problemsOf(level)), QStringList());
    }

private Q_SLOTS:
    void theDefaultLevelIsSound()
    {
        const Level level = game().defaultLevel({});
        QVERIFY(problemsOf(level).empty());
        QCOMPARE(level.property<int>(linesKey), 10);
        QCOMPARE(level.property<int>(speedKey), 5);
        QCOMPARE(level.size(), (Size{10, 20}));
        QCOMPARE(level.grid(backgroundGrid).size(), (Size{32, 16}));
        QCOMPARE(game().property(paletteKey)->partNames.size(), 16);
        QCOMPARE(indexOf(ColourUse::Special), 15U);
    }

    void patternsHaveTheirFixes()
    {
        expectFixable(test::blocksLevel({"##########", "#########."}), "full-row");
        expectFixable(test::blocksLevel(QStringList(19, "......#...")), "spawn-blocked");
        QVERIFY(problemsOf(test::blocksLevel(QStringList(20, "###....###"))).empty());
        expectFixable(test::blocksLevel({"@@#......."}), "bonus-already-covered");
        QVERIFY(problemsOf(test::blocksLevel({"@@o......."})).empty());
    }

    void aFullRowIsOpenedWhereAPieceCanReach()
    {
        Level level = test::blocksLevel({"########..", "##########"});
        std::get<LevelEdit>(problemsOf(level).front().fix->edit)(level);
        QVERIFY(level == test::blocksLevel({"########..", "########.#"}));
    }

    void propertiesHaveTheirFixes()
    {
        for (const auto &[key, value, code] : std::vector<std::tuple<QString, Value, QString>>{
                 {bonusKey, true, "bonus-empty"},
                 {speedKey, 36, "bad-value"},
                 {linesKey, 0, "bad-value"},
                 {paletteKey, IndexedPalette{}, "invisible-colour"}}) {
            Level level = test::blocksLevel();
            level.properties[key] = value;
            expectFixable(level, code);
        }
    }

    void aWellInADefaultColourCanBeFixed()
    {
        Level level = test::blocksLevel();
        auto &colours = std::get<IndexedPalette>(level.properties[paletteKey]).colours;
        colours[indexOf(ColourUse::Well)] = colours[indexOf(ColourUse::PieceT)];
        expectFixable(level, "invisible-colour");
    }

    void completingLeavesNoError()
    {
        Level level = test::blocksLevel(QStringList(20, "##########"));
        level.properties[speedKey] = -4;
        QCOMPARE(test::traceOf(level, "."), QStringList{"0 0 0 lost"});
        game().complete(level);
        QVERIFY(problemsOf(level).empty());
        const Level completed = level;
        game().complete(level);
        QVERIFY(level == completed);
    }
};

TILEWRIGHT_TEST(DefektrisChecksTest)

} // namespace tw::defektris

#include "blockschecks_test.moc"

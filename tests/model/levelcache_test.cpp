#include "model/bank/bank.h"
#include "model/games/snakepp/game.h"
#include "tests/support/suite.h"

namespace tw::test {

class LevelCacheTest : public QObject
{
    Q_OBJECT

    static Level filled(int side)
    {
        Level level = snakepp::game().emptyLevel(Size{side, side});
        for (int y = 0; y < side; ++y)
            level.grid().fillRow({0, y}, side, Cell{1});
        return level;
    }

private Q_SLOTS:
    void aLargeLevelGoesBeforeTheNextIsDecoded()
    {
        int decodings = 0;
        const LevelRef level(snakepp::game(), {}, [&]() -> Result<Level> {
            ++decodings;
            return filled(4096);
        });
        DecodedLevel held = level.hold();
        QVERIFY(level.load() && decodings == 1);
        held.reset();
        QVERIFY(level.isDecoded());
        const LevelRef next(snakepp::game(), {}, [&]() -> Result<Level> {
            return level.isDecoded() ? Result<Level>(Error()) : filled(8);
        });
        REQUIRE(next.load());
        QVERIFY(level.load() && decodings == 2);
    }

    void theLevelsUsedLastAreKept()
    {
        std::vector<LevelRef> levels;
        for (int i = 0; i < 40; ++i) {
            levels.emplace_back(snakepp::game(), QString(),
                                []() -> Result<Level> { return filled(1024); });
            REQUIRE(levels.back().load());
        }
        QVERIFY(!levels.front().isDecoded() && levels.back().isDecoded());
    }

    void aReferenceFromGetStaysGood()
    {
        const LevelRef level(snakepp::game(), {}, []() -> Result<Level> { return filled(4096); });
        const Result<Level> &kept = level.get();
        QCOMPARE(&kept, level.hold().get());
    }
};

TILEWRIGHT_TEST(LevelCacheTest)

} // namespace tw::test

#include "levelcache_test.moc"

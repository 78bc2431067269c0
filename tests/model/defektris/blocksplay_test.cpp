#include "tests/model/defektris/fixture.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <set>

namespace tw::defektris {

using test::blocksLevel;

class DefektrisPlayTest : public QObject
{
    Q_OBJECT

    static constexpr Piece bar{.shape = Shape::I};
    static constexpr Piece square{.shape = Shape::O};
    /// A bar fills this row where it enters, and a square fills two of the next.
    static constexpr const char *barGap = "###....###";
    static constexpr const char *squareGap = "####..####";

    static BlocksPlay start(const Level &level, std::deque<Piece> opening,
                            const PlayOptions &options = {})
    {
        Setup setup = setupOf(level, options);
        setup.opening = std::move(opening);
        return BlocksPlay(setup);
    }

    static void play(BlocksPlay &blocks, const QString &moves)
    {
        for (const Result<Moves> inputs = game().parseMoves(moves); const Input input : *inputs)
            blocks.step(input);
    }

    /// Makes the moves, and lets the piece fall until it has come to rest.
    static void drop(BlocksPlay &blocks, const QString &moves = {}, QChar fall = u'D')
    {
        play(blocks, moves);
        play(blocks, QString(blocks.droppedPiece().shift.y - blocks.piece().shift.y + 1, fall));
    }

    static std::set<Point> cellsOf(const Piece &piece)
    {
        const std::array<Point, 4> cells = piece.cells();
        return {cells.begin(), cells.end()};
    }

private Q_SLOTS:
    void scoringTable()
    {
        const std::array table{163, 352, 567, 808, 1075, 1368, 1687, 2032};
        for (int lines = 1; lines <= 8; ++lines) {
            QCOMPARE(worthOfLines(lines), table[lines - 1]);
            QCOMPARE(pointsForLines(lines, {.fast = 20}), table[lines - 1]);
        }
        QCOMPARE(pointsForLines(1, {.slow = 3, .fast = 1}), 465);
        QCOMPARE(pointsForLines(1, {}), 3260);
    }

    void fastAndHighLinesScoreMost()
    {
        const auto scoreOf = [](const QStringList &rows, const QString &moves, QChar fall) {
            BlocksPlay blocks = start(blocksLevel(rows), {bar});
            drop(blocks, moves, fall);
            return *blocks.score();
        };
        QCOMPARE(scoreOf({barGap}, "", u'.'), 163 * 20 / 36);
        QCOMPARE(scoreOf({barGap}, "", u'D'), 163 * 20 / 18);
        QCOMPARE(scoreOf({barGap}, "..LR..", u'D'), 163 * 20 / (2 * 4 + 14));
        QCOMPARE(scoreOf({barGap, ".#########", ".#########"}, "", u'D'), 163 * 20 / 16);
    }

    void fullRowsVanishAndTheRestFalls()
    {
        BlocksPlay blocks = start(blocksLevel({"#.........", barGap, ".#########"}), {bar});
        drop(blocks);
        QVERIFY(blocks.well() == setupOf(blocksLevel({"#.........", ".#########"})).well);
        QCOMPARE(blocks.lastScoring()->rows, std::vector{18});
        QCOMPARE(blocks.traceLine(), "18 191 1 playing");
    }

    void wallsAndBlocksStopAPiece()
    {
        BlocksPlay blocks = start(blocksLevel(QStringList(20, "........#.")), {square});
        play(blocks, "LLLLLLLL");
        QCOMPARE(blocks.position(), (Point{0, 0}));
        play(blocks, "RRRRRRRRRR");
        QCOMPARE(blocks.position(), (Point{6, 0}));
    }

    void turnsAreClockwiseAndFourChangeNothing()
    {
        const Piece tee{.shape = Shape::T};
        QCOMPARE(cellsOf(tee.turned()), (std::set<Point>{{4, 0}, {4, 1}, {5, 1}, {4, 2}}));
        QCOMPARE(cellsOf(square.turned()), cellsOf(square));
        for (const Shape shape : allShapes) {
            BlocksPlay blocks = start(blocksLevel(), {{.shape = shape}});
            play(blocks, "T");
            QCOMPARE(blocks.piece().turns, 1);
            play(blocks, "TTT");
            QCOMPARE(blocks.piece(), Piece{.shape = shape});
        }
    }

    void aTurnStepsAsideOrIsRefused()
    {
        BlocksPlay atWall = start(blocksLevel(), {bar});
        play(atWall, "TLLLLLLT");
        QCOMPARE(cellsOf(atWall.piece()), (std::set<Point>{{0, 2}, {1, 2}, {2, 2}, {3, 2}}));
        BlocksPlay inShaft = start(blocksLevel(QStringList(10, "#####.####")), {bar});
        play(inShaft, "T" + QString(14, u'D') + "T");
        QCOMPARE(inShaft.piece().turns, 1);
    }

    void aPieceWithNoRoomLoses()
    {
        BlocksPlay blocks = start(blocksLevel(), std::deque(11, square));
        for (int i = 0; i < 10; ++i) {
            QCOMPARE(blocks.outcome(), Outcome::Playing);
            drop(blocks);
        }
        const QString end = blocks.traceLine();
        QVERIFY(end.endsWith(" 0 0 lost"));
        play(blocks, "LD");
        QCOMPARE(blocks.traceLine(), end);
    }

    void customCountsDownAndIsWon()
    {
        Level level = blocksLevel({squareGap, squareGap, squareGap, squareGap});
        level.properties[linesKey] = 3;
        BlocksPlay blocks = start(level, {square, square}, {.score = 1000});
        QCOMPARE(blocks.counter(), 3);
        drop(blocks);
        QCOMPARE(blocks.counter(), 1);
        drop(blocks);
        QCOMPARE(blocks.counter(), 0);
        QCOMPARE(blocks.outcome(), Outcome::Won);
        QCOMPARE(*blocks.score(), 1000 + 2 * (352 * 20 / 18));
    }

    void arcadeCountsUpAndSpeedsUp()
    {
        Level level = blocksLevel(QStringList(8, "#####.####"));
        level.properties[linesKey] = 1;
        level.properties[speedKey] = 34;
        BlocksPlay blocks = start(level, {bar, bar}, {.mode = 1});
        const Seconds before = blocks.stepTime(fallSlowly);
        drop(blocks, "T");
        QVERIFY(blocks.lastScoring()->isTopMove());
        QCOMPARE(blocks.counter(), 4);
        QVERIFY(blocks.stepTime(fallSlowly) < before);
        drop(blocks, "T");
        QCOMPARE(blocks.speed(), 35);
        QCOMPARE(blocks.outcome(), Outcome::Playing);
    }

    void onlyFallingTakesTime()
    {
        Level level = blocksLevel();
        Seconds slower{1};
        for (int speed = 1; speed <= 35; ++speed) {
            level.properties[speedKey] = speed;
            const BlocksPlay blocks = start(level, {});
            for (const Input input : {moveLeft, moveRight, turnPiece})
                QCOMPARE(blocks.stepTime(input).count(), 0.0);
            QVERIFY(blocks.stepTime(fallFast) > Seconds{0});
            QVERIFY(blocks.stepTime(fallFast) < blocks.stepTime(fallSlowly));
            QVERIFY(blocks.stepTime(fallSlowly) < slower);
            slower = blocks.stepTime(fallSlowly);
        }
    }

    void theBonusPatternScoresOnce()
    {
        BlocksPlay blocks = start(blocksLevel({"oo..oo####"}), std::deque(5, square));
        drop(blocks);
        QCOMPARE(*blocks.score(), 0);
        drop(blocks, "LLLL");
        QCOMPARE(*blocks.score(), 188 * 189);
        drop(blocks, "RRRR");
        drop(blocks, "LL");
        QCOMPARE(blocks.linesMade(), 1);
        QCOMPARE(blocks.lastScoring()->patternPoints, 0);
    }

    void aPatternCoveredAgainScoresNoMore()
    {
        BlocksPlay blocks = start(blocksLevel({"oo..######", "....######"}), std::deque(3, square));
        drop(blocks, "LLLL");
        drop(blocks, "LL");
        const int score = *blocks.score();
        drop(blocks, "LLLL");
        QVERIFY(blocks.well().covers(blocks.setup().bonusPattern));
        QCOMPARE(*blocks.score(), score);
    }

    void coveringWithALineOrSwitchedOffScoresNothing()
    {
        BlocksPlay withLine = start(blocksLevel({"####oo####"}), {square, square});
        drop(withLine);
        drop(withLine, "LLLL");
        QVERIFY(withLine.well().covers(withLine.setup().bonusPattern));
        QCOMPARE(*withLine.score(), 163 * 20 / 18);

        Level level = blocksLevel({"....oo...."});
        level.properties[bonusKey] = false;
        BlocksPlay off = start(level, {square});
        drop(off);
        QCOMPARE(*off.score(), 0);
    }

    void aBombFillsHolesOnlyIfItMakesALine()
    {
        const Piece bomb{.shape = Shape::I, .special = Special::Bomb};
        const Level level = blocksLevel(QStringList{barGap} + QStringList(5, ".######.##"));
        BlocksPlay hit = start(level, {bomb});
        drop(hit);
        QCOMPARE(hit.linesMade(), 6);
        QCOMPARE(*hit.score(), 1368 * 20 / 13);
        QVERIFY(hit.lastScoring()->hasExploded() && hit.lastScoring()->isTopMove());

        BlocksPlay miss = start(level, {bomb});
        drop(miss, "L");
        QCOMPARE(miss.well().emptyCount(), setupOf(level).well.emptyCount() - 4);
    }

    void fiveLettersScoreAndGoDark()
    {
        std::deque<Piece> letters;
        for (const int letter : {4, 0, 0, 1, 2, 3, 4})
            letters.push_back({.shape = Shape::I, .special = Special::Letter, .letter = letter});
        BlocksPlay blocks = start(blocksLevel(QStringList(6, "....######")), letters);
        drop(blocks, "RRR");
        QVERIFY(blocks.litLetters().none());
        for (const unsigned long lit : {1U, 1U, 3U, 7U, 15U}) {
            drop(blocks, "LLL");
            QCOMPARE(blocks.litLetters().to_ulong(), lit);
            QCOMPARE(blocks.lastScoring()->letterPoints, 0);
            QVERIFY(!blocks.lastScoring()->isTopMove());
        }
        const int before = *blocks.score();
        drop(blocks, "LLL");
        QCOMPARE(*blocks.score() - before, 3349 + 163 * 20 / 18);
        QVERIFY(blocks.litLetters().none());
    }

    void everyShapeComesAsPreviewed()
    {
        std::set<Special> specials;
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            BlocksPlay blocks = start(blocksLevel(), {}, {.seed = Seed{seed}});
            std::set<Shape> shapes;
            for (int i = 0; i < 7; ++i) {
                shapes.insert(blocks.piece().shape);
                specials.insert(blocks.piece().special);
                const Piece next = blocks.nextPiece();
                drop(blocks);
                QCOMPARE(blocks.piece(), next);
            }
            QCOMPARE(shapes.size(), 7U);
        }
        QCOMPARE(specials.size(), 3U);
    }

    void aSeedReplays()
    {
        const auto wellAfter = [](std::uint32_t seed) {
            BlocksPlay blocks = start(blocksLevel(), {}, {.seed = Seed{seed}});
            play(blocks, QString("LTDDDD.RRDDDT").repeated(10));
            return blocks.well();
        };
        QVERIFY(wellAfter(7) == wellAfter(7));
        QVERIFY(wellAfter(7) != wellAfter(8));
        // SplitMix64's first output from 0 is 16294208416658607535.
        QCOMPARE(Dice(Seed{0}).below(1'000'000'000), 658607535);
        QCOMPARE(test::traceOf(blocksLevel(), "L."),
                 (QStringList{"0 0 0 playing", "1 0 0 playing", "2 0 0 playing"}));
    }

    void keysMakeTapsInOrderAndHoldTheDrop()
    {
        const BlocksPlay blocks = start(blocksLevel(), {});
        const std::unique_ptr<KeyMapper> keys = game().keyMapper();
        const auto take = [&](int steps) {
            Moves moves;
            for (; steps > 0; --steps) {
                moves.push_back(keys->pending(blocks));
                keys->stepTaken();
            }
            return game().movesText(moves);
        };
        for (const Control control : {Control::Left, Control::Left, Control::Up, Control::Right})
            keys->press(control);
        QCOMPARE(take(5), "LLTR.");
        keys->press(Control::Down);
        keys->press(Control::Left);
        QCOMPARE(take(3), "LDD");
        keys->release(Control::Down);
        QCOMPARE(take(1), ".");
        keys->press(Control::Down);
        keys->release(Control::Down);
        QCOMPARE(take(2), "D.");
    }
};

TILEWRIGHT_TEST(DefektrisPlayTest)

} // namespace tw::defektris

#include "blocksplay_test.moc"

#include "model/base/wave.h"
#include "model/games/snakepp/game.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::test {

class SnakeRulesTest : public QObject
{
    Q_OBJECT

    static Problems checked(const Level &level)
    {
        return level.game->check(level, Purpose::Played);
    }

    static Blob wave(char encoding, char channels, char bits)
    {
        QByteArray bytes = QByteArray::fromHex(
            "52494646 00000000 57415645 4c495354 01000000 0000 666d7420 10000000 "
            "0100 0100 44ac0000 00000000 0000 1000 64617461 04000000 01020304");
        bytes[30] = encoding;
        bytes[32] = channels;
        bytes[44] = bits;
        return Blob(bytes);
    }

private Q_SLOTS:
    void playEndsAsTheRulesSay_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("last");
        QTest::newRow("it grows to its length")
            << "R......" << "....." << "5 5 0 R 5 2 0 on playing";
        QTest::newRow("the outside is wall") << "R.." << "..." << "2 2 0 R 3 2 0 on lost";
        QTest::newRow("a key turns it in the cell it enters")
            << "R./.E" << "D." << "2 1 1 D 3 2 0 on won";
        QTest::newRow("a key into a wall is ignored")
            << "R../.#." << "D" << "1 1 0 R 2 2 0 on playing";
        QTest::newRow("a double tap is not") << ".../R../.#." << "d" << "1 1 1 D 2 2 0 on lost";
        QTest::newRow("it hits its tail") << "R./../.." << "DLu" << "3 0 1 U 4 2 0 on lost";
        QTest::newRow("speed 0 kills") << "Rf.." << "." << "1 1 0 R 2 0 0 on lost";
        QTest::newRow("Length Down stalls and shrinks")
            << "R+...-.." << "......" << "6 5 0 R 5 2 0 on playing";
        QTest::newRow("a switch swaps the gates") << "RBSAB" << "...." << "3 3 0 R 4 2 0 off lost";
        QTest::newRow("apples open gates") << "Ra12." << "..." << "2 2 0 R 3 2 1 on lost";
        QTest::newRow("a gate above 3 is Blank") << "R4E" << ".." << "2 2 0 R 3 2 0 on won";
        QTest::newRow("a one-way gate is open at its sides")
            << "R^>v<" << "...." << "3 3 0 R 4 2 0 on lost";
        QTest::newRow("the last Start counts") << "R../..L" << "" << "0 2 1 L 1 2 0 on playing";
        QTest::newRow("without one, the bottom left")
            << ".../..." << "" << "0 0 1 R 1 2 0 on playing";
    }

    void playEndsAsTheRulesSay()
    {
        QFETCH(QString, rows);
        QFETCH(QString, moves);
        QTEST(traceOf(snakeLevel(rows.split(u'/'), 2, 4), moves).last(), "last");
    }

    void theSnakeCannotHitItselfAcrossTheSeam()
    {
        QCOMPARE(traceOf(snakeLevel({"Ra."}, 2, 9, true), ".......").last(),
                 "7 1 0 R 8 2 1 on playing");
    }

    void problemsAndTheirFixes_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("fixed");
        QTest::newRow("no-start") << "..E" << "";
        QTest::newRow("no-end") << "R.." << "";
        QTest::newRow("several-starts") << "R.R.E" << "..R.E";
        QTest::newRow("dies-at-start") << "E.R#" << "E.L#";
        QTest::newRow("apple-gate-too-high") << "Raaa9E" << "Raaa3E";
        QTest::newRow("not-enough-apples") << "Ra2E" << "";
        QTest::newRow("gate-without-switch") << "R.BE" << "";
    }

    void problemsAndTheirFixes()
    {
        QFETCH(QString, row);
        QFETCH(QString, fixed);
        Level level = snakeLevel({row});
        const Problems problems = checked(level);
        QCOMPARE(codesOf(problems), QStringList{QTest::currentDataTag()});
        QCOMPARE(problems.front().fix.has_value(), !fixed.isEmpty());
        if (fixed.isEmpty()) {
            QVERIFY(level.game->check(level, Purpose::Menu).empty());
            return;
        }
        std::get<LevelEdit>(problems.front().fix->edit)(level);
        QCOMPARE(snakeRows(level).first(), fixed);
    }

    void coloursAreFixedOnlyWithinEight()
    {
        Level level = snakeLevel({"R.....E"});
        level.grid().fillRow({2, 0}, 2, Cell{0xf7f7f7});
        level.grid().set({4, 0}, Cell{0xf6ffff});
        level.grid().set({5, 0}, cellOf({255, 255, 255, 0}));
        const Problems problems = checked(level);
        QCOMPARE(codesOf(problems), QStringList({"transparent-pixel", "unknown-colour"}));
        QVERIFY(problems[1].message.contains("f7f7f7 (2 ") && !problems[2].fix);
        for (const Problem &problem : std::span(problems).first(2))
            std::get<LevelEdit>(problem.fix->edit)(level);
        QCOMPARE(snakeRows(level).first(), "R.##?#E");
    }

    void valuesAndMusicAreChecked()
    {
        QCOMPARE(codesOf(checked(snakeLevel({"R.E"}, 0))), QStringList{"bad-value"});
        QCOMPARE(readWave(wave(1, 2, 8))->dataSize, 4);
        for (const Blob &music : {wave(3, 1, 16), wave(1, 6, 16), wave(1, 1, 24),
                                  Blob(wave(1, 1, 8).read()->left(40))}) {
            Level level = snakeLevel({"R.E"});
            level.attachments["music.wav"] = music;
            QCOMPARE(codesOf(checked(level)), QStringList{"music-format"});
        }
    }
};

TILEWRIGHT_TEST(SnakeRulesTest)

} // namespace tw::test

#include "snakerules_test.moc"

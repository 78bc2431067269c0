#include "tests/model/adders/fixture.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::adders {

using test::addersLevel;
using test::traceOf;

class AddersPlayTest : public QObject
{
    Q_OBJECT

    static AdderPlay start(const Level &level, std::uint32_t seed = 0)
    {
        return AdderPlay(setupOf(level, *findStart(level), Seed{seed}));
    }

    /// So wide that a few steps meet no number. The start is at 0, 0.
    static Level field(const Fields &properties = {})
    {
        QStringList rows(60, QString(60, u'.'));
        rows[0][0] = u'R';
        return addersLevel(rows, properties);
    }

    /// The first number lies straight ahead.
    static Level corridor(const Fields &properties)
    {
        return addersLevel({u'R' + QString(60, u'.')}, properties);
    }

    static void eatOne(AdderPlay &snake)
    {
        for (const int left = snake.leftToEat();
             snake.leftToEat() == left && snake.outcome() == Outcome::Playing;) {
            snake.step(Input::None);
        }
    }

    /// Just after a ? that brought on the effect, in a ring that the snake can go round for ever.
    static AdderPlay underEffect(const char *key)
    {
        const Fields properties{{mysteryChanceKey, 100}, {lengthKey, 1}, {key, true}};
        AdderPlay snake = start(addersLevel(
            {u'R' + QString(200, u'.'), u'.' + QString(199, u'#') + u'.', QString(201, u'.')},
            properties));
        while (!snake.lastMeal())
            goRound(snake);
        return snake;
    }

    static void goRound(AdderPlay &snake)
    {
        const bool isBlocked =
            isWall(snake.setup().grid, snake.position() + offset(snake.heading()));
        snake.step(isBlocked ? steer(snake.meaningOf(turnedRight(snake.heading()))) : Input::None);
    }

private Q_SLOTS:
    void aKeyAppliesToItsOwnStep()
    {
        QCOMPARE(traceOf(field(), ".DR"),
                 (QStringList{"0 0 0 R 4 10 playing", "1 1 0 R 4 10 playing",
                              "2 1 1 D 4 10 playing", "3 2 1 R 4 10 playing"}));
    }

    void wallsAndTheEdgeKill()
    {
        QCOMPARE(traceOf(field(), "U.").last(), "1 0 0 U 4 10 lost");
        AdderPlay snake = start(addersLevel({"R#"}));
        snake.step(Input::None);
        QCOMPARE(snake.death(), Death::HitWall);
        QCOMPARE(snake.endPlace(), (Point{1, 0}));
    }

    void itsBodyKillsButNotTheTailThatLeaves()
    {
        QCOMPARE(traceOf(field({{lengthKey, 5}}), ".DLU").last(), "4 0 1 U 5 10 lost");
        QCOMPARE(traceOf(field({{lengthKey, 4}}), ".DLU").last(), "4 0 0 U 4 10 playing");
    }

    void theOppositeKeyIsIgnoredUnlessItMayTurnBack()
    {
        QCOMPARE(traceOf(field(), ".L").last(), "2 2 0 R 4 10 playing");
        QCOMPARE(traceOf(field(), ".l").last(), "2 1 0 L 4 10 lost");
        QCOMPARE(traceOf(field({{lengthKey, 1}}), ".l").last(), "2 1 0 L 1 10 lost");
        QCOMPARE(traceOf(field(), "rd").last(), "2 1 1 D 4 10 playing");
    }

    void itGrowsByTheNumberEaten()
    {
        AdderPlay snake = underEffect(speedUpKey);
        QCOMPARE(snake.length(), 1 + snake.lastMeal()->number.value);
        QCOMPARE(snake.leftToEat(), 9);
        QCOMPARE(snake.numbers().size(), 1U);
        for (int grown = 1; grown < 30 && snake.leftToEat() == 9; ++grown) {
            QCOMPARE(std::ssize(snake.body()), std::min(grown, snake.length()));
            goRound(snake);
        }
    }

    void eatingThemAllWins()
    {
        AdderPlay snake =
            start(corridor({{numbersKey, 1}, {mostAtOnceKey, 3}, {extraChanceKey, 100}}));
        QCOMPARE(snake.numbers().size(), 1U);
        const Number number = snake.numbers().front();
        eatOne(snake);
        snake.step(Input::None);
        QCOMPARE(snake.traceLine(),
                 QString("%1 %1 0 R %2 0 won").arg(number.at.x).arg(4 + number.value));
        QVERIFY(snake.numbers().empty());
    }

    void valuesSpanTheirRanges()
    {
        for (const auto &[chance, highest] : {std::pair{0, 9}, std::pair{100, 25}}) {
            const Level level = corridor({{mysteryChanceKey, chance}});
            std::set<int> values;
            for (std::uint32_t seed = 0; seed < 400; ++seed) {
                const Number number = start(level, seed).numbers().front();
                QCOMPARE(number.isMystery, chance == 100);
                values.insert(number.value);
            }
            QCOMPARE(std::ssize(values), highest);
            QCOMPARE(*values.begin(), 1);
            QCOMPARE(*values.rbegin(), highest);
        }
    }

    void theLevelSetsHowManyWait()
    {
        const auto countsWith = [](int most, int chance) {
            const Level level = corridor({{mostAtOnceKey, most}, {extraChanceKey, chance}});
            std::set<std::size_t> counts;
            for (std::uint32_t seed = 0; seed < 50; ++seed)
                counts.insert(start(level, seed).numbers().size());
            return counts;
        };
        QCOMPARE(countsWith(3, 0), std::set<std::size_t>{1});
        QCOMPARE(countsWith(1, 100), std::set<std::size_t>{1});
        QCOMPARE(countsWith(2, 100), std::set<std::size_t>{2});
        QCOMPARE(countsWith(3, 50), (std::set<std::size_t>{1, 2, 3}));
    }

    void numbersAppearOnFreeFloorThatCanBeReached()
    {
        const Level level =
            addersLevel({"R..#..", "####.."}, {{mostAtOnceKey, 3}, {extraChanceKey, 100}});
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            std::multiset<Point> places;
            for (const AdderPlay snake = start(level, seed); const Number &number : snake.numbers())
                places.insert(number.at);
            QCOMPARE(places, (std::multiset<Point>{{1, 0}, {2, 0}}));
        }
    }

    void numbersCountDownAndAreReplaced()
    {
        AdderPlay snake = start(field({{countdownKey, 3}}));
        const Number first = snake.numbers().front();
        for (int step = 0; step < 3 * first.value; ++step) {
            QCOMPARE(snake.numbers().front().at, first.at);
            QCOMPARE(snake.numbers().front().value, first.value - step / 3);
            snake.step(Input::None);
        }
        QCOMPARE(snake.numbers().size(), 1U);
        QVERIFY(snake.numbers().front().at != first.at);
        QCOMPARE(snake.leftToEat(), 10);
    }

    void effectsNeedTheirOptionAndAMystery()
    {
        for (const Fields &properties :
             {Fields{{mysteryChanceKey, 100}}, Fields{{speedUpKey, true}}}) {
            AdderPlay snake = start(corridor(properties));
            eatOne(snake);
            QVERIFY(snake.lastMeal());
            QCOMPARE(snake.effect(), Effect::None);
            QCOMPARE(snake.stepTime(Input::None).count(), 1.0 / 8);
        }
    }

    void effectsChangeSpeedAndWearOff()
    {
        QCOMPARE(underEffect(slowDownKey).stepTime(Input::None).count(), 1.5 / 8);
        AdderPlay snake = underEffect(speedUpKey);
        QCOMPARE(snake.stepTime(Input::None).count(), 1.0 / 12);
        while (snake.effect() != Effect::None && snake.outcome() == Outcome::Playing)
            goRound(snake);
        QCOMPARE(snake.stepCount(), snake.lastMeal()->step + 40);
        QCOMPARE(snake.speed(), 8.0);
    }

    void reversedKeysPointTheOtherWay()
    {
        AdderPlay snake = underEffect(reverseKey);
        const Direction heading = snake.heading();
        snake.step(steer(turnedLeft(heading)));
        QCOMPARE(snake.heading(), turnedRight(heading));
    }

    void aSeedReplaysAndSoDoesAClone()
    {
        const Level level = field({{countdownKey, 1}, {mostAtOnceKey, 3}, {mysteryChanceKey, 30}});
        const auto numbersAfter = [](AdderPlay snake) {
            for (int step = 0; step < 50; ++step)
                snake.step(Input::None);
            return snake.numbers();
        };
        const AdderPlay snake = start(level, 5);
        QVERIFY(numbersAfter(snake) == numbersAfter(start(level, 5)));
        QVERIFY(numbersAfter(snake) == numbersAfter(static_cast<AdderPlay &>(*snake.clone())));
        QVERIFY(numbersAfter(snake) != numbersAfter(start(level, 6)));
    }

    void playCanStartElsewhere()
    {
        const Level level = addersLevel({"#....", "#####"});
        QCOMPARE(traceOf(level, "", {.from = Point{4, 0}}), QStringList{"0 4 0 L 4 10 playing"});
        QVERIFY(!game().startPlay(level, {.from = Point{0, 0}}));
        QVERIFY(!game().startPlay(level, {.from = Point{9, 9}}));
        QVERIFY(!game().startPlay(level, {}));
    }

    void keysQueueTurns()
    {
        const auto movesFor = [](bool backOnSelf, const std::vector<Control> &presses) {
            AdderPlay snake = start(field());
            const std::unique_ptr<KeyMapper> keys = game().keyMapper();
            keys->setOption("backOnSelf", backOnSelf);
            for (const Control control : presses)
                keys->press(control);
            Moves moves;
            for (int step = 0; step < 3; ++step) {
                moves.push_back(keys->pending(snake));
                snake.step(moves.back());
                keys->stepTaken();
            }
            return game().movesText(moves);
        };
        QCOMPARE(movesFor(false, {Control::Down, Control::Down, Control::Right}), "DR.");
        QCOMPARE(movesFor(false, {Control::Right, Control::Left, Control::Down}), "D..");
        QCOMPARE(movesFor(true, {Control::Action, Control::Left}), "l..");
    }
};

TILEWRIGHT_TEST(AddersPlayTest)

} // namespace tw::adders

#include "adderplay_test.moc"

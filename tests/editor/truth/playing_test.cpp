#include "editor/audio/sdl.h"
#include "model/games/catalogue.h"
#include "tests/editor/fixture.h"
#include "tests/support/ruled.h"

#include <QApplication>
#include <QThread>

namespace tw::test {

class PlayingTest : public QObject
{
    Q_OBJECT

    /// Walks to the right for ever, and counts the steps that it and its clones take.
    class SlowPlay final : public Play
    {
    public:
        explicit SlowPlay(int &steps) : m_steps(&steps) {}

        std::unique_ptr<Play> clone() const override { return std::make_unique<SlowPlay>(*this); }
        void step(Input) override
        {
            QThread::msleep(6);
            ++*m_steps;
            ++m_at.x;
        }
        Seconds stepTime(Input) const override { return Seconds{0.001}; }
        Outcome outcome() const override { return Outcome::Playing; }
        Point position() const override { return m_at; }
        QString traceLine() const override { return wordFor(outcome()); }
        QString explainEnd() const override { return {}; }
        std::vector<PlayTally> tallies() const override { return {}; }
        PlayScene scene() const override { return {}; }

    private:
        int *m_steps;
        Point m_at;
    };

    static PlayDriver slowDriver(int &steps, std::optional<Moves> script = {})
    {
        return {std::make_unique<SlowPlay>(steps), findGame("defektris")->keyMapper(), Seconds(),
                std::move(script)};
    }

    static void repeatKey(const Editor &editor, Qt::Key key)
    {
        for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
            QKeyEvent event(type, key, {}, {}, true);
            QApplication::sendEvent(editor.window.focusWidget(), &event);
        }
    }

    static void letTimePass(const Editor &editor, Seconds time = Seconds{1})
    {
        editor.context.test.drive([time](PlayDriver &driver) { driver.advance(time); });
    }

private Q_SLOTS:
    void leavingOrWinningASlowPlayDoesNotPlayItAgain()
    {
        const QTemporaryDir folder;
        const Tree game = caveWith("api = 1\nvariables = { n = 0 }\n"
                                   "function step(world, key)\n"
                                   "    world.n = world.n + 1\n"
                                   "    local sum = 0\n"
                                   "    for i = 1, 100000 do sum = sum + i end\n"
                                   "    if world.n == 200 then world:win() end\n"
                                   "end\n");
        putTree(folder.path(), game);
        Editor editor(folder.path());
        editor.keys("F5");
        PlayTest &test = editor.context.test;
        const Input right = editor.level().game->parseMoves("R")->front();
        QElapsedTimer clock;
        clock.start();
        test.drive([&](PlayDriver &driver) { driver.fastForward(Moves(199, right)); });
        const qint64 playing = clock.restart();
        test.drive([&](PlayDriver &driver) { driver.fastForward({right}); });
        QCOMPARE(test.driver()->play().outcome(), Outcome::Won);
        test.stop();
        QVERIFY2(clock.elapsed() < playing / 2 + 50, qPrintable(QString::number(clock.elapsed())));
        QCOMPARE(test.record()->trail.size(), 201U);
    }

    void rewindingSlowStepsRepeatsFewOfThem()
    {
        int steps = 0;
        PlayDriver driver = slowDriver(steps);
        driver.fastForward(Moves(60, Input::None));
        steps = 0;
        driver.rewind(1);
        QCOMPARE(driver.play().position().x, 59);
        QVERIFY(steps <= 4);
        QCOMPARE(driver.trail().size(), 60U);
    }

    void scrubbingSlowStepsRepeatsFewOfThem()
    {
        int steps = 0;
        PlayDriver driver = slowDriver(steps, Moves(60, Input::None));
        driver.rehearse({});
        QCOMPARE(driver.play().position().x, 0);
        for (const int move : {58, 3, 41, 60, 20}) {
            steps = 0;
            driver.seek(move);
            QCOMPARE(driver.play().position().x, move);
            QCOMPARE(driver.trail().back().at.x, move);
            QVERIFY(steps <= 4);
        }
        driver.takeOver({});
        driver.stepOnce();
        QCOMPARE(driver.trail().size(), 22U);
    }

    void stepsThatOutrunTheClockDoNotHoldUpAFrame()
    {
        int steps = 0;
        slowDriver(steps).advance(Seconds{0.1}, QDeadlineTimer(30));
        QVERIFY(steps >= 1 && steps <= 6);
    }

    void aHeldSpaceDoesNotActInTheNextLevel()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), treeOf(faultPath("held-space")));
        Editor editor(folder.path());
        PlayTest &test = editor.context.test;
        editor.keys("F5");
        test.drive(
            [&](PlayDriver &driver) { driver.fastForward(*editor.level().game->parseMoves("A")); });
        QCOMPARE(test.driver()->play().outcome(), Outcome::Won);
        editor.hold(Qt::Key_Space, true);
        QCOMPARE(editor.workspace.bank()->focus().slot, Slot{2});
        repeatKey(editor, Qt::Key_Space);
        letTimePass(editor);
        QCOMPARE(test.driver()->moves().size(), 0U);

        editor.hold(Qt::Key_Space, false);
        editor.hold(Qt::Key_Space, true);
        letTimePass(editor);
        repeatKey(editor, Qt::Key_Space);
        letTimePass(editor);
        QCOMPARE(test.driver()->moves().size(), 2U);
    }

    void aHeldSpaceDoesNotSkipTheNextCountdown()
    {
        Editor editor(snakeLevel({"R.E"}));
        editor.keys("F5");
        letTimePass(editor, Seconds{60});
        editor.hold(Qt::Key_Space, true);
        repeatKey(editor, Qt::Key_Space);
        QVERIFY(editor.context.test.driver()->countdown() > Seconds::zero());
    }

    void aRunIsNotSavedOverALevel()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.dlv");
        putBank(path, Bank::of(snakeLevel({"R...E"})));
        const QByteArray before = bytesOf(path);
        Editor editor(path);
        editor.keys("F5 F10 F5");
        editor.expectToType(path);
        editor.expectMessage("already exists", "Yes");
        editor.expectMessage("could not be saved");
        editor.command("test.saveReplay");
        QCOMPARE(bytesOf(path), before);
    }

    void aJoystickIsMeasuredFromWhereItRests()
    {
        Editor editor(snakeLevel({".....", "R....", ".....", "....E"}));
        editor.keys("F5");
        const int index = TILEWRIGHT_SDL(JoystickAttachVirtual)(SDL_JOYSTICK_TYPE_UNKNOWN, 3, 2, 1);
        SDL_Joystick *stick = TILEWRIGHT_SDL(JoystickOpen)(index);
        QVERIFY(stick);
        // SDL takes an axis to rest where it is when the joystick is opened, if it has more than
        // two.
        TILEWRIGHT_SDL(JoystickSetVirtualAxis)(stick, 1, -20000);
        TILEWRIGHT_SDL(JoystickClose)(stick);
        stick = TILEWRIGHT_SDL(JoystickOpen)(index);
        const auto stepWithAxisAt = [&](Sint16 value) {
            TILEWRIGHT_SDL(JoystickSetVirtualAxis)(stick, 1, value);
            QTest::qWait(100);
            editor.keys("F10");
            return editor.context.test.driver()->play().steering()->heading();
        };
        editor.keys("P");
        const Direction atRest = stepWithAxisAt(-20000);
        const Direction pushed = stepWithAxisAt(0);
        TILEWRIGHT_SDL(JoystickClose)(stick);
        TILEWRIGHT_SDL(JoystickDetachVirtual)(index);
        QCOMPARE(atRest, Direction::Right);
        QCOMPARE(pushed, Direction::Down);
    }
};

TILEWRIGHT_TEST(PlayingTest)

} // namespace tw::test

#include "playing_test.moc"

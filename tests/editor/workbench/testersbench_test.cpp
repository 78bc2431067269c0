#include "editor/audio/sdl.h"
#include "editor/bench/difficultychart.h"
#include "editor/play/gamepad.h"
#include "io/files/bankfiles.h"
#include "tests/editor/fixture.h"

#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QSlider>
#include <QSpinBox>

namespace tw::test {

class TestersBenchTest : public QObject
{
    Q_OBJECT

    static Level zigzag()
    {
        return snakeLevel({"R....###", "####..##", "#####..#", "######.E"}, 12);
    }

    static QString summaryOf(const Editor &editor)
    {
        return control<QLabel>(editor.window, "What the bots found")->text();
    }

    static const PlayDriver &driverOf(const Editor &editor)
    {
        return *editor.context.test.driver();
    }

    template<typename Function>
    static Function sdl(const char *name)
    {
        return reinterpret_cast<Function>(sdlLibrary().resolve(name));
    }

private Q_SLOTS:
    void aClickOnAHotSpotReplaysARunThatDiedThere()
    {
        Editor editor(zigzag());
        editor.keys("F9");
        QTRY_VERIFY_WITH_TIMEOUT(summaryOf(editor).contains("of 100"), 60000);
        const Point worst = runBots(editor.level(), {})->deaths.front().at;
        editor.click(worst);
        QVERIFY(editor.workspace.isPlaying() && driverOf(editor).isScripted());
        QCOMPARE(editor.steps(), 0);
        editor.context.test.drive([](PlayDriver &driver) { driver.advance(Seconds{100}); });
        QCOMPARE(driverOf(editor).play().outcome(), Outcome::Lost);
        QCOMPARE(driverOf(editor).play().endPlace(), worst);

        editor.keys("F5");
        editor.click({0, 3}, Qt::RightButton);
        editor.click({2, 0});
        QVERIFY(!summaryOf(editor).contains("of 100"));
    }

    void theChartMarksASpikeAndLeadsToIt()
    {
        const QTemporaryDir folder;
        putBank(folder.filePath("a.dlv"), {{{Slot{1}, LevelRef(snakeLevel({"R..E"}))},
                                            {Slot{2}, LevelRef(zigzag())},
                                            {Slot{3}, LevelRef(snakeLevel({"R...E"}))}}});
        Editor editor(folder.filePath("a.dlv"));
        editor.keys("Shift+F9");
        auto *chart = editor.window.findChild<DifficultyChart *>();
        QTRY_COMPARE_WITH_TIMEOUT(chart->spikes(), std::set{Slot{2}}, 60000);
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->columnOf(1).center().toPoint());
        QCOMPARE(editor.workspace.bank()->focus().slot, Slot{2});
        QTest::keyClick(chart, Qt::Key_Right);
        QCOMPARE(editor.workspace.bank()->focus().slot, Slot{3});
    }

    void aBotsWinMarksAGameWithChance()
    {
        Editor editor(*openBank(projectPath("resources/samples/jcrawl/level.txt"))
                           ->loaded.bank.levels.begin()
                           ->second.load());
        editor.showResults("Bots");
        control<QSpinBox>(editor.window, "Runs for each level")->setValue(2);
        editor.keys("F9");
        QTRY_VERIFY_WITH_TIMEOUT(summaryOf(editor).contains("of 2"), 60000);
        clickButton(editor.window, "Record the Quickest Win");
        QTRY_COMPARE_WITH_TIMEOUT(
            control<QLabel>(editor.window, "Whether the level can be won")->text(), "Won by a bot.",
            60000);
    }

    void botsCanBeCancelled()
    {
        Editor editor(projectPath("resources/samples/jcrawl"));
        editor.showResults("Bots");
        control<QSpinBox>(editor.window, "Runs for each level")->setValue(mostBotRuns);
        editor.keys("F9");
        const auto *progress = control<QProgressBar>(editor.window, "Progress of the bots");
        QVERIFY(progress->isVisible());
        clickButton(*progress->parentWidget(), "Cancel");
        QTRY_VERIFY_WITH_TIMEOUT(!progress->isVisible(), 60000);
        QVERIFY(!summaryOf(editor).contains(" of 1"));
    }

    void anAuditListsEachItem()
    {
        Editor editor(snakeLevel({"R.a.1...E", "#####.a.#"}));
        editor.keys("Shift+F7");
        const auto *list = control<QListWidget>(editor.window, "Findings");
        QTRY_COMPARE_WITH_TIMEOUT(list->count(), 3, 60000);
        QVERIFY(list->item(0)->text().contains("needed"));
        QVERIFY(list->item(2)->text().contains("skip"));
    }

    void aWinOutlivesTheWindowAndAWallBreaksIt()
    {
        const QTemporaryDir folder;
        const QString campaign = folder.filePath("levels");
        putBank(campaign, {{{Slot{1}, LevelRef(snakeLevel({"R...E", "....."}))},
                            {Slot{2}, LevelRef(zigzag())}}});
        {
            Editor editor(campaign);
            editor.playToTheEnd();
            editor.keys("F5");
            QTRY_VERIFY(QFileInfo::exists(campaign + "/tilewright-notes.json"));
            QVERIFY(!editor.workspace.bank()->isModified());
        }
        Editor editor(campaign);
        const auto results = [&] {
            return editor.context.checker.replayer().resultsOf(*editor.workspace.levelRef());
        };
        QTRY_COMPARE(results().size(), 1U);
        QVERIFY(results()[0].passes && results()[0].winner == Winner::Player);
        editor.click({2, 0});
        QTRY_VERIFY(editor.problemCodes().contains("win-fails"));
        editor.keys("Ctrl+Z");
        QTRY_VERIFY(!editor.problemCodes().contains("win-fails"));
    }

    void aReplayIsScrubbedAndTakenOver()
    {
        Editor editor(snakeLevel({"R..a....E", "........."}));
        QCOMPARE(editor.solved().solution.verdict, Verdict::Solved);
        editor.keys("F6 ]");
        QCOMPARE(driverOf(editor).play().position(), (Point{3, 0}));
        auto *timeline = control<QSlider>(editor.window, "Timeline");
        QVERIFY(timeline->isVisible());
        dragMouse(timeline, {12, timeline->height() - 4},
                  {timeline->width() * 3 / 4, timeline->height() - 4});
        QCOMPARE(driverOf(editor).moves().size(), 6U);
        editor.keys("[ T");
        QVERIFY(!driverOf(editor).isScripted() && !timeline->isVisible());
        editor.keys("Space Down F10 F10");
        QCOMPARE(driverOf(editor).play().position(), (Point{4, 1}));

        const bool wasOn = editor.context.test.isSoundOn();
        editor.keys("M");
        QCOMPARE(editor.context.test.isSoundOn(), !wasOn);
    }

    void aJoystickSteers()
    {
        Editor editor(snakeLevel({"R...", "....", ".E.."}));
        editor.keys("F5");
        const int index = sdl<decltype(&SDL_JoystickAttachVirtual)>("SDL_JoystickAttachVirtual")(
            SDL_JOYSTICK_TYPE_UNKNOWN, 2, 2, 1);
        QVERIFY(index >= 0);
        SDL_Joystick *stick = sdl<decltype(&SDL_JoystickOpen)>("SDL_JoystickOpen")(index);
        const auto setButton =
            sdl<decltype(&SDL_JoystickSetVirtualButton)>("SDL_JoystickSetVirtualButton");
        QTest::qWait(250);
        setButton(stick, 1, 1);
        QTRY_COMPARE(driverOf(editor).countdown(), Seconds::zero());
        sdl<decltype(&SDL_JoystickSetVirtualHat)>("SDL_JoystickSetVirtualHat")(stick, 0,
                                                                               SDL_HAT_DOWN);
        QTest::qWait(250);
        editor.keys("F10 F10");
        QCOMPARE(driverOf(editor).play().position(), (Point{1, 1}));
        sdl<decltype(&SDL_JoystickClose)>("SDL_JoystickClose")(stick);
        QCOMPARE(sdl<decltype(&SDL_JoystickDetachVirtual)>("SDL_JoystickDetachVirtual")(index), 0);
        QTest::qWait(50);
        editor.keys("F10");
        QCOMPARE(driverOf(editor).play().outcome(), Outcome::Won);
    }

    void theWindowComparesWithWhatWasSaved()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.dlv");
        putBank(path, {{{Slot::First, LevelRef(snakeLevel({"R...E", "....."}))}}});
        Editor editor(path);
        editor.expectMessage("do not differ");
        editor.keys("Ctrl+K");
        editor.click({2, 1});
        QStringList shown;
        const auto read = [&](QWidget &dialog) {
            shown.append(control<QPlainTextEdit>(dialog, "What differs")->toPlainText());
            clickButton(dialog, "Close");
        };
        editor.expect(read);
        editor.keys("Ctrl+K");
        editor.expectToType(path);
        editor.expect(read);
        editor.keys("Ctrl+Shift+K");
        QCOMPARE(shown.size(), 2);
        QVERIFY2(shown[0].contains("2, 1") && shown[0] == shown[1], qPrintable(shown[0]));
    }
};

TILEWRIGHT_TEST(TestersBenchTest)

} // namespace tw::test

#include "testersbench_test.moc"

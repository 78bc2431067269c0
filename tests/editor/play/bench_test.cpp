#include "editor/audio/audiooutput.h"
#include "model/games/catalogue.h"
#include "model/games/defektris/game.h"
#include "model/games/snakepp/game.h"
#include "tests/editor/fixture.h"

#include <QLabel>

namespace tw::test {

class BenchTest : public QObject
{
    Q_OBJECT

    static QString trace(const Editor &editor)
    {
        return editor.context.test.driver()->play().traceLine();
    }

    static void runToTheEnd(Editor &editor)
    {
        editor.context.test.drive([](PlayDriver &driver) { driver.advance(Seconds{100}); });
    }

private Q_SLOTS:
    void aRunIsRewoundSavedAndReplayed()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("bug.twreplay");
        Editor editor(snakeLevel({"R.F..", ".....", "....E"}));
        editor.keys("F5 P F10 F10 F10 F10");
        QCOMPARE(trace(editor), "4 4 0 R 4 9 0 on lost");
        editor.keys("Shift+F10 Down F10 F10 F10");
        const QString end = trace(editor);
        QCOMPARE(end, "6 4 2 D 4 9 0 on won");
        editor.keys("Backspace");
        QCOMPARE(trace(editor), "2 2 0 R 3 9 0 on playing");
        editor.keys("F10 Down F10 F10 F10 F5");
        QCOMPARE(editor.context.test.record()->deaths, (std::vector<Point>{{4, 0}}));
        QCOMPARE(editor.context.test.record()->trail.size(), 7U);

        editor.expectToType(path);
        editor.command("test.saveReplay");
        editor.command("test.clear");
        QVERIFY(editor.context.test.record()->trail.empty());
        editor.expectToType(path);
        editor.command("test.openReplay");
        runToTheEnd(editor);
        QCOMPARE(trace(editor), end);

        editor.keys("F5");
        editor.click({0, 2});
        editor.expectMessage("has changed since", "Watch Anyway");
        QVERIFY(editor.context.files.open(path));
        QVERIFY(editor.workspace.isPlaying());
    }

    void playFromAPlaceKeepsWhatTheRouteHadThere()
    {
        Editor editor(snakeLevel({"RFaS...E", "########", "........"}));
        QCOMPARE(editor.solved().solution.verdict, Verdict::Solved);
        editor.hover({5, 0});
        editor.keys("Shift+F5");
        QCOMPARE(trace(editor), "5 5 0 R 4 9 1 off playing");
        editor.keys("F5");
        editor.hover({6, 2});
        editor.keys("Shift+F5");
        QCOMPARE(trace(editor), "0 6 2 L 1 7 0 on playing");
    }

    void theSolverFollowsEditsAndFindsShortcuts()
    {
        Editor editor(snakeLevel({"Ra.1.E", "......"}));
        editor.keys("R");
        editor.click({3, 0});
        editor.expectMessage("not needed", "Watch It");
        editor.keys("F7");
        runToTheEnd(editor);
        QCOMPARE(editor.context.test.driver()->play().outcome(), Outcome::Won);
        QVERIFY(
            editor.workspace.bank()->withWins(*editor.workspace.levelRef()).notes().wins.empty());
        QVERIFY(editor.context.test.record()->shortcut);
        editor.keys("F5 Esc B");
        QVERIFY(!editor.context.test.record()->shortcut);
        editor.click({3, 1});
        editor.keys("R");
        editor.click({3, 0});
        editor.keys("B");
        editor.expectMessage("are needed");
        editor.keys("F7");

        const QImage bare = editor.canvas.grab().toImage();
        QVERIFY(editor.solved().route);
        for (const QString overlay : {"Shift+R", "Shift+E"}) {
            editor.keys(overlay);
            QVERIFY(editor.canvas.grab().toImage() != bare);
            editor.keys(overlay);
        }
        editor.click({3, 0});
        QCOMPARE(editor.solved().solution.verdict, Verdict::Impossible);
        QVERIFY(codesOf(editor.context.checker.report().problems).contains("unwinnable"));
        QVERIFY(control<QLabel>(editor.window, "Whether the level can be won")
                    ->text()
                    .startsWith("This level cannot be won"));
    }

    void everyGameRewindsToTheSameStateAndIsDrawn()
    {
        for (const Sample &sample : samples()) {
            Editor editor;
            editor.context.files.openSample(sample);
            editor.keys("F5 P Left F10 F10");
            const QString there = trace(editor);
            const std::size_t played = editor.context.test.driver()->moves().size();
            editor.keys("Up F10 F10 F10");
            editor.context.test.rewind(editor.context.test.driver()->moves().size() - played);
            QCOMPARE(trace(editor), there);
            runToTheEnd(editor);
            QVERIFY(!editor.window.grab().toImage().allGray());
        }
    }

    void theClockTakesStepsWhenTheyAreDue()
    {
        const Level level = snakeLevel({"R.........E"}, 4);
        PlayDriver snake(std::move(*level.game->startPlay(level, {})), level.game->keyMapper(),
                         Seconds{3});
        snake.advance(Seconds{3.6});
        QCOMPARE(snake.moves().size(), 2U);
        QVERIFY(std::abs(snake.progress() - 0.4) < 1e-9);

        // Pressing Down late in a slow fall drops one row, not all that the fast rate had time for.
        const Game &game = defektris::game();
        PlayDriver blocks(std::move(*game.startPlay(game.defaultLevel({}), {})), game.keyMapper(),
                          {});
        blocks.advance(blocks.play().stepTime(Input::None) * 0.9);
        blocks.press(Control::Down);
        blocks.advance({});
        QCOMPARE(game.movesText(blocks.moves()), "D");
    }

    void heldKeysGiveDoubleTaps()
    {
        const Level level = snakeLevel({".#..", "R...", "...E"});
        const auto inputAfter = [&](const std::vector<Control> &taps) {
            const auto keys = level.game->keyMapper();
            for (const Control key : taps) {
                keys->press(key);
                keys->release(key);
            }
            return level.game->movesText({keys->pending(**level.game->startPlay(level, {}))});
        };
        QCOMPARE(inputAfter({Control::Up}), ".");
        QCOMPARE(inputAfter({Control::Down, Control::Left}), "D");
        QCOMPARE(inputAfter({Control::Down, Control::Up}), "u");
    }

    void musicLoops()
    {
        QByteArray heard(8, 0);
        SampleLoop{"abc"}.fill(heard);
        QCOMPARE(heard, "abcabcab");
    }
};

TILEWRIGHT_TEST(BenchTest)

} // namespace tw::test

#include "editor/files/samples.h"

#include "bench_test.moc"

#include "editor/play/playview.h"
#include "io/files/bankfiles.h"
#include "tests/app/run.h"
#include "tests/editor/fixture.h"

#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tw::test {

/// The window and `tilewright test` speak of the same wins.
class KeptWinsTest : public QObject
{
    Q_OBJECT

    static void winByHand(Editor &editor)
    {
        editor.playToTheEnd();
        editor.keys("F5");
    }

    std::unique_ptr<QTemporaryDir> m_folder;

    QString campaign() const { return m_folder->filePath("levels"); }
    int testResult() const { return run({"test", campaign(), "--strict"}).code; }

    std::vector<RecordedWin> storedWins() const
    {
        return openBank(campaign())->loaded.bank.find(Slot::First)->notes().wins;
    }

    static std::vector<RecordedWin> winsIn(const Editor &editor)
    {
        return editor.workspace.bank()->withWins(*editor.workspace.levelRef()).notes().wins;
    }

    static bool showsFailure(const Editor &editor)
    {
        return editor.problemCodes().contains("win-fails");
    }

private Q_SLOTS:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        putBank(campaign(), Bank::of(snakeLevel({"R...E", ".....", "....."}, 30)));
    }

    void undoBringsTheEarlierWinBack()
    {
        Editor editor(campaign());
        winByHand(editor);
        editor.keys("Ctrl+S");
        const std::vector<RecordedWin> first = storedWins();
        QCOMPARE(first, std::vector{*recordWin(editor.level(), Winner::Player, {first.at(0).seed},
                                               Moves(4, Input::None))});
        editor.click({3, 0});
        const Moves roundTheWall = editor.solved().solution.moves;
        editor.keys("F5");
        editor.context.test.drive([&](PlayDriver &driver) { driver.fastForward(roundTheWall); });
        editor.keys("F5");
        const std::vector<RecordedWin> second = winsIn(editor);
        QVERIFY(second.size() == 1 && second != first);

        editor.keys("Ctrl+Z Ctrl+S");
        QCOMPARE(storedWins(), first);
        editor.keys("Ctrl+Y Ctrl+S");
        QCOMPARE(storedWins(), second);
        editor.keys("test.forgetWins");
        QVERIFY(winsIn(editor).empty());
        editor.keys("Ctrl+Z");
        QCOMPARE(winsIn(editor), second);

        editor.keys("Ctrl+Z");
        editor.click({0, 2});
        editor.keys("Ctrl+S");
        QCOMPARE(storedWins(), first);
        QCOMPARE(testResult(), 0);
    }

    void aRewoundOrSteppedWinIsAssistedAndSaysSo()
    {
        Editor editor(campaign());
        const auto banner = [&] { return editor.window.findChild<PlayView *>()->banner().reason; };
        editor.keys("F5 P F10 F10 F10 F10");
        QVERIFY2(banner().contains("recorded as assisted"), qPrintable(banner()));
        editor.keys("F5 test.forgetWins F5");
        const auto play = [&](int moves) {
            editor.context.test.drive(
                [moves](PlayDriver &driver) { driver.fastForward(Moves(moves, Input::None)); });
        };
        play(2);
        editor.keys("Shift+F10");
        play(4);
        editor.keys("F5 Ctrl+S");
        QVERIFY(storedWins().size() == 1 && storedWins()[0].winner == Winner::Assisted);
        QCOMPARE(testResult(), 0);

        editor.playToTheEnd();
        QVERIFY2(banner().contains("Your win is recorded, and"), qPrintable(banner()));
        editor.keys("F5 Ctrl+S");
        QVERIFY(storedWins().size() == 2 && storedWins()[0].winner == Winner::Player);
    }

    void aWinThatStillWinsOutlivesUndo()
    {
        Editor editor(campaign());
        editor.click({0, 2});
        winByHand(editor);
        editor.keys("Ctrl+Z");
        QTRY_COMPARE(storedWins().size(), 1U);
        QCOMPARE(testResult(), 0);
    }

    void botsRecordOnlyWhenAsked()
    {
        const Tree before = treeOf(campaign());
        Editor editor(campaign());
        editor.showResults("Bots");
        control<QSpinBox>(editor.window, "Runs for each level")->setValue(4);
        editor.keys("F9");
        QTRY_VERIFY_WITH_TIMEOUT(
            control<QPushButton>(editor.window, "Record the Quickest Win")->isVisible(), 60000);
        editor.keys("Ctrl+S");
        QCOMPARE(treeOf(campaign()), before);

        clickButton(editor.window, "Record the Quickest Win");
        editor.keys("Ctrl+S");
        QCOMPARE(storedWins().at(0).winner, Winner::Bot);
        QCOMPARE(testResult(), 0);
    }

    void aFailingWinIsRecordedAgain()
    {
        Editor editor(campaign());
        editor.keys("test.recordWin");
        editor.click({3, 0});
        QTRY_VERIFY(showsFailure(editor));
        editor.keys("Ctrl+S");
        QCOMPARE(testResult(), 1);
        editor.fix("fails");
        QTRY_VERIFY(!showsFailure(editor));
        editor.keys("Ctrl+S");
        QCOMPARE(testResult(), 0);
    }

    void aWinByHandIsReplacedOnlyByChoice()
    {
        Editor editor(campaign());
        winByHand(editor);
        editor.click({3, 0});
        QTRY_VERIFY(showsFailure(editor));
        editor.expectMessage("played by hand", "Play It");
        editor.keys("Ctrl+.");
        QVERIFY(editor.workspace.isPlaying());
        editor.keys("F5");
        editor.expectMessage("played by hand", "Find a Win");
        editor.keys("Ctrl+.");
        QCOMPARE(winsIn(editor).size(), 1U);
        QCOMPARE(winsIn(editor).at(0).winner, Winner::Solver);
    }

    void noAcceptanceHidesAFailingWin()
    {
        Editor editor(campaign());
        winByHand(editor);
        editor.workspace.editNotes("Accept", [](Notes &notes) {
            notes.accepted.push_back({"win-fails", {}, "stored earlier"});
        });
        editor.click({3, 0});
        QTRY_VERIFY(showsFailure(editor));
        QVERIFY(!editor.context.actions["edit.acceptWarning"]->isEnabled());
        editor.keys("Ctrl+S");
        QCOMPARE(testResult(), 1);
    }
};

TILEWRIGHT_TEST(KeptWinsTest)

} // namespace tw::test

#include "keptwins_test.moc"

#include "editor/bank/overviewgrid.h"
#include "editor/bank/slotgrid.h"
#include "model/games/catalogue.h"
#include "model/games/jcrawl/game.h"
#include "tests/app/run.h"
#include "tests/editor/fixture.h"
#include "tests/support/entities.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace tw::test {

/// Names, notes and the overview, in the window.
class CampaignTest : public QObject
{
    Q_OBJECT

    /// Snakes & Adders levels that are called A, B, C and so on.
    static Bank lettered(int count)
    {
        Bank bank;
        for (int i = 0; i < count; ++i) {
            Level level = findGame("adders")->defaultLevel({});
            level.notes.name = QChar(u'A' + i % 26);
            bank.put(Slot{i + 1}, LevelRef(level));
        }
        return bank;
    }

    static QString order(const Editor &editor)
    {
        QString names;
        for (const auto &entry : editor.bank().levels)
            names += entry.second.notes().name;
        return names;
    }

    static OverviewGrid &overview(Editor &editor)
    {
        editor.keys("F3");
        auto *grid = control<OverviewGrid>(editor.window, "All levels");
        QTest::qVerify(grid->width() > editor.window.width() * 0.9, "it fills the window", "",
                       __FILE__, __LINE__);
        return *grid;
    }

    static QPoint cardOf(const OverviewGrid &grid, int row)
    {
        return grid.visualRect(grid.model()->index(row, 0)).center();
    }

    static void clickCard(OverviewGrid &grid, int row, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, modifiers, cardOf(grid, row));
    }

private Q_SLOTS:

    void nameStatusAndNoteAreTypedSavedAndUndone()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), treeOf(projectPath("resources/samples/jcrawl")));
        Editor editor(folder.path());
        const Revision revision = editor.workspace.levelRef()->revision();
        editor.command("panel.notes");
        typeInto(control<QLineEdit>(editor.window, "Name of the level"), "<b>x</b> =1+1");
        typeInto(control<QPlainTextEdit>(editor.window, "Note"), "Too easy");
        editor.keys("F2 Ctrl+2");
        QCOMPARE(editor.level().notes, Notes({"<b>x</b> =1+1", Readiness::Ready, "Too easy"}));
        QCOMPARE(editor.steps(), 3);
        QCOMPARE(editor.workspace.levelRef()->revision(), revision);
        QVERIFY(control<SlotGrid>(editor.window, "Level slots")
                    ->item(0)
                    ->toolTip()
                    .contains("&lt;b&gt;x&lt;/b&gt; =1+1"));
        editor.keys("Ctrl+S");
        QVERIFY(run({"note", folder.path()}).out.contains("name: <b>x</b> =1+1"));
        editor.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+S");
        QCOMPARE(treeOf(folder.path()), treeOf(projectPath("resources/samples/jcrawl")));
    }

    void notesFromOutsideJoinUnsavedEdits()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), treeOf(projectPath("resources/samples/jcrawl")));
        Editor editor(folder.path());
        editor.click({2, 2});
        const Level edited = editor.level();
        QCOMPARE(run({"note", folder.path(), "-l", "2", "--name", "Outside"}).code, 0);
        QTRY_COMPARE(editor.bank().find(Slot{2})->notes().name, "Outside");
        QCOMPARE(editor.level(), edited);
        editor.keys("Ctrl+S");
        QVERIFY(!editor.workspace.document()->isModified());
    }

    void aDamagedNotesFileIsReplacedOnlyOnRequest()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), treeOf(projectPath("resources/samples/jcrawl")));
        putFile(folder.filePath("tilewright-notes.json"), "{oops");
        Editor editor(folder.path());
        QCOMPARE(editor.problemCodes(), QStringList{"notes-damaged"});
        editor.expectMessage("cannot be read", "Cancel");
        editor.keys("Ctrl+3 Ctrl+S");
        QCOMPARE(bytesOf(folder.filePath("tilewright-notes.json")), "{oops");
        editor.expectMessage("cannot be read", "Start a New One");
        editor.keys("Ctrl+S");
        QCOMPARE(editor.problemCodes(), QStringList());
        QCOMPARE(std::ranges::count(treeOf(folder.path()), "{oops", &Tree::value_type::second), 1);
    }

    void markersArePinnedMovedAndRemoved()
    {
        Editor editor(jcrawl::game().defaultLevel({}));
        editor.keys("T");
        editor.expectToType("ambush");
        editor.click({4, 4});
        editor.drag({4, 4}, {6, 5});
        QCOMPARE(editor.level().notes.markers, std::vector<Marker>({{{6, 5}, "ambush"}}));
        editor.command("panel.notes");
        editor.choose("Markers and accepted warnings", "6, 5: ambush");
        clickButton(editor.window, "Remove the marker, or let the warning show again");
        QVERIFY(editor.level().notes.isEmpty());
        QCOMPARE(editor.steps(), 3);
    }

    void anAcceptedWarningLeavesTheListUntilItIsReopened()
    {
        Level level = jcrawl::game().defaultLevel({});
        level.entities.push_back(goblinAt({5, 3}, {7, 3}));
        Editor editor(level);
        QCOMPARE(editor.problemCodes(), QStringList{"patrol-overshoots"});
        editor.showResults("Problems");
        auto *list = control<QTreeWidget>(editor.window, "Problems");
        QTRY_VERIFY(list->isVisible());
        editor.expectToType("meant");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          {list->columnViewportPosition(3) + 8,
                           list->visualItemRect(list->topLevelItem(0)).center().y()});
        QCOMPARE(editor.problemCodes(), QStringList());
        QCOMPARE(list->topLevelItemCount(), 0);
        editor.command("panel.notes");
        editor.choose("Markers and accepted warnings", "5, 3: Accepted: meant");
        clickButton(editor.window, "Remove the marker, or let the warning show again");
        QCOMPARE(editor.problemCodes(), QStringList{"patrol-overshoots"});
    }

    void swapAndCopyTakeTheirTargetByAClick()
    {
        Editor editor;
        editor.context.files.openNew(lettered(4));
        auto *grid = control<SlotGrid>(editor.window, "Level slots");
        QApplication::processEvents();
        editor.command("bank.swap");
        QCOMPARE(grid->viewport()->cursor().shape(), Qt::PointingHandCursor);
        editor.keys("Esc");
        QCOMPARE(grid->viewport()->cursor().shape(), Qt::ArrowCursor);
        editor.command("bank.swap");
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->rectOf(Slot{3}).center());
        QCOMPARE(order(editor), "CBAD");
        editor.keys("bank.copyTo Right Right Return");
        QCOMPARE(order(editor), "CBADA");
        QCOMPARE(editor.steps(), 2);
    }

    void theOverviewSearchesAndFilters()
    {
        Bank bank = lettered(4);
        bank.put(Slot{2}, bank.find(Slot{2})->withNotes({"B", Readiness::Ready, "the long swim"}));
        bank.put(Slot{5}, LevelRef(findGame("adders")->emptyLevel()));
        Editor editor;
        editor.context.files.openNew(bank);
        std::ignore = editor.problemCodes();
        OverviewGrid &grid = overview(editor);
        QCOMPARE(grid.model()->rowCount(), 5);
        QTRY_VERIFY(!grid.levels().cardAt(3).picture.isNull());
        editor.keys("Ctrl+F");
        typeInto(editor.window.focusWidget(), "SWIM");
        QCOMPARE(grid.model()->rowCount(), 1);
        QCOMPARE(grid.levels().cardAt(0).name, "B");
        editor.keys("Ctrl+A Backspace Tab Down");
        QCOMPARE(grid.model()->rowCount(), 4);
        editor.keys("Tab Down");
        QCOMPARE(grid.model()->rowCount(), 1);
        clickCard(grid, 0);
        editor.keys("Return");
        QVERIFY(editor.canvas.isVisible());
        QCOMPARE(editor.workspace.bank()->focus().slot, Slot{5});
    }

    void severalLevelsAreMovedSetCopiedAndDeleted()
    {
        Editor editor;
        editor.context.files.openNew(lettered(5));
        OverviewGrid &grid = overview(editor);
        clickCard(grid, 1);
        clickCard(grid, 3, Qt::ControlModifier);
        dragMouse(grid.viewport(), cardOf(grid, 3), cardOf(grid, 0) - QPoint(60, 0));
        QCOMPARE(order(editor), "BDACE");
        QCOMPARE(grid.selectedSlots(), std::set({Slot{1}, Slot{2}}));
        clickButton(editor.window, "Move…");
        clickCard(grid, 3);
        QCOMPARE(order(editor), "ACBDE");

        editor.expect([](QWidget &dialog) {
            QTest::keyClick(control<QComboBox>(dialog, "What to set"), Qt::Key_Down);
            typeInto(control<QSpinBox>(dialog, "Speed"), "13");
            clickButton(dialog, "Set");
        });
        clickButton(editor.window, "Set for All…");
        for (const auto &[slot, level] : editor.bank().levels)
            QCOMPARE(level.load()->property<int>("speed") == 13,
                     grid.selectedSlots().contains(slot));

        editor.keys("Ctrl+D");
        QCOMPARE(order(editor), "ACBDBDE");
        editor.keys("Del");
        QCOMPARE(order(editor), "ACBDE");
        editor.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(order(editor), "ABCDE");
    }

    void moreThanAPageGoesFromWindowToWindow()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), treeOf(projectPath("resources/samples/jcrawl")));
        Bank rooms;
        for (int i = 0; i < 20; ++i)
            rooms.put(
                Slot{i + 1},
                LevelRef(jcrawl::game().defaultLevel({})).withNotes({.name = QChar(u'A' + i)}));
        Editor from;
        from.context.files.openNew(rooms);
        overview(from);
        from.keys("Ctrl+A Ctrl+C");
        Editor to(folder.path());
        const int count = to.bank().count();
        overview(to);
        to.keys("Ctrl+V Ctrl+S");
        QCOMPARE(to.bank().count(), count + 20);
        QCOMPARE(order(to), order(from));
        QCOMPARE(checkedCodes(folder.path()), QStringList());
    }

    void ofAThousandLevelsOnlyThoseOnShowAreDrawn()
    {
        Bank bank;
        const LevelRef room(jcrawl::game().defaultLevel({}));
        for (int i = 1; i <= 1000; ++i)
            bank.put(Slot{i}, room.duplicate());
        Editor editor;
        editor.context.files.openNew(bank);
        OverviewGrid &grid = overview(editor);
        editor.keys("End");
        QTRY_VERIFY(!grid.levels().cardAt(999).picture.isNull());
        QVERIFY(grid.levels().cardAt(500).picture.isNull());
        QVERIFY(editor.workspace.slotsOnShow().size() <= 25);
    }
};

TILEWRIGHT_TEST(CampaignTest)

} // namespace tw::test

#include "campaign_test.moc"

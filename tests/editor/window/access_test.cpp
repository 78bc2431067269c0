#include "editor/play/playkeys.h"
#include "editor/widgets/picturebox.h"
#include "editor/widgets/theme.h"
#include "model/games/catalogue.h"
#include "model/games/snakepp/game.h"
#include "tests/editor/fixture.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

namespace tw::test {

/// Screen readers, the keyboard alone, and other keyboard layouts.
class AccessTest : public QObject
{
    Q_OBJECT

    static Level plain() { return snakeLevel({"R.......", "........", "........", ".......E"}); }

    static void keyAt(Editor &editor, int key, quint32 scanCode,
                      Qt::KeyboardModifiers modifiers = {})
    {
        QWidget *focus = editor.window.focusWidget();
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, key, modifiers, scanCode, 0, 0, QString(QChar(key)));
            QApplication::sendEvent(focus, &event);
        }
    }

    static bool isPartOfAControl(const QWidget *widget)
    {
        return widget->objectName().startsWith("qt_") || qobject_cast<const QScrollBar *>(widget)
               || qobject_cast<const QHeaderView *>(widget)
               || widget->inherits("QTableCornerButton")
               || qobject_cast<QAbstractSpinBox *>(widget->parent())
               || qobject_cast<QKeySequenceEdit *>(widget->parent())
               || qobject_cast<QTabBar *>(widget->parent());
    }

    /// All that has had the focus once Tab has gone round.
    static std::set<const QWidget *> reachedByTab(QWidget &top)
    {
        top.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&top);
        std::set<const QWidget *> reached;
        for (int presses = 0; presses < 200; ++presses) {
            QTest::keyClick(top.focusWidget() ? top.focusWidget() : &top, Qt::Key_Tab);
            for (const QWidget *widget = top.focusWidget(); widget; widget = widget->parentWidget())
                reached.insert(widget);
        }
        return reached;
    }

    /// The controls that a screen reader could not name or the keyboard not reach.
    static QStringList unreachable(QWidget &top)
    {
        QStringList faults;
        const std::set<const QWidget *> reached = reachedByTab(top);
        const auto isBehindATab = [&top](const QWidget *widget) {
            return std::ranges::any_of(
                top.findChildren<QDockWidget *>(), [widget](const QDockWidget *dock) {
                    return dock->isAncestorOf(widget) && dock->visibleRegion().isEmpty();
                });
        };
        if (std::ranges::any_of(reached, isBehindATab))
            faults.append("Tab went out of sight");
        for (QWidget *widget : top.findChildren<QWidget *>()) {
            const auto *button = qobject_cast<QAbstractButton *>(widget);
            const bool isControl = button || widget->focusPolicy() != Qt::NoFocus
                                   || qobject_cast<QComboBox *>(widget)
                                   || qobject_cast<PictureBox *>(widget);
            if (!isControl || isPartOfAControl(widget) || !widget->isVisible()
                || widget->window() != &top || isBehindATab(widget))
                continue;
            const QString name =
                widget->accessibleName().isEmpty()
                    ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name)
                    : widget->accessibleName();
            if (name.isEmpty())
                faults.append(QString("unnamed %1 in %2")
                                  .arg(widget->metaObject()->className(), top.windowTitle()));
            // Arrow keys reach the rest of a group, the menus what the toolbar has, and the
            // controls beside a picture what a click on it does.
            const auto *tool = qobject_cast<QToolButton *>(widget);
            const auto *bar = top.findChild<QToolBar *>();
            const bool hasOtherPath =
                (button && (button->group() || button->autoExclusive()))
                || (tool && tool->defaultAction()) || (bar && bar->isAncestorOf(widget))
                || (tool && tool->menu() && tool->focusPolicy() == Qt::NoFocus)
                || qobject_cast<PictureBox *>(widget);
            if (widget->isEnabled() && !reached.contains(widget) && !hasOtherPath)
                faults.append("no keyboard path to " + name);
        }
        return faults;
    }

    static void walkPanels(Editor &editor, QStringList &faults)
    {
        for (const char *keys : {"Alt+4", "Alt+5", "Alt+6", "Alt+7", "Alt+9"}) {
            editor.keys(keys);
            faults += unreachable(editor.window);
        }
    }

    /// Runs every command whose name promises a dialog. Qt's own file dialogs are only closed.
    static int walkDialogs(Editor &editor, QStringList &faults)
    {
        int seen = 0;
        editor.setFallback([&](QWidget &dialog) {
            ++seen;
            for (const QPushButton *button : dialog.findChildren<QPushButton *>()) {
                const bool isMain = qobject_cast<QDialogButtonBox *>(button->parent())
                                    || QStringList{"&Install", "Close"}.contains(button->text());
                if (button->isDefault() && !isMain)
                    faults.append("Enter would press " + button->text());
            }
            auto *tabs = dialog.findChild<QTabWidget *>();
            for (int tab = 0; !dialog.inherits("QFileDialog") && tab < (tabs ? tabs->count() : 1);
                 ++tab) {
                if (tabs)
                    tabs->setCurrentIndex(tab);
                faults += unreachable(dialog);
            }
        });
        for (QAction *action : editor.context.actions.all()) {
            if (action->isEnabled()
                && (action->text().endsWith("…") || action->objectName() == "palette.viewAll"))
                editor.command(action->objectName());
        }
        editor.setFallback({});
        return seen;
    }

private Q_SLOTS:
    void initTestCase() { initialiseTheme(); }

    void everyControlHasANameAndAKeyboardPath_data()
    {
        QTest::addColumn<QString>("sample");
        for (const QString sample :
             {"snakepp", "jcrawl", "defektris.dlv", "adders.dlv", "schemes/1"})
            QTest::newRow(qPrintable(sample)) << sample;
    }

    void everyControlHasANameAndAKeyboardPath()
    {
        QFETCH(QString, sample);
        Editor editor;
        QStringList faults = unreachable(editor.window);
        editor.context.files.open(projectPath("resources/samples/" + sample));
        faults += unreachable(editor.window);
        if (editor.workspace.level()) {
            // So that the fields of an entity, and those of a tile, are there too.
            editor.workspace.bank()->setSelection(Selection::of(
                editor.level(), GridIndex::Main,
                CellSet(Rect{editor.level().entities.empty() ? Point{}
                                                             : editor.level().entities.back().at,
                             {1, 1}})));
            for (const TileKind &tile : editor.workspace.gridSpec().tiles) {
                editor.workspace.changeTools([&](Toolbox &tools) { tools.take(tile.cell); });
                faults += tile.parameter() ? unreachable(editor.window) : QStringList();
            }
            walkPanels(editor, faults);
            editor.command("test.play");
            faults += unreachable(editor.window);
            editor.command("test.play");
        }
        QVERIFY(walkDialogs(editor, faults) >= 8);
        editor.command("help.manual");
        faults += unreachable(*editor.window.findChild<QDialog *>("manual"));
        faults.removeDuplicates();
        QCOMPARE(faults.join("; "), "");
        QVERIFY(editor.window.minimumSizeHint().width() <= 1280
                && editor.window.minimumSizeHint().height() <= 690);
    }

    void aPanelsCommandsWorkWithoutIt()
    {
        Editor editor(plain());
        editor.context.files.openNew(newBankOf(findGame("jcrawl")->defaultLevel({})));
        QVERIFY(!editor.context.actions["palette.copy"]->isEnabled());
        editor.workspace.edit(
            {}, [](Level &level) { level.entities = {{"player", {1, 1}}, {"wolf", {2, 2}}}; },
            {Selection{{}, {1}}});
        editor.command("level.entityEarlier");
        QCOMPARE(editor.level().entities.front().kind, "wolf");
    }

    void everyToolWorksByKeyboardAlone()
    {
        Editor editor(snakeLevel({"......", "......", "......", "......"}));
        const auto dragTo = [&](const QString &arrows) {
            for (const QString &arrow : arrows.split(u' '))
                QTest::keyPress(&editor.canvas, QKeySequence(arrow)[0].key(), Qt::ShiftModifier);
            QTest::keyRelease(&editor.canvas, Qt::Key_Shift);
        };
        editor.keys("P");
        dragTo("Right Right Down Down");
        editor.keys("L Right");
        dragTo("Right Right");
        QCOMPARE(editor.rows(), (QStringList{"###...", "#.#...", "######", "......"}));
        editor.keys("Alt+1 Down Down Return F Up Return"); // End, by way of the list
        QCOMPARE(editor.rows(), (QStringList{"###EEE", "#.#EEE", "######", "......"}));
        editor.keys("E Return Down C Return Left Left Return Return");
        QCOMPARE(editor.rows(), (QStringList{"###EEE", "#.#EE.", "###...", "......"}));

        editor.keys("R");
        dragTo("Left");
        dragTo("Up"); // goes on where it ended
        QVERIFY(editor.workspace.selection().cells == CellSet(Rect{{2, 1}, {2, 2}}));
        editor.keys("Alt+Up");
        dragTo("Left"); // from outside, it adds
        editor.keys("Alt+Down Alt+Down Alt+Right");
        dragTo("Right"); // from inside, it takes away
        editor.keys("Del");
        QCOMPARE(editor.rows(), (QStringList{"#..EEE", "#...E.", "###...", "......"}));
    }

    void entitiesArePlacedOneAfterAnother()
    {
        Level room = findGame("jcrawl")->defaultLevel({});
        room.entities.clear();
        Editor editor(room);
        editor.choose("Tiles", "Wolf");
        editor.keys("Return Right Down Return Right Return");
        QCOMPARE(editor.level().entities,
                 (std::vector<Entity>{{"wolf", {1, 1}}, {"wolf", {2, 1}}}));
    }

    void panelsAreMovedAndSizedByKeyboard()
    {
        Editor editor(plain());
        auto *tiles = editor.window.findChild<QDockWidget *>("tiles");
        const QSize before = tiles->size();
        editor.keys("Alt+7 Alt+1 Alt+End Alt+PgDown");
        QVERIFY(tiles->width() > before.width() && tiles->height() < before.height());
        editor.keys("Alt+0");
        QCOMPARE(editor.window.dockWidgetArea(tiles), Qt::RightDockWidgetArea);
        QVERIFY(tiles->isAncestorOf(editor.window.focusWidget()));
    }

    void enterMeansTheControlThatHasTheFocus()
    {
        const QTemporaryDir game;
        putTree(game.filePath("res"), treeOf(projectPath("resources/samples/jcrawl")));
        const Tree own = treeOf(game.path());
        Editor editor(projectPath("resources/samples/jcrawl/level1.txt"));
        const auto enterOn = [](QWidget *widget) {
            std::ignore = QTest::qWaitForWindowActive(widget->window());
            widget->setFocus();
            QTest::keyClick(widget, Qt::Key_Return);
        };
        editor.expect([&](QWidget &dialog) {
            typeInto(control<QLineEdit>(dialog, "Game folder"), game.path());
            enterOn(control<QAbstractButton>(dialog, "Close"));
            QVERIFY(!dialog.isVisible());
        });
        editor.keys("Ctrl+I");
        QVERIFY(treeOf(game.path()) == own);

        editor.expect([&](QWidget &dialog) {
            dialog.findChild<QTabWidget *>()->setCurrentIndex(1);
            QCOMPARE(dialog.focusWidget(), control<QLineEdit>(dialog, "Search commands"));
            QVERIFY(control<QPushButton>(dialog, "OK")->isDefault());
            enterOn(control<QTreeWidget>(dialog, "Shortcuts"));
            QVERIFY(dialog.isVisible()
                    && control<QKeySequenceEdit>(dialog, "New shortcut")->hasFocus());
        });
        editor.command("file.settings");
    }

    void keysWorkInOtherLayouts()
    {
        Editor editor(plain());
        keyAt(editor, u'У', 26); // Russian, where E is
        QCOMPARE(editor.workspace.tools().tool, Tool::Eraser);
        editor.click({0, 0});
        editor.keys("Alt+1");
        keyAt(editor, u'Я', 52, Qt::ControlModifier); // Ctrl+Z, not the Z that rotates
        QCOMPARE(editor.rows(), snakeRows(plain()));
        keyAt(editor, u'А', 41); // F, though a list has the focus
        QCOMPARE(editor.workspace.tools().tool, Tool::Fill);
        control<QLineEdit>(editor.window, "Hex")->setFocus();
        keyAt(editor, u'У', 26);
        QCOMPARE(editor.workspace.tools().tool, Tool::Fill);
        editor.keys("F2");
        editor.keys("Ctrl+A");
        keyAt(editor, Qt::Key_Z, 25); // French Z lies where W, Select Same, does
        keyAt(editor, Qt::Key_A, 24, Qt::ControlModifier); // and A where Q does
        QVERIFY(editor.workspace.tools().tool == Tool::Fill && editor.window.isVisible());
        QCOMPARE(editor.workspace.document()->undoStack().undoText(), "Rotate Right");

        editor.keys("Ctrl+Z F5 P");
        keyAt(editor, u'Ы', 39); // where S is
        editor.keys("F10");
        QCOMPARE(snakepp::game().movesText(editor.context.test.driver()->moves()), "D");

        const auto french = [](const char *game, int key, quint32 scanCode) {
            return PlayKeys::defaults(*findGame(game))
                .controlFor(QKeyEvent(QEvent::KeyPress, key, {}, scanCode, 0, 0));
        };
        QCOMPARE(french("snakepp", Qt::Key_Z, 25), Control::Up);
        QCOMPARE(french("snakepp", Qt::Key_A, 24), Control::Left);
        QCOMPARE(french("defektris", Qt::Key_Colon, 60), Control::Right);
    }
};

TILEWRIGHT_TEST(AccessTest)

} // namespace tw::test

#include "access_test.moc"

#include "editor/widgets/controls.h"
#include "tests/editor/fixture.h"
#include "tests/support/entities.h"
#include "tests/support/keep.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTemporaryDir>

namespace tw::test {

class InspectorTest : public QObject
{
    Q_OBJECT

    static QWidget &panel(const Editor &editor)
    {
        return *editor.window.findChild<QDockWidget *>("inspector")->widget();
    }

    template<typename Control>
    static Control *field(const Editor &editor, const QString &name)
    {
        return control<Control>(panel(editor), name);
    }

    static QString heading(const Editor &editor)
    {
        return field<QLabel>(editor, "What is shown")->text();
    }

    static bool says(const Editor &editor, const QString &text)
    {
        return std::ranges::any_of(panel(editor).findChildren<QLabel *>(), [&](QLabel *label) {
            return label->isVisible() && label->text().replace(QChar::Nbsp, u' ').contains(text);
        });
    }

    static void pick(QComboBox *box, const QString &text)
    {
        QTest::keyClick(box, Qt::Key_Space);
        QTest::keyClick(box->view(), Qt::Key_Home);
        for (int row = box->findText(text); row > 0; --row)
            QTest::keyClick(box->view(), Qt::Key_Down);
        QTest::keyClick(box->view(), Qt::Key_Return);
        QApplication::processEvents();
    }

    static QMenu *openMenu() { return qobject_cast<QMenu *>(QApplication::activePopupWidget()); }

    /// Empty if no menu is open. It is closed, or else `wanted` is clicked.
    static QStringList useMenu(const Editor &editor, const QString &wanted = {})
    {
        QStringList ids;
        QMenu *menu = openMenu();
        for (const QAction *action : menu ? menu->actions() : QList<QAction *>()) {
            if (!action->isSeparator())
                ids.append(action->menu() ? action->text() : action->objectName());
        }
        if (menu && wanted.isEmpty())
            QTest::keyClick(menu, Qt::Key_Escape);
        else if (menu)
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(editor.context.actions[wanted]).center());
        return ids;
    }

    static Level gates() { return snakeLevel({"########", "#R.1.2>#", "#..a..E#", "########"}); }

    static Level archers()
    {
        Level room = jcrawl::game().defaultLevel({});
        room.entities = {
            {"player", {3, 9}}, archerAt({4, 2}, 2), archerAt({8, 3}, 3), {"orc", {11, 6}}};
        return room;
    }

    using Rows = std::set<std::size_t>;

    static Rows listed(const Editor &editor)
    {
        Rows rows;
        for (const QModelIndex &index :
             field<QListView>(editor, "Entities in file order")->selectionModel()->selectedRows())
            rows.insert(index.row());
        return rows;
    }

private Q_SLOTS:
    void aClickShowsATileAndItsFieldIsEditedInPlace()
    {
        Editor editor(gates());
        QCOMPARE(heading(editor), "Level 1");
        editor.keys("R");
        editor.click({3, 1});
        QCOMPARE(heading(editor), "Apple Gate");
        QVERIFY(says(editor, "at 3, 1"));
        QCOMPARE(field<QSpinBox>(editor, "Apples")->value(), 1);
        typeInto(field<QSpinBox>(editor, "Apples"), "3");
        editor.click({6, 1});
        clickButton(panel(editor), "Point up");
        QCOMPARE(editor.rows()[1], "#R.3.2^#");
        QCOMPARE(editor.steps(), 2);
        editor.keys("F2 Ctrl+Z Ctrl+Z");
        QVERIFY(editor.level() == gates());
        QCOMPARE(field<QSpinBox>(editor, "Apples")->value(), 1);
        clickButton(panel(editor), "Back to the level");
        QCOMPARE(heading(editor), "Level 1");
        QVERIFY(editor.canvas.hasFocus());
    }

    void aMixedSelectionSaysWhatItHoldsAndChangesThoseWithTheField()
    {
        Editor editor(gates());
        editor.keys("R");
        editor.drag({1, 1}, {6, 2});
        QVERIFY(heading(editor).startsWith("12 cell"));
        QVERIFY(says(editor, "6 × Blank, 2 × Apple Gate, 1 × Start"));
        QCOMPARE(field<QSpinBox>(editor, "Apples")->cleanText(), "");
        typeInto(field<QSpinBox>(editor, "Apples"), "3");
        clickButton(panel(editor), "Point down");
        QCOMPARE(editor.rows().mid(1, 2), QStringList({"#D.3.3v#", "#..a..E#"}));
        editor.click({3, 2});
        QCOMPARE(heading(editor), "Apple");
        QCOMPARE(editor.steps(), 2);
    }

    void aKindIsChangedUnderTheRulesOfPainting()
    {
        Editor editor(gates());
        editor.keys("R");
        editor.click({6, 1});
        clickButton(panel(editor), "Point left");
        pick(field<QComboBox>(editor, "Tile"), "Start");
        QCOMPARE(editor.rows()[1], "#..1.2L#");
        QCOMPARE(editor.steps(), 2);

        editor.drag({1, 2}, {2, 2});
        pick(field<QComboBox>(editor, "Tile"), "Start");
        QCOMPARE(editor.steps(), 2);
        QCOMPARE(field<QComboBox>(editor, "Tile")->currentText(), "Blank");
        pick(field<QComboBox>(editor, "Tile"), "Apple");
        QCOMPARE(editor.rows()[2], "#aaa..E#");
    }

    void eachLayerHasItsOwnKind()
    {
        const QTemporaryDir folder;
        const QByteArray layer = "[[layers]]\nid = '%1'\nheading = '%1:'\ntiles = [{ id = 'none', "
                                 "value = '.', role = 'floor' }, { id = '%2', value = 'x' }]\n";
        putTree(folder.path(),
                {{"tilewright.toml",
                  "format = 1\nid = 'crates'\n[files]\ncells = 'characters'\nlevels = 'l{n}.txt'\n"
                      + (QString(layer).arg("ground", "crate") + QString(layer).arg("loot", "key"))
                            .toUtf8()},
                 {"l1.txt", "ground:\n.x.\n...\nloot:\n.x.\n...\n"}});
        Editor editor(folder.path());
        editor.keys("R");
        editor.click({1, 0});
        QCOMPARE(heading(editor), "Key");
        QCOMPARE(field<QComboBox>(editor, "Ground")->currentText(), "Crate");
        pick(field<QComboBox>(editor, "Loot"), "None");
        QCOMPARE(heading(editor), "Crate");
        editor.command("file.save");
        QTRY_COMPARE(bytesOf(folder.filePath("l1.txt")), "ground:\n.x.\n...\nloot:\n...\n...\n");
    }

    void aChannelsFieldIsEditedAndSaved()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("tilewright.toml"),
                "format = 1\nid = 'signs'\ntiles = [{ id = 'floor', value = '000000' }, { id = "
                "'sign', value = '??ff00', field = { id = 'text', max = 40 } }]\n"
                "[files]\ncells = 'pixels'\nlevels = 'l{n}.png'\n");
        QImage picture(4, 3, QImage::Format_RGB32);
        picture.fill(Qt::black);
        picture.setPixel(1, 1, 0xff07ff00);
        QVERIFY(picture.save(folder.filePath("l1.png")));
        Editor editor(folder.path());
        editor.keys("R");
        editor.click({1, 1});
        QCOMPARE(field<QSpinBox>(editor, "Text")->value(), 7);
        typeInto(field<QSpinBox>(editor, "Text"), "33");
        QCOMPARE(editor.steps(), 1);
        editor.command("file.save");
        picture.setPixel(1, 1, 0xff21ff00);
        QTRY_COMPARE(QImage(folder.filePath("l1.png")).convertToFormat(picture.format()), picture);
    }

    void theBrushPaintsAfterATileWasLookedAt()
    {
        Editor editor(gates());
        editor.keys("R");
        editor.click({2, 2});
        editor.keys("B");
        editor.drag({2, 2}, {1, 2});
        editor.keys("R");
        editor.click({3, 1});
        editor.keys("B");
        editor.click({5, 2});
        QCOMPARE(editor.rows()[2], "###a.#E#");
        QCOMPARE(heading(editor), "Level 1");
    }

    void aPlacedEntityIsValidAndShowsItsFields()
    {
        Editor editor(archers());
        editor.workspace.changeTools([](Toolbox &tools) {
            tools.tool = Tool::Entity;
            tools.entityKind = "goblin";
        });
        editor.click({5, 7});
        QCOMPARE(heading(editor), "Goblin");
        QVERIFY(field<QDoubleSpinBox>(editor, "Target, column")->isVisible());
        QCOMPARE(editor.level().entities.back(), goblinAt({5, 7}, {14, 7}));
        QCOMPARE(editor.problemCodes(), QStringList());
        QCOMPARE(listed(editor), Rows{4});
    }

    void theListFollowsTheSelectionBothWaysAndStaysPut()
    {
        Editor editor(archers());
        auto *list = field<QListView>(editor, "Entities in file order");
        const QPoint place = list->mapTo(&editor.window, QPoint());
        editor.choose("Entities in file order", "Archer at 8, 3");
        QCOMPARE(editor.workspace.selection().entities, Rows{2});
        editor.click({11, 6}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(listed(editor), Rows({2, 3}));
        QVERIFY(says(editor, "1 × Orc, 1 × Archer"));
        QCOMPARE(list->mapTo(&editor.window, QPoint()), place);
        editor.keys("Esc");
        QCOMPARE(listed(editor), Rows());
        editor.click({4, 2});
        editor.keys("Alt+5 Down");
        QCOMPARE(editor.workspace.selection().entities, Rows{2});
    }

    void severalEntitiesShowOnlyTheHalfOfTheirPlaceThatTheyShare()
    {
        Level level = jcrawl::game().defaultLevel({});
        level.entities = {{"wolf", {2, 3}}, {"slime", {9, 3}}, {"orc", {5, 7}}};
        Editor editor(level);
        editor.workspace.bank()->setSelection({{}, {0, 1}});
        QCOMPARE(field<QDoubleSpinBox>(editor, "Place, row")->text(), "3");
        QVERIFY(!field<QDoubleSpinBox>(editor, "Place, column")->text().contains(u'2'));
        typeInto(field<QDoubleSpinBox>(editor, "Place, row"), "4");
        editor.canvas.setFocus();
        editor.workspace.bank()->setSelection({{}, {1, 2}});
        typeInto(field<QDoubleSpinBox>(editor, "Place, column"), "6");
        QCOMPARE(editor.level().entities,
                 (Entities{{"wolf", {2, 4}}, {"slime", {6, 4}}, {"orc", {6, 7}}}));
        typeInto(field<QDoubleSpinBox>(editor, "Place, row"),
                 "4"); // which the blank box still holds
        QCOMPARE(editor.level().entities.back().at, (Point{6, 4}));
    }

    void buttonsReorderDuplicateAndDelete()
    {
        Editor editor(archers());
        editor.choose("Entities in file order", "Orc");
        QVERIFY(!editor.context.actions["level.entityLater"]->isEnabled());
        clickButton(panel(editor), "Entity Earlier in the File");
        QCOMPARE(editor.level().entities[2].kind, "orc");
        QCOMPARE(listed(editor), Rows{2});
        clickButton(panel(editor), "Duplicate");
        QCOMPARE(editor.level().entities.back(), (Entity{"orc", {12, 7}}));
        field<QAbstractButton>(editor, "Delete")->setFocus();
        clickButton(panel(editor), "Delete");
        QCOMPARE(editor.level().entities.size(), 4);
        QVERIFY(editor.canvas.hasFocus());
    }

    void tabGoesThroughAPageFromTheTopDown()
    {
        Editor editor(archers());
        editor.keys("R");
        editor.click({11, 6});
        editor.click({4, 2});
        editor.keys("Alt+4");
        QStringList names;
        for (int i = 0; i < 4; ++i, editor.keys("Tab"))
            names.append(editor.window.focusWidget()->accessibleName());
        QCOMPARE(names, QStringList({"Kind", "Place, column", "Place, row", "Point right"}));
    }

    void anUnreadableLevelGetsNotesAndAnEmptySlotSaysSo()
    {
        const QTemporaryDir folder;
        Tree files = keepFiles();
        files["room2.txt"] = "";
        putTree(folder.path(), files);
        Editor editor(folder.path());
        editor.workspace.goTo(Slot{2});
        QVERIFY(!editor.workspace.level());
        editor.command("panel.notes");
        QVERIFY(says(editor, "cannot be read"));
        QCOMPARE(editor.window.focusWidget(), field<QPlainTextEdit>(editor, "Note"));
        typeInto(editor.window.focusWidget(), "Ask Kim");
        QCOMPARE(editor.workspace.levelRef()->notes().text, "Ask Kim");
        editor.workspace.goTo(Slot{3});
        QVERIFY(says(editor, "This slot is empty."));
        QVERIFY(!panel(editor).findChild<QPlainTextEdit *>());
    }

    void aRightClickOnAnEntityOrInTheSelectionOpensAMenu()
    {
        Editor editor(archers());
        editor.keys("R");
        editor.click({4, 2}, Qt::RightButton);
        QCOMPARE(useMenu(editor, "level.entityLater"),
                 QStringList({"edit.cut", "edit.copy", "edit.duplicate", "edit.delete",
                              "level.entityEarlier", "level.entityLater", "edit.takeStamp"}));
        QCOMPARE(editor.level().entities[2], archerAt({4, 2}, 2));
        QCOMPARE(editor.workspace.tools().tool, Tool::Select);

        editor.click({8, 3}, Qt::LeftButton, Qt::ShiftModifier);
        editor.click({8, 3}, Qt::RightButton);
        QVERIFY(useMenu(editor).contains("Line Up Entities"));
        QCOMPARE(editor.workspace.selection().entities, Rows({1, 2}));

        editor.drag({1, 5}, {2, 6});
        QContextMenuEvent key(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(&editor.canvas, &key);
        QVERIFY(useMenu(editor, "edit.fillSelection").contains("edit.outlineSelection"));
        QCOMPARE(editor.level().grid().at({2, 6}), editor.level().schema->grid().solid);
    }

    void aRightClickElsewhereAndARightDragStillPick()
    {
        Editor editor(gates());
        editor.keys("R");
        editor.drag({1, 1}, {4, 1});
        editor.click({3, 2}, Qt::RightButton);
        QVERIFY(!openMenu());
        QCOMPARE(editor.workspace.tools().cell, editor.level().grid().at({3, 2}));
        editor.click({3, 1}, Qt::RightButton);
        QVERIFY(!openMenu());
        editor.keys("R");
        editor.drag({2, 1}, {3, 1}, Qt::RightButton);
        QVERIFY(!openMenu());
        QCOMPARE(editor.workspace.tools().stamp->cells.size(), (Size{2, 1}));
    }

    void millionsOfCellsAreCountedInTheBackground()
    {
        Level level = gates();
        const Cell gate = level.grid().at({3, 1});
        const Cell other = level.grid().at({5, 1});
        level.grid() = Grid({4000, 4000}, level.schema->grid().solid);
        level.grid().set({3999, 3999}, gate);
        Editor editor(level);
        editor.keys("Ctrl+A");
        QTRY_VERIFY_WITH_TIMEOUT(says(editor, "1 × Apple Gate"), 60'000);
        typeInto(field<QSpinBox>(editor, "Apples"), "2");
        QCOMPARE(editor.level().grid().at({3999, 3999}), other);
        QCOMPARE(editor.level().grid().at({0, 0}), level.schema->grid().solid);
    }

    void aLinkListsItsThousandsOfChoicesOnlyWhenAsked()
    {
        Level level = keepLevel();
        Entity door = level.entities[2];
        door.id = EntityId::None;
        level.entities.resize(10'000, door);
        Editor editor(level);
        editor.choose("Entities in file order", "Lever");
        auto *opens = field<QComboBox>(editor, "Opens");
        QCOMPARE(opens->count(), 2);
        QTest::keyClick(opens, Qt::Key_Down);
        QCOMPARE(linkOf(editor.level(), 1), 3);
    }
};

TILEWRIGHT_TEST(InspectorTest)

} // namespace tw::test

#include "inspector_test.moc"

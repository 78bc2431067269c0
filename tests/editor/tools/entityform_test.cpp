#include "editor/tools/handles.h"
#include "tests/editor/fixture.h"
#include "tests/support/keep.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QTemporaryDir>

namespace tw::test {

class EntityFormTest : public QObject
{
    Q_OBJECT

    static QString textOf(const Editor &editor, std::size_t entity, const char *key)
    {
        return valueToText(editor.level().entities[entity].fields.at(key));
    }

    /// Drags the selected entity's handle for that field, or with no key for its size.
    static void dragHandle(Editor &editor, const QString &key, std::size_t point, Point to)
    {
        const QPoint origin = editor.canvas.widgetPointOf({});
        const double side = (editor.canvas.widgetPointOf({10, 0}).x() - origin.x()) / 10.0;
        for (const Handle &handle :
             handlesOf(editor.workspace, editor.level(), editor.workspace.selection(), 7 / side)) {
            if (handle.entity && (handle.field ? handle.field->key : QString()) == key
                && handle.point == point) {
                dragMouse(&editor.canvas,
                          origin + ((handle.place - QPointF(0.5, 0.5)) * side).toPoint(),
                          editor.canvas.widgetPointOf(to) + QPoint(4, 4));
                return;
            }
        }
        QFAIL("no such handle");
    }

private Q_SLOTS:
    void theFormEditsEveryTypeAndTheSaveStoresIt()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), keepFiles());
        Editor editor(folder.path());
        editor.command("panel.entities");
        editor.choose("Entities in file order", "Door");
        typeInto(control<QSpinBox>(editor.window, "Cost"), "42");
        QTest::keyClick(control<QComboBox>(editor.window, "Lock"), Qt::Key_Down);
        typeInto(control<QLineEdit>(editor.window, "Sign"), "Mind the step");
        typeInto(control<QDoubleSpinBox>(editor.window, "Exit, row"), "4,5");
        typeInto(control<QDoubleSpinBox>(editor.window, "Height"), "3");
        editor.choose("Entities in file order", "Lever");
        QTest::keyClick(control<QCheckBox>(editor.window, "On"), Qt::Key_Space);
        QTest::keyClick(control<QComboBox>(editor.window, "Opens"), Qt::Key_Up);
        typeInto(control<QLineEdit>(editor.window, "Tint"), "00ff00");
        editor.choose("Entities in file order", "Guard");
        clickButton(editor.window, "Point left");
        typeInto(control<QDoubleSpinBox>(editor.window, "Speed"), "0.25");
        typeInto(control<QDoubleSpinBox>(editor.window, "Place, column"), "2.75");
        editor.command("file.save");
        QTRY_VERIFY(bytesOf(folder.filePath("room1.txt"))
                        .endsWith("#\nguard 2.75 1 left 0.25 4,1;4,3.25\nlever 2 5 none false "
                                  "#00ff00\ndoor 6 2 1 3 9,4.5 42 gold Mind the step\n"));
        QCOMPARE(editor.steps(), 11);
        while (editor.steps() > 0)
            editor.command("edit.undo");
        QVERIFY(editor.level() == keepLevel());
    }

    void aSlipInAPathLeavesItAsItWas()
    {
        Editor editor(keepLevel());
        editor.command("panel.entities");
        editor.choose("Entities in file order", "Guard");
        auto *route = control<QLineEdit>(editor.window, "Route");
        typeInto(route, "9,6;3.6;3,4");
        QTest::keyClick(route, Qt::Key_Return);
        QVERIFY(editor.level() == keepLevel());
        QCOMPARE(route->text(), "4,1;4,3.25");
    }

    void handlesSetPointsPathsDirectionsLinksAndSizes()
    {
        Editor editor(keepLevel());
        editor.keys("R");
        editor.click({1, 1});
        dragHandle(editor, "facing", 0, {1, 5});
        QCOMPARE(textOf(editor, 0, "facing"), "down");
        dragHandle(editor, "route", 2, {8, 6});
        dragHandle(editor, "route", 0, {5, 1});
        QCOMPARE(textOf(editor, 0, "route"), "5,1;4,3.25;8,6");
        dragHandle(editor, "route", 1, {5, 1});
        QCOMPARE(textOf(editor, 0, "route"), "5,1;8,6");

        editor.click({6, 3});
        dragHandle(editor, "exit", 0, {10, 1});
        dragHandle(editor, {}, 0, {7, 4});
        QCOMPARE(textOf(editor, 2, "exit"), "10,1");
        QCOMPARE(editor.level().entities[2].size, (Extent{2, 3}));

        editor.click({2, 5});
        dragHandle(editor, "opens", 0, {1, 1});
        QCOMPARE(linkOf(editor.level(), 1), std::nullopt);
        dragHandle(editor, "opens", 0, {7, 3});
        QCOMPARE(linkOf(editor.level(), 1), 2);
        QCOMPARE(editor.steps(), 8);
    }

    void linksSurviveTheClipboardAndAnotherOrder()
    {
        Editor editor(keepLevel());
        editor.keys("R");
        editor.click({2, 5});
        editor.click({6, 2}, Qt::LeftButton, Qt::ShiftModifier);
        editor.keys("Ctrl+C");
        editor.hover({5, 3});
        editor.keys("Ctrl+V");
        QCOMPARE(editor.level().entities.size(), 5);
        QCOMPARE(linkOf(editor.level(), 3), 4);
        QCOMPARE(textOf(editor, 4, "sign"), "The vault");
        editor.command("level.entityEarlier");
        QCOMPARE(linkOf(editor.level(), 1), 4);
        QCOMPARE(linkOf(editor.level(), 2), 3);
    }
};

TILEWRIGHT_TEST(EntityFormTest)

} // namespace tw::test

#include "entityform_test.moc"

#include "model/games/defektris/game.h"
#include "tests/editor/fixture.h"

#include <QDoubleSpinBox>
#include <QMimeData>
#include <QSlider>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace tw::test {

/// The window does nothing that was not asked for, and drops nothing that was.
class UnaskedTest : public QObject
{
    Q_OBJECT

    static Level savedLevel(const QString &path)
    {
        return *openBank(path)->loaded.bank.find(Slot::First)->load();
    }

    static void turnWheel(QWidget *widget)
    {
        QWheelEvent event({4, 4}, widget->mapToGlobal(QPoint(4, 4)), {}, {0, 120}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(widget, &event);
    }

private Q_SLOTS:
    void whatIsOnTheScreenIsSaved()
    {
        const QTemporaryDir folder;
        putBank(folder.filePath("a"), Bank::of(snakeLevel({"####", "####"})));
        Editor editor(folder.filePath("a"));
        editor.keys("C");
        for (const Point corner : {Point{0, 0}, Point{2, 0}, Point{2, 1}})
            editor.click(corner);
        editor.keys("Ctrl+S");
        QCOMPARE(snakeRows(savedLevel(folder.filePath("a"))), QStringList({"...#", "##.#"}));
        editor.keys("E");
        editor.press({0, 1});
        editor.expectMessage("Save the changes", "Save");
        editor.window.close();
        QCOMPARE(snakeRows(savedLevel(folder.filePath("a"))), QStringList({"...#", ".#.#"}));
    }

    void undoInAStrokeTakesBackOnlyTheStroke()
    {
        Editor editor(snakeLevel({"...."}));
        editor.click({0, 0});
        editor.press({2, 0});
        editor.keys("Ctrl+Z");
        editor.release({2, 0});
        QCOMPARE(editor.rows(), QStringList{"#..."});
    }

    void everyToolKeepsToTheSelection()
    {
        Editor editor(snakeLevel({"#.#.#"}));
        editor.keys("R");
        editor.drag({1, 0}, {2, 0});
        const std::map<QString, QString> results{
            {"B", "###.#"}, {"L", "###.#"}, {"P", "###.#"}, {"E", "#...#"}, {"C", "#...#"}};
        for (const auto &[tool, row] : results) {
            editor.keys(tool);
            editor.drag({0, 0}, {4, 0});
            if (tool == "C") {
                editor.click({4, 0});
                editor.click({4, 0});
            }
            QCOMPARE(editor.rows(), QStringList{row});
            editor.keys("Ctrl+Z");
        }
        editor.keys("F");
        editor.click({3, 0});
        QCOMPARE(editor.steps(), 0);
    }

    void bareKeysNeverTurnTheWholeLevel()
    {
        Editor editor(snakeLevel({"R.#"}));
        editor.keys("X Y Z Shift+Z");
        QCOMPARE(editor.steps(), 0);
        editor.command("level.flip-h");
        QCOMPARE(editor.rows(), QStringList{"#.L"});
    }

    void nudgesAreOneStep()
    {
        Editor editor(snakeLevel({"a....."}));
        editor.keys("R");
        editor.click({0, 0});
        editor.keys("Right Right Right Right Left");
        QVERIFY(editor.rows() == QStringList{"...a.."} && editor.steps() == 1);
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.rows(), QStringList{"a....."});
        editor.keys("Ctrl+Y");
        QVERIFY(editor.rows() == QStringList{"...a.."}
                && editor.workspace.selection().cells.contains({3, 0}));
    }

    void onlyAFocusedControlTakesTheWheel()
    {
        Editor editor(snakeLevel({"R.E"}));
        auto *slider = control<QSlider>(editor.window, "Average colour, red");
        auto *field = control<QSpinBox>(editor.window, "Speed");
        turnWheel(slider);
        turnWheel(field);
        QVERIFY(editor.steps() == 0 && field->focusPolicy() == Qt::StrongFocus);
        slider->setFocus();
        turnWheel(slider);
        QCOMPARE(editor.steps(), 1);
    }

    void aPointAndACommaBothBeginTheFraction()
    {
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        for (const auto language : {QLocale::German, QLocale::English}) {
            QLocale::setDefault(QLocale(language));
            for (const QString mark : {".", ","}) {
                Editor editor(snakeLevel({"R.E"}));
                typeInto(control<QDoubleSpinBox>(editor.window, "Average colour, red"),
                         "0" + mark + "75");
                editor.keys("Return");
                QCOMPARE(editor.level().property<CosinePalette>("palette").numbers[0], 0.75);
                QTRY_VERIFY(editor.canvas.hasFocus());
                typeInto(control<QSpinBox>(editor.window, "Speed"), "8" + mark + "5");
                editor.keys("Return");
                QCOMPARE(editor.level().property<int>("snakeSpeed"), 8);
            }
        }
    }

    void aSlotThatNoFormatHasIsRefused()
    {
        Bank bank;
        for (int number = 1; number <= 15; ++number)
            bank.put(Slot{number}, LevelRef(defektris::game().defaultLevel({})));
        Editor editor;
        editor.context.files.openNew(bank);
        editor.expectMessage("The bank is full");
        editor.keys("bank.append");
        QCOMPARE(editor.bank().count(), 15);
    }

    void aFixThatDiscardsAsksAndCanBeUndone()
    {
        const QTemporaryDir folder;
        const QString data = folder.filePath("a/data.txt");
        putBank(folder.filePath("a"), Bank::of(snakeLevel({"R.E"})));
        putFile(data, bytesOf(data).replace("= 7", "= fast"));
        const QByteArray typed = bytesOf(data);
        Editor editor(folder.filePath("a"));
        QCOMPARE(editor.problemCodes(), QStringList{"bad-value"});
        editor.keys("edit.fixAll");
        editor.click({1, 0});
        editor.keys("Ctrl+S");
        QVERIFY(bytesOf(data) == typed && editor.problemCodes().contains("bad-value"));
        editor.expectMessage("throws away \"snakeSpeed = fast\"", "Write the default");
        editor.fix("must be a whole number");
        editor.keys("Ctrl+S");
        QVERIFY(bytesOf(data).contains("= 7") && !editor.problemCodes().contains("bad-value"));
        editor.keys("Ctrl+Z Ctrl+S");
        QCOMPARE(bytesOf(data), typed);
    }

    void importIntoASlotKeepsItsMusic()
    {
        const QTemporaryDir folder;
        putBank(folder.filePath("a.tmx"), Bank::of(snakeLevel({"R..E"})));
        Level level = snakeLevel({"R.E"});
        level.attachments["music.wav"] = Blob(bytesOf(faultPath("tone.wav")));
        Editor editor(level);
        editor.expectToType(folder.filePath("a.tmx"));
        editor.command("bank.import");
        QVERIFY(editor.rows() == QStringList{"R..E"}
                && editor.level().attachments == level.attachments);
    }

    void anArchiveWithErrorsIsAskedAbout()
    {
        const QTemporaryDir folder;
        Editor editor(snakeLevel({"R.."}));
        editor.expectExport(".zip");
        editor.expectToType(folder.filePath("a.zip"));
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Export"); });
        editor.expectMessage("There is no End", "Cancel");
        editor.command("file.export");
        QVERIFY(!QFileInfo::exists(folder.filePath("a.zip")));
    }

    void aRenamedFolderLeadsToSaveAs()
    {
        const QTemporaryDir folder;
        putBank(folder.filePath("a"), Bank::of(snakeLevel({"R.E"})));
        Editor editor(folder.filePath("a"));
        editor.click({1, 0});
        QVERIFY(QDir().rename(folder.filePath("a"), folder.filePath("b")));
        editor.expectMessage("The folder is gone");
        editor.expectToType(folder.filePath("c"));
        editor.keys("Ctrl+S");
        QCOMPARE(snakeRows(savedLevel(folder.filePath("c"))), QStringList{"R#E"});
    }

    void eachDroppedFolderOpens()
    {
        Editor editor;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(faultPath("solid-wall")),
                      QUrl::fromLocalFile(faultPath("multiline-palette"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, {}, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&editor.window, &enter);
        QApplication::sendEvent(&editor.window, &drop);
        const auto second = [] {
            const QWidgetList windows = QApplication::topLevelWidgets();
            const auto found = std::ranges::find_if(windows, [](const QWidget *each) {
                return each->windowTitle().startsWith("multiline-palette");
            });
            return found == windows.end() ? nullptr : *found;
        };
        QTRY_VERIFY_WITH_TIMEOUT(second(), 60'000);
        QCOMPARE(editor.workspace.document()->title(), "solid-wall");
        delete second();
    }

    void aRecoveryFolderThatFailsIsMentionedOnce()
    {
        QDir(Autosave::home()).removeRecursively();
        putFile(Autosave::home(), "a file in its place");
        const auto restore = qScopeGuard([] { QFile::remove(Autosave::home()); });
        Editor editor(snakeLevel({"R.E"}));
        int notices = 0;
        connect(&editor.workspace, &Workspace::message, this,
                [&](const QString &text) { notices += text.contains("copied aside") ? 1 : 0; });
        editor.click({1, 0});
        editor.window.autosave().copyAside();
        QTRY_COMPARE_WITH_TIMEOUT(notices, 1, 60'000);
        editor.window.autosave().copyAside();
        QTest::qWait(300);
        QCOMPARE(notices, 1);
    }
};

TILEWRIGHT_TEST(UnaskedTest)

} // namespace tw::test

#include "unasked_test.moc"

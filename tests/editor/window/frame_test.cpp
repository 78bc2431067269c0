#include "editor/files/samples.h"
#include "editor/widgets/theme.h"
#include "model/games/catalogue.h"
#include "tests/editor/fixture.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QSettings>
#include <QSpinBox>
#include <QToolBar>

namespace tw::test {

/// What lies round the canvas: the menus, the tool bar, the panels and the hints.
class FrameTest : public QObject
{
    Q_OBJECT

    static Level plain() { return snakeLevel({"R.......", "........", "........", ".......E"}); }

    static QStringList panelsWhere(const Editor &editor, bool (*isMeant)(const QDockWidget &))
    {
        QStringList ids;
        for (const QDockWidget *dock : editor.window.findChildren<QDockWidget *>()) {
            if (isMeant(*dock))
                ids.append(dock->objectName());
        }
        ids.sort();
        return ids;
    }

    static QString shownPanels(const Editor &editor)
    {
        return panelsWhere(editor, [](const QDockWidget &dock) { return dock.isVisible(); })
            .join(u' ');
    }

    static QString hintOnShow(const Editor &editor)
    {
        QTest::qWait(10);
        for (const QLabel *label : editor.window.findChildren<QLabel *>()) {
            if (label->accessibleName() == u"Hint" && label->isVisible())
                return label->text();
        }
        return {};
    }

    /// `words` begin with "Entry" or "Submenu > Entry".
    static bool leadsToAnEntry(const QMenu &menu, const QString &words)
    {
        return std::ranges::any_of(menu.actions(), [&](const QAction *entry) {
            const QString name = entry->text().remove(u'&').remove(u'…').section(" or ", 0, 0);
            if (name.isEmpty() || !words.startsWith(name))
                return false;
            const QString rest = words.mid(name.size());
            return !rest.startsWith(" > ") || !entry->menu()
                   || leadsToAnEntry(*entry->menu(), rest.mid(3));
        });
    }

private Q_SLOTS:
    void initTestCase() { initialiseTheme(); }

    void thereAreFewEntriesAndPanels()
    {
        const Editor editor(plain());
        std::ptrdiff_t entries = 0;
        for (const QAction *title : editor.window.menuBar()->actions()) {
            if (title->isVisible())
                entries +=
                    std::ranges::count(title->menu()->actions(), false, &QAction::isSeparator);
        }
        QCOMPARE_LE(entries, 80);
        QCOMPARE(editor.window.findChildren<QDockWidget *>().size(), 6);
    }

    /// Users keep their own shortcuts under these ids.
    void everyCommandKeepsItsIdAndKeys()
    {
        const Editor editor(plain());
        QStringList present;
        for (const QAction *action : editor.context.actions.all()) {
            present.append(action->objectName());
            for (const QKeySequence &keys : action->shortcuts())
                present.append(action->objectName() + u' ' + keys.toString());
            QVERIFY2(editor.window.actions().contains(action), qPrintable(action->objectName()));
        }
        QCOMPARE(present.removeDuplicates(), 0);
        QStringList lost;
        for (const QString &line : QString(bytesOf(projectPath("tests/data/settings/commands.txt")))
                                       .split(u'\n', Qt::SkipEmptyParts)) {
            for (const QString &keys : line.section(u' ', 1).split("; ")) {
                if (!present.contains((line.section(u' ', 0, 0) + u' ' + keys).trimmed()))
                    lost.append(line);
            }
        }
        QCOMPARE(lost.join(", "), "");
    }

    void theManualAndTheMessagesNameOnlyEntriesThatAreThere()
    {
        Editor editor(plain());
        QString texts =
            QString(bytesOf(projectPath("translations/tilewright_de.ts")))
                .remove(QRegularExpression("<translation.*?</translation>",
                                           QRegularExpression::DotMatchesEverythingOption))
                .replace("&gt;", ">");
        for (const QFileInfo &page : QDir(projectPath("docs")).entryInfoList({"*.md"}))
            texts += bytesOf(page.filePath());
        texts = texts.simplified().replace("Edit the Description",
                                           "Describe a Game"); // they take turns
        QStringList stale;
        for (const QAction *title : editor.window.menuBar()->actions()) {
            const QRegularExpression path("(?<!> )\\b" + title->iconText() + " > (?=(.{1,60}))");
            for (const QRegularExpressionMatch &match : path.globalMatch(texts)) {
                if (!leadsToAnEntry(*title->menu(), match.captured(1)))
                    stale.append(match.captured() + match.captured(1));
            }
        }
        QCOMPARE(stale.join(u'\n'), "");
    }

    void settingsFromTheWindowOfTwelvePanelsLoad()
    {
        const QSettings old(projectPath("tests/data/settings/twelve-panels.ini"),
                            QSettings::IniFormat);
        for (const QString &key : old.allKeys())
            QSettings().setValue(key, old.value(key));
        Editor editor(plain());
        QCOMPARE(savedTheme(), Theme::Dark);
        QVERIFY(!editor.workspace.view().grid && editor.context.actions["look.paper"]->isChecked());
        QCOMPARE(editor.workspace.view().playSize, PlaySize::Window);
        QCOMPARE(editor.context.actions["panel.entities"]->shortcut(), QKeySequence("Ctrl+Alt+E"));
        editor.keys("Q");
        QCOMPARE(editor.workspace.tools().tool, Tool::Scatter);
        QCOMPARE(shownPanels(editor), "bank inspector palette results tiles");
    }

    void aPanelIsThereOnlyWhileItIsOfUse()
    {
        Editor editor;
        editor.window.openUsual();
        QVERIFY(control<QListWidget>(editor.window, "Samples")->isVisible());
        QCOMPARE(shownPanels(editor), "");
        editor.context.files.openNew(newBankOf(findGame("jcrawl")->defaultLevel({})));
        QCOMPARE(shownPanels(editor), "bank inspector results tiles");
        QCOMPARE(panelsWhere(editor, [](const QDockWidget &dock) { return !dock.widget(); }),
                 (QStringList{"history", "palette"}));
        editor.keys("F5");
        QCOMPARE(shownPanels(editor), "results");
        editor.keys("F5 Alt+7");
        QCOMPARE(shownPanels(editor), "bank history inspector results tiles");
    }

    void theToolBarComesBackWithTheNextBank()
    {
        Editor editor(plain());
        const auto *bar = editor.window.findChild<QToolBar *>();
        editor.keys("Ctrl+W");
        QVERIFY(!bar->isVisible());
        editor.context.files.openNew(newBankOf(plain()));
        QVERIFY(bar->isVisible());
        editor.keys("help.welcome");
        clickButton(editor.window, "Back to the Level");
        QVERIFY(bar->isVisible());
    }

    void theToolBarOffersEachToolsModesAndOptions()
    {
        Editor editor(plain());
        const QWidget &bar = *editor.window.findChild<QToolBar *>();
        auto *modes = control<QComboBox>(bar, "Mode of the tool");
        const QRect shape = control<QAbstractButton>(bar, "Shape")->geometry();
        clickButton(bar, "Shape");
        QCOMPARE(editor.workspace.tools().tool, Tool::Rectangle);
        clickButton(bar, "Filled");
        editor.drag({1, 0}, {3, 2});
        QCOMPARE(editor.rows()[1], ".###....");
        QTest::keyClick(modes, Qt::Key_Down);
        QCOMPARE(editor.workspace.tools().tool, Tool::Line);
        QVERIFY(!control<QAbstractButton>(bar, "Filled")->isVisible());
        clickButton(bar, "Fill");
        QVERIFY(!modes->isVisible() && !control<QSpinBox>(bar, "Brush size")->isVisible());
        clickButton(bar, "Shape");
        clickButton(bar, "Shape");
        QVERIFY(editor.workspace.tools().tool == Tool::Line
                && control<QAbstractButton>(bar, "Shape")->isChecked());
        editor.keys("S");
        QVERIFY(control<QAbstractButton>(bar, "Brush")->isChecked()
                && modes->currentText() == u"Scatter");
        QCOMPARE(control<QAbstractButton>(bar, "Shape")->geometry(), shape);
        QVERIFY(!control<QAbstractButton>(bar, "Entity")->isVisible());

        const QRect play = control<QAbstractButton>(bar, "Play-test")->geometry();
        clickButton(bar, "Play-test");
        QTest::qWait(10);
        QCOMPARE(control<QAbstractButton>(bar, "Stop")->geometry(), play);
        editor.workspace.renameLevel("changed during play", {}); // as a recorded win does
        clickButton(bar, "Stop");
        QVERIFY(!editor.workspace.isPlaying()
                && control<QAbstractButton>(bar, "Fill")->isEnabled());
    }

    void theBankNeverMoves()
    {
        Editor editor(plain());
        const auto places = [&editor] {
            std::ignore = editor.problemCodes();
            QTest::qWait(10);
            std::vector<QRect> all{editor.canvas.geometry()};
            for (const QWidget *part :
                 editor.window.findChild<QDockWidget *>("bank")->findChildren<QWidget *>())
                all.emplace_back(part->mapTo(&editor.window, QPoint()), part->size());
            return all;
        };
        const std::vector<QRect> before = places();
        editor.click({7, 3});
        QVERIFY(editor.problemCodes().contains("no-end") && places() == before);
        clickButton(editor.window, "Add Level");
        QVERIFY(editor.bank().count() == 2 && places() == before);
    }

    void pasteTakesALevelThatWasCopied()
    {
        Editor editor(plain());
        editor.keys("Ctrl+Shift+C . Ctrl+V");
        QCOMPARE(editor.bank().count(), 2);
        QCOMPARE(editor.rows(), snakeRows(plain()));
    }

    void theMinimapComesWithZoomingAndPaintsNothing()
    {
        Editor editor(findGame("adders")->defaultLevel(Size{200, 150}));
        auto *minimap = control<QWidget>(editor.window, "Minimap");
        QVERIFY(!minimap->isVisible());
        editor.keys("Ctrl+= Ctrl+= Ctrl+= Ctrl+=");
        QVERIFY(minimap->isVisible());
        QTest::mouseDClick(minimap, Qt::LeftButton, {}, {8, 8});
        QVERIFY(editor.canvas.camera().centre().x() < 20 && editor.steps() == 0);
        const double left = editor.canvas.camera().centre().x();
        editor.keys("Alt+3 Right");
        QVERIFY(editor.canvas.camera().centre().x() > left);
        editor.keys("Ctrl+0");
        QVERIFY(!minimap->isVisible() && editor.canvas.hasFocus());
    }

    void eachHintIsShownOnce()
    {
        Editor editor(plain());
        QVERIFY(hintOnShow(editor).startsWith("Choose a tile"));
        editor.click({3, 2});
        QVERIFY(hintOnShow(editor).startsWith("Play your level"));
        editor.keys("F5");
        QCOMPARE(hintOnShow(editor), "");
        editor.keys("F5");
        QCOMPARE(hintOnShow(editor), "");
        editor.keys("R");
        QVERIFY(hintOnShow(editor).startsWith("Click a tile"));
        editor.keys("B");
        QCOMPARE(hintOnShow(editor), "");
        Editor second(plain());
        QCOMPARE(hintOnShow(second), "");
    }

    void theThemeAndLookAreChosenInSettings()
    {
        Editor editor(plain());
        for (const QString button : {"Cancel", "OK"}) {
            editor.expect([&](QWidget &dialog) {
                QTest::keyClick(control<QComboBox>(dialog, "Theme"), Qt::Key_End);
                QTest::keyClick(control<QComboBox>(dialog, "Look"), Qt::Key_Down);
                QTest::keyClick(control<QComboBox>(dialog, "Chapter"), Qt::Key_End);
                clickButton(dialog, button);
            });
            editor.keys("Ctrl+,");
            QCOMPARE(editor.window.palette().window().color().lightness() < 80, button == u"OK");
            QCOMPARE(editor.context.actions["look.lantern"]->isChecked(), button == u"OK");
            QCOMPARE(editor.context.actions.startingWith("look.chapter").last()->isChecked(),
                     button == u"OK");
        }
    }
};

TILEWRIGHT_TEST(FrameTest)

} // namespace tw::test

#include "frame_test.moc"

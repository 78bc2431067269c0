#include "editor/files/gamecommand.h"
#include "editor/files/realgame.h"
#include "io/files/bankfiles.h"
#include "tests/app/run.h"
#include "tests/editor/fixture.h"
#include "tests/support/described.h"

#include <QLineEdit>
#include <QSettings>
#include <QStandardPaths>
#include <QTabWidget>
#include <QTextEdit>

namespace tw::test {

class RealGameTest : public QObject
{
    Q_OBJECT

    static Tree cave() { return {{"tilewright.toml", caveDescription}, {"maps/a.txt", caveLevel}}; }

    static void putSnakeGame(const QString &folder)
    {
        const LevelRef level(snakeLevel({"R..E"}));
        putBank(folder + "/res/level", {{{Slot::Menu, level.duplicate()},
                                         {Slot{1}, level.duplicate()},
                                         {Slot{2}, level.duplicate()},
                                         {Slot{3}, level.duplicate()}}});
    }

private Q_SLOTS:
    void aCommandIsAcceptedForOneFolder()
    {
        const QTemporaryDir folder;
        putTree(folder.filePath("alpha/game"), cave());
        putTree(folder.filePath("beta/game"), cave());
        Editor editor(folder.filePath("alpha/game"));
        editor.expectToType("touch ran");
        editor.keys("Ctrl+F5");
        QTRY_VERIFY(QFileInfo::exists(folder.filePath("alpha/game/ran")));
        QVERIFY(QFile::remove(folder.filePath("alpha/game/ran")));

        editor.context.files.open(folder.filePath("beta/game"));
        editor.expect([](QWidget &dialog) {
            QCOMPARE(control<QLineEdit>(dialog, "Command")->text(), QString());
            clickButton(dialog, "Cancel");
        });
        editor.keys("Ctrl+F5");
        QVERIFY(!editor.isExpecting());

        editor.context.files.open(folder.filePath("alpha/game"));
        editor.keys("Ctrl+F5");
        QTRY_VERIFY(QFileInfo::exists(folder.filePath("alpha/game/ran")));
        QVERIFY(!QFileInfo::exists(folder.filePath("beta/game/ran")));
    }

    void aCommandStoredForNoFolderIsOnlyOffered()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), cave());
        Editor editor(folder.path());
        QSettings().setValue("games/cave/command", "touch ran");
        editor.expect([](QWidget &dialog) { clickButton(dialog, "Run"); });
        editor.keys("Ctrl+F5");
        QTRY_VERIFY(QFileInfo::exists(folder.filePath("ran")));
    }

    void theDialogShowsTheArguments()
    {
        const QTemporaryDir folder;
        putTree(folder.path(), cave());
        Editor editor(folder.path());
        editor.expect([](QWidget &dialog) {
            const auto *shown = control<QTextEdit>(dialog, "What will be run");
            typeInto(control<QLineEdit>(dialog, "Command"), "touch 'level {level}'");
            QVERIFY(shown->toPlainText().contains(
                "touch\nArgument 1: 'level\nArgument 2: 1'\nSingle quotes"));
            typeInto(control<QLineEdit>(dialog, "Command"), "touch \"level {level}\"");
            QCOMPARE(shown->toPlainText(),
                     "Program: " + QDir::toNativeSeparators(QStandardPaths::findExecutable("touch"))
                         + "\nArgument 1: level 1");
        });
        editor.keys("Ctrl+F5");
        QVERIFY(GameCommand::accepted().empty());
    }

    void settingsChangeAnAcceptedCommand()
    {
        Editor editor(snakeLevel({"R..E"}));
        GameCommand{"cave", "games", {"old"}}.accept();
        editor.expect([](QWidget &dialog) {
            control<QTabWidget>(dialog, "Settings")->setCurrentIndex(2);
            typeInto(control<QLineEdit>(dialog, "cave in games"), "new");
            clickButton(dialog, "OK");
        });
        editor.command("file.settings");
        QCOMPARE(GameCommand::accepted().size(), 1U);
        QCOMPARE(GameCommand::accepted().at(0).words, QStringList{"new"});
    }

    void theLevelHasTheNumberOfItsFile()
    {
        const QTemporaryDir folder;
        putTree(folder.path(),
                {{"tilewright.toml",
                  QByteArray(caveDescription).replace("*.txt", "level{n}.txt") + "first = 0\n"},
                 {"maps/level0.txt", caveLevel},
                 {"maps/level1.txt", caveLevel}});
        Editor editor(folder.path());
        editor.expectToType("touch ran{level}");
        editor.keys("Ctrl+F5");
        QTRY_VERIFY(QFileInfo::exists(folder.filePath("ran0")));
    }

    void anInstalledLevelRunsWithItsEditUnderItsNumber()
    {
        const QTemporaryDir folder;
        const QString game = folder.filePath("game");
        putSnakeGame(game);
        putBank(folder.filePath("mine"), Bank::of(snakeLevel({"R..E", "...."})));
        QCOMPARE(run({"install", folder.filePath("mine"), game, "--append"}).code, 0);
        Editor editor(folder.filePath("mine"));
        RealGame{game}.save(*editor.level().game);
        editor.click({1, 1});
        editor.expectToType("touch ran{level}");
        editor.keys("Ctrl+F5");
        QTRY_VERIFY(QFileInfo::exists(game + "/ran4"));
        const Bank installed = openBank(game)->loaded.bank;
        QCOMPARE(installed.count(), 4);
        QCOMPARE(snakeRows(*installed.find(Slot{4})->load()), (QStringList{"R..E", ".#.."}));
    }

    void levelsInsideAGameRunThatGame()
    {
        const QTemporaryDir folder;
        putSnakeGame(folder.filePath("one"));
        putSnakeGame(folder.filePath("two"));
        Editor editor(folder.filePath("two"));
        RealGame{folder.filePath("one")}.save(*editor.level().game);
        editor.expectToType("touch ran{level}");
        editor.keys("Ctrl+F5");
        QTRY_VERIFY(QFileInfo::exists(folder.filePath("two/ran1")));
    }
};

TILEWRIGHT_TEST(RealGameTest)

} // namespace tw::test

#include "realgame_test.moc"

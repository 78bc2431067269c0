#include "editor/files/gamecommand.h"
#include "editor/files/gameprocess.h"
#include "editor/results/consolepanel.h"
#include "tests/app/run.h"
#include "tests/editor/fixture.h"
#include "tests/support/described.h"

#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTextEdit>

namespace tw::test {

/// The command that a description suggests, and the game while it runs.
class LaunchTest : public QObject
{
    Q_OBJECT

    static inline const QByteArray echoing = "for word; do echo \"[$word]\"; done\n";

    static QByteArray suggesting(const QByteArray &command)
    {
        return caveDescription + "[play]\ncommand = " + command + '\n';
    }

    /// A game that is a script, in a folder of its own.
    struct Cave : QTemporaryDir
    {
        explicit Cave(const QByteArray &command, const QByteArray &script = echoing)
        {
            putTree(path(), {{"tilewright.toml", suggesting(command)},
                             {"maps/a.txt", caveLevel},
                             {"game.sh", script}});
        }
    };

    static QString shownIn(const QWidget &dialog)
    {
        return control<QTextEdit>(dialog, "What will be run")->toPlainText();
    }

    static void startAndAnswer(Editor &editor, const QString &button)
    {
        editor.expect([button](QWidget &dialog) { clickButton(dialog, button); });
        editor.keys("Ctrl+F5");
        QVERIFY(!editor.isExpecting());
    }

    static QString printed(const Editor &editor)
    {
        return control<ConsolePanel>(editor.window, "Console")->toPlainText();
    }

    static QString filled(const QStringList &words, const QString &name, const QString &file = "f")
    {
        const Result<QStringList> result = filledLaunchWords(words, {7, name, file, {3, 4}});
        return result ? result->join(u'|') : result.error().cause;
    }

private Q_SLOTS:
    void namesStayText()
    {
        QCOMPARE(
            filled({"g", "{name}", "{file}:{x},{y}", "-l{level}", "{z}"}, "a \"b\" {file}; $X"),
            "g|a \"b\" {file}; $X|f:3,4|-l7|{z}");
        QCOMPARE(filled({"g", "{name}", "{file}"}, {}, "-rf"), "g||./-rf");
        QVERIFY(filled({"g", "{name}"}, "--cheat").contains("for an option"));
        QCOMPARE(filled({"g", "--name={name}", "--", "{name}"}, "-1"), "g|--name=-1|--|-1");
        QVERIFY(filled({"./{name}"}, "a").contains("program's name"));
    }

    void noShellReadsAName()
    {
        QVERIFY(filled({"/bin/bash", "-lc", "g {name}"}, "a").contains("as code"));
        QVERIFY(filled({"CMD.exe", "/c", "g", "{file}"}, "a").contains("as code"));
        QCOMPARE(filled({"sh", "g.sh", "{name}"}, "a&b"), "sh|g.sh|a&b");
        QVERIFY(filled({"run.BAT", "{name}"}, "a&b").contains("misread the &"));
        QVERIFY(filled({"run.cmd. ", "{file}"}, {}, "%PATH%").contains("misread the %"));
        QCOMPARE(filled({"run.bat", "{name}"}, "Lake 2"), "run.bat|Lake 2");
    }

    void aFaultyCommandIsReportedWithItsLine()
    {
        for (const QByteArray command : {"['{file}']", "[]", "['a', 1.5]", R"(["a", "\u0000"])"}) {
            const Ran ran = run({"check", Cave(command).path()});
            QVERIFY2(ran.code == 2 && ran.err.contains("tilewright.toml:16:"), qPrintable(ran.err));
        }
    }

    void theGameGetsTheSavedLevelAndTheCell()
    {
        const Cave cave("'sh game.sh {level} \"{name} {file}\" {x},{y}'",
                        echoing + "head -2 maps/a.txt | tail -1 >&2; exit 3\n");
        Editor editor(cave.path());
        editor.click({3, 1});
        editor.hover({5, 2});
        startAndAnswer(editor, "Run");
        QTRY_VERIFY2(printed(editor).endsWith(
                         "\n[1]\n[a maps/a.txt]\n[5,2]\n#M.#*.#\nThe game ended with exit code 3."),
                     qPrintable(printed(editor)));
        QVERIFY(control<ConsolePanel>(editor.window, "Console")->isVisible());
        editor.hover({-1, -1});
        editor.keys("Ctrl+F5");
        QTRY_VERIFY(printed(editor).contains("[1,1]"));
    }

    void nothingStartsUnlessTheSaveGoesThrough()
    {
        const Cave cave("['sh', 'game.sh']");
        putFile(cave.filePath("maps/b.txt"), caveLevel);
        Editor editor(cave.path());
        Bank fewer = editor.bank();
        fewer.levels.erase(Slot{2});
        editor.workspace.bank()->editBank("Delete", fewer, Slot::First);
        editor.expect([](QWidget &dialog) {
            QCOMPARE(dialog.windowTitle(), "Files That Will Change");
            clickButton(dialog, "Cancel");
        });
        editor.keys("Ctrl+F5");
        QVERIFY(!editor.isExpecting() && !editor.context.realGame.isRunning());
    }

    void theInstallDialogSavesBeforeItRuns()
    {
        const QTemporaryDir game;
        putTree(game.filePath("res"), treeOf(projectPath("resources/samples/jcrawl")));
        const QString file = game.filePath("res/level1.txt");
        const QByteArray before = bytesOf(file);
        Editor editor(file);
        editor.keys("Ctrl+A Del");
        QCOMPARE(editor.steps(), 1);
        bool wasSaved = false;
        editor.expect([&](QWidget &dialog) {
            typeInto(control<QLineEdit>(dialog, "Game folder"), game.path());
            editor.expect([&](QWidget &question) {
                wasSaved = bytesOf(file) != before;
                clickButton(question, "Cancel");
            });
            clickButton(dialog, "Run in the Real Game");
        });
        editor.keys("Ctrl+I");
        QVERIFY(wasSaved);
    }

    void eachArgumentIsShownAndPassedAsItIs()
    {
        const Cave cave(R"(["sh", "game.sh", "", "a\nb", "\u202Ec  d ", "\u0022"])");
        Editor editor(cave.path());
        editor.expect([](QWidget &dialog) {
            QCOMPARE(shownIn(dialog).section(u'\n', 2),
                     "Argument 2 is empty.\nArgument 3: a<U+000A>b\n"
                     "Argument 4: <U+202E>c <U+0020>d<U+0020>\nArgument 5: \"");
            QTest::keyClick(control<QLineEdit>(dialog, "Command"), Qt::Key_Return);
        });
        editor.keys("Ctrl+F5");
        QVERIFY(GameCommand::accepted().empty());
        startAndAnswer(editor, "Run");
        QTRY_VERIFY(printed(editor).endsWith("[]\n[a\nb]\n[" + QString(QChar(0x202e))
                                             + "c  d ]\n[\"]\nThe game ended."));
    }

    void anotherSuggestionIsAskedAbout()
    {
        const Cave cave("['sh', 'game.sh', 'old']");
        Editor editor(cave.path());
        startAndAnswer(editor, "Run");
        putFile(cave.filePath("tilewright.toml"), suggesting("['sh', 'game.sh', 'new']"));
        QTRY_VERIFY(editor.level().game->info().suggestedCommand.contains("new"));
        startAndAnswer(editor, "Cancel");
        editor.expect([](QWidget &dialog) {
            QVERIFY(shownIn(dialog).endsWith("new"));
            clickButton(dialog, "Earlier Command");
            clickButton(dialog, "Run");
        });
        editor.keys("Ctrl+F5");
        QTRY_VERIFY(!editor.context.realGame.isRunning());
        editor.keys("Ctrl+F5");
        QTRY_VERIFY(printed(editor).count("[old]") >= 2);
        QVERIFY(!printed(editor).contains("new"));
    }

    void aContainerInheritsNothing()
    {
        const Cave cave("['sh', 'game.sh']");
        Editor editor(cave.path());
        startAndAnswer(editor, "Run");
        for (const QString name : {"sent.dlv", "sent.zip"}) {
            QCOMPARE(run({"convert", cave.path(), cave.filePath(name)}).code, 0);
            QVERIFY(editor.context.files.open(cave.filePath(name)));
            startAndAnswer(editor, "Cancel");
        }
    }

    void aCommandOfAnEarlierVersionRunsAsItDid()
    {
        const Cave cave("'sh'");
        putFile(cave.filePath("tilewright.toml"), caveDescription);
        Editor editor(cave.path());
        QSettings settings;
        settings.setValue("play/commands/size", 1);
        settings.beginGroup("play/commands/1");
        settings.setValue("game", "cave");
        settings.setValue("folder", QFileInfo(cave.path()).canonicalFilePath());
        settings.setValue("command", "sh game.sh \"{level} {x}\"");
        editor.keys("Ctrl+F5");
        QTRY_VERIFY(printed(editor).contains("[1 {x}]"));
    }

    void aMissingProgramCannotBeAccepted()
    {
        const Cave cave("['./no-such-game']");
        Editor editor(cave.path());
        editor.expect([](QWidget &dialog) {
            QVERIFY(!control<QAbstractButton>(dialog, "Run")->isEnabled());
            QVERIFY(control<QLabel>(dialog, "Why it cannot be run")->text().contains("not found"));
            clickButton(dialog, "Cancel");
        });
        editor.keys("Ctrl+F5");
        QVERIFY(!editor.isExpecting());
    }

    void startingAgainClosesTheGameFirstAndSoDoesClosingTheWindow()
    {
        const Cave cave("['sh', 'launcher.sh']",
                        "trap 'echo bye >> saved; exit' TERM\necho up\nsleep 20 & wait\n");
        putFile(cave.filePath("launcher.sh"), "sh game.sh\necho never\n");
        {
            Editor editor(cave.path());
            startAndAnswer(editor, "Run");
            QTRY_VERIFY(printed(editor).endsWith("up"));
            editor.keys("Ctrl+F5");
            QTRY_COMPARE(printed(editor).count("\nup"), 2);
            QVERIFY(printed(editor).contains("The game was stopped.\n>"));
            QTRY_COMPARE(bytesOf(cave.filePath("saved")), "bye\n");
        }
        QTRY_COMPARE(bytesOf(cave.filePath("saved")), "bye\nbye\n");
    }

    void aFloodCanBeStopped()
    {
        const Cave cave("['yes']");
        Editor editor(cave.path());
        startAndAnswer(editor, "Run");
        QTRY_VERIFY(printed(editor).count("y\n") > 500);
        editor.keys("Ctrl+Shift+F5");
        QTRY_VERIFY(printed(editor).endsWith("y\nThe game was stopped."));
        QVERIFY(printed(editor).count(u'\n') < 2000);
    }

    void outputLosesItsCodesAndKeepsItsEnd()
    {
        OutputQueue queue;
        queue.add("\x1b[31mred\x1b[0m\r\n10%\r99%\n" + QByteArray(5000, 'x') + "\nhalf");
        QCOMPARE(queue.take(), QStringList({"red", "99%", QString(1000, u'x') + u'\u2026'}));
        QCOMPARE(queue.take(), QStringList{"half"});
        queue.add(QByteArray("noise\n").repeated(100000) + "last\n");
        QStringList all;
        while (!queue.isEmpty())
            all += queue.take();
        QCOMPARE(all.size(), 2001);
        QCOMPARE(all.first() + all.last(), u"\u2026last");
    }
};

TILEWRIGHT_TEST(LaunchTest)

} // namespace tw::test

#include "launch_test.moc"

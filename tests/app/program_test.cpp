#include "app/command.h"
#include "tests/app/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QProcess>

namespace tw::test {

/// The built program itself, with no display.
class ProgramTest : public QObject
{
    Q_OBJECT

    static Ran start(const QStringList &arguments, const QString &locale = "C",
                     const QString &localeFolder = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("LC_ALL", locale);
        environment.insert("LOCPATH", localeFolder);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(TILEWRIGHT_PROGRAM, arguments);
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

private Q_SLOTS:
    void everyCommandRunsWithoutADisplayOnAnyPath()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("né уровень 蛇");
        const QList<QStringList> commands{
            {"--help"},
            {"--version"},
            {"render", "--help"},
            {"new", path, "--game", "snakepp", "--size", "9x5"},
            {"info", path},
            {"games"},
            {"terrains", path},
            {"describe", "--schema"},
            {"check", path, "--solve"},
            {"play", path, "--moves", "......"},
            {"solve", path},
            {"render", path, path + ".png"},
            {"edit", path, "set", "4,2", "wall"},
            {"note", path, "--name", "蛇"},
            {"render", path, path + " sheet.png", "--sheet"},
            {"convert", path, path + ".dlv"},
            {"test", path},
            {"bot", path, "--runs", "2", "--map", path + " map.png"},
            {"audit", path},
            {"diff", path, path + ".dlv", "--picture", path + " diff.png"},
            {"merge", path, path + ".dlv", path},
            {"convert", path, path + ".tmx"},
            {"bank", path + ".dlv", "list"},
            {"scheme", "get", projectPath("resources/samples/schemes/1"), "Normal"},
            {"install", path, path + " game"}};
        putTree(path + " game/res", treeOf(projectPath("resources/samples/snakepp")));
        for (const Command &command : allCommands())
            QVERIFY2(std::ranges::count(commands, command.name,
                                        [](const QStringList &each) { return each.first(); })
                         > 0,
                     qPrintable(command.name));
        for (const QStringList &arguments : commands) {
            const Ran ran = start(arguments);
            QVERIFY2(ran.code == 0 && ran.err.isEmpty(),
                     qPrintable(arguments.first() + ": " + ran.err));
        }
        QCOMPARE(QImage(path + ".png").size(), QSize(9 * 16, 5 * 16));
        const Ran editor = start({path, "--play"});
        QVERIFY(editor.code == 2 && editor.err.contains("needs a display"));
    }

    void outputAndFilesAreTheSameInGerman()
    {
        const QTemporaryDir folder;
        const QString level = projectPath("resources/samples/snakepp/level10");
        // The system may not have that locale, and the C library would then quietly use C.
        QCOMPARE(QProcess::execute("localedef",
                                   {"-i", "de_DE", "-f", "UTF-8", folder.filePath("de_DE.UTF-8")}),
                 0);
        for (const QString locale : {"C", "de_DE.UTF-8"}) {
            const auto startThere = [&](const QStringList &arguments) {
                return start(arguments, locale, folder.path());
            };
            const QString out = folder.filePath("out/" + locale);
            QCOMPARE(startThere({"new", out, "--game", "snakepp", "--size", "1200x1"}).code, 0);
            QCOMPARE(startThere({"convert", level, out + "/map.tmj"}).code, 0);
            QCOMPARE(startThere({"convert", out + "/map.tmj", out + "/back"}).code, 0);
            QString said = startThere({"check", "--json", "nowhere"}).err;
            for (const QString command : {"info", "check", "solve"})
                said += startThere({command, level, "--json"}).out;
            said +=
                startThere({"scheme", "get", projectPath("resources/samples/schemes/1"), "Normal"})
                    .out;
            QVERIFY(said.contains("0.5"));
            putFile(out + "/said", said.toUtf8());
        }
        QVERIFY(treeOf(folder.filePath("out/C")) == treeOf(folder.filePath("out/de_DE.UTF-8")));
    }

    void pluralsAreEnglish()
    {
        const QTemporaryDir folder;
        QImage image(3, 1, QImage::Format_RGB32);
        image.fill(0x010101);
        image.save(folder.filePath("level.png"));
        QVERIFY(start({"check", folder.path()}).out.contains("(3 pixels)"));
    }

    void mistakesExitWith2AndChangeNothing()
    {
        const QTemporaryDir folder;
        const QString level = folder.filePath("level");
        QCOMPARE(run({"new", level, "--game", "snakepp"}).code, 0);
        const Tree before = treeOf(folder.path());
        const QList<QStringList> mistakes{
            {"new", level, "--game", "snakepp"},
            {"new", level + "/other.png", "--game", "snakepp"},
            {"new", level + "2", "--game", "pong"},
            {"new", level + "2", "--game", "snakepp", "--size", "4097x1"},
            {"new", level + "2", "--game", "defektris"},
            {"info", level, "--level", "2"},
            {"info"},
            {"check", level, "--frobnicate"},
            {"play", level, "--moves", "..X"},
            {"render", level, level + "/level.png"},
            {"render", level, level + ".png", "--scale", "0"},
            {"convert", level, level}};
        for (const QStringList &arguments : mistakes) {
            const Ran ran = run(arguments);
            QVERIFY2(ran.code == 2 && ran.out.isEmpty() && !ran.err.isEmpty(),
                     qPrintable(arguments.join(u' ')));
        }
        QVERIFY(treeOf(folder.path()) == before);
    }

    void replacingALevelSparesWhatLiesAroundIt()
    {
        const QTemporaryDir folder;
        QCOMPARE(
            run({"new", folder.filePath("level.png"), "--game", "snakepp", "--size", "5x5"}).code,
            0);
        putFile(folder.filePath("tax/2026.pdf"), "due");
        QCOMPARE(run({"bank", folder.filePath("level.png"), "default", "1"}).code, 0);
        QCOMPARE(bytesOf(folder.filePath("tax/2026.pdf")), "due");

        const QString campaign = folder.filePath("campaign");
        QCOMPARE(run({"convert", projectPath("resources/samples/snakepp"), campaign}).code, 0);
        QVERIFY(run({"convert", campaign, campaign, "--level", "2", "--force"})
                    .err.contains("would hide it"));
    }

    void nothingIsDroppedUnsaid()
    {
        const QTemporaryDir folder;
        const QString level = folder.filePath("level");
        QCOMPARE(run({"new", level, "--game", "snakepp"}).code, 0);
        putFile(level + "/data.txt", bytesOf(level + "/data.txt").replace("= 7", "= 7.5"));
        QVERIFY(run({"convert", level, level + ".tmx"}).err.contains("7.5"));

        const QByteArray map =
            bytesOf(level + ".tmx")
                .replace(R"(value="7")", R"(value="0")")
                .replace(
                    "</map>",
                    R"(<imagelayer id="99" name="sketch"><image source="a.png"/></imagelayer></map>)");
        putFile(level + ".tmx", map);
        QCOMPARE(run({"check", level + ".tmx", "--fix"}).code, 2);
        QCOMPARE(bytesOf(level + ".tmx"), map);
    }

    void checkProvesALevelUnwinnableOnlyWhenAsked()
    {
        const QTemporaryDir folder;
        QCOMPARE(run({"new", folder.filePath("x"), "--game", "snakepp", "--size", "9x5"}).code, 0);
        QImage image(folder.filePath("x/level.png"));
        for (int y = 0; y < 5; ++y)
            image.setPixel(4, y, 0xffffffff);
        image.save(folder.filePath("x/level.png"));
        QCOMPARE(run({"check", folder.filePath("x")}).code, 0);
        const Ran ran = run({"check", folder.filePath("x"), "--solve", "--json"});
        QCOMPARE(ran.code, 1);
        QCOMPARE(ran.json()["problems"][0]["code"].toString(), "unwinnable");
    }

    void renderDrawsEveryGameInAnyScheme()
    {
        const QTemporaryDir folder;
        const QString scheme = projectPath("resources/samples/schemes/2");
        for (const QString sample : {"snakepp", "jcrawl", "defektris.dlv", "adders.dlv"}) {
            const QStringList render{"render",
                                     projectPath("resources/samples/" + sample),
                                     folder.filePath("a.png"),
                                     "--force",
                                     "--scale",
                                     "8"};
            QCOMPARE(run(render).code, 0);
            const QImage plain(folder.filePath("a.png"));
            QCOMPARE(run(render + QStringList{"--scheme", scheme, "--chapter", "Winter"}).code, 0);
            QVERIFY(plain.width() % 8 == 0 && !plain.allGray()
                    && QImage(folder.filePath("a.png")) != plain);
        }
        QCOMPARE(run({"render", scheme, folder.filePath("b.png")}).code, 0);
        QCOMPARE(QImage(folder.filePath("b.png")).size(), QSize(960, 540));
    }
};

TILEWRIGHT_TEST(ProgramTest)

} // namespace tw::test

#include "program_test.moc"

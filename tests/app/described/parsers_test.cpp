#include "tests/app/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace tw::test {

/// After edits, each language's own parser takes the file and finds the edited cells in it.
class ParsersTest : public QObject
{
    Q_OBJECT

    static QString outputOf(const QString &folder, const QString &command)
    {
        QProcess shell;
        shell.setWorkingDirectory(folder);
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("sh", {"-c", command});
        shell.waitForFinished(60'000);
        return QString::fromUtf8(shell.readAll());
    }

private Q_SLOTS:
    void readsTheEditedLevels_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("command");
        const auto row =
            [](const char *name, QByteArray text, const char *value, const char *command) {
                const QByteArray strings =
                    "\"#######\", // top\n  \"#P....#\",\n  \"#..#..#\",\n  \"#######\"";
                text.replace("STRINGS", strings)
                    .replace("NUMBERS",
                             "{1,1,1,1,1,1},\n {1,0,0,2,0,1},\n {1,0,0,0,0,1},\n {1,1,1,1,1,1}");
                QTest::newRow(name)
                    << name << (QByteArray(name).endsWith(".py") ? text.replace("//", "#") : text)
                    << value << command;
            };
        row("levels.py", "level1 = [STRINGS]\n\nlevel2 = [STRINGS]\n\nALL = [level1, level2]\n",
            "\"", R"x(python3 -B -c 'import levels; [print(r) for l in levels.ALL for r in l]')x");
        row("levels.js", "exports.levels = [\n [STRINGS],\n [STRINGS]\n];\n", "\\",
            R"x(node -e 'require("./levels").levels.flat().forEach(r => console.log(r))')x");
        row("levels.c",
            "#include <stdio.h>\nint level1[4][6] = {NUMBERS};\nint level2[4][6] = {NUMBERS};\n"
            "#define SHOW(l) for (unsigned y = 0; y < sizeof l / sizeof *l; ++y, puts(\"\")) "
            "for (unsigned x = 0; x < sizeof *l / sizeof **l; ++x) printf(\"%d\", l[y][x]);\n",
            "7",
            R"x(echo 'int main() { SHOW(level1) SHOW(level2) SHOW(level3) }' | cat levels.c - | gcc -Werror -x c - -o ../shown && ../shown)x");
        const QByteArray room =
            "<room w=\"6\"><r>######</r><r>#P...#</r><r>#..#.#</r><r>######</r></room>\n";
        row("levels.xml", "<rooms>\n" + room + room + "</rooms>\n", "&",
            R"x(python3 -c 'import xml.etree.ElementTree as x; [print(r.text) for l in x.parse("levels.xml").getroot() for r in l if len(r.text) == int(l.get("w"))]')x");
    }

    void readsTheEditedLevels()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, value);
        QFETCH(QString, command);
        const Scratch scratch;
        const QString game = scratch.filePath("game");
        putFile(game + u'/' + name, text);
        for (const QStringList &words : QList<QStringList>{
                 {"describe", game},
                 {"edit", game, "--level", "1", "insert-row", "4", "insert-column", "0", "set",
                  "2,2", value},
                 {"edit", game, "--level", "2", "delete-row", "0", "delete-column", "5"},
                 {"bank", game, "append"},
                 {"bank", game, "swap", "1", "3"}}) {
            const Ran ran = run(words);
            QVERIFY2(ran.code == 0, qPrintable(ran.err));
        }
        QString rows;
        for (const QJsonArray levels =
                 run({"info", game, "--json", "--cells"}).json()["levels"].toArray();
             const QJsonValue level : levels) {
            for (const QJsonArray all = level["cells"].toArray(); const QJsonValue cells : all)
                rows += cells.toVariant().toStringList().join(QString()) + u'\n';
        }
        QVERIFY(rows.contains(value));
        QCOMPARE(outputOf(game, command), rows);
    }

    void aMergeKeepsWhatEachSideDidToTheCode()
    {
        const Scratch scratch;
        const QByteArray base =
            "speed = 1\n\nL = [['###', '#.#', '###'], ['###', '#..', '###']]\n\nlives = 3\n";
        const auto version = [&](const QString &name, const QByteArray &code) {
            putFile(scratch.filePath(name + "/a.py"), code);
            putFile(scratch.filePath(name + "/tilewright.toml"),
                    "id = 'g'\ntiles = [{ id = 'f', value = '.' }, { id = 'w', value = '#' "
                    "}]\n[files]\nlevels = 'a.py'\n"
                    "cells = 'characters'\nsyntax = 'python'\neach = 'L/*'\ngrid = '.'");
            return scratch.filePath(name);
        };
        const QByteArray ours = QByteArray(base).replace("= 1", "= 2").replace("#.#", "...");
        const QStringList paths{
            version("base", base), version("ours", ours),
            version("theirs", QByteArray(base).replace("= 3", "= 5").replace("#..", "..#"))};
        QVERIFY(run({"diff", paths[0], paths[2]}).out.contains("lives = 5"));
        QCOMPARE(run(QStringList{"merge"} + paths).code, 0);
        QCOMPARE(bytesOf(paths[1] + "/a.py"),
                 QByteArray(ours).replace("= 3", "= 5").replace("#..", "..#"));
        QCOMPARE(run({"merge", paths[0], paths[1],
                      version("other", QByteArray(base).replace("= 1", "= 9"))})
                     .code,
                 1);
        QVERIFY(!run({"bank", paths[1], "append"}).err.contains("another file"));
    }

    void aNewVariableMayHaveToBeNamedElsewhere()
    {
        const Scratch scratch;
        const QByteArray rows = " = ['######', '#P...#', '#..#.#', '######']\n";
        putFile(scratch.filePath("levels.py"), "LEVEL_1" + rows + "LEVEL_2" + rows);
        QCOMPARE(run({"describe", scratch.filePath("levels.py"), "--lines", "2-2"}).code, 0);
        QVERIFY(run({"bank", scratch.filePath("levels.py"), "append"})
                    .err.contains("code in another file"));
    }
};

TILEWRIGHT_TEST(ParsersTest)

} // namespace tw::test

#include "parsers_test.moc"

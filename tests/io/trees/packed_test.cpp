#include "tests/io/trees/trees.h"

namespace tw::test {

class PackedTest : public QObject
{
    Q_OBJECT

    static Tree example(const QString &name) { return treeOf(projectPath("examples/" + name)); }

    static TreeGame withScript(const QByteArray &from, const QByteArray &to)
    {
        Tree files = example("binary");
        files["pack.lua"].replace(from, to);
        return TreeGame(files);
    }

    static void flood(Level &level) { level.grid().set({1, 2}, Cell{2}); }

private Q_SLOTS:
    void theBinaryExampleChangesOneByteForOneCell()
    {
        const TreeGame game(example("binary"));
        QVERIFY(game.reading().endsWith("1 1 1 & player@1,1 & chest@6,3"));
        QCOMPARE(game.level().property<int>("seconds"), 90);
        QByteArray expected = example("binary").at("level1.bin");
        expected[6 + 2 * 8 + 1] = 2;
        QCOMPARE(game.savedAfter(flood), expected);
    }

    void aLevelThatIsAsItWasKeepsItsOwnEncoding()
    {
        Tree files = example("run-lengths");
        files["levels.js"].replace("8#P3.E8#", "4#4#P...E8#");
        const TreeGame game(files);
        QCOMPARE(game.savedAfter([](Level &) {}), files.at("levels.js"));
        QCOMPARE(game.savedAfter([](Level &level) { level.grid().set({2, 1}, Cell{u'#'}); }, 2),
                 files.at("levels.js").left(files.at("levels.js").indexOf("6:"))
                     + "6:7#P#2.2#.2#.2#3.E7#',\n];\n");
    }

    void whatWriteReturnsIsReadBack()
    {
        QVERIFY(withScript("string.pack(\"B\", cell)", "string.pack(\"B\", cell % 2)")
                    .savedAfter(flood)
                    .contains("would not read back"));
        QVERIFY(
            withScript("thing.gold or 0", "0").savedAfter(flood).contains("cannot hold the field"));
        QVERIFY(withScript("return table.concat(parts)", "return parts")
                    .savedAfter(flood)
                    .contains("write must return a string"));
    }

    void aFaultOfTheScriptNamesItsLine()
    {
        QCOMPARE(withScript("== \"LV\"", "== \"XX\"").reading(),
                 "level1.bin: pack.lua:9: this is no level");
        QVERIFY(withScript("width * height", "width")
                    .reading()
                    .contains("read must return 8 x 5 values in \"cells\""));
        QVERIFY(withScript("local level =", "io.open('x') local level =")
                    .reading()
                    .contains("global 'io'"));
        QVERIFY(withScript("local level =", "local s = string.pack('c99999999', '') local level =")
                    .reading()
                    .contains("too much memory"));
        Tree files = example("binary");
        files.erase("pack.lua");
        QVERIFY(TreeGame(files).reading().contains("pack.lua: There is no such file"));
    }
};

TILEWRIGHT_TEST(PackedTest)

} // namespace tw::test

#include "packed_test.moc"

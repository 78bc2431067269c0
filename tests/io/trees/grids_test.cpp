#include "model/schema/words.h"
#include "tests/io/trees/trees.h"

namespace tw::test {

/// Grids inside code and documents: what a save leaves of the text round them.
class TreeGridsTest : public QObject
{
    Q_OBJECT

    static TreeGame game(const QByteArray &text, const QByteArray &keys)
    {
        const bool areNumbers = keys.contains("#numbers");
        return TreeGame({{"a", text},
                         {"tilewright.toml",
                          "id = 'g'\ntiles = [{ id = 'f', role = 'floor', value = "
                              + QByteArray(areNumbers ? "0" : "'.'")
                              + " }, { id = 'w', role = 'solid', value = "
                              + (areNumbers ? "1" : "'#'") + " }]\n[files]\nlevels = 'a'\ncells = '"
                              + (areNumbers ? "numbers" : "characters") + "'\n" + keys}});
    }

    static LevelEdit putting(Point at, std::uint32_t value)
    {
        return [=](Level &level) { level.grid().set(at, Cell{value}); };
    }

    static Bank withNewLast(Bank bank)
    {
        Level fresh = *bank.find(Slot::First)->load();
        fresh.origin.reset();
        bank.put(Slot{bank.count() + 1}, LevelRef(fresh));
        return bank;
    }

private Q_SLOTS:
    void aCellIsEscapedForItsString()
    {
        const QByteArray c = "syntax = 'c'\ngrid = 'm'";
        const TreeGame code = game("m = ['#\\'#', '#.#'];", c);
        QCOMPARE(code.reading(), "#'#/#.#");
        QCOMPARE(code.savedAfter(putting({1, 1}, u'\\')), "m = ['#\\'#', '#\\\\#'];");
        QCOMPARE(code.savedAfter(putting({1, 1}, u'"')), "m = ['#\\'#', '#\"#'];");
        QCOMPARE(game("<a><r>#&amp;#</r><r>#.#</r></a>", "syntax = 'xml'\nrows = 'r'")
                     .savedAfter(putting({1, 1}, u'<')),
                 "<a><r>#&amp;#</r><r>#&lt;#</r></a>");
        QVERIFY(game("m = [[\n###\n#.#\n]]", "syntax = 'lua'\ngrid = 'm'")
                    .savedAfter([](Level &level) { level.grid().fillRow({0, 1}, 2, Cell{u']'}); })
                    .contains("would not read back"));
    }

    void aNumberIsSpeltLikeTheOthers()
    {
        const QByteArray c = "syntax = 'c'\ngrid = 'm' #numbers";
        QCOMPARE(game("m = {{0x0A, 0x00}, {0x00, 0x01}};", c).savedAfter(putting({0, 1}, 27)),
                 "m = {{0x0A, 0x00}, {0x1B, 0x01}};");
        QCOMPARE(game("m = {{1.0f, 0.0f}, {0.0f, 1.0f}};", c).savedAfter(putting({0, 1}, 2)),
                 "m = {{1.0f, 0.0f}, {2.0f, 1.0f}};");
        QCOMPARE(game("m = {{10,  1,  0},\n     { 0, 12,  1}};", c).savedAfter([](Level &level) {
            level.grid().set({0, 1}, Cell{33});
            level.grid().set({1, 1}, Cell{4});
        }),
                 "m = {{10,  1,  0},\n     {33,  4,  1}};");
        QCOMPARE(game("m = {{1, WALL | 2}, {0, 1}};", c).savedAfter(insertingRow(0)).right(24),
                 " {1, WALL | 2}, {0, 1}};");
    }

    void zerosInFrontAreKept()
    {
        const auto withEight = [](const QByteArray &text, const QByteArray &keys) {
            return game(text, "grid = 'm' #numbers\n" + keys).savedAfter(putting({0, 0}, 8));
        };
        const QByteArray c = "syntax = 'c'\n";
        QCOMPARE(withEight("m = ['21,21', '03,21'];", c), "m = ['08,21', '03,21'];");
        QCOMPARE(withEight("m = [['21','21'], ['03','21']];", c),
                 "m = [['08','21'], ['03','21']];");
        QCOMPARE(withEight("m = ['21,21', '22,21'];", c + "digits = 2"), "m = ['08,21', '22,21'];");
        QCOMPARE(withEight("m = ['2121', '2221'];", c + "cell_width = 2"), "m = ['0821', '2221'];");
        QCOMPARE(withEight("m = ['2121', '22 1'];", c + "cell_width = 2"), "m = [' 821', '22 1'];");
        QCOMPARE(withEight("m = ['2f,21', '0a,21'];", c + "base = 16"), "m = ['08,21', '0a,21'];");
        QCOMPARE(withEight("m = {{21,21}, {03,21}}", "syntax = 'lua'"), "m = {{08,21}, {03,21}}");
        // No C compiler takes 08.
        QCOMPARE(withEight("m = {{21,21}, {03,21}};", c), "m = {{8,21}, {03,21}};");
        QCOMPARE(withEight("m = [[21,21], [09,21]];", c), "m = [[08,21], [09,21]];");
    }

    void wordsStayInColumnsAndCodeStaysValid()
    {
        const auto words = [](const QByteArray &text, const QByteArray &keys, const QString &word) {
            return TreeGame(
                       {{"a", text},
                        {"tilewright.toml",
                         "id = 'g'\ntiles = [{ id = 'f', value = 'X' }]\n[files]\nlevels = 'a'\n"
                         "cells = 'words'\nsyntax = 'python'\ngrid = 'm'\n"
                             + keys}})
                .savedAfter(putting({1, 0}, bitsOf(cellNamed(word))));
        };
        QCOMPARE(words("m = ['X  Bf X  ', 'Bf X  X  ']", "separator = ' '", "X"),
                 "m = ['X  X  X  ', 'Bf X  X  ']");
        QCOMPARE(words("m = [[1, X], [X, 1]]", {}, "a b"), "m = [[1, \"a b\"], [X, 1]]");
    }

    void theFirstAndLastRowsKeepTheirOwnEnds()
    {
        const TreeGame joined =
            game("m = \"###\\n\" +\n    \"#.#\\n\" +\n    \"##.\";", "syntax = 'c'\ngrid = 'm'");
        QCOMPARE(joined.savedAfter(deletingRow(2)), "m = \"###\\n\" +\n    \"#.#\";");
        QCOMPARE(joined.savedAfter(deletingRow(0)), "m = \"#.#\\n\" +\n    \"##.\";");
        QCOMPARE(game("m = [\"#.#\"]", "syntax = 'python'\ngrid = 'm'")
                     .savedAfter(insertingRow(1))
                     .count("\", \""),
                 1);
        QCOMPARE(game("m = '###|#.#|##.'", "syntax = 'python'\ngrid = 'm'\nrow_separator = '|'")
                     .savedAfter(deletingRow(1)),
                 "m = '###|##.'");
    }

    void aRemarkGoesWithItsRowAndOtherCommentsStay()
    {
        const TreeGame code =
            game("m = [\n  '###', # top\n  # '...',\n  '#.#', # middle\n  '##.' # bottom\n]\n",
                 "syntax = 'python'\ngrid = 'm'");
        QCOMPARE(code.reading(), "###/#.#/##.");
        QCOMPARE(code.savedAfter(deletingRow(1)),
                 "m = [\n  '###', # top\n  # '...',\n  '##.' # bottom\n]\n");
        QCOMPARE(code.savedAfter(deletingRow(2)),
                 "m = [\n  '###', # top\n  # '...',\n  '#.#' # middle\n]\n");
        QCOMPARE(code.savedAfter(deletingRow(0)),
                 "m = [\n  '#.#', # middle\n  # '...',\n  '##.' # bottom\n]\n");
    }

    void aSizeThatIsStatedElsewhereFollows()
    {
        const QByteArray code = "#define W 3\nint m[2 * W] = {1,1,1, 1,0,1};\n";
        const QByteArray keys = "syntax = 'c'\ngrid = 'm' #numbers\n";
        QCOMPARE(game(code, keys + "width = 'W'").savedAfter(insertingColumn(3)).left(12),
                 "#define W 4\n");
        QVERIFY(game(code, keys + "width = 3")
                    .savedAfter(insertingColumn(3))
                    .contains("must be 3 wide"));
        QVERIFY(game(code, keys + "width = 'W'")
                    .savedAfter(insertingRow(0))
                    .contains("sets the level's size"));
        QCOMPARE(
            game("const M: [[u8; 3]; 2] = [[1,1,1], [1,0,1]];", "syntax = 'c'\ngrid = 'M' #numbers")
                .savedAfter(deletingRow(0)),
            "const M: [[u8; 3]; 1] = [[1,0,1]];");
        QVERIFY(game("int all[2][2][2] = {{{1,1},{1,0}}, {{1,1},{0,1}}};",
                     "syntax = 'c'\neach = 'all/*'\ngrid = '.' #numbers")
                    .savedAfter(insertingRow(0))
                    .contains("must stay 2 x 2"));
    }

    void raggedRowsStayAsShortAsTheyCan()
    {
        const TreeGame code =
            game("m = ['##', '#.##', '#']", "syntax = 'python'\ngrid = 'm'\nragged = true");
        QCOMPARE(code.savedAfter(putting({2, 2}, u'#')), "m = ['##', '#.##', '#.#']");
        QCOMPARE(game("m = ['###', '#.', '###']", "syntax = 'python'\ngrid = 'm'")
                     .level()
                     .origin->problems.at(0)
                     .code,
                 "ragged-rows");
    }

    void whatIsCommentedOutIsNoLevel()
    {
        const QByteArray keys = "syntax = 'c'\neach = 'level{n}'\ngrid = '.'";
        const QByteArray dead = "/* level2 = [\"..\", \"..\"]; */\n// level3 = [\"..\"];\n#if "
                                "0\nlevel4 = [\"..\"];\n#endif\n";
        const TreeGame code = game("x = /[\"(]/;\nlevel1 = [\"##\", \"#.\"];\n" + dead
                                       + "level5 = [\"##\", \".#\"];\n",
                                   keys);
        QCOMPARE(code.reading(), "##/#. + ##/.#");
        Bank bank = code.bank();
        bank.levels.erase(Slot{2});
        QVERIFY(code.saved(bank).contains(dead));
    }

    void aNewLevelGetsANameAndIsListed()
    {
        const QByteArray keys = "syntax = 'python'\neach = 'lake*|cave*'\ngrid = '.'";
        const QByteArray code =
            "import a\n# The lake\nlake = ['##', '#.']\ncave = ['##', '.#']\nALL = [cave, lake]\n";
        const TreeGame named = game(code, keys);
        QCOMPARE(named.saved(withNewLast(named.bank())),
                 QByteArray(code).replace("ALL = [cave, lake]",
                                          "cave2 = ['##', '#.']\nALL = [cave, lake, cave2]"));
        Bank fewer = named.bank();
        fewer.levels.erase(Slot{1});
        QCOMPARE(named.saved(fewer), "import a\ncave = ['##', '.#']\nALL = [cave]\n");
        QVERIFY(game(code + "start(lake)\n", keys).saved(fewer).contains("uses the name lake"));
    }

    void codeThatIsCalledAfterItsFileFollowsIt()
    {
        const QByteArray code = "class Level1 { map = ['##', '#.']; next = Level2; }\n";
        const TreeGame files(
            {{"level1.js", code},
             {"tilewright.toml",
              "id = 'g'\ntiles = [{ id = 'f', value = '.' }]\n[files]\ncells = 'characters'\n"
              "levels = 'level{n}.js'\nsyntax = 'c'\ngrid = '**/map'"}});
        QCOMPARE(savedAs(*files.opened, withNewLast(files.bank())).at("level2.js"),
                 QByteArray(code).replace("Level1", "Level2"));
    }

    void aFaultHasItsLine()
    {
        QCOMPARE(game("{\n\"m\": [1 2]}", "syntax = 'json'\ngrid = 'm'").reading(),
                 "refused: a:2: The JSON is broken: ] is expected.");
        QVERIFY(game("<a>\n<b></a>", "syntax = 'xml'\ngrid = 'b'")
                    .reading()
                    .startsWith("refused: a:2: The XML is broken"));
        QCOMPARE(game("\n\nL = [[1,1,1,1], \n[1,1,1]]",
                      "syntax = 'c'\neach = 'L/*'\ngrid = '.'\nwidth = 2 #numbers")
                     .reading(),
                 "a:4: These 3 cells do not make whole rows of 2.");
        QVERIFY(game("x = 1", "syntax = 'c'\ngrid = 'm'").reading().contains("no cells at \"m\""));
        QVERIFY(game(QByteArray(100, '['), "syntax = 'json'\ngrid = 'm'")
                    .reading()
                    .contains("nested too deeply"));
        QVERIFY(game("m = 1", "grid = 'm'").reading().contains("needs a \"syntax\""));
    }
};

TILEWRIGHT_TEST(TreeGridsTest)

} // namespace tw::test

#include "grids_test.moc"

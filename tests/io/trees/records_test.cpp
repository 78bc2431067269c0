#include "model/edit/entities.h"
#include "tests/io/trees/trees.h"

namespace tw::test {

class RecordsTest : public QObject
{
    Q_OBJECT

    static TreeGame game(const QByteArray &text, const QByteArray &kinds, const QByteArray &keys)
    {
        return TreeGame(
            {{"a", text},
             {"tilewright.toml",
              "id = 'g'\n"
                  + (kinds.contains("tiles") ? kinds
                                             : kinds + "\ntiles = [{ id = 'f', value = '' }]")
                  + "\n[files]\nlevels = 'a'\ncells = 'words'\n" + keys}});
    }

    static LevelEdit moving(std::size_t index, Position to)
    {
        return [=](Level &level) { level.entities.at(index).setPosition(to); };
    }

    static LevelEdit adding(const QString &kind, Position at)
    {
        return [=](Level &level) {
            addEntity(level, Entity::of(*level.schema->entityKind(kind), at));
        };
    }

    static inline const QByteArray bats =
        "entities = [{ id = 'bat', fields = [{ id = 'angry', default = false }] }]";
    static inline const QByteArray blocks =
        "tiles = [{ id = 'f', value = '', role = 'floor' }, { id = 'rock', value = 'rock' }, { id "
        "= 'ice', value = 'ice' }]";

private Q_SLOTS:
    void whatIsNotNamedStaysWithItsRecord()
    {
        const TreeGame json =
            game(R"([{"y": 16.0, "x": 32.0, "speed": 2}, {"y": 48.0, "x": 8.0, "speed": 5}])", bats,
                 "syntax = 'json'\n[records]\nat = '*'\nscale = 16");
        QVERIFY(json.reading().endsWith("bat@2,1 & bat@0.5,3"));
        // The second goes where the first was, which is deleted.
        QCOMPARE(json.savedAfter([](Level &level) {
            level.entities.erase(level.entities.begin());
            level.entities[0].setPosition({2, 1});
        }),
                 R"([{"y": 16.0, "x": 32.0, "speed": 5}])");
        QCOMPARE(json.savedAfter([](Level &level) {
                         level.entities.push_back(translated(level.entities[1], {1, 0}));
                     })
                     .right(37),
                 R"(, {"y": 48.0, "x": 24.0, "speed": 5}])");
        QCOMPARE(json.savedAfter([](Level &level) { std::ranges::reverse(level.entities); }),
                 R"([{"y": 48.0, "x": 8.0, "speed": 5}, {"y": 16.0, "x": 32.0, "speed": 2}])");
    }

    void aMissingFieldIsAddedInTheStyleOfItsFile()
    {
        const LevelEdit anger = [](Level &level) { level.entities[0].fields["angry"] = true; };
        const QByteArray records = "\n[records]\nat = '**/bat'";
        QCOMPARE(game("(l (bat (x 1) (y 2)))", bats, "syntax = 'lisp'" + records).savedAfter(anger),
                 "(l (bat (x 1) (y 2) (angry #t)))");
        QCOMPARE(
            game("<l><bat x='1' y='2'/></l>", bats, "syntax = 'xml'" + records).savedAfter(anger),
            "<l><bat x='1' y='2' angry='true'/></l>");
        QCOMPARE(game("l = [bat(x=1, y=2)]", bats, "syntax = 'python'" + records).savedAfter(anger),
                 "l = [bat(x=1, y=2, angry=True)]");
    }

    void recordsOfSeveralLinesAreFoundByTheirText()
    {
        const QByteArray one = "Obj:bat\nx:17\ny:11\nendObj\n";
        const TreeGame text = game("name:cave\n" + one + "end\n", bats,
                                   "syntax = 'text'\n[records]\nat = "
                                   "\"Obj:{kind}\\n{}\\nendObj\"\nx = 'x:{}'\ny = 'y:{}'");
        QCOMPARE(text.savedAfter(adding("bat", {3, 4})),
                 "name:cave\n" + one + "Obj:bat\nx:3\ny:4\nendObj\nend\n");
        QCOMPARE(text.savedAfter([](Level &level) { level.entities.clear(); }), "name:cave\nend\n");
    }

    void placesCanBeNegativeWithNoStoredSize()
    {
        const TreeGame json =
            game(R"([["rock", [-16, 8], "wall"], ["ice", [8, 0], "floor"]])", blocks,
                 "syntax = 'json'\n[records]\nat = '*'\nkind = 0\nx = '1/0'\ny = '1/1'\nscale = 8");
        QCOMPARE(json.level().grid().at({0, 1}), json.level().schema->grid().tiles[1].cell);
        QCOMPARE(json.savedAfter(insertingRow(0)),
                 R"([["rock", [-16, 16], "wall"], ["ice", [8, 8], "floor"]])");
        QCOMPARE(json.savedAfter(
                     [](Level &level) { level.grid().set({0, 1}, level.schema->grid().blank); }),
                 R"([["ice", [8, 0], "floor"]])");
    }

    void tilesCanShareACellAndAListIsMadeWhenNeeded()
    {
        const TreeGame json = game("{\n \"rock\": [[1, 1], [1, 1], [2, 1]]\n}", blocks,
                                   "syntax = 'json'\n[records]\nat = '{kind}/*'\nx = 0\ny = 1");
        QCOMPARE(json.savedAfter([](Level &level) {
            level.grid().set({2, 1}, level.schema->grid().tiles[2].cell);
        }),
                 "{\n \"rock\": [[1, 1], [1, 1]],\n \"ice\": [[2, 1]]\n}");
    }

    void rowsCanCountFromOneAndFromTheBottom()
    {
        const QByteArray text = R"({"h": 5, "l": [{"x": 1, "y": 1}]})";
        const TreeGame json = game(
            text, bats,
            "syntax = 'json'\nheight = 'h'\n[records]\nat = 'l/*'\norigin = [1, 1]\ny_up = true");
        QVERIFY(json.reading().endsWith("bat@0,4"));
        QCOMPARE(json.savedAfter(insertingRow(0)), QByteArray(text).replace('5', '6'));
        QCOMPARE(json.savedAfter(insertingRow(5)), R"({"h": 6, "l": [{"x": 1, "y": 2}]})");
    }

    void aPlaceCanBeTheMiddleOfAThing()
    {
        const TreeGame json = game(R"([{"x": 40, "y": 25, "w": 40, "h": 10}])", bats,
                                   "syntax = 'json'\n[records]\nat = '*'\nwidth = 'w'\nheight = "
                                   "'h'\nscale = 10\ncentred = true");
        QVERIFY(json.reading().endsWith("bat@2,2"));
        QCOMPARE(json.savedAfter([](Level &level) { level.entities[0].size.width = 6; }),
                 R"([{"x": 50, "y": 25, "w": 60, "h": 10}])");
    }

    void linksByIndexFollowTheirTargets()
    {
        const TreeGame json =
            game("[[0, 0, 2], [1, 0, -1], [2, 0, 0]]",
                 "entities = [{ id = 'way', fields = [{ id = 'next', at = 2, type = 'link' }] }]",
                 "syntax = 'json'\n[records]\nat = '*'\nx = 0\ny = 1");
        QCOMPARE(
            json.savedAfter([](Level &level) { level.entities.erase(level.entities.begin() + 1); }),
            "[[0, 0, 1], [2, 0, 0]]");
    }

    void aPlaceThatIsCodeIsShownAndCannotBeMoved()
    {
        const QByteArray code =
            "function init() {\n  add(new Bat(3 * TILE, 32));\n  add(new Bat(16, 16));\n}\n";
        const TreeGame js =
            game(code, "entities = [{ id = 'bat' }]",
                 "syntax = 'c'\n[records]\nat = '**/add'\nx = 'Bat/0'\ny = 'Bat/1'\nscale = 16");
        QVERIFY(js.reading().endsWith("bat@3,2 & bat@1,1"));
        QCOMPARE(js.level().origin->problems.at(0).code, "computed-place");
        QVERIFY(js.savedAfter(moving(0, {4, 2}))
                    .contains("\"3 * TILE\" is worked out by the game's code"));
        QCOMPARE(js.savedAfter(adding("bat", {5, 6})),
                 QByteArray(code).replace("}", "  add(new Bat(80, 96));\n}"));
    }

    void anUnknownKindIsKeptAndStopsAResize()
    {
        const TreeGame xml = game("<l><bat x='1' y='2'/><owl x='3' y='3'/></l>", bats,
                                  "syntax = 'xml'\n[records]\nat = '{kind}'");
        QCOMPARE(xml.level().origin->problems.at(0).code, "unknown-kind");
        QCOMPARE(xml.savedAfter(moving(0, {2, 2})), "<l><bat x='2' y='2'/><owl x='3' y='3'/></l>");
        QVERIFY(xml.savedAfter(insertingRow(0)).contains("leave \"owl\" behind"));
    }

    void anEmptyElementOpensForItsFirstRecord()
    {
        QCOMPARE(game("<l><all/></l>", bats,
                      "syntax = 'xml'\n[records]\nat = 'all/bat'\nnew = '<bat x=\"0\" y=\"0\"/>'")
                     .savedAfter(adding("bat", {1, 2})),
                 "<l><all><bat x=\"1\" y=\"2\"/></all></l>");
        QVERIFY(game("<l><all/></l>", bats, "syntax = 'xml'\n[records]\nat = 'all/bat'")
                    .savedAfter(adding("bat", {1, 2}))
                    .contains("no record to copy"));
    }

    void aListCanKeepItsLength()
    {
        const TreeGame text = game(
            "01 03 04\n00 00 00\n", "entities = [{ id = 'bat', value = '01' }]",
            "syntax = 'text'\n[records]\nat = '{}'\nkind = 0\nx = 1\ny = 2\nunused = '00 00 00'");
        QCOMPARE(text.savedAfter(adding("bat", {5, 6})), "01 03 04\n01 05 06\n");
        QCOMPARE(text.savedAfter([](Level &level) { level.entities.clear(); }),
                 "00 00 00\n00 00 00\n");
        QVERIFY(text.savedAfter([](Level &level) { level.entities.resize(3, level.entities[0]); })
                    .contains("no room for 1 more"));
    }
};

TILEWRIGHT_TEST(RecordsTest)

} // namespace tw::test

#include "records_test.moc"

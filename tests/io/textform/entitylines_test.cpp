#include "tests/io/textform/fixture.h"
#include "tests/support/keep.h"

namespace tw::test::textform {

class EntityLinesTest : public QObject
{
    Q_OBJECT

    static inline const QByteArray kinds = R"(
[[entities]]
id = 'chest'
line = 'chest {x} {y} {gold}'
fields = [{ id = 'gold', default = 5 }, { id = 'hidden', type = 'flag' }]
[[entities]]
id = 'lever'
line = 'lever {x},{y} opens {opens}'
fields = [{ id = 'opens', type = 'link' }]
[[entities]]
id = 'zone'
size = [2, 2]
line = 'zone {x} {y} {width} {height} {way} {tint} {lit} {aim} {route} {label}'
fields = [{ id = 'way', type = 'direction' }, { id = 'tint', type = 'colour' },
          { id = 'lit', type = 'flag' }, { id = 'aim', type = 'point' },
          { id = 'route', type = 'path' }, { id = 'label', type = 'text' }]
[[entities]]
id = 'ghost'
)";
    static inline const QByteArray rows = "####\n#..#\n####\n";

    static Result<Opened> open(const QByteArray &text, const QByteArray &files = {})
    {
        return openFile(letters + files + kinds, text);
    }
    static LevelEdit adding(const QString &kind, Position at)
    {
        return [=](Level &level) {
            level.entities.push_back(Entity::of(*level.schema->entityKind(kind), at));
        };
    }
    static LevelEdit removing(int index)
    {
        return [=](Level &level) {
            level.entities.erase(level.entities.begin() + index);
            dropLooseLinks(level.entities);
        };
    }
    static LevelEdit setting(int index, const QString &key, const Value &value)
    {
        return [=](Level &level) { level.entities[index].fields[key] = value; };
    }

private Q_SLOTS:
    void everyTypeIsReadAndWritten()
    {
        const QByteArray line = "zone 1.5 0 2 0.5 left #ff8000 true 3,1.25 1,1;2,1 by the well\n";
        const Level level = levelIn(open(line + rows));
        QVERIFY(level.origin->problems.empty() && level.origin->otherText.isEmpty());
        QCOMPARE(level.size(), (Size{4, 3}));
        QCOMPARE(level.entities.size(), 1U);
        const Entity &zone = level.entities.front();
        QVERIFY((zone.position() == Position{1.5, 0} && zone.size == Extent{2, 0.5}));
        QVERIFY((zone.fields
                 == Fields{{"way", Direction::Left},
                           {"tint", Pixel{255, 128, 0}},
                           {"lit", true},
                           {"aim", Position{3, 1.25}},
                           {"route", Path{{1, 1}, {2, 1}}},
                           {"label", QString("by the well")}}));
        QCOMPARE(savedAfter(open(rows), editing([&](Level &next) { next.entities = {zone}; })),
                 rows + line);
    }

    void aChangeTouchesOnlyItsValue()
    {
        const QByteArray text = "Chest  01.50\t1  +007\r\n\n" + rows + "\nchest 2 1 9";
        const Result<Opened> opened = open(text);
        QVERIFY(levelIn(opened).origin->problems.empty());
        QCOMPARE(savedAfter(opened, editing(setting(0, "gold", 12))),
                 QByteArray(text).replace("+007", "12"));
        QCOMPARE(savedAfter(opened, editing([](Level &level) {
                                level.entities[0].setPosition({1.5, 0.25});
                            })),
                 QByteArray(text).replace("\t1 ", "\t0.25 "));
        QCOMPARE(savedAfter(opened, editing(cellSteps("s1,1=P"))),
                 QByteArray(text).replace("#..#", "#P.#"));
        QCOMPARE(savedAfter(opened, editing(cellSteps("+r1"))),
                 "Chest  01.50\t2  +007\r\n\n####\n" + rows + "\nchest 2 2 9");
        QCOMPARE(savedAfter(opened, editing(removing(1))), "Chest  01.50\t1  +007\r\n\n" + rows);
        const QByteArray zone = "zone 0 0 1 1 up #000000 false 0,0 0,0";
        QCOMPARE(savedAfter(open(rows + zone), editing(setting(0, "label", QString("7 seas")))),
                 rows + zone + " 7 seas");
    }

    void anEmptyTextOrPathSurvives()
    {
        const Result<Opened> opened = openAmong(keepFiles());
        const QByteArray text = keepFiles().at("room1.txt");
        QCOMPARE(linkOf(keepLevel(), 1), 2U);
        const QByteArray saved = savedAfter(opened, editing([](Level &level) {
                                                setting(0, "route", Path())(level);
                                                setting(2, "sign", QString())(level);
                                            }));
        QCOMPARE(saved, QByteArray(text).replace("4,1;4,3.25", "").replace("The vault", ""));
        Tree trimmed = keepFiles();
        trimmed["room1.txt"] = QByteArray(saved).replace(" \n", "\n");
        QCOMPARE(savedAfter(openAmong(trimmed),
                            editing([](Level &level) { level.entities = keepLevel().entities; })),
                 text);
    }

    void aNewLineFollowsTheLastOrTheRows()
    {
        const QByteArray chest = "  CHEST\t1\t1\t3\n";
        const Result<Opened> opened = open(chest + rows + "end\n", "footer = ['end']\n");
        QCOMPARE(savedAfter(opened, editing(adding("chest", {2, 0.5}))),
                 chest + "  CHEST\t2\t0.5\t5\n" + rows + "end\n");
        QCOMPARE(savedAfter(opened, editing(adding("lever", {2, 1}))),
                 chest + "lever 2,1 opens none\n" + rows + "end\n");
        QCOMPARE(savedAfter(open(rows + "end\n", "footer = ['end']\n"),
                            editing(adding("lever", {2, 1}))),
                 rows + "lever 2,1 opens none\nend\n");
    }

    void aLinkIsAnIndexInTheFile()
    {
        const QByteArray text = rows + "chest 1 1 1\nlever 0,0 opens 2\nlever 3,0 opens 0\n";
        const Result<Opened> opened = open(text);
        const Entities entities = levelIn(opened).entities;
        QVERIFY(entities[2].id != EntityId::None
                && entities[1].field<EntityId>("opens") == entities[2].id);
        QCOMPARE(savedAfter(opened, editing(adding("chest", {2, 1}))), text + "chest 2 1 5\n");
        QCOMPARE(savedAfter(opened, editing([](Level &level) {
                                std::ranges::rotate(level.entities, level.entities.begin() + 1);
                            })),
                 rows + "lever 0,0 opens 1\nlever 3,0 opens 2\nchest 1 1 1\n");
        QCOMPARE(savedAfter(opened, editing(removing(0))),
                 rows + "lever 0,0 opens 1\nlever 3,0 opens none\n");
    }

    void aSlipIsAnErrorAndKeepsTheEntitiesAsTheyAre()
    {
        for (const QByteArray slip :
             {"chest 1 1 2O\n", "chest 1 1\n", "lever 1,1 opens door\n", "lever 1,1 opens 2\n",
              "chest 99999999999 1 1\n", "zone 1 1 2 2 up #000000 true 1,1x\n"}) {
            const Result<Opened> opened = open(rows + "chest 2 1 4\n" + slip, "remarks = true\n");
            QVERIFY2(levelIn(opened).origin->problems.at(0).line == 5, slip);
            QVERIFY(savedAfter(opened, editing(removing(0))).contains("until this line is mended"));
            QVERIFY(savedAfter(opened,
                               editing([](Level &level) { level.grid().set({1, 1}, Cell{u'#'}); }))
                        .endsWith("##.#\n####\nchest 2 1 4\n" + slip));
        }
    }

    void aRemarkThatBeginsWithAKindsWordIsOtherText()
    {
        const QByteArray text = rows + "chest room\n";
        const Result<Opened> opened = open(text + "chest 2 1 1700000000\n", "remarks = true\n");
        QCOMPARE(levelIn(opened).entities.at(0).field<int>("gold"), 1700000000);
        QVERIFY(levelIn(opened).origin->problems.empty());
        QCOMPARE(savedAfter(opened, editing(removing(0))), text);
    }

    void aTextAndANumberNeedASpaceBetweenThem()
    {
        const QByteArray description =
            letters
            + "[[entities]]\nid = 'bag'\nline = 'bag {x} {y} {item} {count}'\nfields = [{ id = "
              "'item' }, { id = 'count', default = 1 }]\n";
        const Level level = levelIn(
            openFile(description, rows + "bag 1 1 key2\nbag 1 1 gold 2.5\nbag 1 1 key 2 3\n"));
        QCOMPARE(level.entities.size(), 1U);
        QCOMPARE(level.entities[0].field<QString>("item"), "key 2");
    }

    void whatHasNoPlaceIsRefused()
    {
        const Result<Opened> opened = open(rows + "chest 1 1 1\n");
        QVERIFY(savedAfter(opened, editing(adding("ghost", {1, 1}))).contains("Ghost"));
        QVERIFY(savedAfter(opened, editing(setting(0, "hidden", true))).contains("Hidden"));
    }

    void numbersThatOnlyFollowEachOtherEndAtTheLines()
    {
        const QByteArray text = "3 2\n1 1 1 1\n0 1\nchest 1 1 4\n";
        const Result<Opened> opened =
            openFile(numbers + "header = ['{width} {height}']\n" + kinds, text);
        QCOMPARE(valuesOf(levelIn(opened)), "1 1 1\n1 0 1");
        QCOMPARE(savedAfter(opened, editing(adding("chest", {0, 0}))), text + "chest 0 0 5\n");
    }

    void aMarkerHasItsFieldsInTheHeader()
    {
        const QByteArray description =
            letters + "header = ['start {start.x} {start.y} {start.facing}']\n" + kinds
            + "[[markers]]\nid = 'start'\nscale = 16\nfields = [{ id = 'facing', type = "
              "'direction' }]\n";
        const QByteArray text = "start 020 16 LEFT\n" + rows + "lever 1,1 opens 0\n";
        const Result<Opened> opened = openFile(description, text);
        const Entities entities = levelIn(opened).entities;
        QVERIFY(entities[0].at == Point(1, 1) && entities[0].facing() == Direction::Left);
        QVERIFY(entities[1].field<EntityId>("opens") == entities[0].id);
        QCOMPARE(savedAfter(opened, editing(setting(0, "facing", Direction::Up))),
                 QByteArray(text).replace("LEFT", "up"));
    }

    void theLinesGoWithTheirLevel_data()
    {
        QTest::addColumn<QByteArray>("one");
        QTest::addColumn<QByteArray>("two");
        const QByteArray other = "####\n#P.#\n####\n";
        QTest::newRow("after") << "One\n" + rows + "chest 1 1 1\n"
                               << "Two\n" + other + "chest 2 1 2\n";
        QTest::newRow("apart") << rows + "\nchest 1 1 1\n" << other + "\nchest 2 1 2\n";
        QTest::newRow("ahead") << "One\nchest 1 1 1\n" + rows << "Two\nchest 2 1 2\n" + other;
        QTest::newRow("ahead and apart") << "chest 1 1 1\n\n" + rows << "chest 2 1 2\n\n" + other;
    }

    void theLinesGoWithTheirLevel()
    {
        QFETCH(QByteArray, one);
        QFETCH(QByteArray, two);
        const Result<Opened> opened = open(one + '\n' + two, manyInOne);
        REQUIRE(opened);
        for (const int number : {1, 2}) {
            QCOMPARE(levelIn(opened, number).entities.size(), 1U);
            QCOMPARE(levelIn(opened, number).entities[0].field<int>("gold"), number);
        }
        QCOMPARE(savedAfter(opened,
                            [](Bank &bank) {
                                std::swap(bank.levels.at(Slot{1}), bank.levels.at(Slot{2}));
                                return Done{};
                            }),
                 two + '\n' + one);
    }

    void aNewLevelTakesNoEntitiesFromItsNeighbour()
    {
        const QByteArray first = rows + "chest  1  1  1\nlever 0,0 opens 0\n";
        QCOMPARE(savedAfter(open(first, manyInOne),
                            [](Bank &bank) {
                                Level level = *smallLevelOf(bank.find(Slot::First)->game()).load();
                                adding("chest", {1, 0})(level);
                                bank.put(Slot{2}, LevelRef(level));
                                return Done{};
                            }),
                 first + "\n###\n#.#\nchest  1  0  5\n");
    }

    void aBadTemplateIsRefused()
    {
        const auto failure = [](const QByteArray &line) {
            return failureOf(openFile(letters + kinds + "line = '" + line + "'\n", rows));
        };
        QCOMPARE(failure("ghost {x} {y}"), "");
        QVERIFY(failure("ghost {x} {y} {gold}").contains("Nothing is called {gold}"));
        for (const char *line : {"{x} {y}", "ghost {x}", "ghost {x} {y} {x}"})
            QVERIFY2(failure(line).contains("with a word of its own"), line);
    }
};

TILEWRIGHT_TEST(EntityLinesTest)

} // namespace tw::test::textform

#include "entitylines_test.moc"

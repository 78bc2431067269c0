#include "model/edit/entities.h"
#include "model/edit/lifted.h"
#include "model/edit/paint.h"
#include "model/edit/placing.h"
#include "model/edit/reshape.h"
#include "model/level/delta.h"
#include "model/level/entityjson.h"
#include "model/play/dice.h"
#include "tests/support/keep.h"
#include "tests/support/suite.h"

namespace tw::test {

class FieldsTest : public QObject
{
    Q_OBJECT

    static QString textOf(const Level &level, std::size_t entity, const char *key)
    {
        return valueToText(level.entities[entity].fields.at(key));
    }

    static QString faultOf(const QByteArray &from, const QByteArray &to)
    {
        Tree files = keepFiles();
        files["tilewright.toml"].replace(from, to);
        const Result<Opened> opened = openAmong(files);
        return opened ? QString() : opened.error().text();
    }

    static void editByChance(Level &level, Dice &dice)
    {
        const Point at{dice.below(level.size().width), dice.below(level.size().height)};
        const Selection some =
            Selection::of(level, GridIndex::Main, CellSet(Rect::spanning({}, at)));
        const auto axis = static_cast<Axis>(dice.below(2));
        switch (dice.below(6)) {
        case 0:
            level = transformed(level, GridIndex::Main, static_cast<Transform>(dice.below(4)));
            break;
        case 1:
            level = withLinesInserted(level, GridIndex::Main, axis, dice.below(8), 1);
            break;
        case 2:
            level = withLinesDeleted(level, GridIndex::Main, axis, dice.below(8), 1);
            break;
        case 3:
            level = Lifted(level, Clip::of(level, GridIndex::Main, some), at).level();
            break;
        case 4:
            stamp(level, Clip::of(level, GridIndex::Main, some), {1, 1}, {true, false});
            break;
        default:
            erase(level, GridIndex::Main,
                  Selection::of(level, GridIndex::Main, CellSet(Rect{at, {3, 3}})));
        }
    }

private Q_SLOTS:
    void everyTypeReadsBackFromItsTextAndJson()
    {
        const std::vector<Value> values{true,
                                        -7,
                                        0.1,
                                        1e-7,
                                        QString("a, \"b\"; 3"),
                                        Pixel{1, 2, 3},
                                        Direction::Left,
                                        Position{-0.1, 16777215},
                                        Path{},
                                        Path{{1, 2}, {3.25, 4}},
                                        idAtIndex(0),
                                        EntityId::None};
        for (const Value &value : values) {
            QVERIFY2(valueFromText(valueToText(value), value) == value,
                     qPrintable(valueToText(value)));
            QVERIFY2(valueFromJson(valueToJson(value), value) == value,
                     qPrintable(valueToText(value)));
        }
        for (const char *wrong : {"3", "3,", "1,2,3", "nan,1", "1e30,1"})
            QVERIFY2(!valueFromText(wrong, Position{}), wrong);
    }

    void aFlipTakesPlacesPointsAndDirectionsAlong()
    {
        const Level level = transformed(keepLevel(), GridIndex::Main, Transform::FlipHorizontal);
        QCOMPARE(level.entities[0].position(), (Position{9.5, 1}));
        QCOMPARE(textOf(level, 0, "facing"), "left");
        QCOMPARE(textOf(level, 0, "route"), "7,1;7,3.25");
        QCOMPARE(textOf(level, 2, "exit"), "2,3");
        QCOMPARE(linkOf(level, 1), 2);
    }

    void aTurnLaysATallEntityDown()
    {
        const Level level = transformed(keepLevel(), GridIndex::Main, Transform::RotateRight);
        QCOMPARE(level.entities[2].cells(), (Rect{{4, 6}, {2, 1}}));
        QCOMPARE(textOf(level, 0, "facing"), "down");
        QCOMPARE(textOf(level, 0, "route"), "6,4;3.75,4");
    }

    void aSelectedEntityIsFlippedWhereItStands()
    {
        Level level = keepLevel();
        Lifted door(level, GridIndex::Main, {{}, {2}}, Cell{u'.'});
        door.transform(Transform::FlipVertical);
        QCOMPARE(door.level().entities[2].cells(), level.entities[2].cells());
        QCOMPARE(textOf(door.level(), 2, "exit"), "9,2");

        align(level, {0, 2}, Direction::Down);
        QCOMPARE(level.entities[0].position(), (Position{1.5, 3}));
        QCOMPARE(level.entities[2].at, (Point{6, 2}));

        level.entities[1].at = {6, 3};
        QCOMPARE(entityAt(level, GridIndex::Main, {6, 3}), 1);
        QCOMPARE(entityAt(level, GridIndex::Main, {6, 2}), 2);
    }

    void aPathKeepsItsShapePastTheEdge()
    {
        Level level = keepLevel();
        moveEntity(level.entities[0], {10.5, 6}, level);
        QCOMPARE(level.game->check(level, Purpose::Played).at(0).code, "off-grid");
        level = withLinesDeleted(withLinesInserted(level, GridIndex::Main, Axis::Rows, 1, 1),
                                 GridIndex::Main, Axis::Rows, 1, 1);
        Lifted guard(level, GridIndex::Main, {{}, {0}}, Cell{u'.'});
        guard.moveBy({-9, -5});
        QVERIFY(guard.level() == keepLevel());
    }

    void placingAUniqueEntityAgainMovesItWithItsFields()
    {
        Tree files = keepFiles();
        files["tilewright.toml"].replace("role = \"gate\"", "unique = true");
        Level level = *openAmong(files)->loaded.bank.find(Slot::First)->load();
        QCOMPARE(addEntity(level, makeEntity(level, *level.schema->entityKind("door"), {5, 2})), 2);
        QCOMPARE(textOf(level, 2, "sign"), "The vault");
        QCOMPARE(textOf(level, 2, "exit"), "8,3");
        QCOMPARE(linkOf(level, 1), 2);
    }

    void fourTurnsLeaveNoNoiseInDecimals()
    {
        Level start = keepLevel();
        moveEntity(start.entities[0], {0.1, 2.7}, start);
        Level level = start;
        for (int i = 0; i < 4; ++i)
            level = transformed(level, GridIndex::Main, Transform::RotateLeft);
        QVERIFY(level == start);
    }

    void rowsThatComeAndGoMovePointsAndStretchEntities()
    {
        const Level taller = withLinesInserted(keepLevel(), GridIndex::Main, Axis::Rows, 3, 2);
        QCOMPARE(textOf(taller, 0, "route"), "4,1;4,5.25");
        QCOMPARE(taller.entities[2].size, (Extent{1, 4}));
        QVERIFY(withLinesDeleted(taller, GridIndex::Main, Axis::Rows, 3, 2) == keepLevel());

        const Level withoutGuard = withLinesDeleted(keepLevel(), GridIndex::Main, Axis::Rows, 1, 1);
        QCOMPARE(linkOf(withoutGuard, 0), 1);
        const Level cropped = reframed(keepLevel(), {{1, 1}, {4, 6}}, Cell{u'.'});
        QCOMPARE(textOf(cropped, 0, "route"), "3,0;3,2.25");
        QCOMPARE(cropped.entities[1].field<EntityId>("opens"), EntityId::None);
    }

    void aCopyLinksToItsOwnDoorOrElseToTheOldOne()
    {
        const Level level = keepLevel();
        const Level both =
            Lifted(level, Clip::of(level, GridIndex::Main, {{}, {1, 2}}), {3, 1}).level();
        QCOMPARE(linkOf(both, 1), 2);
        QCOMPARE(linkOf(both, 3), 4);
        QCOMPARE(textOf(both, 4, "exit"), "10,2");

        Clip lever = Clip::of(level, GridIndex::Main, {{}, {1}});
        lever.entities =
            *entitiesFromJson(entitiesToJson(lever.entities, *level.schema), *level.schema);
        QCOMPARE(linkOf(Lifted(level, lever, {9, 6}).level(), 3), 2);
        const Level other = Lifted(keepLevel(), lever, {9, 6}).level();
        QCOMPARE(other.entities[3].field<EntityId>("opens"), EntityId::None);
    }

    void entitiesShareACellUnlessTheGameForbidsIt()
    {
        Level level = keepLevel();
        stamp(level, Clip::of(level, GridIndex::Main, {{}, {0}}), {6, 2});
        QCOMPARE(level.entities.size(), 4);
        stamp(level, Clip::of(level, GridIndex::Main, {{}, {2}}), {6, 2});
        QCOMPARE(level.entities.size(), 4);
        QCOMPARE(linkOf(level, 1), 2);
    }

    void idsAreNoPartOfEqualityButLinksAre()
    {
        Level level = keepLevel();
        QVERIFY(level.entities[2].id != keepLevel().entities[2].id);
        QVERIFY(level == keepLevel());
        std::swap(level.entities[0].id, level.entities[2].id);
        QVERIFY(level != keepLevel());
    }

    void seededEditsLeaveNoLooseLinkAndAreUndone()
    {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            Dice dice(Seed{seed});
            Level level = keepLevel();
            std::vector<Delta> steps;
            for (int i = 0; i < 8; ++i) {
                const Level before = level;
                editByChance(level, dice);
                steps.emplace_back(level, before);
                Entities tidy = level.entities;
                dropLooseLinks(tidy);
                QVERIFY(tidy == level.entities);
                QCOMPARE(std::ssize(indicesById(tidy)),
                         std::ssize(tidy) - std::ranges::count(tidy, EntityId::None, &Entity::id));
                QVERIFY(areSame(
                    tidy, *entitiesFromJson(entitiesToJson(tidy, *level.schema), *level.schema)));
            }
            std::ranges::reverse(steps);
            for (Delta &step : steps)
                step.exchange(level);
            QVERIFY(level == keepLevel());
        }
    }

    void valuesThatAFieldDoesNotAllowAreProblems()
    {
        Level level = keepLevel();
        QVERIFY(level.game->check(level, Purpose::Played).empty());
        level.entities[0].fields["speed"] = 9.5;
        level.entities[1].fields["opens"] = linkTo(level.entities[0]);
        level.entities[2].fields["lock"] = QString("wood");
        const Problems problems = level.game->check(level, Purpose::Played);
        QCOMPARE(std::ranges::count(problems, "bad-value", &Problem::code), 3);
        std::get<LevelEdit>(problems[0].fix->edit)(level);
        QCOMPARE(textOf(level, 0, "speed"), "9");
    }

    void aSlipInTheDescriptionIsNamedWithItsLine()
    {
        QVERIFY(faultOf("\"path\"", "\"pth\"").contains(QRegularExpression(":16: .*path")));
        QVERIFY(
            faultOf("to = \"door\"", "to = \"dor\"").contains(QRegularExpression(":24: .*door")));
        QVERIFY(faultOf("\"up\"", "\"north\"").contains("right, up, left, down"));
        QVERIFY(faultOf("id = \"cost\"", "id = \"exit\"").contains("taken"));
    }
};

TILEWRIGHT_TEST(FieldsTest)

} // namespace tw::test

#include "fields_test.moc"

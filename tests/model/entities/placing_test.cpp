#include "model/edit/entities.h"
#include "model/edit/placing.h"
#include "model/games/catalogue.h"
#include "tests/support/keep.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace tw::test {

class PlacingTest : public QObject
{
    Q_OBJECT

    /// One of each game that has entities, and one whose description gives a default out of range.
    static std::vector<Level> plainLevels()
    {
        Tree odd = keepFiles();
        odd["tilewright.toml"].replace("default = 1.5", "default = 99.5");
        std::vector<Level> levels{keepLevel(),
                                  *openAmong(odd)->loaded.bank.find(Slot::First)->load()};
        for (const Game *game : allGames()) {
            if (!game->schema().entityKinds.empty())
                levels.push_back(game->defaultLevel(Size{16, 12}));
        }
        return levels;
    }

    static Level withWalls(Level level, QRandomGenerator &dice)
    {
        const Size size = level.size();
        for (int walls = dice.bounded(size.width * size.height * 2 / 3); walls > 0; --walls) {
            const Point at{dice.bounded(size.width), dice.bounded(size.height)};
            if (!entityAt(level, GridIndex::Main, at))
                level.grid().set(at, level.schema->grid().solid);
        }
        return level;
    }

    static std::vector<Point> freeFloor(const Level &level)
    {
        std::vector<Point> cells;
        CellSet(level.grid().bounds()).forEach([&](Point at) {
            if (level.grid().at(at) != level.schema->grid().solid
                && !entityAt(level, GridIndex::Main, at))
                cells.push_back(at);
        });
        return cells;
    }

    static Problems problemsOf(Level level, const Entity &entity)
    {
        addEntity(level, entity);
        Problems problems = level.game->check(level, Purpose::Played);
        std::erase_if(problems, [&](const Problem &problem) { return problem.at != entity.at; });
        return problems;
    }

    /// With each direction, each point of its row and column, and each end of a number's range.
    static std::vector<Entity> variantsOf(const Entity &entity, const Level &level)
    {
        std::vector<Entity> variants;
        for (const FieldSpec &spec : level.schema->entityKind(entity.kind)->fields) {
            const auto add = [&](const Value &value) {
                variants.emplace_back(entity).fields[spec.key] = value;
            };
            if (spec.holds<Direction>())
                std::ranges::for_each(allDirections, add);
            if (spec.holds<double>())
                add(static_cast<double>(spec.minimum));
            for (int x = 0; spec.holds<Position>() && x < level.size().width; ++x)
                add(Position::of({x, entity.at.y}));
            for (int y = 0; spec.holds<Position>() && y < level.size().height; ++y)
                add(Position::of({entity.at.x, y}));
        }
        return variants;
    }

    static bool canBeValid(const Level &level, const Entity &entity)
    {
        return std::ranges::any_of(variantsOf(entity, level), [&](const Entity &variant) {
            return problemsOf(level, variant).empty();
        });
    }

    static Entity fixed(Level level, const Entity &entity, const Problem &problem)
    {
        const std::size_t index = addEntity(level, entity);
        std::get<LevelEdit>(problem.fix->edit)(level);
        return level.entities[index];
    }

    template<typename Test>
    static void forSeededRooms(Test test)
    {
        for (const Level &plain : plainLevels()) {
            for (unsigned seed = 0; seed < 12 && !QTest::currentTestFailed(); ++seed) {
                QRandomGenerator dice(seed);
                const Level level = seed == 0 ? plain : withWalls(plain, dice);
                for (const EntityKind &kind : level.schema->entityKinds)
                    test(level, kind, dice);
            }
        }
    }

private Q_SLOTS:
    void aNewEntityIsValidWhereverItCanBe()
    {
        forSeededRooms([](const Level &level, const EntityKind &kind, QRandomGenerator &) {
            for (const Point at : kind.fields.empty() ? std::vector<Point>() : freeFloor(level)) {
                const Entity entity = makeValidEntity(level, kind, Position::of(at));
                QCOMPARE(entity.at, at);
                const Problems problems = problemsOf(level, entity);
                QVERIFY2(problems.empty() || !canBeValid(level, entity),
                         qPrintable(problems.empty() ? QString() : problems.front().message));
            }
        });
    }

    void inAnOpenRoomEveryKindIsValidEverywhere()
    {
        for (const Level &level : plainLevels()) {
            for (const EntityKind &kind : level.schema->entityKinds) {
                for (const Point at : freeFloor(level))
                    QCOMPARE(
                        codesOf(problemsOf(level, makeValidEntity(level, kind, Position::of(at)))),
                        QStringList());
            }
        }
    }

    void aFixLeavesInPlaceWhatItsFieldsCanCure()
    {
        forSeededRooms([](const Level &level, const EntityKind &kind, QRandomGenerator &dice) {
            const std::vector<Point> cells = freeFloor(level);
            const Point at = cells[dice.bounded(static_cast<int>(cells.size()))];
            const Entity entity = makeEntity(level, kind, Position::of(at));
            if (!canBeValid(level, entity))
                return;
            for (const Entity &variant : variantsOf(entity, level)) {
                for (const Problem &problem : problemsOf(level, variant))
                    QVERIFY2(!problem.fix || fixed(level, variant, problem).at == at,
                             qPrintable(problem.message));
            }
        });
    }

    void aFixTakesWhatIsInAWallToTheNearestFloor()
    {
        forSeededRooms([](Level level, const EntityKind &kind, QRandomGenerator &dice) {
            // In one room, so that all of the floor is worth moving to.
            level = level.game->defaultLevel(Size{16, 12});
            const Point at{dice.bounded(4, 12), dice.bounded(3, 8)};
            const int depth = dice.bounded(1, 3);
            CellSet(Rect::spanning(at - Point{depth, depth}, at + Point{2, 2}))
                .forEach([&](Point p) { level.grid().set(p, level.schema->grid().solid); });
            if (kind.isUnique)
                std::erase_if(level.entities, [&](const Entity &e) { return e.kind == kind.id; });
            const auto distance = [at](Point p) { return std::hypot(p.x - at.x, p.y - at.y); };
            const Entity entity = makeEntity(level, kind, Position::of(at));
            const Problems problems = problemsOf(level, entity);
            if (!problems.empty() && problems.front().fix)
                QCOMPARE(distance(fixed(level, entity, problems.front()).at),
                         distance(std::ranges::min(freeFloor(level), {}, distance)));
        });
    }
};

TILEWRIGHT_TEST(PlacingTest)

} // namespace tw::test

#include "placing_test.moc"

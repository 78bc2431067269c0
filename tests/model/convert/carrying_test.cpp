#include "model/convert/conversion.h"
#include "model/edit/entities.h"
#include "model/games/catalogue.h"
#include "tests/support/fielded.h"
#include "tests/support/suite.h"

namespace tw::test {

/// What becomes of entities' fields when a level is converted, cropped or fitted.
class ConvertedFieldsTest : public QObject
{
    Q_OBJECT

    static Conversion into(const Game &game, const Level &level, ConversionOptions options = {})
    {
        options.mapping.to = &game;
        return convert(flatMapOf(level), options);
    }

    static QStringList droppedIn(const Conversion &conversion)
    {
        QStringList dropped;
        for (const Loss &loss : conversion.losses) {
            if (loss.kind == Loss::Kind::Dropped)
                dropped.append(loss.what);
        }
        return dropped;
    }

private Q_SLOTS:
    void aGameWithTheSameFieldsGetsThemAll()
    {
        const Game &other = fieldedGame("mill");
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Level level = fieldedLevel(fieldedGame(), seed);
            const Conversion result = into(other, level);
            QVERIFY(areSame(result.level.entities, level.entities));
            QVERIFY(result.level.properties == level.properties);
            QVERIFY(!losesAnything(result.losses));
        }
    }

    void whatTheOtherGameLacksIsReported()
    {
        const std::map<QString, TextEdits> cases{
            {"the field Route of Guard", {{"route", "beat"}}},
            {"the field Cost of Door", {{"max = 99", "max = 5"}}},
            {"the field Speed of Guard", {{"default = 1.5, min", "default = 1, min"}}},
            {"the field Opens of Lever", {{"to = \"door\"", "to = \"guard\""}}},
            {"the size of Door", {{"size = [1, 2]", ""}, {" {width} {height}", ""}}}};
        for (const auto &[loss, edits] : cases) {
            const Conversion result =
                into(fieldedGame("mill", edits), fieldedLevel(fieldedGame(), 1));
            QCOMPARE(droppedIn(result), QStringList{loss});
        }
    }

    void aGameWithoutFieldsReportsThem()
    {
        const Conversion result =
            into(*findGame("jcrawl"), fieldedLevel(fieldedGame(), 1), {.fits = true});
        QVERIFY(droppedIn(result).contains("the exact place of Guard"));
        QVERIFY(droppedIn(result).contains("the field Speed of Guard"));
        for (const Entity &entity : result.level.entities)
            QVERIFY(entity.offset == Position{} && !entity.fields.contains("speed"));
    }

    void aCropMovesPointsAndReportsWhatItCutsOff()
    {
        const Game &game = fieldedGame();
        Level level = fieldedLevel(game, 0);
        level.entities = {Entity::of(*game.entityKind("guard"), {6.25, 5}),
                          Entity::of(*game.entityKind("lever"), {7, 5}),
                          Entity::of(*game.entityKind("door"), {8, 5}),
                          Entity::of(*game.entityKind("door"), {1, 1})};
        level.entities[0].fields["route"] = Path{{5, 5}, {9.5, 7}};
        level.entities[1].fields["opens"] = linkTo(level.entities[3]);
        level.entities[2].fields["exit"] = Position{0, 0};
        const Conversion result = into(fieldedGame("mill"), level, {.crop = Point{4, 3}});
        const Entities &kept = result.level.entities;
        QCOMPARE(kept.size(), 3U);
        QVERIFY(kept[0].position() == (Position{2.25, 2}));
        QVERIFY(kept[0].field<Path>("route") == (Path{{1, 2}, {5.5, 4}}));
        QVERIFY(kept[1].field<EntityId>("opens") == EntityId::None);
        QVERIFY(kept[2].field<Position>("exit") == kept[2].position());
        QVERIFY(droppedIn(result).contains("the field Opens of Lever"));
        QVERIFY(droppedIn(result).contains("the field Exit of Door"));
    }

    void fittingScalesPlacesAndSizesAndKeepsLinks()
    {
        const Game &game = fieldedGame();
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Level level = fieldedLevel(game, seed);
            // Each cell becomes three by three.
            const Conversion result = into(game, level, {.size = Size{60, 36}, .fits = true});
            const auto corner = [](Position p) { return p + p + p; };
            const auto middle = [&](Position p) { return corner(p) + Position{1, 1}; };
            Entities expected = level.entities;
            for (Entity &entity : expected) {
                const bool isDoor = entity.kind == "door";
                entity.setPosition(isDoor ? corner(entity.position()) : middle(entity.position()));
                if (isDoor)
                    entity.size = {tidied(3 * entity.size.width), tidied(3 * entity.size.height)};
                movePlaces(entity.fields, middle);
            }
            QVERIFY(areSame(result.level.entities, expected));

            const Level small = into(game, level, {.size = Size{7, 5}, .fits = true}).level;
            QCOMPARE(small.entities.size(), level.entities.size());
            for (Entity entity : small.entities) {
                QVERIFY(small.size().contains(entity.at));
                movePlaces(entity.fields, [&](Position point) {
                    [&] { QVERIFY(small.size().contains(point.cell())); }();
                    return point;
                });
            }
        }
    }
};

TILEWRIGHT_TEST(ConvertedFieldsTest)

} // namespace tw::test

#include "carrying_test.moc"

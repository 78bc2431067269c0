#pragma once

#include "model/edit/entities.h"
#include "model/play/dice.h"
#include "tests/support/described.h"

/// The game of the samples of version 2. Its entities and properties have fields of every type.
namespace tw::test::castle {

inline QString samplePath(const QString &name)
{
    return projectPath("tests/data/entities/version2/" + name);
}

/// Each call makes it the edition that the catalogue gives.
inline const Game &game(const QByteArray &from = {}, const QByteArray &to = {})
{
    QByteArray description = bytesOf(samplePath("tilewright.toml"));
    if (!from.isEmpty())
        description.replace(from, to);
    return openAmong({{"tilewright.toml", description}, {"room1.txt", "#000000 up 1 true\n.\n"}})
        ->loaded.bank.find(Slot::First)
        ->game();
}

inline Entity &add(Level &level, const QString &kind, Position at, const Fields &fields = {})
{
    Entity &entity = level.entities.emplace_back(Entity::of(*level.schema->entityKind(kind), at));
    for (const auto &[key, value] : fields)
        entity.fields[key] = value;
    return entity;
}

/// It looks the same however it is flipped.
inline Level bareRoom(const Game &edition, Size size = {12, 9})
{
    Level level = edition.emptyLevel(size);
    CellSet(level.grid().bounds())
        .subtracted(CellSet(Rect{{1, 1}, {size.width - 2, size.height - 2}}))
        .forEach([&](Point p) { level.grid().set(p, level.schema->grid().solid); });
    return level;
}

enum Index : std::uint8_t { Chest, Guard, Door, Lever, OtherDoor, OtherChest };

/// The level that the samples hold.
inline Level room(const Game &edition = game())
{
    Level level = bareRoom(edition);
    level.properties = {
        {"sky", Pixel{1, 2, 255}}, {"wind", Direction::Left}, {"gravity", 9.81}, {"dark", true}};
    add(level, "chest", {2.25, 1.5},
        {{"gold", -30},
         {"label", QString("Für \"dich\";\n1,2")},
         {"locked", true},
         {"metal", QString("brass")},
         {"tint", Pixel{255, 128, 0}},
         {"weight", 0.1}});
    add(level, "guard", {2, 6},
        {{"facing", Direction::Up},
         {"post", Position{3.5, 7}},
         {"round", Path{{2, 2}, {7.5, 2}, {7.5, 6}}}});
    add(level, "door", {9, 2}).size = {1.5, 3};
    const EntityId door = linkTo(level.entities[Door]);
    add(level, "lever", {4, 3}, {{"opens", door}});
    add(level, "door", {5, 5});
    add(level, "chest", {2.25, 1.5});
    return level;
}

/// In cells and halves of cells, inside the walls.
inline Position anyPlace(const Level &level, Dice &dice)
{
    return {1 + dice.below(2 * level.size().width - 6) / 2.0,
            1 + dice.below(2 * level.size().height - 6) / 2.0};
}

/// A link leads to one of the level's entities, which must all have ids.
inline Value anyValue(const FieldSpec &spec, const Level &level, Dice &dice)
{
    const auto byte = [&] { return static_cast<std::uint8_t>(dice.below(256)); };
    const std::vector<Value> values{
        dice.succeeds(50),
        dice.below(999) - 99,
        dice.below(999) / 7.0,
        spec.choices.isEmpty() ? QString::number(dice.below(999)) + "é"
                               : spec.choices[dice.below(2)],
        Pixel{byte(), byte(), byte()},
        allDirections[dice.below(4)],
        anyPlace(level, dice),
        Path{anyPlace(level, dice), anyPlace(level, dice)},
        level.entities[dice.below(static_cast<int>(level.entities.size()))].id};
    return *std::ranges::find(values, spec.defaultValue.index(), &Value::index);
}

/// About half of the entities keep their default fields.
inline void populate(Level &level, int count, Dice &dice)
{
    for (int i = 0; i < count; ++i)
        linkTo(add(level, level.schema->entityKinds[dice.below(4)].id, anyPlace(level, dice)));
    for (Entity &entity : level.entities) {
        const bool isEdited = dice.succeeds(50);
        for (const FieldSpec &spec : level.schema->entityKind(entity.kind)->fields) {
            if (isEdited)
                entity.fields[spec.key] = anyValue(spec, level, dice);
        }
    }
}

} // namespace tw::test::castle

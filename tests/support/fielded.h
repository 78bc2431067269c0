#pragma once

#include "tests/support/keep.h"

#include <random>

namespace tw::test {

using TextEdits = std::vector<std::pair<QByteArray, QByteArray>>;

/// The game of `keepFiles` under another id, with two properties and with pieces of its description
/// replaced.
inline const Game &fieldedGame(const QByteArray &id = "works", const TextEdits &edits = {})
{
    QByteArray text = keepFiles().at("tilewright.toml");
    text.replace("id = \"keep\"", "id = '" + id
                                      + "'\nproperties = [{ id = 'gravity', default = 1.5 }, { id "
                                        "= 'sky', type = 'colour' }]");
    text.replace("[files]", "[files]\nheader = ['{gravity} {sky}']");
    for (const auto &[was, is] : edits)
        text.replace(was, is);
    const auto games = loadGames(MemorySource(filesFrom({{"tilewright.toml", text}})), {});
    if (!games)
        qFatal("%s", qPrintable(games.error().text()));
    return *games->front();
}

/// An open level of such a game, with entities anywhere in it and any values in their fields.
/// Places are multiples of `step`.
inline Level fieldedLevel(const Game &game, unsigned seed, double step = 0.001)
{
    constexpr int eachKind = 4;
    std::mt19937 random(seed);
    const auto below = [&](qsizetype limit) { return static_cast<int>(random() % limit); };
    const auto upTo = [&](int most) { return tidied(below(std::lround(most / step)) * step); };
    const auto place = [&] { return Position{upTo(16), upTo(8)}; };
    const auto anyValue = [&](const FieldSpec &spec) {
        const QStringList odd{"", "True", "6.0", " two\nlines ", "<Grüß> & \"co\"", "#ff102030"};
        const QStringList &texts = spec.choices.isEmpty() ? odd : spec.choices;
        Path path(below(4));
        std::ranges::generate(path, place);
        const EntityId door = below(5) == 0 ? EntityId::None : idAtIndex(2 + 3 * below(eachKind));
        for (const Value &value : std::vector<Value>{
                 below(2) == 0, below(100), upTo(9), texts[below(texts.size())],
                 pixelOf(Cell(below(1 << 24))), allDirections[below(4)], place(), path, door}) {
            if (value.index() == spec.defaultValue.index())
                return value;
        }
        return spec.defaultValue;
    };
    Level level = game.emptyLevel();
    level.grid() = Grid({20, 12}, game.grid().blank);
    for (const FieldSpec &spec : game.schema().properties)
        level.properties[spec.key] = anyValue(spec);
    for (int i = 0; i < 3 * eachKind; ++i) {
        const EntityKind &kind = game.schema().entityKinds[i % 3];
        Entity &entity = level.entities.emplace_back(Entity::of(kind, place()));
        if (kind.size)
            entity.size = {tidied(0.5 + upTo(3)), tidied(0.5 + upTo(3))};
        for (const FieldSpec &spec : kind.fields)
            entity.fields[spec.key] = anyValue(spec);
    }
    level.entities = withLiveLinks(level.entities);
    return level;
}

} // namespace tw::test

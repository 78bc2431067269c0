#pragma once

#include "tests/support/described.h"

/// A game of three layers, with a guard as its entity.
namespace tw::test::crates {

inline const QByteArray heading = R"(format = 1
id = "crates"
entities = [{ id = "guard", line = "guard {x} {y}" }]
files = { cells = "characters", levels = "level{n}.txt" }
)";
inline const QByteArray ground = R"([[layers]]
id = "ground"
heading = "Ground:"
tiles = [
    { id = "floor", value = ".", role = "floor" },
    { id = "wall", value = "#", role = "solid" },
    { id = "crate", value = "C" },
]
)";
inline const QByteArray loot = R"([[layers]]
id = "loot"
heading = "Loot:"
tiles = [
    { id = "none", value = ".", role = "floor" },
    { id = "key", value = "k", role = "pickup", colour = "ffd000" },
    { id = "gem", value = "g", role = "pickup" },
]
)";
inline const QByteArray roof = R"([[layers]]
id = "roof"
heading = "Roof:"
tiles = [{ id = "sky", value = ".", role = "floor" }, { id = "beam", value = "b" }]
)";
inline const QByteArray description = heading + ground + loot + roof;

/// Each layer is its rows with spaces between them, here and below.
inline QByteArray file(const QStringList &layers)
{
    const QStringList headings{"Ground:", "Loot:", "Roof:"};
    QString text;
    for (qsizetype i = 0; i < layers.size(); ++i)
        text += headings[i] + u'\n' + QString(layers[i]).replace(u' ', u'\n') + u'\n';
    return text.toUtf8();
}

inline Level level(const QStringList &layers, const QByteArray &described = description)
{
    return *openAmong({{"tilewright.toml", described}, {"level1.txt", file(layers)}})
                ->loaded.bank.find(Slot::First)
                ->load();
}

inline QStringList layersOf(const Level &level)
{
    QStringList layers;
    for (const GridIndex grid : level.schema->gridIndices())
        layers.append(valuesOf(level, grid).replace(u'\n', u' '));
    return layers;
}

} // namespace tw::test::crates

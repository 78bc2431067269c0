#pragma once

#include "tests/app/conformance/layouts.h"

/// What the rows of the suite write their files and descriptions with.
namespace tw::conformance {

inline const QStringList letters{"#", ".", "o", "x"};
inline const QStringList numbers{"1", "0", "7", "42"};
inline const QStringList words{"wall", "air", "w2", "17-3"};
inline const QStringList colours{"ffffff", "000000", "007f00", "ff00ff"};
inline const QStringList boardValues{"#", " ", "$", "."};

inline QByteArray tilesOf(const QStringList &values, bool hasWalls = true)
{
    const QStringList roles{hasWalls ? "solid" : "mark", "floor"};
    QString tiles = "tiles = [\n";
    for (qsizetype i = 0; i < values.size(); ++i)
        tiles += QString("{ id = 'tile-%1', value = '%2', role = '%3' },\n")
                     .arg(QString::number(i), values[i], roles.value(i, "mark"));
    return tiles.toUtf8() + "]\n";
}

inline QByteArray describing(const QStringList &values, const QByteArray &files,
                             const QByteArray &more = {})
{
    const QByteArray cells = values == letters   ? "characters"
                             : values == numbers ? "numbers"
                             : values == words   ? "words"
                                                 : "pixels";
    return "format = 1\nid = 'game'\n" + tilesOf(values) + more + "\n[files]\ncells = '" + cells
           + "'\n" + files + '\n';
}

inline QString linesIf(const QString &text, const QString &form)
{
    return text.isEmpty() ? QString() : form.arg(text);
}

inline QByteArray plainRows(const Sketch &level)
{
    return joined(level.rows(), {}).join(u'\n').toUtf8() + '\n';
}

/// Each row between two texts, with a comma after all but the last.
inline QByteArray arrayRows(const Sketch &level, const QString &open, const QString &separator,
                            const QString &close)
{
    return (open + joined(level.rows(), separator).join(close + ",\n" + open) + close).toUtf8();
}

/// Inside code and documents, as lists of things, and packed.
std::vector<Layout> layoutsInsideText();

} // namespace tw::conformance

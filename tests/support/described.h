#pragma once

#include "io/formats/registry.h"
#include "io/games/discovery.h"
#include "tests/support/files.h"

namespace tw::test {

inline FileSet filesFrom(const Tree &tree)
{
    FileSet files;
    for (const auto &[name, bytes] : tree)
        files[name] = Blob(bytes);
    return files;
}

/// The bank at `path` among files that are only in memory.
inline Result<Opened> openAmong(const Tree &tree, const QString &path = {})
{
    return readBank(MemorySource(filesFrom(tree)), path);
}

/// The files that a save in place leaves, or the error under the name "error".
inline Tree savedAs(const Opened &opened, const Bank &bank)
{
    const Result<Written> written =
        opened.format->write(bank, {opened.location.name, true, {}, opened.loaded.files});
    return written ? treeOf(written->files) : Tree{{"error", written.error().text().toUtf8()}};
}

inline Bank withEdit(Bank bank, const LevelEdit &edit, Slot slot = Slot::First)
{
    Level level = *bank.find(slot)->load();
    edit(level);
    bank.put(slot, bank.find(slot)->edited(level));
    return bank;
}

/// The values as the file has them: a row a line, and with spaces between them unless they are
/// characters.
inline QString valuesOf(const Level &level, GridIndex index = GridIndex::Main)
{
    const GridSpec &spec = level.schema->grid(index);
    QStringList rows;
    for (int y = 0; y < level.size().height; ++y) {
        QStringList cells;
        for (int x = 0; x < level.size().width; ++x)
            cells.append(spec.cellText(level.grid(index).at({x, y})));
        rows.append(cells.join(spec.coding == CellCoding::Character ? "" : " "));
    }
    return rows.join(u'\n');
}

inline QByteArray exampleDescription(const QString &game)
{
    return bytesOf(projectPath("examples/" + game + "/tilewright.toml"));
}

/// A small game of characters, whose `[files]` table comes last so that a test can add to it.
inline const QByteArray caveDescription =
    "format = 1\n"
    "id = \"cave\"\n"
    "tiles = [\n"
    "    { id = \"floor\", value = [\".\", \"_\"], role = \"floor\" },\n"
    "    { id = \"rock\", value = \"#\", role = \"solid\" },\n"
    "    { id = \"miner\", value = \"M\", role = \"start\", count = 1 },\n"
    "    { id = \"exit\", value = \"E\", role = \"exit\", count = 1 },\n"
    "    { id = \"gem\", value = \"*\", role = \"pickup\" },\n"
    "]\n"
    "checks = { closed = true, reachable = [\"exit\", \"gem\"] }\n"
    "\n"
    "[files]\n"
    "cells = \"characters\"\n"
    "levels = \"maps/*.txt\"\n";
inline const QByteArray caveLevel = "#######\n#M..*.#\n#.###.#\n#....E#\n#######\n";

} // namespace tw::test

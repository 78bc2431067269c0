#pragma once

#include "io/formats/described/draft/draft.h"
#include "model/edit/reshape.h"
#include "tests/support/described.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tw::test {

/// A game's files in memory, with a description that is given or drafted.
struct TreeGame
{
    explicit TreeGame(const Tree &own, const described::DraftOptions &options = {})
    {
        for (const auto &[name, bytes] : own)
            files[joinPath(folder, name)] = bytes;
        if (!own.contains("tilewright.toml")) {
            const auto draft =
                described::draftDescription(MemorySource(filesFrom(files)), {folder}, options);
            if (!draft) {
                opened = draft.error();
                return;
            }
            description = draft->text;
            notes = draft->notes.join(u'\n');
            files[folder + "/tilewright.toml"] = description.toUtf8();
        }
        opened = openAmong(files, folder);
    }

    const Bank &bank() const { return opened->loaded.bank; }
    Level level(int number = 1) const { return *bank().find(Slot{number})->load(); }

    /// The rows and the entities of all levels, or why there are none.
    QString reading() const
    {
        if (!opened)
            return "refused: " + opened.error().text().remove(folder + u'/');
        QStringList levels;
        for (const auto &entry : bank().levels) {
            const Result<Level> each = entry.second.load();
            if (!each)
                return each.error().text().remove(folder + u'/');
            QStringList parts;
            for (const GridIndex layer : each->schema->gridIndices())
                parts.append(valuesOf(*each, layer).replace(u'\n', u'/'));
            for (const Entity &entity : each->entities)
                parts.append(entity.kind + u'@' + valueToText(entity.position()));
            levels.append(parts.join(" & "));
        }
        return levels.join(" + ");
    }

    /// The first file after a save, or why that was refused.
    QByteArray saved(const Bank &other) const { return savedAs(*opened, other).begin()->second; }
    QByteArray savedAfter(const LevelEdit &edit, int number = 1) const
    {
        return saved(withEdit(bank(), edit, Slot{number}));
    }

    QString folder = QDir::rootPath() + "game";
    Tree files;
    QString description;
    QString notes;
    Result<Opened> opened = Error();
};

inline LevelEdit insertingRow(int at)
{
    return
        [=](Level &level) { level = withLinesInserted(level, GridIndex::Main, Axis::Rows, at, 1); };
}

inline LevelEdit insertingColumn(int at)
{
    return [=](Level &level) {
        level = withLinesInserted(level, GridIndex::Main, Axis::Columns, at, 1);
    };
}

inline LevelEdit deletingRow(int at)
{
    return
        [=](Level &level) { level = withLinesDeleted(level, GridIndex::Main, Axis::Rows, at, 1); };
}

} // namespace tw::test

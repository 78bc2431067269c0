#pragma once

#include "model/bank/slotedits.h"
#include "model/edit/reshape.h"
#include "tests/support/described.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

namespace tw::test::textform {

/// Each ends in its `[files]` table, so that a test can add to it.
inline const QByteArray numbers = "id = 'numbers'\n"
                                  "tiles = [{ id = 'air', value = 0, role = 'floor' }, { id = "
                                  "'rock', value = 1, role = 'solid' },"
                                  " { id = 'more', value = '2..200' }]\n"
                                  "[files]\ncells = 'numbers'\nlevels = 'level{n}.json'\n";
inline const QByteArray letters = "id = 'letters'\n"
                                  "tiles = [{ id = 'air', value = '.', role = 'floor' }, { id = "
                                  "'rock', value = '#', role = 'solid' },"
                                  " { id = 'hero', value = 'P' }, { id = 'slope', value = '\\' }]\n"
                                  "[files]\ncells = 'characters'\nlevels = 'level{n}.json'\n";
inline const QByteArray manyInOne = "collection = true\n";

using BankChange = std::function<Status(Bank &)>;

/// With no description, it is Sokoban's.
inline Result<Opened> openFile(const QByteArray &description, const QByteArray &text,
                               const QString &name = "level1.json")
{
    Tree tree{{name, text}};
    if (!description.isEmpty())
        tree["tilewright.toml"] = description;
    return openAmong(tree, name);
}

inline Level levelIn(const Result<Opened> &opened, int number = 1)
{
    return *opened->loaded.bank.find(Slot{number})->load();
}

/// The file as a save leaves it, or the error.
inline QByteArray savedAfter(const Result<Opened> &opened, const BankChange &change)
{
    if (!opened)
        return opened.error().text().toUtf8();
    Bank bank = opened->loaded.bank;
    const Status changed = change(bank);
    return changed ? savedAs(*opened, bank).begin()->second : changed.error().text().toUtf8();
}

inline BankChange editing(const LevelEdit &edit, int number = 1)
{
    return [=](Bank &bank) {
        bank = withEdit(bank, edit, Slot{number});
        return Done{};
    };
}

/// A level that no file gave, of two rows: three walls, and a gap between two.
inline LevelRef smallLevelOf(const Game &game)
{
    Level level = game.emptyLevel(Size{3, 2});
    level.grid() = Grid({3, 2}, game.grid().solid);
    level.grid().set({1, 1}, game.grid().blank);
    return LevelRef(level);
}

/// Steps such as "+r1 -c0 s1,1=12": add or delete a row or a column, set a cell. A new line is made
/// of walls.
inline LevelEdit cellSteps(const QString &steps)
{
    return [=](Level &level) {
        for (const QString &step : steps.split(u' ')) {
            const QStringList parts = step.mid(1).split(QRegularExpression("[,=]"));
            const Axis axis = step[1] == u'r' ? Axis::Rows : Axis::Columns;
            const int at = step.mid(2).toInt();
            if (step[0] == u'-') {
                level = withLinesDeleted(level, GridIndex::Main, axis, at, 1);
            } else if (step[0] == u'+') {
                level = withLinesInserted(level, GridIndex::Main, axis, at, 1);
                CellSet(axis == Axis::Rows ? Rect{{0, at}, {level.size().width, 1}}
                                           : Rect{{at, 0}, {1, level.size().height}})
                    .forEach([&](Point p) { level.grid().set(p, level.schema->grid().solid); });
            } else {
                level.grid().set({parts[0].toInt(), parts[1].toInt()},
                                 level.schema->grid().coding == CellCoding::Number
                                     ? cellOfNumber(parts[2].toLongLong())
                                     : Cell{parts[2][0].unicode()});
            }
        }
    };
}

} // namespace tw::test::textform

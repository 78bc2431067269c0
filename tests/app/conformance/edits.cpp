#include "tests/app/conformance/edits.h"

namespace tw::conformance {
namespace {

QString lineWord(Line line)
{
    return line == Line::Row ? "row" : "column";
}

/// Often the first or the last, where a file's commas and brackets differ.
int anyLineOf(Trial &trial, int first, int last)
{
    const int choice = trial.roll(0, 3);
    return choice == 0 ? first : choice == 1 ? last : trial.roll(first, last);
}

/// Paints the terrain on a cell, or erases it there. The cell below becomes its top or its body.
Edit changingPool(const Trial &trial, int level, QPoint cell)
{
    const QStringList &values = trial.layout.values;
    const Rows &rows = trial.levels[level].rows();
    const auto isPool = [&](int y) { return values.indexOf(rows[y][cell.x()]) >= 2; };
    const bool erases = isPool(cell.y());
    const QString own = erases ? trial.layout.floor() : values[isPool(cell.y() - 1) ? 3 : 2];
    const QString below = isPool(cell.y() + 1) ? values[erases ? 2 : 3] : QString();
    return {level,
            erases ? QStringList{"erase", cellWord(cell)}
                   : QStringList{"terrain", cellWord(cell), "pool"},
            [=](Sketch &sketch) {
                sketch.rows()[cell.y()][cell.x()] = own;
                if (!below.isEmpty())
                    sketch.rows()[cell.y() + 1][cell.x()] = below;
            }};
}

} // namespace

QString cellWord(QPoint cell)
{
    return QString("%1,%2").arg(cell.x()).arg(cell.y());
}

QString slotWord(qsizetype index)
{
    return QString::number(index + 1);
}

Edit painting(int level, QPoint cell, const QString &value)
{
    return {level, {"set", cellWord(cell), value}, [=](Sketch &sketch) {
                sketch.rows()[cell.y()][cell.x()] = value;
            }};
}

Edit anyPainting(Trial &trial, int level)
{
    const Sketch &sketch = trial.levels[level];
    const int layer = trial.roll(0, sketch.layers.size() - 1);
    QPoint cell = trial.innerCell(sketch);
    while (sketch.layers[layer][cell.y()][cell.x()] == "@")
        cell = trial.innerCell(sketch);
    if (trial.layout.hasTerrain && trial.roll(0, 3) > 0)
        return changingPool(trial, level, cell);
    QStringList values = trial.layout.values;
    values.removeOne(sketch.layers[layer][cell.y()][cell.x()]);
    const QString value = values[trial.roll(0, values.size() - 1)];
    Edit edit = painting(level, cell, value);
    if (layer > 0) {
        edit.layer = trial.layout.layerIds[layer];
        edit.change = [=](Sketch &each) { each.layers[layer][cell.y()][cell.x()] = value; };
    }
    return edit;
}

Edit scribbling(Trial &trial, int level)
{
    const QStringList &values = trial.layout.values;
    Rows rows = trial.levels[level].rows();
    Edit edit{level};
    for (int y = 1; y < rows.size() - 1; ++y) {
        for (int x = 1; x < rows[y].size() - 1; ++x) {
            if (rows[y][x] == "@")
                continue;
            rows[y][x] = values[trial.roll(0, values.size() - 1)];
            edit.words += painting(level, {x, y}, rows[y][x]).words;
        }
    }
    edit.change = [rows](Sketch &sketch) { sketch.rows() = rows; };
    return edit;
}

Edit insertingLine(Trial &trial, int level, Line line)
{
    const Layout &layout = trial.layout;
    const int count = trial.levels[level].count(line);
    const int border = layout.needsBorder ? 1 : 0;
    const int at = anyLineOf(trial, border, layout.fixedSize ? count - 3 : count - border);
    return {level, {"insert-" + lineWord(line), QString::number(at)}, [=](Sketch &sketch) {
                sketch.insert(line, at, layout.wall(), layout.floor());
                if (layout.fixedSize)
                    sketch.remove(line, count - 1);
            }};
}

Edit deletingLine(Trial &trial, int level, Line line)
{
    const Layout &layout = trial.layout;
    const Sketch &sketch = trial.levels[level];
    const int count = sketch.count(line);
    const int border = layout.needsBorder ? 1 : 0;
    const int at = anyLineOf(trial, border, count - 1 - border);
    Sketch rest = sketch;
    rest.remove(line, at);
    const auto hasStart = [](const Sketch &each) {
        return joined(each.rows(), {}).join(QString()).contains(u'@');
    };
    if (count < 6 || hasStart(rest) != hasStart(sketch)
        || (layout.actors == Actors::OneMarker && rest.actors.isEmpty()))
        return insertingLine(trial, level, line);
    return {level, {"delete-" + lineWord(line), QString::number(at)}, [=](Sketch &each) {
                each.remove(line, at);
                if (layout.fixedSize)
                    each.insert(line, count - 2, layout.wall(), layout.floor());
            }};
}

Edit settingProperty(Trial &trial, int level)
{
    const int speed = (trial.levels[level].speed + trial.roll(0, 20)) % 30 + 1;
    return {level,
            {"property", trial.layout.property, QString::number(speed)},
            [=](Sketch &sketch) { sketch.speed = speed; }};
}

Edit changingActors(Trial &trial, int level)
{
    const Sketch &sketch = trial.levels[level];
    const QPoint cell = trial.innerCell(sketch);
    const int choice = trial.layout.actors == Actors::OneMarker ? 0 : trial.roll(0, 2);
    if (choice == 2 || sketch.actors.isEmpty()) {
        const int direction = trial.roll(0, 3);
        return {level,
                {"add", "archer", cellWord(cell), "field", QString::number(sketch.actors.size()),
                 "direction", QString::number(direction)},
                [=](Sketch &each) { each.actors.append({"archer", cell, direction}); }};
    }
    const int index = trial.roll(0, sketch.actors.size() - 1);
    if (choice == 1)
        return {level, {"remove", QString::number(index)}, [=](Sketch &each) {
                    each.actors.removeAt(index);
                }};
    if (sketch.actors[index].at == cell)
        return changingActors(trial, level);
    return {level, {"move", QString::number(index), cellWord(cell)}, [=](Sketch &each) {
                each.actors[index].at = cell;
            }};
}

Edit settingField(Trial &trial, int level)
{
    const QList<Actor> &actors = trial.levels[level].actors;
    const qsizetype index = std::ranges::find(actors, "archer", &Actor::kind) - actors.begin();
    if (index == actors.size())
        return changingActors(trial, level);
    const int direction = (actors[index].direction + trial.roll(1, 3)) % 4;
    return {level,
            {"field", QString::number(index), "direction", QString::number(direction)},
            [=](Sketch &each) { each.actors[index].direction = direction; }};
}

Edit anyEdit(Trial &trial, int level)
{
    const Line line = trial.roll(0, 1) == 0 ? Line::Row : Line::Column;
    const int choice = trial.roll(0, 4);
    if (choice == 0)
        return insertingLine(trial, level, line);
    if (choice == 1)
        return deletingLine(trial, level, line);
    if (choice == 2 && !trial.layout.property.isEmpty())
        return settingProperty(trial, level);
    if (choice == 3 && trial.layout.actors != Actors::None)
        return changingActors(trial, level);
    return anyPainting(trial, level);
}

void carryOut(Trial &trial, const Edit &edit)
{

    trial.run("edit", QStringList{"--level", slotWord(edit.level)} + edit.arguments());
    edit.change(trial.levels[edit.level]);
    trial.verify();
}

} // namespace tw::conformance

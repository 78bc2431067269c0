#include "tests/app/conformance/sketch.h"

namespace tw::conformance {
namespace {

int &indexIn(QPoint &point, Line line)
{
    return line == Line::Row ? point.ry() : point.rx();
}

Rows linesOf(const Rows &rows, Line line)
{
    return line == Line::Row ? rows : transposed(rows);
}

} // namespace

Rows transposed(const Rows &rows)
{
    Rows columns(rows.first().size());
    for (const QStringList &row : rows) {
        for (qsizetype x = 0; x < row.size(); ++x)
            columns[x].append(row[x]);
    }
    return columns;
}

QStringList joined(const Rows &rows, const QString &separator)
{
    QStringList lines;
    for (const QStringList &row : rows)
        lines.append(row.join(separator));
    return lines;
}

void Sketch::insert(Line line, int at, const QString &wall, const QString &floor)
{
    for (Rows &layer : layers) {
        Rows lines = linesOf(layer, line);
        const QStringList before = lines[std::max(at - 1, 0)];
        const QStringList after = lines[std::min<qsizetype>(at, lines.size() - 1)];
        QStringList added;
        for (qsizetype i = 0; i < before.size(); ++i)
            added.append(before[i] == wall && after[i] == wall ? wall : floor);
        lines.insert(at, added);
        layer = linesOf(lines, line);
    }
    for (Actor &actor : actors)
        indexIn(actor.at, line) += indexIn(actor.at, line) >= at ? 1 : 0;
    if (pin && indexIn(*pin, line) >= at)
        ++indexIn(*pin, line);
}

void Sketch::remove(Line line, int at)
{
    for (Rows &layer : layers) {
        Rows lines = linesOf(layer, line);
        lines.removeAt(at);
        layer = linesOf(lines, line);
    }
    actors.removeIf([&](Actor actor) { return indexIn(actor.at, line) == at; });
    for (Actor &actor : actors)
        indexIn(actor.at, line) -= indexIn(actor.at, line) > at ? 1 : 0;
    if (pin && indexIn(*pin, line) >= std::max(at, 1))
        --indexIn(*pin, line);
}

} // namespace tw::conformance

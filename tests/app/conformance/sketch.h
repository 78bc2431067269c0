#pragma once

#include <QList>
#include <QPoint>
#include <QStringList>

#include <optional>

/// The conformance suite's own idea of a level. It shares no code with the product's.
namespace tw::conformance {

struct Actor
{
    QString kind;
    QPoint at;
    int direction = 0;

    friend bool operator==(const Actor &, const Actor &) = default;
};

/// Each cell is its value as `info --cells` prints it.
using Rows = QList<QStringList>;

enum class Line : std::uint8_t { Row, Column };

struct Sketch
{
    QList<Rows> layers;
    QString stem;   ///< Where files are named: what the * of the pattern stands for.
    QString title;  ///< Where the game's files have titles.
    QString remark; ///< Text in its file that the game ignores.
    int speed = 7;  ///< The one property.
    QList<Actor> actors;
    QByteArray companion; ///< The content of a further file in its folder.

    QString note;
    std::optional<QPoint> pin; ///< The cell of a marker.
    QString win;               ///< The moves of a recorded win.

    Rows &rows() { return layers.first(); }
    const Rows &rows() const { return layers.first(); }
    int width() const { return static_cast<int>(rows().first().size()); }
    int height() const { return static_cast<int>(rows().size()); }
    int count(Line line) const { return line == Line::Row ? height() : width(); }
    bool hasNotes() const { return !note.isEmpty() || pin || !win.isEmpty(); }

    /// As the manual says, the new line continues the walls that cross it.
    void insert(Line line, int at, const QString &wall, const QString &floor);
    void remove(Line line, int at);

    friend bool operator==(const Sketch &, const Sketch &) = default;
};

using Sketches = QList<Sketch>;

Rows transposed(const Rows &rows);
/// Each row as one text.
QStringList joined(const Rows &rows, const QString &separator);

} // namespace tw::conformance

#pragma once

#include "model/base/result.h"
#include "model/schema/value.h"

#include <QStringList>

#include <limits>
#include <span>

namespace tw {

/// One typed value that a level, an entity or a tile has.
struct FieldSpec
{
    /// As a maximum, or negated as a minimum: there is none.
    static constexpr int unbounded = std::numeric_limits<int>::max();

    QString key; ///< Stable and never translated, such as "snakeSpeed".
    QString name;
    QString help;
    Value defaultValue = 0; ///< Its type is the field's type.
    int minimum = 0;
    int maximum = 0;
    QString unit;
    QStringList partNames; ///< For an indexed palette: what each colour is used for.
    /// For a text that may only be one of these; for a link, the kinds that it may lead to.
    QStringList choices;
    Channel channel = Channel::Blue; ///< For a tile's: the byte of the cell that holds it.
    /// Higher values can be edited, but the game does not play them, so they are never suggested.
    std::optional<int> highestPlayed;
    /// A direction or a point that, in a new entity, lies along the longest stretch of floor.
    bool followsRoom = false;
    bool isWholeCell = false; ///< A point that cannot lie between cells.
    bool isInLine = false;    ///< A point that is dragged along its entity's row or column.

    template<typename T>
    bool holds() const
    {
        return std::holds_alternative<T>(defaultValue);
    }
    bool mayLeadTo(const QString &kind) const
    {
        return choices.isEmpty() || choices.contains(kind);
    }
    bool isPalette() const { return holds<CosinePalette>() || holds<IndexedPalette>(); }
    int highestOffered() const { return highestPlayed.value_or(maximum); }
    /// The nearest value that lies in its range or among its choices.
    Value nearestAllowed(const Value &value) const;
    /// What a user may type for it, such as "a whole number from 1 to 9".
    QString expectation() const;
    /// What a user typed, or else what would be right.
    Result<Value> read(const QString &typed) const;

    int valueIn(Cell cell) const;
    Cell put(Cell cell, int value) const;
};

/// Null if there is none with that key.
const FieldSpec *fieldCalled(std::span<const FieldSpec> specs, const QString &key);
/// For people. A field that `specs` lacks goes by its key.
QString nameOfField(std::span<const FieldSpec> specs, const QString &key);
Fields defaultsOf(std::span<const FieldSpec> specs);

/// "right", "up", "left" or "down", for people.
QString directionName(Direction direction);

} // namespace tw

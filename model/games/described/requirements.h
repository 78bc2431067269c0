#pragma once

#include "model/level/problem.h"
#include "model/schema/schema.h"

#include <QStringList>

namespace tw::described {

/// How many tiles of a family a level must have.
struct CountRule
{
    QString family;
    std::int64_t least = 0;
    std::optional<std::int64_t> most;
    QString sameAs; ///< Another family, or none.
};

enum class Closure : std::uint8_t {
    Open,
    Border,      ///< The outermost cells are solid.
    AroundStart, ///< For levels of any outline: no way leads from the start to the edge.
};

/// What a description demands of a level.
struct Requirements
{
    std::vector<CountRule> counts;
    QStringList reachable; ///< The families that a walk from the start must lead to.
    Closure closure = Closure::Open;
    Size smallest{1, 1};
    std::optional<Size> largest;
    Severity unknownValues = Severity::Error;
};

/// A level needs each marker, and its start if that is an entity of which there is just one.
inline bool isRequired(const EntityKind &kind)
{
    return !kind.isFree || (kind.isUnique && kind.role == Role::Start);
}

} // namespace tw::described

#pragma once

#include "io/formats/scheme/schemefile.h"

namespace tw::scheme {

/// What a bad value was meant to be, and how many lines after the keyword were used to say it.
struct IntendedValue
{
    Setting setting;
    std::size_t lines = 1;
    QStringList remarks;    ///< What was typed beside it, as lines that the game skips.
    bool isClamped = false; ///< A colour channel was outside 0 to 255.
};

/// A keyword that the game skips because more stands on its line: a value, a colon or a remark.
struct CrowdedKeyword
{
    const Keyword *keyword = nullptr;
    /// Its lines are counted from the keyword's own. Nothing unless it is plain.
    std::optional<IntendedValue> value;
};

std::optional<CrowdedKeyword> crowdedKeyword(const SchemeFile &file, std::size_t line);

/// Nothing unless it is plain, as with a missing colon, a decimal comma or a blank line too many.
std::optional<IntendedValue> intendedValue(const SchemeFile &file, const Pair &pair);

} // namespace tw::scheme

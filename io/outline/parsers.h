#pragma once

#include "io/outline/outline.h"

/// Each adds the parts of the outline's text to it.
namespace tw::outline {

Status parseJson(Outline &outline);
Status parseXml(Outline &outline);
void parseCode(Outline &outline);

/// Where a list that begins at `from` ends, if it is long and holds nothing but numbers.
std::optional<qsizetype> endOfNumbers(QStringView text, qsizetype from);

} // namespace tw::outline

#pragma once

#include "io/codec/rows/collection.h"

/// Collections whose levels are the items of a list in source code, JSON or XML.
namespace tw::described {

/// Nothing unless each of the `boards` has brackets or tags of its own.
std::optional<Collection> splitList(const QString &text, Enclosure kind,
                                    const std::vector<TextRange> &boards);

/// Whether a comma follows the item's closing bracket.
bool endsInComma(const QString &item);
QString withComma(const QString &item, bool isWanted);

/// The variable or the key that the item is stored under, if any.
std::optional<TextRange> labelOfItem(const QString &item);

} // namespace tw::described

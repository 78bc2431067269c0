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

/// The text ahead of the items, with the numbers in it brought up to date: how many items an array
/// has, and how large they can be.
QString restatedOpening(const QString &opening, qsizetype countBefore, qsizetype count,
                        Size largest);

} // namespace tw::described

#pragma once

#include "io/outline/outline.h"

/// What the strings and numbers of an outline stand for, and how to spell others like them.
namespace tw::outline {

/// One character of a string, as it is written there.
struct Letter
{
    TextRange range;
    char32_t code = 0; ///< Zero for a line end that a backslash takes away.
};

/// The one that `rest` begins with. Any line end is a line feed.
Letter firstLetter(QStringView text, TextRange rest, Escapes escapes);
QString unescaped(QStringView text, TextRange range, Escapes escapes);
/// For the inside of the string `model`.
QString escapedFor(const Outline &outline, const Part &model, const QString &text);

/// The part itself if it is a string or a word, or the only one in `<x>5</x>` or `(x 5)`.
std::optional<Part> scalarOf(const Outline &outline, const Part &part);
/// The text of any other part is its code.
QString textOf(const Outline &outline, const Part &part);

/// The stretches between the separators, without their spaces. With no separator, they lie between
/// spaces, commas and semicolons.
std::vector<TextRange> wordsIn(QStringView text, TextRange range, QStringView separator = {});

/// Reads `12`, `-0.5f`, `0x1F`, `$1F` and `0b101`.
std::optional<double> numberIn(QStringView word);
/// With the zeros, the decimal point, the base and the suffix that `model` has.
QString spelledLike(QStringView model, double number);

} // namespace tw::outline

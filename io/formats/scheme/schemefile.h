#pragma once

#include "io/text/textfile.h"
#include "model/scheme/keywords.h"

namespace tw::scheme {

/// A keyword line, and the lines after it that it takes whatever they hold.
struct Pair
{
    const Keyword *keyword = nullptr;
    std::size_t line = 0;               ///< The keyword's, from 0.
    std::optional<ParsedSetting> value; ///< None if it is bad or missing.

    /// The line after its last, which may lie past the end of the file.
    std::size_t end() const { return line + 1 + lineCount(keyword->kind); }
};

/// A chapter or an override, as the game reads it.
class SchemeFile
{
public:
    SchemeFile() = default;
    explicit SchemeFile(TextFile text);

    const TextFile &text() const { return m_text; }
    const std::vector<Pair> &pairs() const { return m_pairs; }
    /// The last pair of the keyword that has a good value; null if there is none.
    const Pair *winner(const Keyword &keyword) const;
    /// Up to `count` lines from `first`.
    QStringList lines(std::size_t first, int count) const;

    /// With the value lines of the keyword's last pair rewritten, or with a pair appended.
    TextFile with(const Keyword &keyword, const Setting &setting) const;
    /// With every pair of the keyword taken out.
    TextFile without(const Keyword &keyword) const;

private:
    TextFile withAppended(const Keyword &keyword, const Setting &setting) const;

    TextFile m_text;
    std::vector<Pair> m_pairs;
};

/// `lines` in the place of `count` lines from `first`.
struct Splice
{
    std::size_t first = 0;
    std::size_t count = 0;
    QStringList lines;
};

/// Makes splices that rise through the file, in one pass. One that overlaps an earlier one, or
/// reaches past the end, is left out.
void spliceAll(TextFile &text, const std::vector<Splice> &splices);

/// Puts `lines` in the place of `count` lines from `first`. Other lines and line ends stay.
void spliceLines(TextFile &text, std::size_t first, std::size_t count, const QStringList &lines);

} // namespace tw::scheme

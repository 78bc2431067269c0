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
    explicit SchemeFile(StoredText stored);

    const StoredText &stored() const { return m_stored; }
    std::size_t size() const { return m_lines.size(); }
    const QString &line(std::size_t index) const { return m_lines[static_cast<qsizetype>(index)]; }
    const std::vector<Pair> &pairs() const { return m_pairs; }
    /// The last pair of the keyword that has a good value; null if there is none.
    const Pair *winner(const Keyword &keyword) const;
    /// Up to `count` lines from `first`.
    QStringList lines(std::size_t first, int count) const;

    TextPatch patch() const { return m_stored.patch("\r\n"); }
    /// The text with `lines` in the place of `count` lines from `first`.
    QString spliced(std::size_t first, std::size_t count, const QStringList &lines) const;
    /// With the value lines of the keyword's last pair rewritten, or with a pair appended.
    QString with(const Keyword &keyword, const Setting &setting) const;
    /// With every pair of the keyword taken out.
    QString without(const Keyword &keyword) const;

private:
    QString withAppended(const Keyword &keyword, const Setting &setting) const;

    StoredText m_stored;
    QStringList m_lines;
    std::vector<Pair> m_pairs;
};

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

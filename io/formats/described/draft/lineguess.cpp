// Grids among the lines of a plain text, which are found by the text round them.

#include "io/format/namepattern.h"
#include "io/formats/described/draft/evidence.h"
#include "io/formats/described/draft/treeguess.h"
#include "io/outline/literals.h"

namespace tw::described {
namespace {

/// A line, parted into its cells and what stands round them.
struct TextLine
{
    TextRange range;
    TextRange body;
    QString lead; ///< With {n} for its numbers.
    QString tail;
    std::size_t words = 0;
};

struct Block
{
    std::size_t first = 0;
    std::size_t past = 0;
    GridGuess grid;
    QString heading; ///< The line above it, with {n} for its numbers.
};

class LineGuesser
{
public:
    LineGuesser(const Outline &outline, const Hints &hints) : m_outline(outline), m_hints(hints)
    {
        static const QRegularExpression form(
            R"(\A((?:[ \t]*+(?:[A-Za-z_.]*+\d++\s*+[=:|]\s?|[a-z_]++=|- (?=\S+\z)|// |(?i:\.?(?:byte|db|word)|\d* ?data)\s++))?)"
            R"((?:[ \t]*+"(?=.*"))?)(.*?)(",?|;(?=[a-z]++=).*)?\z)");
        for (const TextRange range : linesIn(outline.text(), {0, outline.text().size()})) {
            const QRegularExpressionMatch match = form.match(outline[range]);
            const TextRange body{range.begin + match.capturedStart(2),
                                 range.begin + match.capturedEnd(2)};
            m_lines.push_back({range, match.hasMatch() ? body : range,
                               withCounters(match.captured(1)), match.captured(3).left(1)});
            m_lines.back().words = outline::wordsIn(outline.text(), m_lines.back().body).size();
        }
    }

    std::optional<TreeGuess> run()
    {
        std::map<QString, std::vector<Block>> kinds;
        for (std::size_t first = 0, past = 0; first < m_lines.size(); first = past) {
            past = endOfBlock(first);
            if (std::optional<Block> block = blockOf(first, past))
                kinds[block->grid.style() + block->heading
                      + QString::number(past == first + 1 ? block->grid.form.indent : 0)]
                    .push_back(std::move(*block));
        }
        const auto merit = [this](const auto &kind) {
            double sum = 0;
            for (const Block &block : kind.second)
                sum += block.grid.likeness * std::sqrt(block.grid.cells.size().area())
                       * (m_hints.example && m_hints.vouchesFor(block.grid.part.whole) ? 1e6 : 1);
            return sum * weightOfNames({}, kind.second.front().heading);
        };
        if (kinds.empty())
            return {};
        const std::vector<Block> &blocks = std::ranges::max_element(kinds, {}, merit)->second;
        TreeGuess guess = guessOf(blocks);
        // Other grids of the same kind may be levels or layers that would be missed.
        guess.isDoubtful = std::ranges::any_of(kinds, [&](const auto &kind) {
            const Block &other = kind.second.front();
            return &kind.second != &blocks && other.grid.style() == blocks[0].grid.style()
                   && other.grid.likeness > 0.5 && 5 * kind.second.size() > blocks.size()
                   && !namesOtherData(other.heading);
        });
        const bool isFound = guess.each.isEmpty() == (blocks.size() == 1);
        return isFound ? std::optional(guess) : std::nullopt;
    }

private:
    QString textOfLine(std::size_t line) const
    {
        return line < m_lines.size() ? m_outline[m_lines[line].range].toString() : QString();
    }
    qsizetype length(std::size_t line) const { return m_outline[m_lines[line].body].size(); }

    std::size_t endOfBlock(std::size_t first) const
    {
        const TextLine &line = m_lines[first];
        bool haveOneLength = length(first) > 2;
        bool haveOneCount = line.words > 2;
        std::size_t past = first + 1;
        for (; past < m_lines.size() && m_lines[past].lead == line.lead; ++past) {
            haveOneLength = haveOneLength && length(past) == length(first);
            haveOneCount = haveOneCount && m_lines[past].words == line.words;
            const bool isChosen = m_hints.example && m_hints.vouchesFor(line.range)
                                  && m_hints.vouchesFor(m_lines[past].range);
            if (!haveOneLength && !haveOneCount && !isChosen)
                break;
        }
        return past;
    }

    std::optional<Block> blockOf(std::size_t first, std::size_t past) const
    {
        constexpr qsizetype shortestLevelInOneLine = 80;
        if (past - first < 3 && (past - first > 1 || length(first) < shortestLevelInOneLine))
            return {};
        QStringList lines;
        std::vector<Part> rows;
        for (std::size_t i = first; i < past; ++i) {
            lines.append(m_outline[m_lines[i].body].toString());
            rows.push_back(Part::plainText(m_lines[i].body));
        }
        Block block{first, past, guessSpelling(lines, m_hints.coding),
                    withCounters(textOfLine(first - 1))};
        block.grid.part = Part::plainText({m_lines[first].body.begin, m_lines[past - 1].body.end});
        const bool hasLeads = past - first > 1 && !m_lines[first].lead.isEmpty();
        if (hasLeads || past - first == 1)
            block.grid.form.indent = 0;
        if (hasLeads)
            block.grid.rowStep = m_lines[first].lead + "{}" + m_lines[first].tail;
        std::vector<int> widths;
        for (const auto &[place, value] :
             valuesIn(first - std::min<std::size_t>(first, 20), first)) {
            if (namesWidth(value.path))
                widths.push_back(value.text.toInt());
        }
        // The first spaces of a level that is one line may be no cells.
        constexpr int mostSpaces = 3;
        for (int &indent = block.grid.form.indent;; ++indent) {
            if (readGuess(m_outline, hasLeads ? rows : std::vector<Part>(), widths, m_hints,
                          block.grid)
                && block.grid.likeness > 0)
                return block;
            if (lines.size() > 1 || indent == mostSpaces || lines[0][indent] != u' ')
                return {};
        }
    }

    /// Lines such as `name=Lake`, each with its place.
    std::vector<std::pair<QString, Leaf>> valuesIn(std::size_t first, std::size_t past) const
    {
        static const QRegularExpression pair(
            R"((?:\A|;)\s*+(([A-Za-z][A-Za-z _]{0,60}?) ?[=:] ?)([^;\r\n]{0,200})(?=;|\z))");
        std::vector<std::pair<QString, Leaf>> values;
        for (std::size_t i = first; i < past; ++i) {
            const QString line = textOfLine(i);
            for (const QRegularExpressionMatch &match : pair.globalMatch(line)) {
                const bool isAmongOthers =
                    match.capturedStart() > 0 || match.capturedEnd() < line.size();
                values.emplace_back(match.captured(1) + (isAmongOthers ? "{};" : "{}"),
                                    leafOf(match.captured(2), match.captured(3).trimmed(), false));
            }
        }
        return values;
    }

    /// What a line has in common with the same line of other levels.
    QString stemOfLine(std::size_t line) const
    {
        static const QRegularExpression value(R"((?<=[=:]).*)");
        return withCounters(textOfLine(line).remove(value)).trimmed();
    }

    /// How many lines above its cells each level begins: at the first that they all have and that
    /// counts them, or else at the first that they all have.
    std::size_t headerLength(const std::vector<Block> &blocks) const
    {
        std::size_t length = 0;
        std::optional<std::size_t> counted;
        for (;; ++length) {
            const auto lineAbove = [&](const Block &block) { return block.first - length - 1; };
            const QString stem = stemOfLine(lineAbove(blocks[0]));
            for (std::size_t i = 0; i < blocks.size(); ++i) {
                const std::size_t least = i == 0 ? 0 : blocks[i - 1].past;
                if (stem.isEmpty() || blocks[i].first <= least + length
                    || stemOfLine(lineAbove(blocks[i])) != stem)
                    return counted.value_or(length);
            }
            if (textOfLine(lineAbove(blocks[1])).trimmed()
                == nameCountedOn(textOfLine(lineAbove(blocks[0])).trimmed(), 1))
                counted = length + 1;
        }
    }

    QString placeOfLevels(const std::vector<Block> &blocks, std::size_t header) const
    {
        const std::size_t top = blocks[0].first - header;
        const QString first = withCounters(textOfLine(top)).trimmed();
        const bool isSame = first == withCounters(textOfLine(blocks[1].first - header)).trimmed();
        QString tail;
        for (std::size_t i = blocks[0].past; i < blocks[1].first - header; ++i)
            tail = textOfLine(i).contains(QRegularExpression(R"((?i)\A(?:end|\[/))"))
                       ? u'\n' + textOfLine(i)
                       : tail;
        return (isSame ? first : stemOfLine(top) + u'*') + "\n{}" + tail;
    }

    QString placeOfCells(const std::vector<Block> &blocks) const
    {
        const Block &block = blocks.front();
        const TextLine &line = m_lines[block.first];
        if (!block.grid.rowStep.isEmpty())
            return block.grid.rowStep;
        const QString heading = block.first == 0 || !line.lead.isEmpty() ? QString()
                                : stemOfLine(block.first - 1) == block.heading.trimmed()
                                    ? block.heading.trimmed() + u'\n'
                                    : stemOfLine(block.first - 1) + "*\n";
        if (block.past == block.first + 1)
            return heading + line.lead + "{}" + line.tail;
        const QString below = stemOfLine(block.past);
        const bool endsByItself =
            below.isEmpty() || below.startsWith(u'[') || below.startsWith("__");
        return (heading.isEmpty() ? "\n"
                : heading == "\n" ? "\n\n"
                                  : heading)
               + "{}" + (endsByItself ? QString() : u'\n' + below);
    }

    TreeGuess guessOf(const std::vector<Block> &blocks) const
    {
        const std::size_t header = blocks.size() > 1 ? headerLength(blocks) : 0;
        TreeGuess guess{.each = header > 0 ? placeOfLevels(blocks, header) : QString(),
                        .layers = {placeOfCells(blocks)},
                        .grid = blocks.front().grid,
                        .keys = blocks.front().heading};
        for (const Block &block : blocks) {
            LevelGuess &level = guess.levels.emplace_back(LevelGuess{{block.grid.cells}});
            guess.likeness += block.grid.likeness / static_cast<double>(blocks.size());
            guess.grid.coding =
                block.grid.coding == CellCoding::Word ? CellCoding::Word : guess.grid.coding;
            const std::size_t near =
                blocks.size() > 1 ? header - 1 : std::min<std::size_t>(block.first, 12);
            for (auto [place, value] :
                 valuesIn(block.first - std::min(near, block.first),
                          block.first + (block.past == block.first + 1 ? 1 : 0))) {
                const Size size = block.grid.cells.size();
                if (namesWidth(value.path) && value.text.toInt() == size.width)
                    guess.width = QStringList{place};
                else if (namesHeight(value.path) && value.text.toInt() == size.height)
                    guess.height = QStringList{place};
                value.path = place;
                if (!guess.layers.first().startsWith(place.section("{}", 0, 0)))
                    level.values.push_back(value);
            }
        }
        return guess;
    }

    const Outline &m_outline;
    const Hints &m_hints;
    std::vector<TextLine> m_lines;
};

} // namespace

std::optional<TreeGuess> guessAmongLines(const Outline &outline, const Hints &hints)
{
    return LineGuesser(outline, hints).run();
}

} // namespace tw::described

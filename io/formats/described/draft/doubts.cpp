#include "io/formats/described/draft/doubts.h"

#include "io/text/textfile.h"
#include "model/base/advice.h"
#include "model/base/tr.h"

#include <QRegularExpression>

#include <set>

namespace tw::described {
namespace {

using Doubt = std::optional<Error>;

Error doubtAt(const GuessedLine &line, const QString &cause)
{
    return {.line = line.number, .cause = cause.arg(quotedLines({line.text}))};
}

bool isStrayWord(Cell cell)
{
    return wordIn(cell).has_value();
}

/// The most items of `cells` in a row that pass the test.
template<typename Test>
int longestRun(const std::vector<Cell> &cells, Test test)
{
    int longest = 0;
    for (int run = 0; const Cell cell : cells)
        longest = std::max(longest, run = test(cell) ? run + 1 : 0);
    return longest;
}

bool isCommentedOut(const GuessedLine &line)
{
    static const QRegularExpression sign(R"(\A\s*(?://|;|::|--\s|#\s|/\*))");
    return line.text.contains(sign);
}

/// The lines from the block before one block up to the block after it.
struct Surroundings
{
    std::span<const GuessedLine> before;
    GuessedBlock block;
    std::span<const GuessedLine> after;

    int width() const { return rows::usualWidth(block); }
    bool touches(const GuessedLine &line) const
    {
        return &line + 1 == block.data() || &line == block.data() + block.size();
    }

    template<typename Test>
    Doubt firstUnreadRow(Test looksLikeRow) const
    {
        // A sound row is left out only for the sake of one that is not, so that one is named.
        const GuessedLine *found = nullptr;
        for (const std::span<const GuessedLine> part : {before, after}) {
            for (const GuessedLine &line : part) {
                if ((!found || (found->looksLikeRow() && !line.looksLikeRow())) && !line.isEmpty()
                    && !isCommentedOut(line) && looksLikeRow(line))
                    found = &line;
            }
        }
        if (!found)
            return {};
        return doubtAt(
            *found, Tr::tr("%1 looks like a row of a level, but cannot be read like the others."));
    }
};

Doubt unreadSeparatedRow(const Surroundings &around)
{
    static const QRegularExpression notPunctuation(R"([^,;|\t"'\[\]{}()]+|[,\s]+\z)");
    static const QRegularExpression opensList(R"([\[{(]\s*["']?[\w.-]+["']?\s*,[^\]})]*\z)");
    static const QRegularExpression closesList(R"(\A[^\[{(:=]*[\w"']\s*[\]})])");
    static const QRegularExpression code(R"(["'\[{(])");
    const auto skeleton = [](QString text) { return text.remove(notPunctuation); };
    const QString usual = skeleton(around.block.front().text);
    const int width = around.width();
    return around.firstUnreadRow([&](const GuessedLine &line) {
        const auto words = std::ranges::count_if(line.cells, isStrayWord);
        if (width > 2 && !line.looksLikeRow() && line.width == width && 2 * words <= width)
            return true;
        if (width > 2 && line.looksLikeRow() == (line.width == width && !around.touches(line))
            && longestRun(line.cells, std::not_fn(isStrayWord)) == width)
            return true;
        // A line of words above a table names its columns, unless it is written like the rows.
        const bool isAbove = &line < around.block.data();
        if (!line.looksLikeRow() && line.width == width && skeleton(line.text) == usual
            && (usual.contains(code) || (!isAbove && around.touches(line) && !usual.isEmpty())))
            return true;
        return around.touches(line) && line.text.contains(isAbove ? opensList : closesList);
    });
}

Doubt unreadCharacterRow(const Surroundings &around)
{
    std::set<Cell> values;
    for (const GuessedLine &line : around.block)
        values.insert(line.cells.begin(), line.cells.end());
    const int width = around.width();
    const bool isEven =
        std::ranges::count(around.block, width, &rows::RowLine::width) == std::ssize(around.block);
    static const QRegularExpression quoted(R"((["'])(.*?)\1)");
    const bool isQuoted = around.block.front().body != around.block.front().text.trimmed()
                          && around.block.front().text.contains(quoted);
    const auto isCell = [&](Cell cell) { return values.contains(cell); };
    return around.firstUnreadRow([&](const GuessedLine &line) {
        if (!around.touches(line) || width < 3)
            return false;
        for (const QRegularExpressionMatch &match : quoted.globalMatch(line.text)) {
            if (isQuoted && match.capturedLength(2) == width
                && !line.text.sliced(match.capturedEnd()).trimmed().startsWith(u':')
                && 2 * std::ranges::count_if(match.captured(2), [&](QChar c) {
                       return isCell(Cell{c.unicode()});
                   }) >= width)
                return true;
        }
        const auto isSeen = [&](Cell cell) { return isCell(cell) && cell != Cell{u' '}; };
        return isEven && longestRun(line.cells, isSeen) >= width;
    });
}

/// Indentation or a list's dash before each row, or the bracket that opens or closes them all.
bool hasCodeAtItsEdge(const Surroundings &around)
{
    static const QRegularExpression opensText(R"((?:: *[|>][+-]?|"""|'''|`|\[\[)\s*\z)");
    static const QRegularExpression item(R"(\A\s*- \S)");
    static const QRegularExpression indented(R"(\A\s)");
    static const QRegularExpression bracket(R"(\A\s*(?:[\[\]{}]|"""|''')[,;]?\s*\z)");
    const auto all = [&](const QRegularExpression &form) {
        return std::ranges::all_of(
            around.block, [&](const GuessedLine &line) { return line.body.contains(form); });
    };
    return all(item) || around.block.front().body.contains(bracket)
           || around.block.back().body.contains(bracket)
           || (!around.before.empty() && around.before.back().text.contains(opensText)
               && all(indented));
}

/// Two digits a cell, as in "01010c01".
bool hasHexPairs(GuessedBlock block)
{
    static const QRegularExpression pairs(R"(\A(?:[0-9a-fA-F]{2}){4,}\z)");
    std::array<qsizetype, 2> zeros{};
    qsizetype count = 0;
    for (const GuessedLine &line : block) {
        if (!line.body.contains(pairs))
            return false;
        for (const QChar digit : line.body)
            zeros[count++ % 2] += digit == u'0' ? 1 : 0;
    }
    return 20 * zeros[0] >= 8 * count && 20 * zeros[1] < 7 * count;
}

/// Rows of characters in which the characters are really code, or the letters of words.
Doubt codeAsCells(const Surroundings &around)
{
    const GuessedBlock block = around.block;
    static const QRegularExpression markup(
        R"(</\w+>|\A\s*(?:[A-Za-z_]{2,}[\[(]?\d+[\])]?\s*[=:]|\d+\s*[:=|]|[\[{(]*\s*(["']).*\1)|)"
        R"(\A\s*[\[{(].*,.*[\]})],?\s*\z|\A\s*[A-Za-z_][\w.]*\(.*\);?\s*\z|)"
        R"(\A\s*(?:-?\d+,|[\[\]{}],?)\s*\z)");
    static const QRegularExpression separator(R"(\s*[,;\t]\s*)");
    static const QRegularExpression spaces(" +");
    const auto wordCounts = [&](const QRegularExpression &gap) {
        std::set<qsizetype> counts;
        std::set<QString> words;
        for (const GuessedLine &line : block) {
            QStringList own = line.body.trimmed().split(gap);
            if (own.last().isEmpty())
                own.removeLast();
            counts.insert(own.contains(QString()) ? 0 : own.size());
            words.insert(own.begin(), own.end());
        }
        return counts.size() == 1 && words.size() > 1 ? *counts.begin() : 0;
    };
    const auto marked = std::ranges::count_if(
        block, [](const GuessedLine &line) { return line.body.contains(markup); });
    if (3 * marked < 2 * std::ssize(block) && !hasCodeAtItsEdge(around) && !hasHexPairs(block)
        && wordCounts(separator) < 3 && (wordCounts(spaces) < 3 || block.size() < 3))
        return {};
    return doubtAt(block.front(),
                   Tr::tr("%1 seems to hold words or code, and no row of cells.")
                       + advice({}, u' '
                                        + Tr::tr("If each of its characters is a cell, run: "
                                                 "tilewright describe PATH --cells characters")));
}

/// A few columns of many different numbers, in which no place comes twice.
Doubt listAsCells(const Surroundings &around)
{
    static const QRegularExpression columnNames(R"(\bx\W+y\b)",
                                                QRegularExpression::CaseInsensitiveOption);
    const GuessedBlock block = around.block;
    const bool isNamedSo =
        !around.before.empty() && around.before.back().text.contains(columnNames);
    constexpr int widestRecord = 6;
    const int width = rows::usualWidth(block);
    const auto height = std::ssize(block);
    if (width > widestRecord || std::ranges::count(block, width, &rows::RowLine::width) != height)
        return {};
    std::set<Cell> values;
    for (const GuessedLine &line : block)
        values.insert(line.cells.begin(), line.cells.end());
    bool hasPlaces = false;
    for (int x = 0; x + 1 < width; ++x) {
        std::set<std::pair<Cell, Cell>> places;
        for (const GuessedLine &line : block)
            places.emplace(line.cells[x], line.cells[x + 1]);
        hasPlaces = hasPlaces || std::ssize(places) == height;
    }
    if (width > 2 && !isNamedSo && (!hasPlaces || height <= width || values.size() < 5))
        return {};
    return doubtAt(
        block.front(),
        Tr::tr("%1 seems to give the place of a thing, but it is unsure of which.")
            + advice(
                {}, u' '
                        + Tr::tr(
                            "If it is such a row, run: tilewright describe PATH --cells numbers")));
}

Doubt bytesAsCells(GuessedBlock block)
{
    const auto found =
        std::ranges::find_if(block, [](const GuessedLine &line) { return hasRawBytes(line.body); });
    if (found == block.end())
        return {};
    return Error{.line = found->number,
                 .cause = Tr::tr("A cell here is not UTF-8.")
                          + advice({}, u' '
                                           + Tr::tr("Name the file's encoding, as in: tilewright "
                                                    "describe PATH --encoding ISO-8859-1"))};
}

Doubt groupsAsCells(GuessedBlock block)
{
    // One line of many is a slip, which `check` should find.
    if (2 * std::ranges::count_if(block, &GuessedLine::hasGroups) < std::ssize(block))
        return {};
    return doubtAt(
        *std::ranges::find_if(block, &GuessedLine::hasGroups),
        Tr::tr("%1 holds groups of values, such as pairs of coordinates, and no row of cells."));
}

QString outsideCells(const GuessedLine &line)
{
    return line.looksLikeRow() ? QString(line.text).remove(line.body) : line.text;
}

std::set<std::int64_t> numbersNamed(std::span<const GuessedLine> lines, const QString &names)
{
    const QRegularExpression form(
        QString(R"((?<![a-z])(?<!tile_)(?:map|level|grid)?(?:%1)["']?\s*[:= ]\s*["']?(\d{1,9})\b)")
            .arg(names),
        QRegularExpression::CaseInsensitiveOption);
    std::set<std::int64_t> numbers;
    for (const GuessedLine &line : lines) {
        for (const QRegularExpressionMatch &match : form.globalMatch(outsideCells(line)))
            numbers.insert(match.captured(1).toInt());
    }
    return numbers;
}

/// The sizes that a file names, as in `"width": 12`.
struct NamedSizes
{
    explicit NamedSizes(const GuessedLines &lines)
        : widths(numbersNamed(lines, "width|w|cols|columns")),
          heights(numbersNamed(lines, "height|h|rows"))
    {
        static const QRegularExpression pair(
            R"((?<![\d.])(\d{1,4})(?:\]\[|\s*[,x*]\s*)(?=(\d{1,4})\b))");
        for (const GuessedLine &line : lines) {
            for (const QRegularExpressionMatch &match : pair.globalMatch(outsideCells(line)))
                pairs.emplace(match.captured(1).toInt(), match.captured(2).toInt());
        }
    }

    /// Whether they make other rows of just these cells.
    bool contradict(int width, std::int64_t cells) const
    {
        const auto isOtherShape = [&](std::pair<int, int> sides) {
            return std::int64_t{sides.first} * sides.second == cells
                   && std::min(sides.first, sides.second) > 1 && sides.first != width
                   && sides.second != width;
        };
        if (widths.contains(width))
            return false;
        return std::ranges::any_of(pairs, isOtherShape)
               || std::ranges::any_of(widths, [&](std::int64_t named) {
                      return named > 1 && named < cells && cells % named == 0
                             && (heights.empty() || heights.contains(cells / named));
                  });
    }

    std::set<std::int64_t> widths;
    std::set<std::int64_t> heights;
    std::set<std::pair<int, int>> pairs; ///< As in `map[8][6]`, either way round.
};

/// One long list, whose lines end wherever they were full.
Doubt linesAsRows(const Surroundings &around, const NamedSizes &sizes, bool hasSeparators)
{
    static const QRegularExpression bracket(R"([\[{(])");
    const GuessedBlock block = around.block;
    std::int64_t cells = 0;
    for (const GuessedLine &line : block)
        cells += line.width;
    const bool isInList =
        hasSeparators && !block[1].text.contains(bracket)
        && (block.front().text.contains(bracket)
            || (!around.before.empty() && around.before.back().text.contains(bracket)))
        && block.front().text.trimmed().endsWith(u',');
    const bool isEven =
        std::ranges::count(block, around.width(), &rows::RowLine::width) == std::ssize(block);
    if ((isEven || !isInList) && !(hasSeparators && sizes.contradict(around.width(), cells)))
        return {};
    return doubtAt(
        block.front(),
        Tr::tr("%1 seems to be part of one long list, and it is unsure how wide the level is."));
}

Doubt doubtAbout(const Surroundings &around, const TextGuess &guess, const NamedSizes &sizes,
                 CodingSource coding)
{
    const bool hasSeparators = !guess.separator.isEmpty();
    if (Doubt doubt = bytesAsCells(around.block))
        return doubt;
    if (Doubt doubt = groupsAsCells(around.block))
        return doubt;
    if (Doubt doubt = hasSeparators ? unreadSeparatedRow(around) : unreadCharacterRow(around))
        return doubt;
    if (Doubt doubt = linesAsRows(around, sizes, hasSeparators))
        return doubt;
    if (coding == CodingSource::Given)
        return {};
    return hasSeparators ? listAsCells(around) : codeAsCells(around);
}

} // namespace

std::optional<Error> findDoubt(const GuessedLines &lines, const std::vector<GuessedBlock> &blocks,
                               const TextGuess &guess, CodingSource coding)
{
    const NamedSizes sizes(lines);
    const GuessedLine *done = lines.data();
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const GuessedLine *first = blocks[i].data();
        const GuessedLine *end = first + blocks[i].size();
        const GuessedLine *next =
            i + 1 < blocks.size() ? blocks[i + 1].data() : lines.data() + lines.size();
        if (Doubt doubt = doubtAbout({{done, first}, blocks[i], {end, next}}, guess, sizes, coding))
            return doubt;
        done = end;
    }
    return {};
}

std::optional<Error> layersAsLevels(const TextGuess &guess)
{
    static const QRegularExpression layer(
        R"(\b(?:layers?(?=["']?\s*[:=\[])|(?:(?:back|fore)?ground|floors?|walls|items|objects|things|entities|collisions?|decor\w*)(?=["']?\s*(?:[:=]\s*[\[{(]|\[))))",
        QRegularExpression::CaseInsensitiveOption);
    if (guess.levelCount() < 2 || !guess.headings.isEmpty()
        || guess.boards[0].size() != guess.boards[1].size())
        return {};
    const auto nameOf = [](const GuessedBoard &board) {
        return layer.match(board.before.join(u'\n')).captured().toLower();
    };
    const QString first = nameOf(guess.boards[0]);
    if (!first.startsWith("layer") && first == nameOf(guess.boards[1]))
        return {};
    return Error{
        .line = guess.boards[1].line,
        .cause =
            Tr::tr("These rows seem to be another layer of the same level, but have no heading.")};
}

} // namespace tw::described

#include "io/formats/described/draft/textguess.h"

#include "io/codec/rows/leveltext.h"
#include "io/codec/rows/zeropadding.h"
#include "io/formats/described/draft/doubts.h"
#include "model/base/limits.h"

#include <QRegularExpression>

#include <set>
#include <span>

namespace tw::described {

namespace {

bool hasMixedGaps(QStringView line, const std::vector<rows::Field> &fields)
{
    static const QRegularExpression padding(R"([\s"'])");
    std::set<QString> gaps;
    QStringView last;
    for (std::size_t i = 1; i < fields.size(); ++i) {
        const QStringView gap = TextRange{fields[i - 1].range.end, fields[i].range.begin}.in(line);
        if (std::exchange(last, gap) != gap)
            gaps.insert(gap.toString().remove(padding));
    }
    return gaps.size() > 1;
}

GuessedLines linesAs(const QString &text, CellCoding coding, const QString &separator)
{
    Legend legend;
    if (separator.isEmpty() && coding == CellCoding::Character)
        legend.add({u' ', u' '}, 0);
    const rows::TextForm form{.separator = separator};
    const GridSpec grid{.coding = coding, .legend = legend};
    const rows::RowSyntax syntax(form, grid);
    // Only numbers can follow a width and a height on one line. Any other row is at most a level
    // wide.
    const qsizetype mostFields = coding == CellCoding::Number
                                     ? qsizetype{limits::cellsPerSide} * limits::cellsPerSide
                                     : rows::RowSyntax::mostFieldsInRow;
    GuessedLines lines;
    for (const TextRange range : linesIn(text, {0, text.size()})) {
        GuessedLine &line = lines.emplace_back(
            GuessedLine{{range}, range.in(text).toString(), static_cast<int>(lines.size()) + 1});
        const std::vector<rows::Field> fields =
            syntax.fields(line.text, rows::StrayWords::Alike, mostFields);
        std::ranges::transform(fields, std::back_inserter(line.cells), &rows::Field::cell);
        if (!fields.empty())
            line.body = TextRange{fields.front().range.begin, fields.back().range.end}
                            .in(line.text)
                            .toString();
        line.width = static_cast<int>(fields.size());
        line.isWrapped = syntax.bodyOf(line.text).wrapping != rows::Wrapping::None;
        line.hasGroups = syntax.hasSeparators() && hasMixedGaps(line.text, fields);
        line.setRow(!line.isEmpty() && !line.cells.empty()
                    && std::ranges::none_of(line.cells,
                                            [](Cell cell) { return wordIn(cell).has_value(); }));
    }
    return lines;
}

/// The share of the visible characters that lie in rows of more than one cell.
double shareInRows(const GuessedLines &lines)
{
    double all = 1;
    double inRows = 0;
    for (const GuessedLine &line : lines) {
        const auto visible = static_cast<double>(line.text.size() - line.text.count(u' '));
        all += visible;
        inRows += line.looksLikeRow() && line.width > 1 ? visible : 0;
    }
    return inRows / all;
}

/// Digits with gaps, in lines of one length, are characters and no numbers.
bool looksLikeSpacedDigits(const GuessedLines &lines)
{
    std::set<qsizetype> lengths;
    std::set<int> widths;
    for (const GuessedLine &line : lines) {
        if (line.text.contains(u',') || line.text.contains(u';') || line.text.contains(u'\t'))
            return false;
        if (!line.isEmpty()) {
            lengths.insert(line.text.size());
            widths.insert(line.width);
        }
    }
    return lengths.size() == 1 && widths.size() > 1;
}

/// Wide gaps between characters are empty cells, and no separators.
bool hasOpenSpaces(const GuessedLines &lines)
{
    static const QRegularExpression gap(R"([^\s,;|] {3,}[^\s,;|])");
    const auto hasGap = [](const GuessedLine &line) {
        return line.looksLikeRow() && line.body.contains(gap);
    };
    return 2 * std::ranges::count_if(lines, hasGap)
           > std::ranges::count_if(lines, &rows::RowLine::looksLikeRow);
}

bool looksLikeWords(const QString &line)
{
    static const QRegularExpression remark(
        R"(\A\s*(?:;|//|'|\[[A-Za-z]|[A-Za-z][\w -]*(?::|=)(?:\s|\z|\d)|[A-Za-z][a-z_]{3,}\s*=))");
    static const QRegularExpression word(R"(\p{L}{3,})");
    static const QRegularExpression notSpoken(R"((.)\1\1|\A[^aeiouy]*\z|\A(..)\2)",
                                              QRegularExpression::CaseInsensitiveOption);
    qsizetype letters = 0;
    for (auto words = word.globalMatch(line); words.hasNext();) {
        const QString each = words.next().captured();
        letters += each.size() > 20 || each.contains(notSpoken) ? 0 : each.size();
    }
    return line.contains(remark) || 3 * letters > line.size() - line.count(u' ');
}

std::set<Cell> valuesIn(GuessedBlock lines, const std::function<bool(const GuessedLine &)> &counts)
{
    std::set<Cell> values;
    for (const GuessedLine &line : lines) {
        if (counts(line))
            values.insert(line.cells.begin(), line.cells.end());
    }
    return values;
}

bool isMostlyOf(const std::set<Cell> &values, const GuessedLine &line)
{
    const auto isKnown = [&](Cell cell) { return values.contains(cell); };
    return 2 * std::ranges::count_if(line.cells, isKnown) >= line.width;
}

/// Lines of one length in a row are a block of cells, whatever they spell.
void markCharacterRows(GuessedLines &lines)
{
    constexpr std::size_t sureRun = 5;
    for (GuessedLine &line : lines)
        line.setRow(line.looksLikeRow() && !looksLikeWords(line.isWrapped ? line.body : line.text)
                    && !line.text.trimmed().contains(u'\t'));
    // Where the rows are strings, the lines round them are code.
    const int width = rows::usualWidth(lines);
    const auto isUsual = [&](const GuessedLine &line) {
        return line.looksLikeRow() && line.width == width;
    };
    const auto wrapped = std::ranges::count_if(
        lines, [&](const GuessedLine &line) { return isUsual(line) && line.isWrapped; });
    const bool areStrings = wrapped > 1 && 2 * wrapped > std::ranges::count_if(lines, isUsual);
    for (auto begin = lines.begin(), end = begin; begin != lines.end(); begin = end) {
        end = std::find_if(begin, lines.end(),
                           [&](const GuessedLine &line) { return line.width != begin->width; });
        const std::span run(begin, end);
        const auto rows =
            static_cast<std::size_t>(std::ranges::count_if(run, &rows::RowLine::looksLikeRow));
        if (begin->width < 3 || rows == 0 || (run.size() < sureRun && 2 * rows <= run.size()))
            continue;
        const std::set<Cell> values = valuesIn(run, &rows::RowLine::looksLikeRow);
        for (GuessedLine &line : run) {
            // A title can be as long as the rows below it by chance.
            const bool isAtEnd = &line == &run.front() || &line == &run.back();
            line.setRow(line.looksLikeRow() || !isAtEnd || isMostlyOf(values, line));
        }
    }
    for (GuessedLine &line : lines)
        line.setRow(line.looksLikeRow() && (line.isWrapped || !areStrings));
}

/// "20 15" above a level is no row of it, nor is a short line of other values among many rows of
/// one width.
void markOddLines(GuessedLines &lines)
{
    static const QRegularExpression numbers(R"(\A\s*\d+(?:[\s,;x]+\d+){0,3}\s*\z)");
    const int width = rows::usualWidth(lines);
    const auto isUsual = [&](const GuessedLine &line) {
        return line.looksLikeRow() && line.width == width;
    };
    const auto rows = std::ranges::count_if(lines, &rows::RowLine::looksLikeRow);
    const auto grouped = std::ranges::count_if(lines, &GuessedLine::hasGroups);
    const bool isEven = rows > 12 && 3 * std::ranges::count_if(lines, isUsual) >= 2 * rows;
    const std::set<Cell> values = isEven ? valuesIn(lines, isUsual) : std::set<Cell>();
    for (GuessedLine &line : lines) {
        line.mayBeTitle = line.text.contains(numbers);
        // "(0,1) (3,1)" among plain rows gives places.
        if (line.hasGroups && line.text.contains(u'(') && 3 * grouped < rows)
            line.setRow(false);
        if (isEven && line.looksLikeRow() && !isMostlyOf(values, line))
            line.kind = rows::RowLine::Kind::MostlyCells;
    }
}

/// A file whose rows have empty lines among them is still one level.
bool dropEmptyLinesAmongRows(GuessedLines &lines)
{
    const int width = rows::usualWidth(lines);
    int run = 0;
    int shortest = std::numeric_limits<int>::max();
    for (std::size_t i = 0; i <= lines.size(); ++i) {
        if (i < lines.size() && lines[i].looksLikeRow() && lines[i].width == width)
            ++run;
        else if (run > 0)
            shortest = std::min(shortest, std::exchange(run, 0));
    }
    const bool hasOneWidth =
        std::ranges::count_if(
            lines, [&](const GuessedLine &line) { return !line.isEmpty() && line.width != width; })
        <= 4;
    const auto isDropped = [](const GuessedLine &line) {
        return line.isEmpty() && !line.looksLikeRow();
    };
    return shortest < 3 && hasOneWidth && std::erase_if(lines, isDropped) > 1;
}

std::vector<GuessedBlock> blocksIn(GuessedLines &lines, bool hasSeparators)
{
    markOddLines(lines);
    // Rows of characters may be ragged, so only a short line of numbers is taken for a remark.
    const rows::TextForm form{.hasRemarks = hasSeparators};
    const std::vector<rows::RowLine> judged(lines.begin(), lines.end());
    std::vector<GuessedBlock> blocks;
    for (const rows::RowFinder::Lines run : rows::RowFinder(form, judged).runs()) {
        if (run.size() > 1 && rows::usualWidth(run) > 1)
            blocks.push_back(GuessedBlock(lines).subspan(run.data() - judged.data(), run.size()));
    }
    // Beside a level, a few short lines of numbers are a list of something else.
    const auto area = [](GuessedBlock block) {
        return std::ssize(block) * rows::usualWidth(block);
    };
    const qsizetype largest = blocks.empty() ? 0 : area(std::ranges::max(blocks, {}, area));
    const bool areFew = blocks.size() <= 3;
    std::erase_if(blocks, [&](GuessedBlock block) {
        return area(block) < largest
               && (block.size() < 3
                   || (hasSeparators && areFew && rows::usualWidth(block) <= 6
                       && 4 * area(block) < largest));
    });
    return blocks;
}

void takeBoards(GuessedLines &lines, CodingSource coding, TextGuess &guess)
{
    guess.hasEmptyLines = dropEmptyLinesAmongRows(lines);
    const GuessedLine *done = lines.data();
    qsizetype rows = 0;
    qsizetype uneven = 0;
    const std::vector<GuessedBlock> blocks = blocksIn(lines, !guess.separator.isEmpty());
    guess.doubt = findDoubt(lines, blocks, guess, coding);
    for (const GuessedBlock block : blocks) {
        GuessedBoard &board = guess.boards.emplace_back(GuessedBoard{.line = block.front().number});
        for (; done < block.data(); ++done)
            board.before.append(done->text);
        std::ranges::transform(block, std::back_inserter(board.rows), &GuessedLine::cells);
        done += block.size();
        for (const GuessedLine *line = done;
             line != lines.data() + lines.size() && !line->looksLikeRow() && !line->isEmpty();
             ++line)
            board.after.append(line->text.trimmed());
        rows += std::ssize(block);
        uneven += std::ssize(block)
                  - std::ranges::count(block, rows::usualWidth(block), &rows::RowLine::width);
    }
    // One odd row of many is a slip, which `check` should find.
    guess.isRagged = uneven > 1 && (guess.separator.isEmpty() || 4 * uneven > rows);
    guess.hasLinesAfter =
        std::any_of(done, std::as_const(lines).data() + lines.size(),
                    [](const GuessedLine &line) { return rows::saysSomething(line.text); });
}

/// A width and a height, perhaps a few more numbers, and then just that many cells, however the
/// lines fall.
bool takeStream(const GuessedLines &lines, TextGuess &guess)
{
    constexpr std::int64_t mostInHeader = 8;
    std::vector<Cell> all;
    for (const GuessedLine &line : lines)
        all.insert(all.end(), line.cells.begin(), line.cells.end());
    const int usual = rows::usualWidth(lines);
    const std::int64_t width = all.size() > 4 ? numberIn(all[0]) : 0;
    const std::int64_t height = all.size() > 4 ? numberIn(all[1]) : 0;
    if (std::min(width, height) < 2 || std::max(width, height) > limits::cellsPerSide
        || usual == width || usual == height
        || std::ranges::any_of(
            lines, [](const GuessedLine &line) { return !line.looksLikeRow() && !line.isEmpty(); }))
        return false;
    const std::int64_t extra = std::ssize(all) - width * height;
    if (extra < 2 || extra > mostInHeader)
        return false;
    QStringList header;
    std::ranges::transform(std::span(all).first(extra), std::back_inserter(header),
                           [](Cell cell) { return QString::number(numberIn(cell)); });
    GuessedBoard &board = guess.boards.emplace_back(GuessedBoard{{header.join(u' ')}});
    for (auto row = all.begin() + extra; row != all.end(); row += width)
        board.rows.emplace_back(row, row + width);
    return true;
}

/// Boards are layers if the lines above them come round in turn, or are marked as headings.
void findLayers(TextGuess &guess)
{
    static const QRegularExpression marked(R"(\A(?:\[\D+\]|\D+[:=])\z)");
    QStringList labels;
    for (const GuessedBoard &board : guess.boards)
        labels.append(board.before.value(board.before.size() - 1).trimmed());
    const qsizetype period =
        labels.indexOf(labels.first(), 1) > 0 ? labels.indexOf(labels.first(), 1) : labels.size();
    QStringList headings = labels.first(period);
    if (period < 2 || period > limits::layersPerGame || labels.size() % period != 0
        || headings.contains("") || headings.removeDuplicates() > 0)
        return;
    for (qsizetype i = 0; i < labels.size(); ++i) {
        const bool isHeading = labels[i] == headings[i % period]
                               && (labels.size() > period || labels[i].contains(marked));
        if (!isHeading || guess.boards[i].size() != guess.boards[i - i % period].size())
            return;
    }
    guess.headings = headings;
    for (GuessedBoard &board : guess.boards)
        board.before.removeLast();
}

QString separatorIn(const GuessedLines &lines)
{
    static const QRegularExpression gap(R"([^\s,;|]([,;|] ?|\t| )[ \t]*[^\s,;|])");
    const int width = rows::usualWidth(lines);
    const auto row = std::ranges::find_if(
        lines, [&](const GuessedLine &line) { return line.looksLikeRow() && line.width == width; });
    if (row == lines.end())
        return " ";
    static const QRegularExpression anySeparator(R"([\s,;|"']+)");
    static const QRegularExpression decimals(R"((?<=\d),\d+)");
    const bool hasDecimalCommas = row->body.split(anySeparator, Qt::SkipEmptyParts).size() > width;
    const QString found =
        gap.match(hasDecimalCommas ? QString(row->body).remove(decimals) : row->body).captured(1);
    return found.isEmpty() ? " " : found;
}

GuessedLines chooseCoding(const QString &text, std::optional<CellCoding> coding, TextGuess &guess)
{
    GuessedLines lines = linesAs(text, CellCoding::Number, " ");
    const bool isColumn = rows::usualWidth(lines) == 1 && lines.size() > 8
                          && std::ranges::all_of(lines, [](const GuessedLine &line) {
                                 return line.text.size() < 4 || line.width > 1;
                             });
    if (coding ? coding == CellCoding::Number
               : (shareInRows(lines) > (rows::usualWidth(lines) > 3 ? 0.2 : 0.4)
                  && !looksLikeSpacedDigits(lines))
                     || isColumn) {
        guess.coding = CellCoding::Number;
    } else if (lines = linesAs(text, CellCoding::Character, " ");
               shareInRows(lines) < 0.8 || hasOpenSpaces(lines)) {
        lines = linesAs(text, CellCoding::Character, {});
        markCharacterRows(lines);
        return lines;
    }
    guess.separator = separatorIn(lines);
    return lines;
}

int paddedDigitsOf(const GuessedBoard &board, const GuessedLines &lines)
{
    static const QRegularExpression number(R"(-?\d[\w.]*+)");
    rows::ZeroPadding zeros;
    auto line = std::ranges::lower_bound(lines, board.line, {}, &GuessedLine::number);
    for (std::int64_t left = board.size().area();
         line != lines.end() && left > 0 && !zeros.isSettled(); ++line) {
        if (line->kind != GuessedLine::Kind::Cells)
            continue;
        left -= std::ssize(line->cells);
        for (auto found = number.globalMatch(line->body); found.hasNext() && !zeros.isSettled();)
            zeros.add(found.next().captured());
    }
    return zeros.digits();
}

} // namespace

Size GuessedBoard::size() const
{
    const auto longest =
        std::ranges::max_element(rows, {}, [](const std::vector<Cell> &row) { return row.size(); });
    return {static_cast<int>(longest->size()), static_cast<int>(rows.size())};
}

std::optional<TextGuess> guessText(const QString &text, std::optional<CellCoding> coding)
{
    TextGuess guess;
    GuessedLines lines = chooseCoding(text, coding, guess);
    if (guess.coding != CellCoding::Number || !takeStream(lines, guess))
        takeBoards(lines, coding ? CodingSource::Given : CodingSource::Guessed, guess);
    std::int64_t cells = 0;
    std::set<Cell> values;
    for (const GuessedBoard &board : guess.boards) {
        cells += board.size().area();
        for (const std::vector<Cell> &row : board.rows)
            values.insert(row.begin(), row.end());
    }
    // Prose and source code have a few lines that could be rows too, with few repeats in them.
    const bool isMostlyCells =
        cells * (guess.separator.isEmpty() ? 6 : 24) > text.size()
        && (cells < 40 || cells > 2 * std::ssize(values) || guess.coding == CellCoding::Number);
    if (guess.boards.empty() || !isMostlyCells)
        return {};
    for (const GuessedBoard &board : guess.boards) {
        if (guess.coding == CellCoding::Number && guess.digits == 0)
            guess.digits = paddedDigitsOf(board, lines);
    }
    findLayers(guess);
    if (!guess.doubt)
        guess.doubt = layersAsLevels(guess);
    static const QRegularExpression signedId(R"(-\d{9})");
    guess.hasSignedIds = guess.coding == CellCoding::Number && text.contains(signedId);
    return guess;
}

} // namespace tw::described

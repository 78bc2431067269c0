#include "io/formats/described/draft/gridguess.h"

#include "io/formats/described/draft/evidence.h"
#include "io/outline/literals.h"

namespace tw::described {
namespace {

using outline::Shape;

bool isPartedBy(const QStringList &lines, const QString &separator)
{
    constexpr qsizetype longestWord = 24;
    std::set<std::size_t> counts;
    bool areNumbers = true;
    for (const QString &line : lines) {
        if (separator == " " && (line.contains(u',') || line.contains(u';')))
            return false;
        const std::vector<TextRange> words = outline::wordsIn(line, {0, line.size()}, separator);
        for (const TextRange word : words) {
            if (word.in(line).isEmpty() || word.in(line).size() > longestWord
                || word.in(line).contains(u' '))
                return false;
            areNumbers = areNumbers && outline::numberIn(word.in(line));
        }
        counts.insert(words.size());
    }
    const bool mayWrap = areNumbers && separator != " ";
    return *counts.rbegin() >= 3 && (counts.size() == 1 || mayWrap);
}

/// Two digits a cell, as in "01010c01".
bool areHexPairs(const QStringList &lines)
{
    static const QRegularExpression pairs(R"(\A(?:[0-9a-fA-F]{2}){4,}\z)");
    static const QRegularExpression letter("[a-fA-F]");
    std::array<qsizetype, 3> equalAt{};
    for (const QString &line : lines) {
        if (!line.contains(pairs))
            return false;
        for (qsizetype i = 2; i < line.size(); ++i) {
            for (const int distance : {1, 2})
                equalAt[distance] += line[i] == line[i - distance] ? 1 : 0;
        }
    }
    return equalAt[2] > equalAt[1] && (lines[0].size() >= 64 || !lines.filter(letter).isEmpty());
}

/// A few columns in which no pair of numbers comes twice.
bool listsPlaces(const Grid &cells)
{
    std::set<Cell> values;
    bool hasPlaces = false;
    for (int x = 0; x + 1 < cells.width() && cells.width() <= 8; ++x) {
        std::set<std::pair<Cell, Cell>> places;
        for (int y = 0; y < cells.height(); ++y) {
            places.emplace(cells.at({x, y}), cells.at({x + 1, y}));
            values.insert({cells.at({x, y}), cells.at({x + 1, y})});
        }
        hasPlaces = hasPlaces || 10 * std::ssize(places) >= 9 * cells.height();
    }
    return hasPlaces && cells.height() > cells.width() && std::ssize(values) > 6;
}

/// Names, messages and code have many different small letters, and lines of any length.
bool looksLikeProse(const Grid &cells, bool areEven)
{
    std::set<Cell> values;
    std::set<Cell> letters;
    std::int64_t changes = 0; // from one small letter to another.
    std::int64_t marks = 0;
    cells.forEachRun([&](Point, int length, Cell cell) {
        const bool isLetter = QChar::isLower(bitsOf(cell));
        values.insert(cell);
        letters.insert(isLetter ? cell : Cell{});
        changes += isLetter ? 1 : 0;
        marks += cell == Cell{u' '} ? 0 : length;
    });
    const bool isCode = !areEven && values.contains(Cell{u'"'}) && values.contains(Cell{u','});
    return isCode || values.size() > (areEven ? 60 : 20)
           || (letters.size() > (areEven ? 8 : 3) && 2 * changes > marks)
           || (!areEven && marks < 3 * std::ssize(values));
}

/// The numbers that are called a width, or that a height makes one, in the lists round a part.
std::vector<int> widthsNear(const Outline &outline, const Part &part)
{
    constexpr int furthest = 2000;
    std::vector<int> widths;
    for (const Part *own = &part; own->parent != outline::PartIndex::None;
         own = &outline[own->parent]) {
        const Part &list = outline[own->parent];
        int seen = 0;
        for (int i = static_cast<int>(list.index) + 1;
             i < static_cast<int>(list.past) && ++seen < furthest;
             i = static_cast<int>(outline.parts()[i].past)) {
            const Part &member = outline.parts()[i];
            const std::optional<Part> value = scalarOf(outline, member);
            const int number = value ? outline[value->inside].toInt() : 0;
            if (number > 2 && namesWidth(labelOf(outline, member)))
                widths.push_back(number);
        }
    }
    // As in `int map[6][8] = {`.
    static const QRegularExpression bound(R"(\]\[(\d++)\])");
    widths.push_back(
        bound.match(outline[{part.whole.begin, part.inside.begin}]).capturedView(1).toInt());
    return widths;
}

bool namesSide(QStringView key, const QStringList &sides)
{
    static const QStringList owners{"map",   "level", "grid",  "board", "room", "maze",
                                    "world", "num",   "n",     "this",  "self", "of",
                                    "count", "in",    "tiles", "stage", "nb"};
    QStringList words = wordsOfName(key.toString());
    words.removeIf([](const QString &word) { return owners.contains(word); });
    return sides.contains(words.join(QString()).remove("map"));
}

/// The items that are called alike, if they are most of a list and have names.
std::vector<Part> rowsAmong(const Outline &outline, const std::vector<const Part *> &items,
                            QString &step)
{
    std::map<QString, std::vector<Part>> byLabel;
    for (const Part *item : items)
        byLabel[withCounters(labelOf(outline, *item))].push_back(*item);
    const auto &[label, rows] =
        *std::ranges::max_element(byLabel, {}, [](const auto &each) { return each.second.size(); });
    static const QRegularExpression counted(R"(\A[\w-]*\{n\}\z)");
    const bool hasTags = outline.syntax() == Syntax::Xml || outline.syntax() == Syntax::Lisp;
    const bool hasKeys = rows.front().key.end > rows.front().key.begin;
    if (hasTags ? !label.isEmpty() && (byLabel.size() > 1 || label.contains(counted))
                : hasKeys && label.contains(counted))
        step = label;
    return step.isEmpty() && (byLabel.size() > 1 || hasKeys) ? std::vector<Part>() : rows;
}

/// The text of each row or cell. False if they are of mixed kinds, or hold more than cells.
bool sampleItems(const Outline &outline, std::span<const Part> items, int depth,
                 QStringList &strings, bool &hasWords)
{
    constexpr std::size_t enough = 64;
    for (const Part &item : items.first(std::min(items.size(), enough))) {
        const Part core = tree::coreOf(outline, item);
        const std::vector<const Part *> members = outline.members(core);
        if (depth > 0 && item.key.end > item.key.begin && !item.isAttribute)
            return false;
        if (core.shape == Shape::Text) {
            strings.append(textOf(outline, core));
        } else if (core.shape != Shape::List || members.empty()) {
            hasWords = true;
            if (core.shape != Shape::Word && (core.shape != Shape::List || depth > 0))
                return false;
        } else if (depth == 0 || (depth == 1 && members.size() == 1 && members[0]->isAttribute)) {
            std::vector<Part> cells;
            std::ranges::transform(members, std::back_inserter(cells),
                                   [](const Part *cell) { return *cell; });
            if (!sampleItems(outline, cells, depth + 1, strings, hasWords))
                return false;
        } else {
            return false;
        }
    }
    return true;
}

/// How the cells are spelt in a `list` whose items are its `rows`, or its cells.
std::optional<GridGuess> spellingOfItems(const Outline &outline, const Part &list,
                                         const std::vector<Part> &rows,
                                         std::optional<CellCoding> coding)
{
    QStringList strings;
    bool hasWords = false;
    if (rows.size() < 2 || !sampleItems(outline, rows, 0, strings, hasWords))
        return {};
    const bool endsRows = !strings.isEmpty() && strings[0].endsWith(u'\n');
    strings = strings.replaceInStrings("\n", "");
    const Shape shape = tree::coreOf(outline, rows.back()).shape;
    const bool areLetters = !hasWords && std::ranges::all_of(strings, [](const QString &each) {
        return each.size() == 1;
    });
    const bool areCells =
        strings.size() > 24 && QSet<QString>(strings.begin(), strings.end()).size() < 12
        && std::ranges::all_of(strings, [](const QString &each) { return each.size() < 4; });
    GridGuess guess;
    if (shape == Shape::Text && !hasWords && !areLetters && !areCells)
        guess = guessSpelling(strings, coding);
    guess.form.indent = 0;
    guess.coding = areLetters ? CellCoding::Character : guess.coding;
    guess.isFlat = list.shape == Shape::Chain
                       ? !endsRows
                       : shape != Shape::List && (hasWords || areLetters || areCells);
    guess.form.isByColumn =
        QStringList{"col", "column"}.contains(labelOf(outline, rows.front()), Qt::CaseInsensitive);
    return guess;
}

QStringList filledLinesOf(const QString &text)
{
    QStringList lines = text.split(u'\n');
    for (QString &line : lines)
        line.remove(u'\r');
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    return lines;
}

bool hasEvenRows(const Result<tree::GridText> &text)
{
    return text && std::ranges::all_of(text->cells, [&](const auto &line) {
               return std::ssize(line) == text->values.width();
           });
}

/// The first that makes two or more whole rows of so many cells.
std::optional<int> firstWidthDividing(qsizetype count, const std::vector<int> &widths)
{
    const auto found = std::ranges::find_if(
        widths, [&](int width) { return width > 2 && count % width == 0 && count > width; });
    return found == widths.end() ? std::nullopt : std::optional(*found);
}

/// A short list that is not laid out in even lines is too little to go by.
std::optional<int> widthByLook(const std::vector<Cell> &cells, int line, bool isVouchedFor)
{
    if (cells.size() < 48 && line == 0 && !isVouchedFor)
        return std::nullopt;
    return likeliestWidth(cells, line);
}

/// Settles the coding and the likeness of the cells that were read. False if they make no grid.
bool judgeCells(const GridSpec &spec, const Hints &hints, GridGuess &guess)
{
    const bool isEven = !guess.form.isRagged;
    std::set<Cell> values;
    guess.cells.forEachRun([&](Point, int, Cell cell) { values.insert(cell); });
    const auto isWord = [](Cell cell) { return wordIn(cell).has_value(); };
    const auto isFraction = [&](Cell cell) {
        return isWord(cell) && outline::numberIn(spec.cellText(cell));
    };
    if (guess.coding == CellCoding::Number && std::ranges::any_of(values, isWord))
        guess.coding = CellCoding::Word;
    const bool isProse =
        guess.coding == CellCoding::Character && looksLikeProse(guess.cells, isEven);
    const bool isTable = guess.coding != CellCoding::Character
                         && (!isEven || std::ranges::any_of(values, isFraction)
                             || (!guess.isFlat && listsPlaces(guess.cells)));
    guess.likeness = isProse || isTable ? 0 : likenessOfCells(guess.cells);
    if (hints.vouchesFor(guess.part.whole) && guess.cells.height() > 1 && (hints.coding || !isTable)
        && (hints.coding || guess.cells.width() > 2))
        guess.likeness = std::max(guess.likeness, 0.5);
    return guess.likeness > 0 || (!isProse && !isTable && guess.cells.height() > 2);
}

} // namespace

bool namesWidth(QStringView key)
{
    return namesSide(key,
                     {"width", "w", "cols", "columns", "xlen", "xsize", "sizex", "length", "wide"});
}

bool namesHeight(QStringView key)
{
    return namesSide(key, {"height", "h", "rows", "ylen", "ysize", "sizey", "high"});
}

QString labelOf(const Outline &outline, const Part &part)
{
    return outline[part.key.end > part.key.begin ? part.key : part.name].toString();
}

QString withCounters(QString text)
{
    static const QRegularExpression number("[0-9]+");
    return text.replace(number, "{n}");
}

QString GridGuess::style() const
{
    return QString("%1 %2 %3 %4 %5")
        .arg(coding == CellCoding::Character)
        .arg(form.cellWidth)
        .arg(form.separator.trimmed(), form.rowSeparator, rowStep);
}

GridGuess guessSpelling(const QStringList &lines, std::optional<CellCoding> coding)
{
    GridGuess guess{.coding = CellCoding::Character};
    for (const QString mark : {"|", "/", ";"}) {
        const QStringList rows =
            lines.size() == 1 ? lines[0].split(mark, Qt::SkipEmptyParts) : QStringList();
        if (rows.size() >= 3
            && std::ranges::all_of(rows, [&](const QString &row) { return row.size() > 2; })) {
            guess = guessSpelling(rows, coding);
            guess.form.rowSeparator = mark;
            return guess;
        }
    }
    if (coding == CellCoding::Character)
        return guess;
    for (const QString separator : {",", ";", "|", " "}) {
        if (isPartedBy(lines, separator))
            return {.form = {.separator = separator}};
    }
    if (areHexPairs(lines))
        return {.form = {.cellWidth = 2, .base = 16}};
    static const QRegularExpression sign(R"(\S)");
    qsizetype indent = 100;
    for (const QString &line : lines)
        indent = line.contains(sign) ? std::min(indent, line.indexOf(sign)) : indent;
    guess.form.indent = static_cast<int>(indent % 100);
    return guess;
}

bool readGuess(const Outline &outline, const std::vector<Part> &rows,
               const std::vector<int> &widths, const Hints &hints, GridGuess &guess)
{
    const GridSpec spec{.coding = guess.coding,
                        .blank = guess.coding == CellCoding::Character ? Cell{u' '} : Cell{}};
    const auto read = [&](std::optional<int> length) {
        return rows.empty() ? tree::readGrid(outline, guess.part, {guess.form, spec, length})
                            : tree::readRows(outline, rows, {guess.form, spec});
    };
    Result<tree::GridText> text = read({});
    const bool mayWrap = !hasEvenRows(text) && guess.coding != CellCoding::Character;
    if (rows.empty()
        && (guess.isFlat || !text || text->values.height() == 1
            || (mayWrap && !text->hasLiterals))) {
        const std::vector<Cell> cells = tree::cellsOf(outline, guess.part, {guess.form, spec});
        const int line = hasEvenRows(text) && text->values.height() > 1 ? text->values.width() : 0;
        const bool keepsLines =
            guess.coding == CellCoding::Character && text && text->values.height() > 1;
        std::optional<int> width = firstWidthDividing(std::ssize(cells), widths);
        if (!width)
            width =
                keepsLines ? line : widthByLook(cells, line, hints.vouchesFor(guess.part.whole));
        if (!width)
            return false;
        guess.isFlat = true;
        guess.linesAreRows = *width == line;
        text = read(width);
    }
    if (!text)
        return false;
    guess.cells = text->values;
    guess.form.isRagged = !hasEvenRows(text);
    const bool isDecimal = guess.coding == CellCoding::Number && guess.form.base == 10;
    guess.form.digits = isDecimal ? tree::zerosOf(outline, *text, {}).digits() : 0;
    return judgeCells(spec, hints, guess);
}

std::optional<GridGuess> guessGrid(const Outline &outline, const Part &part, const Hints &hints)
{
    constexpr qsizetype shortest = 11;
    if (part.shape == Shape::Word || part.inside.end - part.inside.begin < shortest)
        return {};
    const Part core = tree::coreOf(outline, part);
    const std::vector<const Part *> items = outline.items(core);
    if (core.shape == Shape::Formula || (core.hasChildren() && items.size() < 2))
        return {};
    GridGuess guess;
    std::vector<Part> rows;
    if (core.shape == Shape::Text) {
        const QString text = textOf(outline, core);
        const QStringList lines = filledLinesOf(text);
        if (lines.isEmpty()
            || (lines.size() < 3 && !hints.vouchesFor(part.whole) && text.count(text.back()) < 4
                && text.count(text.front()) < 4))
            return {};
        guess = guessSpelling(lines, hints.coding);
    } else if (!items.empty()) {
        QString step;
        rows = rowsAmong(outline, items, step);
        const std::optional<GridGuess> spelling =
            spellingOfItems(outline, core, rows, hints.coding);
        if (!spelling)
            return {};
        guess = *spelling;
        guess.rowStep = step;
    } else {
        guess.isFlat = true;
    }
    guess.part = part;
    const bool mayBeFlat = guess.isFlat || core.shape == Shape::Text;
    const std::vector<int> widths = mayBeFlat ? widthsNear(outline, part) : std::vector<int>();
    if (!readGuess(outline, guess.rowStep.isEmpty() ? std::vector<Part>() : rows, widths, hints,
                   guess))
        return {};
    return guess;
}

} // namespace tw::described

#include "io/codec/rows/leveltext.h"

#include "io/codec/rows/statedsizes.h"
#include "io/image/picture.h"
#include "io/text/textfile.h"
#include "model/base/tr.h"

namespace tw::rows {

namespace {

/// Cuts all that follows the header into rows, if it has just as many cells as that says.
bool readAsStream(LevelText &text)
{
    const int width = text.headerNumber("width").value_or(0);
    const int height = text.headerNumber("height").value_or(0);
    if (text.layers.size() > 1 || text.spec->form.isRagged || !text.syntax(0).hasSeparators()
        || !requireLevelSize(width, height))
        return false;
    std::vector<TextRange> rows;
    std::int64_t count = 0;
    for (const TextRange line : linesIn(text.text, {text.header->range.end, text.text.size()})) {
        if (text.spec->entityOn(text.text, line))
            continue;
        const qsizetype most = Size{width, height}.area() - count + 1;
        for (const Field &field :
             text.syntax(0).fields(line.in(text.text), StrayWords::Alike, most)) {
            if (count == 0 && wordIn(field.cell))
                return false;
            if (count++ % width == 0)
                rows.push_back({line.begin + field.range.begin});
            rows.back().end = line.begin + field.range.end;
        }
    }
    if (count != Size{width, height}.area())
        return false;
    text.layers.front().rows = rows;
    return text.isStream = true;
}

void findRows(LevelText &text)
{
    const TextForm &form = text.spec->form;
    qsizetype from = text.header ? text.header->range.end : 0;
    for (std::size_t i = 0; i < text.layers.size(); ++i) {
        const std::vector<TextRange> headings =
            headingsIn(text.text, {from, text.text.size()}, form.headings[i]);
        if (!headings.empty()) {
            text.layers[i].heading = headings.front();
            from = nextLineAt(text.text, headings.front().end);
        }
    }
    qsizetype end = text.text.size();
    for (std::size_t i = text.layers.size(); i-- > 0;) {
        LevelText::Layer &layer = text.layers[i];
        if (!layer.heading && i > 0)
            continue;
        const qsizetype begin = layer.heading ? nextLineAt(text.text, layer.heading->end)
                                : text.header ? text.header->range.end
                                              : 0;
        const std::vector<RowLine> lines =
            rowLinesIn(*text.spec, i, text.text, {begin, std::max(begin, end)});
        const RowFinder finder(form, lines);
        layer.rows = form.hasRemarks && !layer.heading ? finder.largestBoard() : finder.allRows();
        end = layer.heading ? layer.heading->begin : begin;
    }
}

Size measure(LevelText &text)
{
    Size size;
    for (std::size_t i = 0; i < text.layers.size(); ++i) {
        LevelText::Layer &layer = text.layers[i];
        layer.widths.clear();
        for (const TextRange row : layer.rows) {
            std::vector<Field> fields = text.syntax(i).fields(
                row.in(text.text), StrayWords::Alike,
                size.height > limits::cellsPerSide ? 1 : RowSyntax::mostFieldsInRow);
            layer.widths.push_back(static_cast<int>(fields.size()));
            // Where rows end anywhere, spaces at their ends do not make a level wider.
            while (text.spec->form.isRagged && fields.size() > 1
                   && layer.widths.back() < RowSyntax::mostFieldsInRow
                   && fields.back().cell == Cell{u' '}
                   && text.syntax(i).grid().coding == CellCoding::Character)
                fields.pop_back();
            size = {std::max(size.width, static_cast<int>(fields.size())),
                    std::max(size.height, static_cast<int>(layer.widths.size()))};
        }
    }
    for (LevelText::Layer &layer : text.layers)
        std::ranges::replace_if(
            layer.widths, [&](int width) { return width > size.width; }, size.width);
    return size;
}

/// Where the lines do not bear the header out, the game may be one that reads number after number.
Size findCells(LevelText &text)
{
    text.header = text.spec->header.find(text.text, {0, text.text.size()});
    findRows(text);
    const Size size = measure(text);
    const std::vector<int> &widths = text.layers.front().widths;
    if (text.headerNumber("height") == size.height
        && 2 * std::ranges::count(widths, text.headerNumber("width")) > size.height)
        return size;
    if (text.header && readAsStream(text))
        return measure(text);
    const std::optional<LineTemplate::Match> whole =
        std::exchange(text.header, text.spec->header.findAtStart(text.text));
    if (text.header && readAsStream(text))
        return measure(text);
    text.header = whole;
    return size;
}

Error cellNeedsEncoding(const LevelText &text, TextRange row, Cell cell)
{
    const QString byte = withRawBytesAsLatin1(QChar(bitsOf(cell)));
    return {.line = text.lineAt(row.begin),
            .cause =
                Tr::tr("A cell is the byte %1, which is not UTF-8. Name the file's encoding under "
                       "[files] in the description, such as encoding = \"ISO-8859-1\".")
                    .arg("0x" + QString::fromLatin1(byte.toLatin1().toHex()))};
}

Status readCells(LevelText &text, Size size)
{
    std::vector<Cell> cells;
    for (std::size_t i = 0; i < text.layers.size(); ++i) {
        const RowSyntax syntax = text.syntax(i);
        Grid &grid = text.level.grids[i] = Grid(size, syntax.grid().blank);
        for (int y = 0; const TextRange row : text.layers[i].rows) {
            cells.clear();
            std::ranges::transform(syntax.fields(row.in(text.text), StrayWords::Named, size.width),
                                   std::back_inserter(cells), &Field::cell);
            cells.resize(std::min<std::size_t>(cells.size(), size.width));
            const auto raw =
                std::ranges::find_if(cells, [](Cell cell) { return isRawByte(bitsOf(cell)); });
            if (raw != cells.end() && syntax.grid().coding == CellCoding::Character)
                return cellNeedsEncoding(text, row, *raw);
            grid.writeRow({0, y++}, cells);
        }
    }
    return Done{};
}

void readHeaderValues(LevelText &text)
{
    const Fields values = text.spec->header.valuesOf(*text.header, text.text);
    const auto take = [&](const QString &prefix, Fields &fields) {
        for (auto &[key, value] : fields) {
            if (values.contains(prefix + key))
                value = values.at(prefix + key);
        }
    };
    take({}, text.level.properties);
    for (const EntityKind &kind : text.spec->game.schema().entityKinds) {
        if (!text.spec->form.markerScales.contains(kind.id))
            continue;
        const double scale = text.spec->form.markerScales.at(kind.id);
        const auto cellAt = [&](const char *axis) {
            return std::floor(*text.headerNumber(kind.id + axis) / scale);
        };
        text.level.entities.push_back(Entity::of(kind, {cellAt(".x"), cellAt(".y")}));
        take(kind.id + u'.', text.level.entities.back().fields);
    }
}

void readEntityLines(LevelText &text)
{
    text.entityLines = text.spec->entityLinesIn(text.text);
    std::erase_if(text.entityLines, [&](const EntityLine &line) {
        const qsizetype at = line.match.range.begin;
        return text.header && text.header->range.begin <= at && at < text.header->range.end;
    });
    std::ranges::transform(text.entityLines, std::back_inserter(text.level.entities),
                           &EntityLine::entity);
    text.level.entities = withLiveLinks(std::move(text.level.entities));
}

/// The commas and brackets beside a row go by its place, and are no part of what is said there.
QString withoutPunctuation(QString words)
{
    static const QRegularExpression ends(R"(\A[\s"',;+.)\]}]++(?=[/#<-])|[\s"'(\[{]++\z)");
    return words.remove(ends);
}

} // namespace

std::vector<TextRange> headingsIn(QStringView text, TextRange part, const QString &heading)
{
    std::vector<TextRange> lines =
        heading.isEmpty() ? std::vector<TextRange>() : linesIn(text, part);
    std::erase_if(lines, [&](TextRange line) {
        return line.in(text).trimmed().compare(heading, Qt::CaseInsensitive) != 0;
    });
    return lines;
}

Error overlongRow()
{
    return {.cause = Tr::tr("A line is too long: the limit is %1 cells in a row.")
                         .arg(limits::cellsPerSide)};
}

Result<LevelText> LevelText::read(const RowsSpec &spec, QString text)
{
    LevelText read{.spec = &spec,
                   .text = std::move(text),
                   .layers = std::vector<Layer>(spec.game.schema().grids.size()),
                   .level = spec.game.emptyLevel()};
    const Size size = findCells(read);
    if (size.area() == 0)
        return Error{.cause = Tr::tr("It has no rows of cells.")};
    if (size.width >= RowSyntax::mostFieldsInRow)
        return overlongRow();
    if (const Status allowed = requireLevelSize(size.width, size.height); !allowed)
        return allowed.error();
    if (const Status readable = readCells(read, size); !readable)
        return readable.error();
    read.enclosure = enclosureOf(read.syntax(0), read.text, read.layers.front().rows);
    if (read.header)
        readHeaderValues(read);
    readEntityLines(read);
    return read;
}

std::optional<int> LevelText::headerNumber(const QString &name) const
{
    return header ? header->number(name, text) : std::nullopt;
}

TextRange LevelText::extent() const
{
    TextRange all{header ? header->range.begin : text.size(), 0};
    for (const Layer &layer : layers) {
        if (layer.heading)
            all.begin = std::min(all.begin, layer.heading->begin);
        if (!layer.rows.empty())
            all = {std::min(all.begin, layer.rows.front().begin), layer.rows.back().end};
    }
    if (entityLines.empty())
        return all;
    return {std::min(all.begin, entityLines.front().match.range.begin),
            std::max(all.end, entityLines.back().match.range.end)};
}

std::vector<TextRange> LevelText::otherLines() const
{
    std::vector<TextRange> used;
    if (header)
        used.push_back({header->range.begin, header->range.end - 1});
    for (const Layer &layer : layers) {
        if (layer.heading)
            used.push_back(*layer.heading);
        used.insert(used.end(), layer.rows.begin(), layer.rows.end());
    }
    for (const EntityLine &line : entityLines)
        used.push_back(line.match.range);
    std::ranges::sort(used, {}, &TextRange::end);
    std::vector<TextRange> lines = linesIn(text, {0, text.size()});
    std::erase_if(lines, [&](TextRange line) {
        const auto next = std::ranges::lower_bound(used, line.begin, {}, &TextRange::end);
        return (next != used.end() && next->begin <= line.end)
               || spec->form.footer.contains(line.in(text).trimmed());
    });
    return lines;
}

QStringList LevelText::otherText() const
{
    static const QRegularExpression rowSyntax(R"(</?[\w:-]++>|\\[rn]|\b[Lbu](?=["']))");
    const auto withoutSizes = [this](QStringView code) {
        std::vector<Replacement> sizes =
            enclosure == Enclosure::None ? std::vector<Replacement>()
                                         : restatedSizes(code, {0, code.size()}, level.size(), {});
        for (Replacement &size : sizes)
            size.text.clear();
        return replaced(code, sizes);
    };
    std::map<qsizetype, QString> pieces;
    for (const TextRange line : otherLines())
        pieces[line.begin] = withoutSizes(line.in(text));
    for (std::size_t i = 0; i < layers.size(); ++i) {
        for (const TextRange row : layers[i].rows) {
            const TextRange body = syntax(i).bodyOf(row.in(text)).range;
            for (const TextRange side : {TextRange{row.begin, row.begin + body.begin},
                                         TextRange{row.begin + body.end, row.end}}) {
                if (saysSomething(side.in(text)))
                    pieces[side.begin] =
                        withoutPunctuation(withoutSizes(side.in(text)).remove(rowSyntax));
            }
        }
    }
    QStringList said;
    for (const auto &[at, piece] : pieces) {
        if (saysSomething(piece))
            said.append(piece);
    }
    return said;
}

bool saysSomething(QStringView line)
{
    return std::ranges::any_of(line, [](QChar c) { return c.isLetterOrNumber(); })
           || hasRawBytes(line);
}

} // namespace tw::rows

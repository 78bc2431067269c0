#include "io/codec/rows/textproblems.h"

#include "io/codec/rows/levelpatch.h"
#include "model/base/tr.h"
#include "model/edit/reshape.h"

namespace tw::rows {

namespace {

/// The lines that begin like those of a kind of entity, and do not fit.
std::vector<std::pair<TextRange, const EntityKind *>> slipsIn(const LevelText &text)
{
    std::vector<std::pair<TextRange, const EntityKind *>> slips;
    const auto &starts = text.spec->entityStarts;
    for (const TextRange line : starts.empty() ? std::vector<TextRange>() : text.otherLines()) {
        const auto meant = std::ranges::find_if(starts, [&](const auto &start) {
            return start.second.hasFixedText() && start.second.find(text.text, line);
        });
        if (meant != starts.end())
            slips.emplace_back(line, meant->first);
    }
    return slips;
}

/// An entity's line that only lacks its last values gets their defaults.
QString withLinesCompleted(const LevelText &text)
{
    TextPatch patch(text.text);
    for (const auto &[line, kind] : slipsIn(text)) {
        const QString &form = text.spec->form.entityLines.at(kind->id);
        const qsizetype place = std::max(form.indexOf("{x}"), form.indexOf("{y}"));
        for (qsizetype end = form.lastIndexOf(u'}'); end > place;
             end = form.lastIndexOf(u'}', end - 1)) {
            const QString whole = line.in(text.text).toString()
                                  + LineTemplate({form.mid(end + 1)}, {})
                                        .filled(lineValuesOf(Entity::of(*kind), *kind))
                                        .first();
            if (text.spec->entityOn(whole, {0, whole.size()})) {
                patch.replace(line, whole);
                break;
            }
        }
    }
    return patch.text();
}

class TextCheck
{
public:
    TextCheck(const LevelText &text, const TextEditor &editor)
        : m_text(text), m_form(text.spec->form), m_editor(editor)
    {}

    Problems run()
    {
        checkEntityLines();
        const std::vector<TextRange> strays = strayLines(m_text);
        checkHeader(strays.empty());
        for (std::size_t i = 0; i < m_text.layers.size(); ++i) {
            checkRows(i);
            checkSeparator(i);
        }
        if (const std::vector<Replacement> margins = marginsIn(m_text); !margins.empty()) {
            Problem &problem = add(
                "stray-space", margins.front().range.begin,
                Tr::tr("This row begins or ends with a space or a tab, which is no tile. The game "
                       "may take it for a cell."));
            problem.severity = Severity::Warning;
            problem.fix = Fix{Tr::tr("Remove such spaces"), m_editor([](const LevelText &now) {
                                  return replaced(now.text, marginsIn(now));
                              })};
        }
        if (!strays.empty())
            addStrays(strays);
        return m_problems;
    }

private:
    void checkEntityLines()
    {
        m_problems = entityLineProblems(m_text);
        if (m_problems.empty())
            return;
        const Result<LevelText> completed =
            LevelText::read(*m_text.spec, withLinesCompleted(m_text));
        if (!completed || !entityLineProblems(*completed).empty())
            return;
        m_problems.resize(1);
        m_problems.front().code = "bad-value";
        m_problems.front().fix =
            Fix{Tr::tr("Add the missing values to such lines"), m_editor(withLinesCompleted)};
    }

    /// The white space round rows in which every character is a cell.
    static std::vector<Replacement> marginsIn(const LevelText &text)
    {
        std::vector<Replacement> margins;
        for (std::size_t i = 0; i < text.layers.size() && text.enclosure == Enclosure::None; ++i) {
            const RowSyntax syntax = text.syntax(i);
            if (syntax.hasSeparators())
                continue;
            for (const TextRange row : text.layers[i].rows) {
                const TextRange body = syntax.bodyOf(row.in(text.text)).range;
                for (const TextRange side : {TextRange{row.begin, row.begin + body.begin},
                                             TextRange{row.begin + body.end, row.end}}) {
                    if (side.begin < side.end && side.in(text.text).trimmed().isEmpty())
                        margins.push_back({side, {}});
                }
            }
        }
        return margins;
    }

    /// Empty lines at the end harm no game.
    static std::vector<TextRange> strayLines(const LevelText &text)
    {
        const TextForm &form = text.spec->form;
        qsizetype end = 0;
        for (const LevelText::Layer &layer : text.layers)
            end = layer.rows.empty() ? end : layer.rows.back().end;
        std::vector<TextRange> lines = form.hasRemarks || text.enclosure != Enclosure::None
                                           ? std::vector<TextRange>()
                                           : text.otherLines();
        for (const auto &slip : slipsIn(text))
            std::erase_if(lines, [&](TextRange line) { return line.begin == slip.first.begin; });
        const auto setsEntitiesApart = [&](TextRange range) {
            const std::vector<TextRange> &rows = text.layers.front().rows;
            return !text.entityLines.empty() && !rows.empty() && range.begin < rows.front().begin;
        };
        std::erase_if(lines, [&](TextRange range) {
            const QStringView line = range.in(text.text).trimmed();
            if (form.isComment(line) || line.endsWith(u'=')) // code that names the rows
                return true;
            const bool isBare =
                std::ranges::none_of(line, [](QChar c) { return c.isLetterOrNumber(); });
            return line.isEmpty() ? range.begin > end || text.isStream || setsEntitiesApart(range)
                                        || !text.spec->header.isEmpty()
                                  : isBare && text.syntax(0).fields(line).empty();
        });
        return lines;
    }

    Problem &add(const char *code, qsizetype offset, const QString &message)
    {
        return m_problems.emplace_back(Problem{
            .code = code, .message = message, .line = m_text.lineAt(offset), .outlivesSave = true});
    }

    Fix mending(const QString &label, Mending how) const
    {
        return {label,
                m_editor([how](const LevelText &now) { return patchedText(now, now.level, how); })};
    }

    void checkHeader(bool isAlone)
    {
        if (!m_text.header && !m_text.spec->header.isEmpty()) {
            Problem &problem = add("bad-header", 0,
                                   Tr::tr("The header is missing or misspelt. It should be %1.")
                                       .arg(quotedLines(m_form.header)));
            if (isAlone)
                problem.fix = mending(Tr::tr("Add the header"), {.setsHeader = true});
            return;
        }
        const Size size = m_text.level.size();
        const Size said{m_text.headerNumber("width").value_or(size.width),
                        m_text.headerNumber("height").value_or(size.height)};
        if (said == size)
            return;
        add("bad-header", m_text.header->range.begin,
            Tr::tr("The header says %1 x %2, but the rows make %3 x %4.")
                .arg(said.width)
                .arg(said.height)
                .arg(size.width)
                .arg(size.height));
        if (isRectangular())
            m_problems.back().fix = mending(Tr::tr("Correct the header"), {.setsHeader = true});
    }

    bool isRectangular() const
    {
        return m_form.isRagged
               || std::ranges::all_of(m_text.layers, [this](const LevelText::Layer &layer) {
                      return std::ranges::count(layer.widths, m_text.level.size().width)
                             == std::ssize(layer.widths);
                  });
    }

    void checkRows(std::size_t index)
    {
        const LevelText::Layer &layer = m_text.layers[index];
        const Size size = m_text.level.size();
        const QString &heading = m_form.headings[index];
        if (std::ssize(layer.rows) < size.height) {
            add("missing-rows", layer.rows.empty() ? 0 : layer.rows.back().begin,
                Tr::tr("The layer %1 has %2 rows, and another has %3.")
                    .arg(m_text.syntax(index).grid().name)
                    .arg(layer.rows.size())
                    .arg(size.height))
                .fix = mending(Tr::tr("Add empty rows"), {.fillsRows = true});
        } else if (!heading.isEmpty() && !layer.heading) {
            add("bad-header", layer.rows.front().begin,
                Tr::tr("The line \"%1\" is missing above these rows.").arg(heading));
        }
        std::map<int, int> rowsByWidth;
        for (const int width : layer.widths)
            ++rowsByWidth[width];
        if (m_form.isRagged || rowsByWidth.empty() || rowsByWidth.begin()->first == size.width)
            return;
        const auto commonest = std::ranges::max_element(rowsByWidth, {}, [](const auto &entry) {
            return std::pair(entry.second, entry.first);
        });
        const int usual = rowsByWidth.size() == 1 ? size.width : commonest->first;
        const auto y = static_cast<int>(
            std::ranges::find_if(layer.widths, [usual](int width) { return width != usual; })
            - layer.widths.begin());
        Problem &problem = add("ragged-rows", layer.rows[y].begin,
                               Tr::tr("This row has %1 cells, where the others have %2.")
                                   .arg(layer.widths[y])
                                   .arg(usual));
        problem.at = Point{std::min(layer.widths[y], usual), y};
        problem.grid = static_cast<GridIndex>(index);
        problem.fix = usual == size.width
                          ? mending(Tr::tr("Fill up the short rows"), {.fillsRows = true})
                          : cutting(usual);
    }

    Fix cutting(int width) const
    {
        return {Tr::tr("Cut the long rows"), m_editor([width](const LevelText &now) {
                    return patchedText(
                        now, reframed(now.level, {{}, {width, now.level.size().height}}, {}));
                }),
                Tr::tr("the cells past column %1").arg(width)};
    }

    void checkSeparator(std::size_t index)
    {
        const std::vector<TextRange> &rows = m_text.layers[index].rows;
        const QStringView row = rows.empty() ? QStringView() : rows.front().in(m_text.text);
        const std::vector<Field> fields = m_text.syntax(index).fields(row);
        if (m_form.separator.isEmpty() || fields.size() < 2)
            return;
        const auto markIn = [](QStringView gap) {
            const auto mark =
                std::ranges::find_if(gap, [](QChar c) { return QStringView(u",;|").contains(c); });
            return mark == gap.end() ? QChar(u' ') : *mark;
        };
        const QChar found = markIn(TextRange{fields[0].range.end, fields[1].range.begin}.in(row));
        if (found == markIn(m_form.separator))
            return;
        Problem &problem =
            add("wrong-separator", rows.front().begin,
                Tr::tr("The cells are separated by \"%1\", and the game expects \"%2\".")
                    .arg(found, m_form.separator));
        problem.severity = Severity::Warning;
        problem.fix = mending(Tr::tr("Use the game's separator"), {.respellsRows = true});
    }

    void addStrays(const std::vector<TextRange> &strays)
    {
        QStringList typed;
        for (const TextRange line : strays) {
            if (!line.in(m_text.text).trimmed().isEmpty())
                typed.append(line.in(m_text.text).toString());
        }
        Problem &problem = add(
            "stray-line", strays.front().begin,
            typed.isEmpty()
                ? Tr::tr("An empty line stands among the rows.")
                : Tr::tr("%1 is no row, and the description does not say that the game skips it.")
                      .arg(quotedLines(typed)));
        problem.severity = Severity::Warning;
        const auto remove = [](const LevelText &now) {
            TextPatch patch(now.text);
            for (const TextRange line : strayLines(now))
                patch.removeLineAt(line.begin);
            return patch.text();
        };
        problem.fix = Fix{Tr::tr("Remove such lines"), m_editor(remove),
                          typed.isEmpty() ? QString() : quotedLines(typed)};
    }

    const LevelText &m_text;
    const TextForm &m_form;
    const TextEditor &m_editor;
    Problems m_problems;
};

} // namespace

Problems entityLineProblems(const LevelText &text)
{
    Problems problems;
    const auto add = [&](TextRange line, const QString &message) {
        problems.push_back({.code = unreadableCode,
                            .message = message,
                            .line = text.lineAt(line.begin),
                            .outlivesSave = true});
    };
    for (const auto &[line, kind] : slipsIn(text))
        add(line, Tr::tr("%1 does not fit \"%2\".")
                      .arg(quotedLines({line.in(text.text).toString()}),
                           text.spec->form.entityLines.at(kind->id)));
    for (const EntityLine &line : text.entityLines) {
        for (const auto &[key, value] : line.entity.fields) {
            if (const auto *link = std::get_if<EntityId>(&value);
                link && indexIn(*link) >= text.level.entities.size())
                add(line.match.range, Tr::tr("\"%1\" leads to entity %2, and the last is %3.")
                                          .arg(key, valueToText(value),
                                               QString::number(text.level.entities.size() - 1)));
        }
    }
    return problems;
}

Problems textProblems(const LevelText &text, const TextEditor &editor)
{
    return TextCheck(text, editor).run();
}

} // namespace tw::rows

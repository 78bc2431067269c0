#include "io/codec/rows/collection.h"
#include "io/codec/rows/leveltext.h"

#include <span>

namespace tw::rows {

namespace {

/// What follows the `end` of the last level is said of the whole file.
Collection cutAt(const QString &text, std::vector<qsizetype> starts, qsizetype end)
{
    starts.push_back(end);
    Collection collection{.preamble = text.left(starts.front()), .epilogue = text.mid(end)};
    for (std::size_t i = 1; i < starts.size(); ++i)
        collection.levels.append(text.mid(starts[i - 1], starts[i] - starts[i - 1]));
    return collection;
}

/// What lines of one purpose have in common: how they begin, with any number as 0.
QString shapeOf(QStringView line)
{
    static const QRegularExpression start(R"(\A\s*+(\W*+)(?:(\d)|(\p{L}*+)))");
    const QRegularExpressionMatch match = start.match(line);
    return match.captured(1).trimmed() + (match.hasCaptured(2) ? "0" : match.captured(3).toLower());
}

bool isLabelled(QStringView line)
{
    static const QRegularExpression label(R"(\A\W*+\p{L}[\w -]*+:)");
    return label.match(line).hasMatch();
}

/// The lines between two boards, as runs without an empty one.
struct Gap
{
    struct Paragraph
    {
        std::vector<TextRange> lines;
        QStringView first;

        qsizetype begin() const { return lines.front().begin; }
    };

    Gap(QStringView text, TextRange range) : end(range.end)
    {
        for (const TextRange line : linesIn(text, range)) {
            const bool isEmpty = line.in(text).trimmed().isEmpty();
            if (!isEmpty && !touchesNext)
                paragraphs.push_back({{}, line.in(text)});
            if (!isEmpty)
                paragraphs.back().lines.push_back(line);
            touchesNext = !isEmpty;
        }
        touchesLast = !paragraphs.empty() && paragraphs.front().begin() == range.begin;
    }

    /// Its only paragraph follows the last board with no empty line between them.
    bool isOnlyOfLast() const { return touchesLast && paragraphs.size() == 1; }

    qsizetype end;
    std::vector<Paragraph> paragraphs;
    bool touchesLast = false;
    bool touchesNext = false;
};

/// Some files put a level's text ahead of its board, some after it, and some do both. What stands
/// above the first board and below the last shows which.
class GapReader
{
public:
    GapReader(const TextForm &form, QStringView text, const std::vector<TextRange> &boards)
        : m_form(form), m_text(text), m_head(text, headAbove(boards.front().begin)),
          m_tail(text, {nextLineAt(text, boards.back().end), text.size()})
    {
        for (std::size_t i = 1; i < boards.size(); ++i) {
            m_gaps.emplace_back(
                text, TextRange{std::min(nextLineAt(text, boards[i - 1].end), boards[i].begin),
                                boards[i].begin});
        }
        if (!m_head.paragraphs.empty()) {
            m_lead = &m_head.paragraphs.back();
            m_leadShape = shapeOf(m_lead->first);
        }
        m_place = placeOfText();
    }
    Q_DISABLE_COPY_MOVE(GapReader)
    ~GapReader() = default;

    /// Where each level begins, where the last ends, and whether titles follow their boards.
    std::tuple<std::vector<qsizetype>, qsizetype, bool> starts() const
    {
        std::vector<qsizetype> starts{0};
        for (const Gap &gap : m_gaps)
            starts.push_back(gap.paragraphs.empty() ? gap.end : startIn(gap));
        starts.front() = firstStart(std::span(starts).subspan(1));
        return {starts, endOfLast(std::span(starts).subspan(1)),
                m_place != Place::Ahead && starts.front() == m_head.end};
    }

private:
    enum class Place : std::uint8_t { Ahead, RightBelow, ApartBelow };

    /// Comments that cannot hold a title, and all above them, are about the file.
    TextRange headAbove(qsizetype board) const
    {
        TextRange head{0, board};
        for (const TextRange line : linesIn(m_text, head)) {
            if (m_form.isComment(line.in(m_text)) && !isSigned(line.in(m_text)))
                head.begin = std::min(nextLineAt(m_text, line.end), board);
        }
        return head;
    }

    bool isSigned(QStringView line) const
    {
        return !m_form.comment.isEmpty() && line.trimmed().startsWith(m_form.comment);
    }

    Place placeOfText() const
    {
        const auto closeBelow = std::ranges::count_if(m_gaps, [](const Gap &gap) {
            return gap.touchesLast && !(gap.isOnlyOfLast() && gap.touchesNext);
        });
        if (m_tail.touchesLast || 2 * closeBelow > std::ssize(m_gaps))
            return Place::RightBelow;
        if (m_tail.paragraphs.empty())
            return Place::Ahead;
        const QStringView last = m_tail.paragraphs.front().first;
        const QString shape = shapeOf(last);
        const auto beginsAlike = [&](const Gap &gap) {
            return !gap.paragraphs.empty() && shapeOf(gap.paragraphs.front().first) == shape;
        };
        const bool isLastLevels =
            !m_lead
            || (m_gaps.empty() ? isLabelled(last)
                               : shape != m_leadShape && std::ranges::any_of(m_gaps, beginsAlike));
        return isLastLevels ? Place::ApartBelow : Place::Ahead;
    }

    /// Of text that has no empty line towards either board.
    qsizetype startInUnbroken(const Gap &gap) const
    {
        const std::vector<TextRange> &lines = gap.paragraphs.front().lines;
        if (m_place == Place::Ahead)
            return lines.front().begin;
        if (!m_head.touchesNext)
            return gap.end;
        const auto alike = std::ranges::find(
            lines, m_leadShape, [this](TextRange line) { return shapeOf(line.in(m_text)); });
        return alike != lines.end()                  ? alike->begin
               : isLabelled(lines.back().in(m_text)) ? gap.end
                                                     : lines.back().begin;
    }

    qsizetype startIn(const Gap &gap) const
    {
        if (gap.isOnlyOfLast())
            return gap.touchesNext ? startInUnbroken(gap) : gap.end;
        if (m_place == Place::Ahead)
            return gap.paragraphs[gap.touchesLast ? 1 : 0].begin();
        const Gap::Paragraph &last = gap.paragraphs.back();
        const bool looksLikeTitle =
            last.lines.size() == 1 || (m_lead && isSigned(m_lead->first) && isSigned(last.first));
        const bool mayBeTitle =
            m_place == Place::RightBelow
            || (m_lead && gap.paragraphs.size() > 1
                && shapeOf(last.first) != shapeOf(m_tail.paragraphs.back().first));
        const bool isTitle = gap.touchesNext || (looksLikeTitle && mayBeTitle)
                             || (m_lead && shapeOf(last.first) == m_leadShape);
        return isTitle ? last.begin() : gap.end;
    }

    /// The first level has what the `others` have. The rest above it is the file's heading.
    qsizetype firstStart(std::span<const qsizetype> others) const
    {
        static const QRegularExpression numbered(R"(\A\W*+(?:level\W*+)?\d{1,4}\s*+\z)",
                                                 QRegularExpression::CaseInsensitiveOption);
        if (!m_lead)
            return m_head.end;
        QSet<QString> shapes;
        std::size_t apart = 0;
        for (std::size_t i = 0; i < others.size(); ++i) {
            if (others[i] == m_gaps[i].end)
                continue;
            const QStringView title = TextRange{others[i], m_gaps[i].end}.in(m_text);
            shapes.insert(shapeOf(title));
            apart += !m_gaps[i].touchesNext && isSigned(title) ? 1 : 0;
        }
        for (const TextRange line : m_lead->lines) {
            if (shapes.contains(shapeOf(line.in(m_text)))
                || (shapes.isEmpty() && numbered.match(line.in(m_text)).hasMatch()))
                return line.begin;
        }
        const bool areOthersUntitled = !others.empty() && shapes.isEmpty();
        const bool isTitle =
            m_head.touchesNext
            || (m_lead->lines.size() == 1 && !(areOthersUntitled && m_place == Place::ApartBelow))
            || (isSigned(m_lead->first) && 2 * apart > others.size());
        return isTitle ? m_lead->begin() : m_head.end;
    }

    /// Comments below the last level are about the file, past as many paragraphs as others have.
    qsizetype endOfLast(std::span<const qsizetype> others) const
    {
        std::size_t kept = m_tail.touchesLast || m_place == Place::ApartBelow ? 1 : 0;
        for (std::size_t i = 0; i < others.size() && kept > 0; ++i) {
            const auto staysBehind = [&](const Gap::Paragraph &each) {
                return each.begin() < others[i];
            };
            kept = std::max<std::size_t>(kept,
                                         std::ranges::count_if(m_gaps[i].paragraphs, staysBehind));
        }
        const bool hasMore = m_tail.paragraphs.size() > kept;
        return hasMore && (kept == 0 || isSigned(m_tail.paragraphs[kept].first))
                   ? m_tail.paragraphs[kept].begin()
                   : m_text.size();
    }

    const TextForm &m_form;
    QStringView m_text;
    Gap m_head;
    Gap m_tail;
    std::vector<Gap> m_gaps;
    const Gap::Paragraph *m_lead = nullptr; ///< The last of the head.
    QString m_leadShape;
    Place m_place = Place::Ahead;
};

} // namespace

Collection splitAmong(const RowsSpec &spec, const QString &text,
                      const std::vector<TextRange> &boards)
{
    if (boards.empty())
        return {.preamble = text};
    auto [starts, end, titlesFollow] = GapReader(spec.form, text, boards).starts();
    // A header's first line is the level's own even if it is empty.
    for (std::size_t i = 0; i < boards.size() && spec.header.beginsWithText(); ++i) {
        qsizetype start = boards[i].begin;
        for (qsizetype line = 0; line < spec.form.header.size(); ++line)
            start = lineAbove(text, start);
        if (i == 0 || start > boards[i - 1].end)
            starts[i] = std::min(starts[i], start);
    }
    Collection collection = cutAt(text, starts, end);
    collection.titlesFollow = titlesFollow;
    return collection;
}

std::optional<Collection> splitByMarks(const RowsSpec &spec, const QString &text)
{
    const TextForm &form = spec.form;
    std::vector<qsizetype> starts;
    if (spec.header.hasFixedText())
        starts = spec.header.everyStart(text);
    else if (spec.header.isEmpty() && !form.headings.front().isEmpty())
        std::ranges::transform(headingsIn(text, {0, text.size()}, form.headings.front()),
                               std::back_inserter(starts), &TextRange::begin);
    else
        return {};
    // Comments right above a level are about it.
    for (qsizetype least = -1; qsizetype & start : starts) {
        const qsizetype mark = start;
        for (qsizetype above = lineAbove(text, start);
             above > least && above < start && form.isComment(TextRange{above, start}.in(text));
             above = lineAbove(text, start))
            start = above;
        least = mark;
    }
    return cutAt(text, starts, text.size());
}

} // namespace tw::rows

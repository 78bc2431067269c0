#include "io/codec/rows/collection.h"

#include "io/codec/rows/statedsizes.h"
#include "io/codec/rows/titles.h"
#include "model/base/tr.h"

#include <QSet>

namespace tw::rows {

namespace {

/// Stretches each board over its entities' lines. Lines that touch only one board belong to it. The
/// others go to the board above, unless the file has such lines ahead of its boards.
void takeInEntityLines(const RowsSpec &spec, QStringView text, std::vector<TextRange> &boards)
{
    std::vector<TextRange> runs;
    for (const EntityLine &line : spec.entityLinesIn(text)) {
        if (runs.empty() || nextLineAt(text, runs.back().end) != line.match.range.begin)
            runs.push_back(line.match.range);
        runs.back().end = line.match.range.end;
    }
    if (runs.empty() || boards.empty())
        return;
    const bool comeFirst =
        runs.front().begin < boards.front().begin && runs.back().begin < boards.back().begin;
    const std::vector<TextRange> rows = boards;
    for (const TextRange run : runs) {
        const std::size_t below =
            std::ranges::upper_bound(rows, run.begin, {}, &TextRange::begin) - rows.begin();
        const bool touchesAbove = below > 0 && nextLineAt(text, rows[below - 1].end) == run.begin;
        const bool touchesBelow =
            below < rows.size() && nextLineAt(text, run.end) == rows[below].begin;
        if (below == 0 || (touchesAbove == touchesBelow ? comeFirst : touchesBelow))
            boards[below].begin = std::min(boards[below].begin, run.begin);
        else
            boards[below - 1].end = run.end;
    }
}

/// Puts levels into the file that `model` is, one after the other.
class Joiner
{
public:
    Joiner(const RowsSpec &spec, const Collection &model)
        : m_spec(spec), m_model(model), m_isList(model.enclosure != Enclosure::None),
          m_own(model.levels.begin(), model.levels.end())
    {
        for (qsizetype i = 0; i + 1 < model.levels.size(); ++i)
            m_endings.insert(endingOf(model.levels[i]));
    }

    /// A level from elsewhere loses the kinds of line end that the file does not have.
    void adoptLineEnds(QStringList &levels)
    {
        const QString sample = m_model.preamble + m_model.levels.join(QString());
        m_lineEnd = lineEndIn(countLineEnds(sample) > 0 ? sample : levels.value(0));
        QSet<QString> used{m_lineEnd};
        for (const TextRange line : linesIn(sample, {0, sample.size()}))
            used.insert(sample.mid(line.end, nextLineAt(sample, line.end) - line.end));
        for (QString &level : levels) {
            if (!m_own.contains(level) && !used.contains(lineEndIn(level)))
                level = withLineEnds(level, m_lineEnd);
        }
    }

    const QString &lineEnd() const { return m_lineEnd; }

    /// From now on an empty line follows the file's heading.
    void setHeadingApart()
    {
        if (!m_model.preamble.isEmpty() && countLineEnds(endingOf(m_model.preamble)) < 2)
            m_afterHeading = m_lineEnd;
    }

    QString joined(const QStringList &levels) const
    {
        QString text = m_isList ? restatedOpening(m_model.preamble, m_model.levels.size(),
                                                  levels.size(), largestNew(levels))
                                : m_model.preamble + m_afterHeading;
        for (qsizetype i = 0; i < levels.size(); ++i) {
            text += i + 1 < levels.size() ? m_model.between.value(i)
                                          : m_model.between.mid(i).join(QString());
            text += m_isList ? listItem(levels, i) : plainItem(levels, i);
        }
        return text + m_model.epilogue;
    }

private:
    /// The end of a level's last line and the empty lines after that; in a list, the next indent
    /// too.
    QString endingOf(const QString &level) const
    {
        const auto isEnding = [this](QChar c) {
            return m_isList ? c.isSpace() : c == u'\n' || c == u'\r';
        };
        return level.right(std::find_if_not(level.rbegin(), level.rend(), isEnding)
                           - level.rbegin());
    }

    QString usualEnding() const
    {
        if (m_model.levels.size() > 1)
            return endingOf(m_model.levels.first());
        const QString &opening = m_model.preamble;
        if (const QString indent = endingOf(opening); m_isList && countLineEnds(indent) > 0)
            return indent;
        if (m_isList)
            return m_lineEnd + QString(opening.size() - opening.lastIndexOf(u'\n') - 1, u' ');
        return splitByMarks(m_spec, {}) ? m_lineEnd : m_lineEnd + m_lineEnd;
    }

    QString endingFor(const QStringList &levels, qsizetype index) const
    {
        QString own = endingOf(levels[index]);
        const bool isNewFile = m_model.levels.isEmpty();
        if (index + 1 == levels.size())
            return isNewFile ? own : endingOf(m_model.levels.last());
        return m_endings.contains(own) || (isNewFile && !own.isEmpty()) ? own : usualEnding();
    }

    QString plainItem(const QStringList &levels, qsizetype index) const
    {
        QString item =
            levels[index].chopped(endingOf(levels[index]).size()) + endingFor(levels, index);
        // Without a title or an empty line between them, two levels would be read as one.
        if (index + 1 < levels.size() && countLineEnds(endingOf(item)) < 2
            && Collection::split(m_spec, item + levels[index + 1]).levels.size() < 2)
            item += m_lineEnd;
        return item;
    }

    QString listItem(const QStringList &levels, qsizetype index) const
    {
        if (levels.size() == m_model.levels.size() && levels[index] == m_model.levels[index])
            return levels[index];
        QString item = levels[index].trimmed();
        const bool isLast = index + 1 == levels.size();
        if (m_model.enclosure == Enclosure::Brackets) {
            item = withComma(
                item, levels.size() == m_model.levels.size() ? endsInComma(m_model.levels[index])
                      : isLast && !m_model.levels.isEmpty()  ? endsInComma(m_model.levels.last())
                                                             : !isLast && isInBrackets());
        }
        const QString ending = endingFor(levels, index);
        // A comment at its end must not swallow what follows.
        const QStringView lastLine = QStringView(item).sliced(item.lastIndexOf(u'\n') + 1);
        const bool mayEndInComment =
            lastLine.contains(u"//") || lastLine.contains(u"--") || lastLine.contains(u" # ");
        return item + (mayEndInComment && countLineEnds(ending) == 0 ? m_lineEnd : ending);
    }

    bool isInBrackets() const { return bracketsOpenedBy(m_model.preamble) > 0; }

    Size largestNew(const QStringList &levels) const
    {
        Size largest;
        for (const QString &level : levels) {
            if (m_own.contains(level))
                continue;
            if (const Result<LevelText> text = LevelText::read(m_spec, level)) {
                const bool hasEndMark = // as a string of C has
                    text->enclosure == Enclosure::Brackets && !text->syntax(0).hasSeparators();
                largest = {std::max(largest.width, text->level.size().width + (hasEndMark ? 1 : 0)),
                           std::max(largest.height, text->level.size().height)};
            }
        }
        return largest;
    }

    const RowsSpec &m_spec;
    const Collection &m_model;
    bool m_isList;
    QSet<QString> m_own;
    QSet<QString> m_endings;
    QString m_lineEnd;
    QString m_afterHeading;
};

bool saysTheSame(const RowsSpec &spec, const QString &first, const QString &second)
{
    if (QStringView(first).trimmed() == QStringView(second).trimmed())
        return true;
    const Result<LevelText> one = LevelText::read(spec, first);
    const Result<LevelText> other = LevelText::read(spec, second);
    return one && other && one->level == other->level && titleIn(*one) == titleIn(*other);
}

/// The ways to keep a title from going to the board beside its own, the milder first.
enum class Tie : std::uint8_t { MarkUntitled, CloseUp };

QString tiedToItsBoard(const LevelText &text, Tie tie, bool titlesFollow, const QString &lineEnd)
{
    const TextRange rows = text.extent();
    const QString above = text.text.left(rows.begin);
    const QString board = rows.in(text.text).toString();
    const QString below = text.text.mid(rows.end);
    const auto isBlank = [](const QString &part) { return QStringView(part).trimmed().isEmpty(); };
    if (tie == Tie::MarkUntitled) {
        const QString &sign = text.spec->form.comment;
        const QString mark = sign.isEmpty() ? "Untitled" : sign;
        return !isBlank(above) || (titlesFollow && !isBlank(below)) ? text.text
               : titlesFollow ? board + lineEnd + lineEnd + mark + below
                              : mark + lineEnd + board + below;
    }
    if (!isBlank(above))
        return above.trimmed() + lineEnd + board + below;
    return isBlank(below) ? text.text : board + lineEnd + below.trimmed() + lineEnd;
}

} // namespace

Collection Collection::split(const RowsSpec &spec, const QString &text)
{
    if (std::optional<Collection> marked = splitByMarks(spec, text))
        return std::move(*marked);
    const RowSyntax syntax(spec.form, spec.game.grid());
    const std::vector<std::vector<TextRange>> boards =
        RowFinder(spec.form, rowLinesIn(spec, 0, text, {0, text.size()})).boards();
    const Enclosure kind =
        boards.empty() ? Enclosure::None : enclosureOf(syntax, text, boards.front());
    std::vector<TextRange> extents;
    if (kind != Enclosure::None) {
        for (const std::vector<TextRange> &rows : boards)
            extents.push_back(cellsOfRows(syntax, text, rows));
        if (std::optional<Collection> list = splitList(text, kind, extents))
            return std::move(*list);
    }
    extents.clear();
    for (const std::vector<TextRange> &rows : boards)
        extents.push_back({rows.front().begin, rows.back().end});
    takeInEntityLines(spec, text, extents);
    Collection collection = splitAmong(spec, text, extents);
    collection.isFixed = kind != Enclosure::None;
    return collection;
}

Result<QString> Collection::joinedWith(const RowsSpec &spec, QStringList others) const
{
    const auto hasMoved = [&](qsizetype i) {
        return others[i] != levels[i] && levels.contains(others[i]);
    };
    bool isRearranged = isFixed && others.size() != levels.size();
    for (qsizetype i = 0; isFixed && enclosure == Enclosure::None && i < others.size(); ++i)
        isRearranged = isRearranged || hasMoved(i);
    if (isRearranged)
        return Error{.cause =
                         Tr::tr("The levels in this file do not each have brackets of their own in "
                                "one list. Add, delete or move a level in a text editor.")};
    Joiner joiner(spec, *this);
    joiner.adoptLineEnds(others);
    const bool canTie = enclosure == Enclosure::None && !isFixed && spec.form.hasRemarks;
    for (const std::optional<Tie> tie :
         {std::optional(Tie::MarkUntitled), std::optional(Tie::CloseUp), std::optional<Tie>()}) {
        const QString text = joiner.joined(others);
        const QStringList read = split(spec, text).levels;
        if (read.size() != others.size())
            return Error{.cause = Tr::tr("The levels would not read back one by one. Each needs at "
                                         "least two rows, with tiles in each.")};
        bool isFaithful = true;
        for (qsizetype i = 0; i < others.size(); ++i) {
            if (saysTheSame(spec, others[i], read[i]))
                continue;
            isFaithful = false;
            if (const Result<LevelText> own = LevelText::read(spec, others[i]);
                own && canTie && tie)
                others[i] = tiedToItsBoard(*own, *tie, titlesFollow, joiner.lineEnd());
        }
        if (isFaithful)
            return text;
        if (canTie && tie == Tie::CloseUp)
            joiner.setHeadingApart();
    }
    return Error{.cause = Tr::tr("A title would be read as that of another level. Give every level "
                                 "a title, in the same place.")};
}

} // namespace tw::rows

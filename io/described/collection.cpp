#include "io/described/collection.h"

#include "io/described/leveltext.h"
#include "io/described/rowfinder.h"

#include <QSet>

namespace tw::described {

namespace {

/// The lines between two levels, as runs without an empty one.
struct Gap
{
    Gap(const QString &text, TextRange range)
    {
        for (const TextRange line : linesIn(text, range)) {
            const bool isEmpty = line.in(text).trimmed().isEmpty();
            if (!isEmpty && (paragraphs.empty() || !touchesNext))
                paragraphs.push_back({line.begin, 0});
            if (!isEmpty)
                ++paragraphs.back().lines;
            touchesNext = !isEmpty;
        }
        touchesLast = !paragraphs.empty() && paragraphs.front().begin == range.begin;
    }

    struct Paragraph
    {
        qsizetype begin = 0;
        int lines = 0;
    };
    std::vector<Paragraph> paragraphs;
    bool touchesLast = false;
    bool touchesNext = false;
};

/// Some files put a level's title ahead of it and some after it. The last level shows which.
std::optional<qsizetype> startOfTitle(const Gap &gap, bool titlesFollow, bool isFirst)
{
    if (gap.paragraphs.empty())
        return {};
    const bool isAloneWithLast = !isFirst && gap.touchesLast && gap.paragraphs.size() == 1;
    if (isFirst || titlesFollow) {
        const bool isTitle =
            !isAloneWithLast && (gap.touchesNext || gap.paragraphs.back().lines == 1);
        return isTitle ? std::optional(gap.paragraphs.back().begin) : std::nullopt;
    }
    if (isAloneWithLast)
        return gap.touchesNext ? std::optional(gap.paragraphs.front().begin) : std::nullopt;
    return gap.paragraphs[gap.touchesLast ? 1 : 0].begin;
}

std::vector<qsizetype> startsByBoards(const DescribedGame &game, const QString &text)
{
    const auto boards =
        RowFinder(game.layout(), RowSyntax(game.layout(), game.grid()), text, {0, text.size()})
            .boards();
    const bool titlesFollow =
        !boards.empty() && !QStringView(text).sliced(boards.back().back().end).trimmed().isEmpty();
    std::vector<qsizetype> starts;
    qsizetype done = 0;
    for (const std::vector<TextRange> &rows : boards) {
        const Gap gap(text, {done, rows.front().begin});
        starts.push_back(
            startOfTitle(gap, titlesFollow, starts.empty()).value_or(rows.front().begin));
        done = nextLineAt(text, rows.back().end);
    }
    return starts;
}

bool hasMarkedStarts(const DescribedGame &game)
{
    return game.header().hasFixedText()
           || (game.header().isEmpty() && !game.layout().layers.front().heading.isEmpty());
}

std::vector<qsizetype> levelStarts(const DescribedGame &game, const QString &text)
{
    if (!hasMarkedStarts(game))
        return startsByBoards(game, text);
    if (game.header().hasFixedText())
        return game.header().everyStart(text);
    std::vector<qsizetype> starts;
    std::ranges::transform(headingsIn(text, {0, text.size()}, game.layout().layers.front().heading),
                           std::back_inserter(starts), &TextRange::begin);
    return starts;
}

/// The end of a level's last line, and the empty lines after that.
QString endingOf(const QString &level)
{
    qsizetype end = level.size();
    while (end > 0 && (level[end - 1] == u'\n' || level[end - 1] == u'\r'))
        --end;
    return level.mid(end);
}

} // namespace

Collection Collection::split(const DescribedGame &game, const QString &text)
{
    std::vector<qsizetype> starts = levelStarts(game, text);
    starts.push_back(text.size());
    Collection collection{text.left(starts.front())};
    for (std::size_t i = 1; i < starts.size(); ++i)
        collection.levels.append(text.mid(starts[i - 1], starts[i] - starts[i - 1]));
    return collection;
}

QString Collection::joined(const DescribedGame &game, const Collection &model) const
{
    const QString lineEnd = lineEndIn(model.levels.value(0, levels.value(0)));
    const QString usual = model.levels.size() > 1 ? endingOf(model.levels.first())
                          : hasMarkedStarts(game) ? lineEnd
                                                  : lineEnd + lineEnd;
    QSet<QString> endings;
    for (qsizetype i = 0; i + 1 < model.levels.size(); ++i)
        endings.insert(endingOf(model.levels[i]));
    QString text = preamble;
    for (qsizetype i = 0; i < levels.size(); ++i) {
        const QString own = endingOf(levels[i]);
        QString ending = own;
        if (i + 1 == levels.size())
            ending = model.levels.isEmpty() ? own : endingOf(model.levels.last());
        else if (!endings.contains(own) && (!model.levels.isEmpty() || own.isEmpty()))
            ending = usual;
        // Without a title or an empty line between them, two levels would be read as one.
        const QString level = levels[i].chopped(own.size());
        if (i + 1 < levels.size() && countLineEnds(ending) < 2
            && levelStarts(game, level + ending + levels[i + 1]).size() < 2)
            ending += lineEnd;
        text += level + ending;
    }
    return text;
}

} // namespace tw::described

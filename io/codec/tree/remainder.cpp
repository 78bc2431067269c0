// What a level's text holds besides the level: its faults, and all that was not understood.

#include "io/codec/rows/leveltext.h"
#include "io/codec/tree/treelevel.h"
#include "model/base/tr.h"

namespace tw::tree {
namespace {

void addLines(QStringView text, TextRange range, QStringList &lines)
{
    for (const TextRange line : linesIn(text, range)) {
        if (rows::saysSomething(line.in(text)))
            lines.append(line.in(text).toString());
    }
}

Problem problemAt(const Outline &outline, qsizetype offset, const char *code,
                  const QString &message)
{
    return {.code = code,
            .severity = Severity::Warning,
            .message = message,
            .line = outline.lineAt(offset),
            .outlivesSave = true};
}

} // namespace

QStringList textOutside(const Outline &outline, std::vector<TextRange> known)
{
    std::ranges::sort(known, {}, &TextRange::begin);
    const auto next = [&](TextRange range) {
        return std::ranges::upper_bound(known, range.begin, {}, &TextRange::end);
    };
    const auto isKnown = [&](TextRange range) {
        return next(range) != known.end() && next(range)->begin < range.end;
    };
    const QString &text = outline.text();
    std::vector<TextRange> others;
    if (outline.syntax() == Syntax::Text)
        std::ranges::remove_copy_if(linesIn(text, {0, text.size()}), std::back_inserter(others),
                                    isKnown);
    const auto end = static_cast<int>(outline.top().past);
    for (int i = static_cast<int>(outline.top().index) + 1; i < end;) {
        const Part &part = outline.parts()[i];
        const bool isOther = !isKnown(part.whole);
        if (isOther && !outline[part.inside].trimmed().isEmpty())
            others.push_back(part.whole);
        const bool isWithin = !isOther && next(part.whole)->begin <= part.whole.begin
                              && next(part.whole)->end >= part.whole.end;
        i = isOther || isWithin ? static_cast<int>(part.past) : i + 1;
    }
    std::ranges::copy(outline.commentsIn({0, text.size()}), std::back_inserter(others));
    std::ranges::stable_sort(others, {}, &TextRange::begin);
    QStringList lines;
    for (qsizetype done = 0; const TextRange other : others) {
        if (other.begin >= done)
            addLines(text, other, lines);
        done = std::max(done, other.end);
    }
    return lines;
}

QStringList TreeLevel::otherText() const
{
    std::vector<TextRange> known;
    for (const std::optional<GridText> &grid : grids) {
        if (grid)
            known.push_back({grid->lines.items.front().begin, grid->lines.items.back().end});
    }
    std::vector<const Place *> places;
    for (const SideForm *side : {&form->width, &form->height})
        std::ranges::transform(side->places, std::back_inserter(places),
                               [](const Place &place) { return &place; });
    for (const auto &property : form->properties)
        places.push_back(&property.second);
    if (!form->each.isPath()) // its first line has its number
        known.push_back({0, 1});
    std::set<QString> ofTiles;
    for (const Record &record : records.all) {
        if (record.form && record.form->at.text() != ".")
            known.push_back(record.found.part.whole);
        if (record.form && record.form->isTile())
            ofTiles.insert(
                record.entity.field<QString>(unnamedField).value_or(QString()).simplified());
    }
    std::ranges::transform(records.unused, std::back_inserter(known), &Part::whole);
    for (const Place *place : places) {
        for (const Found &found : place->allIn(*outline, outline->top()))
            known.push_back(found.part.whole);
    }
    ofTiles.erase(QString());
    return textOutside(*outline, known) + QStringList(ofTiles.begin(), ofTiles.end());
}

Problems TreeLevel::problems() const
{
    constexpr std::size_t most = 20;
    Problems problems;
    for (const std::optional<GridText> &grid : grids) {
        if (!grid || form->cells.isRagged)
            continue;
        std::map<std::size_t, int> counts;
        for (const std::vector<TextRange> &line : grid->cells)
            ++counts[line.size()];
        const std::size_t usual = std::ranges::max_element(counts, {}, [](const auto &each) {
                                      return each.second;
                                  })->first;
        for (std::size_t y = 0; y < grid->cells.size() && problems.size() < most; ++y) {
            if (grid->cells[y].size() == usual)
                continue;
            problems.push_back(problemAt(*outline, grid->lines.items[y].begin, "ragged-rows",
                                         Tr::tr("This row has %1 cells, where the others have %2.")
                                             .arg(grid->cells[y].size())
                                             .arg(usual)));
            problems.back().severity = Severity::Error;
        }
    }
    std::set<QString> strangers;
    for (const Record &record : records.all) {
        const qsizetype begin = record.found.part.whole.begin;
        if (problems.size() >= most
            || (record.form ? !record.formula : !strangers.insert(record.entity.kind).second))
            continue;
        problems.push_back(
            record.form
                ? problemAt(*outline, begin, "computed-place",
                            Tr::tr("The game works out where \"%1\" is, from %2. It is shown near "
                                   "there, and cannot be moved.")
                                .arg(record.form->word,
                                     quotedLines({(*outline)[*record.formula].toString()})))
                : problemAt(*outline, begin, "unknown-kind",
                            Tr::tr("The description has no kind \"%1\". Such things are kept, but "
                                   "not shown.")
                                .arg(record.entity.kind)));
        if (level.size().contains(record.entity.at - corner))
            problems.back().at = record.entity.at - corner;
    }
    return problems;
}

} // namespace tw::tree

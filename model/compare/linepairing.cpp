#include "model/compare/linepairing.h"

#include <QHash>

#include <numeric>

namespace tw {

namespace {

/// Lines that differ by this many strokes are as unlike as any.
constexpr int mostStrokes = 3;

/// A line as stretches of one value.
struct RunLine
{
    struct Run
    {
        int end = 0;
        Sheet::Value value = 0;
    };
    std::vector<Run> runs;
    std::size_t hash = 0;
};

std::vector<RunLine> runLinesOf(const Sheet &sheet, Sheet::Axis axis,
                                const std::vector<int> &places)
{
    std::vector<RunLine> lines(sheet.count(axis));
    for (int index = 0; RunLine & line : lines) {
        const Sheet::Value *values = sheet.line(axis, index++).data();
        const int length = static_cast<int>(places.size());
        for (int i = 0; i < length; ++i) {
            if (i + 1 == length || values[places[i + 1]] != values[places[i]])
                line.runs.push_back({i + 1, values[places[i]]});
        }
        line.hash = qHashBits(line.runs.data(), line.runs.size() * sizeof(RunLine::Run));
    }
    return lines;
}

int strokesBetween(const RunLine &before, const RunLine &after)
{
    int strokes = 0;
    const RunLine::Run *was = before.runs.data();
    const RunLine::Run *const end = after.runs.data() + after.runs.size();
    const RunLine::Run *painted = nullptr;
    for (const RunLine::Run *is = after.runs.data(); is != end && strokes < mostStrokes;) {
        const RunLine::Run *now = was->value == is->value ? nullptr : is;
        strokes += now && now != painted ? 1 : 0;
        painted = now;
        const int reached = std::min(was->end, is->end);
        was += was->end == reached ? 1 : 0;
        is += is->end == reached ? 1 : 0;
    }
    return strokes;
}

/// A line that repeats its neighbour says next to nothing, so it is cheap to add or remove. Any
/// other costs about as much as adding such a line and painting on it.
std::vector<int> gapCostsOf(const std::vector<RunLine> &lines)
{
    std::vector<int> costs(lines.size(), strokeCost * 3 / 2);
    for (std::size_t i = 1; i < lines.size(); ++i) {
        if (lines[i].hash == lines[i - 1].hash)
            costs[i] = costs[i - 1] = 1;
    }
    return costs;
}

/// The lines that a stretch of unpaired ones could pass, giving the very same lines, and those.
std::vector<int> slidingLines(const std::vector<RunLine> &lines, const Partners &partners)
{
    std::vector<int> sliding;
    const int count = static_cast<int>(lines.size());
    for (int begin = 0, end = 0; begin < count; begin = end + 1) {
        for (end = begin; end < count && !partners[end];)
            ++end;
        const int length = end - begin;
        if (length == 0)
            continue;
        for (int i = end; i < count && lines[i].hash == lines[i - length].hash; ++i)
            sliding.insert(sliding.end(), {i, i - length});
        for (int i = begin - 1; i >= 0 && lines[i].hash == lines[i + length].hash; --i)
            sliding.insert(sliding.end(), {i, i + length});
    }
    return sliding;
}

/// An insertion and a deletion cost more than moving one tile, and less than moving two.
Pairing pairRunLines(const std::vector<RunLine> &before, const std::vector<RunLine> &after,
                     const std::function<int(int, int)> &pairing)
{
    Pairing best = cheapestPairing({.removing = gapCostsOf(before),
                                    .adding = gapCostsOf(after),
                                    .opening = strokeCost * 3 / 2,
                                    .pairing = pairing,
                                    .margin = strokeCost});
    for (const int line : slidingLines(before, best.partners))
        best.isSure[line] = false;
    const Partners sources = best.sources();
    for (const int line : slidingLines(after, sources)) {
        if (sources[line])
            best.isSure[*sources[line]] = false;
    }
    return best;
}

std::vector<RunLine> wholeRunLinesOf(const Sheet &sheet, Sheet::Axis axis)
{
    std::vector<int> places(sheet.count(Sheet::across(axis)));
    std::iota(places.begin(), places.end(), 0);
    return runLinesOf(sheet, axis, places);
}

/// For each line, a sample of its runs that does not depend on where they lie.
std::vector<std::vector<std::size_t>> runSamplesOf(const std::vector<RunLine> &lines)
{
    constexpr std::size_t mostRuns = 32;
    std::vector<std::vector<std::size_t>> samples;
    for (const RunLine &line : lines) {
        std::vector<std::size_t> sample;
        RunLine::Run last;
        int lastLength = 0;
        for (const RunLine::Run &run : line.runs) {
            sample.push_back(qHashMulti(0, last.value, lastLength, run.value, run.end - last.end));
            lastLength = run.end - last.end;
            last = run;
        }
        const auto end = sample.begin() + static_cast<int>(std::min(sample.size(), mostRuns));
        std::ranges::partial_sort(sample, end);
        samples.emplace_back(sample.begin(), end);
    }
    return samples;
}

} // namespace

Pairing pairLines(const Sheet &before, const Sheet &after, Sheet::Axis axis,
                  const Pairing &crossing)
{
    std::vector<int> placesBefore;
    std::vector<int> placesAfter;
    for (const auto &[from, to] : crossing.pairs()) {
        placesBefore.push_back(from);
        placesAfter.push_back(to);
    }
    const std::vector<RunLine> was = runLinesOf(before, axis, placesBefore);
    const std::vector<RunLine> is = runLinesOf(after, axis, placesAfter);
    return pairRunLines(was, is, [&](int i, int j) {
        return was[i].hash == is[j].hash ? 0 : strokeCost * strokesBetween(was[i], is[j]);
    });
}

Pairing pairRowsAsText(const Sheet &before, const Sheet &after)
{
    const std::vector<RunLine> was = wholeRunLinesOf(before, Sheet::Rows);
    const std::vector<RunLine> is = wholeRunLinesOf(after, Sheet::Rows);
    return cheapestPairing(
        {.removing = std::vector(was.size(), 2),
         .adding = std::vector(is.size(), 2),
         .opening = 1,
         .pairing = [&](int i, int j) { return was[i].hash == is[j].hash ? 0 : 4; }});
}

Pairing pairLinesRoughly(const Sheet &before, const Sheet &after, Sheet::Axis axis)
{
    const std::vector<RunLine> was = wholeRunLinesOf(before, axis);
    const std::vector<RunLine> is = wholeRunLinesOf(after, axis);
    const auto samplesBefore = runSamplesOf(was);
    const auto samplesAfter = runSamplesOf(is);
    return pairRunLines(was, is, [&](int i, int j) {
        return qRound(mostStrokes * strokeCost
                      * (1 - sharedPart(samplesBefore[i], samplesAfter[j])));
    });
}

} // namespace tw

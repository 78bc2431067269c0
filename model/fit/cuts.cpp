#include "model/fit/scaling.h"
#include "model/fit/shrink.h"

#include <cmath>

namespace tw {
namespace {

/// How far a cut may move, in bands. It bounds how far anything strays from its relative place.
constexpr double farthestMove = 1.3;
/// Of the places within that reach, only the few where the plan changes most are tried.
constexpr std::ptrdiff_t placesTried = 8;
/// Weighs a move against the cells that it saves. It is just enough to keep plain parts even.
constexpr double costOfMoving = 0.02;

/// The open cells of each line across the cuts, summed from its start.
class OpenSums
{
public:
    OpenSums(const FloorPlan &plan, Rect area, Qt::Orientation along)
        : m_sums(along == Qt::Horizontal ? Size{area.size.height, area.size.width + 1}
                                         : Size{area.size.width, area.size.height + 1}),
          m_changes(length() + 1)
    {
        for (int place = 0; place < length(); ++place) {
            for (int line = 0; line < lines(); ++line) {
                const Point at = along == Qt::Horizontal ? Point{place, line} : Point{line, place};
                const int open = plan[area.origin + at] == Footing::Open ? 1 : 0;
                m_sums[{line, place + 1}] =
                    static_cast<std::uint16_t>(m_sums[{line, place}] + open);
                m_changes[place] += place > 0 && openIn(line, place - 1, place) != open ? 1 : 0;
            }
        }
    }

    int length() const { return m_sums.size().height - 1; }
    /// In how many lines a wall starts or ends at this place.
    int changesAt(int place) const { return m_changes[place]; }

    /// How much is blurred if the places from `first` to `end` become one, for an average line.
    double blur(int first, int end) const
    {
        std::int64_t sum = 0;
        for (int line = 0; line < lines(); ++line) {
            const int open = openIn(line, first, end);
            sum += std::int64_t{open} * (end - first - open);
        }
        return static_cast<double>(sum) / (end - first) / lines();
    }

private:
    int lines() const { return m_sums.size().width; }
    int openIn(int line, int first, int end) const
    {
        return m_sums[{line, end}] - m_sums[{line, first}];
    }

    CellTable<std::uint16_t> m_sums;
    std::vector<int> m_changes;
};

/// A place for one cut, with the cheapest way to place those before it.
struct Cut
{
    int place = 0;
    double cost = std::numeric_limits<double>::infinity();
    std::size_t previous = 0;
};

std::vector<Cut> placesNear(const OpenSums &sums, int even, int reach)
{
    std::vector<Cut> cuts;
    for (int place = std::max(1, even - reach); place <= even + reach; ++place) {
        if (place < sums.length() && place != even)
            cuts.push_back({place});
    }
    std::ranges::sort(cuts, {}, [&](const Cut &cut) {
        return std::tuple(-sums.changesAt(cut.place), std::abs(cut.place - even), cut.place);
    });
    cuts.resize(std::min(std::ssize(cuts), placesTried));
    cuts.push_back({even});
    return cuts;
}

} // namespace

std::vector<int> cutsAlongWalls(const FloorPlan &plan, Rect area, Qt::Orientation along, int count)
{
    const int first = along == Qt::Horizontal ? area.left() : area.top();
    const int length = along == Qt::Horizontal ? area.size.width : area.size.height;
    if (count == length)
        return evenCuts(first, length, count);
    const OpenSums sums(plan, area, along);
    const double band = static_cast<double>(length) / count;
    std::vector<int> cuts = evenCuts(0, length, count);
    std::vector<std::vector<Cut>> choices{{Cut{0, 0}}};
    for (int i = 1; i <= count; ++i) {
        std::vector<Cut> next =
            placesNear(sums, cuts[i], i == count ? 0 : static_cast<int>(farthestMove * band));
        for (Cut &cut : next) {
            const double move = costOfMoving * std::pow((cut.place - cuts[i]) / band, 2);
            for (std::size_t from = 0; from < choices.back().size(); ++from) {
                const Cut &last = choices.back()[from];
                if (last.place >= cut.place)
                    continue;
                if (const double cost = last.cost + move + sums.blur(last.place, cut.place);
                    cost < cut.cost)
                    cut = {cut.place, cost, from};
            }
        }
        choices.push_back(std::move(next));
    }
    std::size_t chosen = 0;
    for (int i = count; i >= 0; --i) {
        cuts[i] = first + choices[i][chosen].place;
        chosen = choices[i][chosen].previous;
    }
    return cuts;
}

} // namespace tw

#include "io/formats/described/draft/seams.h"

#include "io/formats/described/sheettext.h"

#include <bit>
#include <cmath>

namespace tw::described {
namespace {

constexpr int mostSheetValue = 100'000;
constexpr int samplesOfSide = 16;

using Side = std::array<QRgb, samplesOfSide>;

struct Sides
{
    Side left, right, top, bottom;
};

Sides sidesOf(const QImage &sheet, Rect part)
{
    const auto at = [&](int x, int y) { return qPremultiply(sheet.pixel(x, y)); };
    Sides sides{};
    for (int i = 0; i < samplesOfSide; ++i) {
        const int x = part.left() + (2 * i + 1) * part.size.width / (2 * samplesOfSide);
        const int y = part.top() + (2 * i + 1) * part.size.height / (2 * samplesOfSide);
        sides.left[i] = at(part.left(), y);
        sides.right[i] = at(part.right() - 1, y);
        sides.top[i] = at(x, part.top());
        sides.bottom[i] = at(x, part.bottom() - 1);
    }
    return sides;
}

int mismatchOf(const Side &a, const Side &b)
{
    int sum = 0;
    for (int i = 0; i < samplesOfSide; ++i)
        sum += std::abs(qRed(a[i]) - qRed(b[i])) + std::abs(qGreen(a[i]) - qGreen(b[i]))
               + std::abs(qBlue(a[i]) - qBlue(b[i])) + std::abs(qAlpha(a[i]) - qAlpha(b[i]));
    return sum;
}

/// Sums up how well the pairs that touch match, each by its rank among all that could touch.
class SeamRanking
{
public:
    explicit SeamRanking(const std::map<int, Sides> &pictures) : m_pictures(pictures) {}

    void add(const Contacts::Pairs &pairs, Side Sides::*first, Side Sides::*second)
    {
        for (const auto &[pair, count] : pairs) {
            const auto a = m_pictures.find(pair.first);
            const auto b = m_pictures.find(pair.second);
            if (a == m_pictures.end() || b == m_pictures.end())
                continue;
            const int own = mismatchOf(a->second.*first, b->second.*second);
            int lead = 0;
            for (const auto &[value, other] : m_pictures) {
                for (const int rival : {mismatchOf(a->second.*first, other.*second),
                                        mismatchOf(other.*first, b->second.*second)})
                    lead += std::clamp(rival - own, -1, 1);
            }
            // Pairs that the author uses again and again say more than one that is used once.
            const double weight = std::log2(1 + static_cast<double>(count));
            m_sum += weight * lead / (2 * static_cast<double>(m_pictures.size()));
            m_squares += weight * weight;
        }
    }

    /// By chance each lead is even from -1 to 1, and so has a variance of a third.
    double evidence() const { return m_squares > 0 ? m_sum / std::sqrt(m_squares / 3) : 0; }

private:
    const std::map<int, Sides> &m_pictures;
    double m_sum = 0;
    double m_squares = 0;
};

/// Whether square pictures leave nothing over, except perhaps the spacing after the last.
bool fills(const SheetCut &cut, int length)
{
    const int rest = (length - 2 * cut.margin) % cut.pitch().width;
    return rest == 0 || rest == cut.size.width;
}

std::vector<SheetCut> likelyCutsOf(Size sheet)
{
    constexpr int smallest = 8;
    constexpr int largest = 256;
    constexpr std::array<std::pair<int, int>, 6> gaps{
        {{0, 0}, {0, 1}, {0, 2}, {1, 1}, {1, 2}, {2, 2}}};
    std::vector<SheetCut> cuts;
    for (int side = smallest; side <= largest; ++side) {
        for (const auto &[margin, spacing] : gaps) {
            const SheetCut cut{{side, side}, margin, spacing};
            const bool isUsual = margin == 0 && std::has_single_bit(static_cast<unsigned>(side));
            if (isUsual || (fills(cut, sheet.width) && fills(cut, sheet.height)))
                cuts.push_back(cut);
        }
    }
    return cuts;
}

/// Whether the gap before the side that starts at `corner` is all of one colour, or repeats the
/// borders on both sides. `along` is a step along that side.
bool isEvidentGap(const QImage &sheet, const SheetCut &cut, Point corner, Point along)
{
    const Point across{-along.y, -along.x};
    const auto at = [&](int steps, int depth) {
        const Point p = corner + along * steps + across * depth;
        return qPremultiply(sheet.pixel(p.x, p.y));
    };
    bool isOneColour = true;
    bool repeatsBorders = cut.spacing == 2;
    for (int i = 0; i < cut.size.width; ++i) {
        for (int depth = 1; depth <= cut.spacing; ++depth)
            isOneColour = isOneColour && at(i, depth) == at(0, 1);
        repeatsBorders = repeatsBorders && at(i, 1) == at(i, 0) && at(i, 2) == at(i, 3);
    }
    return isOneColour || repeatsBorders;
}

/// Nearly all must be, since an artist may have strayed over a few.
bool hasEvidentGaps(const QImage &sheet, const SheetCut &cut)
{
    const Size places = cut.placesIn({sheet.width(), sheet.height()});
    int gaps = 0;
    int evident = 0;
    for (int i = 0; i < places.area(); ++i) {
        const Point place{i % places.width, i / places.width};
        for (const Point along : {Point{0, 1}, Point{1, 0}}) {
            if ((along.y > 0 ? place.x : place.y) == 0)
                continue;
            ++gaps;
            evident += isEvidentGap(sheet, cut, cut.partAt(place).origin, along) ? 1 : 0;
        }
    }
    return 5 * evident >= 4 * gaps;
}

/// The cut without gaps that leaves nothing over, and gives the same pictures untrimmed.
std::optional<SheetCut> plainCutLike(const SheetCut &cut, Size sheet)
{
    const Size places = cut.placesIn(sheet);
    const int side = sheet.width / std::max(places.width, 1);
    return Size{side * places.width, side * places.height} == sheet
               ? std::optional(SheetCut{{side, side}})
               : std::nullopt;
}

/// Trimming the outlines off pictures helps their seams, so a cut with gaps may fit best where
/// there are none. It then speaks for the plain cut, if there is one.
std::optional<SheetCut> cutMeantBy(const SheetCut &cut, const QImage &sheet)
{
    constexpr int usualStep = 8;
    if (cut.spacing == 0)
        return cut;
    const std::optional<SheetCut> plain = plainCutLike(cut, {sheet.width(), sheet.height()});
    // Outlines of one colour look like gaps, but pictures of 62 pixels are far rarer than of 64.
    const bool isPlainLikelier =
        plain && plain->size.width % usualStep == 0 && cut.size.width % usualStep != 0;
    return !isPlainLikelier && hasEvidentGaps(sheet, cut) ? cut : plain;
}

std::vector<int> commonestValues(const Contacts &contacts)
{
    constexpr std::size_t mostCompared = 48;
    std::vector<int> values;
    for (const auto &entry : contacts.counts())
        values.push_back(entry.first);
    std::ranges::stable_sort(values, std::greater(),
                             [&](int value) { return contacts.counts().at(value); });
    values.resize(std::min(values.size(), mostCompared));
    return values;
}

/// Nothing unless nearly all of the values have a picture with something in it.
std::optional<double> evidenceFor(const QImage &sheet, const SheetFit &fit,
                                  const std::vector<int> &values, const Contacts &contacts)
{
    const Size places = fit.cut.placesIn({sheet.width(), sheet.height()});
    std::map<int, Sides> pictures;
    std::size_t missing = 0;
    for (const int value : values) {
        const int index = value - fit.firstValue;
        if (index < 0)
            continue;
        const std::optional<Rect> part =
            index < places.area()
                ? std::optional(fit.cut.partAt({index % places.width, index / places.width}))
                : std::nullopt;
        if (part && !isBlankPart(sheet, *part))
            pictures[value] = sidesOf(sheet, *part);
        else if (value != values.front() && 5 * ++missing > values.size())
            return {};
    }
    SeamRanking ranking(pictures);
    ranking.add(contacts.across(), &Sides::right, &Sides::left);
    ranking.add(contacts.down(), &Sides::bottom, &Sides::top);
    // Sheets with gaps are rare, and chance seldom cuts a sheet into few more pictures than are
    // used.
    const bool usesMost = missing == 0 && 4 * std::ssize(pictures) >= 3 * places.area();
    return ranking.evidence() * (fit.cut.spacing > 0 ? 0.9 : 1) * (usesMost ? 1.25 : 1);
}

} // namespace

Contacts Contacts::of(const Bank &bank, GridIndex layer)
{
    constexpr int mostLevels = 64;
    constexpr std::int64_t enoughCells = 100'000;
    Contacts contacts;
    std::int64_t cells = 0;
    for (int i = 0; const auto &entry : bank.levels) {
        if (i++ % (bank.count() / mostLevels + 1) != 0 || cells > enoughCells)
            continue;
        if (const Result<Level> level = entry.second.load()) {
            contacts.addLevel(level->grid(layer));
            cells += level->size().area();
        }
    }
    return contacts;
}

void Contacts::addLevel(const Grid &grid)
{
    constexpr int longestLooked = 256;
    const auto valueAt = [&](Point p) {
        const std::uint32_t bits = grid.contains(p) ? bitsOf(grid.at(p)) : mostSheetValue;
        return bits < mostSheetValue ? static_cast<int>(bits) : -1;
    };
    for (int y = 0; y < std::min(grid.height(), longestLooked); ++y) {
        for (int x = 0; x < std::min(grid.width(), longestLooked); ++x) {
            const int value = valueAt({x, y});
            if (value < 0)
                continue;
            ++m_counts[value];
            if (const int right = valueAt({x + 1, y}); right >= 0)
                ++m_across[{value, right}];
            if (const int below = valueAt({x, y + 1}); below >= 0)
                ++m_down[{value, below}];
        }
    }
}

std::optional<SheetFit> likeliestFitOf(const QImage &sheet, const Contacts &contacts)
{
    constexpr double leastEvidence = 3;
    constexpr double leastRatio = 1.5;
    const std::vector<int> values = commonestValues(contacts);
    const Size size{sheet.width(), sheet.height()};
    std::vector<SheetFit> fits;
    for (const SheetCut &cut : likelyCutsOf(size)) {
        for (const int firstValue : {0, 1}) {
            const double evidence =
                evidenceFor(sheet, {cut, firstValue}, values, contacts).value_or(0);
            if (const auto meant =
                    leastRatio * evidence > leastEvidence ? cutMeantBy(cut, sheet) : std::nullopt)
                fits.push_back({*meant, firstValue, evidence});
        }
    }
    const auto best = std::ranges::max_element(fits, {}, &SheetFit::evidence);
    if (best == fits.end() || best->evidence < leastEvidence)
        return {};
    // Such a fit gives each value the same picture, only trimmed otherwise.
    const auto isLikeBest = [&](const SheetFit &other) {
        return other.cut.placesIn(size) == best->cut.placesIn(size)
               && other.firstValue == best->firstValue;
    };
    // A gap that is really there would ruin the seams of the cut without one.
    if (const auto gapless = std::ranges::find_if(fits,
                                                  [&](const SheetFit &other) {
                                                      return other.cut == SheetCut{other.cut.size}
                                                             && fills(other.cut, size.width)
                                                             && isLikeBest(other);
                                                  });
        gapless != fits.end() && 2 * gapless->evidence > best->evidence)
        best->cut = gapless->cut;
    best->hasRival = std::ranges::any_of(fits, [&](const SheetFit &other) {
        return leastRatio * other.evidence > best->evidence && !isLikeBest(other);
    });
    return *best;
}

} // namespace tw::described

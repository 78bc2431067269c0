#include "model/terrain/grouping.h"

#include <cmath>

namespace tw {
namespace {

/// For each of the 256 sets of neighbours, its pattern's place in `allPatterns`.
const std::array<std::uint8_t, 256> &patternPlaces()
{
    static const auto places = [] {
        std::array<std::uint8_t, 256> found{};
        for (std::size_t bits = 0; bits < found.size(); ++bits)
            found[bits] = static_cast<std::uint8_t>(
                std::ranges::find(allPatterns(), patternOf(static_cast<Neighbours>(bits)))
                - allPatterns().begin());
        return found;
    }();
    return places;
}

double nLogN(double n)
{
    return n > 1 ? n * std::log(n) : 0;
}

} // namespace

Grouping::Grouping(std::vector<Survey::Block> blocks, std::size_t kindCount)
    : m_blocks(std::move(blocks)), m_belonging(m_blocks.size()), m_mentions(kindCount),
      m_parts(kindCount), m_counts(kindCount)
{
    for (std::uint32_t index = 0; index < m_blocks.size(); ++index) {
        const Survey::Block &block = m_blocks[index];
        m_mentions[indexOf(block.middle)].push_back({index});
        m_counts[indexOf(block.middle)][0] += block.count;
        for (std::size_t i = 0; i < block.around.size(); ++i) {
            std::vector<Mention> &mentions = m_mentions[indexOf(block.around[i])];
            if (mentions.empty() || mentions.back().block != index)
                mentions.push_back({index});
            mentions.back().places |= 1U << i;
        }
    }
}

void Grouping::setPart(Kind kind, Part part)
{
    const Part former = std::exchange(m_parts[indexOf(kind)], part);
    if (former == Part::Piece)
        std::erase(m_pieces, kind);
    if (part == Part::Piece)
        m_pieces.insert(std::ranges::lower_bound(m_pieces, kind), kind);
    if ((former == Part::None) == (part == Part::None))
        return;
    const std::array<std::uint8_t, 256> &placeOf = patternPlaces();
    for (const Mention &mention : m_mentions[indexOf(kind)]) {
        const Survey::Block &block = m_blocks[mention.block];
        std::array<int, 47> &counts = m_counts[indexOf(block.middle)];
        std::uint8_t &belonging = m_belonging[mention.block];
        counts[placeOf[belonging]] -= block.count;
        belonging ^= mention.places;
        counts[placeOf[belonging]] += block.count;
    }
    m_work += std::ssize(m_mentions[indexOf(kind)]) + 50 * std::ssize(m_pieces);
}

void Grouping::setOutside(Part part)
{
    for (const Kind side : {Kind::North, Kind::East, Kind::South, Kind::West})
        setPart(side, part);
}

std::vector<Kind> Grouping::kinds() const
{
    std::vector<Kind> present;
    for (std::size_t i = 0; i < m_mentions.size(); ++i) {
        if (const auto kind = static_cast<Kind>(i);
            !m_mentions[i].empty() && kind != Kind::Unlisted)
            present.push_back(kind);
    }
    return present;
}

double Grouping::merit() const
{
    constexpr double priceOfPairing = 1.5;
    std::array<double, 47> ofPatterns{};
    double all = 0;
    double sum = 0;
    for (const Kind piece : m_pieces) {
        double ofPiece = 0;
        for (std::size_t i = 0; i < ofPatterns.size(); ++i) {
            if (const int count = m_counts[indexOf(piece)][i]; count > 0) {
                sum += nLogN(count) - priceOfPairing;
                ofPatterns[i] += count;
                ofPiece += count;
            }
        }
        sum -= nLogN(ofPiece);
        all += ofPiece;
    }
    for (const double count : ofPatterns)
        sum -= nLogN(count);
    return sum + nLogN(all);
}

double Grouping::meritWith(Kind kind, Part part)
{
    const Part former = partOf(kind);
    setPart(kind, part);
    const double result = merit();
    setPart(kind, former);
    return result;
}

void Grouping::findJoins(std::optional<Kind> never)
{
    constexpr double clearGain = 4;
    constexpr int mostRounds = 3;
    // Without evidence, a terrain runs on beyond the level and has no edge there.
    setOutside(Part::None);
    const double apart = merit();
    setOutside(Part::Joined);
    if (merit() < apart - 1e-6)
        setOutside(Part::None);

    std::vector<Kind> others = kinds();
    std::erase_if(others, [&](Kind kind) { return partOf(kind) == Part::Piece || kind == never; });
    const auto changed = [this](Kind kind) {
        return partOf(kind) == Part::None ? Part::Joined : Part::None;
    };
    for (int round = 0; round < mostRounds; ++round) {
        const double atFirst = merit();
        std::vector<std::pair<double, Kind>> promising;
        for (const Kind kind : others) {
            if (const double with = meritWith(kind, changed(kind)); with > atFirst + clearGain)
                promising.emplace_back(with, kind);
        }
        if (promising.empty())
            return;
        std::ranges::sort(promising, std::greater());
        for (const auto &[with, kind] : promising) {
            if (const double now = merit(); meritWith(kind, changed(kind)) > now + clearGain)
                setPart(kind, changed(kind));
        }
    }
}

Neighbours Grouping::patternIn(const Survey::Block &block) const
{
    unsigned bits = 0;
    for (std::size_t i = 0; i < block.around.size(); ++i)
        bits |= (partOf(block.around[i]) != Part::None ? 1U : 0U) << i;
    return patternOf(static_cast<Neighbours>(bits));
}

} // namespace tw

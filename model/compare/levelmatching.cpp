#include "model/compare/levelmatching.h"

#include "model/compare/groundmerge.h"
#include "model/compare/linepairing.h"
#include "model/compare/matching.h"
#include "model/game/game.h"

#include <QHash>

namespace tw {

namespace {

/// Enough of a level to tell how like another it is, without keeping it decoded.
struct Sketch
{
    Slot slot = Slot::First;
    const LevelRef *level = nullptr;
    std::size_t cells = 0; ///< Equal for levels whose cells and entities do not differ.
    std::size_t hash = 0;  ///< Also of their properties, remarks and names.
    /// Hashes of the edges of its tiles and of its entities, sorted. An edit leaves most of them.
    std::vector<std::size_t> parts;
};

Sketch sketchOf(const Level &level)
{
    const std::size_t game = qHash(level.game->id());
    Sketch sketch{.cells = game};
    for (std::size_t i = 0; i < level.grids.size(); ++i) {
        Cell last = level.schema->grids[i].blank;
        std::array<std::size_t, 4> recent{};
        level.grids[i].forEachRun([&](Point start, int length, Cell cell) {
            sketch.cells = qHashMulti(sketch.cells, length, bitsOf(cell));
            if (std::exchange(last, cell) == cell)
                return;
            // The second hash is the same wherever those runs lie, so it outlasts new lines.
            std::shift_left(recent.begin(), recent.end(), 1);
            recent.back() = qHashMulti(game, length, bitsOf(cell));
            sketch.parts.push_back(qHashMulti(game, i, start.x, start.y, bitsOf(cell)));
            sketch.parts.push_back(qHashBits(recent.data(), sizeof recent));
        });
    }
    for (const Entity &entity : level.entities) {
        sketch.parts.push_back(qHashMulti(game, entity.kind, entity.at.x, entity.at.y));
        sketch.cells += sketch.parts.back();
    }
    sketch.hash = qHashMulti(sketch.cells, level.notes.name,
                             level.origin ? level.origin->otherText : QStringList());
    for (const auto &property : level.properties)
        sketch.hash = qHash(valueToText(property.second), sketch.hash);
    // The least hashes are a fair sample of them all.
    constexpr std::size_t mostParts = 256;
    std::ranges::sort(sketch.parts);
    sketch.parts.erase(std::ranges::unique(sketch.parts).begin(), sketch.parts.end());
    sketch.parts.resize(std::min(sketch.parts.size(), mostParts));
    sketch.parts.shrink_to_fit();
    return sketch;
}

Result<std::vector<Sketch>> sketchesOf(const Bank &bank)
{
    std::vector<Sketch> sketches;
    for (const auto &[slot, ref] : bank.levels) {
        const Result<Level> level = ref.load();
        if (!level)
            return level.error();
        sketches.push_back(sketchOf(*level));
        sketches.back().slot = slot;
        sketches.back().level = &ref;
    }
    return sketches;
}

/// Two levels seldom fit each other by chance once lines are added, so those count for little.
int distanceOf(const Alignment &alignment)
{
    int distance = alignment.cost;
    for (const Pairing &lines : alignment.lines)
        distance -= lines.gapCost * 3 / 4;
    return distance;
}

class LevelMatcher : Matching
{
public:
    LevelMatcher(std::vector<Sketch> before, std::vector<Sketch> after)
        : Matching(before.size(), after.size()), m_before(std::move(before)),
          m_after(std::move(after)), m_heirs(m_before.size())
    {}

    /// Where the levels keep their order.
    void findHeirsByOrder()
    {
        constexpr int unlike = 100;
        const auto sampleOf = [](const Sketch &sketch) {
            return std::span(sketch.parts).first(std::min<std::size_t>(sketch.parts.size(), 64));
        };
        m_heirs = pairChanged(
            count(), static_cast<int>(m_after.size()), unlike * 3 / 5, [&](int i, int j) {
                const Sketch &was = m_before[i];
                const Sketch &is = m_after[j];
                return was.hash == is.hash
                           ? 0
                           : 1 + qRound(unlike * (1 - sharedPart(sampleOf(was), sampleOf(is))));
            });
    }

    /// Where they keep their files, or their slots.
    template<typename Key>
    void findHeirsBy(Key keyOf)
    {
        std::map<std::invoke_result_t<Key, const Sketch &>, int> indices;
        for (int j = 0; const Sketch &sketch : m_after)
            indices[keyOf(sketch)] = j++;
        for (std::size_t i = 0; i < m_before.size(); ++i)
            m_heirs[i] = valueIn(indices, keyOf(m_before[i]));
    }

    std::map<Slot, LevelMatch> run(bool haveHeirsTheName)
    {
        pairHeirs([](const Sketch &was, const Sketch &is) { return was.hash == is.hash; });
        if (haveHeirsTheName)
            pairHeirsOfCopiedFiles();
        pairMoved(&Sketch::hash);
        pairHeirs([](const Sketch &was, const Sketch &is) { return was.cells == is.cells; });
        pairMoved(&Sketch::cells);
        pairLikest();
        doubtCopies();
        pairHeirs([](const Sketch &, const Sketch &) { return true; });
        std::map<Slot, LevelMatch> matches;
        for (std::size_t i = 0; i < m_before.size(); ++i) {
            if (const std::optional<int> j = partners[i])
                matches[m_before[i].slot] = {m_after[*j].slot, isSure[i]};
        }
        return matches;
    }

private:
    struct Candidate
    {
        int cost = 0;
        int from = 0;
        int to = 0;
        int distance = 0; ///< The cost without what its place counts in its favour.

        friend auto operator<=>(const Candidate &, const Candidate &) = default;
    };

    int count() const { return static_cast<int>(m_before.size()); }
    bool hasFreeHeir(int i) const { return m_heirs[i] && !sources[*m_heirs[i]]; }

    template<typename Condition>
    void pairHeirs(Condition isMatch)
    {
        for (int i = 0; i < count(); ++i) {
            if (!partners[i] && hasFreeHeir(i) && isMatch(m_before[i], m_after[*m_heirs[i]]))
                pair(i, *m_heirs[i]);
        }
    }

    Alignment alignmentOf(int i, int j) const
    {
        return align(Sheet(groundOf(*m_before[i].level->load())),
                     Sheet(groundOf(*m_after[j].level->load())));
    }

    /// A file that was edited keeps its level, even if a copy of the old one has a new name.
    void pairHeirsOfCopiedFiles()
    {
        std::set<std::size_t> inNewFiles;
        const std::set<std::optional<int>> heirs(m_heirs.begin(), m_heirs.end());
        for (int j = 0; j < std::ssize(m_after); ++j) {
            if (!heirs.contains(j))
                inNewFiles.insert(m_after[j].cells);
        }
        for (int i = 0; i < count(); ++i) {
            if (!partners[i] && hasFreeHeir(i) && inNewFiles.contains(m_before[i].cells)
                && alignmentOf(i, *m_heirs[i]).kinship == Kinship::Same)
                pair(i, *m_heirs[i]);
        }
    }

    void pairMoved(std::size_t Sketch::*hash)
    {
        pairEquals([&](int i) { return m_before[i].*hash; },
                   [&](int j) { return m_after[j].*hash; },
                   [](int, std::size_t, std::size_t copies) { return copies == 1; });
    }

    /// A level that seems to have been moved, and a near copy put in its place, may just as well
    /// have been copied and then edited.
    void doubtCopies()
    {
        for (int i = 0; i < count(); ++i) {
            if (partners[i] && hasFreeHeir(i)
                && alignmentOf(i, *m_heirs[i]).kinship == Kinship::Same)
                isSure[i] = false;
        }
    }

    /// The free levels that have each part.
    using PartIndex = std::unordered_map<std::size_t, std::vector<int>>;

    /// Those worth a close look: all if they are few, and else those that share the most parts.
    std::set<int> likelyPartners(int i, const std::vector<int> &free, const PartIndex &index) const
    {
        constexpr std::size_t few = 4;
        constexpr std::size_t common = 32; // a part that so many levels have tells nothing
        if (free.size() <= few)
            return {free.begin(), free.end()};
        std::map<int, int> votes;
        for (const std::size_t part : m_before[i].parts) {
            const auto found = index.find(part);
            if (found == index.end() || found->second.size() > common)
                continue;
            for (const int j : found->second)
                ++votes[j];
        }
        std::multimap<int, int, std::greater<>> ranked;
        for (const auto &[j, shared] : votes)
            ranked.emplace(shared, j);
        std::set<int> likely;
        for (const auto &[shared, j] : ranked) {
            if (likely.size() < few && 3 * shared >= 2 * ranked.begin()->first)
                likely.insert(j);
        }
        if (hasFreeHeir(i))
            likely.insert(*m_heirs[i]);
        return likely;
    }

    /// The cheapest first. Keeping its place counts in a level's favour.
    std::vector<Candidate> candidates() const
    {
        std::vector<int> free;
        PartIndex index;
        for (int j = 0; j < std::ssize(m_after); ++j) {
            if (sources[j])
                continue;
            free.push_back(j);
            for (const std::size_t part : m_after[j].parts)
                index[part].push_back(j);
        }
        const bool isOnlyOneLeft =
            free.size() == 1 && std::ranges::count(partners, std::optional<int>()) == 1;
        std::vector<Candidate> all;
        for (int i = 0; i < count(); ++i) {
            if (partners[i] || (isOnlyOneLeft && hasFreeHeir(i)))
                continue;
            for (const int j : likelyPartners(i, free, index)) {
                const Alignment alignment = alignmentOf(i, j);
                const bool isHeir = m_heirs[i] == j;
                if (alignment.kinship == Kinship::Same || !alignment.isTurnSure
                    || (isHeir && alignment.kinship == Kinship::Doubtful))
                    all.push_back({distanceOf(alignment) - (isHeir ? strokeCost * 3 / 2 : 0), i, j,
                                   distanceOf(alignment)});
            }
        }
        std::ranges::sort(all);
        return all;
    }

    void pairLikest()
    {
        const std::vector<Candidate> all = candidates();
        std::vector<const Candidate *> chosen(m_before.size());
        for (const Candidate &each : all) {
            if (!partners[each.from] && !sources[each.to]) {
                pair(each.from, each.to);
                chosen[each.from] = &each;
            }
        }
        for (const Candidate &rival : all) {
            const std::optional<int> holder = sources[rival.to];
            // Beside a level that was added or removed, places say nothing.
            const bool isLoose = !holder || !chosen[rival.from];
            for (const Candidate *own : {chosen[rival.from], holder ? chosen[*holder] : nullptr}) {
                if (own && own != &rival
                    && (rival.cost <= own->cost + strokeCost
                        || (isLoose && rival.distance < own->distance + strokeCost)))
                    isSure[own->from] = false;
            }
        }
    }

    std::vector<Sketch> m_before;
    std::vector<Sketch> m_after;
    /// For each of `m_before`: the level that has its place afterwards, whatever that is like.
    Partners m_heirs;
};

} // namespace

Result<std::map<Slot, LevelMatch>> matchLevels(const Bank &before, const Bank &after,
                                               const Storage &storage)
{
    Result<std::vector<Sketch>> was = sketchesOf(before);
    if (!was)
        return was.error();
    Result<std::vector<Sketch>> is = sketchesOf(after);
    if (!is)
        return is.error();
    const bool areLone = was->size() == 1 && is->size() == 1;
    LevelMatcher matching(std::move(*was), std::move(*is));
    if (storage.hasFileForEach() && !areLone)
        matching.findHeirsBy([](const Sketch &sketch) { return sketch.level->sourceName(); });
    else if ((before.hasGap() || after.hasGap()) && !areLone)
        matching.findHeirsBy([](const Sketch &sketch) { return sketch.slot; });
    else
        matching.findHeirsByOrder();
    return matching.run(storage.hasFileForEach());
}

} // namespace tw

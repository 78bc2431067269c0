#include "model/rules/world.h"

#include "model/play/dice.h"

#include <unordered_map>

namespace tw::rules {

namespace {

constexpr std::size_t mostNumberBytes = 10;

/// Seven bits a byte, the lowest first. The top bit says that more follow.
void putNumber(std::uint8_t *&out, std::uint64_t number)
{
    for (; number >= 0x80U; number >>= 7U)
        *out++ = static_cast<std::uint8_t>(number | 0x80U);
    *out++ = static_cast<std::uint8_t>(number);
}

std::uint64_t takeNumber(State::iterator &in)
{
    std::uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        const std::uint8_t byte = *in++;
        number |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80U)
            return number;
    }
}

} // namespace

// One column of border lies between each row and the next.
World::World(const Level &level, Seed seed)
    : m_piles(*level.game), m_size(level.size()), m_seed(seed),
      m_cells(static_cast<std::size_t>(m_size.width + 1) * (m_size.height + 2), Pile::Outside)
{
    for (const Direction way : allDirections)
        m_strides[static_cast<std::size_t>(way)] =
            offset(way).x + offset(way).y * (m_size.width + 1);
    const auto add = [this](Point point, Pile pile) {
        Pile &cell = m_cells[indexOf(placeOf(point))];
        if (m_size.contains(point))
            cell = m_piles.joined(cell == Pile::Outside ? Pile::Empty : cell, pile);
    };
    for (const GridIndex index : level.schema->gridIndices()) {
        std::unordered_map<Cell, Pile> known;
        level.grid(index).forEachRun([&](Point start, int length, Cell cell) {
            const auto [entry, isNew] = known.try_emplace(cell);
            if (isNew)
                entry->second = m_piles.pileOf(index, cell);
            for (int x = 0; x < length; ++x)
                add(start + Point{x, 0}, entry->second);
        });
    }
    for (const Entity &entity : level.entities)
        add(entity.at, m_piles.pileOf(*level.schema->entityKind(entity.kind)));
    rebase();
    countNewNames();
}

void World::countNewNames()
{
    while (m_whereabouts.size() < m_piles.nameCount()) {
        const auto name = static_cast<Name>(m_whereabouts.size());
        Whereabouts &named = m_whereabouts.emplace_back(Whereabouts{PlaceSet(placeCount())});
        for (std::size_t i = 0; i < placeCount(); ++i) {
            if (const auto place = static_cast<Place>(i); isInside(place) && has(place, name)) {
                named.places.flip(place);
                ++named.count;
            }
        }
    }
}

Result<Name> World::nameCalled(const QString &word)
{
    Result<Name> name = m_piles.nameCalled(word);
    countNewNames();
    return name;
}

Place World::placeOf(Point point) const
{
    return m_size.contains(point) ? static_cast<Place>((point.y + 1) * (m_size.width + 1) + point.x)
                                  : Place::Outside;
}

Point World::pointOf(Place place) const
{
    const auto index = static_cast<int>(place);
    return {index % (m_size.width + 1), index / (m_size.width + 1) - 1};
}

void World::write(Place place, Pile pile)
{
    const Pile before = std::exchange(m_cells[indexOf(place)], pile);
    const NameSet &names = m_piles.namesIn(pile);
    (names ^ m_piles.namesIn(before)).forEach([&](Name name) {
        Whereabouts &named = m_whereabouts[static_cast<std::size_t>(name)];
        named.places.flip(place);
        named.count += names.contains(name) ? 1 : -1;
        ++named.changes;
    });
    if (const Pile base = m_base[indexOf(place)]; (before == base) != (pile == base)) {
        m_differences.flip(place);
        m_differenceCount = pile == base ? m_differenceCount - 1 : m_differenceCount + 1;
    }
}

void World::set(Place place, Pile pile)
{
    if (at(place) == pile)
        return;
    m_changes.push_back({place, at(place)});
    write(place, pile);
}

bool World::move(Name name, Place from, Place to)
{
    const Piles::Split split = m_piles.split(at(from), name);
    if (split.taken != Pile::Empty && from != to) {
        set(from, split.left);
        set(to, m_piles.joined(at(to), split.taken));
    }
    return split.taken != Pile::Empty;
}

void World::declare(Variable start)
{
    m_variables.push_back(start);
    m_baseVariables.push_back(start);
    m_loadedVariables.push_back(start);
}

int World::random(int count)
{
    Dice dice(m_seed);
    dice.skip(static_cast<std::uint64_t>(m_variables.front().bits++));
    return dice.below(count);
}

void World::end(Outcome outcome, const QString &reason)
{
    if (m_outcome != Outcome::Playing)
        return;
    m_outcome = outcome;
    m_reason = reason;
}

// Each cell is its distance from the one before, and its pile. A distance of 0 brings a variable.
State World::save()
{
    if (const std::size_t most = (m_differenceCount + 2 * m_variables.size()) * mostNumberBytes;
        m_saved.size() < most)
        m_saved.resize(most);
    std::uint8_t *out = m_saved.data();
    std::size_t last = 0;
    m_differences.forEach([&](Place place) {
        putNumber(out, indexOf(place) - last);
        putNumber(out, static_cast<std::uint64_t>(at(place)));
        last = indexOf(place);
    });
    for (std::size_t i = 0; i < m_variables.size(); ++i) {
        if (m_variables[i] == m_baseVariables[i])
            continue;
        putNumber(out, 0);
        putNumber(out, i << 3U | static_cast<std::size_t>(m_variables[i].kind));
        putNumber(out, static_cast<std::uint64_t>(m_variables[i].bits));
    }
    return {m_saved.data(), out};
}

void World::load(State state)
{
    m_differences.forEach([this](Place place) { write(place, m_base[indexOf(place)]); });
    m_loadedVariables = m_baseVariables;
    std::size_t index = 0;
    for (auto in = state.begin(); in != state.end();) {
        const std::uint64_t distance = takeNumber(in);
        const std::uint64_t what = takeNumber(in);
        index += distance;
        if (distance > 0)
            write(static_cast<Place>(index), static_cast<Pile>(what));
        else
            m_loadedVariables[what >> 3U] = {static_cast<Variable::Kind>(what & 7U),
                                             static_cast<std::int64_t>(takeNumber(in))};
    }
    m_changes.clear();
    revert();
}

void World::rebase()
{
    m_base = m_cells;
    m_differences = PlaceSet(placeCount());
    m_differenceCount = 0;
    m_loadedVariables = m_baseVariables = m_variables;
    m_changes.clear();
}

void World::revert()
{
    for (; !m_changes.empty(); m_changes.pop_back())
        write(m_changes.back().place, m_changes.back().before);
    m_variables = m_loadedVariables;
    m_outcome = Outcome::Playing;
}

} // namespace tw::rules

#pragma once

#include "model/rules/piles.h"

namespace tw::rules {

/// A cell of a world, as its place in a table that has a border all round.
enum class Place : std::uint32_t { Outside = 0 };

constexpr std::size_t indexOf(Place place)
{
    return static_cast<std::size_t>(place);
}

/// It goes through its places in reading order.
using PlaceSet = BitSet<Place, std::vector<std::uint64_t>>;

/// The value of one of the rules' variables. A text is its number among those that the rules have
/// used.
struct Variable
{
    enum class Kind : std::uint8_t { Integer, Real, Boolean, Text, Nothing };

    Kind kind = Kind::Integer;
    std::int64_t bits = 0;

    friend bool operator==(Variable, Variable) = default;
};

/// How a world differs from its base, in a few bytes. Equal worlds have equal states.
using State = std::span<const std::uint8_t>;

/// The cells, the variables and the chance of one play. It changes in place, and can go back to any
/// state that it has given.
class World
{
public:
    static constexpr std::int64_t mostCells = std::int64_t{1024} * 1024;

    World(const Level &level, Seed seed);

    Piles &piles() { return m_piles; }
    const Piles &piles() const { return m_piles; }
    Result<Name> nameCalled(const QString &word);

    Size size() const { return m_size; }
    std::size_t placeCount() const { return m_cells.size(); }
    /// Any point that is not in the level gives `Outside`, here and in `next`.
    Place placeOf(Point point) const;
    Point pointOf(Place place) const;
    /// What a step adds to the place of a cell inside.
    std::ptrdiff_t stride(Direction way) const { return m_strides[static_cast<std::size_t>(way)]; }
    Place next(Place place, Direction way) const
    {
        const auto beside = static_cast<Place>(indexOf(place) + stride(way));
        return isInside(place) && isInside(beside) ? beside : Place::Outside;
    }

    std::span<const Pile> cells() const { return m_cells; }
    Pile at(Place place) const { return m_cells[indexOf(place)]; }
    bool isInside(Place place) const { return at(place) != Pile::Outside; }
    bool has(Place place, Name name) const { return m_piles.namesIn(at(place)).contains(name); }
    const PlaceSet &placesWith(Name name) const { return whereaboutsOf(name).places; }
    int count(Name name) const { return whereaboutsOf(name).count; }
    /// It grows whenever the places with that name change, so that tables know when they are stale.
    std::uint64_t changesOf(Name name) const { return whereaboutsOf(name).changes; }

    /// `place` must be inside.
    void set(Place place, Pile pile);
    /// False if there is no such thing at `from`. `to` must be inside.
    bool move(Name name, Place from, Place to);

    /// Adds a variable, at any time. All earlier states have it at `start`.
    void declare(Variable start);
    Variable variable(std::size_t index) const { return m_variables[index + 1]; }
    void setVariable(std::size_t index, Variable value) { m_variables[index + 1] = value; }
    /// From 0 up to, but without, `count`.
    int random(int count);
    /// Goes on with other random numbers than those that were to come.
    void skipChance(Seed guess)
    {
        m_variables.front().bits =
            std::int64_t{static_cast<std::uint32_t>(guess)} + (std::int64_t{1} << 32U);
    }
    bool hasUsedChance() const { return m_variables.front().bits != 0; }

    Outcome outcome() const { return m_outcome; }
    const QString &reason() const { return m_reason; }
    /// The first ending stands. It is no part of a state, and `load` and `revert` forget it.
    void end(Outcome outcome, const QString &reason);

    struct Change
    {
        Place place = Place::Outside;
        Pile before = Pile::Empty;
    };

    /// Good until the next call.
    State save();
    void load(State state);
    /// Makes this the base, whose state is empty. States from before no longer apply.
    void rebase();
    const PlaceSet &differences() const { return m_differences; }
    /// Since the last `load` or `revert`.
    std::span<const Change> changes() const { return m_changes; }
    bool hasChanged() const { return !m_changes.empty() || m_variables != m_loadedVariables; }
    /// Goes back to the state that was loaded last.
    void revert();

private:
    struct Whereabouts
    {
        PlaceSet places;
        int count = 0;
        std::uint64_t changes = 0;
    };

    const Whereabouts &whereaboutsOf(Name name) const
    {
        return m_whereabouts[static_cast<std::size_t>(name)];
    }
    void countNewNames();
    void write(Place place, Pile pile);

    Piles m_piles;
    Size m_size;
    Seed m_seed;
    std::array<std::ptrdiff_t, 4> m_strides{};
    std::vector<Pile> m_cells;
    std::vector<Pile> m_base;
    PlaceSet m_differences;
    std::size_t m_differenceCount = 0;
    std::vector<Whereabouts> m_whereabouts;
    std::vector<Change> m_changes;
    /// The first counts the random numbers that have been drawn.
    std::vector<Variable> m_variables{{}};
    std::vector<Variable> m_baseVariables{{}};
    std::vector<Variable> m_loadedVariables{{}};
    std::vector<std::uint8_t> m_saved;
    Outcome m_outcome = Outcome::Playing;
    QString m_reason;
};

} // namespace tw::rules

#pragma once

#include "model/game/game.h"

#include <bit>

/// Games whose rules are a script. The host owns all of their state, so it can copy and compare it.
namespace tw::rules {

/// All that lies on one cell, on every layer. Equal contents have equal numbers.
enum class Pile : std::uint32_t { Empty, Outside };
/// A word by which the rules ask for tiles: the id of a tile or a marker, or a role.
enum class Name : std::uint8_t {};

class NameSet
{
public:
    static constexpr std::size_t capacity = 256;

    void add(Name name) { m_words[wordOf(name)] |= bitOf(name); }
    bool contains(Name name) const { return (m_words[wordOf(name)] & bitOf(name)) != 0; }
    bool meets(const NameSet &other) const;

    /// Calls `visit` with each name that only one of the two has.
    template<typename Visitor>
    void forEachDifference(const NameSet &other, Visitor visit) const
    {
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            for (std::uint64_t bits = m_words[word] ^ other.m_words[word]; bits; bits &= bits - 1)
                visit(static_cast<Name>(word * 64 + std::countr_zero(bits)));
        }
    }

    friend bool operator==(const NameSet &, const NameSet &) = default;

private:
    static std::size_t wordOf(Name name) { return static_cast<std::size_t>(name) / 64; }
    static std::uint64_t bitOf(Name name) { return 1ULL << static_cast<std::size_t>(name) % 64; }

    std::array<std::uint64_t, capacity / 64> m_words{};
};

/// One tile on one layer, or a marker. Of the two kinds, one is null.
struct Piece
{
    const TileKind *tile = nullptr;
    const EntityKind *marker = nullptr;
    GridIndex grid = GridIndex::Main;
    Cell cell{};

    const QString &id() const { return tile ? tile->family : marker->id; }
    Role role() const { return tile ? tile->role : marker->role; }
    /// Its field, or else its number in the file.
    std::int64_t value() const;

    /// From the bottom of a pile to its top.
    friend bool operator<(const Piece &a, const Piece &b);
    friend bool operator==(const Piece &, const Piece &) = default;
};

/// The piles that one play has met, and what becomes of them. Any tiles can be piled up, but each
/// only once. A layer's blank tile is no piece: it stands for the lack of one.
class Piles
{
public:
    static constexpr std::size_t mostPiles = 100'000;
    static constexpr std::size_t mostPieces = 16;

    struct Split
    {
        Pile taken = Pile::Empty;
        Pile left = Pile::Empty;
    };

    explicit Piles(const Game &game);

    /// An id goes before a role of the same spelling.
    Result<Name> nameCalled(const QString &word);
    /// Every role has one from the start.
    static Name nameOf(Role role) { return static_cast<Name>(role); }
    std::size_t nameCount() const { return m_meanings.size(); }
    const NameSet &namesIn(Pile pile) const { return m_names[static_cast<std::size_t>(pile)]; }
    const std::vector<Piece> &piecesOf(Pile pile) const;
    std::size_t count() const { return m_names.size(); }
    /// Set when a pile could not be made, since there are too many or it would be too high.
    bool takeOverflow() { return std::exchange(m_hasOverflowed, false); }

    /// A value that is no tile is nothing.
    Pile pileOf(GridIndex grid, Cell cell);
    Pile pileOf(const EntityKind &marker);
    Pile joined(Pile a, Pile b);
    /// Takes off the topmost piece of that name, or all the parts of a stack.
    Split split(Pile pile, Name name);
    /// With a new tile of that name on it. Nothing if no tile has that name and value.
    std::optional<Pile> with(Pile pile, Name name, std::optional<std::int64_t> value);

private:
    struct Meaning
    {
        QString word;
        std::optional<Role> role;
        QStringList ids;                  ///< A pile must have them all.
        std::optional<GridIndex> blankOf; ///< It also means that this layer has nothing there.

        bool fits(const std::vector<Piece> &pieces) const;
    };

    /// A recent answer of `joined` or `split`.
    struct Remembered
    {
        std::uint64_t question = ~0ULL;
        Split answer;
    };

    Name add(const Meaning &meaning);
    Pile intern(std::vector<Piece> pieces);
    Remembered &rememberedFor(std::uint64_t question);
    std::optional<Pile> newTile(const Meaning &meaning, std::optional<std::int64_t> value);

    const Game &m_game;
    std::vector<Meaning> m_meanings;
    std::vector<NameSet> m_names;
    std::vector<std::vector<Piece>> m_pieces;
    std::map<std::vector<Piece>, Pile> m_numbers;
    std::array<Remembered, 1024> m_remembered;
    bool m_hasOverflowed = false;
};

} // namespace tw::rules

#pragma once

#include "model/game/game.h"

#include <bit>

/// Games whose rules are a script. The host owns all of their state, so it can copy and compare it.
namespace tw::rules {

/// All that lies on one cell, on every layer. Equal contents have equal numbers.
enum class Pile : std::uint32_t { Empty, Outside };
/// A word by which the rules ask for tiles: the id of a tile or a marker, or a role.
enum class Name : std::uint8_t {};

/// A set of an enum's values, with a bit for each in `Words`.
template<typename Member, typename Words>
class BitSet
{
public:
    BitSet() = default;
    /// Where `Words` is a vector: with room for this many values.
    explicit BitSet(std::size_t room) : m_words((room + 63) / 64) {}

    bool contains(Member member) const { return (m_words[wordOf(member)] & bitOf(member)) != 0; }
    void add(Member member) { m_words[wordOf(member)] |= bitOf(member); }
    void flip(Member member) { m_words[wordOf(member)] ^= bitOf(member); }

    bool meets(const BitSet &other) const
    {
        std::uint64_t shared = 0;
        for (std::size_t word = 0; word < m_words.size(); ++word)
            shared |= m_words[word] & other.m_words[word];
        return shared != 0;
    }

    /// The members that only one of the two has.
    friend BitSet operator^(BitSet a, const BitSet &b)
    {
        std::ranges::transform(a.m_words, b.m_words, a.m_words.begin(), std::bit_xor());
        return a;
    }

    std::optional<Member> first() const
    {
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            if (m_words[word] != 0)
                return static_cast<Member>(word * 64 + std::countr_zero(m_words[word]));
        }
        return {};
    }

    /// From the lowest up. `visit` may flip the member that it is given.
    template<typename Visitor>
    void forEach(Visitor visit) const
    {
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            for (std::uint64_t bits = m_words[word]; bits; bits &= bits - 1)
                visit(static_cast<Member>(word * 64 + std::countr_zero(bits)));
        }
    }

    friend bool operator==(const BitSet &, const BitSet &) = default;

private:
    static std::size_t wordOf(Member member) { return static_cast<std::size_t>(member) / 64; }
    static std::uint64_t bitOf(Member member)
    {
        return 1ULL << static_cast<std::size_t>(member) % 64;
    }

    Words m_words{};
};

constexpr std::size_t mostTileNames = 256;
using NameSet = BitSet<Name, std::array<std::uint64_t, mostTileNames / 64>>;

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

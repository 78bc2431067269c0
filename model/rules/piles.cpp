#include "model/rules/piles.h"

#include "model/base/spelling.h"
#include "model/base/tr.h"

namespace tw::rules {

namespace {

std::ptrdiff_t heightOf(Role role)
{
    constexpr std::array upwards{Role::Floor,  Role::Exit,  Role::Switch, Role::Gate, Role::Mark,
                                 Role::PickUp, Role::Solid, Role::Hazard, Role::Start};
    return std::ranges::find(upwards, role) - upwards.begin();
}

/// The cell of `tile` that has this value, if it has such a one.
std::optional<Cell> cellWithValue(const TileKind &tile, std::optional<std::int64_t> value)
{
    if (!value || (!tile.parameter() && numberIn(tile.cell) == *value))
        return tile.cell;
    if (tile.parameter() && *value >= tile.parameter()->minimum
        && *value <= tile.parameter()->maximum)
        return tile.withParameter(static_cast<int>(*value));
    return {};
}

} // namespace

std::int64_t Piece::value() const
{
    return tile && tile->parameter() ? tile->parameterOf(cell) : numberIn(cell);
}

bool operator<(const Piece &a, const Piece &b)
{
    // Kinds that are compared lie in one array, in the description's order.
    const auto order = [](const Piece &piece) {
        return std::tuple(piece.marker != nullptr, piece.grid, heightOf(piece.role()), piece.tile,
                          piece.marker, piece.cell);
    };
    return order(a) < order(b);
}

bool Piles::Meaning::fits(const std::vector<Piece> &pieces) const
{
    const auto isOnTheLayer = [this](const Piece &piece) {
        return piece.tile && piece.grid == blankOf;
    };
    if (blankOf && std::ranges::none_of(pieces, isOnTheLayer))
        return true;
    if (role)
        return std::ranges::count(pieces, *role, &Piece::role) > 0;
    return std::ranges::all_of(
        ids, [&](const QString &id) { return std::ranges::count(pieces, id, &Piece::id) > 0; });
}

Piles::Piles(const Game &game) : m_game(game), m_names(2), m_pieces(2), m_numbers{{{}, Pile::Empty}}
{
    const TileKind *blank = game.grid().tileOf(game.grid().blank);
    for (std::size_t i = 0; i < roleNames.size(); ++i) {
        const auto role = static_cast<Role>(i);
        add({.role = role,
             .blankOf =
                 blank && blank->role == role ? std::optional(GridIndex::Main) : std::nullopt});
    }
    m_names[static_cast<std::size_t>(Pile::Outside)].add(nameOf(Role::Solid));
}

Name Piles::add(const Meaning &meaning)
{
    const auto name = static_cast<Name>(m_meanings.size());
    m_meanings.push_back(meaning);
    for (std::size_t i = 0; i < m_pieces.size(); ++i) {
        if (static_cast<Pile>(i) != Pile::Outside && meaning.fits(m_pieces[i]))
            m_names[i].add(name);
    }
    return name;
}

Result<Name> Piles::nameCalled(const QString &word)
{
    if (const auto known = std::ranges::find(m_meanings, word, &Meaning::word);
        known != m_meanings.end() && !known->role)
        return static_cast<Name>(known - m_meanings.begin());
    if (m_meanings.size() == mostTileNames)
        return Error{.cause = Tr::tr("The rules use too many names of tiles.")};
    QStringList words;
    for (const GridIndex index : m_game.schema().gridIndices()) {
        const GridSpec &spec = m_game.grid(index);
        if (const TileKind *blank = spec.tileOf(spec.blank); blank && blank->family == word)
            return add({.word = word, .ids = {word}, .blankOf = index});
        for (const TileKind &tile : spec.tiles) {
            if (tile.family == word)
                return add(
                    {.word = word, .ids = tile.stack.isEmpty() ? QStringList{word} : tile.stack});
            words.append(tile.family);
        }
    }
    if (m_game.entityKind(word))
        return add({.word = word, .ids = {word}});
    for (std::size_t i = 0; i < roleNames.size(); ++i) {
        if (word == QLatin1StringView(roleNames[i]))
            return nameOf(static_cast<Role>(i));
        words.append(roleNames[i]);
    }
    words.removeDuplicates();
    return Error{.cause = Tr::tr("There is no tile \"%1\". %2").arg(word, adviceFor(word, words))};
}

const std::vector<Piece> &Piles::piecesOf(Pile pile) const
{
    return m_pieces[static_cast<std::size_t>(pile)];
}

Pile Piles::intern(std::vector<Piece> pieces)
{
    std::ranges::sort(pieces, std::less());
    pieces.erase(std::unique(pieces.begin(), pieces.end()), pieces.end());
    if (const auto known = m_numbers.find(pieces); known != m_numbers.end())
        return known->second;
    if (count() == mostPiles || pieces.size() > mostPieces) {
        m_hasOverflowed = true;
        return Pile::Empty;
    }
    const auto pile = static_cast<Pile>(count());
    NameSet &names = m_names.emplace_back();
    for (std::size_t i = 0; i < m_meanings.size(); ++i) {
        if (m_meanings[i].fits(pieces))
            names.add(static_cast<Name>(i));
    }
    m_numbers[pieces] = pile;
    m_pieces.push_back(std::move(pieces));
    return pile;
}

Pile Piles::pileOf(GridIndex grid, Cell cell)
{
    const GridSpec &spec = m_game.grid(grid);
    const TileKind *tile = spec.tileOf(cell);
    if (!tile)
        return Pile::Empty;
    std::vector<Piece> pieces;
    if (tile->stack.isEmpty())
        pieces.push_back({.tile = tile, .grid = grid, .cell = spec.canonical(cell)});
    for (const QString &id : tile->stack) {
        const TileKind &part = *std::ranges::find(spec.tiles, id, &TileKind::family);
        pieces.push_back({.tile = &part, .grid = grid, .cell = part.cell});
    }
    std::erase_if(pieces, [&](const Piece &piece) { return piece.cell == spec.blank; });
    return intern(pieces);
}

Pile Piles::pileOf(const EntityKind &marker)
{
    return intern({{.marker = &marker}});
}

Piles::Remembered &Piles::rememberedFor(std::uint64_t question)
{
    return m_remembered[(question * 0x9e3779b97f4a7c15U >> 40U) % m_remembered.size()];
}

Pile Piles::joined(Pile a, Pile b)
{
    if (a == Pile::Empty)
        return b;
    const std::uint64_t question =
        static_cast<std::uint64_t>(a) << 32U | static_cast<std::uint64_t>(b);
    Remembered &known = rememberedFor(question);
    if (known.question != question) {
        std::vector<Piece> pieces = piecesOf(a);
        pieces.insert(pieces.end(), piecesOf(b).begin(), piecesOf(b).end());
        const Pile sum = intern(std::move(pieces));
        known = {m_hasOverflowed ? Remembered().question : question, {sum}};
    }
    return known.answer.taken;
}

Piles::Split Piles::split(Pile pile, Name name)
{
    constexpr std::uint64_t isSplit = 1ULL << 63U;
    const std::uint64_t question =
        isSplit | static_cast<std::uint64_t>(pile) << 32U | static_cast<std::uint64_t>(name);
    Remembered &known = rememberedFor(question);
    if (known.question == question)
        return known.answer;
    const Meaning &meaning = m_meanings[static_cast<std::size_t>(name)];
    std::vector<Piece> left = piecesOf(pile);
    std::vector<Piece> taken;
    const auto takeTopmost = [&](const auto &wanted, const auto &projection) {
        if (const auto found = std::ranges::find(left.rbegin(), left.rend(), wanted, projection);
            found != left.rend()) {
            taken.push_back(*found);
            left.erase(std::next(found).base());
        }
    };
    if (meaning.role)
        takeTopmost(*meaning.role, &Piece::role);
    for (const QString &id : namesIn(pile).contains(name) ? meaning.ids : QStringList())
        takeTopmost(id, &Piece::id);
    const Split answer{intern(std::move(taken)), intern(std::move(left))};
    known = {m_hasOverflowed ? Remembered().question : question, answer};
    return answer;
}

std::optional<Pile> Piles::newTile(const Meaning &meaning, std::optional<std::int64_t> value)
{
    const auto isMeant = [&](const QString &id, Role role) {
        return meaning.role ? role == *meaning.role : id == meaning.word;
    };
    for (const GridIndex index : m_game.schema().gridIndices()) {
        for (const TileKind &tile : m_game.grid(index).tiles) {
            if (const std::optional<Cell> cell =
                    isMeant(tile.family, tile.role) ? cellWithValue(tile, value) : std::nullopt)
                return pileOf(index, *cell);
        }
    }
    for (const EntityKind &marker : m_game.schema().entityKinds) {
        if (isMeant(marker.id, marker.role) && !value)
            return pileOf(marker);
    }
    return {};
}

std::optional<Pile> Piles::with(Pile pile, Name name, std::optional<std::int64_t> value)
{
    const Meaning &meaning = m_meanings[static_cast<std::size_t>(name)];
    const std::optional<Pile> added = newTile(meaning, value);
    if (!added)
        return {};
    if (*added != Pile::Empty)
        return joined(split(pile, name).left, *added);
    std::vector<Piece> pieces = piecesOf(pile);
    std::erase_if(pieces,
                  [&](const Piece &piece) { return piece.tile && piece.grid == meaning.blankOf; });
    return intern(std::move(pieces));
}

} // namespace tw::rules

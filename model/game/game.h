#pragma once

#include "model/game/gameinfo.h"
#include "model/level/level.h"
#include "model/play/coach.h"
#include "model/play/solution.h"

namespace tw {

/// A menu level is only looked at, so the checks on play do not apply to it.
enum class Purpose : std::uint8_t { Played, Menu };

constexpr Purpose purposeOf(Slot slot)
{
    return slot == Slot::Menu ? Purpose::Menu : Purpose::Played;
}

/// Something that will happen in play, to be drawn over the level while it is edited.
struct Guide
{
    enum class Kind : std::uint8_t { LineOfFire, Patrol, Goal };

    Kind kind = Kind::Goal;
    Point from;
    Point to;
    std::optional<std::size_t> entity; ///< The one that causes it.
    QString meaning;                   ///< Of a goal, which the Inspector explains.

    friend bool operator==(const Guide &, const Guide &) = default;
};

/// All that Tilewright knows about one game. There is one immutable object for each.
class Game
{
public:
    explicit Game(GameInfo info) : m_info(std::move(info)) {}
    virtual ~Game() = default;
    Q_DISABLE_COPY_MOVE(Game)

    const GameInfo &info() const { return m_info; }
    const QString &id() const { return m_info.id; }
    const QString &name() const { return m_info.name; }
    /// That of its new levels.
    const Schema &schema() const { return m_info.schema; }
    /// For a level to point to. A game outlives its levels, so nothing is counted.
    std::shared_ptr<const Schema> sharedSchema() const
    {
        return {std::shared_ptr<void>(), &schema()};
    }
    const GridSpec &grid(GridIndex index = GridIndex::Main) const { return schema().grid(index); }
    const EntityKind *entityKind(const QString &kindId) const
    {
        return schema().entityKind(kindId);
    }
    const FieldSpec *property(const QString &key) const { return schema().property(key); }
    /// What the game makes of a cell, in words: "One-Way Gate, up".
    virtual QString describe(Cell cell, GridIndex index) const;

    /// Blank grids and default properties. Only a resizable main grid takes `size`.
    Level emptyLevel(std::optional<Size> size = {}) const;

    /// What a new level starts as.
    virtual Level defaultLevel(std::optional<Size> size) const = 0;
    /// Adds or changes the least that makes a level from elsewhere suit this game.
    virtual void complete(Level &level) const = 0;
    /// For `GameInfo::liesInOtherText`: the text of `model`, changed to say `level`. Null if it
    /// cannot.
    virtual std::shared_ptr<const Origin> originLike(const Level & /*level*/,
                                                     const Level & /*model*/) const
    {
        return {};
    }

    virtual Problems check(const Level &level, Purpose purpose) const = 0;
    /// What a script prints while it checks the level.
    virtual QStringList printedByCheck(const Level &) const { return {}; }
    /// Where the game's files give each level a title: this one's, which may be empty.
    virtual std::optional<QString> titleOf(const Level &) const { return {}; }
    /// The property that holds it, if one does.
    virtual const FieldSpec *titleProperty() const { return nullptr; }
    /// Changes that title.
    virtual Status retitle(Level &, const QString &) const { return Done{}; }

    virtual bool wraps(const Level &) const { return false; }
    /// How many cells the player crosses in a second at the start, where that is fixed.
    virtual std::optional<double> pace(const Level &) const { return {}; }
    virtual std::vector<Guide> guides(const Level &) const { return {}; }
    /// The cells that the player can get to, for a game that can tell.
    virtual std::optional<CellSet> reachable(const Level &) const { return {}; }
    virtual Solution solve(const Level &level, const SolveOptions &options) const;

    /// A game without rules can be edited and checked. The functions below refuse it.
    bool isPlayable() const { return !m_info.controls.empty(); }
    /// Refuses a level that the game could not start.
    virtual Result<std::unique_ptr<Play>> startPlay(const Level &level,
                                                    const PlayOptions &options) const;
    virtual std::unique_ptr<KeyMapper> keyMapper() const { return nullptr; }
    /// Advice for bots. Without it they follow the solver's route or, failing that, the tiles'
    /// roles.
    virtual std::unique_ptr<Coach> coach(const Level &) const { return nullptr; }
    /// Whether an audit asks if the level can be won without this tile.
    virtual bool isAudited(const TileKind &tile) const
    {
        return tile.role == Role::PickUp || tile.role == Role::Switch || tile.role == Role::Gate;
    }
    virtual Result<Moves> parseMoves(const QString &text) const;
    virtual QString movesText(const Moves &moves) const;
    /// The moves from the level's start as its players write them, which `parseMoves` reads too.
    virtual QString routeText(const Level &, const Moves &moves) const { return movesText(moves); }

private:
    GameInfo m_info;
};

/// The level's title where its game has titles, and otherwise the name in its notes.
QString nameOf(const Level &level);
/// A name is one line, without spaces around it.
Status giveName(Level &level, const QString &name);

/// Reads moves that are one letter each: the nth of `alphabet` is input n. Spaces are skipped.
Result<Moves> parseLetterMoves(const QString &text, QStringView alphabet);
QString letterMovesText(const Moves &moves, QStringView alphabet);

/// A description that is changed makes a new `Game`. Its levels pass from one to the other as they
/// are, as long as their cells are stored in the same way.
bool areEditions(const Game &a, const Game &b);

/// `game` must be an edition of the level's.
Level asLevelOf(const Game &game, Level level);

} // namespace tw

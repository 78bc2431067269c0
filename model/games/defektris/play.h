#pragma once

#include "model/games/defektris/well.h"
#include "model/play/dice.h"

#include <algorithm>
#include <bitset>
#include <deque>

namespace tw::defektris {

constexpr Input fallSlowly = Input::None;
constexpr Input moveLeft{1};
constexpr Input moveRight{2};
constexpr Input turnPiece{3};
constexpr Input fallFast{4};

constexpr int topSpeed = 35;
constexpr int linesPerArcadeSpeed = 4;

constexpr int wordPoints = 3349;
constexpr int topMoveLines = 4;

/// The rows that a piece has fallen.
struct Descent
{
    int slow = 0;
    int fast = 0;
};

/// The first line of a move is worth 163, and each further one 26 more than the last.
constexpr int worthOfLines(int lines)
{
    return 163 * lines + 26 * lines * (lines - 1) / 2;
}

constexpr int pointsForLines(int lines, Descent descent)
{
    return worthOfLines(lines) * 20 / std::max(1, 2 * descent.slow + descent.fast);
}

constexpr int pointsForPattern(int emptyCells)
{
    return emptyCells * (emptyCells + 1);
}

/// In the order of `GameInfo::playModes`.
enum class Mode : std::uint8_t { Custom, Arcade };

/// A level as the rules need it.
struct Setup
{
    Well well;
    std::vector<Point> bonusPattern; ///< Empty while it is switched off.
    int lines = 1;
    int speed = 1;
    Mode mode = Mode::Custom;
    Seed seed{};
    int score = 0;
    std::deque<Piece> opening; ///< Dealt before any that chance picks.
};

/// What came of a piece that came to rest.
struct Landing
{
    int step = 0; ///< The `stepCount()` that it brought, by which a view can time a flash.
    Piece piece;
    std::vector<int> rows; ///< That vanished, numbered as they were before.
    int linePoints = 0;
    int patternPoints = 0;
    int letterPoints = 0;

    int lines() const { return static_cast<int>(rows.size()); }
    int points() const { return linePoints + patternPoints + letterPoints; }
    bool isTopMove() const { return lines() >= topMoveLines; }
    bool hasExploded() const { return piece.special == Special::Bomb && !rows.empty(); }
};

/// The kinds of `Figure` in its scene. Blocks have their `ColourUse` as their number, and a bomb or
/// a letter marks the piece before it.
enum class Figures : std::uint8_t {
    Blocks,
    Shadow,
    BonusPattern,
    NextPiece,
    Bomb,
    Letter,
    Points,
    TopMove,
    PatternScored
};
constexpr std::string_view linesGauge = "lines";
constexpr std::string_view speedGauge = "speed";
constexpr std::string_view lettersGauge = "letters"; ///< A bit for each that is lit.

/// The rules of Defektris. Moving and turning take no time, so they never put off the fall.
class BlocksPlay final : public Play
{
public:
    explicit BlocksPlay(Setup setup);

    std::unique_ptr<Play> clone() const override { return std::make_unique<BlocksPlay>(*this); }
    std::unique_ptr<Play> imagined(Seed guess) const override;
    void step(Input input) override;
    Seconds stepTime(Input input) const override;
    Outcome outcome() const override { return m_outcome; }
    Point position() const override { return m_piece.cells().front(); }
    QString traceLine() const override;
    QString explainEnd() const override;
    QString causeOfLoss() const override;
    std::vector<PlayTally> tallies() const override;
    PlayScene scene() const override;
    std::optional<int> score() const override { return m_score; }

    const Setup &setup() const { return *m_setup; }
    const Well &well() const { return m_well; }
    /// The falling piece; after a loss, the one that had no room; after a win, the last one.
    const Piece &piece() const { return m_piece; }
    const Piece &nextPiece() const { return m_coming.front(); }
    /// The falling piece where it would come to rest.
    Piece droppedPiece() const;

    int stepCount() const { return m_stepCount; }
    int linesMade() const { return m_linesMade; }
    /// What the game screen shows: lines still needed in Custom, lines made in Arcade.
    int counter() const;
    int speed() const;
    /// By their place in `bonusWord`.
    std::bitset<bonusWord.size()> litLetters() const { return m_litLetters; }
    /// The latest landing that scored.
    const std::optional<Landing> &lastScoring() const { return m_lastScoring; }

private:
    bool tryToPlace(const Piece &piece);
    void turn();
    void fall(int &rowsFallen);
    void land();
    void takeLines(Landing &landing);
    int lightLetter(int letter);
    void bringNextPiece();
    Piece deal();

    std::shared_ptr<const Setup> m_setup;
    Dice m_dice;
    Well m_well;
    Piece m_piece;
    std::deque<Piece> m_coming;
    std::vector<Shape> m_bag;
    Descent m_descent;
    std::bitset<bonusWord.size()> m_litLetters;
    std::optional<Landing> m_lastScoring;
    int m_score;
    int m_stepCount = 0;
    int m_linesMade = 0;
    bool m_isPatternScored = false;
    Outcome m_outcome = Outcome::Playing;
};

} // namespace tw::defektris

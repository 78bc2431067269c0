#include "model/games/defektris/game.h"

#include "model/check/propertyrange.h"

#include <deque>

namespace tw::defektris {
namespace {

/// Every press moves or turns once, in order. The piece falls fast for as long as Down is held.
class BlocksKeys final : public KeyMapper
{
public:
    void press(Control control) override
    {
        switch (control) {
        case Control::Left:
            m_taps.push_back(moveLeft);
            break;
        case Control::Right:
            m_taps.push_back(moveRight);
            break;
        case Control::Up:
        case Control::Action:
            m_taps.push_back(turnPiece);
            break;
        case Control::Down:
            m_tappedDown = m_tappedDown || !m_holdsDown;
            m_holdsDown = true;
            break;
        }
    }

    void release(Control control) override
    {
        if (control == Control::Down)
            m_holdsDown = false;
    }

    Input pending(const Play &) const override
    {
        if (!m_taps.empty())
            return m_taps.front();
        return m_holdsDown || m_tappedDown ? fallFast : fallSlowly;
    }

    void stepTaken() override
    {
        if (m_taps.empty())
            m_tappedDown = false;
        else
            m_taps.pop_front();
    }

private:
    std::deque<Input> m_taps;
    bool m_holdsDown = false;
    bool m_tappedDown = false; ///< So that a press shorter than a step still counts.
};

class BlocksGame final : public Game
{
public:
    BlocksGame() : Game(makeInfo()) {}

    Level defaultLevel(std::optional<Size>) const override { return emptyLevel(); }
    void complete(Level &level) const override { removeErrors(level); }

    Problems check(const Level &level, Purpose purpose) const override
    {
        return checkLevel(level, purpose);
    }

    Result<std::unique_ptr<Play>> startPlay(const Level &level,
                                            const PlayOptions &options) const override
    {
        return std::unique_ptr<Play>(std::make_unique<BlocksPlay>(setupOf(level, options)));
    }

    std::unique_ptr<KeyMapper> keyMapper() const override { return std::make_unique<BlocksKeys>(); }

    std::unique_ptr<Coach> coach(const Level &) const override { return makeCoach(); }
};

} // namespace

const Game &game()
{
    static const BlocksGame instance;
    return instance;
}

Setup setupOf(const Level &level, const PlayOptions &options)
{
    Setup setup{.lines = propertyInRange(level, linesKey),
                .speed = propertyInRange(level, speedKey),
                .mode =
                    options.mode == static_cast<int>(Mode::Arcade) ? Mode::Arcade : Mode::Custom,
                .seed = options.seed,
                .score = options.score};
    for (const Point cell : patternOf(level, blockGrid))
        setup.well.put(cell, ColourUse::FixedBlocks);
    if (level.property<bool>(bonusKey))
        setup.bonusPattern = patternOf(level, bonusGrid);
    return setup;
}

std::vector<Point> patternOf(const Level &level, GridIndex grid)
{
    std::vector<Point> cells;
    CellSet(Rect{{}, game().grid(grid).defaultSize}.intersected(level.grid(grid).bounds()))
        .forEach([&](Point p) {
            if (level.grid(grid).at(p) == setCell)
                cells.push_back(p);
        });
    return cells;
}

Pixel colourIn(const Level &level, ColourUse use)
{
    return level.property<IndexedPalette>(paletteKey).colourAt(indexOf(use));
}

} // namespace tw::defektris

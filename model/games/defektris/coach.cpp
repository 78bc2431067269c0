
#include "model/games/defektris/game.h"

namespace tw::defektris {

namespace {

class BlocksCoach final : public Coach
{
public:
    BlocksCoach() : Coach({.finishesIntents = true}) {}

    double pressure(const Play &) const override { return 1; }

    std::vector<Intent> intents(const Play &play, int, Dice &) const override
    {
        std::vector<Intent> all;
        BlocksPlay turned = static_cast<const BlocksPlay &>(play);
        for (Moves turns; turns.size() < 4; turns.push_back(turnPiece), turned.step(turnPiece)) {
            all.push_back(dropOf(turned, turns));
            for (const Input side : {moveLeft, moveRight}) {
                BlocksPlay moved = turned;
                Moves moves = turns;
                for (Piece before = moved.piece(); moved.step(side), moved.piece() != before;
                     before = moved.piece()) {
                    moves.push_back(side);
                    all.push_back(dropOf(moved, moves));
                }
            }
        }
        return all;
    }

    /// Changes between block and gap along the rows and columns tell how ragged the pile is.
    double worth(const Play &play, int) const override
    {
        const auto &blocks = static_cast<const BlocksPlay &>(play);
        const auto isFilled = [&](Point p) {
            return p.y >= 0 && (!wellSize.contains(p) || blocks.well().at(p));
        };
        double worth = 3.4 * blocks.linesMade();
        for (int x = 0; x < wellSize.width; ++x) {
            bool isCovered = false;
            int shaft = 0;
            for (int y = 0; y < wellSize.height; ++y) {
                const bool isBlock = isFilled({x, y});
                const int walls = int{isFilled({x - 1, y})} + int{isFilled({x + 1, y})};
                shaft = !isBlock && walls == 2 ? shaft + 1 : 0;
                worth -= 3 * shaft + (isBlock ? 0 : 3 * walls + (isCovered ? 8 : 0))
                         + (isBlock != isFilled({x, y + 1}) ? 9 : 0);
                isCovered = isCovered || isBlock;
            }
        }
        return worth / keenness;
    }

    double progress(const Play &play) const override
    {
        return static_cast<const BlocksPlay &>(play).linesMade();
    }

private:
    /// How much of the worth above makes one unit of a bot's misjudging.
    static constexpr double keenness = 3;

    /// Low places are better, and of equals the one that takes fewer keys.
    static Intent dropOf(const BlocksPlay &play, Moves moves)
    {
        const Piece landed = play.droppedPiece();
        double rows = 0;
        for (const Point cell : landed.cells())
            rows += cell.y / 4.0;
        const double bonus = (4.5 * rows - 0.3 * static_cast<double>(moves.size())) / keenness;
        moves.insert(moves.end(), landed.shift.y - play.piece().shift.y + 1, fallFast);
        return {std::move(moves), bonus};
    }
};

} // namespace

std::unique_ptr<Coach> makeCoach()
{
    return std::make_unique<BlocksCoach>();
}

} // namespace tw::defektris

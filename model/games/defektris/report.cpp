// What a play tells of itself: its trace, its end, and what is to be drawn.

#include "model/base/tr.h"
#include "model/games/defektris/game.h"

namespace tw::defektris {

namespace {

Figure figureOf(const Piece &piece)
{
    const std::array<Point, 4> cells = piece.cells();
    return {.cells = {cells.begin(), cells.end()},
            .number = static_cast<int>(colourOf(piece.shape))};
}

void addPiece(PlayScene &scene, Figures kind, const Piece &piece)
{
    scene.add(kind, figureOf(piece));
    if (piece.special != Special::None)
        scene.add(piece.special == Special::Bomb ? Figures::Bomb : Figures::Letter,
                  {.at = piece.cells()[1], .number = piece.letter});
}

} // namespace

QString BlocksPlay::traceLine() const
{
    return QString("%1 %2 %3 %4")
        .arg(stepCount())
        .arg(*score())
        .arg(linesMade())
        .arg(wordFor(outcome()));
}

QString BlocksPlay::explainEnd() const
{
    const int lines = linesMade();
    return outcome() == Outcome::Won
               ? Tr::tr("The level is cleared with %n line(s).", nullptr, lines)
               : Tr::tr("The next piece had no room, after %n line(s).", nullptr, lines);
}

QString BlocksPlay::causeOfLoss() const
{
    return Tr::tr("The next piece had no room.");
}

std::vector<PlayTally> BlocksPlay::tallies() const
{
    return {{Tr::tr("Lines"), QString::number(linesMade())}};
}

PlayScene BlocksPlay::scene() const
{
    PlayScene scene{.gauges = {{linesGauge, counter()},
                               {speedGauge, speed()},
                               {lettersGauge, static_cast<std::int64_t>(m_litLetters.to_ulong())}}};
    CellSet(Rect{{}, wellSize}).forEach([&](Point p) {
        if (const std::optional<ColourUse> use = m_well.at(p))
            scene.add(Figures::Blocks, {.cells = {p}, .number = static_cast<int>(*use)});
    });
    if (m_outcome == Outcome::Playing)
        scene.add(Figures::Shadow, figureOf(droppedPiece()));
    if (m_outcome != Outcome::Won)
        addPiece(scene, Figures::Blocks, m_piece);
    scene.add(Figures::BonusPattern,
              {.cells = setup().bonusPattern, .share = m_isPatternScored ? 0.25 : 1});
    addPiece(scene, Figures::NextPiece, nextPiece());
    if (m_lastScoring) {
        const int age = m_stepCount - m_lastScoring->step;
        scene.add(Figures::Points, {.number = m_lastScoring->points(), .age = age});
        if (m_lastScoring->isTopMove())
            scene.add(Figures::TopMove, {.age = age});
        if (m_lastScoring->patternPoints > 0)
            scene.add(Figures::PatternScored, {.age = age});
    }
    return scene;
}

} // namespace tw::defektris

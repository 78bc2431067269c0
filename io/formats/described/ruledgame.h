#pragma once

#include "io/formats/described/game.h"
#include "io/lua/script.h"

namespace tw::described {

/// A described game that has a script of rules, and so can be played and solved.
class RuledGame final : public DescribedGame
{
public:
    explicit RuledGame(Description description);

    Problems check(const Level &level, Purpose purpose) const override;
    QStringList printedByCheck(const Level &level) const override;
    std::optional<double> pace(const Level &level) const override;
    Solution solve(const Level &level, const SolveOptions &options) const override;
    Result<std::unique_ptr<Play>> startPlay(const Level &level,
                                            const PlayOptions &options) const override;
    std::unique_ptr<KeyMapper> keyMapper() const override;
    Result<Moves> parseMoves(const QString &text) const override;
    QString movesText(const Moves &moves) const override;
    QString routeText(const Level &level, const Moves &moves) const override;

private:
    /// A script may take it for granted that the level has the start that the description demands.
    std::optional<Problem> startProblem(const Level &level) const;

    lua::Script m_script;
};

} // namespace tw::described

#include "io/codec/rows/textstorage.h"
#include "io/formats/described/game.h"
#include "io/lua/script.h"
#include "model/rules/ruleplay.h"
#include "model/rules/runlengths.h"
#include "model/rules/solver/solve.h"

namespace tw::described {

namespace {

bool concernsTheStart(const Problem &problem)
{
    return problem.code == u"no-start" || problem.code == u"several-starts";
}

/// Starts a play and tries each key once, which finds most slips before anyone plays.
void tryOut(rules::Rules &rules, const Game &game)
{
    rules::World &world = rules.world();
    rules.start();
    if (!rules.fault())
        rules.status();
    if (world.outcome() != Outcome::Playing)
        return;
    world.load(world.save());
    for (const Input input : rules::legalInputs(game)) {
        if (rules.fault())
            return;
        rules.step(input);
        world.revert();
    }
}

/// A described game that has a script of rules, and so can be played and solved.
class RuledGame final : public DescribedGame
{
public:
    explicit RuledGame(Description description) : DescribedGame(std::move(description))
    {
        m_script.file = this->description().rulesFile;
        m_script.source =
            StoredText::decode(*this->description().files.at(m_script.file).read()).text.toUtf8();
    }

    Problems check(const Level &level, Purpose purpose) const override
    {
        Problems problems = DescribedGame::check(level, purpose);
        const Result<std::unique_ptr<rules::Rules>> loaded = lua::loadRules(m_script, level);
        if (!loaded) {
            problems.push_back(rulesProblem(loaded.error()));
            return problems;
        }
        if (std::ranges::any_of(problems, concernsTheStart))
            return problems;
        rules::Rules &rules = **loaded;
        std::ranges::move(rules.check(), std::back_inserter(problems));
        if (!rules.fault())
            tryOut(rules, *this);
        if (rules.fault())
            problems.push_back(rulesProblem(*rules.fault()));
        return problems;
    }

    QStringList printedByCheck(const Level &level) const override
    {
        const Result<std::unique_ptr<rules::Rules>> loaded =
            m_script.source.contains("print") ? lua::loadRules(m_script, level) : Error();
        if (!loaded)
            return {};
        if (!startProblem(level))
            (*loaded)->check();
        return (*loaded)->takePrinted();
    }

    std::optional<double> pace(const Level &) const override
    {
        return description().clock ? std::optional(1 / description().clock->count()) : std::nullopt;
    }

    Solution solve(const Level &level, const SolveOptions &options) const override
    {
        if (const std::optional<Problem> problem = startProblem(level))
            return {.verdict = problem->rulesOutWinning ? Verdict::Impossible : Verdict::Unknown,
                    .reason = problem->message};
        const Result<std::unique_ptr<rules::Rules>> loaded = lua::loadRules(m_script, level);
        if (!loaded)
            return {.reason = loaded.error().text(), .fault = loaded.error()};
        return rules::solve(**loaded, level, options);
    }

    Result<std::unique_ptr<Play>> startPlay(const Level &level,
                                            const PlayOptions &options) const override
    {
        if (const std::optional<Problem> problem = startProblem(level))
            return Error{.cause = problem->message};
        Result<std::unique_ptr<rules::Rules>> loaded =
            lua::loadRules(m_script, level, options.seed);
        if (!loaded)
            return Error{.cause = loaded.error().text()};
        return rules::startPlay(std::move(*loaded), level, options, description().clock);
    }

    std::unique_ptr<KeyMapper> keyMapper() const override { return rules::makeKeyMapper(info()); }

    Result<Moves> parseMoves(const QString &text) const override
    {
        const Result<QString> letters = rules::withRunsWrittenOut(text);
        if (!letters)
            return letters.error();
        std::vector<Input> legal = rules::legalInputs(*this);
        std::ranges::sort(legal);
        Result<Moves> moves = parseLetterMoves(letters->toUpper(), movesText(legal));
        for (Input &move : moves ? std::span(*moves) : std::span<Input>())
            move = legal[static_cast<std::size_t>(move)];
        return moves;
    }

    QString movesText(const Moves &moves) const override
    {
        return letterMovesText(moves, rules::moveLetters);
    }

    QString routeText(const Level &level, const Moves &moves) const override
    {
        Result<std::unique_ptr<rules::Rules>> loaded =
            info().isTurnBased ? lua::loadRules(m_script, level) : Error();
        return loaded ? rules::routeText(std::move(*loaded), moves) : movesText(moves);
    }

private:
    /// A script may take it for granted that the level has the start that the description demands.
    std::optional<Problem> startProblem(const Level &level) const
    {
        const Problems problems = DescribedGame::check(level, Purpose::Played);
        const auto found = std::ranges::find_if(problems, concernsTheStart);
        return found == problems.end() ? std::nullopt : std::optional(*found);
    }

    lua::Script m_script;
};

} // namespace

std::unique_ptr<DescribedGame> makeGame(Description description)
{
    if (description.info.hasScript)
        return std::make_unique<RuledGame>(std::move(description));
    return std::make_unique<DescribedGame>(std::move(description));
}

} // namespace tw::described

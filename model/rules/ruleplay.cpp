#include "model/rules/ruleplay.h"

#include "model/base/tr.h"

#include <deque>
#include <mutex>

namespace tw::rules {

namespace {

/// The level's own, with its fields and size, while the script has left it where it was.
Entity entityFor(const Level &level, const EntityKind &kind, Point at)
{
    const auto own = std::ranges::find_if(level.entities, [&](const Entity &entity) {
        return entity.at == at && entity.kind == kind.id;
    });
    return own == level.entities.end() ? Entity::of(kind, Position::of(at)) : *own;
}

/// What the copies of one play share. Each loads its own state into the world before it is used.
struct Stage
{
    std::unique_ptr<Rules> rules;
    Level level;
    std::optional<Seconds> clock;
    std::mutex mutex;
};

/// One layer of a cell: a tile of the description if one stands for it all, and else its pieces.
void showLayer(PlayScene &scene, const Game &game, GridIndex index, Point at,
               std::vector<Piece> pieces)
{
    std::erase_if(pieces,
                  [index](const Piece &piece) { return !piece.tile || piece.grid != index; });
    QStringList ids;
    std::ranges::transform(pieces, std::back_inserter(ids), &Piece::id);
    const TileKind *stack = pieces.size() > 1 ? game.grid(index).stackOf(ids) : nullptr;
    scene.grids[static_cast<std::size_t>(index)].set(at, stack            ? stack->cell
                                                         : pieces.empty() ? game.grid(index).blank
                                                                          : pieces.front().cell);
    for (std::size_t i = 1; !stack && i < pieces.size(); ++i)
        scene.piled.push_back({at, index, pieces[i].cell});
}

class RulePlay final : public Play
{
public:
    explicit RulePlay(std::shared_ptr<Stage> stage) : m_stage(std::move(stage))
    {
        m_stage->rules->start();
        takeStock();
    }

    std::unique_ptr<Play> clone() const override { return std::make_unique<RulePlay>(*this); }

    std::unique_ptr<Play> imagined(Seed guess) const override
    {
        auto copy = std::make_unique<RulePlay>(*this);
        const std::scoped_lock lock(m_stage->mutex);
        World &world = m_stage->rules->world();
        world.load(m_state);
        world.skipChance(guess);
        const State state = world.save();
        copy->m_state.assign(state.begin(), state.end());
        return copy;
    }

    void step(Input input) override
    {
        if (m_outcome != Outcome::Playing || (input == Input::None && !m_stage->clock))
            return;
        const std::scoped_lock lock(m_stage->mutex);
        m_stage->rules->world().load(m_state);
        m_stage->rules->step(input);
        ++m_steps;
        takeStock();
    }

    Seconds stepTime(Input input) const override
    {
        constexpr Seconds turn{0.07};
        return m_stage->clock.value_or(input == Input::None ? untilAKey : turn);
    }

    Outcome outcome() const override { return m_outcome; }
    Point position() const override { return m_position; }
    std::optional<Error> fault() const override { return m_fault; }
    QStringList printed() const override { return m_printed; }

    QString traceLine() const override
    {
        QString line = QString("%1 %2 %3 ").arg(m_steps).arg(m_position.x).arg(m_position.y);
        for (const auto &[name, value] : m_variables)
            line += name + u'=' + value + u' ';
        return line + wordFor(m_outcome);
    }

    QString explainEnd() const override
    {
        if (m_fault)
            return m_fault->text();
        return m_reason.isEmpty() ? Tr::tr("After %n move(s).", nullptr, m_steps) : m_reason;
    }

    QString causeOfLoss() const override
    {
        return m_fault || !m_reason.isEmpty() ? explainEnd() : Tr::tr("The rules ended the play.");
    }

    std::vector<PlayTally> tallies() const override
    {
        std::vector<PlayTally> all{{{}, m_status.value_or(QString())}};
        for (const auto &[name, value] : m_variables)
            all.push_back({name, value});
        return all;
    }

    QString status() const override
    {
        QStringList parts{m_stage->clock ? Tr::tr("Step %1").arg(m_steps)
                                         : Tr::tr("Move %1").arg(m_steps)};
        if (m_status)
            return parts.first() + "    " + *m_status;
        for (const auto &[name, value] : m_variables)
            parts.append(name + u' ' + value);
        return parts.join("    ");
    }

    PlayScene scene() const override
    {
        const std::scoped_lock lock(m_stage->mutex);
        const Level &level = m_stage->level;
        World &world = m_stage->rules->world();
        world.load(m_state);
        PlayScene scene{.grids = level.grids, .entities = level.entities};
        std::erase_if(*scene.entities, [&](const Entity &entity) {
            return world.differences().contains(world.placeOf(entity.at));
        });
        world.differences().forEach([&](Place place) {
            const std::vector<Piece> &pieces = world.piles().piecesOf(world.at(place));
            for (const GridIndex index : level.schema->gridIndices())
                showLayer(scene, *level.game, index, world.pointOf(place), pieces);
            for (const Piece &piece : pieces) {
                if (piece.marker)
                    scene.entities->push_back(
                        entityFor(level, *piece.marker, world.pointOf(place)));
            }
        });
        return scene;
    }

private:
    void takeStock()
    {
        Rules &rules = *m_stage->rules;
        World &world = rules.world();
        const State state = world.save();
        m_state.assign(state.begin(), state.end());
        if (const std::optional<Place> place = world.placesWith(rules.player()).first())
            m_position = world.pointOf(*place);
        if (!rules.fault())
            m_status = rules.status();
        m_fault = rules.fault();
        m_outcome = m_fault ? Outcome::Crashed : world.outcome();
        m_reason = world.reason();
        // A variable stays in sight once this play has set it.
        std::map<QString, QString> variables = rules.variables();
        for (const auto &entry : m_variables)
            variables.try_emplace(entry.first, "0");
        m_variables = std::move(variables);
        m_printed = rules.takePrinted();
    }

    std::shared_ptr<Stage> m_stage;
    std::vector<std::uint8_t> m_state;
    int m_steps = 0;
    Point m_position; ///< Where the player was last seen.
    Outcome m_outcome = Outcome::Playing;
    QString m_reason;
    std::optional<QString> m_status;
    std::map<QString, QString> m_variables;
    std::optional<Error> m_fault;
    QStringList m_printed;
};

/// Each tap is one step, in their order. On a clock, a key that is held goes on without taps.
class TapKeys final : public KeyMapper
{
public:
    explicit TapKeys(bool isTurnBased) : m_isTurnBased(isTurnBased) {}

    void press(Control control) override
    {
        constexpr std::size_t mostTaps = 16;
        const bool isRepeat = std::erase(m_held, control) > 0;
        m_held.push_back(control);
        if (isRepeat ? m_isTurnBased && m_taps.empty() : m_taps.size() < mostTaps)
            m_taps.push_back(control);
    }

    void release(Control control) override { std::erase(m_held, control); }

    Input pending(const Play &) const override
    {
        if (!m_taps.empty())
            return inputFor(m_taps.front());
        return m_isTurnBased || m_held.empty() ? Input::None : inputFor(m_held.back());
    }

    void stepTaken() override
    {
        if (!m_taps.empty())
            m_taps.pop_front();
    }

private:
    bool m_isTurnBased;
    std::deque<Control> m_taps;
    std::vector<Control> m_held;
};

} // namespace

std::vector<Input> legalInputs(const Game &game)
{
    std::vector<Input> inputs;
    for (const ControlSpec &spec : game.info().controls)
        inputs.push_back(inputFor(spec.control));
    if (!game.info().isTurnBased)
        inputs.push_back(Input::None);
    return inputs;
}

Result<std::unique_ptr<Play>> startPlay(std::unique_ptr<Rules> rules, const Level &level,
                                        const PlayOptions &options, std::optional<Seconds> clock)
{
    if (options.from) {
        World &world = rules->world();
        const Place to = world.placeOf(*options.from);
        const Place from = world.placesWith(rules->player()).first().value_or(Place::Outside);
        const bool isBlocked =
            world.has(to, Piles::nameOf(Role::Solid))
            || (rules->walker()
                && world.piles().namesIn(world.at(to)).meets(rules->walker()->obstacles));
        if (isBlocked || !world.move(rules->player(), from, to))
            return Error{.cause = Tr::tr("The player cannot start there.")};
    }
    auto stage = std::make_shared<Stage>();
    stage->rules = std::move(rules);
    stage->level = level;
    stage->clock = clock;
    return std::unique_ptr<Play>(std::make_unique<RulePlay>(std::move(stage)));
}

QString routeText(std::unique_ptr<Rules> rules, const Moves &moves)
{
    World &world = rules->world();
    const auto withoutPlayer = [&](Pile pile) {
        return world.piles().split(pile, rules->player()).left;
    };
    const auto isMoreThanAWalk = [&](const World::Change &change) {
        return withoutPlayer(change.before) != withoutPlayer(world.at(change.place));
    };
    QString text = letterMovesText(moves, moveLetters);
    rules->start();
    for (qsizetype i = 0; i < text.size() && !rules->fault() && world.outcome() == Outcome::Playing;
         ++i) {
        world.load(world.save());
        rules->step(moves[i]);
        if (std::ranges::none_of(world.changes(), isMoreThanAWalk))
            text[i] = text[i].toLower();
    }
    return text;
}

std::unique_ptr<KeyMapper> makeKeyMapper(const GameInfo &info)
{
    return std::make_unique<TapKeys>(info.isTurnBased);
}

} // namespace tw::rules

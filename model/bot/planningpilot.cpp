#include "model/bot/generalcoach.h"
#include "model/bot/pilot.h"

#include <deque>

namespace tw {

namespace {

class PlanningPilot final : public Pilot
{
public:
    PlanningPilot(const Game &game, const Coach &coach, const Temperament &temperament, Seed seed)
        : m_game(game), m_coach(coach), m_temperament(temperament), m_dice(seed)
    {}

    std::optional<Input> intend(const Glance &glance) override
    {
        // What it decides now comes after what it has decided already, so it answers late to all
        // that it could not foresee.
        if (std::ssize(m_decided) <= m_lag)
            decide(glance());
        if (m_decided.empty() || m_stepsWithoutProgress > m_patience)
            return {};
        ++m_stepsWithoutProgress;
        const Input input = m_decided.front();
        m_decided.pop_front();
        return input;
    }

    void noticeSlip() override
    {
        // Keys that are held come a step late, and that is all.
        if (!m_coach.manner().holdsKeys)
            m_decided.clear();
    }

private:
    void decide(std::unique_ptr<Play> play)
    {
        constexpr Seconds patience{45};
        const Seconds step = play->stepTime(Input::None);
        const bool waits = step == untilAKey;
        const int reaction = Temperament::stepsIn(m_temperament.reaction, *play);
        const int foresight = std::max(2, Temperament::stepsIn(m_temperament.foresight, *play));
        m_lag = waits || m_coach.manner().finishesIntents
                    ? 0
                    : static_cast<int>(m_temperament.reaction / step);
        m_patience = std::max(m_coach.manner().finishesIntents ? 4000 : 200,
                              waits ? 0 : static_cast<int>(patience / step));
        if (const double progress = m_coach.progress(*play); progress > m_bestProgress) {
            m_bestProgress = progress;
            m_stepsWithoutProgress = 0;
        }
        ++m_visits[play->position()];
        for (const Input input : m_decided)
            play->step(input);
        if (play->outcome() != Outcome::Playing)
            return;

        const bool blunders = m_dice.fraction() < m_temperament.slips * m_coach.pressure(*play);
        if (blunders && m_coach.manner().holdsKeys) {
            // It has lost track of the game, and for a moment holds just any key.
            const std::vector<Input> keys = singleKeyInputs(m_game, *play);
            m_decided.insert(m_decided.end(), reaction,
                             keys[m_dice.below(static_cast<int>(keys.size()))]);
            return;
        }
        const std::vector<Intent> intents = m_coach.intents(*play, foresight, m_dice);
        const Intent *chosen = nullptr;
        double best = std::numeric_limits<double>::lowest();
        for (const Intent &intent : intents) {
            const double worth = blunders ? m_dice.fraction()
                                          : worthOf(*play, intent, reaction, foresight)
                                                + m_dice.deviation() * m_temperament.misjudgement;
            if (worth > best)
                std::tie(chosen, best) = std::pair(&intent, worth);
        }
        if (chosen) {
            const std::size_t count = m_coach.manner().finishesIntents
                                          ? chosen->moves.size()
                                          : std::min<std::size_t>(chosen->moves.size(), reaction);
            std::copy_n(chosen->moves.begin(), count, std::back_inserter(m_decided));
        }
    }

    /// Both at its end and after the part that will really be played, so that sooner is better.
    double worthOf(const Play &from, const Intent &intent, int committed, int foresight) const
    {
        constexpr double ending = 1e9;
        constexpr double perStep = 1e3;
        const std::unique_ptr<Play> play = from.clone();
        std::optional<double> early;
        for (int count = 1; const Input input : intent.moves) {
            play->step(input);
            // An error in the script is sought like a win, or steering clear would hide it.
            if (play->outcome() != Outcome::Playing)
                return (play->outcome() == Outcome::Won || play->fault() ? 1 : -1)
                       * (ending - perStep * count);
            if (count++ == committed && !m_coach.manner().finishesIntents)
                early = m_coach.worth(*play, 1) - boredomAt(play->position());
        }
        const double last = m_coach.worth(*play, foresight) - boredomAt(play->position());
        return intent.bonus + (last + early.value_or(last)) / 2;
    }

    double boredomAt(Point cell) const
    {
        const auto found = m_coach.manner().curiosity > 0 ? m_visits.find(cell) : m_visits.end();
        return found == m_visits.end() ? 0 : m_coach.manner().curiosity * found->second;
    }

    const Game &m_game;
    const Coach &m_coach;
    const Temperament m_temperament;
    Dice m_dice;
    std::deque<Input> m_decided;
    std::map<Point, int> m_visits;
    int m_lag = 0;
    int m_patience = 0;
    int m_stepsWithoutProgress = 0;
    double m_bestProgress = std::numeric_limits<double>::lowest();
};

} // namespace

std::unique_ptr<Pilot> makePlanningPilot(const Game &game, const Coach &coach,
                                         const Temperament &temperament, Seed seed)
{
    return std::make_unique<PlanningPilot>(game, coach, temperament, seed);
}

} // namespace tw

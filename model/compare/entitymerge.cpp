#include "model/compare/entitymerge.h"

#include "model/compare/leveldiff.h"

namespace tw {

namespace {

class EntityMerger
{
public:
    EntityMerger(const Game &game, const Three<std::vector<Entity>> &entities, Conflicts &conflicts)
        : m_game(game), m_entities(entities), m_conflicts(conflicts),
          m_inOurs(matchEntities(entities.base, entities.ours)),
          m_inTheirs(matchEntities(entities.base, entities.theirs)),
          m_ours(entities.ours.begin(), entities.ours.end()),
          m_theirs(entities.theirs.begin(), entities.theirs.end())
    {}

    std::vector<Entity> run()
    {
        std::vector<std::optional<Entity>> newOfOurs = m_ours;
        for (const std::optional<std::size_t> match : m_inOurs) {
            if (match && std::ranges::count(m_entities.base, *m_ours[*match]) > 0)
                newOfOurs[*match].reset();
        }
        std::vector<std::optional<Entity>> revived(m_entities.base.size());
        for (std::size_t i = 0; i < m_entities.base.size(); ++i)
            mergeOld(m_entities.base[i], m_inOurs[i] ? m_ours[*m_inOurs[i]] : revived[i],
                     m_inTheirs[i] ? std::exchange(m_theirs[*m_inTheirs[i]], {}) : std::nullopt);
        takeTheirOrder();
        for (std::optional<Entity> &entity : m_theirs) {
            if (entity && !isToBeAdded(*entity, newOfOurs))
                entity.reset();
        }
        std::vector<Entity> merged;
        for (const auto *list : {&m_ours, &m_theirs, &revived}) {
            for (const std::optional<Entity> &entity : *list) {
                if (entity)
                    merged.push_back(*entity);
            }
        }
        return merged;
    }

private:
    void mergeOld(const Entity &base, std::optional<Entity> &ours,
                  const std::optional<Entity> &theirs)
    {
        const auto words = [this](const std::optional<Entity> &entity) {
            return entity ? describe(*entity, m_game.schema()) : Tr::tr("removed");
        };
        const Three<std::optional<Entity>> versions{base, ours, theirs};
        ours = pick(versions, describe(base, m_game.schema()), words, m_conflicts, base.at);
        if (!ours && versions.clashes())
            ours = theirs;
    }

    /// The entities that all three have take the places that they fill in ours, in their order.
    void takeTheirOrder()
    {
        std::map<std::size_t, std::size_t> byOurs;
        std::map<std::size_t, std::size_t> byTheirs;
        Three<std::vector<std::size_t>> orders;
        for (std::size_t i = 0; i < m_entities.base.size(); ++i) {
            if (m_inOurs[i] && m_inTheirs[i]
                && !m_game.entityKind(m_entities.base[i].kind)->isUnique) {
                orders.base.push_back(i);
                byOurs[*m_inOurs[i]] = byTheirs[*m_inTheirs[i]] = i;
            }
        }
        const auto second = [](const auto &entry) { return entry.second; };
        std::ranges::transform(byOurs, std::back_inserter(orders.ours), second);
        std::ranges::transform(byTheirs, std::back_inserter(orders.theirs), second);
        if (orders.clashes())
            m_conflicts.push_back(
                {Tr::tr("Both sides put the entities in another order. Ours is kept.")});
        const std::vector<std::optional<Entity>> former = m_ours;
        for (auto next = orders.merged().begin(); const auto &entry : byOurs)
            m_ours[entry.first] = former[*m_inOurs[*next++]];
    }

    bool isToBeAdded(const Entity &entity, std::vector<std::optional<Entity>> &newOfOurs)
    {
        if (const auto twin = std::ranges::find(newOfOurs, entity); twin != newOfOurs.end()) {
            twin->reset();
            return false;
        }
        const auto rival = std::ranges::find_if(newOfOurs, [&](const std::optional<Entity> &each) {
            return each
                   && (each->at == entity.at
                       || (each->kind == entity.kind && m_game.entityKind(entity.kind)->isUnique))
                   && std::ranges::count(m_entities.theirs, *each) == 0;
        });
        if (rival != newOfOurs.end())
            m_conflicts.push_back(clashOver(Tr::tr("A new entity"),
                                            describe(**rival, m_game.schema()),
                                            describe(entity, m_game.schema()), entity.at));
        return rival == newOfOurs.end();
    }

    const Game &m_game;
    const Three<std::vector<Entity>> &m_entities;
    Conflicts &m_conflicts;
    std::vector<std::optional<std::size_t>> m_inOurs; ///< For each of the base, here and below.
    std::vector<std::optional<std::size_t>> m_inTheirs;
    std::vector<std::optional<Entity>> m_ours;   ///< As merged so far.
    std::vector<std::optional<Entity>> m_theirs; ///< Those that have not been dealt with.
};

} // namespace

std::vector<Entity> mergedEntities(const Game &game, const Three<std::vector<Entity>> &entities,
                                   Conflicts &conflicts)
{
    return entities.clashes() ? EntityMerger(game, entities, conflicts).run() : entities.merged();
}

} // namespace tw

#include "model/compare/entitymatching.h"

#include <QHash>

#include <set>

namespace tw {

namespace {

/// Not the points, which move with their entity, nor the links, whose indices shift.
bool isSetting(const Value &value)
{
    return !std::holds_alternative<Position>(value) && !std::holds_alternative<Path>(value)
           && !std::holds_alternative<EntityId>(value);
}

std::size_t hashOfSettings(const Entity &entity)
{
    std::size_t hash = qHashMulti(0, entity.kind, entity.size.width, entity.size.height);
    for (const auto &[key, value] : entity.fields)
        hash = isSetting(value) ? qHash(valueToText(value), hash) : hash;
    return hash;
}

bool shareMostSettings(const Entity &a, const Entity &b)
{
    int balance = 0;
    for (const auto &[key, value] : a.fields) {
        if (isSetting(value))
            balance += b.fields.contains(key) && b.fields.at(key) == value ? 1 : -1;
    }
    return balance >= 0;
}

/// Hashes of what an entity may be known by. Each has its kind in it.
struct Traits
{
    std::size_t kind = 0;
    std::size_t place = 0;
    std::size_t settings = 0;
    std::size_t whole = 0;
    std::size_t withTargets = 0; ///< Also of the entities that it links to.
    /// Any new entity has the usual settings, so only others say which one this is.
    bool hasOwnSettings = false;
};

std::vector<Traits> traitsOf(const Entities &entities, const Schema &schema)
{
    std::set<std::size_t> usual;
    for (const EntityKind &kind : schema.entityKinds)
        usual.insert(hashOfSettings(Entity::of(kind)));
    std::vector<Traits> all;
    for (const Entity &each : entities) {
        const Position at = each.position();
        all.push_back({qHash(each.kind), qHashMulti(0, each.kind, at.x, at.y), hashOfSettings(each),
                       hashWithoutLinks(each)});
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i].hasOwnSettings = !usual.contains(all[i].settings);
        all[i].withTargets = all[i].whole;
        for (const auto &field : entities[i].fields) {
            if (const std::optional<std::size_t> target = linkIn(field.second))
                all[i].withTargets = qHashMulti(all[i].withTargets, all[*target].whole);
        }
    }
    return all;
}

class EntityMatcher : Matching
{
public:
    EntityMatcher(const Entities &before, const Entities &after, const Schema &schema)
        : Matching(before.size(), after.size()), m_before(before), m_after(after), m_schema(schema),
          m_was(traitsOf(before, schema)), m_is(traitsOf(after, schema))
    {}

    /// From the surest sign to a mere guess.
    Matching run()
    {
        for (const auto trait : {&Traits::withTargets, &Traits::whole})
            pairBy(trait, [](int, bool) { return true; });
        pairInOrder([&](int i, int j) { return m_was[i].settings == m_is[j].settings; });

        std::set<std::size_t> straySettings;
        for (const Stray &stray : straysIn(sources, false))
            straySettings.insert(m_is[stray.index].settings);
        pairBy(&Traits::place, [&](int i, bool isAlone) {
            const bool mayHaveLeft = m_was[i].hasOwnSettings
                                     && m_was[i].settings != m_is[*partners[i]].settings
                                     && straySettings.contains(m_was[i].settings);
            return isAlone && !mayHaveLeft;
        });
        pairBy(&Traits::settings,
               [&](int i, bool isAlone) { return isAlone && m_was[i].hasOwnSettings; });
        pairInOrder([&](int i, int j) { return shareMostSettings(m_before[i], m_after[j]); });
        pairBy(&Traits::kind, [](int, bool) { return false; });
        return static_cast<const Matching &>(*this);
    }

private:
    /// An entity without a partner so far.
    struct Stray
    {
        int index = 0;
        std::optional<int> follows; ///< The nearest paired one ahead of it, by its earlier index.
    };

    static std::vector<Stray> straysIn(const Partners &others, bool isEarlier)
    {
        std::vector<Stray> strays;
        std::optional<int> last;
        for (int i = 0; i < std::ssize(others); ++i) {
            if (others[i])
                last = isEarlier ? i : others[i];
            else
                strays.push_back({i, last});
        }
        return strays;
    }

    /// `isSureOf` gets an earlier index, and whether no other stray on either side has that trait.
    void pairBy(std::size_t Traits::*trait, const std::function<bool(int, bool)> &isSureOf)
    {
        pairEquals([&](int i) { return m_was[i].*trait; }, [&](int j) { return m_is[j].*trait; },
                   [&](int i, std::size_t earlier, std::size_t later) {
                       return m_schema.entityKind(m_before[i].kind)->isUnique
                              || isSureOf(i, earlier + later == 2);
                   });
    }

    /// Pairs those that have kept their order, and were either edited or moved.
    void pairInOrder(const std::function<bool(int, int)> &areAlike)
    {
        constexpr int gap = 3;
        const std::vector<Stray> was = straysIn(partners, true);
        const std::vector<Stray> is = straysIn(sources, false);
        const auto cost = [&](int a, int b) {
            const int i = was[a].index;
            const int j = is[b].index;
            if (m_was[i].kind != m_is[j].kind)
                return 2 * gap;
            const int move =
                m_was[i].hasOwnSettings && m_was[i].settings == m_is[j].settings ? 2 : 4;
            return std::min(2 * gap, (m_was[i].place == m_is[j].place ? 0 : move)
                                         + (areAlike(i, j) ? 0 : 2)
                                         + (was[a].follows == is[b].follows ? 0 : 2));
        };
        const Pairing pairing = cheapestPairing({.removing = std::vector(was.size(), gap),
                                                 .adding = std::vector(is.size(), gap),
                                                 .opening = 1,
                                                 .pairing = cost,
                                                 .margin = 2,
                                                 .reach = 8});
        for (const auto &[a, b] : pairing.pairs()) {
            if (pairing.isSure[a] && cost(a, b) < 2 * gap)
                pair(was[a].index, is[b].index);
        }
    }

    const Entities &m_before;
    const Entities &m_after;
    const Schema &m_schema;
    std::vector<Traits> m_was;
    std::vector<Traits> m_is;
};

} // namespace

std::size_t hashWithoutLinks(const Entity &entity)
{
    const Position at = entity.position();
    std::size_t hash =
        qHashMulti(0, entity.kind, at.x, at.y, entity.size.width, entity.size.height);
    for (const auto &[key, value] : entity.fields)
        hash = std::holds_alternative<EntityId>(value) ? hash : qHash(valueToText(value), hash);
    return hash;
}

Matching matchEntities(const Entities &before, const Entities &after, const Schema &schema)
{
    return EntityMatcher(before, after, schema).run();
}

std::optional<std::size_t> linkIn(const Value &value)
{
    const auto *link = std::get_if<EntityId>(&value);
    return link ? indexIn(*link) : std::nullopt;
}

} // namespace tw

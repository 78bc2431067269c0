#include "model/compare/entitymerge.h"

#include "model/compare/entitymatching.h"
#include "model/compare/fieldchanges.h"
#include "model/compare/order.h"

#include <QHash>

namespace tw {

namespace {

/// One side's entities. Each entity of a merge has one number in all versions: those of the base
/// come first, then our new ones, then theirs.
struct EntitySide
{
    Entities entities;
    Matching matching;
    Partners numbers = matching.sources; ///< For each. One that is left out has none.
    std::set<std::size_t> newTargets;    ///< What it has linked to since the base.

    EntitySide(const Entities &base, const Entities &own, const Schema &schema)
        : entities(own), matching(matchEntities(base, own, schema))
    {}

    /// Makes the links hold numbers. Removing an entity empties the links to it, which is no edit
    /// of their owners, so those are put back.
    void renumberLinks(const Entities &base)
    {
        relink(entities, [&](EntityId id) {
            const std::optional<int> number = indexIn(id) ? numbers[*indexIn(id)] : std::nullopt;
            return number ? idAtIndex(*number) : EntityId::None;
        });
        for (std::size_t i = 0; i < entities.size(); ++i) {
            const std::optional<int> source = matching.sources[i];
            for (auto &[key, value] : entities[i].fields) {
                const Value old = (source ? valueIn(base[*source].fields, key) : std::nullopt)
                                      .value_or(EntityId::None);
                if (value == Value(EntityId::None) && linkIn(old)
                    && !matching.partners[*linkIn(old)])
                    value = old;
                if (value != old && linkIn(value))
                    newTargets.insert(*linkIn(value));
            }
        }
    }
};

class EntityMerger
{
public:
    EntityMerger(const Schema &schema, const Three<Entities> &lists, Conflicts &conflicts)
        : m_schema(schema), m_base(lists.base), m_ours(lists.base, lists.ours, schema),
          m_theirs(lists.base, lists.theirs, schema), m_known(lists.base), m_conflicts(conflicts)
    {}

    Entities run()
    {
        for (int i = 0; i < std::ssize(m_base); ++i)
            m_histories.push_back({i, m_ours.matching.partners[i], m_theirs.matching.partners[i]});
        numberNewEntities();
        m_ours.renumberLinks(m_base);
        m_theirs.renumberLinks(m_base);

        Entities merged;
        for (const std::size_t number : order()) {
            if (std::optional<Entity> entity = mergedEntity(number)) {
                entity->id = idAtIndex(number);
                merged.push_back(std::move(*entity));
            }
        }
        dropLooseLinks(merged);
        return copyOf(std::move(merged));
    }

private:
    const EntityKind &kindOf(const Entity &entity) const
    {
        return *m_schema.entityKind(entity.kind);
    }

    /// Hashes of what it cannot share with another entity: its cell, or being of its kind.
    std::vector<std::size_t> claimsOf(const Entity &entity) const
    {
        std::vector<std::size_t> claims;
        if (!kindOf(entity).isFree)
            claims.push_back(qHashMulti(0, entity.at.x, entity.at.y));
        if (kindOf(entity).isUnique)
            claims.push_back(qHash(entity.kind));
        return claims;
    }

    static std::set<std::size_t> hashesOf(const Entities &entities)
    {
        std::set<std::size_t> hashes;
        std::ranges::transform(entities, std::inserter(hashes, hashes.end()), hashWithoutLinks);
        return hashes;
    }

    int addNumber(const History &history, const Entity &entity)
    {
        m_histories.push_back(history);
        m_known.push_back(entity);
        return static_cast<int>(m_known.size()) - 1;
    }

    /// An entity that both sides have put there gets one number.
    void numberNewEntities()
    {
        const std::set<std::size_t> inBase = hashesOf(m_base);
        const std::set<std::size_t> inTheirs = hashesOf(m_theirs.entities);
        std::multimap<std::size_t, int> twins;
        std::map<std::size_t, const Entity *> claimed;
        for (int i = 0; i < std::ssize(m_ours.entities); ++i) {
            const Entity &entity = m_ours.entities[i];
            const std::size_t hash = hashWithoutLinks(entity);
            if (!m_ours.numbers[i])
                m_ours.numbers[i] = addNumber({{}, i, {}}, entity);
            else if (inBase.contains(hash))
                continue;
            twins.emplace(hash, *m_ours.numbers[i]);
            for (const std::size_t claim :
                 inTheirs.contains(hash) ? std::vector<std::size_t>() : claimsOf(entity))
                claimed.emplace(claim, &entity);
        }
        for (int i = 0; i < std::ssize(m_theirs.entities); ++i) {
            if (!m_theirs.numbers[i])
                m_theirs.numbers[i] = numberOfTheirNew(i, twins, claimed);
        }
    }

    std::optional<int> numberOfTheirNew(int index, std::multimap<std::size_t, int> &twins,
                                        const std::map<std::size_t, const Entity *> &claimed)
    {
        const Entity &entity = m_theirs.entities[index];
        if (const auto [first, last] = twins.equal_range(hashWithoutLinks(entity)); first != last) {
            const int number = twins.extract(first).mapped();
            if (!m_histories[number].base)
                m_histories[number].theirs = index;
            return number;
        }
        for (const std::size_t claim : claimsOf(entity)) {
            if (const std::optional<const Entity *> rival = valueIn(claimed, claim)) {
                m_conflicts.push_back(clashOver(Tr::tr("A new entity"), describe(**rival, m_schema),
                                                describe(entity, m_schema), entity.at));
                return {};
            }
        }
        return addNumber({{}, {}, index}, entity);
    }

    std::vector<std::size_t> order()
    {
        // Where the one player stands among the others means nothing.
        std::vector<History> places = m_histories;
        for (std::size_t number = 0; number < places.size(); ++number) {
            if (kindOf(m_known[number]).isUnique && places[number].ours)
                places[number] = {{}, places[number].ours, {}};
        }
        const MergedOrder merged = mergedOrder(places);
        if (merged.isDisputed)
            m_conflicts.push_back(
                {Tr::tr("Both sides put the entities in another order. Ours is kept.")});
        return merged.items;
    }

    FieldWords fieldWordsOf(const Entity &entity) const
    {
        return {m_schema, kindOf(entity).fields, m_known};
    }

    /// With all of its fields, so that the side which loses a conflict can make it again.
    QString wordsFor(const std::optional<Entity> &entity) const
    {
        if (!entity)
            return Tr::tr("removed");
        const FieldWords words = fieldWordsOf(*entity);
        QStringList fields;
        for (const auto &[key, value] : entity->fields)
            fields.append(Tr::tr("%1: %2").arg(words.nameOf(key), words(value)));
        const QString place = describe(*entity, m_schema);
        return fields.isEmpty() ? place : QString("%1 (%2)").arg(place, fields.join("; "));
    }

    std::optional<Entity> mergedEntity(std::size_t number)
    {
        const History &history = m_histories[number];
        const auto in = [](const Entities &list, std::optional<int> index) {
            return index ? std::optional(list[*index]) : std::nullopt;
        };
        const Three<std::optional<Entity>> versions{in(m_base, history.base),
                                                    in(m_ours.entities, history.ours),
                                                    in(m_theirs.entities, history.theirs)};
        const auto &[base, ours, theirs] = versions;
        const auto isKnownIn = [&](const EntitySide &side) {
            return base && side.matching.partners[number] && side.matching.isSure[number];
        };
        const auto isMissedBy = [&](const EntitySide &side, const EntitySide &other) {
            return base && side.newTargets.contains(number) && !isKnownIn(other) && ours != theirs;
        };
        const Entity &subject = m_known[number];
        if (!versions.clashes()) {
            if (!isMissedBy(m_ours, m_theirs) && !isMissedBy(m_theirs, m_ours))
                return versions.merged();
            m_conflicts.push_back(
                {Tr::tr("%1: one side linked to it, and the other seems to have removed it.")
                     .arg(describe(subject, m_schema)),
                 subject.at});
            return versions.merged().value_or(subject);
        }
        if (isKnownIn(m_ours) && isKnownIn(m_theirs))
            return mergedParts({*base, *ours, *theirs});
        m_conflicts.push_back(
            clashOver(describe(subject, m_schema), wordsFor(ours), wordsFor(theirs), subject.at));
        return ours ? ours : theirs;
    }

    Entity mergedParts(const Three<Entity> &versions)
    {
        Conflicts found;
        Entity merged = versions.ours;
        merged.setPosition(pick(
            versions.map(&Entity::position), Tr::tr("The place"),
            [](Position at) { return valueToText(at.x) + ", " + valueToText(at.y); }, found));
        for (const auto &[side, name] :
             {std::pair(&Extent::width, Tr::tr("Width")), {&Extent::height, Tr::tr("Height")}})
            merged.size.*side = pick(
                versions.map(&Entity::size).map(side), name,
                [](double cells) { return valueToText(cells); }, found);
        merged.fields = mergedFields(versions.map(&Entity::fields), fieldWordsOf(merged), found);
        for (const Conflict &conflict : found)
            m_conflicts.push_back(
                {Tr::tr("%1: %2").arg(describe(versions.base, m_schema), conflict.what),
                 versions.base.at});
        return merged;
    }

    const Schema &m_schema;
    const Entities &m_base;
    EntitySide m_ours;
    EntitySide m_theirs;
    Entities m_known; ///< For each number, here and below: the entity as it first appears.
    std::vector<History> m_histories;
    Conflicts &m_conflicts;
};

} // namespace

Entities mergedEntities(const Schema &schema, const Three<Entities> &entities, Conflicts &conflicts)
{
    const Three<Entities> lists = entities.map(withIndexedLinks);
    if (!lists.clashes())
        return withLiveLinks(lists.merged());
    return EntityMerger(schema, lists, conflicts).run();
}

} // namespace tw

#include "model/guess/guess.h"

#include "model/guess/sense.h"
#include "model/guess/terrain.h"

namespace tw {
namespace {

/// A tile that covers less of its cell, of 255, is a pebble or a flower and not in the way.
constexpr int leastCoverOfObstacle = 150;

constexpr int mostMarkerTiles = 8;

/// What a thing is taken for; nothing if it is of no consequence.
using Verdict = std::optional<Role>;

/// The role that a name settles, wherever the thing lies.
Verdict roleSaidBy(std::optional<Sense> sense)
{
    static const std::map<Sense, Role> roles{
        {Sense::Hazard, Role::Hazard}, {Sense::Start, Role::Start}, {Sense::Exit, Role::Exit},
        {Sense::Passage, Role::Floor}, {Sense::Wall, Role::Solid},  {Sense::PickUp, Role::PickUp}};
    return sense && roles.contains(*sense) ? Verdict(roles.at(*sense)) : std::nullopt;
}

/// "Walls level 2" is drawn over the walls, and often over their doors too.
bool isUpperStorey(const QString &name)
{
    const QStringList words = wordsOf(name);
    const qsizetype storey = std::max(words.indexOf("level"), words.indexOf("storey"));
    return storey > 0 && words.value(storey + 1).toInt() > 1;
}

struct LayerFacts
{
    const MapLayer *layer = nullptr;
    std::optional<Sense> sense;
    std::set<std::size_t> things;
    std::vector<std::int64_t> counts; ///< For each thing of the map.
    std::int64_t count = 0;
    bool mayCountAsOne = true;

    bool is(MapLayer::Kind kind) const { return layer->kind == kind; }
};

LayerFacts factsOf(const MapLayer &layer, std::size_t thingCount)
{
    LayerFacts facts{&layer, senseOf(QStringList{layer.name} + layer.otherNames)};
    std::vector<std::int64_t> &counts = facts.counts;
    counts.resize(thingCount);
    layer.forEachRow([&](Point, std::span<const Cell> cells) {
        for (const Cell cell : cells)
            ++counts[FlatMap::thingIn(cell)];
    });
    for (const MapObject &object : layer.objects)
        ++counts[object.placed.thing];
    for (std::size_t thing = 1; thing < counts.size(); ++thing) {
        facts.count += counts[thing];
        if (counts[thing] > 0)
            facts.things.insert(thing);
    }
    // "Below Player" says how a layer is drawn. One that marks the start has only a few tiles.
    if ((facts.sense == Sense::Start || facts.sense == Sense::Exit)
        && layer.kind == MapLayer::Kind::Tiles && facts.count > mostMarkerTiles)
        facts.sense.reset();
    // A collision layer is often hidden or faint. Any other such layer is a guide or an effect.
    if (facts.sense != Sense::Wall && layer.kind != MapLayer::Kind::Values
        && (!layer.isVisible || layer.isFaint))
        facts.sense = Sense::Decoration;
    return facts;
}

/// Goes from the surest evidence to the least sure. The first verdict on a thing stands.
class Guesser
{
public:
    Guesser(const LayeredMap &map, const Game &game, const LayerUses &settled)
        : m_map(map), m_game(game), m_mapping{map.id(), &game}
    {
        for (std::size_t thing = 0; thing < map.things().size(); ++thing)
            m_senses.push_back(senseOf(map.cluesOf(thing).names));
        for (const LegendEntry &choice : m_choices) {
            if (const QStringList words = wordsOf(choice.kindKey.section(u':', 1));
                !words.isEmpty() && choice.role && !m_choicesByName.contains(words))
                m_choicesByName[words] = &choice;
        }
        for (const MapLayer &layer : map.layers()) {
            LayerFacts facts = factsOf(layer, map.things().size());
            if (facts.sense == Sense::Wall && hasWallLayer() && isUpperStorey(layer.name))
                facts.sense = Sense::Decoration;
            const auto use = settled.find(layer.name);
            const bool isSettled = use != settled.end();
            m_mapping.layers[layer.name] = isSettled ? use->second : LayerUse::LeftOut;
            if (isSettled ? use->second == LayerUse::LeftOut : facts.sense == Sense::Decoration)
                continue;
            if (facts.sense == Sense::Decoration)
                facts.sense.reset();
            if (isSettled && use->second == LayerUse::AsOne)
                facts.sense = Sense::Wall;
            facts.mayCountAsOne = !isSettled || use->second == LayerUse::AsOne;
            m_layers.push_back(std::move(facts));
        }
        admitForegroundIfAlone(settled);
    }

    Mapping run()
    {
        judgeByOwnNames();
        judgeByLayerNames();
        judgeValues();
        if (!m_hasWalls)
            judgeTiles();
        for (const LayerFacts &facts : m_layers) {
            const bool matters = facts.is(MapLayer::Kind::Objects) || facts.sense == Sense::Wall
                                 || std::ranges::any_of(facts.things, [&](std::size_t thing) {
                                        return m_verdicts.contains(thing);
                                    });
            if (LayerUse &use = m_mapping.layers[facts.layer->name];
                matters && use == LayerUse::LeftOut)
                use = LayerUse::ByTile;
        }
        writeRules();
        return m_mapping;
    }

private:
    /// Beside other layers a foreground is drawn over the player. Beside a background alone, it is
    /// what the player stands on.
    void admitForegroundIfAlone(const LayerUses &settled)
    {
        if (std::ranges::any_of(m_layers, [](const LayerFacts &facts) {
                return facts.count > 0
                       && (facts.sense == Sense::Wall || !facts.is(MapLayer::Kind::Objects));
            }))
            return;
        for (const MapLayer &layer : m_map.layers()) {
            const QStringList words = wordsOf(layer.name);
            if (layer.kind == MapLayer::Kind::Tiles && !settled.contains(layer.name)
                && (words.contains("foreground") || words.contains("fg"))) {
                m_layers.push_back(factsOf(layer, m_map.things().size()));
                m_layers.back().sense = Sense::Wall;
            }
        }
    }

    /// The game's own tile or entity that is called just what the thing is. Null if it has none.
    const LegendEntry *namesakeOf(std::size_t thing) const
    {
        for (const QString &name : m_map.cluesOf(thing).names) {
            if (const auto found = m_choicesByName.constFind(wordsOf(name));
                found != m_choicesByName.cend())
                return *found;
        }
        return nullptr;
    }

    bool hasWallLayer() const
    {
        return std::ranges::count(m_layers, Sense::Wall, &LayerFacts::sense) > 0;
    }

    bool isJudged(std::size_t thing, Role role) const
    {
        return m_verdicts.contains(thing) && m_verdicts.at(thing) == role;
    }

    /// Doors are few. A "door" that makes up much of a large layer of walls is a thin wall.
    bool isTooCommonForADoor(std::size_t thing, const LayerFacts &facts) const
    {
        constexpr int mostDoors = 12;
        return facts.sense == Sense::Wall
               && facts.counts[thing] > std::max<std::int64_t>(mostDoors, facts.count / 6)
               && wordsOf(m_map.cluesOf(thing).names.join(u' ')).contains("door");
    }

    void judgeByOwnNames()
    {
        for (const LayerFacts &facts : m_layers) {
            for (const std::size_t thing : facts.things) {
                const LegendEntry *namesake = namesakeOf(thing);
                const Verdict said = isTooCommonForADoor(thing, facts) ? Role::Solid
                                     : namesake                        ? namesake->role
                                                : roleSaidBy(m_senses[thing]);
                if (said || m_map.cluesOf(thing).hasCollisionShape)
                    m_verdicts.emplace(thing, said.value_or(Role::Solid));
                m_hasWalls |= !facts.is(MapLayer::Kind::Objects) && isJudged(thing, Role::Solid);
            }
        }
    }

    void judgeByLayerNames()
    {
        for (const LayerFacts &facts : m_layers) {
            const Verdict said = roleSaidBy(facts.sense);
            if (!said || said == Role::Floor)
                continue;
            const bool hasOthers = std::ranges::any_of(facts.things, [&](std::size_t thing) {
                return m_verdicts.contains(thing) && !isJudged(thing, *said);
            });
            m_hasWalls |= said == Role::Solid && facts.count > 0;
            // Objects without a name are one thing on all layers, so only the layer tells them
            // apart.
            const bool isNameless = facts.things.contains(m_map.find("object"));
            if ((said == Role::Solid || isNameless) && facts.mayCountAsOne && !hasOthers
                && !facts.is(MapLayer::Kind::Values)) {
                m_mapping.layers[facts.layer->name] = LayerUse::AsOne;
                m_verdicts.emplace(facts.layer->thing, *said);
                continue;
            }
            for (const std::size_t thing : facts.things)
                m_verdicts.emplace(thing, *said);
        }
    }

    /// Where values fill the level, they cannot all be walls.
    bool isFloorOfFullLayer(std::size_t thing, const LayerFacts &facts) const
    {
        if (10 * facts.count < 9 * m_map.size().area() || facts.things.size() < 2)
            return false;
        const auto isObstacle = [this](std::size_t each) {
            return m_senses[each] == Sense::Obstacle;
        };
        if (std::ranges::any_of(facts.things, isObstacle))
            return !isObstacle(thing);
        return thing == std::ranges::max(facts.things, {}, [&](std::size_t each) {
                   return facts.counts[each];
               });
    }

    /// Values are painted to tell the game something, and that is nearly always "solid".
    void judgeValues()
    {
        const bool wereNamed = m_hasWalls;
        bool hasFloorValues = false;
        for (const LayerFacts &facts : m_layers) {
            if (!facts.is(MapLayer::Kind::Values))
                continue;
            for (const std::size_t thing : facts.things) {
                if (facts.sense == Sense::Passage
                    || (!wereNamed && isFloorOfFullLayer(thing, facts)))
                    m_verdicts.emplace(thing, Role::Floor);
                if (!wereNamed || m_senses[thing] == Sense::Obstacle)
                    m_verdicts.emplace(thing, Role::Solid);
                m_hasWalls |= isJudged(thing, Role::Solid);
                hasFloorValues |= isJudged(thing, Role::Floor);
            }
        }
        if (hasFloorValues && !m_hasWalls) {
            m_verdicts.emplace(0, Role::Solid);
            m_hasWalls = true;
        }
    }

    std::optional<Point> start() const
    {
        for (const LayerFacts &facts : m_layers) {
            for (const MapObject &object : facts.layer->objects) {
                if (isJudged(object.placed.thing, Role::Start)
                    && m_map.size().contains(object.placed.at))
                    return object.placed.at;
            }
        }
        return {};
    }

    /// Nothing is said to be solid, so the lowest layer is the ground and the others stand on it.
    void judgeTiles()
    {
        std::vector<const LayerFacts *> tiled;
        for (const LayerFacts &facts : m_layers) {
            if (facts.is(MapLayer::Kind::Tiles) && facts.count > 0)
                tiled.push_back(&facts);
        }
        if (tiled.empty())
            return;
        m_tints = m_map.tints();
        judgeGround(*tiled.front(), tiled.size() > 1);
        for (const LayerFacts *facts : std::span(tiled).subspan(1))
            judgeUpperLayer(*facts);
    }

    void judgeGround(const LayerFacts &ground, bool hasUpperLayers)
    {
        std::set<std::size_t> walls;
        std::ranges::copy_if(ground.things, std::inserter(walls, walls.end()),
                             [&](std::size_t thing) { return m_senses[thing] == Sense::Obstacle; });
        if (walls.empty()) {
            walls =
                wallsByLayout(m_map, *ground.layer,
                              {m_tints, start(), hasUpperLayers, ground.sense == Sense::Passage});
        }
        for (const std::size_t thing : walls)
            m_verdicts.emplace(thing, Role::Solid);
        for (const std::size_t thing : ground.things)
            m_verdicts.emplace(thing, Role::Floor);
    }

    void judgeUpperLayer(const LayerFacts &facts)
    {
        // What the player starts on, such as a jetty, can be walked on.
        const std::optional<Point> at = start();
        const std::size_t footing = at ? bitsOf(thingsIn(m_map, *facts.layer).at(*at)) : 0;
        for (const std::size_t thing : facts.things) {
            const std::optional<Pixel> tint = m_tints[thing];
            if (facts.sense == Sense::Passage
                || (footing != 0 && lookAlike(m_tints, thing, footing)))
                m_verdicts.emplace(thing, Role::Floor);
            else if (!tint || tint->alpha >= leastCoverOfObstacle)
                m_verdicts.emplace(thing, Role::Solid);
        }
    }

    /// The game's own of that name if it has one, and otherwise its first of that role.
    QString choiceFor(std::size_t thing, Role role) const
    {
        const GridSpec &spec = m_game.grid();
        if (const LegendEntry *namesake = namesakeOf(thing); namesake && namesake->role == role)
            return namesake->kindKey;
        if (role == Role::Floor || role == Role::Solid)
            return entryOf(m_game, role == Role::Floor ? spec.blank : spec.solid).kindKey;
        const QStringList words = wordsOf(m_map.cluesOf(thing).names.join(u' '));
        const bool isObject =
            m_map.things()[thing].isObject || namesACreature(m_map.cluesOf(thing).names);
        const auto rank = [&](const LegendEntry &choice) {
            const Cell *cell = std::get_if<Cell>(&choice.appearance);
            const TileKind *tile = cell ? m_game.grid(choice.grid).tileOf(*cell) : nullptr;
            // A field of spikes must not become a pack of wolves.
            const bool suits = choice.role == role && (isObject || tile || role != Role::Hazard);
            return std::tuple(suits, words.contains(choice.kindKey.section(u':', 1)),
                              tile && (tile->look.icon == TileIcon::Enemy) == isObject,
                              tile && m_game.isAudited(*tile));
        };
        const LegendEntry &best = *std::ranges::max_element(m_choices, {}, rank);
        if (std::get<0>(rank(best)))
            return best.kindKey;
        return role == Role::Hazard && !isObject ? choiceFor(thing, Role::Solid) : nothingKey;
    }

    void writeRules()
    {
        const std::vector<LegendEntry> &things = m_map.things();
        for (const auto &[thing, role] : m_verdicts)
            m_mapping.rules[things[thing].key] = choiceFor(thing, role);
        // A tile is a wall where no rule speaks of it, so those of no consequence need one too.
        for (const LayerFacts &facts : m_layers) {
            if (m_mapping.layers[facts.layer->name] != LayerUse::ByTile)
                continue;
            for (const std::size_t thing : facts.things) {
                if (!m_verdicts.contains(thing) && !things[thing].isObject)
                    m_mapping.rules[things[thing].key] = nothingKey;
            }
        }
    }

    const LayeredMap &m_map;
    const Game &m_game;
    Mapping m_mapping;
    std::vector<LegendEntry> m_choices = choicesOf(m_game);
    QHash<QStringList, const LegendEntry *> m_choicesByName; ///< By `wordsOf()` their ids.
    std::vector<std::optional<Sense>> m_senses;              ///< For each thing.
    std::vector<LayerFacts> m_layers; ///< Those that are not mere decoration.
    Tints m_tints;                    ///< Empty until no name has told the walls.
    std::map<std::size_t, Role> m_verdicts;
    bool m_hasWalls = false;
};

} // namespace

Mapping guessMapping(const LayeredMap &map, const Game &game, const LayerUses &settled)
{
    return Guesser(map, game, settled).run();
}

Mapping withGuesses(const Mapping &given, const Convertibles &inputs)
{
    Mapping all = given;
    for (const Convertible &input : inputs.levels) {
        if (!input.map())
            continue;
        Mapping guess = guessMapping(*input.map(), *given.to, given.layers);
        // A rule for a whole tileset outranks a guess about one of its tiles.
        for (const LegendEntry &thing : input.map()->things()) {
            if (given.ruleFor(thing))
                guess.rules.erase(thing.key);
        }
        // A layer counts if any of the maps has a use for it.
        for (const auto &[name, use] : guess.layers) {
            if (const auto sofar = all.layers.find(name); sofar != all.layers.end()
                                                          && sofar->second == LayerUse::LeftOut
                                                          && !given.layers.contains(name))
                sofar->second = use;
        }
        all.fillIn(guess);
    }
    return all;
}

} // namespace tw

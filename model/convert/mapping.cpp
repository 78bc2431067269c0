#include "model/convert/mapping.h"

#include "model/base/tr.h"
#include "model/games/catalogue.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tw {
namespace {

constexpr QLatin1StringView mappingSignature("tilewright-mapping");
constexpr int mappingVersion = 1;
/// In the order of `LayerUse`.
constexpr std::array layerUseWords{"by-tile", "as-one", "left-out"};

/// The first choice that `fits`, or its variant that points as `thing` does. Null if none fits.
template<typename Fits>
const LegendEntry *bestChoice(const std::vector<LegendEntry> &choices, const LegendEntry &thing,
                              Fits fits)
{
    const auto first = std::ranges::find_if(choices, fits);
    if (first == choices.end())
        return nullptr;
    const auto pointing = std::find_if(first, choices.end(), [&](const LegendEntry &choice) {
        return fits(choice) && choice.kindKey == first->kindKey
               && choice.direction == thing.direction;
    });
    return &*(pointing == choices.end() ? first : pointing);
}

const LegendEntry *choiceNamed(const std::vector<LegendEntry> &choices, const LegendEntry &thing,
                               const QString &key)
{
    return bestChoice(choices, thing, [&](const LegendEntry &choice) {
        return choice.key == key || choice.kindKey == key;
    });
}

/// Null unless the thing is a colour. In a map, a colour is only how the thing is shown.
const Pixel *colourOf(const LegendEntry &thing, const FlatMap &source)
{
    return FlatMap::isMap(source.id) ? nullptr : std::get_if<Pixel>(&thing.appearance);
}

/// For what means nothing to any game: white is wall as in a level's picture, and so is any tile.
std::optional<Role> guessedRole(const LegendEntry &thing, const FlatMap &source)
{
    if (const Pixel *colour = colourOf(thing, source))
        return isLight(*colour) ? Role::Solid : Role::Floor;
    return source.level || thing.isObject ? std::nullopt : std::optional(Role::Solid);
}

const LegendEntry &defaultChoice(const std::vector<LegendEntry> &choices, const LegendEntry &thing,
                                 const FlatMap &source, const Game &game)
{
    const auto tile = [&](Cell cell) -> const LegendEntry & {
        const LegendEntry entry = entryOf(game, cell);
        const LegendEntry *exact = choiceNamed(choices, thing, entry.key);
        return exact ? *exact : *choiceNamed(choices, thing, entry.kindKey);
    };
    const Pixel *colour = colourOf(thing, source);
    if (colour && game.grid().coding == CellCoding::Pixel)
        return tile(game.grid().nearestTile(cellOf(*colour)));
    // Two descriptions that call a tile the same mean the same by it.
    if (const LegendEntry *namesake = choiceNamed(choices, thing, thing.kindKey);
        namesake && namesake->role == thing.role)
        return *namesake;
    const std::optional<Role> role = thing.role ? thing.role : guessedRole(thing, source);
    if (role == Role::Floor || role == Role::Solid)
        return tile(role == Role::Floor ? game.grid().blank : game.grid().solid);
    const LegendEntry *alike = bestChoice(
        choices, thing, [&](const LegendEntry &choice) { return role && choice.role == role; });
    return alike ? *alike : choices.front();
}

Error mappingError(const QByteArray &json, qsizetype offset, const QString &cause)
{
    return {.line = static_cast<int>(json.left(std::max<qsizetype>(offset, 0)).count('\n')) + 1,
            .cause = cause};
}

Error errorAtKey(const QByteArray &json, const QString &key, const QString &cause)
{
    return mappingError(json, json.indexOf('"' + key.toUtf8() + '"'), cause);
}

QStringList kindKeysOf(const Game &game)
{
    QStringList keys;
    for (const LegendEntry &choice : choicesOf(game))
        keys.append(choice.kindKey);
    keys.removeDuplicates();
    return keys;
}

/// A misspelt rule would otherwise do nothing, and say nothing.
Status checkRules(const Mapping &mapping, const QByteArray &json)
{
    const std::vector<LegendEntry> choices = choicesOf(*mapping.to);
    const Game *from = findGame(mapping.from);
    const QStringList kinds = from ? kindKeysOf(*from) : QStringList();
    for (const auto &[key, choice] : mapping.rules) {
        if (from && !kinds.contains(key.section(u':', 0, 1)) && key != "unknown"
            && key.section(u':', 0, 0) != "colour") {
            return errorAtKey(json, key,
                              Tr::tr("%1 has no \"%2\". It has: %3.")
                                  .arg(from->name(), key, kinds.mid(1).join(", ")));
        }
        if (!choiceNamed(choices, {}, choice)) {
            return errorAtKey(
                json, key,
                Tr::tr("%1 has no \"%2\". Choose one of: %3.")
                    .arg(mapping.to->name(), choice, kindKeysOf(*mapping.to).join(", ")));
        }
    }
    return Done{};
}

Status readLayerUses(const QJsonObject &uses, const QByteArray &json, Mapping &mapping)
{
    for (auto use = uses.begin(); use != uses.end(); ++use) {
        const auto *word = std::ranges::find(layerUseWords, use->toString());
        if (word == layerUseWords.end()) {
            return errorAtKey(json, use.key(),
                              Tr::tr("A layer must be \"%1\", \"%2\" or \"%3\".")
                                  .arg(layerUseWords[0], layerUseWords[1], layerUseWords[2]));
        }
        mapping.layers[use.key()] = static_cast<LayerUse>(word - layerUseWords.begin());
    }
    return Done{};
}

} // namespace

bool isLight(Pixel colour)
{
    return 299 * colour.red + 587 * colour.green + 114 * colour.blue >= 1000 * 128;
}

std::optional<QString> Mapping::ruleFor(const LegendEntry &thing) const
{
    const bool isMapObject = thing.key.startsWith("object:");
    for (const QString &key : {thing.key, thing.kindKey, isMapObject ? "object" : thing.key}) {
        if (const auto rule = rules.find(key); rule != rules.end())
            return rule->second;
    }
    return {};
}

void Mapping::fillIn(const Mapping &other)
{
    from = from.isEmpty() ? other.from : from;
    rules.insert(other.rules.begin(), other.rules.end());
    layers.insert(other.layers.begin(), other.layers.end());
}

std::vector<LegendEntry> Mapping::choicesFor(const FlatMap &source) const
{
    const std::vector<LegendEntry> choices = choicesOf(*to);
    std::vector<LegendEntry> chosen;
    for (const LegendEntry &thing : source.things) {
        const std::optional<QString> rule = ruleFor(thing);
        const LegendEntry *ruled = rule && FlatMap::areAlike(from, source.id)
                                       ? choiceNamed(choices, thing, *rule)
                                       : nullptr;
        chosen.push_back(ruled ? *ruled : defaultChoice(choices, thing, source, *to));
    }
    return chosen;
}

QByteArray Mapping::toJson() const
{
    QJsonObject pairs;
    for (const auto &[key, choice] : rules)
        pairs[key] = choice;
    QJsonObject root{{"format", mappingSignature},
                     {"version", mappingVersion},
                     {"from", from},
                     {"to", to->id()},
                     {"rules", pairs}};
    QJsonObject uses;
    for (const auto &[name, use] : layers)
        uses[name] = layerUseWords[static_cast<std::size_t>(use)];
    if (!uses.isEmpty())
        root["layers"] = uses;
    return QJsonDocument(root).toJson();
}

Result<Mapping> Mapping::fromJson(const QByteArray &json)
{
    QJsonParseError failure;
    const QJsonObject root = QJsonDocument::fromJson(json, &failure).object();
    if (failure.error != QJsonParseError::NoError) {
        return mappingError(json, failure.offset - 1,
                            Tr::tr("The JSON is broken: %1.").arg(failure.errorString()));
    }
    if (root["format"] != mappingSignature || !root["rules"].isObject()) {
        return Error{.cause = Tr::tr("This is not a mapping, which has \"format\": \"%1\" and "
                                     "an object \"rules\".")
                                  .arg(mappingSignature)};
    }
    if (root["version"] != mappingVersion) {
        return errorAtKey(
            json, "version",
            Tr::tr("This Tilewright reads only version %1 of mappings.").arg(mappingVersion));
    }
    Mapping mapping{root["from"].toString(), findGame(root["to"].toString())};
    if (!findGame(mapping.from) && !FlatMap::isMap(mapping.from)
        && mapping.from != FlatMap::pictureId) {
        return errorAtKey(json, "from",
                          Tr::tr("\"from\" must be a game, \"%1\", \"%2\" or \"%3\".")
                              .arg(FlatMap::mapId, FlatMap::ldtkId, FlatMap::pictureId));
    }
    if (!mapping.to)
        return errorAtKey(json, "to", Tr::tr("\"to\" must be a game."));
    const QJsonObject pairs = root["rules"].toObject();
    for (auto pair = pairs.begin(); pair != pairs.end(); ++pair)
        mapping.rules[pair.key()] = pair->toString();
    const Status uses = readLayerUses(root["layers"].toObject(), json, mapping);
    const Status checked = uses ? checkRules(mapping, json) : uses;
    if (!checked)
        return checked.error();
    return mapping;
}

} // namespace tw

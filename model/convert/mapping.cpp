#include "model/convert/mapping.h"

#include "model/base/tr.h"
#include "model/game/catalogue.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tw {
namespace {

constexpr QLatin1StringView mappingSignature("tilewright-mapping");
constexpr int mappingVersion = 1;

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

bool isLight(Pixel colour)
{
    return 299 * colour.red + 587 * colour.green + 114 * colour.blue >= 1000 * 128;
}

/// For what means nothing to any game: white is wall as in a level's picture, and so is any tile.
std::optional<Role> guessedRole(const LegendEntry &thing, const Source &source)
{
    if (const Pixel *colour = std::get_if<Pixel>(&thing.appearance))
        return isLight(*colour) ? Role::Solid : Role::Floor;
    return source.level || thing.isObject ? std::nullopt : std::optional(Role::Solid);
}

const LegendEntry &defaultChoice(const std::vector<LegendEntry> &choices, const LegendEntry &thing,
                                 const Source &source, const Game &game)
{
    const auto tile = [&](Cell cell) -> const LegendEntry & {
        const LegendEntry entry = entryOf(game, cell);
        const LegendEntry *exact = choiceNamed(choices, thing, entry.key);
        return exact ? *exact : *choiceNamed(choices, thing, entry.kindKey);
    };
    const Pixel *colour = std::get_if<Pixel>(&thing.appearance);
    if (colour && game.grid().coding == CellCoding::Pixel)
        return tile(game.grid().nearestTile(cellOf(*colour)));
    // Two descriptions that call a tile the same mean the same by it.
    if (const LegendEntry *namesake =
            game.grid().legend ? choiceNamed(choices, thing, thing.kindKey) : nullptr;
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

} // namespace

std::vector<LegendEntry> Mapping::choicesFor(const Source &source) const
{
    const std::vector<LegendEntry> choices = choicesOf(*to);
    std::vector<LegendEntry> chosen;
    for (const LegendEntry &thing : source.things) {
        const auto rule = rules.find(rules.contains(thing.key) ? thing.key : thing.kindKey);
        const LegendEntry *ruled = from == source.id && rule != rules.end()
                                       ? choiceNamed(choices, thing, rule->second)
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
    return QJsonDocument({{"format", mappingSignature},
                          {"version", mappingVersion},
                          {"from", from},
                          {"to", to->id()},
                          {"rules", pairs}})
        .toJson();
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
    if (!findGame(mapping.from) && mapping.from != Source::mapId
        && mapping.from != Source::pictureId) {
        return errorAtKey(json, "from",
                          Tr::tr("\"from\" must be a game, \"%1\" or \"%2\".")
                              .arg(Source::mapId, Source::pictureId));
    }
    if (!mapping.to)
        return errorAtKey(json, "to", Tr::tr("\"to\" must be a game."));
    const QJsonObject pairs = root["rules"].toObject();
    for (auto pair = pairs.begin(); pair != pairs.end(); ++pair)
        mapping.rules[pair.key()] = pair->toString();
    const Status checked = checkRules(mapping, json);
    return checked ? Result<Mapping>(mapping) : checked.error();
}

} // namespace tw

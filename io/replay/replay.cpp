#include "io/replay/replay.h"

#include "io/replay/fingerprint.h"
#include "io/text/jsonfields.h"
#include "io/text/textfile.h"
#include "model/bank/bank.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tw {
namespace {

constexpr const char *replayFormat = "tilewright-replay";
constexpr int replayVersion = 1;

std::optional<Point> startIn(JsonFields &fields)
{
    if (!fields.has("from"))
        return {};
    const QJsonArray pair = fields.take("from").toArray();
    const Point point{pair.at(0).toInt(-1), pair.at(1).toInt(-1)};
    if (pair.size() != 2 || point.x < 0 || point.y < 0)
        fields.refuse(Tr::tr("\"%1\" must be a cell, such as [3, 4].").arg("from"));
    return point;
}

std::optional<Slot> slotNamedIn(JsonFields &fields)
{
    if (!fields.has("level"))
        return {};
    if (fields.rest()["level"] == slotText(Slot::Menu))
        return Slot::Menu;
    return static_cast<Slot>(fields.number("level", 1, limits::levels));
}

Result<QJsonObject> replayObject(const QByteArray &bytes)
{
    const Error notReplay{.cause = Tr::tr("This is not a Tilewright replay.")};
    if (bytes.size() > limits::textBytes)
        return Error{.cause = Tr::tr("The file is too large to be a replay.")};
    if (!looksLikeReplay(bytes))
        return notReplay;
    const Result<QJsonObject> json = parseJsonObject(bytes);
    if (!json)
        return Error{.line = json.error().line,
                     .cause = Tr::tr("The replay is damaged. %1").arg(json.error().cause)};
    if (json->value("format") != replayFormat)
        return notReplay;
    const qint64 version = json->value("version").toInteger();
    if (version < 1)
        return Error{.cause = Tr::tr("The replay does not say which version it is.")};
    if (version > replayVersion) {
        return Error{
            .cause =
                Tr::tr("The replay is of version %1, and needs a newer Tilewright.").arg(version)};
    }
    return json;
}

PlayOptions playOptionsIn(JsonFields &fields, const Game &game)
{
    const qsizetype lastMode = std::max<qsizetype>(game.info().playModes.size() - 1, 0);
    // Half the range, so that no game's score overflows as it counts on from here.
    constexpr int mostScore = std::numeric_limits<int>::max() / 2;
    return {.seed = static_cast<Seed>(fields.number("seed", 0, UINT32_MAX)),
            .mode = static_cast<int>(fields.number("mode", 0, lastMode)),
            .from = startIn(fields),
            .score = static_cast<int>(fields.number("score", -mostScore, mostScore))};
}

} // namespace

Replay Replay::of(const Level &level, const PlayOptions &options, Moves moves,
                  std::optional<Slot> slot)
{
    return {level.game, fingerprintOf(level), slot, options, std::move(moves)};
}

bool Replay::matches(const Level &level) const
{
    return fingerprint == fingerprintOf(level) || fingerprint == partialFingerprintOf(level);
}

Replay Replay::placedIn(const Bank &bank) const
{
    Replay placed = *this;
    if (const LevelRef *ref = slot ? bank.find(*slot) : nullptr) {
        if (const Result<Level> level = ref->load(); level && matches(*level))
            placed.fingerprint = fingerprintOf(*level);
    }
    return placed;
}

std::optional<Slot> Replay::slotIn(const Bank &bank, Slot likely) const
{
    std::vector<Slot> candidates{slot.value_or(Slot::First), likely};
    std::ranges::copy(bank.filledSlots(), std::back_inserter(candidates));
    for (const Slot each : candidates) {
        const LevelRef *level = bank.find(each);
        if (!level || level->game().id() != game->id())
            continue;
        if (const Result<Level> decoded = level->load(); decoded && matches(*decoded))
            return each;
    }
    return {};
}

Status Replay::suits(const Level &level) const
{
    if (level.game->id() != game->id()) {
        return Error{.cause = Tr::tr("The replay is of %1, but the level is of %2.")
                                  .arg(game->name(), level.game->name())};
    }
    if (options.from && !level.grid().contains(*options.from)) {
        return Error{.cause = Tr::tr("The replay starts at %1, %2, which is outside the level.")
                                  .arg(options.from->x)
                                  .arg(options.from->y)};
    }
    return Done{};
}

bool looksLikeReplay(const QByteArray &bytes)
{
    return StoredText::decode(bytes).text.trimmed().startsWith(u'{');
}

Result<Replay> readReplay(const QByteArray &bytes)
{
    const Result<QJsonObject> json = replayObject(bytes);
    if (!json)
        return json.error();
    std::optional<QString> fault;
    JsonFields fields(*json, fault);
    const QString gameId = fields.requiredText("game");
    const Game *game = findGame(gameId);
    if (!game)
        return Error{.cause = fault.value_or(
                         Tr::tr("The replay is of an unknown game, \"%1\".").arg(gameId))};
    // These two may be empty, but not missing.
    const auto given = [&](const QString &key) {
        return fields.has(key) ? fields.text(key) : fields.requiredText(key);
    };
    Replay replay{game, given("fingerprint"), slotNamedIn(fields), playOptionsIn(fields, *game)};
    Result<Moves> moves = game->parseMoves(given("moves"));
    if (fault)
        return Error{.cause = *fault};
    if (!moves)
        return moves.error();
    replay.moves = std::move(*moves);
    return replay;
}

QByteArray writeReplay(const Replay &replay)
{
    const PlayOptions &options = replay.options;
    QJsonObject json{{"format", replayFormat},
                     {"version", replayVersion},
                     {"game", replay.game->id()},
                     {"fingerprint", replay.fingerprint},
                     {"seed", static_cast<qint64>(options.seed)},
                     {"mode", options.mode},
                     {"score", options.score},
                     {"moves", replay.game->movesText(replay.moves)}};
    if (options.from)
        json["from"] = QJsonArray{options.from->x, options.from->y};
    if (replay.slot == Slot::Menu)
        json["level"] = slotText(Slot::Menu);
    else if (replay.slot)
        json["level"] = numberOf(*replay.slot);
    return QJsonDocument(json).toJson();
}

} // namespace tw

#include "io/replay/replay.h"

#include "io/replay/fingerprint.h"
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

/// Reads the fields of a replay, and remembers the first that is wrong.
class ReplayFields
{
public:
    explicit ReplayFields(QJsonObject json) : m_json(std::move(json)) {}

    bool has(const QString &key) const { return m_json.contains(key); }
    const std::optional<Error> &error() const { return m_error; }

    QString text(const QString &key)
    {
        if (!m_json.value(key).isString())
            refuse(Tr::tr("\"%1\" is missing, or is not text.").arg(key));
        return m_json.value(key).toString();
    }

    /// Zero if it is left out.
    qint64 number(const QString &key, qint64 least, qint64 most)
    {
        const qint64 value = has(key) ? m_json.value(key).toInteger(least - 1) : 0;
        if (value >= least && value <= most)
            return value;
        refuse(
            Tr::tr("\"%1\" must be a whole number from %2 to %3.").arg(key).arg(least).arg(most));
        return least;
    }

    std::optional<Point> point(const QString &key)
    {
        if (!has(key))
            return {};
        const QJsonArray pair = m_json.value(key).toArray();
        const Point point{pair.at(0).toInt(-1), pair.at(1).toInt(-1)};
        if (pair.size() != 2 || point.x < 0 || point.y < 0)
            refuse(Tr::tr("\"%1\" must be a cell, such as [3, 4].").arg(key));
        return point;
    }

    std::optional<Slot> slot(const QString &key)
    {
        if (!has(key))
            return {};
        if (m_json.value(key) == slotText(Slot::Menu))
            return Slot::Menu;
        return static_cast<Slot>(number(key, 1, limits::levels));
    }

private:
    void refuse(const QString &cause) { m_error = m_error.value_or(Error{.cause = cause}); }

    QJsonObject m_json;
    std::optional<Error> m_error;
};

Result<QJsonObject> replayObject(const QByteArray &bytes)
{
    const Error notReplay{.cause = Tr::tr("This is not a Tilewright replay.")};
    if (bytes.size() > limits::textBytes)
        return Error{.cause = Tr::tr("The file is too large to be a replay.")};
    if (!looksLikeReplay(bytes))
        return notReplay;
    const QByteArray text = TextFile::decode(bytes).text().toUtf8();
    QJsonParseError failure;
    const QJsonObject json = QJsonDocument::fromJson(text, &failure).object();
    if (failure.error != QJsonParseError::NoError) {
        return Error{.line = static_cast<int>(text.left(failure.offset).count('\n')) + 1,
                     .cause = Tr::tr("The replay is damaged: %1.").arg(failure.errorString())};
    }
    if (json["format"] != replayFormat)
        return notReplay;
    const qint64 version = json["version"].toInteger();
    if (version < 1)
        return Error{.cause = Tr::tr("The replay does not say which version it is.")};
    if (version > replayVersion) {
        return Error{
            .cause =
                Tr::tr("The replay is of version %1, and needs a newer Tilewright.").arg(version)};
    }
    return json;
}

PlayOptions playOptionsIn(ReplayFields &fields, const Game &game)
{
    const qsizetype lastMode = std::max<qsizetype>(game.info().playModes.size() - 1, 0);
    // Half the range, so that no game's score overflows as it counts on from here.
    constexpr int mostScore = std::numeric_limits<int>::max() / 2;
    return {.seed = static_cast<Seed>(fields.number("seed", 0, UINT32_MAX)),
            .mode = static_cast<int>(fields.number("mode", 0, lastMode)),
            .from = fields.point("from"),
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
    return TextFile::decode(bytes).text().trimmed().startsWith(u'{');
}

Result<Replay> readReplay(const QByteArray &bytes)
{
    const Result<QJsonObject> json = replayObject(bytes);
    if (!json)
        return json.error();
    ReplayFields fields(*json);
    const QString gameId = fields.text("game");
    const Game *game = findGame(gameId);
    if (!game) {
        return fields.error().value_or(
            Error{.cause = Tr::tr("The replay is of an unknown game, \"%1\".").arg(gameId)});
    }
    Replay replay{game, fields.text("fingerprint"), fields.slot("level"),
                  playOptionsIn(fields, *game)};
    Result<Moves> moves = game->parseMoves(fields.text("moves"));
    if (fields.error() || !moves)
        return fields.error() ? *fields.error() : moves.error();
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

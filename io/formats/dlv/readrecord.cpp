#include "io/formats/dlv/levelrecord.h"
#include "io/games/games.h"
#include "io/games/levelpicture.h"
#include "io/image/picture.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"
#include "model/level/entityjson.h"

#include <QJsonDocument>
#include <QStringDecoder>
#include <QUrl>
#include <QtEndian>

#include <set>
#include <utility>

namespace tw::dlv {
namespace {

/// Takes fields in turn. After the first failure they are all zero or empty, and every list ends.
class FieldReader
{
public:
    explicit FieldReader(QByteArrayView bytes) : m_rest(bytes) {}

    template<typename Number>
    Number number()
    {
        const QByteArrayView bytes = take(sizeof(Number));
        return m_failure ? Number{} : qFromBigEndian<Number>(bytes.data());
    }

    Point point() { return {number<qint32>(), number<qint32>()}; }
    bool flag() { return number<quint8>() != 0; }

    QString text()
    {
        constexpr quint32 longestText = 65535;
        const auto length = number<quint32>();
        if (length > longestText)
            fail(Tr::tr("A text is too long."));
        QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless
                                                         | QStringDecoder::Flag::ConvertInitialBom);
        const QString decoded = decoder(take(length));
        if (decoder.hasError())
            fail(Tr::tr("A text is not UTF-8."));
        return decoded;
    }

    QByteArray bytes() { return take(number<quint32>()).toByteArray(); }

    template<typename ItemReader>
    void list(ItemReader readItem)
    {
        list(number<quint32>(), readItem);
    }

    template<typename ItemReader>
    void list(quint32 count, ItemReader readItem)
    {
        for (quint32 left = count; left > 0 && !m_failure; --left)
            readItem();
    }

    void fail(const QString &cause) { m_failure = m_failure.value_or(cause); }
    const std::optional<QString> &failure() const { return m_failure; }
    bool isAtEnd() const { return m_rest.isEmpty(); }

private:
    QByteArrayView take(qsizetype length)
    {
        if (length > m_rest.size())
            fail(Tr::tr("Its description ends too soon."));
        if (m_failure)
            return {};
        return std::exchange(m_rest, m_rest.sliced(length)).first(length);
    }

    QByteArrayView m_rest;
    std::optional<QString> m_failure;
};

class LevelReader
{
public:
    LevelReader(FieldReader &in, const Game &game, const std::vector<QByteArray> &files)
        : m_in(in), m_game(game), m_files(files), m_level(game.emptyLevel())
    {}

    Level read()
    {
        m_in.list([this] { readGrid(); });
        if (m_game.schema().isLayered
            && std::ranges::count(m_level.grids, m_level.size(), &Grid::size)
                   != std::ssize(m_level.grids))
            m_in.fail(Tr::tr("Its layers differ in size."));
        m_in.list([this] { readProperty(); });
        if (const auto count = m_in.number<quint32>(); count == entitiesAsJson)
            readEntitiesAsJson();
        else
            m_in.list(count, [this] { readPlainEntity(); });
        Origin origin;
        m_in.list([&] { readFile(origin.files); });
        m_in.list([this] { readFile(m_level.attachments); });
        if (!m_in.isAtEnd() || m_filesTaken < m_files.size())
            m_in.fail(Tr::tr("It holds more than its description accounts for."));
        if (!origin.files.empty())
            m_level.origin = std::make_shared<const Origin>(std::move(origin));
        return std::move(m_level);
    }

    /// What the game does not have, with how often it came.
    const std::map<QString, std::int64_t> &unknown() const { return m_unknown; }

private:
    void readGrid()
    {
        const QString id = m_in.text();
        const Size size{m_in.number<quint16>(), m_in.number<quint16>()};
        if (const Status allowed = requireLevelSize(size.width, size.height); !allowed)
            m_in.fail(allowed.error().cause);
        if (!m_gridIds.insert(id).second)
            m_in.fail(Tr::tr("The grid \"%1\" comes twice.").arg(id));

        const std::vector<GridSpec> &specs = m_game.schema().grids;
        const auto spec = std::ranges::find(specs, id, &GridSpec::id);
        if (spec == specs.end()) {
            ++m_unknown[Tr::tr("the grid %1").arg(id)];
            readRuns(size, [](Point, int, Cell) {});
            return;
        }
        if (!spec->isResizable && !spec->holdsAnySize && size != spec->defaultSize)
            m_in.fail(Tr::tr("The grid \"%1\" has the wrong size.").arg(id));
        Grid &grid = m_level.grids[spec - specs.begin()];
        readRuns(size, [&](Point start, int length, Cell cell) {
            if (start == Point{})
                grid = Grid(size, length == size.width ? cell : spec->blank);
            grid.fillRow(start, length, cell);
        });
    }

    template<typename Visitor>
    void readRuns(Size size, Visitor visit)
    {
        for (Point at; at.y < size.height;) {
            const int length = m_in.number<quint16>();
            const Cell cell{m_in.number<quint32>()};
            if (length == 0 || at.x + length > size.width)
                m_in.fail(Tr::tr("A run of cells does not fit row %1.").arg(at.y));
            if (m_in.failure())
                return;
            visit(at, length, cell);
            at = at.x + length < size.width ? Point{at.x + length, at.y} : Point{0, at.y + 1};
        }
    }

    void readProperty()
    {
        const QString key = m_in.text();
        const QString text = m_in.text();
        const FieldSpec *spec = m_game.property(key);
        if (!spec)
            ++m_unknown[Tr::tr("the property %1").arg(key)];
        else if (const std::optional<Value> value = valueFromText(text, spec->defaultValue))
            m_level.properties[key] = *value;
        else
            m_in.fail(Tr::tr("The value of \"%1\" cannot be read.").arg(key));
    }

    void readPlainEntity()
    {
        Entity entity{.kind = m_in.text(), .at = m_in.point()};
        if (m_in.flag())
            entity.fields[directionField] = m_game.schema().valueOfCode(m_in.number<qint32>());
        if (m_in.flag())
            entity.setTarget(m_in.point());
        if (m_game.schema().entityKind(entity.kind))
            m_level.entities.push_back(std::move(entity));
        else
            ++m_unknown[Tr::tr("the entity %1").arg(entity.kind)];
    }

    void readEntitiesAsJson()
    {
        const QJsonDocument json = QJsonDocument::fromJson(m_in.bytes());
        Result<Entities> entities = entitiesFromJson(json.array(), m_game.schema());
        if (!json.isArray())
            m_in.fail(Tr::tr("The value of \"%1\" cannot be read.").arg("entities"));
        else if (!entities)
            m_in.fail(entities.error().cause);
        else
            m_level.entities = std::move(*entities);
    }

    void readFile(FileSet &into)
    {
        const QString name = m_in.text();
        if (!isPlainName(name))
            m_in.fail(Tr::tr("\"%1\" is not a plain file name.").arg(name));
        else if (m_filesTaken == m_files.size())
            m_in.fail(Tr::tr("Its file \"%1\" is missing.").arg(name));
        else if (!into.emplace(name, Blob(m_files[m_filesTaken++])).second)
            m_in.fail(Tr::tr("Its file \"%1\" comes twice.").arg(name));
    }

    FieldReader &m_in;
    const Game &m_game;
    const std::vector<QByteArray> &m_files;
    std::size_t m_filesTaken = 0;
    std::set<QString> m_gridIds;
    std::map<QString, std::int64_t> m_unknown;
    Level m_level;
};

/// The level, and the spelling of its name.
Result<std::pair<Level, QString>> decodeRecord(Slot slot, const LevelRecord &record, Losses &losses)
{
    FieldReader in(record.description);
    const QString gameId = in.text();
    const QString spelling = in.text();
    const auto carried = record.games.find(gameId);
    if (carried != record.games.end() && !carried->second)
        return carried->second.error();
    const Game *game = carried == record.games.end() ? findGame(gameId) : *carried->second;
    if (!game)
        in.fail(Tr::tr("It is for \"%1\", a game that this Tilewright does not know.").arg(gameId));
    const QString path =
        spelling.contains("%2F") ? QUrl::fromPercentEncoding(spelling.toUtf8()) : spelling;
    if (!path.isEmpty() && !std::ranges::all_of(path.split(u'/'), isPlainName))
        in.fail(Tr::tr("\"%1\" is not a plain file name.").arg(spelling));
    if (std::ssize(record.files) > limits::filesPerLevel)
        in.fail(Tr::tr("A level has more than %1 files.").arg(limits::filesPerLevel));
    if (in.failure())
        return Error{.cause = *in.failure()};

    LevelReader reader(in, *game, record.files);
    Level level = reader.read();
    if (in.failure())
        return Error{.cause = *in.failure()};
    for (const auto &[what, count] : reader.unknown())
        losses.push_back({.what = what, .count = count, .slot = slot});
    reviewOrigin(level);
    followPlaces(level);
    return std::pair(std::move(level), path);
}

} // namespace

Result<LevelRef> readRecord(Slot slot, const LevelRecord &record, Losses &losses)
{
    const auto decoded = decodeRecord(slot, record, losses);
    if (!decoded)
        return decoded.error();
    // It is known to be sound, and is decoded again when it is wanted: 15 large ones fill the
    // memory.
    return LevelRef(*decoded->first.game, decoded->second, [slot, record]() -> Result<Level> {
        Losses reported;
        return decodeRecord(slot, record, reported)->first;
    });
}

} // namespace tw::dlv

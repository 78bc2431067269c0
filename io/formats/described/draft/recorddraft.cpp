#include "io/formats/described/draft/recorddraft.h"

#include "io/codec/rows/levelform.h"
#include "io/formats/described/draft/evidence.h"

namespace tw::described {
namespace {

constexpr std::array placeKeys{"at", "kind", "x", "y", "width", "height", "new"};

QString idLike(const QString &name, QSet<QString> &taken)
{
    static const QRegularExpression plain(R"(\A[\p{L}_][\p{L}\p{N}_-]{0,40}\z)");
    static const QRegularExpression other(R"([^\p{L}\p{N}_]+)");
    return rows::freeNameLike(
        name.contains(plain)
            ? name
            : name.split(other, Qt::SkipEmptyParts)
                  .join(u'-')
                  .left(40)
                  .toLower()
                  .append(name.contains(QRegularExpression(R"([\p{L}\p{N}])")) ? "" : "thing"),
        taken);
}

class RecordDrafter
{
public:
    RecordDrafter(const std::vector<const LevelGuess *> &levels, const Setting &setting)
        : m_levelCount(levels.size()), m_hasGround(setting.ground.has_value()),
          m_kinds(kindsIn(levels, setting.ground)), m_units(guessUnits(m_kinds, levels, setting))
    {}

    RecordsDraft run()
    {
        if (m_kinds.empty())
            return {};
        m_draft.units = m_units;
        for (Kind &kind : m_kinds)
            kind.places["new"] = textOfNew(kind);
        for (const char *key : placeKeys) {
            m_usual[key] = commonest(m_kinds, [&](Kind kind) { return kind.places[key]; }).first;
            if (!m_usual[key].isEmpty())
                m_draft.usual.emplace_back(key, tomlText(m_usual[key]));
        }
        if (m_units.scale > 1)
            m_draft.usual.emplace_back("scale", QString::number(m_units.scale));
        if (m_units.areCentres)
            m_draft.usual.emplace_back("centred", "true");
        if (m_units.countsFromOne)
            m_draft.usual.emplace_back("origin", "[1, 1]");
        for (const Kind &kind : m_kinds)
            addTable(kind);
        return m_draft;
    }

private:
    /// Kinds whose records hold nothing else share one.
    QString textOfNew(const Kind &kind)
    {
        if (kind.places.at("at") == ".")
            return {};
        static const QRegularExpression lineBreak(R"(\s*\n\s*)");
        const RecordGuess &shortest =
            *std::ranges::min(kind.records, {}, [](const Sighting &record) {
                 return std::pair(record->text.isEmpty(), record->leaves.size());
             }).guess;
        const QString text = QString(shortest.text).replace(lineBreak, " ").left(2000);
        const bool isBare = kind.otherPaths().isEmpty() && !kind.isAlone
                            && (shortest.step.isEmpty() || kind.places.at("at").endsWith("{kind}"));
        QStringList paths;
        std::ranges::transform(shortest.leaves, std::back_inserter(paths), &Leaf::path);
        return isBare ? m_bareTexts.try_emplace(paths, text).first->second : text;
    }

    /// Things are painted if there are many, and each has a cell to itself.
    bool isTile(const Kind &kind)
    {
        const auto isOnGrid = [scale = kind.isInCells ? 1 : m_units.scale](Position at) {
            return std::fmod(at.x, scale) == 0 && std::fmod(at.y, scale) == 0;
        };
        const std::optional<Role> role = roleCalled(kind.name);
        if (m_hasGround || kind.isAlone || kind.hasSize() || role == Role::Hazard
            || role == Role::Start || m_tileWords.contains(kind.word)
            || !std::ranges::all_of(kind.positions(), isOnGrid)
            || (role != Role::Solid && kind.records.size() <= 2 * m_levelCount))
            return false;
        std::set<std::tuple<const LevelGuess *, double, double>> cells;
        for (const Sighting &record : kind.records) {
            const std::optional<Position> at = kind.positionOf(record);
            if (!at || m_tileCells.contains(*cells.emplace(record.level, at->x, at->y).first))
                return false;
        }
        m_tileCells.merge(cells);
        return true;
    }

    struct Fields
    {
        QStringList tables;
        bool doVary = false;
    };

    static Fields fieldsOf(const Kind &kind)
    {
        constexpr qsizetype most = 12;
        Fields fields;
        QSet<QString> ids{"x", "y", "width", "height"};
        for (const QString &path : kind.otherPaths()) {
            const std::vector<const Leaf *> values = kind.valuesAt(path);
            const bool isAlwaysThere = values.size() == kind.records.size();
            const bool isConstant =
                isAlwaysThere && commonest(values, &Leaf::text).second == std::ssize(values);
            fields.doVary = fields.doVary || !isConstant || values.size() < 3;
            // The name of a type, as in ["Double", "2.0"], is no field.
            const bool isTypeName = isConstant && path.endsWith("/0") && !values[0]->isNumber();
            if (!isTypeName && fields.tables.size() < most)
                fields.tables.append(fieldTable(values, isAlwaysThere, ids));
        }
        return fields;
    }

    /// The keys in which a kind differs from `[records]`.
    KeyValues ownKeysOf(Kind kind)
    {
        KeyValues own;
        for (const char *key : placeKeys) {
            if (kind.places[key] != m_usual[key])
                own.emplace_back(key, tomlText(kind.places[key]));
        }
        if (kind.hasCorners)
            own.emplace_back("corners", "true");
        if (kind.isInCells)
            own.emplace_back("scale", "1");
        return own;
    }

    void addTable(const Kind &kind)
    {
        const Fields fields = fieldsOf(kind);
        const QString id = idLike(kind.name, m_ids);
        const bool isPainted = !fields.doVary && isTile(kind);
        KeyValues keys{{"id", tomlText(id)}};
        if (isPainted || id != kind.word)
            keys.emplace_back("value", tomlText(kind.word));
        if (const std::optional<Role> role = roleCalled(kind.name);
            role && (role != Role::Start || kind.records.size() == m_levelCount))
            keys.emplace_back("role", tomlText(roleNames[static_cast<std::size_t>(*role)]));
        if (kind.isAlone)
            keys.emplace_back("unique", "true");
        if (const KeyValues own = ownKeysOf(kind); !own.empty())
            keys.emplace_back("record", inlineTable(own));
        if (!isPainted && !fields.tables.isEmpty())
            keys.emplace_back("fields", u'[' + fields.tables.join(", ") + u']');
        if (isPainted)
            m_tileWords.insert(kind.word);
        (isPainted ? m_draft.tiles : m_draft.entities).append(inlineTable(keys));
    }

    std::size_t m_levelCount;
    bool m_hasGround;
    std::vector<Kind> m_kinds;
    Units m_units;
    std::map<QString, QString> m_usual;
    std::map<QStringList, QString> m_bareTexts;
    QSet<QString> m_ids{"floor"};
    QSet<QString> m_tileWords;
    std::set<std::tuple<const LevelGuess *, double, double>> m_tileCells;
    RecordsDraft m_draft;
};

} // namespace

RecordsDraft draftRecords(const std::vector<const LevelGuess *> &levels, const Setting &setting)
{
    return RecordDrafter(levels, setting).run();
}

QString fieldTable(const std::vector<const Leaf *> &values, bool isAlwaysThere,
                   QSet<QString> &taken)
{
    using Type = Leaf::Type;
    const QString &path = values.front()->path;
    const QString key = path.contains("{}") ? wordsOfName(path).join(u'-') : values.front()->key();
    const QString id =
        idLike(key.isEmpty() || key.front().isDigit() ? "value-" + path : key, taken);
    Type type = values.front()->type;
    for (const Leaf *value : values)
        type = value->type == type                       ? type
               : value->isNumber() && type <= Type::Real ? Type::Real
                                                         : Type::Text;
    const auto [usual, count] = commonest(values, &Leaf::text);
    const Leaf model{{},
                     isAlwaysThere
                             && (count > 1 || type != Type::Text
                                 || !id.contains(QRegularExpression("(?i)name|title")))
                         ? usual
                         : QString()};
    const QString number = valueToText(model.number());
    KeyValues keys{{"id", tomlText(id)}};
    if (id != path)
        keys.emplace_back("at", tomlText(path));
    keys.emplace_back(
        "default",
        type == Type::Text   ? tomlText(model.text)
        : type == Type::Flag ? (model.text.contains(u't', Qt::CaseInsensitive) ? "true" : "false")
        : type == Type::Real && !number.contains(u'.') && !number.contains(u'e') ? number + ".0"
                                                                                 : number);
    return inlineTable(keys);
}

} // namespace tw::described

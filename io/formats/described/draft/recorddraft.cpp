#include "io/formats/described/draft/recorddraft.h"

#include "io/codec/rows/levelform.h"
#include "io/format/filesource.h"
#include "io/formats/described/draft/evidence.h"

namespace tw::described {
namespace {

using RecordGuesses = std::vector<const RecordGuess *>;

template<typename Items, typename Key>
auto commonest(const Items &items, Key key)
{
    std::map<std::remove_cvref_t<std::invoke_result_t<Key, decltype(*items.begin())>>, int> counts;
    for (const auto &item : items)
        ++counts[std::invoke(key, item)];
    return *std::ranges::max_element(counts, {}, [](const auto &each) { return each.second; });
}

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

std::optional<Role> roleCalled(const QString &name)
{
    static const std::array<std::pair<const char *, Role>, 5> roles{
        {{"start|player|spawn|hero", Role::Start},
         {"exit|goal|finish", Role::Exit},
         {"enem|spike|hazard|lava|monster|trap", Role::Hazard},
         {"wall|block|ground|platform|brick|dirt|solid", Role::Solid},
         {"coin|gem|heart|pickup", Role::PickUp}}};
    for (const auto &[words, role] : roles) {
        if (name.contains(QRegularExpression(words, QRegularExpression::CaseInsensitiveOption)))
            return role;
    }
    return {};
}

/// The records that one `at` finds, and that are built alike.
struct Kind
{
    QString word;
    QString name;
    std::map<QString, QString> places; ///< By the keys of `[records]`.
    RecordGuesses records;
    bool isAlone = false;

    std::vector<Position> positions() const
    {
        std::vector<Position> all;
        for (const RecordGuess *record : records) {
            const Leaf *x = record->leaf(places.at("x"));
            const Leaf *y = record->leaf(places.at("y"));
            if (x && y && !x->text.isEmpty() && !y->text.isEmpty())
                all.push_back({x->number(), y->number()});
        }
        return all;
    }
};

/// Of the neighbouring numbers that all records have, the pair that varies most. An earlier one
/// counts double.
std::pair<QString, QString> likeliestPlace(const RecordGuesses &records)
{
    std::vector<std::pair<QString, std::size_t>> columns;
    for (const Leaf &leaf : records.front()->leaves) {
        std::set<QString> values;
        const bool isEverywhere = std::ranges::all_of(records, [&](const RecordGuess *record) {
            const Leaf *own = record->leaf(leaf.path);
            return own && own->isNumber() && (values.insert(own->text), true);
        });
        if (isEverywhere)
            columns.emplace_back(leaf.path, values.size());
    }
    std::size_t best = 0;
    const auto variety = [&](std::size_t i) { return columns[i].second * columns[i + 1].second; };
    for (std::size_t i = 1; i + 1 < columns.size(); ++i)
        best = 2 * variety(i) > 3 * variety(best) ? i : best;
    return columns.size() < 2 ? std::pair<QString, QString>()
                              : std::pair(columns[best].first, columns[best + 1].first);
}

/// The path of the value that says each record's kind; empty if there is none.
QString kindPlace(const RecordGuesses &records, const QString &x)
{
    static const QRegularExpression sure(R"((?i)\A(?:\w*(?:type|kind|class)(?:_?name)?|tile)\z)");
    static const QRegularExpression unsure(R"((?i)\A(?:name|id|sprite|0)\z)");
    for (const QRegularExpression *form : {&sure, &unsure}) {
        for (const Leaf &leaf : records.front()->leaves) {
            std::set<QString> words;
            const auto hasWord = [&](const RecordGuess *record) {
                const Leaf *own = record->leaf(leaf.path);
                return own && !own->text.isEmpty() && !own->text.contains(u'/')
                       && (words.insert(own->text), true);
            };
            if (leaf.path != x && leaf.path.contains(*form) && std::ranges::all_of(records, hasWord)
                && words.size() <= 100
                && (form == &sure
                    || (leaf.path == "0"
                            ? x != "0"
                            : !leaf.isNumber() && 3 * words.size() < 2 * records.size())))
                return leaf.path;
        }
    }
    return {};
}

class RecordDrafter
{
public:
    RecordDrafter(const std::vector<const LevelGuess *> &levels, std::optional<Size> ground)
        : m_levels(levels), m_ground(ground)
    {}

    RecordsDraft run()
    {
        std::map<std::pair<QString, QString>, RecordGuesses> lists;
        for (const LevelGuess *level : m_levels) {
            for (const RecordGuess &record : level->records) {
                lists[{record.list, record.step}].push_back(&record);
                m_levelOf[&record] = level;
                if (!namedPlaceIn(record.leaves) && !record.isAlone)
                    m_tuples[folderOf(record.list)].push_back(&record);
            }
        }
        for (const auto &list : lists)
            addKindsOf(list.second,
                       std::ranges::count(lists, list.first.first, [](const auto &each) {
                           return each.first.first;
                       }) > 1);
        std::erase_if(m_kinds, [this](const Kind &kind) {
            return kind.positions().empty() || isNoPlace(kind);
        });
        if (m_kinds.empty())
            return {};
        std::ranges::stable_sort(m_kinds, std::greater(),
                                 [](const Kind &kind) { return kind.records.size(); });
        m_draft.scale = likeliestScale();
        swapStrayAxes();
        for (Kind &kind : m_kinds)
            kind.places["new"] = textOfNew(kind);
        for (const char *key : {"at", "kind", "x", "y", "width", "height", "new"}) {
            m_usual[key] = commonest(m_kinds, [&](Kind kind) { return kind.places[key]; }).first;
            if (!m_usual[key].isEmpty())
                m_draft.usual.emplace_back(key, tomlText(m_usual[key]));
        }
        if (m_draft.scale > 1)
            m_draft.usual.emplace_back("scale", QString::number(m_draft.scale));
        for (Kind &kind : m_kinds)
            addTable(kind);
        return m_draft;
    }

private:
    /// A lone pair of numbers is a place if it is called a start or an exit, or lies on the grid.
    bool isNoPlace(const Kind &kind) const
    {
        const auto isOnGround = [this](Position at) {
            return m_ground
                   && m_ground->contains(
                       Position{std::clamp(at.x, -1.0, 1e6), std::clamp(at.y, -1.0, 1e6)}.cell());
        };
        const std::optional<Role> role = roleCalled(kind.name);
        return kind.isAlone && role != Role::Start && role != Role::Exit
               && !std::ranges::all_of(kind.positions(), isOnGround);
    }

    void addKindsOf(const RecordGuesses &records, bool hasOtherTags)
    {
        const RecordGuess &first = *records.front();
        const QString list = first.list == "." ? QString() : first.list;
        const QString listName = fileNameOf(list);
        const auto named = namedPlaceIn(first.leaves);
        // The lists of one level put a place alike, and together they show better where.
        const bool hasKindFirst =
            !named && !first.leaves[0].isNumber() && first.leaves[0].path == "0";
        const auto [x, y] =
            named ? *named
                  : likeliestPlace(first.isAlone || hasKindFirst ? records
                                                                 : m_tuples[folderOf(first.list)]);
        Kind kind{
            .places = {{"x", x},
                       {"y", y},
                       {"kind", first.isAlone || hasOtherTags ? QString() : kindPlace(records, x)}},
            .isAlone = first.isAlone};
        addSize(first, named.has_value(), records, kind);
        const bool isByList = first.step.isEmpty() && !listName.isEmpty()
                              && (listName != withCounters(listName) ? list.contains(u'/') : true);
        kind.word = first.step.isEmpty() ? listName : first.step;
        kind.places["at"] = first.isAlone || !kind.places["kind"].isEmpty()
                                ? joinPath(list, first.step.isEmpty() ? "*" : first.step)
                            : !first.step.isEmpty() ? joinPath(list, "{kind}")
                            : isByList && !list.startsWith("**")
                                ? joinPath(folderOf(list), "{kind}/*")
                                : joinPath(list, "*");
        std::map<QString, RecordGuesses> byWord;
        for (const RecordGuess *record : records)
            byWord[kind.places["kind"].isEmpty() ? kind.word
                                                 : record->leaf(kind.places["kind"])->text]
                .push_back(record);
        for (const auto &[word, own] : byWord) {
            Kind &added = m_kinds.emplace_back(kind);
            added.word = word.isEmpty() ? "thing" : word;
            added.name =
                added.word.front().isLetter()
                    ? added.word.section(u'.', -1)
                    : (word == listName ? fileNameOf(folderOf(list)) : listName) + u'-' + word;
            added.records = own;
        }
    }

    static void addSize(const RecordGuess &first, bool isNamed, const RecordGuesses &records,
                        Kind &kind)
    {
        for (const Leaf &leaf : first.leaves) {
            if (leaf.isNumber() && leaf.number() > 0
                && folderOf(leaf.path) == folderOf(kind.places["x"])
                && QStringList{"w", "width", "h", "height"}.contains(leaf.key().toLower()))
                kind.places[leaf.key().startsWith(u'w', Qt::CaseInsensitive) ? "width" : "height"] =
                    leaf.path;
        }
        const auto isRectangle = [](const RecordGuess *record) {
            return record->leaves.size() == 4 && record->leaves[2].number() > 0
                   && record->leaves[3].number() > 0;
        };
        if (!isNamed && kind.places["x"] == "0" && std::ranges::all_of(records, isRectangle))
            kind.places.insert({{"width", "2"}, {"height", "3"}});
        const auto hasCorners = [](const RecordGuess *record) {
            const std::vector<Leaf> &all = record->leaves;
            return all.size() == 4 && all[2].isNumber() && all[2].number() >= all[0].number()
                   && all[3].number() >= all[1].number();
        };
        const auto isAwayFromEdge = [](const RecordGuess *record) {
            return record->leaves[0].number() + record->leaves[1].number() > 8;
        };
        if (!isNamed && kind.places["x"] == "0" && std::ranges::all_of(records, hasCorners)
            && std::ranges::any_of(records, isAwayFromEdge))
            kind.places.insert({{"width", "2"}, {"height", "3"}, {"corners", "true"}});
    }

    Position furthest() const
    {
        Position far;
        for (const Kind &kind : m_kinds) {
            for (const Position at : kind.positions())
                far = {std::max(far.x, std::abs(at.x)), std::max(far.y, std::abs(at.y))};
        }
        return far;
    }

    int likeliestScale()
    {
        for (const Leaf &value : m_levels.front()->values) {
            if (QStringList{"tilesize", "tilewidth", "cellsize", "gridsize"}.contains(
                    wordsOfName(value.key()).join(QString()))
                && value.number() >= 4
                && furthest().x >= (m_ground ? m_ground->width : 2 * value.number()))
                return static_cast<int>(std::min(value.number(), 1024.0));
        }
        const Position far = furthest();
        const auto fits = [&](int scale) {
            const Size room =
                m_ground.value_or(Size{limits::cellsPerSide / 2, limits::cellsPerSide / 2});
            return far.x / scale <= room.width * 1.1 && far.y / scale <= room.height * 1.1;
        };
        std::vector<double> steps;
        std::vector<double> numbers;
        for (const Kind &kind : m_kinds) {
            std::vector<Position> places = kind.positions();
            std::ranges::sort(places, {}, [](Position at) { return std::pair(at.y, at.x); });
            for (std::size_t i = 0; i < places.size(); ++i) {
                numbers.insert(numbers.end(), {places[i].x, places[i].y});
                if (i > 0 && places[i].y == places[i - 1].y && places[i].x > places[i - 1].x)
                    steps.push_back(places[i].x - places[i - 1].x);
            }
        }
        if (m_ground && fits(1))
            return 1;
        if (const auto [step, count] = steps.size() >= 5 && !m_ground
                                           ? commonest(steps, std::identity())
                                           : std::pair<const double, int>();
            step >= 8 && step <= 256 && 5 * count >= 2 * std::ssize(steps))
            return static_cast<int>(step);
        for (const int scale : {64, 50, 48, 40, 32, 30, 24, 20, 16, 10, 8}) {
            const auto onGrid = std::ranges::count_if(
                numbers, [&](double number) { return std::fmod(number, scale) == 0; });
            if (fits(scale) && far.x > 0 && 5 * onGrid >= 4 * std::ssize(numbers))
                return scale;
        }
        if (!m_ground && std::max(far.x, far.y) < 1000)
            return 1;
        m_draft.isScaleUnsure = true;
        return m_ground && fits(8) ? 8 : fits(16) ? 16 : fits(32) ? 32 : 64;
    }

    /// A kind that lies far below all the others, and would not if x and y changed places.
    void swapStrayAxes()
    {
        double lowest = 0;
        for (const Kind &kind : m_kinds) {
            const std::vector<Position> places = kind.positions();
            const double right = std::ranges::max(places, {}, &Position::x).x;
            const double low = std::ranges::max(places, {}, &Position::y).y;
            lowest = right >= low || &kind == m_kinds.data() ? std::max(lowest, low) : lowest;
        }
        // Once one kind is plainly so, less is needed for the others of its list.
        std::set<QString> swappedLists;
        std::vector<Kind *> strays;
        for (Kind &kind : m_kinds) {
            const std::vector<Position> places = kind.positions();
            const double low = std::ranges::max(places, {}, &Position::y).y;
            if (kind.places["x"] != "0" || low <= lowest
                || std::ranges::max(places, {}, &Position::x).x > lowest)
                continue;
            strays.push_back(&kind);
            if (places.size() > 2 && low > 1.5 * lowest && furthest().x > 2 * lowest)
                swappedLists.insert(kind.places["at"]);
        }
        for (Kind *kind : strays) {
            if (swappedLists.contains(kind->places["at"]))
                std::swap(kind->places["x"], kind->places["y"]);
        }
    }

    /// The paths of the values that are no place, size or kind.
    static QStringList otherPaths(const Kind &kind)
    {
        QStringList paths;
        for (const RecordGuess *record : kind.records) {
            for (const Leaf &leaf : record->leaves) {
                if (!paths.contains(leaf.path)
                    && std::ranges::count(kind.places, leaf.path, [](const auto &each) {
                           return each.second;
                       }) == 0)
                    paths.append(leaf.path);
            }
        }
        return paths;
    }

    /// Kinds whose records hold nothing else share one.
    QString textOfNew(const Kind &kind)
    {
        static const QRegularExpression lineBreak(R"(\s*\n\s*)");
        const RecordGuess &shortest =
            *std::ranges::min(kind.records, {}, [](const RecordGuess *record) {
                return std::pair(record->text.isEmpty(), record->leaves.size());
            });
        const QString text = QString(shortest.text).replace(lineBreak, " ").left(2000);
        const bool isBare = otherPaths(kind).isEmpty() && !kind.isAlone
                            && (shortest.step.isEmpty() || kind.places.at("at").endsWith("{kind}"));
        QStringList paths;
        std::ranges::transform(shortest.leaves, std::back_inserter(paths), &Leaf::path);
        return isBare ? m_bareTexts.try_emplace(paths, text).first->second : text;
    }

    /// Things are painted if there are many, and each has a cell to itself.
    bool isTile(const Kind &kind, const QStringList &varying)
    {
        const auto isOnGrid = [this](Position at) {
            return std::fmod(at.x, m_draft.scale) == 0 && std::fmod(at.y, m_draft.scale) == 0;
        };
        const std::optional<Role> role = roleCalled(kind.name);
        if (m_ground || kind.isAlone || !varying.isEmpty() || kind.places.contains("width")
            || role == Role::Hazard || role == Role::Start || m_tileWords.contains(kind.word)
            || !std::ranges::all_of(kind.positions(), isOnGrid)
            || (role != Role::Solid && kind.records.size() <= 2 * m_levels.size()))
            return false;
        std::set<std::tuple<const LevelGuess *, double, double>> cells;
        for (const RecordGuess *record : kind.records) {
            const Leaf *x = record->leaf(kind.places.at("x"));
            const Leaf *y = record->leaf(kind.places.at("y"));
            if (!x || !y
                || m_tileCells.contains(
                    *cells.emplace(m_levelOf.at(record), x->number(), y->number()).first))
                return false;
        }
        m_tileCells.merge(cells);
        return true;
    }

    void addTable(Kind &kind)
    {
        constexpr qsizetype mostFields = 12;
        std::erase_if(kind.places, [](const auto &place) { return place.second.isEmpty(); });
        QStringList varying;
        QStringList fields;
        QSet<QString> fieldIds{"x", "y", "width", "height"};
        for (const QString &path : otherPaths(kind)) {
            std::vector<const Leaf *> values;
            for (const RecordGuess *record : kind.records) {
                if (const Leaf *leaf = record->leaf(path))
                    values.push_back(leaf);
            }
            const bool isAlwaysThere = values.size() == kind.records.size();
            const bool isConstant =
                isAlwaysThere && commonest(values, &Leaf::text).second == std::ssize(values);
            if (!isConstant || values.size() < 3)
                varying.append(path);
            // The name of a type, as in ["Double", "2.0"], is no field.
            const bool isTypeName = isConstant && path.endsWith("/0") && !values[0]->isNumber();
            if (!isTypeName && fields.size() < mostFields)
                fields.append(fieldTable(values, isAlwaysThere, fieldIds));
        }
        const QString id = idLike(kind.name, m_ids);
        const bool isPainted = isTile(kind, varying);
        KeyValues keys{{"id", tomlText(id)}};
        if (isPainted || id != kind.word)
            keys.emplace_back("value", tomlText(kind.word));
        if (const std::optional<Role> role = roleCalled(kind.name);
            role && (role != Role::Start || kind.records.size() == m_levels.size()))
            keys.emplace_back("role", tomlText(roleNames[static_cast<std::size_t>(*role)]));
        if (kind.isAlone)
            keys.emplace_back("unique", "true");
        KeyValues own;
        for (const char *key : {"at", "kind", "x", "y", "width", "height", "new"}) {
            if (kind.places[key] != m_usual[key])
                own.emplace_back(key, tomlText(kind.places[key]));
        }
        if (kind.places.contains("corners"))
            own.emplace_back("corners", "true");
        if (!own.empty())
            keys.emplace_back("record", inlineTable(own));
        if (!isPainted && !fields.isEmpty())
            keys.emplace_back("fields", u'[' + fields.join(", ") + u']');
        if (isPainted)
            m_tileWords.insert(kind.word);
        (isPainted ? m_draft.tiles : m_draft.entities).append(inlineTable(keys));
    }

    const std::vector<const LevelGuess *> &m_levels;
    std::optional<Size> m_ground;
    std::map<QString, RecordGuesses> m_tuples; ///< Those without names, by what their lists lie in.
    std::vector<Kind> m_kinds;
    std::map<QString, QString> m_usual;
    std::map<QStringList, QString> m_bareTexts;
    QSet<QString> m_ids{"floor"};
    QSet<QString> m_tileWords;
    std::unordered_map<const RecordGuess *, const LevelGuess *> m_levelOf;
    std::set<std::tuple<const LevelGuess *, double, double>> m_tileCells;
    RecordsDraft m_draft;
};

} // namespace

RecordsDraft draftRecords(const std::vector<const LevelGuess *> &levels, std::optional<Size> ground)
{
    return RecordDrafter(levels, ground).run();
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

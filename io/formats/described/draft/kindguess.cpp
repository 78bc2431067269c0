#include "io/formats/described/draft/kindguess.h"

#include "io/format/filesource.h"
#include "io/formats/described/draft/evidence.h"

namespace tw::described {
namespace {

/// Of the neighbouring numbers that nearly all records have, the pair that varies most. An earlier
/// one counts for more.
std::pair<QString, QString> likeliestPlace(const Sightings &records)
{
    const Sighting &plainest = *std::ranges::min_element(records, {}, [](const Sighting &record) {
        return std::ranges::count_if(record->leaves,
                                     [](const Leaf &leaf) { return leaf.path.contains(u'/'); });
    });
    std::vector<std::pair<QString, std::size_t>> columns;
    for (const Leaf &leaf : plainest->leaves) {
        std::set<QString> values;
        // A few may be worked out by a call.
        const bool isEverywhere = std::ranges::all_of(records, [&](const Sighting &record) {
            const Leaf *own = record->leaf(leaf.path);
            return own ? own->isNumber() && (values.insert(own->text), true)
                       : leaf.isNumber() && record->leaves.size() >= plainest->leaves.size();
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
QString kindPlace(const Sightings &records, const QString &x)
{
    static const QRegularExpression sure(R"((?i)\A(?:\w*(?:type|kind|class)(?:_?name)?|tile)\z)");
    static const QRegularExpression unsure(R"((?i)\A(?:name|id|sprite|0)\z)");
    for (const QRegularExpression *form : {&sure, &unsure}) {
        for (const Leaf &leaf : records.front()->leaves) {
            std::set<QString> words;
            const auto hasWord = [&](const Sighting &record) {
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

void addSize(const RecordGuess &first, bool isNamed, const Sightings &records, Kind &kind)
{
    for (const Leaf &leaf : first.leaves) {
        if (leaf.isNumber() && leaf.number() > 0
            && folderOf(leaf.path) == folderOf(kind.places["x"])
            && QStringList{"w", "width", "h", "height"}.contains(leaf.key().toLower()))
            kind.places[leaf.key().startsWith(u'w', Qt::CaseInsensitive) ? "width" : "height"] =
                leaf.path;
    }
    const auto isRectangle = [](const Sighting &record) {
        return record->leaves.size() == 4 && record->leaves[2].number() > 0
               && record->leaves[3].number() > 0;
    };
    if (!isNamed && kind.places["x"] == "0" && std::ranges::all_of(records, isRectangle))
        kind.places.insert({{"width", "2"}, {"height", "3"}});
    const auto hasCorners = [](const Sighting &record) {
        const std::vector<Leaf> &all = record->leaves;
        return all.size() == 4 && all[2].isNumber() && all[2].number() >= all[0].number()
               && all[3].number() >= all[1].number();
    };
    const auto isAwayFromEdge = [](const Sighting &record) {
        return record->leaves[0].number() + record->leaves[1].number() > 8;
    };
    if (!isNamed && kind.places["x"] == "0" && std::ranges::all_of(records, hasCorners)
        && std::ranges::any_of(records, isAwayFromEdge)) {
        kind.places.insert({{"width", "2"}, {"height", "3"}});
        kind.hasCorners = true;
    }
}

QString listOf(const RecordGuess &record)
{
    return record.list == "." ? QString() : record.list;
}

/// The `at` of a kind.
QString placeOfRecords(const RecordGuess &first, bool statesKind)
{
    const QString list = listOf(first);
    const QString listName = fileNameOf(list);
    if (first.isAlone || statesKind)
        return joinPath(list, first.step.isEmpty() ? "*" : first.step);
    if (!first.step.isEmpty())
        return joinPath(list, "{kind}");
    const bool isByList = !listName.isEmpty() && !list.startsWith("**")
                          && (listName == withCounters(listName) || list.contains(u'/'));
    return isByList ? joinPath(folderOf(list), "{kind}/*") : joinPath(list, "*");
}

/// One kind for each word that the records have at `kind`.
void addByWord(const Kind &model, const Sightings &records, std::vector<Kind> &kinds)
{
    const QString list = listOf(*records.front().guess);
    const QString listName = fileNameOf(list);
    const QString &place = model.places.at("kind");
    std::map<QString, Sightings> byWord;
    for (const Sighting &record : records)
        byWord[place.isEmpty() ? model.word : record->leaf(place)->text].push_back(record);
    for (const auto &[word, own] : byWord) {
        Kind &added = kinds.emplace_back(model);
        added.word = word.isEmpty() ? "thing" : word;
        added.name = added.word.front().isLetter()
                         ? added.word.section(u'.', -1)
                         : (word == listName ? fileNameOf(folderOf(list)) : listName) + u'-' + word;
        added.records = own;
    }
}

/// `tuples` are those of all lists beside this one, which together show better where a place lies.
Kind modelOf(const Sightings &records, const Sightings &tuples, bool hasOtherTags)
{
    const RecordGuess &first = *records.front().guess;
    const auto named = namedPlaceIn(first.leaves);
    const bool hasKindFirst = !named && !first.leaves[0].isNumber() && first.leaves[0].path == "0";
    const auto [x, y] =
        named ? *named : likeliestPlace(first.isAlone || hasKindFirst ? records : tuples);
    const QString place = first.isAlone || hasOtherTags ? QString() : kindPlace(records, x);
    Kind kind{.word = first.step.isEmpty() ? fileNameOf(listOf(first)) : first.step,
              .places = {{"x", x},
                         {"y", y},
                         {"kind", place},
                         {"at", placeOfRecords(first, !place.isEmpty())}},
              .isAlone = first.isAlone};
    addSize(first, named.has_value(), records, kind);
    return kind;
}

/// A lone pair of numbers is a place if it is called a start or an exit, or lies on the grid.
bool isNoPlace(const Kind &kind, std::optional<Size> ground)
{
    const auto isOnGround = [&](Position at) {
        return ground
               && ground->contains(
                   Position{std::clamp(at.x, -1.0, 1e6), std::clamp(at.y, -1.0, 1e6)}.cell());
    };
    const std::optional<Role> role = roleCalled(kind.name);
    return kind.isAlone && role != Role::Start && role != Role::Exit
           && !std::ranges::all_of(kind.positions(), isOnGround);
}

/// A kind that lies far below all the others, and would not if x and y changed places.
void swapStrayAxes(std::vector<Kind> &kinds)
{
    double lowest = 0;
    for (const Kind &kind : kinds) {
        const std::vector<Position> places = kind.positions();
        const double right = std::ranges::max(places, {}, &Position::x).x;
        const double low = std::ranges::max(places, {}, &Position::y).y;
        lowest = right >= low || &kind == kinds.data() ? std::max(lowest, low) : lowest;
    }
    // Once one kind is plainly so, less is needed for the others of its list.
    std::set<QString> swappedLists;
    std::vector<Kind *> strays;
    for (Kind &kind : kinds) {
        const std::vector<Position> places = kind.positions();
        const double low = std::ranges::max(places, {}, &Position::y).y;
        if (kind.places["x"] != "0" || low <= lowest
            || std::ranges::max(places, {}, &Position::x).x > lowest)
            continue;
        strays.push_back(&kind);
        if (places.size() > 2 && low > 1.5 * lowest && furthestOf(kinds).x > 2 * lowest)
            swappedLists.insert(kind.places["at"]);
    }
    for (Kind *kind : strays) {
        if (swappedLists.contains(kind->places["at"]))
            std::swap(kind->places["x"], kind->places["y"]);
    }
}

} // namespace

std::optional<Position> Kind::positionOf(const Sighting &record) const
{
    const Leaf *x = record->leaf(places.at("x"));
    const Leaf *y = record->leaf(places.at("y"));
    if (!x || !y || x->text.isEmpty() || y->text.isEmpty())
        return {};
    return Position{x->number(), y->number()};
}

std::vector<Position> Kind::positions() const
{
    std::vector<Position> all;
    for (const Sighting &record : records) {
        if (const std::optional<Position> at = positionOf(record))
            all.push_back(*at);
    }
    return all;
}

QStringList Kind::otherPaths() const
{
    QStringList paths;
    for (const Sighting &record : records) {
        for (const Leaf &leaf : record->leaves) {
            if (!paths.contains(leaf.path)
                && std::ranges::count(places, leaf.path, [](const auto &each) {
                       return each.second;
                   }) == 0)
                paths.append(leaf.path);
        }
    }
    return paths;
}

std::vector<const Leaf *> Kind::valuesAt(const QString &path) const
{
    std::vector<const Leaf *> values;
    for (const Sighting &record : records) {
        if (const Leaf *leaf = record->leaf(path))
            values.push_back(leaf);
    }
    return values;
}

std::vector<Kind> kindsIn(const std::vector<const LevelGuess *> &levels, std::optional<Size> ground)
{
    std::map<std::pair<QString, QString>, Sightings> lists;
    std::map<QString, Sightings> tuples;
    Sightings starts;
    for (const LevelGuess *level : levels) {
        for (const RecordGuess &record : level->records) {
            lists[{record.list, record.step}].push_back({&record, level});
            if (!namedPlaceIn(record.leaves) && !record.isAlone)
                tuples[folderOf(record.list)].push_back({&record, level});
        }
        if (level->start)
            starts.push_back({&*level->start, level});
    }
    std::vector<Kind> kinds;
    for (const auto &[key, records] : lists) {
        const bool hasOtherTags =
            std::ranges::count(lists, key.first, [](const auto &each) { return each.first.first; })
            > 1;
        addByWord(modelOf(records, tuples[folderOf(key.first)], hasOtherTags), records, kinds);
    }
    if (starts.size() == levels.size()) {
        const RecordGuess &start = *starts.front().guess;
        kinds.push_back({start.step,
                         start.step,
                         {{"at", "."}, {"x", start.leaves[0].path}, {"y", start.leaves[1].path}},
                         starts,
                         true});
    }
    std::erase_if(kinds, [&](const Kind &kind) {
        return kind.positions().empty() || isNoPlace(kind, ground);
    });
    std::ranges::stable_sort(kinds, std::greater(),
                             [](const Kind &kind) { return kind.records.size(); });
    swapStrayAxes(kinds);
    return kinds;
}

Position furthestOf(const std::vector<Kind> &kinds)
{
    Position most;
    for (const Kind &kind : kinds) {
        for (const Position at : kind.positions())
            most = {std::max(most.x, std::abs(at.x)), std::max(most.y, std::abs(at.y))};
    }
    return most;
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

} // namespace tw::described

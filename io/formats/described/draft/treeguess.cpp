#include "io/formats/described/draft/treeguess.h"

#include "io/formats/described/draft/evidence.h"
#include "io/outline/literals.h"

namespace tw::described {
namespace {

using outline::PartIndex;
using outline::Shape;
using Parts = std::vector<const Part *>;

bool liesIn(const Part &part, const Part &outer)
{
    return outer.index <= part.index && part.index < outer.past;
}

std::set<Cell> valuesOfGrid(const Grid &grid)
{
    std::set<Cell> values;
    grid.forEachRun([&](Point, int, Cell cell) { values.insert(cell); });
    return values;
}

/// Grids that may be the levels and layers of one game.
struct Cluster
{
    std::vector<GridGuess> grids;
    std::set<Cell> values;
    QString keys;
};

class TreeGuesser
{
public:
    TreeGuesser(const Outline &outline, const Hints &hints) : m_outline(outline), m_hints(hints) {}

    std::vector<TreeGuess> run()
    {
        const std::vector<Part> &parts = m_outline.parts();
        std::vector<GridGuess> weak;
        for (std::size_t i = isCode(m_outline.syntax()) ? 1 : 0; i < parts.size();) {
            if (!m_records.empty() && m_isRecord.contains(parts[i].index)) {
                i = static_cast<std::size_t>(parts[i].past);
            } else if (std::optional<GridGuess> grid = guessGrid(m_outline, parts[i], m_hints);
                       grid && grid->likeness == 0) {
                weak.push_back(std::move(*grid));
                noteRecordsIn(parts[i++]);
            } else if (grid) {
                const bool holdsOnlyRows = grid->rowStep.isEmpty();
                addToCluster(std::move(*grid));
                if (!holdsOnlyRows)
                    noteRecordsIn(parts[i]);
                i = static_cast<std::size_t>(parts[i].past);
            } else {
                noteRecordsIn(parts[i++]);
            }
        }
        for (GridGuess &grid : weak)
            addIfSameSize(std::move(grid));
        std::ranges::sort(m_records, {}, &Part::index);
        std::vector<TreeGuess> guesses;
        for (const Cluster &cluster : m_clusters) {
            const auto isMeant = [this](const GridGuess &grid) {
                return m_hints.vouchesFor(grid.part.whole);
            };
            if (!m_hints.example || std::ranges::any_of(cluster.grids, isMeant))
                guesses.push_back(ofGrids(cluster));
        }
        const auto isGood = [](const TreeGuess &guess) { return guess.likeness > 0.3; };
        if (haveManyPlaces() && std::ranges::none_of(guesses, isGood))
            guesses.push_back(ofRecords());
        return guesses;
    }

private:
    void noteRecordsIn(const Part &list)
    {
        // Inside other data, these are things of a level.
        static const QRegularExpression things("(?i)button|key|piece|shape");
        const bool isInData =
            list.parent != PartIndex::None && list.parent != m_outline.top().index;
        if (!list.hasChildren()
            || (isCode(m_outline.syntax()) && namesOtherData(label(list))
                && !label(list).contains("enem", Qt::CaseInsensitive)
                && !(isInData && namesLevels(keysTo(m_outline[list.parent]))
                     && label(list).contains(things))))
            return;
        for (const Part *record : recordsIn(m_outline, list)) {
            m_records.push_back(record);
            m_isRecord.insert(record->index);
        }
    }

    /// The rows of a tiny grid look like records too, but have few different numbers.
    bool haveManyPlaces() const
    {
        std::set<QString> numbers;
        for (const Part *record :
             std::span(m_records).first(std::min<std::size_t>(m_records.size(), 50))) {
            for (const Leaf &leaf : leavesOf(m_outline, *record, 100))
                numbers.insert(leaf.isNumber() ? leaf.text : QString());
        }
        const auto isListed = [](const Part *record) {
            return record->key.end == record->key.begin;
        };
        return std::ranges::count_if(m_records, isListed) >= 3 && numbers.size() >= 4;
    }

    QString label(const Part &part) const { return labelOf(m_outline, part); }

    /// The labels on the way to a part. Those of code that only lies round it say nothing.
    QString keysTo(const Part &part) const
    {
        QStringList keys;
        for (PartIndex index = part.index; index != PartIndex::None;
             index = m_outline[index].parent) {
            const Part &own = m_outline[index];
            if (!isCode(m_outline.syntax()) || own.key.end > own.key.begin)
                keys.prepend(withCounters(label(own)));
        }
        keys.removeAll(QString());
        return keys.join(u' ');
    }

    void addToCluster(GridGuess grid)
    {
        const std::set<Cell> values = valuesOfGrid(grid.cells);
        const QString keys = keysTo(grid.part);
        const auto takes = [&](const Cluster &cluster) {
            const GridGuess &other = cluster.grids.back();
            const auto shared = std::ranges::count_if(
                values, [&](Cell cell) { return cluster.values.contains(cell); });
            const bool areAlike =
                other.cells.size() == grid.cells.size() || 2 * shared >= std::ssize(values);
            const bool areCalledAlike = namesLayer(keys)
                                        || (namesOtherData(keys) == namesOtherData(cluster.keys)
                                            && (namesLevels(keys) == namesLevels(cluster.keys)
                                                || other.cells.size() == grid.cells.size()));
            return other.style() == grid.style()
                   && (keys == cluster.keys || (areAlike && areCalledAlike));
        };
        auto cluster = std::ranges::find_if(m_clusters, takes);
        if (cluster == m_clusters.end())
            cluster = m_clusters.insert(cluster, {.keys = keys});
        cluster->values.insert(values.begin(), values.end());
        cluster->grids.push_back(std::move(grid));
    }

    /// A layer of many different pictures looks like no level, but has the size of one.
    void addIfSameSize(GridGuess grid)
    {
        for (Cluster &cluster : m_clusters) {
            const auto next =
                std::ranges::upper_bound(cluster.grids, grid.part.index, {},
                                         [](const GridGuess &each) { return each.part.index; });
            const GridGuess &near = next == cluster.grids.end() ? cluster.grids.back() : *next;
            if (near.style() != grid.style() || near.cells.size() != grid.cells.size()
                || liesIn(near.part, grid.part))
                continue;
            std::erase_if(m_records,
                          [&](const Part *record) { return liesIn(*record, grid.part); });
            cluster.grids.insert(next, std::move(grid));
            return;
        }
    }

    const Part &commonOwner(const Parts &parts) const
    {
        const Part *owner = parts.front();
        while (!liesIn(*parts.back(), *owner))
            owner = &m_outline[owner->parent];
        return *owner;
    }

    const Part &itemRound(const Part &part, const Part &list) const
    {
        const Part *item = &part;
        while (item->parent != list.index)
            item = &m_outline[item->parent];
        return *item;
    }

    /// The items of `owner` that these lie in.
    Parts itemsRound(const Parts &parts, const Part &owner) const
    {
        Parts items;
        for (const Part *part : parts) {
            if (part->index != owner.index && (items.empty() || !liesIn(*part, *items.back())))
                items.push_back(&m_outline[itemRound(*part, owner).index]);
        }
        return items;
    }

    /// For one level that is the only item of a list of levels.
    Parts loneItemRound(const Part &inner) const
    {
        for (const Part *item = &m_outline[inner.index]; item->parent != PartIndex::None;
             item = &m_outline[item->parent]) {
            const Part &list = m_outline[item->parent];
            const bool isTop = list.parent == PartIndex::None && m_outline.syntax() == Syntax::Json
                               && label(*item).isEmpty();
            if (m_outline.items(list).size() == 1 && !m_isRecord.contains(item->index)
                && (isTop
                    || (namesLevels(label(list))
                        && label(list).endsWith(u's', Qt::CaseInsensitive))))
                return {item};
        }
        return {};
    }

    QString pathToEach(const Parts &levels) const
    {
        const Part &list = m_outline[levels.front()->parent];
        QStringList labels;
        for (const Part *level : levels)
            labels.append(isCode(m_outline.syntax()) ? m_outline[level->key].toString()
                                                     : label(*level));
        const bool areVariables =
            isCode(m_outline.syntax()) && !labels.contains("") && list.key.end == list.key.begin;
        const bool hasTags =
            m_outline.syntax() == Syntax::Xml || m_outline.syntax() == Syntax::Lisp;
        if (areVariables || hasTags) {
            for (QString &each : labels)
                each = withCounters(each) + (hasTags || each != withCounters(each) ? "" : "*");
            labels.removeDuplicates();
            return joinPath(areVariables ? "**" : pathToList(list), labels.join(u'|'));
        }
        const bool areAll = m_outline.items(list).size() == levels.size() || labels.contains("");
        return joinPath(pathToList(list), areAll ? "*" : commonStep(labels));
    }

    QString pathToList(const Part &list) const
    {
        return list.parent == PartIndex::None ? QString()
                                              : pathTo(m_outline, m_outline.top(), list);
    }

    bool areLayers(const Cluster &cluster, const Part &owner, const Parts &items) const
    {
        const auto isLayer = [this](const Part *item) { return namesLayer(label(*item)); };
        const bool haveOneSize = std::ranges::all_of(cluster.grids, [&](const GridGuess &grid) {
            return grid.cells.size() == cluster.grids.front().cells.size();
        });
        const bool isTagged = m_outline[items.front()->name] == u"tilemap";
        // In a file that is called like one level, grids with names of their own are its layers.
        const auto hasOwnName = [&](const Part *item) {
            const QString name = label(*item);
            return !name.isEmpty() && name == withCounters(name)
                   && (item == items.front() || name != label(*items.front()));
        };
        const bool areNamed = m_hints.isOneLevel && std::ssize(items) <= limits::layersPerGame
                              && std::ranges::all_of(items, hasOwnName);
        return items.size() == cluster.grids.size() && (haveOneSize || isTagged)
               && (namesLayer(label(owner)) || std::ranges::any_of(items, isLayer) || areNamed);
    }

    TreeGuess ofGrids(const Cluster &cluster) const
    {
        Parts parts;
        for (const GridGuess &grid : cluster.grids)
            parts.push_back(&m_outline[grid.part.index]);
        const Part &owner = commonOwner(parts);
        Parts levels = itemsRound(parts, owner);
        if (levels.size() < 2 || areLayers(cluster, owner, levels))
            levels = loneItemRound(owner);
        TreeGuess guess{
            .syntax = m_outline.syntax(), .grid = cluster.grids.front(), .keys = cluster.keys};
        guess.each = levels.empty() ? QString() : pathToEach(levels);
        auto next = cluster.grids.begin();
        std::vector<std::int64_t> areas;
        for (const Part *level : levels.empty() ? Parts{&m_outline.top()} : levels) {
            const auto past = std::find_if(next, cluster.grids.end(), [&](const GridGuess &grid) {
                return !liesIn(grid.part, *level);
            });
            addLevel(*level, {std::exchange(next, past), past}, guess);
            areas.push_back(guess.levels.back().layers.front().size().area());
        }
        guess.likeness /= static_cast<double>(guess.levels.size());
        // Small grids beside a large one are the shapes of things in it.
        std::ranges::sort(areas);
        guess.isDoubtful = guess.isDoubtful
                           || (8 * areas[(areas.size() - 1) / 2] < areas.back()
                               && !namesLevels(guess.keys) && areas.size() < 40);
        findSize(levels.empty() ? m_outline.top() : *levels.front(), cluster.grids.front(), guess);
        return guess;
    }

    void addLevel(const Part &level, std::span<const GridGuess> grids, TreeGuess &guess) const
    {
        LevelGuess &own = guess.levels.emplace_back(valuesAndRecordsOf(level, guess));
        QStringList places;
        double likeness = 0;
        for (const GridGuess &grid : grids) {
            if (grid.cells.size() != grids.front().cells.size()
                || places.size() == limits::layersPerGame) {
                guess.isDoubtful = true;
                continue;
            }
            const QString path = pathTo(m_outline, level, grid.part);
            places.append(grid.rowStep.isEmpty()
                              ? path
                              : joinPath(path == "." ? QString() : path, grid.rowStep));
            own.layers.push_back(grid.cells);
            likeness = std::max(likeness, grid.likeness);
            guess.grid.form.isRagged = guess.grid.form.isRagged || grid.form.isRagged;
            guess.grid.linesAreRows = guess.grid.linesAreRows && grid.linesAreRows;
            guess.grid.coding = grid.coding == CellCoding::Word ? grid.coding : guess.grid.coding;
            if (guess.levels.size() == 1)
                guess.layerNames.append(nameOfLayer(grid.part, level));
        }
        guess.likeness += likeness;
        if (guess.levels.size() == 1)
            guess.layers = places;
        guess.isDoubtful = guess.isDoubtful || places != guess.layers;
    }

    QString nameOfLayer(const Part &grid, const Part &level) const
    {
        if (grid.index == level.index)
            return {};
        for (const Part *member : grid.parent == level.index
                                      ? m_outline.members(grid)
                                      : m_outline.members(m_outline[grid.parent])) {
            if (label(*member) == "name")
                return textOf(m_outline, *member);
        }
        return label(grid);
    }

    LevelGuess valuesAndRecordsOf(const Part &level, TreeGuess &guess) const
    {
        LevelGuess own;
        std::map<PartIndex, QString> lists;
        const auto first = std::ranges::upper_bound(m_records, level.index, {}, &Part::index);
        for (auto next = first; next != m_records.end() && liesIn(**next, level); ++next) {
            const Part &record = **next;
            const auto [list, isNew] = lists.try_emplace(record.parent);
            if (isNew)
                list->second = pathTo(m_outline, level, m_outline[record.parent]);
            // Of a whole file of code, only the plain lists near its top can be the level's.
            const qsizetype depth = list->second.count(u'/');
            if (isCode(m_outline.syntax()) && level.parent == PartIndex::None
                && depth > (record.key.end > record.key.begin ? 1 : 2))
                continue;
            const bool hasComments = !m_outline.commentsIn(record.whole).empty();
            own.records.push_back({list->second, label(record), leavesOf(m_outline, record, 100),
                                   hasComments ? QString() : m_outline[record.whole].toString(),
                                   record.key.end > record.key.begin});
        }
        if (const Part *owner = ownerOfValues(level)) {
            own.values = valuesOf(level, *owner);
            own.start = startAmong(own.values);
            addUnread(level, isCode(m_outline.syntax()) ? *owner : level, guess);
        }
        return own;
    }

    /// Null for a whole file of code, whose variables can be anything.
    const Part *ownerOfValues(const Part &level) const
    {
        if (level.parent != PartIndex::None)
            return &level;
        const Parts items = m_outline.items(level);
        if (items.size() == 1
            && (m_outline.syntax() == Syntax::Lisp || isReturnedTable(m_outline, *items[0])))
            return items[0];
        return isCode(m_outline.syntax()) ? nullptr : &level;
    }

    std::vector<Leaf> valuesOf(const Part &level, const Part &owner) const
    {
        std::vector<Leaf> values;
        const QString path =
            owner.index == level.index ? QString() : pathTo(m_outline, level, owner);
        for (const Part *member : m_outline.members(owner)) {
            const std::optional<Part> scalar = scalarOf(m_outline, *member);
            if (!scalar || label(*member).isEmpty()
                || scalar->inside.end - scalar->inside.begin > 200)
                continue;
            Leaf &value = values.emplace_back(
                leafOf(joinPath(path, label(*member)), textOf(m_outline, *scalar), false));
            if (scalar->shape == Shape::Text && m_outline.syntax() != Syntax::Xml)
                value.type = Leaf::Type::Text;
        }
        return values;
    }

    /// The lists that hold neither a grid nor a record.
    void addUnread(const Part &level, const Part &list, TreeGuess &guess) const
    {
        for (const Part *item : m_outline.items(list)) {
            const auto record = std::ranges::lower_bound(m_records, item->index, {}, &Part::index);
            const auto hasGrid = [&](const Cluster &cluster) {
                return std::ranges::any_of(cluster.grids, [&](const GridGuess &grid) {
                    return liesIn(grid.part, *item) || liesIn(*item, grid.part);
                });
            };
            if (!item->hasChildren() || item->shape == Shape::Chain || scalarOf(m_outline, *item)
                || m_isRecord.contains(item->index) || std::ranges::any_of(m_clusters, hasGrid))
                continue;
            if (record != m_records.end() && liesIn(**record, *item)) {
                addUnread(level, *item, guess);
                continue;
            }
            const QString path = pathTo(m_outline, level, *item);
            if (guess.levels.empty())
                guess.unread.append(path);
            if (!guess.unreadPlaces.contains(path) && mayHoldPlaces(m_outline, *item))
                guess.unreadPlaces.append(path);
        }
    }

    /// If only the other way round fits what the file states, its lines are columns.
    void findSize(const Part &level, const GridGuess &grid, TreeGuess &guess) const
    {
        const Size size = grid.cells.size();
        for (const bool isByColumn : {grid.form.isByColumn, true}) {
            findSize(level, grid, isByColumn ? Size{size.height, size.width} : size, guess);
            guess.grid.form.isByColumn =
                grid.form.isByColumn
                || (isByColumn && !guess.width.isEmpty() && !guess.height.isEmpty());
            if (isByColumn && !guess.grid.form.isByColumn)
                guess.width = guess.height = QStringList();
            if (!guess.width.isEmpty() || !guess.height.isEmpty() || grid.isFlat)
                return;
        }
    }

    void findSize(const Part &level, const GridGuess &grid, Size size, TreeGuess &guess) const
    {
        const std::vector<Part> &parts = m_outline.parts();
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const Part &part = parts[i];
            if (m_isRecord.contains(part.index)
                || (part.index == grid.part.index && m_outline.syntax() != Syntax::Xml)) {
                i = static_cast<std::size_t>(part.past) - 1;
                continue;
            }
            const int number = wholeNumberIn(part);
            if (number != size.width && number != size.height)
                continue;
            const bool isWidth = number == size.width && namesWidth(label(part));
            const bool isHeight = number == size.height && namesHeight(label(part));
            if (!liesIn(part, level))
                guess.isSizeSetElsewhere =
                    guess.isSizeSetElsewhere
                    || ((isWidth || isHeight) && !isInLevelLike(part, level));
            else if (QStringList &places = isWidth ? guess.width : guess.height;
                     isWidth || isHeight)
                places.append(pathTo(m_outline, level, part));
            else if (guess.width.isEmpty() && guess.height.isEmpty() && i + 1 < parts.size())
                takeSizeOfPair(level, part, parts[i + 1], size, guess);
        }
    }

    /// 0 if it is none.
    int wholeNumberIn(const Part &part) const
    {
        const std::optional<Part> scalar =
            part.value.end - part.value.begin < 40 ? scalarOf(m_outline, part) : std::nullopt;
        return scalar ? m_outline[scalar->inside].toInt() : 0;
    }

    bool isInLevelLike(const Part &part, const Part &level) const
    {
        return liesIn(part, m_outline[level.parent]) && part.parent != level.parent;
    }

    /// As in `super(21, 12)` or `"size": [21, 12]`.
    void takeSizeOfPair(const Part &level, const Part &first, const Part &second, Size size,
                        TreeGuess &guess) const
    {
        const Part &list = m_outline[first.parent];
        const Size stated{m_outline[first.inside].toInt(), m_outline[second.inside].toInt()};
        const bool isCall = isCode(m_outline.syntax()) && list.name.end > list.name.begin
                            && size.width != size.height;
        if (second.parent != first.parent || !label(first).isEmpty()
            || (stated != size && stated != Size{size.height, size.width})
            || !(isCall || label(list).contains("size", Qt::CaseInsensitive)))
            return;
        guess.width.append(pathTo(m_outline, level, stated == size ? first : second));
        guess.height.append(pathTo(m_outline, level, stated == size ? second : first));
    }

    /// Whether the items are levels, as opposed to the lists of one.
    bool areLevelsOfRecords(const Part &owner, const Parts &items) const
    {
        std::set<QString> labels;
        std::map<QString, std::set<PartIndex>> itemsByList;
        PartIndex last = PartIndex::None;
        for (const Part *record : m_records) {
            if (std::exchange(last, record->parent) == record->parent)
                continue;
            const Part &item = itemRound(*record, owner);
            if (item.index == record->index)
                return false;
            labels.insert(withCounters(label(item)));
            itemsByList[pathTo(m_outline, item, m_outline[record->parent])].insert(item.index);
        }
        const bool areLists = itemsByList.contains(".");
        const bool haveListsAlike = std::ranges::any_of(
            itemsByList, [](const auto &each) { return each.second.size() > 1; });
        if (items.size() < 2 || namesLayer(label(owner)))
            return false;
        if (!areLists)
            return labels.size() == 1 || haveListsAlike;
        return labels.size() == 1
               && (labels.contains("") || namesLevels(*labels.begin())
                   || namesLevels(label(owner)));
    }

    TreeGuess ofRecords() const
    {
        const Part &owner = commonOwner(m_records);
        Parts levels = itemsRound(m_records, owner);
        if (!areLevelsOfRecords(owner, levels))
            levels = loneItemRound(owner);
        TreeGuess guess{.syntax = m_outline.syntax(),
                        .keys = keysTo(levels.empty() ? owner : *levels.front())};
        guess.each = levels.empty() ? QString() : pathToEach(levels);
        if (!levels.empty()) { // some may be empty
            levels.clear();
            for (const outline::Found &found :
                 outline::Place(guess.each).allIn(m_outline, m_outline.top())) {
                if (found.part.shape == Shape::List)
                    levels.push_back(&m_outline[found.part.index]);
            }
        }
        for (const Part *level : levels.empty() ? Parts{&m_outline.top()} : levels)
            guess.levels.push_back(valuesAndRecordsOf(*level, guess));
        for (const Leaf &value : guess.levels.front().values) {
            if (value.type == Leaf::Type::Whole && value.number() > 2
                && (namesWidth(value.key()) || namesHeight(value.key())))
                (namesWidth(value.key()) ? guess.width : guess.height).append(value.path);
        }
        guess.likeness = (isCode(m_outline.syntax()) ? 0.15 : 0.4)
                         * std::min(1.0, static_cast<double>(m_records.size() + 5) / 20);
        return guess;
    }

    const Outline &m_outline;
    const Hints &m_hints;
    std::vector<Cluster> m_clusters;
    Parts m_records;
    std::set<PartIndex> m_isRecord;
};

} // namespace

QString TreeGuess::style() const
{
    const auto shapeOf = [this](const QString &place) {
        return syntax == Syntax::Text ? place
                                      : QString::number(place.isEmpty() ? -1 : place.count(u'/'));
    };
    return QString("%1 %2 %3 %4")
        .arg(static_cast<int>(syntax))
        .arg(shapeOf(each), shapeOf(layers.value(0)), layers.isEmpty() ? QString() : grid.style());
}

QString commonStep(QStringList steps)
{
    steps.removeDuplicates();
    if (steps.size() == 1)
        return steps.first();
    const bool areIndices =
        std::ranges::all_of(steps, [](const QString &step) { return withCounters(step) == "{n}"; });
    for (QString &step : steps)
        step = withCounters(step);
    steps = steps.join(u'|').split(u'|');
    steps.removeDuplicates();
    return areIndices || steps.contains("*") ? "*" : steps.join(u'|');
}

std::vector<TreeGuess> guessTrees(const Outline &outline, const Hints &hints)
{
    return TreeGuesser(outline, hints).run();
}

} // namespace tw::described

// The paths to the values of a stranger's file, and which of its lists are of things.

#include "io/formats/described/draft/evidence.h"
#include "io/formats/described/draft/treeguess.h"
#include "io/outline/literals.h"

namespace tw::described {
namespace {

using outline::Shape;

constexpr int mostInRecord = 48;

bool hasKey(const Part &part)
{
    return part.key.end > part.key.begin;
}

QString stepFor(const Outline &outline, const Part &part, qsizetype index)
{
    static const QRegularExpression special(R"([/|?{}]+)");
    QString label = labelOf(outline, part);
    if (isCode(outline.syntax()) && !label.endsWith(u']'))
        label = label.section(u'.', -1);
    return label.isEmpty() ? QString::number(index) : label.replace(special, "*");
}

void addLeaves(const Outline &outline, const Part &list, const QString &path,
               std::vector<Leaf> &leaves)
{
    qsizetype index = 0;
    for (const Part *member : outline.members(list)) {
        const QString own = joinPath(path, stepFor(outline, *member, index));
        index += member->isAttribute ? 0 : 1;
        const bool hasAttributes =
            outline.syntax() == Syntax::Xml
            && outline.items(*member).size() < outline.members(*member).size();
        if (const std::optional<Part> scalar =
                hasAttributes ? std::nullopt : scalarOf(outline, *member))
            leaves.push_back(
                leafOf(own, textOf(outline, *scalar),
                       scalar->shape == Shape::Text && outline.syntax() != Syntax::Xml));
        else if (member->shape == Shape::List)
            addLeaves(outline, *member, own, leaves);
        else // code, which may well give a number
            leaves.push_back({own, {}, Leaf::Type::Whole});
    }
}

/// The top of a file of code, or the body of a function or a class.
bool holdsStatements(const Outline &outline, const Part &list)
{
    static const QRegularExpression opening(
        R"((?:\)|\b(?:class|struct|namespace|else|do|try)\b)[^{]*+\{\z)");
    return isCode(outline.syntax())
           && (list.parent == outline::PartIndex::None
               || opening.match(outline[{list.value.begin, list.inside.begin}].right(200))
                      .hasMatch());
}

/// A pair of numbers that is no place.
bool namesMeasure(const QString &key)
{
    static const QRegularExpression words(
        "(?i)size|dim|scale|speed|veloc|range|offset|gravity|resolution|version|rect|bounds|camera|"
        "cent|time|dir|\\A[xy]\\z");
    return key.contains(words);
}

bool isStartOrExit(const QString &key)
{
    static const QRegularExpression words(
        "start|spawn|player|hero|exit|goal|finish|end\\b|flag|door",
        QRegularExpression::CaseInsensitiveOption);
    return key.contains(words);
}

/// A level or a layer can have an x and a y too.
bool holdsMany(const Outline &outline, const Part &item, const std::vector<Leaf> &leaves)
{
    constexpr int mostUnnamed = 12;
    const auto isLongList = [&](const Part &part) {
        return part.shape == Shape::List && !part.hasChildren()
               && !outline[part.inside].trimmed().isEmpty();
    };
    const auto isUnnamed = [](const Leaf &leaf) { return leaf.key().front().isDigit(); };
    const std::span<const Part> all = outline.parts();
    return std::ranges::count_if(leaves, isUnnamed) > mostUnnamed
           || std::any_of(all.begin() + static_cast<int>(item.index),
                          all.begin() + static_cast<int>(item.past), isLongList);
}

bool hasPairOfNumbers(const std::vector<Leaf> &leaves)
{
    const auto isKeyed = [](const Leaf &leaf) { return withCounters(leaf.key()) != "{n}"; };
    const auto mayBeNumber = [](const Leaf &leaf) {
        return outline::numberIn(leaf.text).has_value();
    };
    return leaves.size() <= 20 && std::ranges::none_of(leaves, isKeyed)
           && std::ranges::count_if(leaves, mayBeNumber) >= 2;
}

} // namespace

double Leaf::number() const
{
    return outline::numberIn(text).value_or(0);
}

const Leaf *RecordGuess::leaf(const QString &path) const
{
    const auto found = std::ranges::find(leaves, path, &Leaf::path);
    return found == leaves.end() ? nullptr : &*found;
}

Leaf leafOf(const QString &path, const QString &text, bool isQuoted)
{
    static const QStringList flags{"true", "false", "True", "False", "#t", "#f"};
    const std::optional<double> number = outline::numberIn(text);
    const bool isWhole =
        number && !text.contains(u'.') && *number == std::floor(*number) && std::abs(*number) < 1e9;
    return {path, text,
            number                              ? (isWhole ? Leaf::Type::Whole : Leaf::Type::Real)
            : !isQuoted && flags.contains(text) ? Leaf::Type::Flag
                                                : Leaf::Type::Text};
}

QString pathTo(const Outline &outline, const Part &top, const Part &part)
{
    QStringList steps;
    for (const Part *own = &part; own->index != top.index; own = &outline[own->parent]) {
        const bool isLabelled = !labelOf(outline, *own).isEmpty();
        const std::vector<const Part *> items =
            isLabelled ? std::vector<const Part *>() : outline.items(outline[own->parent]);
        steps.prepend(stepFor(outline, *own,
                              std::ranges::find(items, own->index, &Part::index) - items.begin()));
        // Code round a variable changes, so the path says only the variable.
        const Part &parent = outline[own->parent];
        const bool isInData =
            (hasKey(parent) && parent.shape == Shape::List) || isReturnedTable(outline, parent);
        if (isCode(outline.syntax()) && top.parent == outline::PartIndex::None && isLabelled
            && !isInData
            && (hasKey(*own) || parent.shape != Shape::Formula || parent.index == top.index)) {
            steps.prepend("**");
            break;
        }
    }
    return steps.isEmpty() ? "." : steps.join(u'/');
}

std::vector<Leaf> leavesOf(const Outline &outline, const Part &top, int most)
{
    std::vector<Leaf> leaves;
    if (static_cast<int>(top.past) - static_cast<int>(top.index) <= 2 * most)
        addLeaves(outline, top, {}, leaves);
    return std::ssize(leaves) > most ? std::vector<Leaf>() : leaves;
}

std::optional<std::pair<QString, QString>> namedPlaceIn(const std::vector<Leaf> &leaves)
{
    static const QRegularExpression x(
        R"((?i)(?:\A|/)(?:(?:pos|position|tile|grid|cell|start|loc)?_?(?<x>x)(?:_?pos)?|(?<col>col(?:umn)?)|(?:pos|position|loc|location|at|coords?|xy|cell)/(?<first>0))\z)");
    std::optional<std::pair<QString, QString>> best;
    for (const Leaf &leaf : leaves) {
        const QRegularExpressionMatch match =
            leaf.isNumber() ? x.match(leaf.path) : QRegularExpressionMatch();
        if (!match.hasMatch() || (best && best->first.count(u'/') <= leaf.path.count(u'/')))
            continue;
        const int group = match.lastCapturedIndex();
        const QString other =
            QString(leaf.path).replace(match.capturedStart(group), match.capturedLength(group),
                                       std::array{"y", "row", "1"}[group - 1]);
        const auto y = std::ranges::find_if(leaves, [&](const Leaf &each) {
            return each.isNumber() && each.path.compare(other, Qt::CaseInsensitive) == 0;
        });
        if (y != leaves.end())
            best = {leaf.path, y->path};
    }
    return best;
}

bool mayHoldPlaces(const Outline &outline, const Part &part)
{
    static const QRegularExpression place(
        R"(\b(?:[xy]|xy|[cdpt][xy]|col|column|row|pos|position|loc|location|coord|point|at|from|to|left|top)s?\b)");
    static const QRegularExpression pair(R"(\d\s*+,\s*+-?\d)");
    constexpr int mostLeaves = 5000;
    if (static_cast<int>(part.past) - static_cast<int>(part.index) > mostLeaves)
        return true;
    const QString label = labelOf(outline, part);
    return std::ranges::any_of(leavesOf(outline, part, mostLeaves), [&](const Leaf &leaf) {
        const QString path = joinPath(label, leaf.path);
        if (namesOtherData(path) && !path.contains("enem", Qt::CaseInsensitive))
            return leaf.isNumber() && wordsOfName(leaf.path).join(u' ').contains(place);
        return leaf.path.contains(pair) || leaf.text.contains(pair)
               || (leaf.isNumber()
                   && (leaf.key() == "1" || wordsOfName(path).join(u' ').contains(place)));
    });
}

std::optional<RecordGuess> startAmong(const std::vector<Leaf> &values)
{
    static const QRegularExpression x(R"((?i)\A((?:start|spawn|player|hero)[\w-]*?)[_-]?x\z)");
    for (const Leaf &value : values) {
        const QRegularExpressionMatch match = x.match(value.key());
        const auto isItsY = [&](const Leaf &other) {
            return other.isNumber()
                   && other.path.compare(value.path.chopped(1) + u'y', Qt::CaseInsensitive) == 0;
        };
        if (const auto y = match.hasMatch() && value.isNumber()
                               ? std::ranges::find_if(values, isItsY)
                               : values.end();
            y != values.end())
            return RecordGuess{.step = match.captured(1), .leaves = {value, *y}};
    }
    return {};
}

bool isReturnedTable(const Outline &outline, const Part &part)
{
    return part.shape == Shape::List && outline[part.name] == u"return";
}

std::vector<const Part *> recordsIn(const Outline &outline, const Part &list)
{
    // The place of anything else in it, such as a level's start, is not its own.
    static const QRegularExpression ownPlace(
        R"((?i)\A(?:(?:\w*(?:pos|position|loc|location|coords?|coordinates|point|rect|bounds)|transform|data|props|properties|at|xy|cell)/)*+[^/]+\z)");
    const bool hasTags = outline.syntax() == Syntax::Xml || outline.syntax() == Syntax::Lisp;
    const bool hasStatements = holdsStatements(outline, list);
    std::vector<const Part *> records;
    std::size_t tuples = 0;
    const std::vector<const Part *> items =
        list.shape == Shape::List
                && (hasStatements || !isCode(outline.syntax()) || hasKey(list)
                    || list.name.end == list.name.begin || isReturnedTable(outline, list))
            ? outline.items(list)
            : std::vector<const Part *>();
    for (const Part *item : items) {
        const std::vector<Leaf> leaves =
            item->shape == Shape::List && !holdsStatements(outline, *item)
                    && (!hasStatements || isStartOrExit(outline[item->key].toString()))
                ? leavesOf(outline, *item, mostInRecord)
                : std::vector<Leaf>();
        const auto place = namedPlaceIn(leaves);
        const bool isNamed =
            place && place->first.contains(ownPlace) && !holdsMany(outline, *item, leaves);
        if (hasKey(*item) && !hasTags) {
            if (!namesMeasure(labelOf(outline, *item))
                && (place ? isNamed
                          : leaves.size() == 2 && hasPairOfNumbers(leaves)
                                && !leaves[0].path.contains(u'/')))
                records.push_back(item);
        } else if (isNamed) {
            records.push_back(item);
        } else if (!hasTags && !leaves.empty() && hasPairOfNumbers(leaves)
                   && !(leaves[0].isNumber() && leaves[0].path.contains(u'/'))
                   && leaves[0].path.count(u'/') < 2) {
            records.push_back(item);
            ++tuples;
        }
    }
    if (tuples > 0 && tuples < items.size())
        std::erase_if(records, [](const Part *record) { return !hasKey(*record); });
    return records;
}

} // namespace tw::described

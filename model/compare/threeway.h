#pragma once

#include "model/base/geometry.h"
#include "model/base/tr.h"
#include "model/level/problem.h"

namespace tw {

/// One thing as each of the three versions of a merge has it.
template<typename T>
struct Three
{
    T base;
    T ours;
    T theirs;

    /// A part of each, given by a function or a member.
    template<typename Part>
    auto map(Part part) const
    {
        return Three<std::remove_cvref_t<std::invoke_result_t<Part, const T &>>>{
            std::invoke(part, base), std::invoke(part, ours), std::invoke(part, theirs)};
    }
    bool clashes() const { return ours != base && theirs != base && ours != theirs; }
    /// That of the side which changed it; ours if both did.
    const T &merged() const { return ours == base ? theirs : ours; }
};

/// One item of a merged list, by its index in each version that has it.
using History = Three<std::optional<int>>;

/// Something that both sides changed, each in their own way.
struct Conflict
{
    QString what; ///< With both sides' values, so that neither is lost.
    std::optional<Point> at;
    std::optional<Slot> slot; ///< In the result.
};
using Conflicts = std::vector<Conflict>;

inline Conflict clashOver(const QString &subject, const QString &ours, const QString &theirs,
                          std::optional<Point> at = {})
{
    return {Tr::tr("%1: ours is %2, theirs is %3.").arg(subject, ours, theirs), at};
}

/// `Three::merged`, with a conflict if both sides changed it. `words` says what a value is.
template<typename T, typename Words>
T pick(const Three<T> &values, const QString &subject, Words words, Conflicts &conflicts,
       std::optional<Point> at = {})
{
    if (values.clashes())
        conflicts.push_back(clashOver(subject, words(values.ours), words(values.theirs), at));
    return values.merged();
}

inline QString inQuotes(const QString &text)
{
    return u'"' + text + u'"';
}

template<typename Map>
std::optional<typename Map::mapped_type> valueIn(const Map &map, const typename Map::key_type &key)
{
    const auto found = map.find(key);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

/// Merges key by key. `merge` gets a key and its values, each of which may be missing.
template<typename Map, typename Merge>
Map mergedMap(const Three<Map> &maps, Merge merge)
{
    Map all = maps.ours;
    all.insert(maps.theirs.begin(), maps.theirs.end());
    all.insert(maps.base.begin(), maps.base.end());
    Map merged;
    for (const auto &entry : all) {
        if (const std::optional<typename Map::mapped_type> value = merge(
                entry.first, maps.map([&](const Map &map) { return valueIn(map, entry.first); })))
            merged.emplace(entry.first, *value);
    }
    return merged;
}

/// Ours, without what they took out, and with what they added.
template<typename List>
List mergedList(const Three<List> &lists)
{
    const auto has = [](const List &list, const auto &item) {
        return std::ranges::find(list, item) != list.end();
    };
    List merged;
    std::ranges::copy_if(lists.ours, std::back_inserter(merged), [&](const auto &item) {
        return !has(lists.base, item) || has(lists.theirs, item);
    });
    std::ranges::copy_if(lists.theirs, std::back_inserter(merged), [&](const auto &item) {
        return !has(lists.base, item) && !has(lists.ours, item);
    });
    return merged;
}

} // namespace tw

#pragma once

#include "io/formats/described/draft/treeguess.h"
#include "model/level/level.h"

namespace tw::described {

/// A record, and the level that has it.
struct Sighting
{
    const RecordGuess *guess = nullptr;
    const LevelGuess *level = nullptr;

    const RecordGuess *operator->() const { return guess; }
};
using Sightings = std::vector<Sighting>;

/// The records that one `at` finds, and that are built alike.
struct Kind
{
    QString word;
    QString name;
    std::map<QString, QString> places; ///< By the keys of `[records]`.
    Sightings records;
    bool isAlone = false;
    bool hasCorners = false;
    bool isInCells = false; ///< Though the other kinds are in pixels.

    bool hasSize() const { return places.contains("width") && !places.at("width").isEmpty(); }
    /// Nothing if code works it out.
    std::optional<Position> positionOf(const Sighting &record) const;
    std::vector<Position> positions() const;
    /// The paths of the values that are no place, size or kind.
    QStringList otherPaths() const;
    std::vector<const Leaf *> valuesAt(const QString &path) const;
};

/// The commonest first. `ground` is the size of the largest level, if they have grids.
std::vector<Kind> kindsIn(const std::vector<const LevelGuess *> &levels,
                          std::optional<Size> ground);
/// The largest x and the largest y, whatever their signs.
Position furthestOf(const std::vector<Kind> &kinds);

std::optional<Role> roleCalled(const QString &name);

/// With how often it comes.
template<typename Items, typename Key>
auto commonest(const Items &items, Key key)
{
    std::map<std::remove_cvref_t<std::invoke_result_t<Key, decltype(*items.begin())>>, int> counts;
    for (const auto &item : items)
        ++counts[std::invoke(key, item)];
    return *std::ranges::max_element(counts, {}, [](const auto &each) { return each.second; });
}

} // namespace tw::described

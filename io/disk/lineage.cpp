#include "io/disk/lineage.h"

namespace tw {
namespace {

std::map<LevelId, QString> placesOfLevels(const Format &format, const Location &location,
                                          const Bank &bank)
{
    std::map<LevelId, QString> places;
    for (const auto &[slot, level] : bank.levels)
        places[level.id()] = placeOfLevel(format, location, bank, slot);
    return places;
}

Lineage::Places pairedPlaces(const std::map<LevelId, QString> &from,
                             const std::map<LevelId, QString> &to)
{
    Lineage::Places places;
    for (const auto &[id, place] : from) {
        const auto other = to.find(id);
        places[place] = other == to.end() ? std::nullopt : std::optional(other->second);
    }
    return places;
}

Lineage::Places::const_iterator placeAround(const Lineage::Places &places, QString path)
{
    while (!places.contains(path) && folderOf(path) != path)
        path = folderOf(path);
    return places.find(path);
}

std::optional<QString> pathAcross(const Lineage::Places &places, const QString &path)
{
    const auto place = placeAround(places, path);
    if (place == places.end())
        return path;
    if (!place->second)
        return {};
    return *place->second + path.mid(place->first.size());
}

} // namespace

QString placeOfLevel(const Format &format, const Location &location, const Bank &bank, Slot slot)
{
    if (format.info().capacity == 1)
        return {};
    const QString file = format.pathOf(bank, slot, {}, location);
    return format.info().holdsAttachments && file.contains(u'/') ? folderOf(file) : file;
}

Lineage Lineage::of(const Format &format, const Location &location, const Bank &saved,
                    const Bank &next)
{
    const FormatInfo &info = format.info();
    if (info.packsLevels || (!info.isFolder() && info.capacity > 1))
        return {};
    const std::map<LevelId, QString> former = placesOfLevels(format, location, saved);
    const std::map<LevelId, QString> later = placesOfLevels(format, location, next);
    return {pairedPlaces(later, former), pairedPlaces(former, later)};
}

std::optional<QString> Lineage::formerPathOf(const QString &path) const
{
    return pathAcross(before, path);
}

std::optional<QString> Lineage::laterPathOf(const QString &path) const
{
    return pathAcross(after, path);
}

bool Lineage::wasInsideLevel(const QString &path) const
{
    return placeAround(after, folderOf(path)) != after.end();
}

} // namespace tw

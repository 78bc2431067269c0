#include "editor/files/recoveredlevels.h"

#include "io/notes/following.h"
#include "model/bank/slotedits.h"
#include "model/base/limits.h"

namespace tw {

QJsonArray listSavedLevels(const Format &format, const Loaded &saved, const Location &location)
{
    if (!format.info().isCampaign() && !format.info().packsLevels)
        return {};
    StoredLevels levels(format, saved, location);
    QJsonArray list;
    for (StoredLevels::Index level = 0; level < levels.size(); ++level) {
        NoteFingerprint print = levels.fingerprintAt(level);
        print.places = 0;
        if (print.bytes.isEmpty())
            print.cells = levels.cellsAt(level);
        list.append(QJsonObject{{"slot", numberOf(levels.slotAt(level))},
                                {"file", levels.keyAt(level).file},
                                {"number", levels.keyAt(level).number},
                                {"fingerprint", print.text()}});
    }
    return list;
}

std::map<Slot, Slot> findSavedLevels(const QJsonArray &list, const Opened &now)
{
    std::vector<SoughtLevel> sought;
    for (const QJsonValue entry : list)
        sought.push_back({{entry["file"].toString(), entry["number"].toInt()},
                          NoteFingerprint::parse(entry["fingerprint"].toString())});
    StoredLevels levels(*now.format, now.loaded, now.location);
    findLevels(sought, levels);
    std::map<Slot, Slot> found;
    for (qsizetype i = 0; i < list.size(); ++i) {
        if (const auto level = sought[i].found)
            found[Slot{list[i]["slot"].toInt()}] = levels.slotAt(*level);
    }
    return found;
}

void addArrivals(Bank &bank, const Bank &now, const std::map<Slot, Slot> &found)
{
    Bank arrivals = now;
    for (const auto &entry : found)
        arrivals.levels.erase(entry.second);
    // A refusal means that there is no room, and the level is still in its own file.
    for (const auto &[slot, level] : arrivals.levels)
        std::ignore = insertLevel(bank, slot, level, limits::levels);
}

} // namespace tw

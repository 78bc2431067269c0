// The four flags of `GameInfo` that were released, beside the members that took their place.

#include "model/base/tr.h"
#include "model/game/gameinfo.h"

namespace tw {

GameInfo withReleasedFlags(GameInfo info)
{
    if (info.isSteered && info.keyFileFormat.isEmpty())
        info.keyFileFormat = "tooltypes";
    if (info.escapePauses && !info.pauseKeys.contains(Qt::Key_Escape))
        info.pauseKeys.append(Qt::Key_Escape);
    if (info.hasMenuLevel && !info.hasSlot(Slot::Menu))
        info.extraSlots.push_back(Slot::Menu);
    if (info.hasPlayCount && !info.playCount)
        info.playCount = {.name = Tr::tr("Levels played")};

    info.isSteered = info.keyFileFormat == "tooltypes";
    info.escapePauses = info.pauseKeys.contains(Qt::Key_Escape);
    info.hasMenuLevel = info.hasSlot(Slot::Menu);
    info.hasPlayCount = info.playCount.has_value();
    return info;
}

} // namespace tw

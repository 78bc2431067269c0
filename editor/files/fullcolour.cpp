#include "editor/files/fullcolour.h"

#include "editor/document/bankdocument.h"
#include "editor/files/exportflow.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "io/games/levelpicture.h"
#include "model/base/tr.h"

namespace tw {

std::optional<bool> offerFullColour(QWidget *window, BankDocument &document)
{
    const auto outgrown =
        runWithProgress(window, Tr::tr("Preparing the files…"),
                        [bank = document.bank()] { return outgrownLevels(bank); });
    if (!outgrown || outgrown->empty())
        return {};
    Bank next = document.bank();
    QStringList names;
    for (const auto &[slot, level] : *outgrown) {
        names.append(slotName(slot));
        next.put(slot, next.find(slot)->edited(level));
    }
    if (!confirm(window,
                 Tr::tr("The pictures of these levels have no room for a new colour. Store them in "
                        "full colour?"),
                 shortList(names) + "\n\n"
                     + Tr::tr("They lose their palette or depth. A game that relies on those may "
                              "no longer read them."),
                 Tr::tr("Save in &Full Colour")))
        return false;
    document.editBank(Tr::tr("Store in Full Colour"), std::move(next), document.focus().slot);
    return true;
}

} // namespace tw

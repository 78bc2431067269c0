#include "editor/files/slowfiles.h"

#include "editor/widgets/progress.h"
#include "model/tr.h"

namespace tw {

WriteRunner withProgress(QWidget *window)
{
    return [window](const auto &write) {
        return writeWithProgress(window, Tr::tr("Writing the files…"), write);
    };
}

std::optional<Result<Opened>> openWithProgress(QWidget *window, const QString &path, Slot slot)
{
    const auto open = [path, slot](const std::stop_token &) {
        Result<Opened> opened = openBank(path);
        if (opened && !opened->loaded.bank.levels.empty()) {
            const Bank &bank = opened->loaded.bank;
            bank.find(bank.find(slot) ? slot : bank.filledSlots().front())->get();
        }
        return opened;
    };
    return runWithProgress(window, Tr::tr("Opening %1…").arg(fileNameOf(path)), open);
}

} // namespace tw

#include "editor/dialogs/fixall.h"

#include "editor/widgets/progress.h"
#include "model/base/tr.h"

namespace tw {

void fixAllProblems(QWidget *window, Workspace &workspace)
{
    const std::optional<Document::Repair> repair =
        runWithProgress(window, Tr::tr("Fixing the problems…"),
                        workspace.document()->repairer(Discarding::Refused));
    if (!repair)
        return;
    if (repair->fixed.empty()) {
        Q_EMIT workspace.message(Tr::tr("Nothing was fixed. A fix that throws text away is chosen "
                                        "in Problems, one at a time."));
        return;
    }
    repair->apply();
    Q_EMIT workspace.message(
        Tr::tr("Fixed %n problem(s).", nullptr, static_cast<int>(repair->fixed.size())));
}

} // namespace tw

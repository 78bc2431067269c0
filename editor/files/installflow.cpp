#include "editor/files/installflow.h"

#include "editor/document/bankcheck.h"
#include "editor/files/accountdialog.h"
#include "editor/files/exportflow.h"
#include "editor/files/fileprogress.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "io/install/gamefolder.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace tw {
namespace {

struct PlanWithWarnings
{
    InstallPlan plan;
    QStringList warnings;
};

std::optional<PlanWithWarnings> planWithProgress(QWidget *window, const QString &failure,
                                                 const std::function<Result<InstallPlan>()> &make)
{
    return tryWithProgress(window, Tr::tr("Preparing the files…"), failure,
                           [make]() -> Result<PlanWithWarnings> {
                               const Result<InstallPlan> plan = make();
                               if (!plan)
                                   return plan.error();
                               return PlanWithWarnings{*plan, warningsOf(*plan)};
                           });
}

bool mayChangeGame(QWidget *window, const PlanWithWarnings &planned, const QString &action)
{
    const InstallPlan &plan = planned.plan;
    QStringList lines{Tr::tr("This changes the levels in %1.").arg(plan.levelFolder)};
    if (!plan.backupFolder.isEmpty())
        lines.append(Tr::tr("Those that are there now will be kept in %1.").arg(plan.backupFolder));
    lines += planned.warnings;
    if (plan.account.deletesOrReplaces())
        return confirmAccount(window, lines.join(u'\n'), plan.account, action);
    return planned.warnings.isEmpty()
           || confirm(window, planned.warnings.first(), planned.warnings.mid(1).join(u'\n'),
                      action);
}

bool commitWithProgress(QWidget *window, const InstallPlan &plan, const QString &failure)
{
    const Status written =
        withProgress(window)([&](const StepGate &gate) { return plan.commit(gate); });
    if (!written)
        showError(window, failure, written.error());
    return static_cast<bool>(written);
}

/// Whether the document is the game's own levels, or one of them.
bool liesInGame(const BankDocument &document, const QString &levelFolder)
{
    return !document.path().isEmpty()
           && (QFileInfo(document.path()) == QFileInfo(levelFolder)
               || DiskSource().liesUnder(document.path(), levelFolder));
}

} // namespace

QStringList warningsOf(const InstallPlan &plan)
{
    QStringList warnings;
    if (plan.keepsChangedGame)
        warnings.append(Tr::tr("The game has changed since the last install. Every level that is "
                               "not as it was installed counts as the game's own, and stays."));
    if (plan.firstSlot == Slot::First)
        return warnings;
    Bank before = plan.levels;
    before.levels.erase(before.levels.upper_bound(plan.firstSlot), before.levels.end());
    Report report = BankCheck{.bank = before}();
    const std::size_t known = report.problems.size();
    addUnreachableLevels(before, installedFormatOf(*gameOf(before)), {}, report);
    if (report.problems.size() > known)
        warnings.append(
            Tr::tr("%1: %2").arg(slotName(plan.firstSlot), report.problems.back().message));
    return warnings;
}

std::optional<InstallPlan> installWithQuestions(QWidget *window, const BankDocument &document,
                                                const QString &gameFolder, Placing placing)
{
    const QString failure = Tr::tr("Nothing was installed.");
    const InstallRequest request{document.bank(), document.path(), gameFolder, placing};
    const auto planned =
        planWithProgress(window, failure, [request] { return planInstall(request); });
    if (!planned
        || !mayShipErrors(window, document.checker(), Tr::tr("Install Anyway"),
                          planned->plan.problems)
        || !mayChangeGame(window, *planned, Tr::tr("&Install"))
        || !commitWithProgress(window, planned->plan, failure))
        return {};
    return planned->plan;
}

std::optional<InstallPlan> restoreWithQuestions(QWidget *window, const QString &gameFolder)
{
    const QString failure = Tr::tr("Nothing was restored.");
    const auto planned =
        planWithProgress(window, failure, [gameFolder] { return planRestore(gameFolder); });
    if (!planned || !mayChangeGame(window, *planned, Tr::tr("&Restore"))
        || !commitWithProgress(window, planned->plan, failure))
        return {};
    return planned->plan;
}

std::optional<Slot> updateInstalledCopy(QWidget *window, const BankDocument &document,
                                        const QString &gameFolder)
{
    const Slot focused = document.focus().slot;
    const Result<QString> levelFolder = findLevelFolder(*document.game(), gameFolder);
    if (gameFolder.isEmpty() || !levelFolder
        || liesInGame(document, joinPath(gameFolder, *levelFolder)))
        return focused;
    InstallRequest request{document.bank(), document.path(), gameFolder};
    const auto placing = runWithProgress(window, Tr::tr("Preparing the files…"),
                                         [request] { return placingInGame(request); });
    if (!placing)
        return {};
    if (!*placing) {
        const bool runs =
            confirm(window,
                    Tr::tr("These levels are not installed in %1, so the game will start its own.")
                        .arg(gameFolder),
                    Tr::tr("File > Install into Game puts them there."), Tr::tr("Run Anyway"));
        return runs ? std::optional(focused) : std::nullopt;
    }
    request.placing = **placing;
    const QString failure = Tr::tr("The installed levels could not be brought up to date.");
    const auto planned =
        planWithProgress(window, failure, [request] { return planInstall(request); });
    if (!planned)
        return {};
    const InstallPlan &plan = planned->plan;
    if (plan.changesLevels
        && !((plan.onlyUpdatesOwnCopy || mayChangeGame(window, *planned, Tr::tr("&Install")))
             && commitWithProgress(window, plan, failure)))
        return {};
    if (focused == Slot::Menu)
        return focused;
    const auto earlier = std::ranges::count_if(request.bank.levels, [focused](const auto &entry) {
        return entry.first != Slot::Menu && entry.first < focused;
    });
    return Slot{numberOf(plan.firstSlot) + static_cast<int>(earlier)};
}

} // namespace tw

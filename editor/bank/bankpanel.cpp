#include "editor/bank/bankpanel.h"

#include "editor/bank/slotflow.h"
#include "editor/bank/slotgrid.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "model/bank/slotedits.h"
#include "model/base/tr.h"

#include <QBoxLayout>
#include <QMenu>

namespace tw {
namespace {

void connectGrid(SlotGrid *grid, const WindowContext &context)
{
    const SlotFlow flow(context.window, context.workspace);
    QObject::connect(grid, &SlotGrid::editRequested, grid, [&context] {
        context.actions[context.workspace.levelRef() ? "bank.edit" : "bank.default"]->trigger();
    });
    QObject::connect(
        grid, &SlotGrid::commandRequested, grid, [&context](SlotGrid::Command command) {
            constexpr std::array ids{"bank.delete", "bank.copy", "bank.paste"};
            if (QAction *action = context.actions[ids[static_cast<std::size_t>(command)]];
                action->isEnabled())
                action->trigger();
        });
    QObject::connect(grid, &SlotGrid::moveRequested, grid, [flow](Slot from, Slot to) {
        flow.between(Tr::tr("Move Level"), moveLevel, from, to);
    });
    // Later, so that the program which dropped the file is not kept waiting by a dialog.
    QObject::connect(grid, &SlotGrid::fileDropped, grid,
                     [flow, grid, &context](const QString &path, Slot slot) {
                         whenNotWaiting(grid, [flow, path, slot, &context] {
                             if (context.workspace.canEditBank())
                                 flow.import(path, slot);
                         });
                     });
    grid->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(grid, &QWidget::customContextMenuRequested, grid,
                     [&context, grid](QPoint point) {
                         QMenu::exec(context.actions.menu(Menu::Bank)->actions(),
                                     grid->viewport()->mapToGlobal(point), nullptr, grid);
                     });
}

} // namespace

QWidget *makeBankPanel(const WindowContext &context)
{
    auto *grid = new SlotGrid(context.workspace, context.checker, context.test);
    connectGrid(grid, context);

    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (const char *id :
         {"bank.append", "bank.insert", "bank.default", "bank.swap", "bank.copyTo", "bank.delete"})
        buttons->addWidget(toolButton(context.actions[id]));
    buttons->addStretch();
    QLabel *range = plainLabel();
    buttons->addWidget(toolButton(context.actions["bank.previousPage"]));
    buttons->addWidget(range);
    buttons->addWidget(toolButton(context.actions["bank.nextPage"]));
    QObject::connect(&context.workspace, &Workspace::changed, range, [range, grid] {
        range->setText(Tr::tr("%1–%2")
                           .arg(grid->page() * slotsPerPage + 1)
                           .arg((grid->page() + 1) * slotsPerPage));
    });

    auto *panel = new QWidget;
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(grid, 1);
    column->addLayout(buttons);
    setFirstControl(*panel, grid);
    return panel;
}

} // namespace tw

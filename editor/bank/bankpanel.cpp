#include "editor/bank/bankpanel.h"

#include "editor/bank/slotgrid.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QGridLayout>

namespace tw {

QWidget *makeBankPanel(const WindowContext &context)
{
    const Actions &actions = context.actions;
    auto *grid = new SlotGrid(context);

    // Beside the slots and not under them, since the panel is a low strip.
    auto *buttons = new QGridLayout;
    buttons->setSpacing(0);
    for (int i = 0;
         QToolButton * button : {namedButton(actions["bank.append"], Tr::tr("Add Level")),
                                 namedButton(actions["bank.duplicate"], Tr::tr("Duplicate")),
                                 namedButton(actions["bank.overview"]),
                                 namedButton(actions["bank.delete"], Tr::tr("Delete"))}) {
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        buttons->addWidget(button, i / 2, i % 2);
        ++i;
    }
    QWidget *panel = widgetWith(rowLayout({toolButton(actions["bank.previousPage"]),
                                           {grid, 1},
                                           toolButton(actions["bank.nextPage"]),
                                           buttons},
                                          QMargins(0, 1, metrics::gap, 0), 0));
    panel->layout()->setAlignment(buttons, Qt::AlignVCenter);
    setFirstControl(*panel, grid);
    return panel;
}

} // namespace tw

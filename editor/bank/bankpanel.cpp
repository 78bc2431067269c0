#include "editor/bank/bankpanel.h"

#include "editor/bank/slotgrid.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QGridLayout>

namespace tw {

QWidget *makeBankPanel(const WindowContext &context)
{
    auto *grid = new SlotGrid(context);

    // Beside the slots and not under them, since the panel is a low strip.
    auto *buttons = new QGridLayout;
    buttons->setSpacing(0);
    for (int i = 0;
         const char *id : {"bank.append", "bank.insert", "bank.default", "bank.swap", "bank.copyTo",
                           "bank.delete", "bank.previousPage", "bank.overview", "bank.nextPage"}) {
        QToolButton *button = toolButton(context.actions[id]);
        button->setFixedSize(iconSizeFor(*button, 22));
        buttons->addWidget(button, i / 3, i % 3);
        ++i;
    }
    auto *panel = new QWidget;
    auto *row = new QHBoxLayout(panel);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(grid, 1);
    row->addLayout(buttons);
    row->setAlignment(buttons, Qt::AlignTop);
    setFirstControl(*panel, grid);
    return panel;
}

} // namespace tw

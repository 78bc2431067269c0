#include "editor/bank/bankpanel.h"

#include "editor/bank/slotgrid.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"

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
    QWidget *panel = widgetWith(rowLayout({{grid, 1}, buttons}, noMargins, 2));
    panel->layout()->setAlignment(buttons, Qt::AlignTop);
    setFirstControl(*panel, grid);
    return panel;
}

} // namespace tw

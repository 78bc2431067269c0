#include "editor/dialogs/dialogs.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QHeaderView>
#include <QShortcut>
#include <QTreeWidget>

namespace tw {

void findAndRunCommand(QWidget *parent, const Actions &actions)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Find a Command"));
    QLineEdit *search =
        lineEdit(Tr::tr("Command to find"), Tr::tr("Type any part of a command's name"));
    auto *list = named(Tr::tr("Commands"), new QTreeWidget);
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    QList<QAction *> found;
    const auto narrow = [&] {
        found = actions.all();
        found.removeIf([&](const QAction *action) {
            return !hasAllWords(actions.fullName(action), search->text());
        });
        std::ranges::stable_sort(found, {},
                                 [](const QAction *action) { return !action->isEnabled(); });
        list->clear();
        for (const QAction *action : std::as_const(found)) {
            auto *item =
                new QTreeWidgetItem(list, {actions.fullName(action),
                                           action->shortcut().toString(QKeySequence::NativeText)});
            item->setDisabled(!action->isEnabled());
        }
        list->setCurrentItem(list->topLevelItem(0));
    };
    narrow();
    QObject::connect(search, &QLineEdit::textChanged, &dialog, narrow);
    QObject::connect(search, &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    QObject::connect(list, &QTreeWidget::itemActivated, &dialog, &QDialog::accept);
    for (const int step : {-1, 1}) {
        QObject::connect(new QShortcut(step < 0 ? Qt::Key_Up : Qt::Key_Down, &dialog),
                         &QShortcut::activated, list, [list, step] {
                             if (QTreeWidgetItem *item =
                                     list->topLevelItem(list->currentIndex().row() + step))
                                 list->setCurrentItem(item);
                         });
    }

    dialog.setLayout(columnLayout({search, list}));
    dialog.resize(540, 400);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (QAction *chosen = found.value(list->currentIndex().row()); chosen && chosen->isEnabled())
        chosen->trigger();
}

} // namespace tw

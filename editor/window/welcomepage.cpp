#include "editor/window/welcomepage.h"

#include "editor/art/pictures.h"
#include "editor/files/samples.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QGridLayout>
#include <QListWidget>
#include <QPainter>
#include <QTimer>
#include <QWindow>

namespace tw {
namespace {

QIcon sampleIcon(const Sample &sample)
{
    return drawnIcon([sample](int side) {
        const Result<Bank> bank = readSample(sample);
        const LevelRef *first =
            bank && sample.paths.size() == 1 ? bank->find(Slot::First) : nullptr;
        if (!first || !first->get())
            return icon("tilewright").pixmap(QSize(side, side), 1.0).toImage();
        const QImage whole = renderThumbnail({*first->get(), Look()},
                                             artFor(first->game()).iconGrid(), {2 * side, side});
        return whole.copy((whole.width() - side) / 2, 0, side, side);
    });
}

/// Keeps the second click of a double click from whatever takes the page's place under the pointer.
class SecondClickGuard final : public QObject
{
public:
    explicit SecondClickGuard(QWindow *window) : QObject(window)
    {
        window->installEventFilter(this);
        QTimer::singleShot(QApplication::doubleClickInterval(), this, &QObject::deleteLater);
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        return event->type() == QEvent::MouseButtonPress
               || event->type() == QEvent::MouseButtonDblClick;
    }
};

QListWidget *makeChoiceList(const QString &name, const std::function<void(int)> &choose)
{
    auto *list = new QListWidget;
    list->setAccessibleName(name);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A click or Enter.
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        QObject::connect(
            list, signal, list,
            [list, choose] {
                if (!list->isVisible())
                    return;
                choose(list->currentRow());
                new SecondClickGuard(list->window()->windowHandle());
            },
            Qt::QueuedConnection);
    }
    return list;
}

} // namespace

QWidget *makeWelcomePage(const WindowContext &context)
{
    QLabel *title = headingLabel("Tilewright");
    QFont large = title->font();
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 2.4);
    title->setFont(large);

    auto *starts = new QHBoxLayout;
    for (const char *id :
         {"file.new", "file.open", "file.openFolder", "file.describe", "help.manual"}) {
        QAction *action = context.actions[id];
        starts->addWidget(pushButton(action->iconText(), [action] { action->trigger(); }));
    }
    starts->addStretch();

    QListWidget *sampleList = makeChoiceList(
        Tr::tr("Samples"), [&context](int row) { context.files.openSample(samples()[row]); });
    sampleList->setIconSize(iconSizeFor(*sampleList, 48));
    sampleList->setSpacing(3);
    for (const Sample &sample : samples())
        sampleList->addItem(new QListWidgetItem(sampleIcon(sample), sample.name));
    QListWidget *recentList = makeChoiceList(
        Tr::tr("Recent"), [&context](int row) { context.files.open(recentPaths().value(row)); });
    recentList->setSpacing(3);
    QObject::connect(&context.workspace, &Workspace::documentReplaced, recentList, [recentList] {
        recentList->clear();
        recentList->addItems(recentPaths());
    });

    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->setSpacing(10);
    grid->addWidget(title, 1, 1, 1, 2);
    grid->addWidget(hintLabel(Tr::tr("A level editor that knows the games. Drop a level, a "
                                     "campaign or a colour scheme here to open it.")),
                    2, 1, 1, 2);
    grid->addLayout(starts, 3, 1, 1, 2);
    grid->addWidget(headingLabel(Tr::tr("Samples")), 4, 1);
    grid->addWidget(headingLabel(Tr::tr("Recent")), 4, 2);
    grid->addWidget(sampleList, 5, 1);
    grid->addWidget(recentList, 5, 2);
    for (int i = 0; const int stretch : {1, 2, 2, 1})
        grid->setColumnStretch(i++, stretch);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(5, 3);
    grid->setRowStretch(6, 1);
    setFirstControl(*page, sampleList);
    return page;
}

} // namespace tw

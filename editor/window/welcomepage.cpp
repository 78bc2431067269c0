#include "editor/art/pictures.h"
#include "editor/files/samples.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/eventfilter.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/window/windowparts.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QCommandLinkButton>
#include <QGridLayout>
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
void ignoreSecondClick(const QWidget &clicked)
{
    QWindow *window = clicked.window()->windowHandle();
    auto *guard = new EventFilter(window, window, [](QObject *, QEvent &event) {
        return event.type() == QEvent::MouseButtonPress
               || event.type() == QEvent::MouseButtonDblClick;
    });
    QTimer::singleShot(QApplication::doubleClickInterval(), guard, &QObject::deleteLater);
}

QListWidget *makeChoiceList(const QString &name, const std::function<void(int)> &choose)
{
    QListWidget *list = listWidget(name);
    list->setTextElideMode(Qt::ElideMiddle);
    // A click or Enter.
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        QObject::connect(
            list, signal, list,
            [list, choose] {
                if (!list->isVisible())
                    return;
                choose(list->currentRow());
                ignoreSecondClick(*list);
            },
            Qt::QueuedConnection);
    }
    return list;
}

QLayout *makeJobs(const WindowContext &context)
{
    auto *jobs = new QGridLayout;
    const auto add = [&](const QString &iconName, const QString &title, const QString &help,
                         const std::function<void()> &run) {
        auto *button = new QCommandLinkButton(title, help);
        button->setIcon(icon(iconName));
        button->setIconSize(iconSizeFor(*button, 26));
        button->setAccessibleName(title);
        button->setFixedHeight(scaledWithText(*button, 76));
        QObject::connect(button, &QPushButton::clicked, button, [button, run] {
            run();
            ignoreSecondClick(*button);
        });
        auto *frame = new QFrame;
        frame->setFrameShape(QFrame::StyledPanel);
        frame->setBackgroundRole(QPalette::Base);
        frame->setAutoFillBackground(true);
        frame->setLayout(rowLayout({button}, noMargins));
        jobs->addWidget(frame, jobs->count() / 2, jobs->count() % 2);
    };
    FileFlow &files = context.files;
    add("play", Tr::tr("Try a sample"),
        Tr::tr("Paint and play a ready-made campaign. Nothing on your disk changes."),
        [&files] { files.openSample(samples().front()); });
    add("open", Tr::tr("Open my game's levels"),
        Tr::tr("Choose the game's folder, or the folder that holds its levels."),
        [&files] { files.chooseFolder(); });
    add("describe", Tr::tr("Describe my own game"),
        Tr::tr("Tilewright looks at your level files and learns to edit them."),
        [&files] { files.chooseFolderToDescribe(); });
    add("swap", Tr::tr("Convert levels"),
        Tr::tr(
            "Turn a level, a Tiled map or a picture into another game's or another kind of file."),
        [&files] { files.chooseAndConvert(); });
    return jobs;
}

} // namespace

QWidget *makeWelcomePage(const WindowContext &context)
{
    QLabel *title = headingLabel("Tilewright");
    QFont large = title->font();
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 2.4);
    title->setFont(large);

    auto *starts = new QHBoxLayout;
    for (const char *id : {"file.new", "file.open", "help.manual"}) {
        QAction *action = context.actions[id];
        starts->addWidget(pushButton(action->iconText(), [action] { action->trigger(); }));
    }
    QPushButton *back = pushButton(Tr::tr("Back to the Level"),
                                   [&context] { context.workspace.setStage(Stage::Level); });
    QObject::connect(&context.workspace, &Workspace::changed, back,
                     [back, &context] { back->setVisible(context.workspace.bank() != nullptr); });
    starts->addWidget(back);
    starts->addStretch();

    QListWidget *sampleList = makeChoiceList(
        Tr::tr("Samples"), [&context](int row) { context.files.openSample(samples()[row]); });
    sampleList->setIconSize(iconSizeFor(*sampleList, 32));
    sampleList->setSpacing(2);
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
    grid->addLayout(makeJobs(context), 3, 1, 1, 2);
    grid->addLayout(starts, 6, 1, 1, 2);
    grid->addWidget(headingLabel(Tr::tr("More samples")), 4, 1);
    grid->addWidget(headingLabel(Tr::tr("Recent")), 4, 2);
    grid->addWidget(sampleList, 5, 1);
    grid->addWidget(recentList, 5, 2);
    for (int i = 0; const int stretch : {1, 2, 2, 1})
        grid->setColumnStretch(i++, stretch);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(5, 12);
    grid->setRowStretch(7, 1);
    sampleList->setMaximumHeight(scaledWithText(*sampleList, 250));
    recentList->setMaximumHeight(sampleList->maximumHeight());
    setFirstControl(*page, sampleList);
    return page;
}

} // namespace tw

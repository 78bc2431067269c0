#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "editor/window/windowparts.h"
#include "model/base/tr.h"

#include <QMenu>
#include <QToolBar>

namespace tw {
namespace {

QWidget *makeRates(const WindowContext &context)
{
    QComboBox *box = comboBox(Tr::tr("Speed of play"));
    const QList<QAction *> rates = context.actions.startingWith("test.rate");
    for (const QAction *rate : rates) {
        box->addItem(rate->iconText());
        const auto follow = [box, rate, index = box->count() - 1] {
            if (rate->isChecked())
                box->setCurrentIndex(index);
        };
        QObject::connect(rate, &QAction::toggled, box, follow);
        follow();
    }
    QObject::connect(box, &QComboBox::activated, box,
                     [rates](int index) { rates[index]->trigger(); });
    return box;
}

QWidget *makeModes(const WindowContext &context)
{
    QComboBox *modes = comboBox(Tr::tr("Way to play"));
    modes->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QObject::connect(modes, &QComboBox::activated, &context.test, &PlayTest::setMode);
    const auto follow = [modes, &context] {
        modes->clear();
        if (const Level *level = context.workspace.level())
            modes->addItems(level->game->info().playModes);
        modes->setCurrentIndex(context.test.mode());
        modes->setHidden(modes->count() == 0);
    };
    QObject::connect(&context.test, &PlayTest::stateChanged, modes, follow);
    QObject::connect(&context.workspace, &Workspace::playingChanged, modes, follow);
    QMetaObject::invokeMethod(modes, follow, Qt::QueuedConnection); // once it has a parent
    return modes;
}

QWidget *makePlayRow(const WindowContext &context)
{
    Actions &actions = context.actions;
    QWidget *row = widgetWith(rowLayout(
        {namedButton(actions["playing.restart"]), namedButton(actions["playing.rewind"]),
         namedButton(actions["playing.pause"]), namedButton(actions["playing.step"]),
         makeRates(context), makeModes(context), spareRoom, namedButton(actions["playing.sound"]),
         namedButton(actions["test.gamepad"], Tr::tr("Gamepad")),
         menuButton("fill-screen", Tr::tr("Larger"),
                    actions.menuOf({"test.fillWindow", "test.fillScreen"}, context.window))},
        noMargins, metrics::gap));
    for (QWidget *control : row->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        control->setFocusPolicy(Qt::NoFocus); // the keys stay with the game
    row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return row;
}

/// The one button that stands out.
QPushButton *makePlayButton(const WindowContext &context)
{
    QAction *toggle = context.actions["test.play"];
    QPushButton *button = pushButton({}, [toggle] { toggle->trigger(); });
    button->setObjectName(playButtonName);
    button->setDefault(true);
    button->setFocusPolicy(Qt::NoFocus);
    const auto show = [button, toggle](bool isPlaying) {
        button->setText(isPlaying ? Tr::tr("Stop") : toggle->iconText());
        button->setIcon(icon(isPlaying ? "stop" : "play", QPalette::HighlightedText));
        button->setToolTip(toggle->toolTip());
        button->setEnabled(toggle->isEnabled());
    };
    // A second click must find it where the first did.
    for (const bool isPlaying : {true, false}) {
        show(isPlaying);
        button->setMinimumWidth(
            std::max(button->minimumWidth(), button->sizeHint().width() + metrics::margin));
    }
    QObject::connect(toggle, &QAction::changed, button,
                     [show, toggle] { show(toggle->isChecked()); });
    return button;
}

} // namespace

void buildToolBar(QMainWindow &window, const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    QToolBar *bar = window.addToolBar(Tr::tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    QToolButton *save = toolButton(context.actions["file.save"]);
    QToolButton *undo = toolButton(context.actions["edit.undo"]);
    QToolButton *redo = toolButton(context.actions["edit.redo"]);
    for (QToolButton *button : {save, undo, redo})
        button->setFocusPolicy(Qt::NoFocus);
    QWidget *history =
        widgetWith(rowLayout({save, undo, redo}, QMargins(0, 0, metrics::gap, 0), 0));
    QPushButton *play = makePlayButton(context);
    QBoxLayout *row = rowLayout({history, spareRoom, play}, QMargins(6, 2, 6, 5), metrics::gap);
    QWidget *content = widgetWith(row);
    content->setFixedHeight(scaledWithText(window, 34));
    bar->addWidget(content);

    const auto show = [row, &context](QWidget *&part, auto make, bool isShown) {
        if (isShown && !part)
            row->insertWidget(1, part = make(context), 1);
        if (part)
            part->setVisible(isShown);
    };
    const auto follow = [&workspace, bar, history, play, show,
                         parts = std::make_shared<std::array<QWidget *, 2>>()] {
        const bool isPlaying = workspace.isPlaying();
        bar->setVisible(workspace.document() && workspace.stage() != Stage::Welcome
                        && !(isPlaying && workspace.view().playSize == PlaySize::Screen));
        history->setVisible(!isPlaying);
        play->setVisible(workspace.bank() != nullptr);
        show(parts->front(), makeToolRow,
             workspace.canEditBank() && workspace.stage() == Stage::Level);
        show(parts->back(), makePlayRow, isPlaying);
    };
    for (const auto signal : {&Workspace::documentReplaced, &Workspace::playingChanged,
                              &Workspace::stageChanged, &Workspace::viewChanged})
        QObject::connect(&workspace, signal, bar, follow);
}

} // namespace tw

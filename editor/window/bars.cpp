#include "editor/bank/levelcard.h"
#include "editor/tools/toolspecs.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/elidedlabel.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/window/windowparts.h"
#include "model/base/tr.h"
#include "model/edit/entities.h"

#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>

namespace tw {
namespace {

/// Adds commands by id, with a separator for each null. Returns what it added, to be shown or
/// hidden without hiding the commands from their menus.
QList<QAction *> addButtons(QToolBar &bar, const Actions &actions,
                            std::initializer_list<const char *> ids)
{
    QList<QAction *> added;
    for (const char *id : ids) {
        if (!id) {
            added.append(bar.addSeparator());
            continue;
        }
        QToolButton *button = toolButton(actions[id]);
        button->setIconSize(bar.iconSize());
        button->setFocusPolicy(Qt::NoFocus);
        added.append(bar.addWidget(button));
    }
    return added;
}

/// A field for one number of the toolbox.
QSpinBox *toolField(Workspace &workspace, const QString &name, int Toolbox::*number, int most)
{
    QSpinBox *field = spinBox(name, 1, most);
    field->setValue(workspace.tools().*number);
    QObject::connect(field, &QSpinBox::valueChanged, field, [&workspace, number](int value) {
        workspace.changeTools([&](Toolbox &tools) { tools.*number = value; });
    });
    QObject::connect(&workspace, &Workspace::toolsChanged, field,
                     [field, &workspace, number] { showValue(field, workspace.tools().*number); });
    return field;
}

/// What the status bar says while it has no news.
QString standingHint(const Workspace &workspace)
{
    if (workspace.slotChoice())
        return workspace.slotChoice()->prompt;
    if (workspace.canEditLevel())
        return toolHint(workspace);
    if (workspace.canEditBank() && workspace.stage() == Stage::Overview)
        return Tr::tr("Double-click a level to edit it. Ctrl+click and Shift+click select several. "
                      "Drag them to reorder.");
    return {};
}

QWidget *makeRates(const WindowContext &context)
{
    QComboBox *rates = comboBox(Tr::tr("Speed of play"));
    rates->setFocusPolicy(Qt::NoFocus);
    for (QAction *action : context.actions.all()) {
        if (!action->objectName().startsWith("test.rate"))
            continue;
        rates->addItem(action->iconText(), action->objectName());
        QObject::connect(action, &QAction::triggered, rates,
                         [rates, index = rates->count() - 1] { rates->setCurrentIndex(index); });
    }
    QObject::connect(rates, &QComboBox::activated, rates, [rates, &context] {
        context.actions[rates->currentData().toString()]->trigger();
    });
    return rates;
}

void addModes(QToolBar &bar, const WindowContext &context)
{
    QComboBox *modes = comboBox(Tr::tr("Way to play"));
    modes->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    modes->setFocusPolicy(Qt::NoFocus);
    QAction *shown = bar.addWidget(modes);
    QObject::connect(modes, &QComboBox::activated, &context.test, &PlayTest::setMode);
    const auto follow = [modes, shown, &context] {
        modes->clear();
        if (const Level *level = context.workspace.level())
            modes->addItems(level->game->info().playModes);
        modes->setCurrentIndex(context.test.mode());
        shown->setVisible(modes->count() > 0);
    };
    QObject::connect(&context.workspace, &Workspace::changed, modes, follow);
    QObject::connect(&context.test, &PlayTest::stateChanged, modes, follow);
}

QString hoverText(const Workspace &workspace, std::optional<Point> cell)
{
    const Level *level = workspace.level();
    if (!level || !cell || !level->grid(workspace.grid()).contains(*cell))
        return {};
    const Cell value = level->grid(workspace.grid()).at(*cell);
    QStringList pieces{QString("%1, %2").arg(cell->x).arg(cell->y),
                       level->game->describe(value, workspace.grid())};
    if (!workspace.gridSpec().holdsOnlyTiles)
        pieces.append(workspace.gridSpec().cellText(value));
    if (const auto entity = entityAt(*level, workspace.grid(), *cell))
        pieces.append(level->schema->entityKind(level->entities[*entity].kind)->name);
    return pieces.join("    ");
}

/// Where the solver has no answer, a recorded win may have.
QString verdictOn(const LevelRef &level, const Solved &solved, const Checker &checker)
{
    const std::optional<WinMark> mark = winMarkOf(checker.replayer().resultsOf(level));
    return mark && solved.solution.verdict == Verdict::Unknown ? mark->text : summaryOf(solved);
}

} // namespace

void buildToolBar(QMainWindow &window, const WindowContext &context)
{
    const Actions &actions = context.actions;
    Workspace &workspace = context.workspace;
    QToolBar &bar = *window.addToolBar(Tr::tr("Toolbar"));
    bar.setObjectName("toolbar");
    bar.setMovable(false);
    bar.setIconSize(iconSizeFor(bar, 20));
    addButtons(bar, actions,
               {"help.welcome", "file.new", "file.open", "file.save", nullptr, "edit.undo",
                "edit.redo", nullptr});

    QList<QAction *> editing;
    for (const ToolSpec &spec : toolSpecs())
        editing += addButtons(bar, actions, {qPrintable("tool." + spec.id)});
    editing.append(bar.addSeparator());
    QSpinBox *size =
        toolField(workspace, Tr::tr("Brush size"), &Toolbox::size, Toolbox::largestBrush);
    size->setPrefix(Tr::tr("Size") + u' ');
    size->setToolTip(Tr::tr("How many cells wide the tool paints. The keys [ and ] change it."));
    editing.append(bar.addWidget(size));
    QSpinBox *share =
        toolField(workspace, Tr::tr("Share of cells to scatter on"), &Toolbox::density, 100);
    share->setSuffix(" %");
    share->setToolTip(share->accessibleName());
    QAction *density = bar.addWidget(share);
    editing += addButtons(bar, actions,
                          {"tool.filled", "tool.mirrorLeftRight", "tool.mirrorTopBottom",
                           "tool.snap", nullptr, "view.grid", "view.route", "view.fit"});
    QList<QAction *> playing = addButtons(
        bar, actions, {"playing.restart", "playing.rewind", "playing.pause", "playing.step"});
    playing.append(bar.addWidget(makeRates(context)));
    playing +=
        addButtons(bar, actions, {nullptr, "playing.sound", "test.fillWindow", "test.fillScreen"});

    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(gap);
    addModes(bar, context);
    const QList<QAction *> ofBank = addButtons(bar, actions, {"bank.overview", "test.play"});
    for (QAction *each : ofBank)
        qobject_cast<QToolButton *>(bar.widgetForAction(each))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto showDensity = [&workspace, density] {
        density->setVisible(workspace.canEditLevel() && workspace.tools().tool == Tool::Scatter);
    };
    QObject::connect(&workspace, &Workspace::toolsChanged, &bar, showDensity);

    const auto follow = [&workspace, &bar, editing, playing, ofBank, showDensity,
                         toggle = actions["test.play"]] {
        for (QAction *each : editing) {
            each->setVisible(workspace.canEditBank() && workspace.stage() == Stage::Level);
            // Showing a button enables it, whatever its command says.
            if (auto *button = qobject_cast<QToolButton *>(bar.widgetForAction(each)))
                button->setEnabled(button->defaultAction()->isEnabled());
        }
        for (QAction *each : playing)
            each->setVisible(workspace.isPlaying());
        ofBank.first()->setVisible(workspace.bank() && !workspace.isPlaying());
        ofBank.last()->setVisible(workspace.bank() != nullptr);
        showDensity();
        toggle->setIcon(icon(workspace.isPlaying() ? "stop" : "play"));
    };
    QObject::connect(&workspace, &Workspace::documentReplaced, &bar, follow);
    QObject::connect(&workspace, &Workspace::playingChanged, &bar, follow);
    QObject::connect(&workspace, &Workspace::stageChanged, &bar, follow);
}

void buildStatusBar(QMainWindow &window, const WindowContext &context)
{
    constexpr int messageMilliseconds = 7000;
    QStatusBar *bar = window.statusBar();
    const auto add = [](const QString &name) {
        QLabel *label = named(name, plainLabel());
        label->setContentsMargins(6, 0, 6, 0);
        return label;
    };
    auto *hint = new ElidedLabel(Tr::tr("What the tool does"));
    auto *verdict = new ElidedLabel(Tr::tr("Whether the level can be won"));
    QLabel *hover = add(Tr::tr("Under the pointer"));
    QLabel *zoom = add(Tr::tr("Zoom"));
    hint->setContentsMargins(4, 0, 4, 0);
    bar->addWidget(hint, 9);
    bar->addWidget(verdict, 5);
    bar->addPermanentWidget(hover);
    bar->addPermanentWidget(zoom);

    const Workspace &workspace = context.workspace;
    const auto showVerdict = [verdict, &context] {
        const LevelRef *level = context.workspace.levelRef();
        const Solved *solved = level ? context.checker.solver().find(level->revision()) : nullptr;
        verdict->setText(solved && level->game().isPlayable()
                                 && context.workspace.stage() != Stage::Welcome
                             ? verdictOn(*level, *solved, context.checker)
                             : QString());
    };
    QObject::connect(&workspace, &Workspace::message, bar,
                     [bar](const QString &text) { bar->showMessage(text, messageMilliseconds); });
    // An older message would hide the verdict on the edit.
    QObject::connect(&workspace, &Workspace::edited, bar, &QStatusBar::clearMessage);
    QObject::connect(&workspace, &Workspace::playingChanged, bar, &QStatusBar::clearMessage);
    QObject::connect(&workspace, &Workspace::changed, bar, showVerdict);
    for (const auto signal : {&Workspace::changed, &Workspace::toolsChanged,
                              &Workspace::playingChanged, &Workspace::slotChoiceChanged})
        QObject::connect(&workspace, signal, hint,
                         [hint, &workspace] { hint->setText(standingHint(workspace)); });
    for (const auto signal :
         {&Workspace::toolsChanged, &Workspace::slotChoiceChanged, &Workspace::stageChanged})
        QObject::connect(&workspace, signal, bar, &QStatusBar::clearMessage);
    QObject::connect(&context.checker, &Checker::reportChanged, bar, showVerdict);

    QObject::connect(&context.canvas, &Canvas::hoverChanged, bar, [hover, zoom, &context] {
        hover->setText(hoverText(context.workspace, context.canvas.hoveredCell()));
        zoom->setVisible(context.workspace.canEditLevel() && !context.canvas.hoveredCell());
    });
    QObject::connect(&context.canvas, &Canvas::cameraMoved, bar, [zoom, &context] {
        const double scale = context.canvas.camera().viewport().scale / zoom->devicePixelRatioF();
        zoom->setText(Tr::tr("Zoom: %1 pixels a cell").arg(QLocale().toString(scale, 'g', 3)));
    });
}

QWidget *makeCanvasPage(const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    auto *tabs = named(Tr::tr("Layers and patterns"), new QTabBar);
    tabs->setExpanding(false);
    tabs->setAutoHide(true);
    QObject::connect(tabs, &QTabBar::currentChanged, tabs, [&workspace](int index) {
        workspace.bank()->setFocus({workspace.bank()->focus().slot, static_cast<GridIndex>(index)});
    });
    QObject::connect(&workspace, &Workspace::changed, tabs, [tabs, &workspace] {
        const QSignalBlocker quiet(tabs);
        const auto grids = workspace.level() ? std::span(workspace.level()->schema->grids)
                                             : std::span<const GridSpec>();
        while (tabs->count() > std::ssize(grids))
            tabs->removeTab(0);
        for (int i = 0; i < std::ssize(grids); ++i)
            tabs->setTabText(i < tabs->count() ? i : tabs->addTab({}), grids[i].name);
        if (workspace.level())
            tabs->setCurrentIndex(static_cast<int>(workspace.grid()));
    });

    QWidget *page = widgetWith(columnLayout({tabs, {&context.canvas, 1}}, noMargins, 0));
    setFirstControl(*page, &context.canvas);
    return page;
}

} // namespace tw

#include "editor/commands/commands.h"
#include "editor/tools/toolspecs.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/elidedlabel.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/window/windowparts.h"
#include "editor/workspace/standing.h"
#include "model/base/tr.h"
#include "model/edit/entities.h"

#include <QMenu>
#include <QStatusBar>

namespace tw {
namespace {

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
    return pieces.join("   ");
}

QWidget *makeStanding(const WindowContext &context)
{
    QLabel *mark = plainLabel();
    auto *verdict = new ElidedLabel(Tr::tr("Whether the level can be won"));
    const auto show = [mark, verdict, &context] {
        const Workspace &workspace = context.workspace;
        const Standing standing =
            workspace.levelRef() && workspace.stage() != Stage::Welcome
                ? standingOf(context.checker, workspace.bank()->focus().slot, *workspace.levelRef())
                : Standing();
        verdict->setText((standing.failure + u' ' + standing.sentence).trimmed());
        mark->setPixmap(standing.iconName().isEmpty() || standing.sentence.isEmpty()
                            ? QPixmap()
                            : icon(standing.iconName())
                                  .pixmap(iconSizeFor(*mark, 13), mark->devicePixelRatioF()));
    };
    QObject::connect(&context.workspace, &Workspace::changed, verdict, show);
    QObject::connect(&context.checker, &Checker::reportChanged, verdict, show);
    return widgetWith(rowLayout({mark, {verdict, 1}}, noMargins, metrics::gap));
}

/// What is under the pointer, and the buttons for what the canvas shows.
QWidget *makeViewControls(const WindowContext &context)
{
    auto *hover = new ElidedLabel(Tr::tr("Under the pointer"));
    hover->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hover->setForegroundRole(QPalette::PlaceholderText);
    hover->setMinimumWidth(scaledWithText(*hover, 190));
    QToolButton *overlays =
        menuButton("grid", Tr::tr("Overlays"),
                   context.actions.menu(Menu::View)->findChild<QMenu *>(overlaysMenu));
    QToolButton *fit = namedButton(context.actions["view.fit"], Tr::tr("Fit"));
    for (QToolButton *button : {overlays, fit}) {
        button->setFocusPolicy(Qt::NoFocus);
        button->setIconSize(iconSizeFor(*button, 13));
        button->setFixedHeight(scaledWithText(*button, 18));
    }
    const auto show = [hover, &context] {
        const double scale = context.canvas.camera().viewport().scale / hover->devicePixelRatioF();
        const QString cell = hoverText(context.workspace, context.canvas.hoveredCell());
        hover->setText(cell.isEmpty()
                           ? Tr::tr("Zoom: %1 pixels a cell").arg(QLocale().toString(scale, 'g', 3))
                           : cell);
    };
    QObject::connect(&context.canvas, &Canvas::hoverChanged, hover, show);
    QObject::connect(&context.canvas, &Canvas::cameraMoved, hover, show);
    QWidget *controls = widgetWith(rowLayout({{hover, 1}, overlays, fit}, noMargins, metrics::gap));
    for (const auto signal : {&Workspace::changed, &Workspace::playingChanged})
        QObject::connect(&context.workspace, signal, controls, [controls, &context] {
            controls->setVisible(context.workspace.canEditLevel());
        });
    return controls;
}

} // namespace

void buildStatusBar(QMainWindow &window, const WindowContext &context)
{
    constexpr int messageMilliseconds = 7000;
    QStatusBar *bar = window.statusBar();
    auto *hint = new ElidedLabel(Tr::tr("What the tool does"));
    hint->setContentsMargins(6, 0, metrics::gap, 0);
    bar->setSizeGripEnabled(false);
    bar->setFixedHeight(scaledWithText(*bar, 23));
    bar->addWidget(hint, 5);
    bar->addWidget(makeStanding(context), 3);
    bar->addPermanentWidget(makeViewControls(context));

    const Workspace &workspace = context.workspace;
    QObject::connect(&workspace, &Workspace::message, bar,
                     [bar](const QString &text) { bar->showMessage(text, messageMilliseconds); });
    // An older message would hide the verdict on the edit.
    QObject::connect(&workspace, &Workspace::edited, bar, &QStatusBar::clearMessage);
    QObject::connect(&workspace, &Workspace::playingChanged, bar, &QStatusBar::clearMessage);
    const auto showHint = [hint, &context] {
        const QString pointed = context.canvas.clickHint();
        hint->setText(pointed.isEmpty() ? standingHint(context.workspace) : pointed);
    };
    for (const auto signal : {&Workspace::changed, &Workspace::toolsChanged,
                              &Workspace::playingChanged, &Workspace::slotChoiceChanged})
        QObject::connect(&workspace, signal, hint, showHint);
    QObject::connect(&context.canvas, &Canvas::hoverChanged, hint, showHint);
    for (const auto signal :
         {&Workspace::toolsChanged, &Workspace::slotChoiceChanged, &Workspace::stageChanged})
        QObject::connect(&workspace, signal, bar, &QStatusBar::clearMessage);
}

} // namespace tw

#include "editor/inspector/parts.h"
#include "model/base/tr.h"
#include "model/edit/entities.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace tw {
namespace {

class CanvasMenu final : public QObject
{
public:
    explicit CanvasMenu(const WindowContext &context)
        : QObject(&context.canvas), m_context(context), m_workspace(context.workspace),
          m_canvas(context.canvas)
    {
        m_canvas.installEventFilter(this);
    }

private:
    bool eventFilter(QObject *, QEvent *event) override
    {
        const QEvent::Type type = event->type();
        if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick
            || type == QEvent::MouseButtonRelease)
            followButton(static_cast<QMouseEvent &>(*event));
        if (type != QEvent::ContextMenu || !m_workspace.canEditLevel()
            || static_cast<QContextMenuEvent *>(event)->reason() != QContextMenuEvent::Keyboard)
            return false;
        Q_EMIT m_workspace.aboutToUseLevel();
        const Level &level = *m_workspace.level();
        if (m_workspace.selection().isEmpty())
            selectEntityAt(m_canvas.cursorCell());
        if (m_workspace.selection().isEmpty()) {
            m_context.say(Tr::tr("Select cells or entities, and this key lists what suits them."));
            return true;
        }
        const CellSet cells = m_workspace.selection().footprint(level);
        const QPoint at =
            m_canvas.widgetPointOf(cells.isEmpty() || cells.contains(m_canvas.cursorCell())
                                       ? m_canvas.cursorCell()
                                       : cells.spans().front().start());
        popUp(m_canvas.rect().contains(at) ? at : m_canvas.rect().center());
        return true;
    }

    /// The canvas begins to pick as ever, since a drag may follow.
    void followButton(const QMouseEvent &event)
    {
        const QPointF place = m_canvas.camera().placeAt(event.position());
        const Point cell = Position{place.x(), place.y()}.cell();
        const Tool tool = m_workspace.tools().tool;
        const std::optional<Point> pressed = std::exchange(m_pressed, {});
        if (event.button() != Qt::RightButton || !m_workspace.canEditLevel()
            || (tool != Tool::Select && tool != Tool::SelectSame && tool != Tool::Entity))
            return;
        if (event.buttons() == Qt::RightButton)
            m_pressed = cell;
        if (event.type() != QEvent::MouseButtonRelease || pressed != cell)
            return;
        const bool isInside = m_workspace.selection().cells.contains(cell);
        if (!isInside && !entityAt(*m_workspace.level(), m_workspace.grid(), cell))
            return;
        m_canvas.takeBackDrag();
        if (!isInside)
            selectEntityAt(cell);
        popUp(event.position().toPoint());
    }

    /// If one of several that are selected is there, they all stay so.
    void selectEntityAt(Point cell) const
    {
        const auto entity = entityAt(*m_workspace.level(), m_workspace.grid(), cell);
        if (entity && !m_workspace.selection().entities.contains(*entity))
            m_workspace.bank()->setSelection({{}, {*entity}});
    }

    void popUp(QPoint at) const
    {
        auto *menu = new QMenu(&m_canvas);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setAccessibleName(Tr::tr("Commands for the selection"));
        const auto addGroup = [&](std::initializer_list<const char *> ids) {
            menu->addSeparator();
            for (const char *id : ids) {
                if (m_context.actions[id]->isEnabled())
                    menu->addAction(m_context.actions[id]);
            }
        };
        addGroup({"edit.cut", "edit.copy", "edit.duplicate", "edit.delete"});
        if (m_workspace.selection().cells.isEmpty())
            addGroup({"level.entityEarlier", "level.entityLater"});
        if (m_workspace.selection().entities.size() > 1)
            menu->addMenu(makeLineUpMenu(m_context.actions, menu));
        addGroup({"edit.fillSelection", "edit.outlineSelection", "edit.takeStamp", "level.crop"});
        menu->popup(m_canvas.mapToGlobal(at));
    }

    const WindowContext &m_context;
    Workspace &m_workspace;
    Canvas &m_canvas;
    std::optional<Point> m_pressed; ///< Where the right button alone went down.
};

} // namespace

void addCanvasMenu(const WindowContext &context)
{
    new CanvasMenu(context);
}

QMenu *makeLineUpMenu(const Actions &actions, QWidget *parent)
{
    auto *menu = new QMenu(Tr::tr("Line Up Entities"), parent);
    for (const char *id :
         {"edit.alignLeft", "edit.alignRight", "edit.alignTop", "edit.alignBottom", "edit.spread"})
        menu->addAction(actions[id]);
    return menu;
}

} // namespace tw

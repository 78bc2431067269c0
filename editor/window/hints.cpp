#include "editor/art/drawing.h"
#include "editor/preferences/saved.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/eventfilter.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "editor/window/windowparts.h"
#include "model/base/tr.h"

#include <QAccessible>
#include <QPointer>
#include <QTimer>

namespace tw {
namespace {

const Preference<QStringList> shownHints{"window/shownHints"};

/// A speech bubble at the edge of the canvas. It takes no focus, and a click closes it.
class Bubble final : public QWidget
{
public:
    /// It points at `target`, which lies to that side of the canvas.
    Bubble(const QString &text, const QWidget &canvas, const QWidget &target, Direction side)
        : QWidget(canvas.window()), m_side(draw::cornerOf(offset(side)))
    {
        constexpr int secondsShown = 10;
        QLabel *label = wrapped(named(Tr::tr("Hint"), plainLabel(text)));
        label->setForegroundRole(QPalette::HighlightedText);
        QLabel *cross = plainLabel(QString(u'\u00d7'));
        cross->setForegroundRole(QPalette::HighlightedText);
        cross->setAlignment(Qt::AlignTop);
        setLayout(
            rowLayout({{label, 1}, cross}, QMargins() + (tip + metrics::margin), metrics::gap));
        setObjectName("hint");
        setCursor(Qt::PointingHandCursor);
        setToolTip(Tr::tr("Click to close"));
        const int wide = scaledWithText(*this, 264);
        resize(wide, heightForWidth(wide));

        QRect room(canvas.mapToGlobal(QPoint()), canvas.size());
        room.setRight(side == Direction::Up ? parentWidget()->geometry().right() : room.right());
        const QPoint aim = target.mapToGlobal(
            QPoint(target.width() / 2, std::min(target.height() / 2, 3 * metrics::row)));
        const QPoint corner = aim - rect().center();
        move(parentWidget()->mapFromGlobal(
            QPoint(std::max(room.left(), std::min(corner.x(), room.right() - width())),
                   std::max(room.top(), std::min(corner.y(), room.bottom() - height())))));
        m_aim = mapFromGlobal(aim);
        show();
        QAccessibleEvent alert(label, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
        QTimer::singleShot(std::chrono::seconds(secondsShown), this, &QObject::deleteLater);
    }

private:
    static constexpr int tip = 7;

    void mousePressEvent(QMouseEvent *) override { deleteLater(); }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
        const QRectF body = rect().marginsRemoved(QMargins() + tip);
        const QPointF across = m_side.transposed() * tip;
        const QPointF foot(std::clamp<double>(m_aim.x(), body.left() + tip, body.right() - tip),
                           std::clamp<double>(m_aim.y(), body.top() + tip, body.bottom() - tip));
        draw::box(painter, body, 2 * metrics::corner, accent);
        draw::polygon(painter, {foot + across * 2, foot - across * 2, foot + m_side * 2 * tip},
                      accent);
    }

    QPointF m_side;
    QPoint m_aim;
};

class Hints final : public QObject
{
public:
    explicit Hints(const WindowContext &context) : QObject(context.window), m_context(context)
    {
        const Workspace &workspace = context.workspace;
        // Later, when the panels have found their places.
        for (const auto signal :
             {&Workspace::changed, &Workspace::toolsChanged, &Workspace::playingChanged})
            connect(&workspace, signal, this, &Hints::follow, Qt::QueuedConnection);
        connect(&workspace, &Workspace::playingChanged, this, [this] { m_hasPlayed = true; });
        connect(&workspace, &Workspace::edited, this, [this] { delete m_bubble; });
        connect(&context.canvas, &Canvas::escaped, this, [this] { delete m_bubble; });
        new EventFilter(&context.canvas, this, [this](QObject *, QEvent &event) {
            if (m_bubble && (event.type() == QEvent::Resize || event.type() == QEvent::Hide))
                offer(std::exchange(m_current, {}), true);
            return false;
        });
    }

private:
    struct Hint
    {
        QString id;
        QString text;
        const char *target = nullptr; ///< An object name.
        Direction side = Direction::Up;
    };

    /// The one that suits what the user has done so far.
    Hint due() const
    {
        const Workspace &workspace = m_context.workspace;
        if (workspace.tools().tool == Tool::Select && !shownHints.get().contains("inspector"))
            return {"inspector",
                    Tr::tr("Click a tile or an entity on the level, and change it here."),
                    "inspector", Direction::Right};
        if (workspace.document()->undoStack().count() == 0)
            return {"tiles",
                    Tr::tr("Choose a tile here, then click or drag on the level to paint it."),
                    "tiles", Direction::Left};
        if (workspace.level()->game->isPlayable() && !m_hasPlayed)
            return {
                "play",
                Tr::tr(
                    "Play your level by the game's own rules. If you win, that is kept as a test."),
                playButtonName, Direction::Up};
        return {};
    }

    void follow()
    {
        if (!m_context.workspace.canEditLevel())
            return;
        if (const Hint hint = due();
            hint.id != m_current.id
            && (m_current.id != u"inspector" || m_context.workspace.tools().tool != Tool::Select))
            offer(hint, false);
    }

    /// One that is up already is put up again when the canvas changes its size.
    void offer(const Hint &hint, bool isAgain)
    {
        delete m_bubble;
        m_current = hint;
        const auto *target =
            hint.target ? m_context.window->findChild<QWidget *>(hint.target) : nullptr;
        if (!target || !target->isVisible() || !m_context.canvas.isVisible()
            || (!isAgain && shownHints.get().contains(hint.id)))
            return;
        if (!isAgain)
            shownHints.set(shownHints.get() << hint.id);
        m_bubble = new Bubble(hint.text, m_context.canvas, *target, hint.side);
    }

    const WindowContext &m_context;
    Hint m_current;
    QPointer<Bubble> m_bubble;
    bool m_hasPlayed = false;
};

} // namespace

void addHints(const WindowContext &context)
{
    new Hints(context);
}

} // namespace tw

#include "editor/inspector/inspector.h"

#include "editor/inspector/parts.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/eventfilter.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QApplication>

namespace tw {
namespace {

/// Those that Tab stops at, from the top down.
void listTabStops(QLayout *layout, std::vector<QWidget *> &stops)
{
    for (int i = 0; layout && i < layout->count(); ++i) {
        QWidget *widget = layout->itemAt(i)->widget();
        if (const auto *area = qobject_cast<QScrollArea *>(widget))
            widget = area->widget();
        if (widget && (widget->focusPolicy() & Qt::TabFocus) != 0)
            stops.push_back(widget);
        else
            listTabStops(widget ? widget->layout() : layout->itemAt(i)->layout(), stops);
    }
}

class Inspector final : public QWidget
{
public:
    explicit Inspector(const WindowContext &context) : m_context(context)
    {
        for (Slide &slide : m_slides) {
            slide.place = columnLayout({}, noMargins);
            m_column->addLayout(slide.place, &slide == &m_slides.back() ? 100 : 0);
        }
        m_column->addStretch(1);
        m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        // The list has its rows first, so that it does not move when a click on it turns the page.
        m_area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_area->setMinimumSize(scaledWithText(*this, 180), scaledWithText(*this, 3 * metrics::row));
        m_area->setWidget(widgetWith(m_column));
        setLayout(columnLayout(
            {makeInspectorHeading(context), {m_area, 1}, makeEntityList(context)}, noMargins, 0));

        new EventFilter(m_area->widget(), this, [this](QObject *, QEvent &event) {
            if (event.type() == QEvent::LayoutRequest)
                orderTabStops();
            return false;
        });
        followNowAndOn(context.workspace, this, [this] { follow(); });
    }

private:
    /// A page, and where it goes once it is built.
    struct Slide
    {
        std::function<InspectorPage *()> make;
        QBoxLayout *place = nullptr;
        InspectorPage *page = nullptr;
    };

    void follow()
    {
        const Workspace &workspace = m_context.workspace;
        const bool hasCells = workspace.level() && !workspace.selection().cells.isEmpty();
        const bool hasEntities = workspace.level() && !workspace.selection().entities.empty();
        const std::array wanted{hasCells, hasEntities, !hasCells && !hasEntities};
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            InspectorPage *&page = m_slides[i].page;
            if (!page && wanted[i])
                m_slides[i].place->addWidget(page = m_slides[i].make());
            if (!page)
                continue;
            // Else the keyboard would pass to the next field, and a tool's key be typed into that.
            if (!wanted[i] && page->isAncestorOf(QApplication::focusWidget()))
                m_context.canvas.setFocus();
            if (wanted[i])
                page->follow();
            page->setVisible(wanted[i]);
        }
        if (std::exchange(m_shown, wanted) != wanted)
            m_area->ensureVisible(0, 0);
        orderTabStops();
    }

    /// Qt puts a control that is made late at the end of the whole window's round.
    void orderTabStops()
    {
        std::vector<QWidget *> stops;
        listTabStops(layout(), stops);
        const auto first = std::ranges::find_if(stops, [this](const QWidget *stop) {
            return m_area->isAncestorOf(stop) && stop->isVisibleTo(this);
        });
        setFirstControl(*this, first == stops.end() ? nullptr : *first);
        if (std::exchange(m_stops, stops) == stops)
            return;
        for (std::size_t i = 1; i < stops.size(); ++i)
            setTabOrder(stops[i - 1], stops[i]);
    }

    const WindowContext &m_context;
    QScrollArea *m_area = plainScrolling(new QScrollArea);
    QBoxLayout *m_column = columnLayout({}, metrics::panelMargins, 0);
    std::array<Slide, 3> m_slides{{{[this] { return makeTilePage(m_context.workspace); }},
                                   {[this] { return makeEntityPage(m_context); }},
                                   {[this] { return makeLevelPage(m_context); }}}};
    std::array<bool, 3> m_shown{};
    std::vector<QWidget *> m_stops;
};

/// Opens the Inspector, and gives the keyboard to the control of that name.
void goToControl(const WindowContext &context, const char *name)
{
    Q_EMIT context.workspace.panelWanted(Panel::Inspector);
    auto *control = context.window->findChild<QWidget *>(name);
    if (!control || !control->isVisible())
        return;
    control->setFocus(Qt::ShortcutFocusReason);
    // A page that was built just now has not been laid out yet.
    QMetaObject::invokeMethod(
        control,
        [control] {
            for (QWidget *around = control; around; around = around->parentWidget()) {
                if (auto *area = qobject_cast<QScrollArea *>(around))
                    area->ensureVisible(
                        0, control->mapTo(area->widget(), control->rect().center()).y(), 0,
                        control->height() / 2 + metrics::margin);
            }
        },
        Qt::QueuedConnection);
}

} // namespace

void addInspectorCommands(const WindowContext &context)
{
    Workspace &workspace = context.workspace;
    const CommandMenu view = context.actions.in(Menu::View).unlisted();
    view.add(
        {"panel.entities", Tr::tr("Entities"), "Alt+5"},
        [&workspace] {
            return workspace.canEditBank() && workspace.level()
                   && !workspace.level()->schema->entityKinds.empty();
        },
        [&context] { goToControl(context, entityListName); });
    view.add(
        {"panel.notes", Tr::tr("Notes")},
        [&workspace] { return workspace.canEditBank() && workspace.levelRef(); },
        [&context] {
            context.workspace.bank()->setSelection({});
            goToControl(context, noteFieldName);
        });
    addEntityOrderCommands(context);
    addMusicCommands(context);
    addCanvasMenu(context);
}

QWidget *makeInspector(const WindowContext &context)
{
    return new Inspector(context);
}

} // namespace tw

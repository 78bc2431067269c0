#include "editor/results/problemspanel.h"

#include "editor/results/resultlist.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "model/base/tr.h"

#include <QMenu>
#include <QScrollBar>

namespace tw {
namespace {

class ProblemsPanel final : public ResultList
{
    enum Column : std::uint8_t { MessageColumn, PlaceColumn, FixColumn, AcceptColumn };

public:
    ProblemsPanel(const WindowContext &context, ProblemList &problems)
        : ResultList(Tr::tr("Problems"), AcceptColumn + 1, MessageColumn), m_context(context),
          m_problems(problems)
    {
        connect(&problems, &ProblemList::changed, this, [this] {
            if (isVisible())
                refill();
        });
        connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
            m_problems.setCurrent(indexOfTopLevelItem(item));
        });
        connect(this, &QTreeWidget::itemClicked, this, &ProblemsPanel::choose);
        connect(this, &QTreeWidget::itemActivated, this,
                [this](QTreeWidgetItem *item) { choose(item, MessageColumn); });
        connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
            Actions &actions = m_context.actions;
            m_context.test.stop();
            actions.refresh();
            QMenu::exec({actions["edit.nextProblem"], actions["edit.quickFix"],
                         actions["edit.fixAll"], actions["edit.acceptWarning"]},
                        viewport()->mapToGlobal(point), nullptr, this);
        });
    }

protected:
    void showEvent(QShowEvent *event) override
    {
        refill();
        ResultList::showEvent(event);
    }

    void resizeEvent(QResizeEvent *event) override
    {
        if (isVisible() && hasRoomForPlaces() == isColumnHidden(PlaceColumn))
            refill();
        ResultList::resizeEvent(event);
    }

    /// Qt would make the first row current, and F8 would then pass over it.
    void focusInEvent(QFocusEvent *event) override
    {
        const QSignalBlocker quiet(this);
        ResultList::focusInEvent(event);
    }

private:
    /// If the messages need the room, each place is written ahead of its message.
    bool hasRoomForPlaces() const
    {
        return m_widestPlace <= scaledWithText(*this, 200)
               && width() - m_widestPlace >= fontMetrics().averageCharWidth() * 60;
    }

    void refill()
    {
        setEmptyText(m_context.checker.hasReported()
                         ? Tr::tr("Errors and warnings appear here as you edit.")
                         : Tr::tr("Checking the levels…"));
        m_widestPlace = 0;
        for (const Problem &problem : m_problems.shown())
            m_widestPlace = std::max(m_widestPlace,
                                     fontMetrics().horizontalAdvance(m_problems.placeOf(problem)));
        setColumnHidden(PlaceColumn, !hasRoomForPlaces());

        const QSignalBlocker quiet(this);
        const int scrolled = verticalScrollBar()->value();
        const int row = currentIndex().row();
        clear();
        for (const Problem &problem : m_problems.shown())
            addRow(problem);
        setCurrentItem(topLevelItem(m_problems.current()));
        if (m_problems.current() < 0 || m_problems.current() == row)
            verticalScrollBar()->setValue(scrolled);
    }

    void addRow(const Problem &problem)
    {
        const QString place = m_problems.placeOf(problem);
        const QString text = isColumnHidden(PlaceColumn) && !place.isEmpty()
                                 ? Tr::tr("%1 – %2").arg(place, problem.message)
                                 : problem.message;
        const bool canAccept = m_problems.canAccept(problem);
        auto *item = new QTreeWidgetItem(this, {text, place, ProblemList::fixText(problem),
                                                canAccept ? Tr::tr("Accept…") : QString()});
        item->setIcon(MessageColumn, m_marks[static_cast<std::size_t>(problem.severity)]);
        item->setToolTip(MessageColumn, plainToolTip(problem.message + "\n[" + problem.code + "] "
                                                     + problem.file));
        if (problem.fix)
            item->setToolTip(FixColumn, plainToolTip(problem.fix->label));
        if (canAccept)
            item->setToolTip(AcceptColumn, Tr::tr("Keep it as it is, and hide this warning"));
    }

    void choose(QTreeWidgetItem *item, int column)
    {
        const int row = indexOfTopLevelItem(item);
        if (row < 0)
            return;
        m_problems.setCurrent(row);
        const Problem &problem = m_problems.shown()[row];
        if (column < FixColumn || item->text(column).isEmpty())
            m_problems.goTo(problem);
        else if (column == FixColumn)
            m_problems.fix(problem);
        else
            m_problems.accept(problem);
    }

    const WindowContext &m_context;
    ProblemList &m_problems;
    std::array<QIcon, 2> m_marks{icon("warning"), icon("error")};
    int m_widestPlace = 0; ///< In pixels.
};

} // namespace

QWidget *makeProblemsPanel(const WindowContext &context, ProblemList &problems)
{
    return new ProblemsPanel(context, problems);
}

} // namespace tw

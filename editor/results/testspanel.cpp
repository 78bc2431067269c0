#include "editor/results/testspanel.h"

#include "editor/results/problemlist.h"
#include "editor/results/resultlist.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "model/base/tr.h"

#include <QMenu>

namespace tw {
namespace {

class TestsPanel final : public ResultList
{
    enum Column : std::uint8_t { LevelColumn, GradeColumn, WhyColumn, StepColumn, OtherStepColumn };
    using Grade = TestRun::Grade;

    /// A command that is run on the level. Without one, the step only goes there.
    struct Step
    {
        QString text;
        QString command;
    };

public:
    TestsPanel(const WindowContext &context, const TestRun &run)
        : ResultList(Tr::tr("Tests"), OtherStepColumn + 1, WhyColumn), m_context(context),
          m_run(run)
    {
        setEmptyText(Tr::tr("Each level appears here as passed, failed or untested."));
        connect(&run, &TestRun::changed, this, [this] {
            if (isVisible())
                refill();
        });
        connect(&run, &TestRun::finished, this, [this] {
            const auto failed =
                std::ranges::find(m_run.tests(), Grade::Failed, &TestRun::Test::grade);
            if (isVisible() && failed != m_run.tests().end())
                setCurrentItem(topLevelItem(static_cast<int>(failed - m_run.tests().begin())));
        });
        connect(this, &QTreeView::clicked, this, [this](const QModelIndex &index) {
            const Row &row = m_rows[index.row()];
            take(row.slot, index.column() < StepColumn
                               ? QString()
                               : row.steps[index.column() - StepColumn].command);
        });
        connect(this, &QTreeView::activated, this,
                [this](const QModelIndex &index) { take(m_rows[index.row()].slot, {}); });
        connect(this, &QWidget::customContextMenuRequested, this, &TestsPanel::offerSteps);
    }

protected:
    void showEvent(QShowEvent *event) override
    {
        refill();
        ResultList::showEvent(event);
    }

private:
    struct Row
    {
        Slot slot{};
        std::array<Step, 2> steps;
    };

    const Problem *firstError(Slot slot) const
    {
        const auto problems = m_context.checker.problemsIn(slot);
        const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
        return error == problems.end() ? nullptr : *error;
    }

    std::array<Step, 2> stepsFor(const TestRun::Test &test, bool hasRecordedWin) const
    {
        const Step play{Tr::tr("Play It"), "test.play"};
        const Step watch{Tr::tr("Watch It"), hasRecordedWin ? "test.watchWin" : "test.watchRoute"};
        if (test.grade == Grade::Untested)
            return {play, {Tr::tr("Find a Win"), "test.recordWin"}};
        if (test.grade == Grade::Passed)
            return {watch, hasRecordedWin ? play : Step{Tr::tr("Record It"), "test.recordWin"}};
        if (const Problem *error = firstError(test.slot); error && error->code == winFailsCode)
            return {watch, {Tr::tr("Record Again"), "test.recordWin"}};
        return {Step{Tr::tr("Go to It"), {}}, {}};
    }

    /// In place, so that the selection and the scrolling stay while results come in.
    void refill()
    {
        const auto count = static_cast<int>(m_run.tests().size());
        while (topLevelItemCount() > count)
            delete topLevelItem(topLevelItemCount() - 1);
        QList<QTreeWidgetItem *> added;
        m_rows.resize(count);
        for (int row = 0; row < count; ++row) {
            QTreeWidgetItem *item = topLevelItem(row);
            fillRow(item ? *item : *added.emplace_back(new QTreeWidgetItem), row);
        }
        addTopLevelItems(added);
        scheduleDelayedItemsLayout();
    }

    void fillRow(QTreeWidgetItem &item, int row)
    {
        const TestRun::Test &test = m_run.tests()[row];
        const BankDocument &document = *m_context.workspace.bank();
        const LevelRef *level = document.bank().find(test.slot);
        m_rows[row] = {test.slot};
        if (!level) // it has just gone, and the next refill is on its way
            return;
        const bool hasRecordedWin = !document.withWins(*level).notes().wins.empty();
        m_rows[row].steps = stepsFor(test, hasRecordedWin);
        QString why = test.standing.sentence;
        // `tilewright test` calls such a level untested.
        if (test.grade == Grade::Passed && !hasRecordedWin)
            why += u' ' + Tr::tr("No win has been recorded.");
        const QString heading =
            document.headingOf(test.slot, m_context.checker.report().nameOf(*level));
        const auto grade = static_cast<std::size_t>(test.grade);
        constexpr std::array tones{Tone::Good, Tone::Bad, Tone::Unknown};
        item.setText(LevelColumn, heading);
        item.setToolTip(LevelColumn, plainToolTip(heading));
        item.setText(GradeColumn, m_gradeWords[grade]);
        item.setData(GradeColumn, toneRole, static_cast<int>(tones[grade]));
        item.setText(WhyColumn, why);
        item.setText(StepColumn, m_rows[row].steps[0].text);
        item.setText(OtherStepColumn, m_rows[row].steps[1].text);
        if (const QIcon &mark = markOf(test.standing);
            item.icon(LevelColumn).cacheKey() != mark.cacheKey())
            item.setIcon(LevelColumn, mark);
    }

    /// An untested level has a blank one, which keeps the names in line.
    const QIcon &markOf(const Standing &standing)
    {
        QIcon &mark = m_marks[standing.state];
        if (mark.isNull())
            mark = icon(standing.iconName());
        return mark;
    }

    void take(Slot slot, QString command) const // NOLINT(performance-unnecessary-value-param)
    {
        if (!m_context.workspace.bank()->bank().find(slot))
            return;
        runOnLevel(m_context, slot, command);
        if (const Problem *error = command.isEmpty() ? firstError(slot) : nullptr)
            Q_EMIT m_context.checker.problemChosen(Problem(*error));
    }

    /// The links, for the keyboard too.
    void offerSteps(QPoint point)
    {
        if (!currentIndex().isValid())
            return;
        const Row row = m_rows[currentIndex().row()];
        QMenu menu(this);
        for (const Step &step : row.steps) {
            if (!step.text.isEmpty())
                menu.addAction(step.text)->setData(step.command);
        }
        if (const QAction *chosen = menu.exec(viewport()->mapToGlobal(point)))
            take(row.slot, chosen->data().toString());
    }

    const WindowContext &m_context;
    const TestRun &m_run;
    std::vector<Row> m_rows;
    std::map<Standing::State, QIcon> m_marks;
    std::array<QString, 3> m_gradeWords{Tr::tr("Passed"), Tr::tr("Failed"), Tr::tr("Untested")};
};

} // namespace

QWidget *makeTestsPanel(const WindowContext &context, const TestRun &run)
{
    return new TestsPanel(context, run);
}

} // namespace tw

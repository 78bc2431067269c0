#include "editor/bank/overviewpage.h"

#include "editor/bank/commonvalue.h"
#include "editor/bank/overviewgrid.h"
#include "editor/bank/slotflow.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QKeyEvent>

namespace tw {
namespace {

class OverviewPage final : public QWidget
{
public:
    explicit OverviewPage(const WindowContext &context) : m_context(context)
    {
        m_grid = new OverviewGrid(m_context.workspace, m_context.checker);
        setLayout(columnLayout({makeFilters(), {m_grid, 1}, makeButtons()}, QMargins(8, 6, 4, 4)));
        setFirstControl(*this, m_grid);

        connect(m_grid, &QListView::doubleClicked, this,
                [this] { m_context.workspace.setStage(Stage::Level); });
        connect(m_grid, &OverviewGrid::droppedAt, this,
                [this](Slot before) { m_flow.gather(m_grid->selectedSlots(), before); });
        connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &OverviewPage::showCount);
        connect(m_grid->model(), &QAbstractItemModel::modelReset, this, &OverviewPage::showCount);
        connect(&m_context.workspace, &Workspace::documentReplaced, this, [this] {
            m_search->clear();
            m_readiness->setCurrentIndex(0);
            m_trouble->setCurrentIndex(0);
        });
        showCount();
    }

private:
    QLayout *makeFilters()
    {
        m_search = new QLineEdit;
        m_search->setAccessibleName(Tr::tr("Search the levels"));
        m_search->setPlaceholderText(Tr::tr("Search names, notes and markers (Ctrl+F)"));
        m_readiness = comboBox(Tr::tr("Show by status"), {Tr::tr("Any status")});
        for (const Readiness readiness : allReadinesses)
            m_readiness->addItem(readinessName(readiness));
        // In the order of `Trouble`.
        m_trouble = comboBox(Tr::tr("Show by problems"),
                             {Tr::tr("With or without problems"), Tr::tr("With problems"),
                              Tr::tr("With errors"), Tr::tr("Without problems")});
        m_count = plainLabel();
        connect(m_search, &QLineEdit::textChanged, this, &OverviewPage::applyFilter);
        connect(m_search, &QLineEdit::returnPressed, m_grid, qOverload<>(&QWidget::setFocus));
        connect(m_readiness, &QComboBox::currentIndexChanged, this, &OverviewPage::applyFilter);
        connect(m_trouble, &QComboBox::currentIndexChanged, this, &OverviewPage::applyFilter);

        QPushButton *back = pushButton(Tr::tr("Back to the Level"),
                                       [this] { m_context.workspace.setStage(Stage::Level); });
        back->setIcon(icon("left"));
        return rowLayout({back, {m_search, 1}, m_readiness, m_trouble});
    }

    QLayout *makeButtons()
    {
        QBoxLayout *row = rowLayout({{m_count, 1}});
        const auto add = [&](const QString &text, const QString &help,
                             const std::function<void()> &run) {
            QPushButton *button = pushButton(text, [this, run] {
                m_grid->setFocus();
                run();
            });
            button->setToolTip(help);
            row->addWidget(button);
            return button;
        };
        m_needSelection = {
            add(Tr::tr("Rename…"), Tr::tr("Name the level that was clicked last (Shift+F2)"),
                [this] { m_context.actions["bank.rename"]->trigger(); }),
            add(Tr::tr("Set for All…"),
                Tr::tr("Give the selected levels one status, or one value of a property"),
                [this] {
                    askForCommonValue(m_context.window, m_context.workspace,
                                      m_grid->selectedSlots());
                }),
            add(Tr::tr("Move…"),
                Tr::tr(
                    "Move the selected levels to the place that you click next. You can also drag "
                    "them."),
                [this] { askWhereTo(); }),
            add(Tr::tr("Duplicate"),
                Tr::tr("Add a copy of the selected levels after them (Ctrl+D)"),
                [this] { duplicate(); }),
            add(Tr::tr("Delete"), Tr::tr("Delete the selected levels (Del)"),
                [this] { m_flow.remove(m_grid->selectedSlots()); }),
            add(Tr::tr("Copy"),
                Tr::tr(
                    "Copy the selected levels, to paste them here or in another window (Ctrl+C)"),
                [this] { m_flow.copy(m_grid->selectedSlots()); }),
        };
        add(Tr::tr("Paste"), Tr::tr("Add the copied levels after the selected ones (Ctrl+V)"),
            [this] { paste(); });
        return row;
    }

    void applyFilter()
    {
        const int status = m_readiness->currentIndex();
        m_grid->levels().setFilter(
            {m_search->text().trimmed(),
             status > 0 ? std::optional(allReadinesses[status - 1]) : std::nullopt,
             static_cast<OverviewFilter::Trouble>(m_trouble->currentIndex())});
    }

    void showCount()
    {
        const auto selected = static_cast<int>(m_grid->selectedSlots().size());
        const int all = m_context.workspace.bank()
                            ? static_cast<int>(m_context.workspace.bank()->bank().levels.size())
                            : 0;
        const int shown = m_grid->levels().rowCount();
        const QString count = shown == all ? Tr::tr("%n level(s)", nullptr, all)
                                           : Tr::tr("%1 of %n level(s)", nullptr, all).arg(shown);
        m_count->setText(selected > 0 ? Tr::tr("%1, %2 selected").arg(count).arg(selected) : count);
        for (QWidget *button : std::as_const(m_needSelection))
            button->setEnabled(selected > 0);
    }

    void paste() { m_grid->selectLevels(m_flow.pasteAfter(m_grid->selectedSlots())); }

    void duplicate() { m_grid->selectLevels(m_flow.duplicate(m_grid->selectedSlots())); }

    void askWhereTo()
    {
        m_context.workspace.askForSlot(
            {Tr::tr("Click the level whose place they are to take. Esc cancels."),
             [this, chosen = m_grid->selectedSlots()](Slot target) {
                 const bool isLater = target > *chosen.rbegin();
                 m_flow.gather(chosen, isLater ? Slot{numberOf(target) + 1} : target);
             }});
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->matches(QKeySequence::Find))
            m_search->setFocus();
        else if (event->matches(QKeySequence::Copy))
            m_flow.copy(m_grid->selectedSlots());
        else if (event->matches(QKeySequence::Paste))
            paste();
        else if (event->key() == Qt::Key_D && event->modifiers() == Qt::ControlModifier)
            duplicate();
        else if (event->matches(QKeySequence::Delete))
            m_flow.remove(m_grid->selectedSlots());
        else if (event->key() == Qt::Key_Escape)
            m_context.workspace.setStage(Stage::Level);
        else
            QWidget::keyPressEvent(event);
    }

    const WindowContext &m_context;
    const SlotFlow m_flow{m_context.window, m_context.workspace};
    OverviewGrid *m_grid = nullptr;
    QLineEdit *m_search = nullptr;
    QComboBox *m_readiness = nullptr;
    QComboBox *m_trouble = nullptr;
    QLabel *m_count = nullptr;
    QList<QWidget *> m_needSelection;
};

} // namespace

QWidget *makeOverviewPage(const WindowContext &context)
{
    return new OverviewPage(context);
}

} // namespace tw

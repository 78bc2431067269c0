#pragma once

#include "editor/bank/slotflow.h"
#include "editor/context/windowcontext.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace tw {

class OverviewGrid;

/// The whole bank, with search, filters, and commands for the selected levels.
class OverviewPage final : public QWidget
{
    Q_OBJECT

public:
    explicit OverviewPage(const WindowContext &context);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// The window does not pay for a page that is never shown.
    void build();
    QLayout *makeFilters();
    QLayout *makeButtons();
    void applyFilter();
    void showCount();
    void paste();
    void duplicate();
    void askWhereTo();

    const WindowContext &m_context;
    const SlotFlow m_flow{m_context.window, m_context.workspace};
    OverviewGrid *m_grid = nullptr;
    QLineEdit *m_search = nullptr;
    QComboBox *m_readiness = nullptr;
    QComboBox *m_trouble = nullptr;
    QLabel *m_count = nullptr;
    QList<QWidget *> m_needSelection;
};

} // namespace tw

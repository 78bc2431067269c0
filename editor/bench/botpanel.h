#pragma once

#include "editor/bench/botbench.h"
#include "editor/context/windowcontext.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace tw {

class DifficultyChart;

/// Starts bots and audits, and shows what they find here and on the canvas. It adds their commands
/// too.
class BotPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit BotPanel(const WindowContext &context);

    const BotBench &bench() const { return m_bench; }

Q_SIGNALS:
    /// One of its commands has been chosen, so it should come into view.
    void wanted();

private:
    void addCommands();
    QLayout *makeStarters();
    QWidget *makeProgress();
    void follow();
    void listFindings();
    bool marksCanvas() const;
    void markFindings(const Surface &surface) const;
    bool watchRunAt(const Pointer &pointer) const;
    void watch(Seed seed, const Moves &moves) const;

    const WindowContext &m_context;
    BotBench m_bench;
    QSpinBox *m_runs = nullptr;
    QWidget *m_busy = nullptr;
    QProgressBar *m_progress = nullptr;
    QTimer m_progressTimer;
    DifficultyChart *m_chart;
    QLabel *m_summary;
    QListWidget *m_findings;
    QCheckBox *m_marks;
    QPushButton *m_record;
    /// For each row of the findings: its place, and the run to watch.
    std::vector<std::pair<std::optional<Point>, std::optional<BotRun>>> m_rows;
    std::pair<const BotReport *, const Audit *> m_listed;
};

} // namespace tw

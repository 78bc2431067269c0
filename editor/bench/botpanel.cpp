#include "editor/bench/botpanel.h"

#include "editor/art/drawing.h"
#include "editor/bench/botwords.h"
#include "editor/bench/dangermap.h"
#include "editor/bench/difficultychart.h"
#include "editor/play/winflow.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QCheckBox>
#include <QProgressBar>
#include <QTimer>

#include <ranges>

namespace tw {
namespace {

class BotPanel final : public QWidget
{
public:
    BotPanel(const WindowContext &context, BotBench &bench) : m_context(context), m_bench(bench)
    {
        m_findings->setWordWrap(true);
        m_findings->setIconSize(iconSizeFor(*this, 10));
        m_findings->setFrameShape(QFrame::NoFrame);
        m_summary->setAlignment(Qt::AlignTop);
        m_marks->setChecked(true);
        m_marks->setToolTip(Tr::tr(
            "Click a spot on the level to watch a run that ended there. Esc hides the spots."));

        QScrollArea *summary = plainScrolling(new QScrollArea);
        summary->setWidget(m_summary);
        for (QWidget *part : std::array<QWidget *, 3>{summary, m_findings, m_chart})
            part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        QLayout *words = columnLayout(
            {makeStarters(),
             {summary, 1},
             m_busy,
             rowLayout({m_marks, m_record, {spareRoom, 1}}, noMargins, metrics::margin)},
            noMargins, metrics::gap);
        setLayout(rowLayout({{words, 4}, {m_findings, 3}, {m_chart, 3}},
                            QMargins(metrics::margin, metrics::gap, metrics::gap, metrics::gap),
                            metrics::margin));

        Canvas &canvas = context.canvas;
        canvas.addOverlay([this](const Surface &surface) { markFindings(surface); });
        canvas.addClickTaker([this](const Pointer &pointer) { return watchRunAt(pointer); });
        connect(&canvas, &Canvas::escaped, this, [this] { m_marks->setChecked(false); });
        connect(m_marks, &QCheckBox::toggled, &canvas, qOverload<>(&QWidget::update));
        connect(m_chart, &DifficultyChart::chosen, &context.workspace, &Workspace::goTo);
        connect(m_findings, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0 && m_rows[row].first)
                m_context.canvas.reveal(*m_rows[row].first);
        });
        connect(m_findings, &QListWidget::itemActivated, this, [this] {
            if (const std::optional<BotRun> run = m_rows[m_findings->currentRow()].second)
                watch(run->seed, run->moves);
        });
        followNowAndOn(context.workspace, this, [this] { follow(); });
        connect(&m_bench, &BotBench::started, this, [this] { m_marks->setChecked(true); });
        connect(&m_bench, &BotBench::changed, this, [this] {
            m_listed = {};
            follow();
            m_context.canvas.update();
        });
    }

protected:
    // The marks on the level come and go with it.
    void showEvent(QShowEvent *) override { m_context.canvas.update(); }
    void hideEvent(QHideEvent *) override { m_context.canvas.update(); }

private:
    QLayout *makeStarters()
    {
        QComboBox *skills = comboBox(Tr::tr("Skill of the bots"));
        for (const Skill skill : allSkills)
            skills->addItem(skillName(skill));
        skills->setCurrentIndex(static_cast<int>(m_bench.skill()));
        connect(skills, &QComboBox::currentIndexChanged, this,
                [this](int index) { m_bench.setSkill(allSkills[index]); });

        QSpinBox *runs = spinBox(Tr::tr("Runs for each level"), 1, mostBotRuns);
        runs->setValue(m_bench.runs());
        runs->setSuffix(u' ' + Tr::tr("runs"));
        connect(runs, &QSpinBox::valueChanged, &m_bench, &BotBench::setRuns);

        QBoxLayout *row = rowLayout({skills, runs}, noMargins, metrics::gap);
        for (const auto &[id, text] : {std::pair("test.bots", Tr::tr("This Level")),
                                       std::pair("test.botsAll", Tr::tr("Every Level")),
                                       std::pair("test.audit", Tr::tr("Audit"))}) {
            QAction *action = m_context.actions[id];
            QPushButton *button = pushButton(text, [action] { action->trigger(); });
            button->setToolTip(action->toolTip());
            button->setEnabled(action->isEnabled());
            connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
            row->addWidget(button);
        }
        row->addStretch(1);
        return row;
    }

    QWidget *makeProgress()
    {
        m_progressTimer.setInterval(100);
        connect(&m_progressTimer, &QTimer::timeout, this,
                [this] { m_progress->setValue(qRound(100 * m_bench.progress().value_or(0))); });
        return widgetWith(
            rowLayout({{m_progress, 1}, pushButton(Tr::tr("Cancel"), [this] { m_bench.cancel(); })},
                      noMargins));
    }

    void follow()
    {
        m_busy->setVisible(m_bench.isRunning());
        m_progress->setRange(0, m_bench.progress() ? 100 : 0);
        if (m_bench.isRunning())
            m_progressTimer.start();
        else
            m_progressTimer.stop();
        std::map<Slot, BotReport> reports = m_bench.reports();
        m_chart->setVisible(reports.size() > 1);
        m_chart->setReports(std::move(reports), m_context.workspace.bank()
                                                    ? m_context.workspace.bank()->focus().slot
                                                    : Slot::First);

        const BotReport *report = m_bench.report();
        const Audit *found = m_bench.auditReport();
        m_record->setVisible(report && report->best && !m_bench.isRunning());
        m_marks->setVisible((report || found) && !m_bench.isRunning());
        QStringList lines{m_bench.refusal(), report ? botSummary(*report) : QString(),
                          report ? mishapSummary(*report) : QString(),
                          found ? auditSummary(*found) : QString()};
        lines.removeAll(QString());
        m_summary->setText(lines.isEmpty()
                               ? Tr::tr("Bots play a level many times, to show how hard it is and "
                                        "where runs end. They are a model of a player: good for "
                                        "comparing levels, not for predicting people.")
                               : lines.join(u'\n').replace(" %", "\u00a0%"));
        if (const std::pair shown(report, found);
            std::exchange(m_listed, shown) != shown || (!report && !found))
            listFindings();
        m_findings->setVisible(m_findings->count() > 0);
    }

    void listFindings()
    {
        constexpr std::size_t mostSpots = 30;
        m_findings->clear();
        m_rows.clear();
        const auto add = [this](const QString &text, std::optional<Point> place,
                                std::optional<BotRun> run) {
            auto *item = new QListWidgetItem(run ? icon("play") : QIcon(), text, m_findings);
            item->setToolTip(run ? Tr::tr("Double-click, or press Enter, to watch such a run")
                                 : QString());
            m_rows.emplace_back(place, std::move(run));
        };
        if (const BotReport *report = m_bench.report()) {
            if (report->fault)
                add(report->fault->text(), {}, report->runToFault);
            for (const auto &[cause, count] : report->causes)
                add(Tr::tr("%1 × %2").arg(QString::number(count), cause), {}, {});
            if (report->best)
                add(Tr::tr("The quickest win"), {}, report->best);
            for (const DeathSpot &spot : report->deaths | std::views::take(mostSpots))
                add(spotText(spot), spot.at, spot.example);
            for (const DeathSpot &spot : report->crashSpots | std::views::take(mostSpots))
                add(crashText(spot), spot.at, spot.example);
        }
        for (const AuditItem &item : m_bench.auditItems())
            add(auditItemText(item), item.cells.spans().front().start(),
                item.need == Need::Skippable ? std::optional(BotRun{.moves = item.moves})
                                             : std::nullopt);
    }

    bool marksCanvas() const
    {
        const Workspace &workspace = m_context.workspace;
        return isVisible() && m_marks->isChecked()
               && (workspace.grid() == GridIndex::Main || workspace.level()->schema->isLayered);
    }

    void markFindings(const Surface &surface) const
    {
        if (!marksCanvas())
            return;
        const std::array<QColor, 3> colours{0x35d96b, 0xff6be0, 0xaab2c2};
        const std::array words{Tr::tr("needed"), Tr::tr("skippable"), Tr::tr("not known")};
        const std::span<const AuditItem> items = m_bench.auditItems();
        for (const AuditItem &item : items) {
            const auto need = static_cast<std::size_t>(item.need);
            const Rect block = item.cells.bounds();
            if (block.intersected(surface.visible).isEmpty())
                continue;
            outlineCells(surface, item.cells, colours[need]);
            // Among many, the words would hide the level.
            constexpr std::size_t mostLabelled = 12;
            if (items.size() <= mostLabelled || item.need == Need::Needed
                || block.contains(m_context.canvas.cursorCell()))
                markLabel(surface, draw::cornerOf({block.left(), block.bottom()}), words[need],
                          colours[need]);
        }
        if (const BotReport *report = m_bench.report())
            markDanger(surface, report->deaths);
    }

    bool watchRunAt(const Pointer &pointer) const
    {
        const BotReport *report = marksCanvas() ? m_bench.report() : nullptr;
        const DeathSpot *spot =
            report ? spotAt(report->deaths, pointer.place, pointer.reach / handleRadius) : nullptr;
        if (spot)
            watch(spot->example.seed, spot->example.moves);
        return spot != nullptr;
    }

    void watch(Seed seed, const Moves &moves) const
    {
        if (const Status started = m_context.test.start({{seed}, {}, moves}); !started)
            m_context.say(started.error().text());
    }

    const WindowContext &m_context;
    BotBench &m_bench;
    QProgressBar *m_progress = named(Tr::tr("Progress of the bots"), new QProgressBar);
    QTimer m_progressTimer;
    QWidget *m_busy = makeProgress();
    DifficultyChart *m_chart = new DifficultyChart;
    QLabel *m_summary = wrapped(named(Tr::tr("What the bots found"), plainLabel()));
    QListWidget *m_findings = listWidget(Tr::tr("Findings"));
    QCheckBox *m_marks = new QCheckBox(Tr::tr("Show them on the level"));
    QPushButton *m_record = pushButton(Tr::tr("Record the Quickest Win"), [this] {
        if (m_context.workspace.canEditBank())
            recordBotsWin(m_context.window, m_context.workspace, *m_bench.report()->best);
    });
    /// For each row of the findings: its place, and the run to watch.
    std::vector<std::pair<std::optional<Point>, std::optional<BotRun>>> m_rows;
    std::pair<const BotReport *, const Audit *> m_listed;
};

} // namespace

QWidget *makeBotPanel(const WindowContext &context, BotBench &bench)
{
    QScrollArea *area = plainScrolling(new QScrollArea);
    area->setWidget(new BotPanel(context, bench));
    return area;
}

} // namespace tw

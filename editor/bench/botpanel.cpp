#include "editor/bench/botpanel.h"

#include "editor/art/drawing.h"
#include "editor/bench/botbench.h"
#include "editor/bench/botwords.h"
#include "editor/bench/dangermap.h"
#include "editor/bench/difficultychart.h"
#include "editor/play/winflow.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QProgressBar>
#include <QTimer>

#include <ranges>

namespace tw {
namespace {

class BotPanel final : public QWidget
{
public:
    BotPanel(const WindowContext &context, std::function<void()> summon)
        : m_context(context), m_summon(std::move(summon)), m_bench(context.workspace)
    {
        addCommands();
        m_findings->setWordWrap(true);
        m_findings->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_marks->setChecked(true);
        m_marks->setToolTip(Tr::tr(
            "Click a spot on the level to watch a run that ended there. Esc hides the spots."));
        setMinimumWidth(scaledWithText(*this, 280));

        setLayout(columnLayout(
            {makeStarters(), m_busy, m_chart, m_summary, {m_findings, 1}, m_marks, m_record},
            QMargins(6, 4, 6, 4), 5));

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
        connect(&context.workspace, &Workspace::changed, this, &BotPanel::follow);
        connect(&m_bench, &BotBench::changed, this, [this] {
            m_listed = {};
            follow();
            m_context.actions.refresh();
            m_context.canvas.update();
        });
    }

private:
    void addCommands()
    {
        Workspace &workspace = m_context.workspace;
        const Condition canStart = [this, &workspace] {
            return workspace.canEditBank() && workspace.level()
                   && workspace.level()->game->isPlayable() && !m_bench.isRunning();
        };
        const CommandMenu menu = m_context.actions.in(Menu::Test);
        const auto add = [&](const CommandLabel &label, const std::function<void()> &start) {
            menu.add(label, canStart, [this, start] {
                m_marks->setChecked(true);
                m_summon();
                start();
            });
        };
        menu.separate();
        add({"test.bots", Tr::tr("Let Bots Play This Level"), "F9", "bot"}, [this, &workspace] {
            m_bench.playLevels({workspace.bank()->focus().slot}, m_runs->value());
        });
        add({"test.botsAll", Tr::tr("Let Bots Play All Levels"), "Shift+F9"}, [this, &workspace] {
            std::vector<Slot> played = workspace.bank()->bank().filledSlots();
            std::erase(played, Slot::Menu);
            m_bench.playLevels(played, m_runs->value());
        });
        add({"test.audit", Tr::tr("Audit: What Can Be Skipped?"), "Shift+F7"},
            [this] { m_bench.auditLevel(); });
    }

    QLayout *makeStarters()
    {
        QComboBox *skills = comboBox(Tr::tr("Skill of the bots"));
        for (const Skill skill : allSkills)
            skills->addItem(skillName(skill));
        skills->setCurrentIndex(static_cast<int>(m_bench.skill()));
        connect(skills, &QComboBox::currentIndexChanged, this,
                [this](int index) { m_bench.setSkill(allSkills[index]); });

        m_runs->setValue(BotOptions().runs);
        m_runs->setSuffix(u' ' + Tr::tr("runs"));

        auto *grid = new QGridLayout;
        grid->setSpacing(4);
        grid->addWidget(skills, 0, 0, 1, 3);
        grid->addWidget(m_runs, 0, 3, 1, 3);
        for (int column = 0;
             const auto &[id, text] : {std::pair("test.bots", Tr::tr("This Level")),
                                       std::pair("test.botsAll", Tr::tr("Every Level")),
                                       std::pair("test.audit", Tr::tr("Audit"))}) {
            QAction *action = m_context.actions[id];
            QPushButton *button = pushButton(text, [action] { action->trigger(); });
            button->setToolTip(action->toolTip());
            connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
            grid->addWidget(button, 1, 2 * column++, 1, 2);
        }
        return grid;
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
        m_record->setVisible(report && report->best);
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
    std::function<void()> m_summon;
    BotBench m_bench;
    QSpinBox *m_runs = spinBox(Tr::tr("Runs for each level"), 1, mostBotRuns);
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

QWidget *makeBotPanel(const WindowContext &context, std::function<void()> summon)
{
    return new BotPanel(context, std::move(summon));
}

} // namespace tw

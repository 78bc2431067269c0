#include "editor/convert/convertdialog.h"

#include "editor/convert/beforeandafter.h"
#include "editor/convert/choicetable.h"
#include "editor/convert/keptmappings.h"
#include "editor/convert/reportview.h"
#include "editor/convert/sizecontrols.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"
#include "model/games/catalogue.h"

#include <QCheckBox>
#include <QProgressBar>
#include <QTimer>

namespace tw {
namespace {

/// What the dialog is asked to convert.
struct ConvertJob
{
    enum class Extent : std::uint8_t { OnlyOne, AllAtFirst, All };

    Convertibles inputs;
    Extent extent = Extent::OnlyOne;
    std::size_t shown = 0;
    const Game *wanted = nullptr;
};

class ConvertDialog final : public QDialog
{
public:
    ConvertDialog(QWidget *parent, ConvertJob job)
        : QDialog(parent), m_job(std::move(job)), m_trial(m_job.inputs)
    {
        setWindowTitle(m_job.wanted ? Tr::tr("Convert to %1").arg(m_job.wanted->name())
                                    : Tr::tr("Convert"));
        m_busy->setRange(0, 0);
        m_busy->setFixedWidth(64);
        m_slow.setSingleShot(true);
        m_slow.setInterval(200);
        layOut();
        listChoices();
        connectControls();
        chooseGame();
    }

    const Level &level() const { return m_trial.preview()->conversion.level; }
    BankConversion converted() const
    {
        const ConversionTrial::Preview &preview = *m_trial.preview();
        return {preview.wholeBank.value_or(newBankOf(level())), preview.listed};
    }

    /// What is accepted must be what the controls say, so it waits for that.
    void accept() override
    {
        if (!m_trial.wait(this) || !m_trial.preview())
            return;
        rememberMapping(m_job.inputs, m_own, m_trial.preview()->mapping);
        QDialog::accept();
    }

private:
    const Convertible &shown() const { return m_job.inputs.levels[m_job.shown]; }
    const Game &target() const { return *m_targets[m_games->currentIndex()]; }

    void listChoices()
    {
        for (const Game *game : m_job.wanted ? std::vector{m_job.wanted} : catalogue().games()) {
            if (m_job.wanted || shown().sourceId() != game->id()) {
                m_games->addItem(game->name(), game->id());
                m_targets.push_back(game);
            }
        }
        for (const Convertible &input : m_job.inputs.levels)
            m_levels->addItem(levelHeading(input.slot, input.name));
        const bool hasSeveral = m_job.inputs.levels.size() > 1;
        m_levels->setCurrentIndex(static_cast<int>(m_job.shown));
        m_levels->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_levels->setMinimumContentsLength(24);
        m_levels->setVisible(hasSeveral);
        m_levelsLabel->setVisible(hasSeveral);
        m_games->setVisible(!m_job.wanted);
        m_gamesLabel->setVisible(!m_job.wanted);
        m_all->setVisible(hasSeveral && m_job.extent == ConvertJob::Extent::AllAtFirst);
        m_all->setChecked(m_job.extent == ConvertJob::Extent::All
                          || (hasSeveral && m_job.extent == ConvertJob::Extent::AllAtFirst));
    }

    void layOut()
    {
        QPushButton *load = pushButton(Tr::tr("&Load Mapping…"), [this] { loadMapping(); });
        QPushButton *save = pushButton(Tr::tr("&Save Mapping…"), [this] {
            if (m_trial.wait(this))
                askToSaveMapping(this, m_trial.preview() ? m_trial.preview()->mapping : m_own);
        });
        QBoxLayout *top = rowLayout({m_gamesLabel, m_games, m_levelsLabel, m_levels, m_all,
                                     m_darkWalls, spareRoom, m_busy});
        QBoxLayout *tables = rowLayout({{m_layers, 2}, {m_table, 3}});
        QBoxLayout *work = columnLayout({{m_pictures, 3}, m_hint, {tables, 2}});
        QBoxLayout *bottom =
            rowLayout({m_guess, load, save, m_report->copyButton(), spareRoom, m_buttons});
        setLayout(columnLayout({top, m_sizes, {rowLayout({{work, 1}, m_report}), 1}, bottom}));
        m_report->setFixedWidth(scaledWithText(*this, 340));
        m_busy->hide();
        m_guess->setToolTip(Tr::tr("Forgets the choices made here and for earlier maps."));
        resize(1140, 660);
    }

    void connectControls()
    {
        connect(m_games, &QComboBox::currentIndexChanged, this, &ConvertDialog::chooseGame);
        connect(m_levels, &QComboBox::currentIndexChanged, this, [this](int index) {
            m_job.shown = index;
            if (FlatMap::areAlike(m_own.from, shown().sourceId()))
                recompute();
            else
                chooseGame();
        });
        connect(m_all, &QCheckBox::toggled, this, &ConvertDialog::recompute);
        connect(m_darkWalls, &QCheckBox::clicked, this, [this] {
            m_proposesShade = false;
            recompute();
        });
        connect(m_sizes, &SizeControls::edited, this, &ConvertDialog::recompute);
        connect(m_pictures, &BeforeAndAfter::cropDragged, m_sizes, &SizeControls::cropFrom);
        connect(m_table, &ChoiceTable::chosen, this,
                [this](const QStringList &things, const QString &choice) {
                    for (const QString &thing : things)
                        m_own.rules[thing] = choice;
                    recompute();
                });
        connect(m_layers, &ChoiceTable::chosen, this,
                [this](const QStringList &layers, const QString &option) {
                    for (const QString &layer : layers)
                        m_own.layers[layer] = LayerTable::useOf(option);
                    recompute();
                });
        connect(m_report, &ReportView::lossChosen, m_pictures, &BeforeAndAfter::markOnly);
        connect(m_report, &ReportView::levelChosen, this, [this](Slot slot) {
            const auto &inputs = m_job.inputs.levels;
            if (const auto found = std::ranges::find(inputs, slot, &Convertible::slot);
                found != inputs.end() && m_all->isChecked())
                m_levels->setCurrentIndex(static_cast<int>(found - inputs.begin()));
        });
        connect(&m_trial, &ConversionTrial::finished, this, &ConvertDialog::showPreview);
        connect(&m_slow, &QTimer::timeout, m_busy, &QWidget::show);
    }

    void chooseGame()
    {
        m_sizes->propose(shown(), target());
        m_layers->setVisible(shown().map() != nullptr);
        m_guess->setVisible(shown().map() != nullptr);
        m_darkWalls->setVisible(shown().picture() != nullptr);
        m_setAside[{m_own.from, m_own.to}] = m_own;
        if (const auto earlier = m_setAside.find({shown().sourceId(), &target()});
            earlier != m_setAside.end()) {
            startFrom(earlier->second, {});
            return;
        }
        const Mapping remembered = rememberedMapping(m_job.inputs, target());
        startFrom(shown().map() ? remembered : Mapping(),
                  remembered.from.isEmpty()
                      ? Tr::tr("The tables show a guess. Click a choice to correct it.")
                      : Tr::tr("The tables show what you chose for this tileset before."));
    }

    /// `provenance` says where a map's choices come from.
    void startFrom(const Mapping &mapping, const QString &provenance)
    {
        m_own = {shown().sourceId(), &target(), mapping.rules, mapping.layers};
        const QString colours = Tr::tr("Losses are marked in the colours of the report. Click a "
                                       "line there to mark only that.");
        m_hint->setText(shown().map() && !provenance.isEmpty() ? provenance + u' ' + colours
                                                               : colours);
        recompute();
    }

    void loadMapping()
    {
        if (const std::optional<Mapping> mapping = askToLoadMapping(this, m_own.from, m_targets)) {
            m_games->setCurrentIndex(m_games->findData(mapping->to->id()));
            startFrom(*mapping, {});
        }
    }

    void recompute()
    {
        if (!m_trial.isBusy())
            m_slow.start();
        ConversionOptions options = m_sizes->options();
        options.mapping = m_own;
        options.hasDarkWalls = m_darkWalls->isChecked();
        m_trial.request({options, m_job.shown, m_all->isChecked(), m_proposesShade});
    }

    void showPreview()
    {
        if (m_trial.isBusy())
            return;
        m_slow.stop();
        m_busy->hide();
        const ConversionTrial::Preview *preview = m_trial.preview();
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(preview != nullptr);
        if (!preview) {
            m_report->showFailure(m_trial.failure());
            return;
        }
        m_sizes->showPreview(*preview);
        m_darkWalls->setChecked(preview->hasDarkWalls);
        m_table->showMapping(preview->before.source, preview->mapping);
        if (shown().map())
            m_layers->showLayers(*shown().map(), preview->mapping.layers);
        const LayerUses &uses = preview->mapping.layers;
        const bool usesNothing =
            shown().map() && !uses.empty() && std::ranges::all_of(uses, [](const auto &use) {
                return use.second == LayerUse::LeftOut;
            });
        if (usesNothing) {
            m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
            m_report->showFailure(
                {.cause = Tr::tr(
                     "None of the map's layers counts yet. Choose one in the table of layers.")});
            return;
        }
        m_report->showReport(converted(), ReportView::Levels::Converted);
    }

    ConvertJob m_job;
    std::vector<const Game *> m_targets; ///< One for each entry of `m_games`.
    Mapping m_own;                       ///< The user's choices, without the guesses.
    /// Those that were made for other games, for when the user comes back to one.
    std::map<std::pair<QString, const Game *>, Mapping> m_setAside;
    bool m_proposesShade = true;
    ConversionTrial m_trial;
    QTimer m_slow;
    QLabel *m_gamesLabel = plainLabel(Tr::tr("Convert to"));
    QComboBox *m_games = comboBox(Tr::tr("Convert to"));
    QLabel *m_levelsLabel = plainLabel(Tr::tr("Level to show"));
    QComboBox *m_levels = comboBox(Tr::tr("Level to show"));
    QCheckBox *m_all = new QCheckBox(Tr::tr("Convert &all levels"));
    QCheckBox *m_darkWalls = new QCheckBox(Tr::tr("&Dark is wall"));
    QProgressBar *m_busy = named(Tr::tr("Converting…"), new QProgressBar);
    QPushButton *m_guess = pushButton(Tr::tr("&Guess Again"), [this] {
        startFrom({}, Tr::tr("The tables show a guess. Click a choice to correct it."));
    });
    SizeControls *m_sizes = new SizeControls;
    BeforeAndAfter *m_pictures = new BeforeAndAfter(m_trial);
    LayerTable *m_layers = new LayerTable;
    MappingTable *m_table = new MappingTable;
    ReportView *m_report = new ReportView;
    QLabel *m_hint = hintLabel();
    QDialogButtonBox *m_buttons = dialogButtons(*this, Tr::tr("Convert"));
};

std::optional<BankConversion> askForBank(QWidget *parent, ConvertJob job)
{
    ConvertDialog dialog(parent, std::move(job));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.converted()) : std::nullopt;
}

} // namespace

std::optional<Level> askForConversion(QWidget *parent, const Convertibles &inputs,
                                      const Game *wanted)
{
    ConvertDialog dialog(parent, {.inputs = inputs, .wanted = wanted});
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.level()) : std::nullopt;
}

std::optional<Level> askForConversion(QWidget *parent, const LevelRef &level, const Game *wanted)
{
    return askForConversion(parent, Convertibles{{{.content = level}}}, wanted);
}

std::optional<Bank> askForImport(QWidget *parent, const Convertibles &inputs, const Game *wanted)
{
    const std::optional<BankConversion> made =
        askForBank(parent, {inputs, ConvertJob::Extent::AllAtFirst, 0, wanted});
    return made ? std::optional(made->bank) : std::nullopt;
}

std::optional<BankConversion> askForBankConversion(QWidget *parent, const Bank &bank, Slot shown,
                                                   const Game &wanted)
{
    const Convertibles all = Convertibles::of(bank);
    // A level that is of the wanted game already has nothing to show.
    const auto first = std::ranges::min_element(all.levels, {}, [&](const Convertible &input) {
        return std::pair(input.sourceId() == wanted.id(), input.slot != shown);
    });
    return askForBank(parent, {all, ConvertJob::Extent::All,
                               static_cast<std::size_t>(first - all.levels.begin()), &wanted});
}

} // namespace tw

#include "editor/convert/convertdialog.h"

#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "editor/canvas/marks.h"
#include "editor/convert/mappingtable.h"
#include "editor/convert/trial.h"
#include "editor/preferences/recentpaths.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/picturebox.h"
#include "editor/widgets/progress.h"
#include "io/disk/disksource.h"
#include "model/base/tr.h"
#include "model/game/catalogue.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QListWidget>
#include <QProgressBar>
#include <QTimer>

namespace tw {
namespace {

/// A larger loss is tinted faintly, or it would hide the level and the small ones.
constexpr int mostTintedStrongly = 100;

QColor colourOfLoss(Loss::Kind kind)
{
    constexpr std::array<QRgb, 3> colours{0xff3b47, 0xffb020, 0x2fd072};
    return colours[static_cast<std::size_t>(kind)];
}

class ConvertDialog final : public QDialog
{
public:
    /// With a `bank`, it offers to convert all of that.
    ConvertDialog(QWidget *parent, const Source &source, const Game *wanted, const Bank *bank)
        : QDialog(parent), m_source(source), m_bank(bank), m_trial(source),
          m_before(EntryPainter().picture(source, ConversionTrial::previewPixels)),
          m_table(new MappingTable(source))
    {
        setWindowTitle(Tr::tr("Convert"));
        for (const Game *game : wanted ? std::vector{wanted} : catalogue().games()) {
            if (wanted || source.id != game->id()) {
                m_games->addItem(game->name(), game->id());
                m_targets.push_back(game);
            }
        }
        m_options.mapping = {source.id, m_targets[m_games->currentIndex()]};
        m_all->setVisible(bank && bank->levels.size() > 1);
        m_losses->setAccessibleName(Tr::tr("What is dropped, changed or added"));
        m_losses->setWordWrap(true);
        m_left->setToolTip(Tr::tr("Drag to move the crop."));
        m_busy->setAccessibleName(Tr::tr("Converting…"));
        m_busy->setRange(0, 0);
        m_busy->setFixedWidth(64);
        m_busy->hide();
        m_slow.setSingleShot(true);
        m_slow.setInterval(200);
        layOut();
        connectControls();
        recompute();
    }

    const Level &level() const { return m_trial.outcome()->conversion.level; }
    const std::optional<Bank> &wholeBank() const { return m_trial.outcome()->wholeBank; }

    /// What is accepted must be what the controls say, so it waits for that.
    void accept() override
    {
        if (m_trial.wait(this))
            QDialog::accept();
    }

private:
    void layOut()
    {
        auto *top = new QHBoxLayout;
        top->addWidget(plainLabel(Tr::tr("Convert to")));
        top->addWidget(m_games);
        top->addSpacing(12);
        top->addWidget(plainLabel(Tr::tr("Crop from")));
        top->addWidget(m_cropX);
        top->addWidget(m_cropY);
        top->addSpacing(12);
        top->addWidget(m_all);
        top->addStretch();
        top->addWidget(m_busy);
        top->addWidget(pushButton(Tr::tr("&Load Mapping…"), [this] { loadMapping(); }));
        top->addWidget(pushButton(Tr::tr("&Save Mapping…"), [this] { saveMapping(); }));

        auto *grid = new QGridLayout(this);
        grid->addLayout(top, 0, 0, 1, 2);
        grid->addWidget(m_left, 1, 0);
        grid->addWidget(m_right, 1, 1);
        grid->addWidget(m_table, 2, 0);
        grid->addWidget(m_losses, 2, 1);
        grid->addWidget(
            hintLabel(Tr::tr(
                "Red is dropped, amber changed, green added. Select a line to mark only that.")),
            3, 0);
        grid->addWidget(dialogButtons(*this, Tr::tr("Convert")), 3, 1);
        grid->setRowStretch(1, 3);
        grid->setRowStretch(2, 2);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 1);
        resize(960, 620);
    }

    void connectControls()
    {
        connect(m_games, &QComboBox::currentIndexChanged, this, [this] {
            m_options = {{m_source.id, m_targets[m_games->currentIndex()]}};
            recompute();
        });
        for (QSpinBox *field : {m_cropX, m_cropY})
            connect(field, &QSpinBox::valueChanged, this,
                    [this] { crop({m_cropX->value(), m_cropY->value()}); });
        for (const auto signal : {&PictureBox::pressed, &PictureBox::dragged}) {
            connect(m_left, signal, this, [this](QPoint pixel) {
                const Size size = m_trial.outcome() ? m_trial.outcome()->conversion.window.size
                                                    : m_source.cells.size();
                if (size != m_source.cells.size())
                    crop(viewportFor(m_source.cells.size(), m_left->pixelSize()).cellAt(pixel)
                         - Point{size.width / 2, size.height / 2});
            });
        }
        connect(m_table, &MappingTable::chosen, this,
                [this](const QStringList &things, const QString &choice) {
                    for (const QString &thing : things)
                        m_options.mapping.rules[thing] = choice;
                    recompute();
                });
        connect(&m_trial, &ConversionTrial::finished, this, [this] { showOutcome(); });
        connect(&m_slow, &QTimer::timeout, m_busy, &QWidget::show);
        connect(m_all, &QCheckBox::toggled, this, [this] { recompute(); });
        connect(m_losses, &QListWidget::currentRowChanged, this, qOverload<>(&QWidget::update));
    }

    void crop(Point corner)
    {
        if (std::exchange(m_options.crop, corner) != corner)
            recompute();
    }

    void recompute()
    {
        m_table->showMapping(m_options.mapping);
        if (!m_trial.isBusy())
            m_slow.start();
        m_trial.request(m_options, m_all->isChecked() ? m_bank : nullptr);
    }

    void showOutcome()
    {
        update();
        if (m_trial.isBusy())
            return;
        m_slow.stop();
        m_busy->hide();
        showValue(m_cropX, m_trial.outcome()->conversion.window.left());
        showValue(m_cropY, m_trial.outcome()->conversion.window.top());
        m_losses->clear();
        const Losses &listed = m_trial.outcome()->listed;
        for (const Loss &loss : listed)
            m_losses->addItem(
                new QListWidgetItem(swatchIcon(colourOfLoss(loss.kind)), lossText(loss)));
        if (listed.empty())
            m_losses->addItem(Tr::tr("Nothing is lost."));
    }

    static Viewport viewportFor(Size cells, QSize pixels)
    {
        return Viewport::fitting(cells, QRect({}, pixels).adjusted(4, 4, -4, -4));
    }

    void paintSide(QPainter &painter, QSize pixels, bool isResult) const
    {
        if (!m_trial.outcome())
            return;
        const Conversion &result = m_trial.outcome()->conversion;
        const Rect bounds = isResult ? result.level.grid().bounds() : m_source.cells.bounds();
        const Surface surface{painter, viewportFor(bounds.size, pixels), bounds,
                              devicePixelRatioF()};
        painter.setTransform(surface.viewport.transform(), true);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, isResult || !m_source.pixels);
        painter.drawImage(draw::areaOf(bounds), isResult ? m_trial.outcome()->picture : m_before);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        const int only = m_all->isChecked() ? -1 : m_losses->currentRow();
        for (int i = 0; i < std::ssize(result.losses); ++i) {
            const Loss &loss = result.losses[i];
            if (only < 0 || only == i)
                tintCells(
                    surface, isResult ? loss.after : loss.before,
                    draw::withAlpha(colourOfLoss(loss.kind),
                                    only < 0 && loss.count > mostTintedStrongly ? 0.2 : 0.55));
        }
        if (!isResult)
            markBlock(surface, result.window, 0x4cc2ff);
    }

    void loadMapping()
    {
        const QString path = QFileDialog::getOpenFileName(
            this, Tr::tr("Load Mapping"), lastFolder(), Tr::tr("Mappings (*.json)"));
        if (path.isEmpty())
            return;
        const Result<QByteArray> bytes = readFile(path, limits::textBytes);
        Result<Mapping> mapping = bytes ? Mapping::fromJson(*bytes) : bytes.error();
        if (mapping && (mapping->from != m_source.id || m_games->findData(mapping->to->id()) < 0))
            mapping = Error{
                .cause =
                    Tr::tr("It leads from \"%1\" to %2.").arg(mapping->from, mapping->to->name())};
        if (!mapping) {
            showError(this, Tr::tr("The mapping cannot be used here."), mapping.error().in(path));
            return;
        }
        m_games->setCurrentIndex(m_games->findData(mapping->to->id()));
        m_options.mapping = *mapping;
        m_options.mapping.to = m_targets[m_games->currentIndex()];
        recompute();
    }

    void saveMapping()
    {
        const QString path = QFileDialog::getSaveFileName(this, Tr::tr("Save Mapping"),
                                                          joinPath(lastFolder(), "mapping.json"),
                                                          Tr::tr("Mappings (*.json)"));
        if (const Status written =
                path.isEmpty() ? Done{} : writeFile(path, m_options.mapping.toJson());
            !written)
            showError(this, Tr::tr("The mapping could not be saved."), written.error());
    }

    const Source &m_source;
    const Bank *m_bank;
    std::vector<const Game *> m_targets; ///< One for each entry of `m_games`.
    ConversionOptions m_options;
    ConversionTrial m_trial;
    QImage m_before;
    QTimer m_slow;
    MappingTable *m_table;
    QComboBox *m_games = comboBox(Tr::tr("Convert to"));
    QSpinBox *m_cropX =
        spinBox(Tr::tr("Crop from column"), -limits::cellsPerSide, limits::cellsPerSide);
    QSpinBox *m_cropY =
        spinBox(Tr::tr("Crop from row"), -limits::cellsPerSide, limits::cellsPerSide);
    QCheckBox *m_all = new QCheckBox(Tr::tr("&All levels of the bank"), this);
    QProgressBar *m_busy = new QProgressBar(this);
    QListWidget *m_losses = new QListWidget;
    PictureBox *m_left = new PictureBox(Tr::tr("Before"), [this](QPainter &painter, QSize size) {
        paintSide(painter, size, false);
    });
    PictureBox *m_right = new PictureBox(
        Tr::tr("After"), [this](QPainter &painter, QSize size) { paintSide(painter, size, true); });
};

} // namespace

std::optional<Level> askForConversion(QWidget *parent, const Source &source, const Game *wanted)
{
    ConvertDialog dialog(parent, source, wanted, nullptr);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.level()) : std::nullopt;
}

std::optional<Bank> askForBankConversion(QWidget *parent, const Bank &bank, Slot shown)
{
    const std::optional<Source> source = runWithProgress(
        parent, Tr::tr("Converting…"),
        [level = *bank.find(shown)->load()](const std::stop_token &) { return sourceOf(level); });
    if (!source)
        return {};
    ConvertDialog dialog(parent, *source, nullptr, &bank);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return dialog.wholeBank().value_or(newBankOf(dialog.level()));
}

} // namespace tw

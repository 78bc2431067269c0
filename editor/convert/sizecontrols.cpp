#include "editor/convert/sizecontrols.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

namespace tw {
namespace {

enum SizingWay : std::uint8_t { FitWay, CropWay };

constexpr QMargins apart{12, 0, 0, 0};

} // namespace

SizeControls::SizeControls()
    : m_options{.cell = std::nullopt},
      m_way(comboBox(Tr::tr("Size"), {Tr::tr("Fit: scale the whole level"),
                                      Tr::tr("Crop: keep it cell for cell")})),
      m_cell(spinBox(Tr::tr("Pixels in a cell"), 1, limits::pixelsPerSide)),
      m_cellRow(widgetWith(rowLayout({plainLabel(Tr::tr("Pixels in a cell")), m_cell}, apart)))
{
    constexpr int most = limits::cellsPerSide;
    auto *row = rowLayout({plainLabel(Tr::tr("Size")), m_way}, noMargins);
    setLayout(row);
    m_size = addPair(Tr::tr("Width and height"), spinBox(Tr::tr("Width"), 1, most),
                     spinBox(Tr::tr("Height"), 1, most),
                     [this](int width, int height) { m_options.size = Size{width, height}; });
    m_crop = addPair(Tr::tr("Crop from"), spinBox(Tr::tr("Crop from column"), -most, most),
                     spinBox(Tr::tr("Crop from row"), -most, most),
                     [this](int x, int y) { m_options.crop = Point{x, y}; });
    row->addWidget(m_cellRow);
    m_offset = addPair(Tr::tr("Grid starts at pixel"),
                       spinBox(Tr::tr("Grid offset across"), 0, limits::pixelsPerSide),
                       spinBox(Tr::tr("Grid offset down"), 0, limits::pixelsPerSide),
                       [this](int x, int y) {
                           m_options.cell = m_cell->value();
                           m_options.offset = Point{x, y};
                       });
    row->addStretch();

    connect(m_way, &QComboBox::currentIndexChanged, this, [this](int way) {
        m_options = {.fits = way == FitWay, .cell = m_options.cell, .offset = m_options.offset};
        showWhatApplies();
        Q_EMIT edited();
    });
    connect(m_cell, &QSpinBox::valueChanged, this, [this](int cell) {
        m_options.cell = cell;
        m_options.offset.reset();
        Q_EMIT edited();
    });
}

SizeControls::Pair SizeControls::addPair(const QString &label, QSpinBox *first, QSpinBox *second,
                                         const std::function<void(int, int)> &take)
{
    const Pair pair{widgetWith(rowLayout({plainLabel(label), first, second}, apart)), first,
                    second};
    layout()->addWidget(pair.row);
    for (const QSpinBox *field : {first, second}) {
        connect(field, &QSpinBox::valueChanged, this, [this, pair, take] {
            take(pair.first->value(), pair.second->value());
            Q_EMIT edited();
        });
    }
    return pair;
}

void SizeControls::propose(const Convertible &input, const Game &target)
{
    const LevelRef *level = input.level();
    const bool isRoom = level && !level->game().grid().isResizable;
    m_target = &target;
    m_options = {.fits = isRoom || !target.grid().isResizable,
                 .cell = m_options.cell,
                 .offset = m_options.offset};
    const QSignalBlocker quiet(m_way);
    m_way->setCurrentIndex(m_options.fits ? FitWay : CropWay);
    m_cellRow->setVisible(input.picture() != nullptr);
    m_offset.row->setVisible(input.picture() != nullptr);
    showWhatApplies();
}

void SizeControls::showWhatApplies()
{
    m_size.row->setVisible(m_options.fits && m_target->grid().isResizable);
    m_crop.row->setVisible(!m_options.fits);
}

void SizeControls::showPreview(const ConversionTrial::Preview &preview)
{
    const auto show = [](const Pair &pair, int first, int second) {
        showValue(pair.first, first);
        showValue(pair.second, second);
    };
    const Conversion &conversion = preview.conversion;
    const Sampling sampling = preview.before.sampling;
    show(m_size, conversion.level.size().width, conversion.level.size().height);
    show(m_crop, conversion.window.left(), conversion.window.top());
    show(m_offset, sampling.offset.x, sampling.offset.y);
    showValue(m_cell, sampling.cell);
    m_offset.row->setEnabled(sampling.cell > 1);
}

void SizeControls::cropFrom(Point corner)
{
    if (std::exchange(m_options.crop, corner) != corner)
        Q_EMIT edited();
}

} // namespace tw

#include "editor/art/drawing.h"
#include "editor/palette/paletteeditors.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/gradientslider.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "editor/widgets/numberfields.h"
#include "editor/widgets/picturebox.h"
#include "model/base/tr.h"

namespace tw {
namespace {

constexpr double sliderSteps = 1000;
/// What the sliders of a, b, c and d cover. The fields take any number.
constexpr std::array<std::pair<double, double>, 4> sliderRanges{
    {{-0.5, 1.5}, {-1, 1}, {-3, 3}, {0, 1}}};
constexpr std::array<QRgb, 3> channelColours{0xf0484e, 0x2fbf68, 0x3d8bff};

/// A number without a box, underlined in the colour of its slider and its curve.
class ChannelField final : public DecimalField
{
public:
    ChannelField(const QString &name, const QColor &colour) : m_colour(colour)
    {
        setAccessibleName(name);
        setToolTip(name);
        setDecimals(3);
        setRange(-999, 999);
        setSingleStep(0.01);
        setButtonSymbols(QAbstractSpinBox::NoButtons);
        setFrame(false);
        setAlignment(Qt::AlignCenter);
        setFixedSize(ChannelField::sizeHint());
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance("-0.000") + 6, fontMetrics().height() + 4};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void paintEvent(QPaintEvent *) override
    {
        lineEdit()->setGeometry(rect().adjusted(0, 0, 0, -2));
        QPainter painter(this);
        painter.setOpacity(isEnabled() ? 1 : 0.35);
        painter.fillRect(rect(), palette().base());
        painter.fillRect(0, height() - 2, width(), 2, m_colour);
    }

    QColor m_colour;
};

/// How much of each channel there is along the gradient, from none at the bottom to full.
void paintCurves(QPainter &painter, const QRectF &area, const CosinePalette &shown, double width)
{
    std::array<QPolygonF, 3> curves;
    for (int x = 0; x <= area.width(); ++x) {
        const Pixel colour = shown.colourAt(x / area.width());
        const std::array levels{colour.red, colour.green, colour.blue};
        for (std::size_t i = 0; i < curves.size(); ++i)
            curves[i].append({area.left() + x, area.bottom() - area.height() * levels[i] / 255});
    }
    // A dark edge keeps a curve in sight where it crosses its own colour.
    painter.setPen(draw::roundPen(draw::withAlpha(0x10131a, 0.7), 1.75 * width));
    for (const QPolygonF &curve : curves)
        painter.drawPolyline(curve);
    for (std::size_t i = 0; i < curves.size(); ++i) {
        painter.setPen(draw::roundPen(QColor(channelColours[i]).lighter(110), width));
        painter.drawPolyline(curves[i]);
    }
}

class CosinePaletteEditor final : public QWidget
{
public:
    explicit CosinePaletteEditor(PropertyLink link) : m_link(link)
    {
        m_gradient->setFixedHeight(scaledWithText(*this, 39));
        m_gradient->setToolTip(Tr::tr("The palette's colours, and their red, green and blue."));
        QBoxLayout *column = columnLayout({m_gradient}, noMargins, 3);
        column->addLayout(makeVector(0, Tr::tr("Average"), Tr::tr("Average colour")));
        column->addLayout(makeVector(1, Tr::tr("Strength"), Tr::tr("How strongly it varies")));
        column->addLayout(makeVector(2, Tr::tr("Repeats"), Tr::tr("How often it repeats")));
        column->addLayout(makeVector(3, Tr::tr("Offset"), Tr::tr("Where it starts")));
        setLayout(column);
        followLevel(link.workspace(), this, [this](const Level &) { showNumbers(); });
    }

private:
    /// Its three numbers in a row, as the file has them, over three sliders of the full width.
    QLayout *makeVector(std::size_t vector, const QString &title, const QString &meaning)
    {
        const std::array channels{Tr::tr("red"), Tr::tr("green"), Tr::tr("blue")};
        QLabel *label = plainLabel(title);
        label->setToolTip(QString("%1 (%2)").arg(meaning, QChar(u"abcd"[vector])));
        QBoxLayout *heading = rowLayout({{label, 1}}, QMargins(0, 0, 0, 1), 2);
        QBoxLayout *group = columnLayout({heading}, noMargins, 0);
        for (std::size_t channel = 0; channel < channels.size(); ++channel) {
            const std::size_t index = vector * channels.size() + channel;
            makeNumber(index, Tr::tr("%1, %2").arg(meaning, channels[channel]));
            heading->addWidget(m_fields[index]);
            group->addWidget(m_sliders[index]);
        }
        return group;
    }

    void makeNumber(std::size_t index, const QString &name)
    {
        const QColor colour(channelColours[index % 3]);
        GradientSlider *slider = m_sliders[index] = new GradientSlider(name);
        slider->setColours({colour.darker(220), colour});
        slider->setToolTip(Tr::tr("%1. Hold Shift for fine steps.").arg(name));
        slider->setSingleStep(10);
        slider->setPageStep(100);
        slider->setFixedHeight(scaledWithText(*this, 11));
        QDoubleSpinBox *field = m_fields[index] = new ChannelField(name, colour);

        const auto take = [this, index](double number) {
            CosinePalette next = m_link.get<CosinePalette>();
            next.numbers[index] = number;
            m_link.set(next);
        };
        connect(slider, &QSlider::valueChanged, this,
                [take](int steps) { take(steps / sliderSteps); });
        connect(field, &QDoubleSpinBox::valueChanged, this, take);
        connect(slider, &GradientSlider::finished, this, [this] { m_link.finish(); });
        connect(field, &QDoubleSpinBox::editingFinished, this, [this] { m_link.finish(); });
    }

    void showNumbers()
    {
        m_shown = m_link.get<CosinePalette>();
        for (std::size_t i = 0; i < m_shown.numbers.size(); ++i) {
            const double number =
                std::clamp(m_shown.numbers[i], m_fields[i]->minimum(), m_fields[i]->maximum());
            const int steps = qRound(number * sliderSteps);
            // A slider that has brought this number about keeps its scale, or its handle would
            // jump.
            if (steps != m_sliders[i]->value() || !m_sliders[i]->hasFocus()) {
                const QSignalBlocker quiet(m_sliders[i]);
                const auto [least, most] = sliderRanges[i / 3];
                const double low = number < least ? std::floor(number) : least;
                const double high = number > most ? std::ceil(number) : most;
                if (!m_sliders[i]->isSliderDown())
                    m_sliders[i]->setRange(qRound(low * sliderSteps), qRound(high * sliderSteps));
            }
            showValue(m_sliders[i], steps);
            showValue(m_fields[i], number);
        }
        m_gradient->update();
    }

    void paintPicture(QPainter &painter, QSize size) const
    {
        const double ratio = devicePixelRatioF();
        const QRectF area({}, size);
        painter.setOpacity(isEnabled() ? 1 : 0.35);
        painter.setRenderHint(QPainter::Antialiasing);
        draw::box(painter, area, metrics::corner * ratio, gradientOf(m_shown, size.width()));
        paintCurves(painter, area.adjusted(0, 3 * ratio, 0, -3 * ratio), m_shown, 2 * ratio);
    }

    PropertyLink m_link;
    CosinePalette m_shown;
    PictureBox *m_gradient =
        new PictureBox(Tr::tr("Palette gradient"),
                       [this](QPainter &painter, QSize size) { paintPicture(painter, size); });
    std::array<GradientSlider *, 12> m_sliders{};
    std::array<QDoubleSpinBox *, 12> m_fields{};
};

} // namespace

QImage gradientOf(const CosinePalette &palette, int width)
{
    QImage row(width, 1, QImage::Format_RGB32);
    for (int x = 0; x < width; ++x)
        row.setPixelColor(x, 0, toColour(palette.colourAt(x / static_cast<double>(width))));
    return row;
}

QWidget *makeCosinePaletteEditor(PropertyLink link)
{
    return new CosinePaletteEditor(link);
}

} // namespace tw

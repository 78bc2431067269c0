#include "editor/art/art.h"
#include "editor/palette/propertylink.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/gradientslider.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/numberfields.h"
#include "editor/widgets/picturebox.h"
#include "model/base/tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>

namespace tw {
namespace {

constexpr double sliderSteps = 1000;
/// What the sliders of a, b, c and d cover. The fields take any number.
constexpr std::array<std::pair<double, double>, 4> sliderRanges{
    {{-0.5, 1.5}, {-1, 1}, {-3, 3}, {0, 1}}};

std::vector<std::pair<QString, CosinePalette>> cosinePresets()
{
    return {
        {Tr::tr("Rainbow"), {{0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 1, 1, 1, 0, 0.333, 0.667}}},
        {Tr::tr("Ember"), {{0.92, 0.48, 0.2, 0.08, 0.32, 0.14, 1, 1, 1, 0, 0.05, 0.45}}},
        {Tr::tr("Glacier"), {{0.42, 0.76, 0.94, 0.3, 0.2, 0.06, 1, 1, 1, 0.1, 0, 0.5}}},
        {Tr::tr("Jungle"), {{0.42, 0.8, 0.34, 0.34, 0.16, 0.24, 1, 1, 1, 0, 0.1, 0.48}}},
        {Tr::tr("Neon"), {{0.62, 0.5, 0.92, 0.38, 0.42, 0.08, 1, 1, 1, 0, 0.5, 0.5}}},
        {Tr::tr("Candy"), {{0.86, 0.7, 0.8, 0.14, 0.24, 0.2, 1, 2, 1, 0, 0.3, 0.6}}},
        {Tr::tr("Steel"), {{0.62, 0.66, 0.74, 0.24, 0.24, 0.24, 2, 2, 2, 0, 0, 0}}},
    };
}

class CosinePaletteEditor final : public QWidget
{
public:
    explicit CosinePaletteEditor(PropertyLink link) : m_link(link)
    {
        m_gradient->setFixedHeight(20);
        auto *grid = new QGridLayout;
        grid->setSpacing(4);
        grid->setVerticalSpacing(1);
        const std::array vectors{Tr::tr("Average colour"), Tr::tr("How strongly it varies"),
                                 Tr::tr("How often it repeats"), Tr::tr("Where it starts")};
        const std::array channels{Tr::tr("red"), Tr::tr("green"), Tr::tr("blue")};
        for (int row = 0; row < std::ssize(vectors); ++row) {
            grid->addWidget(plainLabel(vectors[row]), 2 * row, 0, 1,
                            static_cast<int>(channels.size()));
            for (int channel = 0; channel < std::ssize(channels); ++channel) {
                const QString name = Tr::tr("%1, %2").arg(vectors[row], channels[channel]);
                grid->addLayout(makeNumber(row * channels.size() + channel, name), 2 * row + 1,
                                channel);
                grid->setColumnStretch(channel, 1);
            }
        }

        setLayout(columnLayout({makeHeader(), m_gradient, grid}, noMargins, 4));
        followLevel(link.workspace(), this, [this](const Level &) { showNumbers(); });
    }

private:
    QLayout *makeHeader()
    {
        auto *presets = new QToolButton;
        presets->setText(Tr::tr("Presets"));
        presets->setAutoRaise(true);
        presets->setPopupMode(QToolButton::InstantPopup);
        presets->setMenu(new QMenu(presets));
        for (const auto &[name, preset] : cosinePresets())
            presets->menu()->addAction(name, this,
                                       [this, numbers = preset] { m_link.replace(numbers); });

        QToolButton *copy = toolButton("copy", Tr::tr("Copy the palette line"), [this] {
            QGuiApplication::clipboard()->setText(m_link.spec().key + " = "
                                                  + m_link.get<CosinePalette>().text());
        });
        QToolButton *take =
            toolButton("paste", Tr::tr("Paste a palette line"), [this] { paste(); });
        return rowLayout({{headingLabel(m_link.spec().name), 1},
                          presets,
                          forCommand("palette.copy", copy),
                          forCommand("palette.paste", take)},
                         noMargins, 0);
    }

    QLayout *makeNumber(std::size_t index, const QString &name)
    {
        constexpr std::array<QRgb, 3> channelColours{0xe5484d, 0x30b566, 0x3d82f5};
        GradientSlider *slider = m_sliders[index] = new GradientSlider(name);
        slider->setColours(
            {QColor(channelColours[index % 3]).darker(260), channelColours[index % 3]});
        slider->setToolTip(name);
        slider->setSingleStep(10);
        slider->setPageStep(100);
        QDoubleSpinBox *field = m_fields[index] = new DecimalField;
        field->setAccessibleName(name);
        field->setDecimals(3);
        field->setRange(-999, 999);
        field->setSingleStep(0.01);
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setAlignment(Qt::AlignCenter);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

        const auto take = [this, index](double number) {
            CosinePalette next = m_link.get<CosinePalette>();
            next.numbers[index] = number;
            m_link.set(next);
        };
        connect(slider, &QSlider::valueChanged, this,
                [take](int steps) { take(steps / sliderSteps); });
        connect(field, &QDoubleSpinBox::valueChanged, this, take);
        connect(slider, &QSlider::sliderReleased, this, [this] { m_link.finish(); });
        connect(field, &QDoubleSpinBox::editingFinished, this, [this] { m_link.finish(); });

        return columnLayout({slider, field}, noMargins, 0);
    }

    void paintGradient(QPainter &painter, QSize size) const
    {
        if (!m_link.isLive())
            return;
        // The colours that this level's walls run through, from one corner to the other.
        const Level &level = *m_link.workspace().level();
        const Look plain;
        const int diagonals = level.size().width + level.size().height - 1;
        for (int x = 0; x < size.width(); ++x) {
            const int diagonal = x * diagonals / size.width() - (level.size().height - 1);
            const QColor anywhere = toColour(
                m_link.get<CosinePalette>().colourAt(x / static_cast<double>(size.width())));
            painter.fillRect(
                x, 0, 1, size.height(),
                artFor(*level.game).glow({level, plain}, diagonal, 0).value_or(anywhere));
        }
    }

    void paste()
    {
        // The line may come with its key, or in the middle of a whole data.txt.
        const QString text = QGuiApplication::clipboard()->text();
        for (const QString &line : QStringList{text} + text.split(u'\n')) {
            if (const auto pasted = CosinePalette::fromText(line.section(u'=', -1))) {
                m_link.replace(*pasted);
                return;
            }
        }
        Q_EMIT m_link.workspace().message(
            Tr::tr("The clipboard does not hold the twelve numbers of a palette."));
    }

    void showNumbers()
    {
        const CosinePalette &shown = m_link.get<CosinePalette>();
        for (std::size_t i = 0; i < shown.numbers.size(); ++i) {
            const double number =
                std::clamp(shown.numbers[i], m_fields[i]->minimum(), m_fields[i]->maximum());
            if (!m_sliders[i]->isSliderDown()) {
                const QSignalBlocker quiet(m_sliders[i]);
                const auto [least, most] = sliderRanges[i / 3];
                m_sliders[i]->setRange(qRound(std::min(least, std::floor(number)) * sliderSteps),
                                       qRound(std::max(most, std::ceil(number)) * sliderSteps));
            }
            showValue(m_sliders[i], qRound(number * sliderSteps));
            showValue(m_fields[i], number);
        }
        m_gradient->update();
    }

    PropertyLink m_link;
    PictureBox *m_gradient =
        new PictureBox(Tr::tr("Palette gradient"),
                       [this](QPainter &painter, QSize size) { paintGradient(painter, size); });
    std::array<GradientSlider *, 12> m_sliders{};
    std::array<QDoubleSpinBox *, 12> m_fields{};
};

} // namespace

QWidget *makeCosinePaletteEditor(PropertyLink link)
{
    return new CosinePaletteEditor(link);
}

} // namespace tw

#include "editor/scheme/settingeditor.h"

#include "editor/art/art.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/numberfields.h"
#include "model/base/tr.h"

namespace tw {
namespace {

template<typename Triple>
Triple fromChannels(ChannelEditor::Channels channels)
{
    return {static_cast<std::uint8_t>(channels[0]), static_cast<std::uint8_t>(channels[1]),
            static_cast<std::uint8_t>(channels[2])};
}

ChannelEditor::Scale hsvScale()
{
    const auto colourOf = [](ChannelEditor::Channels channels) {
        return toColour(scheme::rgbOf(fromChannels<scheme::Hsv>(channels)));
    };
    const auto channelsOf = [](const QColor &colour) {
        const scheme::Hsv hsv = scheme::hsvOf(pixelOf(opaque(Cell{colour.rgb()})));
        return ChannelEditor::Channels{hsv.hue, hsv.saturation, hsv.value};
    };
    return {{Tr::tr("Hue"), Tr::tr("Saturation"), Tr::tr("Value")}, 255, colourOf, channelsOf};
}

} // namespace

SettingEditor::SettingEditor()
    : m_picker(new ColourPicker), m_scale(comboBox(Tr::tr("Colour scale"), {"RGB", "HSV"}))
{
    m_scale->setToolTip(Tr::tr("HSV is the game's own scale, where hue too runs from 0 to 255."));
    m_picker->addBesideHex(m_scale);
    QBoxLayout *column = columnLayout({m_picker}, noMargins);
    setLayout(column);
    for (std::size_t i = 0; i < m_numbers.size(); ++i) {
        m_numbers[i] = makeNumberRow(i);
        column->addWidget(m_numbers[i].row);
    }
    column->addStretch();

    connect(m_scale, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_picker->setScale(index == 0 ? ChannelEditor::Scale::rgb(255) : hsvScale());
    });
    connect(m_picker, &ColourPicker::finished, this, &SettingEditor::finished);
    connect(m_picker, &ColourPicker::edited, this, [this] {
        const Pixel rgb = pixelOf(opaque(Cell{m_picker->colour().rgb()}));
        const auto hsv = fromChannels<scheme::Hsv>(m_picker->channels());
        // A colour typed in hex may have no exact HSV.
        const bool isHsv = m_scale->currentIndex() == 1 && scheme::rgbOf(hsv) == rgb;
        Q_EMIT edited(isHsv ? scheme::Colour::of(hsv) : scheme::Colour::of(rgb));
    });
}

SettingEditor::NumberRow SettingEditor::makeNumberRow(std::size_t index)
{
    constexpr double widest = 1e9;
    const NumberRow number{new QWidget, plainLabel(), new QSlider(Qt::Horizontal),
                           new DecimalField};
    number.field->setRange(-widest, widest);
    number.field->setDecimals(4);
    number.field->setFixedWidth(fontMetrics().averageCharWidth() * 15);
    number.label->setMinimumWidth(fontMetrics().averageCharWidth() * 7);
    number.row->setLayout(rowLayout({number.label, {number.slider, 1}, number.field}, noMargins));

    const auto take = [this, index](double value) {
        m_values[index] = value;
        Q_EMIT edited(m_keyword->kind == scheme::Kind::Number ? scheme::Setting(value) : m_values);
    };
    connect(number.field, &QDoubleSpinBox::valueChanged, this, take);
    // Through the field, which rounds away the noise of multiplying by the step.
    connect(number.slider, &QSlider::valueChanged, this,
            [this, number](int steps) { number.field->setValue(steps * m_keyword->range.step); });
    connect(number.slider, &QSlider::sliderReleased, this, &SettingEditor::finished);
    connect(number.field, &QDoubleSpinBox::editingFinished, this, &SettingEditor::finished);
    return number;
}

void SettingEditor::showSetting(const scheme::Keyword &keyword,
                                const std::optional<scheme::Setting> &setting)
{
    m_keyword = &keyword;
    m_values = {};
    m_picker->setVisible(keyword.kind == scheme::Kind::Colour);
    if (const auto *colour = setting ? std::get_if<scheme::Colour>(&*setting) : nullptr) {
        m_picker->setColour(toColour(colour->rgb()));
        if (m_scale->currentIndex() == 1 && colour->notation == scheme::Notation::Hsv)
            m_picker->suggestChannels({colour->first, colour->second, colour->third});
    } else if (const auto *vector = setting ? std::get_if<scheme::Vector>(&*setting) : nullptr) {
        m_values = *vector;
    } else if (setting) {
        m_values[0] = std::get<double>(*setting);
    } else {
        m_picker->setColour(Qt::black);
    }
    showNumbers();
}

void SettingEditor::showNumbers()
{
    const bool isVector = m_keyword->kind == scheme::Kind::Vector;
    const std::array<QString, 3> names = ChannelEditor::Scale::rgb(1).names;
    const scheme::SliderRange range = m_keyword->range;
    for (std::size_t i = 0; i < m_numbers.size(); ++i) {
        const NumberRow &number = m_numbers[i];
        const QSignalBlocker quiet(number.slider);
        number.row->setVisible(isVector || (i == 0 && m_keyword->kind == scheme::Kind::Number));
        number.label->setText(isVector ? names[i] : Tr::tr("Number"));
        number.slider->setAccessibleName(number.label->text());
        number.field->setAccessibleName(number.label->text());
        number.slider->setRange(qRound(range.least / range.step), qRound(range.most / range.step));
        number.slider->setValue(
            qRound(std::clamp(m_values[i], range.least, range.most) / range.step));
        number.field->setSingleStep(range.step);
        showValue(number.field, m_values[i]);
    }
}

} // namespace tw

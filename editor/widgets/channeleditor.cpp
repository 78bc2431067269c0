#include "editor/widgets/channeleditor.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/elidedlabel.h"
#include "editor/widgets/gradientslider.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QGridLayout>

namespace tw {

ChannelEditor::Scale ChannelEditor::Scale::rgb(int maximum)
{
    const auto colourOf = [maximum](Channels rgb) {
        return QColor(rgb[0] * 255 / maximum, rgb[1] * 255 / maximum, rgb[2] * 255 / maximum);
    };
    const auto channelsOf = [maximum](const QColor &colour) {
        return Channels{colour.red() * maximum / 255, colour.green() * maximum / 255,
                        colour.blue() * maximum / 255};
    };
    return {{Tr::tr("Red"), Tr::tr("Green"), Tr::tr("Blue")}, maximum, colourOf, channelsOf};
}

ChannelEditor::ChannelEditor(Scale scale)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(metrics::gap);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(1, 1);
    for (int i = 0; i < std::ssize(m_rows); ++i) {
        const Row &row =
            m_rows[i] = {new ElidedLabel({}), new GradientSlider({}), spinBox({}, 0, 0)};
        row.field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        row.field->setAlignment(Qt::AlignCenter);
        row.field->setFixedSize(scaledWithText(*this, 38), scaledWithText(*this, 22));
        grid->addWidget(row.label, i, 0);
        grid->addWidget(row.slider, i, 1);
        grid->addWidget(row.field, i, 2);
        const auto take = [this, i](int value) {
            Channels next = m_channels;
            next[i] = value;
            setChannels(next);
            Q_EMIT edited();
        };
        connect(row.slider, &QSlider::valueChanged, this, take);
        connect(row.field, &QSpinBox::valueChanged, this, take);
        connect(row.slider, &GradientSlider::finished, this, &ChannelEditor::finished);
        connect(row.field, &QSpinBox::editingFinished, this, &ChannelEditor::finished);
    }
    setScale(std::move(scale));
}

void ChannelEditor::setScale(Scale scale)
{
    m_scale = std::move(scale);
    auto *grid = static_cast<QGridLayout *>(layout());
    for (std::size_t i = 0; const Row &row : m_rows) {
        const QString &name = m_scale.names[i++];
        row.label->setText(name);
        const int wanted =
            std::min(fontMetrics().horizontalAdvance(name) + 1, scaledWithText(*this, 72));
        // The column never narrows again, so that the sliders keep still from tile to tile.
        grid->setColumnMinimumWidth(0, std::max(grid->columnMinimumWidth(0), wanted));
        row.slider->setAccessibleName(name);
        row.field->setAccessibleName(name);
        const QSignalBlocker quietSlider(row.slider);
        const QSignalBlocker quietField(row.field);

        row.slider->setMaximum(m_scale.maximum);
        row.slider->setPageStep(std::max(1, m_scale.maximum / 15));
        row.field->setMaximum(m_scale.maximum);
    }
    setChannels(m_channels);
}

void ChannelEditor::setChannels(Channels channels)
{
    constexpr int stops = 15; // so that a scale of 16 values is shown step by step
    m_channels = channels;
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        showValue(m_rows[i].slider, channels[i]);
        showValue(m_rows[i].field, channels[i]);
        QList<QColor> colours;
        for (int stop = 0; stop <= stops; ++stop) {
            Channels along = channels;
            along[i] = m_scale.maximum * stop / stops;
            colours.append(m_scale.colourOf(along));
        }
        m_rows[i].slider->setColours(colours);
    }
}

} // namespace tw

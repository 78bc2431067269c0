#pragma once

#include <QWidget>

#include <array>

class QLabel;
class QSpinBox;

namespace tw {

class GradientSlider;

/// Three numbers that make a colour, each as a slider and a field.
class ChannelEditor final : public QWidget
{
    Q_OBJECT

public:
    using Channels = std::array<int, 3>;

    /// What the three numbers mean.
    struct Scale
    {
        std::array<QString, 3> names;
        int maximum = 255;
        std::function<QColor(Channels)> colourOf;
        std::function<Channels(const QColor &)> channelsOf;

        static Scale rgb(int maximum);
    };

    explicit ChannelEditor(Scale scale);

    const Scale &scale() const { return m_scale; }
    void setScale(Scale scale);
    Channels channels() const { return m_channels; }
    /// Signals nothing.
    void setChannels(Channels channels);

Q_SIGNALS:
    void edited();
    /// A slider was let go or a field left: the next edit is a new one.
    void finished();

private:
    struct Row
    {
        QLabel *label = nullptr;
        GradientSlider *slider = nullptr;
        QSpinBox *field = nullptr;
    };

    Scale m_scale;
    Channels m_channels{};
    std::array<Row, 3> m_rows;
};

} // namespace tw

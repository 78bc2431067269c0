#pragma once

#include "editor/widgets/colourpicker.h"
#include "model/scheme/keywords.h"

class QComboBox;
class QDoubleSpinBox;
class QSlider;

namespace tw {

/// The controls for one value of a scheme: a colour, a number or a vector.
class SettingEditor final : public QWidget
{
    Q_OBJECT

public:
    SettingEditor();
    /// Signals nothing.
    void showSetting(const scheme::Keyword &keyword, const std::optional<scheme::Setting> &setting);

Q_SIGNALS:
    void edited(const scheme::Setting &setting);
    void finished();

private:
    struct NumberRow
    {
        QWidget *row = nullptr;
        QLabel *label = nullptr;
        QSlider *slider = nullptr;
        QDoubleSpinBox *field = nullptr;
    };

    NumberRow makeNumberRow(std::size_t index);
    void showNumbers();

    const scheme::Keyword *m_keyword = nullptr;
    scheme::Vector m_values{};
    ColourPicker *m_picker;
    QComboBox *m_scale;
    std::array<NumberRow, 3> m_numbers;
};

} // namespace tw

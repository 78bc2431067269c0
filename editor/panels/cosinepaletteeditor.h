#pragma once

#include "editor/panels/propertylink.h"

#include <QWidget>

class QDoubleSpinBox;
class QLayout;

namespace tw {

class GradientSlider;
class PictureBox;

/// Sliders for the twelve numbers of a cosine palette, with its gradient and some presets.
class CosinePaletteEditor final : public QWidget
{
    Q_OBJECT

public:
    explicit CosinePaletteEditor(PropertyLink link);

private:
    QLayout *makeHeader();
    QLayout *makeNumber(std::size_t index, const QString &name);
    void paintGradient(QPainter &painter, QSize size) const;
    void replace(const CosinePalette &palette);
    void paste();
    void showNumbers();

    PropertyLink m_link;
    PictureBox *m_gradient;
    std::array<GradientSlider *, 12> m_sliders{};
    std::array<QDoubleSpinBox *, 12> m_fields{};
};

} // namespace tw

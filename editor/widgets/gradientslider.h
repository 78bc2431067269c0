#pragma once

#include <QSlider>

namespace tw {

/// A slider whose track shows the colours that it leads through.
class GradientSlider final : public QSlider
{
public:
    explicit GradientSlider(const QString &name);
    /// Evenly spaced, from the minimum to the maximum.
    void setColours(QList<QColor> colours);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<QColor> m_colours;
};

} // namespace tw

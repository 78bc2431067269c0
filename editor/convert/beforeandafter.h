#pragma once

#include "editor/convert/trial.h"

#include <QWidget>

namespace tw {

class PictureBox;

/// A source and its conversion side by side, with the losses marked on both.
class BeforeAndAfter final : public QWidget
{
    Q_OBJECT

public:
    explicit BeforeAndAfter(const ConversionTrial &trial);
    /// By its `Loss::what`. If that is empty, all are marked.
    void markOnly(const QString &what);

Q_SIGNALS:
    /// The top left cell of the crop that the user has dragged to.
    void cropDragged(Point corner);

private:
    enum class Side : std::uint8_t { Before, After };

    void paintSide(QPainter &painter, QSize pixels, Side side) const;
    void dragTo(QPoint pixel);

    const ConversionTrial &m_trial;
    QString m_only;
    PictureBox *m_before;
};

} // namespace tw

#pragma once

#include "editor/convert/trial.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace tw {

/// How large the result is: fitted or cropped and, for a picture, how many pixels make a cell. What
/// the user has not set follows the trial.
class SizeControls final : public QWidget
{
    Q_OBJECT

public:
    SizeControls();

    /// Starts again from the way that suits these two best.
    void propose(const Convertible &input, const Game &target);
    void showPreview(const ConversionTrial::Preview &preview);
    void cropFrom(Point corner);
    /// They have no mapping.
    const ConversionOptions &options() const { return m_options; }

Q_SIGNALS:
    void edited();

private:
    /// Two numbers after one label.
    struct Pair
    {
        QWidget *row = nullptr;
        QSpinBox *first = nullptr;
        QSpinBox *second = nullptr;
    };

    Pair addPair(const QString &label, QSpinBox *first, QSpinBox *second,
                 const std::function<void(int, int)> &take);
    void showWhatApplies();

    ConversionOptions m_options;
    const Game *m_target = nullptr;
    QComboBox *m_way;
    QSpinBox *m_cell;
    QWidget *m_cellRow;
    Pair m_size;
    Pair m_crop;
    Pair m_offset;
};

} // namespace tw

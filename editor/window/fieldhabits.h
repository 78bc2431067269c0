#pragma once

#include <QObject>

class QWidget;

namespace tw {

/// How the controls of a window and its dialogs take the wheel and Enter. The wheel changes only a
/// control that has the focus, and otherwise scrolls its panel. Enter in a panel's field hands the
/// keyboard back to the canvas, where the shortcuts work.
class FieldHabits final : public QObject
{
public:
    explicit FieldHabits(QWidget &canvas);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget &m_canvas;
};

} // namespace tw

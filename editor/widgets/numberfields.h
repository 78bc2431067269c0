#pragma once

#include <QDoubleSpinBox>
#include <QSpinBox>

/// Fields in which a point and a comma both begin the fraction, in every language. Qt's own would
/// take one of them for a thousands mark, and read 0.75 as 75.
namespace tw {

class DecimalField : public QDoubleSpinBox
{
public:
    QValidator::State validate(QString &text, int &position) const override;
    double valueFromText(const QString &text) const override;
    void fixup(QString &text) const override;

private:
    QString localised(QString text) const;
};

/// A fraction can be typed, and is dropped.
class WholeField final : public QSpinBox
{
public:
    QValidator::State validate(QString &text, int &position) const override;
    void fixup(QString &text) const override;
};

} // namespace tw

#include "editor/widgets/numberfields.h"

#include <QRegularExpression>

namespace tw {
namespace {

const QRegularExpression &fractionPattern()
{
    static const QRegularExpression pattern(R"([.,]\d*)");
    return pattern;
}

} // namespace

QString DecimalField::localised(QString text) const
{
    static const QRegularExpression mark("[.,]");
    return text.replace(mark, locale().decimalPoint());
}

QValidator::State DecimalField::validate(QString &text, int &position) const
{
    text = localised(text);
    return QDoubleSpinBox::validate(text, position);
}

double DecimalField::valueFromText(const QString &text) const
{
    return QDoubleSpinBox::valueFromText(localised(text));
}

void DecimalField::fixup(QString &text) const
{
    text = localised(text);
}

QValidator::State WholeField::validate(QString &text, int &position) const
{
    if (!text.chopped(text.endsWith(suffix()) ? suffix().size() : 0).contains(fractionPattern())
        || text == specialValueText())
        return QSpinBox::validate(text, position);
    return QValidator::Intermediate;
}

void WholeField::fixup(QString &text) const
{
    text.remove(fractionPattern());
}

} // namespace tw

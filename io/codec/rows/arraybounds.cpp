#include "io/codec/rows/arraybounds.h"

#include "model/base/tr.h"

namespace tw::rows {

ArrayBounds::ArrayBounds(QStringView text, TextRange label, bool holdsCells, Size before, Size now)
    : m_before(before), m_now(now)
{
    static const QRegularExpression form(R"((?<=[\[;,])\s*+(\w[^\[\];,]*?)\s*+(?=[\],]))");
    const QStringView code = label.in(text);
    for (const QRegularExpressionMatch &match : form.globalMatch(code)) {
        const TextRange range{label.begin + match.capturedStart(1),
                              label.begin + match.capturedEnd(1)};
        m_bounds.push_back({range, range.in(text)});
    }
    const bool isInnermostFirst =
        code.contains(u';') || (code.contains(u"[]") && m_bounds.size() == 1);
    for (Bound &bound : m_bounds)
        bound.side = (&bound == m_bounds.data()) == isInnermostFirst ? &Size::width : &Size::height;
    m_isFlat = holdsCells && m_bounds.size() == 1;
}

std::optional<qint64> ArrayBounds::newNumberOf(const Bound &bound) const
{
    const qint64 stated = bound.text.toLongLong();
    if (stated == m_before.*bound.side)
        return m_now.*bound.side;
    if (stated == m_before.area() && m_bounds.size() == 1)
        return m_now.area();
    if (stated == m_before.*bound.side + 1) // a string has an end mark
        return m_now.*bound.side + 1;
    return {};
}

std::vector<Replacement> ArrayBounds::restated() const
{
    std::vector<Replacement> changes;
    for (const Bound &bound : m_bounds) {
        if (const std::optional<qint64> number = newNumberOf(bound);
            number && *number != bound.text.toLongLong())
            changes.push_back({bound.range, QString::number(*number)});
    }
    return changes;
}

Status ArrayBounds::requireRoom(const Follows &follows) const
{
    for (const Bound &bound : m_bounds) {
        const auto isInTheWay = [&](Side side) {
            return (m_isFlat || side == bound.side) && m_now.*side != m_before.*side
                   && bound.text.toLongLong() < (m_isFlat ? m_now.area() : m_now.*side)
                   && !follows(bound.text, side);
        };
        if (!newNumberOf(bound) && (isInTheWay(&Size::width) || isInTheWay(&Size::height)))
            return Error{
                .cause =
                    Tr::tr("The code sets the level's size through %1, so it must stay %2 x %3.")
                        .arg(bound.text)
                        .arg(m_before.width)
                        .arg(m_before.height)};
    }
    return Done{};
}

} // namespace tw::rows

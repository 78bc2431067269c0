#include "io/codec/rows/zeropadding.h"

#include <algorithm>

namespace tw::rows {

namespace {

QStringView digitsOpening(QStringView number)
{
    const auto isDigit = [](QChar c) { return c >= u'0' && c <= u'9'; };
    return {number.begin(), std::ranges::find_if_not(number, isDigit)};
}

} // namespace

void ZeroPadding::add(QStringView cell)
{
    const bool isNegative = cell.startsWith(u'-');
    const QStringView number = cell.sliced(isNegative ? 1 : 0);
    const QStringView whole = digitsOpening(number);
    if (whole.isEmpty() || whole.size() > mostDigits
        || (whole.size() < number.size() && number[whole.size()].isLetter()))
        return;
    const int length = static_cast<int>(whole.size());
    const bool isPadded = length > 1 && whole.front() == u'0';
    if (isNegative) {
        m_negativeDigits = isPadded ? length : m_negativeDigits;
    } else if (isPadded) {
        ++m_padded[length];
        m_highestPadded = std::max<std::int64_t>(m_highestPadded, whole.toLongLong());
    } else {
        ++m_plain[length];
    }
}

bool ZeroPadding::isSettled() const
{
    constexpr std::int64_t enough = 1000;
    return (m_plain.contains(1) && m_plain.at(1) > enough)
           || std::ranges::any_of(m_padded,
                                  [](const auto &entry) { return entry.second > enough; });
}

int ZeroPadding::digits() const
{
    const auto usual =
        std::ranges::max_element(m_padded, {}, [](const auto &entry) { return entry.second; });
    const int digits = usual == m_padded.end() ? m_statedDigits : usual->first;
    // One stray 07 among plain numbers is no rule, nor is one stray 7 among padded ones.
    std::int64_t lead = usual == m_padded.end() ? 0 : usual->second;
    for (const auto &[length, count] : m_plain)
        lead -= length < digits ? count : 0;
    return lead >= 0 ? digits : 0;
}

QString ZeroPadding::filled(const QString &number) const
{
    constexpr std::int64_t firstUnlikeOctal = 8;
    const qsizetype sign = number.startsWith(u'-') ? 1 : 0;
    const QStringView whole = digitsOpening(QStringView(number).sliced(sign));
    const std::int64_t value = whole.toLongLong();
    // Code gets only such zeros as its own numbers show to be allowed. Python takes 00 but not 01.
    const bool isAllowed = m_setting == Setting::Data
                           || m_highestPadded >= std::min(value, firstUnlikeOctal)
                           || (m_highestPadded > 0 && value < firstUnlikeOctal);
    const qsizetype zeros = (sign > 0 ? m_negativeDigits : digits()) - whole.size();
    return isAllowed && !whole.isEmpty() && zeros > 0
               ? QString(number).insert(sign, QString(zeros, u'0'))
               : number;
}

} // namespace tw::rows

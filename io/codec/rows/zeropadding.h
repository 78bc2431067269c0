#pragma once

#include <QString>

#include <cstdint>
#include <map>

namespace tw::rows {

/// Whether a grid fills up its numbers with zeros, as in `03,21`. Some games count characters, and
/// would misread a `3` there.
class ZeroPadding
{
public:
    static constexpr int mostDigits = 10;

    /// In code, `010` may be eight and `08` an error.
    enum class Setting : std::uint8_t { Data, Code };

    /// The `statedDigits` of the description hold unless the numbers show otherwise.
    explicit ZeroPadding(int statedDigits = 0, Setting setting = Setting::Data)
        : m_statedDigits(statedDigits), m_setting(setting)
    {}

    /// Takes a cell as it is spelt. Anything but a decimal number is passed over.
    void add(QStringView cell);
    /// More cells would hardly change the answer.
    bool isSettled() const;
    /// How many the numbers are filled up to; 0 if they are not.
    int digits() const;
    /// A plain number, with the zeros that it needs.
    QString filled(const QString &number) const;

private:
    int m_statedDigits;
    Setting m_setting;
    std::map<int, std::int64_t> m_padded; ///< How many numbers have each count of digits.
    std::map<int, std::int64_t> m_plain;
    int m_negativeDigits = 0; ///< After the sign, where that is followed by zeros.
    std::int64_t m_highestPadded = 0;
};

} // namespace tw::rows

#pragma once

#include <QCoreApplication>
#include <QSettings>

namespace tw {

/// For settings that are read often. Each new `QSettings` asks the disk about four files; this one
/// stays, and sees at once what any other in the program writes.
inline const QSettings &savedSettings()
{
    static const auto *const settings = new QSettings(QCoreApplication::instance());
    return *settings;
}

/// One value that is kept between runs.
template<typename T>
struct Preference
{
    QString key;
    T usual{};

    T get() const { return qvariant_cast<T>(savedSettings().value(key, usual)); }
    void set(const T &value) const { QSettings().setValue(key, value); }
    void forget() const { QSettings().remove(key); }
};

} // namespace tw

#include "editor/preferences/saved.h"

#include <QCoreApplication>

namespace tw {

const QSettings &savedSettings()
{
    static const auto *const settings = new QSettings(QCoreApplication::instance());
    return *settings;
}

} // namespace tw

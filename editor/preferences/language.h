#pragma once

#include "editor/preferences/saved.h"

#include <QStringList>

namespace tw {

/// Codes such as "de", of the translations that are built in.
QStringList languages();
/// Empty for the system's.
inline const Preference<QString> savedLanguage{"language"};
/// Before any text is made. English is a translation too, for its plurals.
void installLanguage(const QString &code);

} // namespace tw

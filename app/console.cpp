#include "app/console.h"

#include <QJsonDocument>

namespace tw {

void Console::print(const QJsonObject &json)
{
    write(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}

ExitCode Console::fail(const Error &error)
{
    note("tilewright: " + error.text());
    return ExitCode::Failed;
}

} // namespace tw

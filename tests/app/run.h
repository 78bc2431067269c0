#pragma once

#include "app/commands/commands.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>

namespace tw::test {

struct Ran
{
    int code = 0;
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// Runs a command in this process, where the sanitizers see it.
inline Ran run(const QStringList &arguments)
{
    QBuffer out;
    QBuffer err;
    out.open(QIODevice::WriteOnly);
    err.open(QIODevice::WriteOnly);
    Console console(out, err);
    const ExitCode code = runCommand(*findCommand(arguments.first()), arguments.mid(1), console);
    return {static_cast<int>(code), QString::fromUtf8(out.data()), QString::fromUtf8(err.data())};
}

/// The codes that `check` reports: sorted, each once.
inline QStringList checkedCodes(const QString &path)
{
    QStringList codes;
    for (const QJsonArray found = run({"check", path, "--json"}).json()["problems"].toArray();
         const QJsonValue problem : found) {
        codes.append(problem["code"].toString());
    }
    codes.sort();
    codes.removeDuplicates();
    return codes;
}

} // namespace tw::test

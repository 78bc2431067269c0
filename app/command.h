#pragma once

#include "app/console.h"

#include <QCommandLineParser>

namespace tw {

/// One command of the command line. Its arguments are parsed and counted before it runs.
struct Command
{
    QString name;
    QString usage; ///< Its plain arguments: "PATH OUT.png".
    QString summary;
    int fewestArguments = 1;
    int mostArguments = 1;
    QList<QCommandLineOption> options;
    std::function<ExitCode(const QCommandLineParser &, Console &)> run;
    /// Its plain arguments after the first are values, which arrive as they were typed: they may be
    /// empty, begin with a dash or hold a backslash.
    bool takesValues = false;
    QStringList details;        ///< Lines for the end of its help.
    QString optionNeedingFonts; ///< With this one it draws text, which takes a `QGuiApplication`.
};

/// A path as it is kept everywhere: with `/` on Windows too, and with `link/..` resolved as the
/// system does.
QString typedPath(const QString &word);
/// Applies `typedPath` to each word, but for the values of options that take a TEXT or a NAME.
QStringList withTypedPaths(QStringList words, const QList<QCommandLineOption> &options);

/// Runs a command; `arguments` follow its name.
ExitCode runCommand(const Command &command, const QStringList &arguments, Console &console);

} // namespace tw

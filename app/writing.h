#pragma once

#include "app/console.h"
#include "io/files/bankfiles.h"

#include <QCommandLineParser>

/// How a command that writes ends: it says what would be lost, deleted or replaced, and then
/// writes.
namespace tw {

class BankDocument;

QCommandLineOption dryRunOption();

struct PendingWrite
{
    WriteAccount account;
    Losses losses;
    std::function<Status()> write;
    QJsonObject json; ///< Further keys for `--json`.
};

/// Prints the losses and the account, as JSON if that is asked for. It writes unless something is
/// lost without `--allow-loss`, or `--dry-run` is given.
ExitCode reportAndWrite(const PendingWrite &pending, const QCommandLineParser &parser,
                        Console &console);
/// Reports and saves a document in place, on the conditions of `saveUnasked`.
ExitCode reportAndSave(BankDocument &document, const Losses &losses,
                       const QCommandLineParser &parser, Console &console);
/// Reports and writes an export, which replaces nothing unless `--force` is given. If it was made
/// from a `source`, that must still be as it was read.
ExitCode reportAndExport(const Export &target, const Losses &losses,
                         const QCommandLineParser &parser, Console &console,
                         const Store &source = {});

} // namespace tw

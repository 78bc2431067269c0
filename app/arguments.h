#pragma once

#include "app/console.h"
#include "io/disk/bankfiles.h"
#include "io/disk/lock.h"
#include "model/game/game.h"

#include <QCommandLineParser>

/// The options and arguments that several commands share.
namespace tw {

class Document;

QCommandLineOption jsonOption();
QCommandLineOption levelOption();
QCommandLineOption gameOption(const QString &help);
QCommandLineOption formatOption();
QCommandLineOption forceOption();
QCommandLineOption allowLossOption();

/// A number, or "menu".
QJsonValue slotJson(Slot slot);

Result<Slot> parseSlot(const QString &text);
/// An id, or the path of a description or of its folder, with #id after it if that has several
/// games.
Result<const Game *> parseGame(const QString &id);
/// A whole number in a range; `what` names it in the error.
Result<qint64> parseNumber(const QString &text, const QString &what, qint64 least, qint64 most);

/// Opens a bank, and refuses one with damaged slots.
Result<Opened> openWhole(const QString &path);
/// The slot that `--level` names, or without it every filled slot.
Result<std::vector<Slot>> chosenSlots(const Opened &opened, const QCommandLineParser &parser);
/// The level at `path` that `--level` names, or without it the first.
Result<Level> openOneLevel(const QString &path, const QCommandLineParser &parser);

/// Saves in place, unless that would lose or overwrite something that is not the document's.
Status saveUnasked(Document &document);

Error alreadyThere(const QString &path);
/// Writes an export, refusing to replace anything unless `--force` is given. If it was made from a
/// `source`, that must still be as it was read.
Status commitExport(const Export &target, const QCommandLineParser &parser,
                    const Opened *source = nullptr);

/// Whether nothing is lost, or `--allow-loss` accepts it.
bool areLossesAccepted(const Losses &losses, const QCommandLineParser &parser);
/// The report that `convert` and `bank put` end with, and their exit code.
ExitCode reportLosses(const Losses &losses, const QCommandLineParser &parser, Console &console);

} // namespace tw

#pragma once

#include "app/console.h"
#include "io/files/bankfiles.h"
#include "model/game/game.h"

#include <QCommandLineParser>
#include <QJsonArray>

/// The options and arguments that several commands share.
namespace tw {

/// A word after a command, such as "swap", that says what to do with the words after it.
template<typename Function>
struct Verb
{
    QString name;
    QStringList arguments; ///< As in the usage.
    std::function<Function> apply;

    QString usage() const { return (QStringList{name} + arguments).join(u' '); }
};

template<typename Function>
QStringList usagesOf(const std::vector<Verb<Function>> &operations)
{
    QStringList usages;
    std::ranges::transform(operations, std::back_inserter(usages), &Verb<Function>::usage);
    return usages;
}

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
/// "3,4". `what` names it in the error.
Result<Point> parseCell(const QString &text, const QString &what);
/// "40x25", as a size that the game allows. An empty text gives the game's usual size.
Result<Size> parseSize(const QString &text, const Game &game);
/// A whole number in a range; `what` names it in the error.
Result<qint64> parseNumber(const QString &text, const QString &what, qint64 least, qint64 most);

/// Opens a bank, and refuses one with damaged slots.
Result<Opened> openWhole(const QString &path);
/// The slot that `--level` names, or without it every filled slot. These three pass on the error
/// of a bank that could not be opened.
Result<std::vector<Slot>> chosenSlots(const Result<Opened> &opened,
                                      const QCommandLineParser &parser);
/// As `chosenSlots`, but at least one. The menu is never played, so it is among them only when it
/// is asked for or is all there is.
Result<std::vector<Slot>> playedSlots(const Result<Opened> &opened,
                                      const QCommandLineParser &parser);
/// The level that `--level` names, or without it the first.
Result<Level> chosenLevel(const Result<Opened> &opened, const QCommandLineParser &parser);

/// Says on standard error that there are notes which cannot be read, or files that are named almost
/// like levels, if there are.
void noteDamagedNotes(const Opened &opened, Console &console);

Error alreadyThere(const QString &path);
/// Refuses a path that has something at it, unless `--force` is given.
Status requireFree(const QString &path, const QCommandLineParser &parser);
/// Writes one file on the same condition.
Status writeNewFile(const QString &path, const Result<QByteArray> &bytes,
                    const QCommandLineParser &parser);

} // namespace tw

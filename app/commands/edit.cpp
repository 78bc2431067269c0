#include "app/arguments.h"
#include "app/commands/commands.h"
#include "app/editing.h"
#include "editor/document/bankdocument.h"
#include "editor/document/unasked.h"
#include "io/import/import.h"
#include "model/base/tr.h"

namespace tw {
namespace {

/// Gives the remarks of the edits.
Result<QStringList> editAndSave(const QString &path, const QCommandLineParser &parser,
                                Console &console)
{
    const Result<Lock> lock = Lock::take(claimsToChange(path));
    if (!lock)
        return lock.error();
    const Result<Opened> opened = openWhole(path);
    const Result<std::vector<Slot>> chosen = playedSlots(opened, parser);
    if (!chosen)
        return chosen.error();
    Result<Level> level = understoodLevel(*opened, chosen->front());
    if (!level)
        return level.error();

    const std::optional<QString> layer =
        parser.isSet("layer") ? std::optional(parser.value("layer")) : std::nullopt;
    const Result<QStringList> remarks =
        applyEdits(*level, layer, parser.positionalArguments().mid(1), opened->loaded.bank);
    if (!remarks)
        return remarks;
    noteDamagedNotes(*opened, console);
    BankDocument document(*opened);
    document.setSlot(chosen->front());
    document.editLevel("edit", *level);
    if (!document.isModified())
        return remarks;
    if (const Status saved = saveUnasked(document); !saved)
        return saved.error();
    return remarks;
}

ExitCode runEdit(const QCommandLineParser &parser, Console &console)
{
    const QString path = typedPath(parser.positionalArguments().first());
    const Result<QStringList> remarks = editAndSave(path, parser, console);
    if (!remarks)
        return console.fail(remarks.error().orIn(path));
    for (const QString &remark : *remarks)
        console.note(remark);
    return ExitCode::Done;
}

} // namespace

Command editCommand()
{
    return {.name = "edit",
            .usage = "PATH OPERATION...",
            .summary = Tr::tr("Edits a level as the window would, and saves it."),
            .fewestArguments = 2,
            .mostArguments = std::numeric_limits<int>::max(),
            .options = {levelOption(),
                        {"layer", Tr::tr("The layer to edit; by default the first."), "ID"}},
            .run = runEdit,
            .takesValues = true,
            .details = editOperationsUsage()};
}

} // namespace tw

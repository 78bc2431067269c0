#include "app/writing.h"

#include "app/arguments.h"
#include "editor/document/lostcode.h"
#include "editor/document/unasked.h"
#include "model/base/tr.h"

namespace tw {
namespace {

/// Unlike `isSet`, it may be asked of an option that the command does not have.
bool isGiven(const QCommandLineParser &parser, const QString &name)
{
    return parser.optionNames().contains(name);
}

QJsonArray lossesJson(const Losses &losses)
{
    constexpr std::array kinds{"dropped", "changed", "added"};
    QJsonArray list;
    for (const Loss &loss : losses) {
        QJsonObject json{{"kind", kinds[static_cast<std::size_t>(loss.kind)]},
                         {"what", loss.what},
                         {"count", qint64{loss.count}}};
        if (loss.slot)
            json["level"] = slotJson(*loss.slot);
        QJsonArray places;
        for (const Point place : loss.places)
            places.append(QJsonObject{{"x", place.x}, {"y", place.y}});
        if (!places.isEmpty())
            json["places"] = places;
        list.append(json);
    }
    return list;
}

bool mayLose(const Losses &losses, const QCommandLineParser &parser)
{
    return !losesAnything(losses) || isGiven(parser, "allow-loss");
}

Error placeTaken(const Export &target, const WriteAccount &account)
{
    const bool isOneFile = !target.format->info().isFolder() && !account.replaced.isEmpty();
    Error error = alreadyThere(isOneFile ? account.replaced.first() : target.location.path());
    if (const QStringList lines = account.lines(); !isOneFile || lines.size() > 1)
        error.cause = (QStringList{error.cause} + lines).join("\n  ");
    return error;
}

} // namespace

QCommandLineOption dryRunOption()
{
    return {"dry-run", Tr::tr("Only says which files would be deleted or replaced.")};
}

ExitCode reportAndWrite(const PendingWrite &pending, const QCommandLineParser &parser,
                        Console &console)
{
    const bool isAccepted = mayLose(pending.losses, parser);
    const bool writes = isAccepted && !isGiven(parser, "dry-run");
    if (!isGiven(parser, "json")) {
        for (const Loss &loss : pending.losses)
            console.print(lossText(loss));
        for (const QString &line : isAccepted ? pending.account.lines() : QStringList())
            console.print(line);
    }
    if (const Status written = writes ? pending.write() : Done{}; !written)
        return console.fail(written.error());
    if (isGiven(parser, "json")) {
        QJsonObject json = pending.account.toJson();
        for (auto key = pending.json.begin(); key != pending.json.end(); ++key)
            json[key.key()] = key.value();
        json["written"] = writes;
        json["losses"] = lossesJson(pending.losses);
        console.print(json);
    }
    if (!isAccepted)
        console.note(Tr::tr("Nothing was written. Add --allow-loss to accept these losses."));
    return isAccepted ? ExitCode::Done : ExitCode::No;
}

ExitCode reportAndSave(BankDocument &document, const Losses &losses,
                       const QCommandLineParser &parser, Console &console)
{
    if (!mayLose(losses, parser))
        return reportAndWrite({.losses = losses}, parser, console);
    const Result<FileSet> files = filesToSaveUnasked(document);
    if (!files)
        return console.fail(files.error().orIn(document.path()));
    const Result<WriteAccount> account = document.accountOf(*files);
    if (!account)
        return console.fail(account.error());
    Losses all = losses;
    std::ranges::copy(codeLostBy(document, *account), std::back_inserter(all));
    return reportAndWrite({*account, all, [&] { return document.save(*files); }}, parser, console);
}

ExitCode reportAndExport(const Export &target, const Losses &losses,
                         const QCommandLineParser &parser, Console &console, const Store &source)
{
    if (!mayLose(losses, parser))
        return reportAndWrite({.losses = losses}, parser, console);
    // Only now, so that a long conversion does not keep others out of the folder.
    std::vector<Claim> claims{{target.top, Access::Write}};
    if (!source.files().empty())
        claims.push_back({source.folder()});
    const Result<Lock> lock = Lock::take(claims);
    if (!lock)
        return console.fail(lock.error());
    if (const QStringList changed = source.changedOutside(); !changed.isEmpty())
        return console.fail(
            {.file = changed.first(),
             .cause = Tr::tr("Another program changed it while it was being read. Try again.")});
    const Result<WriteAccount> account = target.account();
    if (!account)
        return console.fail(account.error());
    if (target.isPlaceTaken() && !parser.isSet("force") && !isGiven(parser, "dry-run"))
        return console.fail(placeTaken(target, *account));
    return reportAndWrite({*account, losses, [&] { return target.commit().status(); }}, parser,
                          console);
}

} // namespace tw

#include "editor/files/exportflow.h"

#include "editor/art/pictures.h"
#include "editor/document/room.h"
#include "editor/files/accountdialog.h"
#include "editor/files/archiveextras.h"
#include "editor/files/fileprogress.h"
#include "editor/files/pathdialogs.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "io/formats/tiled/formats.h"
#include "io/games/levelpicture.h"
#include "io/install/install.h"
#include "model/base/tr.h"

namespace tw {
namespace {

/// Save As may leave fewer levels in the document's own place, just as Save may.
ExportSource sourceFor(ExportPurpose purpose, const Bank &bank, const BankDocument &document)
{
    const Game *game = gameOf(bank);
    const bool isConverted = game && document.game() && !areEditions(*game, *document.game());
    return {document.path(), purpose == ExportPurpose::Copy ? document.store() : Store(),
            isConverted ? QString() : document.descriptionPath(),
            isConverted ? game : document.game()};
}

/// Asks again for as long as the typed name is that of a file which cannot hold the bank.
std::optional<Place> askForFittingPlace(QWidget *window, ExportPurpose purpose, const Bank &bank,
                                        const QString &name,
                                        const std::vector<const Format *> &formats)
{
    const bool isCopy = purpose == ExportPurpose::Copy;
    for (;;) {
        std::optional<Place> place =
            askForPlace(window, isCopy ? Tr::tr("Export") : Tr::tr("Save As"),
                        isCopy ? Tr::tr("&Export") : Tr::tr("&Save"), name, formats);
        const Status fits = place ? place->format->accepts(bank) : Done{};
        if (fits)
            return place;
        const Game *other = place->format->info().game;
        const Game *own = soleGameOf(bank);
        showNote(window, Tr::tr("These levels do not fit a file with that ending."),
                 other && (!own || !areEditions(*own, *other))
                     ? Tr::tr("It is for levels of %1. File > Export converts them, if you choose "
                              "that game there.")
                           .arg(other->name())
                     : fits.error().text());
    }
}

struct PreparedExport
{
    Export target;
    WriteAccount account;
};

std::optional<ArchiveExtras> askForPlayersFiles(QWidget *window, const Bank &bank,
                                                const ExportSource &source)
{
    const auto links = runWithProgress(window, Tr::tr("Preparing the files…"),
                                       [bank, source] { return linksLeadingOut(bank, source); });
    return links ? askForArchiveExtras(window, *links) : std::nullopt;
}

bool mayWrite(QWidget *window, const PreparedExport &prepared)
{
    const Export &target = prepared.target;
    if (losesAnything(target.written.losses)
        && !confirm(window, Tr::tr("This form cannot hold everything."),
                    lossList(target.written.losses), Tr::tr("Write a Copy Without It"))) {
        return false;
    }
    const WriteAccount &account = prepared.account;
    return !target.isPlaceTaken() || (!account.deletesOrReplaces() && account.kept.isEmpty())
           || confirmAccount(window,
                             Tr::tr("%1 exists already. Replace it?").arg(target.location.path()),
                             account, Tr::tr("&Replace"));
}

Result<PreparedExport> prepareAt(ExportPurpose purpose, const Bank &bank, const Place &place,
                                 const ExportSource &source, ArchiveExtras extras)
{
    const Result<Export> target =
        purpose == ExportPurpose::Copy
            ? prepareCopy(bank, *place.format, place.path, source, extras)
            : prepareExport(bank, *place.format, place.path, tilesetPainter(), source);
    if (!target)
        return target.error();
    const Result<WriteAccount> account = target->account();
    if (!account)
        return account.error();
    return PreparedExport{*target, *account};
}

} // namespace

QString shortList(const QStringList &lines)
{
    constexpr int mostShown = 10;
    QStringList shown = lines.mid(0, mostShown);
    if (lines.size() > mostShown)
        shown.append(Tr::tr("and %1 more").arg(lines.size() - mostShown));
    return shown.join(u'\n');
}

QString lossList(const Losses &losses)
{
    QStringList lines;
    std::ranges::transform(losses, std::back_inserter(lines), lossText);
    return shortList(lines);
}

std::vector<const Format *> formatsHolding(const Bank &bank, ExportPurpose purpose,
                                           const Format *usual)
{
    // An archive holds the folder that the game plays its levels from.
    const Format *installed = gameOf(bank) ? installedFormatOf(*gameOf(bank)) : nullptr;
    const bool canBePacked = installed && installed->accepts(bank);
    std::vector<const Format *> formats;
    std::ranges::copy_if(
        formatsFor(gameOf(bank)), std::back_inserter(formats), [&](const Format *format) {
            return format->accepts(bank) && (canBePacked || !format->info().isArchive);
        });
    const Result<const Format *> own = chooseFormat(bank, {});
    std::ranges::stable_sort(formats, {}, [&](const Format *format) {
        return std::tuple(format != usual, !own || format != *own, !format->info().game,
                          format->info().capacity == 1);
    });
    for (const Format *map : {&tiled::tmxFormat(), &tiled::tmjFormat()}) {
        if (purpose == ExportPurpose::Copy && bank.levels.size() > 1)
            formats.push_back(tiled::mapFolderFormat(map->info().id));
    }
    return formats;
}

std::optional<Export> askForExport(QWidget *window, ExportPurpose purpose, Bank &bank,
                                   const BankDocument &document,
                                   const std::vector<const Format *> &formats)
{
    const ExportSource source = sourceFor(purpose, bank, document);
    const bool isConverted = source.game != document.game() && soleGameOf(bank);
    const std::optional<Place> place = askForFittingPlace(
        window, purpose, bank,
        isConverted ? Tr::tr("%1 Levels").arg(source.game->name()) : document.title(), formats);
    if (!place)
        return {};
    const std::optional<ArchiveExtras> extras =
        purpose == ExportPurpose::Copy && place->format->info().isArchive
            ? askForPlayersFiles(window, bank, source)
            : ArchiveExtras();
    if (!extras)
        return {};
    const auto prepare = [&] {
        return runWithProgress(window, Tr::tr("Preparing the files…"),
                               [purpose, bank, at = *place, source, with = *extras] {
                                   return prepareAt(purpose, bank, at, source, with);
                               });
    };
    std::optional<Result<PreparedExport>> prepared = prepare();
    if (const std::optional<bool> isWidened =
            prepared && !*prepared ? offerFullColour(window, bank) : std::nullopt)
        prepared = *isWidened ? prepare() : std::nullopt;
    if (prepared && !*prepared)
        showError(window, Tr::tr("It cannot be written."), prepared->error());
    if (!prepared || !*prepared || !mayWrite(window, **prepared))
        return {};
    return (*prepared)->target;
}

std::optional<bool> offerFullColour(QWidget *window, Bank &bank)
{
    const auto outgrown = runWithProgress(window, Tr::tr("Preparing the files…"),
                                          [bank] { return outgrownLevels(bank); });
    if (!outgrown || outgrown->empty())
        return {};
    QStringList names;
    for (const auto &entry : *outgrown)
        names.append(slotName(entry.first));
    if (!confirm(window,
                 Tr::tr("The pictures of these levels have no room for a new colour. Store them in "
                        "full colour?"),
                 shortList(names) + "\n\n"
                     + Tr::tr("They lose their palette or depth. A game that relies on those may "
                              "no longer read them."),
                 Tr::tr("Save in &Full Colour")))
        return false;
    for (const auto &[slot, level] : *outgrown)
        bank.put(slot, bank.find(slot)->edited(level));
    return true;
}

bool mayShipErrors(QWidget *window, const Document::Check &check, const QString &action,
                   const Problems &others)
{
    const std::optional<Report> checked =
        runWithProgress(window, Tr::tr("Checking the levels…"), check);
    if (!checked)
        return false;
    Problems blockers = installBlockers(checked->problems);
    blockers.insert(blockers.end(), others.begin(), others.end());
    QStringList errors;
    for (const Problem &problem : blockers)
        errors.append(problem.slot ? slotName(*problem.slot) + ": " + problem.message
                                   : problem.message);
    return errors.isEmpty()
           || confirm(window, Tr::tr("The bank has errors."), shortList(errors), action);
}

bool writeExport(QWidget *window, Workspace &workspace, const Export &target)
{
    const Result<Store> written = resultOfWrite(
        withProgress(window), [&](const StepGate &gate) { return target.commit(gate); });
    if (written)
        Q_EMIT workspace.message(Tr::tr("Exported %1").arg(target.location.path()));
    else
        showError(window, Tr::tr("It could not be exported."), written.error());
    return static_cast<bool>(written);
}

} // namespace tw

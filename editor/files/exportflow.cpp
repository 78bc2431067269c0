#include "editor/files/exportflow.h"

#include "editor/art/pictures.h"
#include "editor/files/accountdialog.h"
#include "editor/files/archiveextras.h"
#include "editor/files/fileprogress.h"
#include "editor/preferences/recentpaths.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "io/disk/disksource.h"
#include "io/formats/tiled/formats.h"
#include "io/install/install.h"
#include "model/base/tr.h"

#include <QFileDialog>

namespace tw {
namespace {

QString filterFor(const Format &format)
{
    const FormatInfo &info = format.info();
    return QString("%1 (%2)").arg(info.name,
                                  info.isFolder() ? QString("*") : "*." + info.extension);
}

/// Those that can hold the bank, the most fitting first.
std::vector<const Format *> formatsHolding(const Bank &bank, const Format *usual)
{
    std::vector<const Format *> formats;
    std::ranges::copy_if(
        formatsFor(gameOf(bank)), std::back_inserter(formats),
        [&](const Format *format) { return static_cast<bool>(format->accepts(bank)); });
    const Result<const Format *> own = chooseFormat(bank, {});
    std::ranges::stable_sort(formats, {}, [&](const Format *format) {
        return std::tuple(format != usual, !own || format != *own, !format->info().game,
                          format->info().capacity == 1);
    });
    return formats;
}

class PlaceDialog final : public QFileDialog
{
public:
    PlaceDialog(QWidget *window, const QString &title, const std::vector<const Format *> &formats)
        : QFileDialog(window, title, lastFolder()), m_formats(formats)
    {
        QStringList filters;
        for (const Format *each : formats)
            filters.append(filterFor(*each));
        setNameFilters(filters);
        setAcceptMode(AcceptSave);
        setOption(DontConfirmOverwrite);
    }

    const Format &format() const
    {
        return *m_formats[std::max<qsizetype>(0, nameFilters().indexOf(selectedNameFilter()))];
    }

    /// A folder that is empty, or holds levels in the chosen form, is the place and not a way to
    /// it.
    void accept() override
    {
        const QString path = QDir::cleanPath(selectedFiles().value(0));
        const bool isFolder = format().info().isFolder() && QFileInfo(path).isDir();
        const auto found = isFolder ? format().locate(DiskSource(), path) : std::nullopt;
        if (isFolder && (QDir(path).isEmpty() || (found && found->folder == path)))
            QDialog::accept(); // NOLINT(bugprone-parent-virtual-call): QFileDialog's would enter it
        else
            QFileDialog::accept();
    }

private:
    std::vector<const Format *> m_formats;
};

/// A typed extension decides; without one, the filter does, and adds its own.
std::optional<std::pair<const Format *, QString>>
askForPlace(QWidget *window, const QString &title, const QString &name,
            const std::vector<const Format *> &formats)
{
    PlaceDialog dialog(window, title, formats);
    dialog.selectFile(proposedPath(name.isEmpty() ? Tr::tr("Untitled") : name));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().value(0);
    const Format *covering = dialog.format().info().game
                                 ? formatOfPlace(dialog.format().info().game, path, {})
                                 : nullptr;
    if (covering)
        return std::pair(covering, path);
    for (const std::vector<const Format *> &known : {formats, allFormats()}) {
        if (const auto named = std::ranges::find_if(
                known, [&](const Format *format) { return format->info().isNamedBy(path); });
            named != known.end())
            return std::pair(*named, path);
    }
    const Format *format = &dialog.format();
    if (!format->info().isFolder())
        return std::pair(format, path + u'.' + format->info().extension);
    // Given the name of an empty folder, a desktop's own dialog enters it and offers the name
    // again.
    const QString around = folderOf(path);
    return std::pair(
        format, fileNameOf(around) == fileNameOf(path) && QDir(around).isEmpty() ? around : path);
}

/// Save As may leave fewer levels in the document's own place, just as Save may.
ExportSource sourceFor(ExportPurpose purpose, const BankDocument &document)
{
    return {document.path(), purpose == ExportPurpose::Copy ? document.store() : Store(),
            document.descriptionPath(), document.game()};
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

std::optional<Export> askForExport(QWidget *window, ExportPurpose purpose, const Bank &bank,
                                   const BankDocument &document)
{
    const bool isCopy = purpose == ExportPurpose::Copy;
    std::vector<const Format *> formats =
        formatsHolding(bank, isCopy ? nullptr : document.format());
    for (const Format *map : {&tiled::tmxFormat(), &tiled::tmjFormat()}) {
        if (isCopy && bank.levels.size() > 1)
            formats.push_back(tiled::mapFolderFormat(map->info().id));
    }
    if (formats.empty()) {
        showNote(
            window,
            Tr::tr("No format holds this bank. A .dlv takes any games, but only slots 1 to 15."));
        return {};
    }
    const auto place = askForPlace(window, isCopy ? Tr::tr("Export") : Tr::tr("Save As"),
                                   document.title(), formats);
    if (!place)
        return {};
    const Format &format = *place->first;
    const ExportSource source = sourceFor(purpose, document);
    const std::optional<ArchiveExtras> extras = isCopy && format.info().isArchive
                                                    ? askForPlayersFiles(window, bank, source)
                                                    : ArchiveExtras();
    if (!extras)
        return {};
    const auto prepare = [bank, &format, path = place->second, source, extras,
                          isCopy]() -> Result<PreparedExport> {
        const Result<Export> target =
            isCopy ? prepareCopy(bank, format, path, source, *extras)
                   : prepareExport(bank, format, path, tilesetPainter(), source);
        if (!target)
            return target.error();
        const Result<WriteAccount> account = target->account();
        if (!account)
            return account.error();
        return PreparedExport{*target, *account};
    };
    const std::optional<PreparedExport> prepared =
        tryWithProgress(window, Tr::tr("Preparing the files…"),
                        Tr::tr("It cannot be written in that form."), prepare);
    if (!prepared || !mayWrite(window, *prepared))
        return {};
    return prepared->target;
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

void writeExport(QWidget *window, Workspace &workspace, const Export &target)
{
    const Result<Store> written = resultOfWrite(
        withProgress(window), [&](const StepGate &gate) { return target.commit(gate); });
    if (written)
        Q_EMIT workspace.message(Tr::tr("Exported %1").arg(target.location.path()));
    else
        showError(window, Tr::tr("It could not be exported."), written.error());
}

} // namespace tw

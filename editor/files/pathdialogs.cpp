#include "editor/files/pathdialogs.h"

#include "editor/preferences/recentpaths.h"
#include "editor/widgets/controls.h"
#include "io/disk/disksource.h"
#include "io/formats/loosefiles.h"
#include "io/games/discovery.h"
#include "model/base/tr.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFileDialog>
#include <QFileSystemModel>

namespace tw {
namespace {

class PathDialog : public QFileDialog
{
protected:
    PathDialog(QWidget *window, const QString &title) : QFileDialog(window, title)
    {
        setOption(DontUseNativeDialog);
        setViewMode(List);
        setDirectory(lastFolder());
        resize(scaledWithText(*this, 760), scaledWithText(*this, 460));
        // Qt offers completions for an empty name once a folder is read. They would swallow a
        // click.
        connect(
            findChild<QFileSystemModel *>(), &QFileSystemModel::directoryLoaded, this,
            [this] {
                if (nameField()->text().isEmpty())
                    nameField()->completer()->popup()->hide();
            },
            Qt::QueuedConnection);
    }

    QLineEdit *nameField() const { return findChild<QLineEdit *>("fileNameEdit"); }
    QString selectedPath() const { return QDir::cleanPath(selectedFiles().value(0)); }
    /// QFileDialog's own `accept` would enter a folder.
    void take() { done(Accepted); }
};

class SourceDialog final : public PathDialog
{
public:
    SourceDialog(QWidget *window, const QString &title, const QString &action,
                 const QString &folderAction)
        : PathDialog(window, title)
    {
        setFileMode(ExistingFile);
        setLabelText(Accept, action);
        setLabelText(FileName, Tr::tr("File or &folder:"));
        QPushButton *folder = pushButton(folderAction, [this] {
            m_folder = QFileInfo(selectedPath()).isDir() ? selectedPath() : directory().path();
            take();
        });
        folder->setAutoDefault(false);
        findChild<QDialogButtonBox *>()->addButton(folder, QDialogButtonBox::ActionRole);
    }

    QString ask()
    {
        if (exec() != Accepted)
            return {};
        return m_folder.isEmpty() ? selectedPath() : m_folder;
    }

    /// A folder with levels is what is wanted, and any other is a way to it.
    void accept() override
    {
        const QString typed = nameField()->text();
        const bool isWay = typed.endsWith(u'/') || typed.endsWith(u"..");
        if (!isWay && QFileInfo(selectedPath()).isDir() && holdsLevels(selectedPath()))
            take();
        else
            QFileDialog::accept();
    }

private:
    static bool holdsLevels(const QString &folder)
    {
        const DiskSource disk;
        const auto coverages = coveragesAt(disk, {folder, {}});
        return !coverages || !coverages->empty() || !looseMapsIn(disk, folder).isEmpty()
               || std::ranges::any_of(allFormats(), [&](const Format *format) {
                      return format->locate(disk, folder).has_value();
                  });
    }

    QString m_folder;
};

QString filterFor(const Format &format)
{
    const FormatInfo &info = format.info();
    return QString("%1 (%2)").arg(info.name,
                                  info.isFolder() ? QString("*") : "*." + info.extension);
}

class PlaceDialog final : public PathDialog
{
public:
    PlaceDialog(QWidget *window, const QString &title, const QString &action,
                const std::vector<const Format *> &formats)
        : PathDialog(window, title), m_formats(formats)
    {
        QStringList filters;
        for (const Format *each : formats)
            filters.append(filterFor(*each));
        setNameFilters(filters);
        setAcceptMode(AcceptSave);
        setOption(DontConfirmOverwrite);
        // On any folder Qt calls the button "Open", each time that the name changes.
        const auto relabel = [this, action] {
            const bool isWay =
                QFileInfo(selectedPath()).isDir() && !isOnPlace() && !nameField()->text().isEmpty();
            setLabelText(Accept, isWay ? Tr::tr("&Go into Folder") : action);
            setLabelText(FileName, format().info().isFolder() ? Tr::tr("Folder &name:")
                                                              : Tr::tr("File &name:"));
        };
        connect(nameField(), &QLineEdit::textChanged, this, relabel);
        for (const auto signal : {&QFileDialog::currentChanged, &QFileDialog::directoryEntered,
                                  &QFileDialog::filterSelected})
            connect(this, signal, this, relabel, Qt::QueuedConnection);
        relabel();
    }

    const Format &format() const
    {
        return *m_formats[std::max<qsizetype>(0, nameFilters().indexOf(selectedNameFilter()))];
    }

    void accept() override
    {
        if (isOnPlace())
            take();
        else
            QFileDialog::accept();
    }

private:
    /// A folder that is empty, or holds levels in the chosen form, is the place and not a way to
    /// it.
    bool isOnPlace() const
    {
        const QString path = selectedPath();
        if (!format().info().isFolder() || !QFileInfo(path).isDir())
            return false;
        const std::optional<Location> found = format().locate(DiskSource(), path);
        return QDir(path).isEmpty() || (found && found->folder == path);
    }

    std::vector<const Format *> m_formats;
};

} // namespace

QString askForPathToOpen(QWidget *window)
{
    return SourceDialog(window, Tr::tr("Open a File or a Folder"), Tr::tr("&Open"),
                        Tr::tr("Open &This Folder"))
        .ask();
}

QString askForPathToImport(QWidget *window)
{
    return SourceDialog(window, Tr::tr("Import Levels, Maps or Pictures"), Tr::tr("I&mport"),
                        Tr::tr("Import &This Folder"))
        .ask();
}

std::optional<Place> askForPlace(QWidget *window, const QString &title, const QString &action,
                                 const QString &name, const std::vector<const Format *> &formats)
{
    PlaceDialog dialog(window, title, action, formats);
    dialog.selectFile(proposedPath(QString(name).replace(u'/', u' ')));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().value(0);
    const Format *format = &dialog.format();
    if (const Format *covering =
            format->info().game ? formatOfPlace(format->info().game, path, {}) : nullptr)
        return Place{covering, path};
    for (const std::vector<const Format *> &known : {formats, formatsFor(format->info().game)}) {
        if (const auto named = std::ranges::find_if(
                known, [&](const Format *each) { return each->info().isNamedBy(path); });
            named != known.end())
            return Place{*named, path};
    }
    return Place{format, format->info().isFolder() ? path : path + u'.' + format->info().extension};
}

} // namespace tw

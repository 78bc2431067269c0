#pragma once

#include "io/disk/store.h"
#include "io/notes/sidecar.h"

namespace tw {

/// A bank made into files for a new place. Nothing is on the disk until `commit()`.
struct Export
{
    const Format *format = nullptr;
    Location location;
    Written written;
    /// Written too, but no part of the bank from then on: a description, its rules and pictures.
    FileSet companions;
    QString top;   ///< Where those lie. Without any, it is the folder of the levels.
    QString below; ///< From there to the levels.
    /// They join those that are in the folder at the time of the commit.
    OwnNotes notes;
    /// What is known before the place is looked at, such as links that have been followed.
    WriteAccount known;

    /// Whether something is at the place already, so that the user must agree.
    bool isPlaceTaken() const;
    /// What `commit()` would do to the files that are there now, or why it would refuse.
    Result<WriteAccount> account() const;
    /// Writes it. Numbered levels that were there go, so that no old one is played after the new.
    /// Any other file stays unless one of its name is written.
    Result<Store> commit(const StepGate &gate = {}) const;
};

/// Where the levels of an export were read from. It is empty for those that have no files.
struct ExportSource
{
    QString path;
    Store store;
    QString descriptionPath; ///< Empty unless they lie under a description on the disk.
    const Game *game = nullptr;

    /// Whether `folder` holds another description of the source's game, which an export there
    /// brings up to date. One that merely travelled in a map or a bank may be old, and never does.
    bool updatesDescriptionIn(const QString &folder) const;
};

/// `extras` are as in `WriteOptions`.
Result<Export> prepareExport(const Bank &bank, const Format &format, const QString &path,
                             const PicturePainter &painter = {}, const ExportSource &source = {},
                             const FileSet &extras = {});

/// For exporting over other levels. Those that come back without something take it from their
/// former selves there: the notes after a ZIP file, and the file's name and form after a map.
Bank asSuccessorsAt(Bank bank, const Format &format, const QString &path);

} // namespace tw

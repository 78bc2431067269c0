#pragma once

#include "io/format/format.h"
#include "io/notes/notesjson.h"

/// The notes file that lies beside levels whose format has no room for notes. It serves all banks
/// in its folder, so a save changes only the entries of its own levels.
namespace tw {

/// The code of the warning that a notes file cannot be read.
constexpr const char *damagedNotesCode = "notes-damaged";

/// Gives the levels of `loaded` their notes and their order, and adds the notes files to its files.
/// One that cannot be read is a warning, and so are notes whose level is not found.
void attachNotes(const Format &format, const FileSource &source, const Location &location,
                 Loaded &loaded);

/// The notes files that lie in `folder` itself.
FileSet notesFilesIn(const FileSource &source, const QString &folder);

/// What a bank has to say in the notes file beside it.
struct OwnNotes
{
    std::map<NoteKey, StoredNotes> entries;
    QString fileName; ///< For a folder that has no notes file yet.
    /// Its files in the order of their levels, if they are named files.
    QStringList order;
    /// Null in a new place, where the orphans that are there stay as they are.
    std::shared_ptr<const LooseNotes> loose;

    /// `files` are those that `format` has made of the bank.
    static Result<OwnNotes> of(const Format &format, const Bank &bank, const WriteOptions &options,
                               const FileSet &files);

    /// The notes files after a save that turns `former`, with its notes files, into `files`.
    Result<FileSet> savedOver(const FileSet &former, const FileSet &files,
                              DamagedNotes damaged) const;
};

/// `files`, which hold the levels of the bank, and the notes files that go with them.
Result<FileSet> withNotesAdded(FileSet files, const Format &format, const Bank &bank,
                               const WriteOptions &options);
/// What `format` writes, and the notes.
Result<Written> writeWithNotes(const Format &format, const Bank &bank, const WriteOptions &options);

} // namespace tw

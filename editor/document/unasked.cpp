#include "editor/document/unasked.h"

#include "io/format/notenames.h"
#include "model/base/tr.h"

namespace tw {

Result<FileSet> filesToSaveUnasked(const Document &document)
{
    if (const auto *bank = qobject_cast<const BankDocument *>(&document);
        bank && !bank->readLosses().empty()) {
        return Error{.file = document.path(),
                     .cause = Tr::tr("Saving over this file would lose %1. Convert it first.")
                                  .arg(bank->readLosses().front().what)};
    }
    Result<FileSet> files = document.filesToSave();
    if (!files)
        return files.error();
    if (const QStringList conflicts = document.conflicts(*files); !conflicts.isEmpty()) {
        return Error{.file = conflicts.first(),
                     .cause = Tr::tr("This is not part of the bank as it was read, and would be "
                                     "overwritten. Move it away first.")};
    }
    return files;
}

Status saveUnasked(Document &document)
{
    return filesToSaveUnasked(document).then([&](const FileSet &files) {
        return document.save(files);
    }); // its caller has held the lock since it was read
}

Status saveNotesUnasked(BankDocument &document)
{
    const Result<FileSet> files = document.filesToSave();
    for (const auto &file : files ? document.store().files() : FileSet()) {
        if (!isNotesFile(file.first) && !files->contains(file.first))
            return Error{.file = document.path(),
                         .cause =
                             Tr::tr("Saving would renumber its levels. Run check --fix first.")};
    }
    if (!files)
        return files.error();
    return saveUnasked(document);
}

} // namespace tw

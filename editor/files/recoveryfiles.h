#pragma once

#include "editor/document/document.h"

/// What unsaved work is copied aside as: a folder with `manifest.json`, and the files that it
/// names. A level that is as it was saved is named, not copied.
namespace tw {

/// The content of a file is made only if it is not there yet: a name never changes its meaning.
struct RecoveryPlan
{
    QByteArray manifest;
    std::map<QString, std::function<Result<Blob>()>> files;
};

/// Plans for the document as it is now. The function may run later, on any thread.
std::function<RecoveryPlan()> recoveryPlanner(const Document &document);
/// Brings `folder` up to date, in one save of the writer.
Status writeRecovery(const QString &folder, const RecoveryPlan &plan);

/// The path of the document that the work in `folder` belongs to; empty if it had none.
Result<QString> recoveredPath(const QString &folder);

struct Recovered
{
    std::unique_ptr<Document> document; ///< With the work in it, unsaved.
    /// Its files have changed or gone since. A bank then has no name, so that a save spares them.
    bool isOutdated = false;
};

Result<Recovered> readRecovery(const QString &folder);

} // namespace tw

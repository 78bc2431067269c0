#pragma once

#include "model/blob.h"

#include <vector>

namespace tw {

struct FileChange
{
    QString path;                ///< From the folder of the save.
    std::optional<Blob> content; ///< None removes the file.
    /// The file that had this content before a renumbering. It lends its permissions, and a link
    /// at `path` is replaced instead of followed, since its target belongs to another level.
    QString movedFrom;
};

/// Called before each write, flush and rename; false makes that one fail. That is how a save
/// is cancelled, and how the tests bring about faults.
using StepGate = std::function<bool()>;

/// The one writer. Makes all of the changes or none, even if the process dies or the disk fills.
Status commitChanges(const QString &folder, const std::vector<FileChange> &changes,
                     const StepGate &gate = {});

/// Writes one file in the same way.
Status writeFile(const QString &path, const QByteArray &bytes);

/// Undoes a save in `folder` that was cut short, if there was one.
Status recoverFolder(const QString &folder, const StepGate &gate = {});
/// The same wherever a save of the bank at `path` could have been: above, at and just below it.
Status recoverAround(const QString &path);

} // namespace tw

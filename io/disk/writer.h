#pragma once

#include "model/base/blob.h"

#include <vector>

namespace tw {

struct FileChange
{
    enum class Kind : std::uint8_t {
        Edit, ///< A link at `path` is written through.
        Put,  ///< A link at `path` is replaced, since its target belongs to something else.
        Link, ///< Like `Put`, but the new file is a link, and `content` is its text.
        Move, ///< Renames `source`, which may be a folder, to `path`. It has no content.
    };

    QString path;                ///< From the folder of the save.
    std::optional<Blob> content; ///< None removes the file.
    QString source; ///< The file that the content comes from, if any. It lends its permissions.
    Kind kind = Kind::Edit;
};

/// Called before each write, flush and rename; false makes that one fail. That is how a save
/// is cancelled, and how the tests bring about faults.
using StepGate = std::function<bool()>;

/// Lets whoever reads the files on demand follow them while they are swapped.
struct SwapListener
{
    /// Once `backup` exists, it has the old content of the change's `path`, and `path` may not.
    std::function<void(const QString &path, const QString &backup)> beforeSwap;
    /// The changes stand, and the backups are about to go.
    std::function<void()> committed;
};

/// The one writer. Makes all of the changes or none, even if the process dies or the disk fills.
/// It refuses a folder in which an earlier save was cut short, since only opening undoes that.
Status commitChanges(const QString &folder, const std::vector<FileChange> &changes,
                     const StepGate &gate = {}, const SwapListener &listener = {});

/// Writes one file in the same way.
Status writeFile(const QString &path, const QByteArray &bytes);

/// Refuses a folder whose files a save that was cut short has left half swapped.
Status requireWholeFolder(const QString &folder);
/// For opening: undoes a save in `folder` that was cut short, if there was one.
Status recoverFolder(const QString &folder, const StepGate &gate = {});
/// What has been undone, on any thread, since this was last asked. Whoever opens files for the
/// user shows it.
QStringList takeRollbackReport();

} // namespace tw

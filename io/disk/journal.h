#pragma once

#include "model/base/blob.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace tw {

/// Starts the name of everything that the writer makes for itself. No game minds such a name.
constexpr QLatin1StringView workFilePrefix(".tilewright-");

/// The record of one save, kept in its folder for as long as the save lasts.
///
/// While it is called `planName`, the user's files are whole and only work files need clearing
/// away. While it is called `activeName`, files are being swapped and a reader must swap them back.
struct Journal
{
    static constexpr QLatin1StringView planName{".tilewright-plan"};
    static constexpr QLatin1StringView activeName{".tilewright-journal"};

    enum class Action : std::uint8_t { Create, Replace, Remove, Move };

    struct Step
    {
        Action action = Action::Create;
        QString path; ///< From `folder`.
        bool followsLink = false;
        QByteArray digest; ///< Of the new content, so that nobody else's is ever rolled back.
        QString source;    ///< What is moved, or the file that the new content comes from.
        bool makesLink = false;
    };

    QString folder;
    QString token; ///< Keeps the work files of two saves apart.
    std::vector<Step> steps;
    QStringList newFolders; ///< Parents first.

    QString targetOf(std::size_t step) const;
    QString sourceOf(std::size_t step) const { return joinPath(folder, steps[step].source); }
    /// Where the new content waits, and where the old is kept until the save is complete. What is
    /// moved waits as the backup, and an empty staged file says that it has not been put down.
    QString stagedOf(std::size_t step) const;
    QString backupOf(std::size_t step) const;

    QByteArray encode() const;
    static std::optional<Journal> decode(const QString &folder, const QByteArray &bytes);
    /// Nothing if `folder` has no record of that name, or a damaged one.
    static std::optional<Journal> read(const QString &folder, QLatin1StringView name);
    static Result<QByteArray> digestOf(const Blob &content);

    /// Puts back every file that was swapped, and says what it did. A file that has been changed
    /// since stays, and whatever would then be lost is kept under another name. It may be cut
    /// short, by `beforeStep` too, and run again.
    Result<QStringList> rollBack(const std::function<Status()> &beforeStep = {}) const;
    /// Removes the work files, the folders that were left with nothing, and the plan.
    void clearAway() const;
};

} // namespace tw

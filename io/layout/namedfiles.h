#pragma once

#include "io/layout/folderlayout.h"

namespace tw {

/// A folder of files with names of their own, which stay with their levels whatever the slot.
class NamedFiles final : public FolderLayout
{
public:
    using FolderLayout::FolderLayout;

    QString pathOf(const Bank &bank, Slot slot, const QString &file,
                   const Location &location) const override;
    Status renameFile(Bank &bank, Slot slot, const QString &name) const override;

private:
    Result<EntryNames> list(const FileSource &source, const QString &folder,
                            Problems &problems) const override;
    EntryNames namesFor(const Bank &bank, const WriteOptions &options) const override;
    /// A path may be given as `info` shows it, from the game's folder.
    QString fromOwnFolder(const QString &path) const;
};

} // namespace tw

#pragma once

#include "io/layout/filelayout.h"
#include "io/layout/levelnames.h"

namespace tw {

/// What lies in a folder of levels.
struct FolderSpec
{
    /// Null for a layout that reads and writes its entries by itself.
    const Codec *codec = nullptr;
    QStringList patterns;   ///< What the levels' files are called, from that folder.
    QStringList exceptions; ///< Names that are no level although they fit a pattern.
    /// The files that define the game, from its own folder. None is a level or an attachment.
    QStringList gameFiles;
    /// As `Format::companions`.
    std::function<FileSet()> companions = [] { return FileSet(); };
};

/// A folder with an entry for each level, or for each collection of them.
class FolderLayout : public Format
{
public:
    FolderLayout(FormatInfo info, FolderSpec spec);

    /// It looks in the game's folder for levels too.
    std::optional<Location> locate(const FileSource &source, const QString &path) const override;
    Result<Loaded> read(const FileSource &source, const Location &location) const override;
    Result<Written> write(const Bank &bank, const WriteOptions &options) const override;
    Bank withFileNames(Bank bank, const WriteOptions &options) const override;
    FileSet companions() const override { return m_spec.companions(); }

protected:
    using EntryNames = std::map<Slot, QString>;
    /// The entries that are there. What is amiss with their names goes to `problems`.
    virtual Result<EntryNames> list(const FileSource &source, const QString &folder,
                                    Problems &problems) const = 0;
    /// The entry that each level is written to.
    virtual EntryNames namesFor(const Bank &bank, const WriteOptions &options) const = 0;

    /// Unless overridden, an entry is a file of the codec, with any attachments in its folder.
    virtual Status readEntry(const FileSource &source, const Location &entry, Slot slot,
                             Loaded &loaded) const;
    virtual Result<Written> writeEntry(const LayoutEntry &entry) const;

    const FolderSpec &spec() const { return m_spec; }
    const LevelNames &names() const { return m_names; }
    /// The way from the game's folder to this one, with a slash at its end.
    QString wayHere() const;

private:
    QString ownFolderOf(const QString &name) const;

    FolderSpec m_spec;
    LevelNames m_names;
};

} // namespace tw

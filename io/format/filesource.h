#pragma once

#include "model/base/blob.h"

#include <QStringList>

namespace tw {

/// Where formats get their bytes, so that none of them touches the disk. "" is the top folder.
class FileSource
{
public:
    virtual ~FileSource() = default;

    virtual bool isFolder(const QString &path) const = 0;
    /// The names in a folder, sorted.
    virtual QStringList list(const QString &folder) const = 0;
    /// Nothing if no regular file is there. The content is fetched when it is read.
    virtual std::optional<Blob> file(const QString &path) const = 0;
    /// The folder's own name, even where its path is just ".".
    virtual QString folderName(const QString &folder) const;

    /// Why something that is at `path` cannot be looked into, such as a permission. A path with
    /// nothing at it passes.
    virtual Status access(const QString &path) const;

    /// The folder that holds `folder`; nothing at the top.
    virtual std::optional<QString> folderAbove(const QString &folder) const;
    /// Whether `path` lies under `folder` even when links are followed.
    virtual bool liesUnder(const QString &path, const QString &folder) const;

    /// `name` as it is spelt in `folder`, which may differ in letter case.
    std::optional<QString> spelling(const QString &folder, const QString &name) const;
    /// The first bytes of a file, for telling formats apart; empty if it cannot be read.
    QByteArray peek(const QString &path, qint64 length) const;
    /// Every file beneath a folder, by its path from there.
    Result<FileSet> filesUnder(const QString &folder) const;
};

/// Files that are already at hand, such as those of an archive.
class MemorySource final : public FileSource
{
public:
    explicit MemorySource(FileSet files) : m_files(std::move(files)) {}

    bool isFolder(const QString &path) const override;
    QStringList list(const QString &folder) const override;
    std::optional<Blob> file(const QString &path) const override;

private:
    FileSet m_files;
};

/// What comes before the last `/`, or "" if there is none.
QString folderOf(const QString &path);
QString fileNameOf(const QString &path);
/// Equal for names that differ only by a number, such as those of a series of levels.
QString withoutDigits(QString name);

/// `files` by their paths from above, if they lie in `folder`.
FileSet placedUnder(const QString &folder, const FileSet &files);
/// Those of `files` that lie under `folder`, by their paths from there.
FileSet filesWithin(const QString &folder, const FileSet &files);

} // namespace tw

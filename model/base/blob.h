#pragma once

#include "model/base/limits.h"
#include "model/base/result.h"

#include <QByteArray>

#include <functional>
#include <map>
#include <memory>

namespace tw {

enum class BlobId : std::uint64_t {};

/// The content of a file: held in memory, or fetched when asked for. Copies share it, and it may
/// be read from any thread.
class Blob
{
public:
    using Measure = std::function<qint64()>;
    using Fetch = std::function<Result<QByteArray>(qint64 offset, qint64 length)>;

    Blob();
    explicit Blob(QByteArray bytes);
    Blob(Measure measure, Fetch fetch);
    /// Stands for something that cannot be read, so that it is never left behind unsaid.
    static Blob failing(const Error &error);

    qint64 size() const;
    bool isInMemory() const;
    /// All of it. More than `limit` bytes are refused unread.
    Result<QByteArray> read(qint64 limit = limits::fileBytes) const;
    /// Fewer bytes than asked for come back at the end.
    Result<QByteArray> readPart(qint64 offset, qint64 length) const;

    /// Brings the content into memory for every copy, before the place it is fetched from goes.
    Status keepInMemory() const;
    /// Keeps a blob of at most `limit` bytes in memory. Any other stays where it is, for its reader
    /// to report.
    void keepInMemoryUpTo(qint64 limit) const;
    /// Tells every copy where the same content is to be fetched from now on.
    void relocate(const Blob &place) const;

    /// Equal for copies of one blob, and never given to another.
    BlobId identity() const;
    /// Compares contents. What cannot be read equals only its own copies.
    friend bool operator==(const Blob &a, const Blob &b);

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

/// Files by their path relative to some folder, with `/` between names.
using FileSet = std::map<QString, Blob>;

/// The entry called `name`, or else one that differs only in letter case, as on Windows.
FileSet::const_iterator findIgnoringCase(const FileSet &files, const QString &name);

/// Whether it is one name of a file, and not a way to another folder, where only `/` separates.
bool isOrdinaryName(const QString &name);
/// Whether `path` is relative and can never lead out of the folder that it is joined to, on any
/// system.
bool staysInside(const QString &path);
/// Whether it stays inside and Windows allows each name in it: no `CON`, `a:b` or dot at the end.
bool suitsWindows(const QString &path);

} // namespace tw

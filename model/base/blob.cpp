#include "model/base/blob.h"

#include "model/base/tr.h"

#include <QRegularExpression>

#include <atomic>
#include <mutex>

namespace tw {

struct Blob::Shared
{
    static inline std::atomic<std::uint64_t> made = 0;

    BlobId id{++made};
    std::mutex mutex;
    QByteArray bytes;
    Measure measure;
    Fetch fetch;
};

Blob::Blob() : Blob(QByteArray()) {}

Blob::Blob(QByteArray bytes) : m_shared(std::make_shared<Shared>())
{
    m_shared->bytes = std::move(bytes);
}

Blob::Blob(Measure measure, Fetch fetch) : m_shared(std::make_shared<Shared>())
{
    m_shared->measure = std::move(measure);
    m_shared->fetch = std::move(fetch);
}

Blob Blob::failing(const Error &error)
{
    return {[] { return qint64{0}; }, [error](qint64, qint64) { return error; }};
}

BlobId Blob::identity() const
{
    return m_shared->id;
}

qint64 Blob::size() const
{
    const std::scoped_lock lock(m_shared->mutex);
    return m_shared->fetch ? m_shared->measure() : m_shared->bytes.size();
}

bool Blob::isInMemory() const
{
    const std::scoped_lock lock(m_shared->mutex);
    return !m_shared->fetch;
}

Result<QByteArray> Blob::read(qint64 limit) const
{
    if (size() > limit) {
        return Error{
            .cause =
                Tr::tr("The file is too large: the limit is %1 MB.").arg(limit / limits::megabyte)};
    }
    return readPart(0, size());
}

Result<QByteArray> Blob::readPart(qint64 offset, qint64 length) const
{
    const std::scoped_lock lock(m_shared->mutex);
    if (!m_shared->fetch)
        return m_shared->bytes.mid(offset, length);
    return m_shared->fetch(offset, std::clamp<qint64>(m_shared->measure() - offset, 0, length));
}

Status Blob::keepInMemory() const
{
    const Result<QByteArray> bytes = read();
    if (!bytes)
        return bytes.error();
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->bytes = *bytes;
    m_shared->fetch = {};
    return Done{};
}

void Blob::keepInMemoryUpTo(qint64 limit) const
{
    if (size() <= limit)
        std::ignore = keepInMemory();
}

void Blob::relocate(const Blob &place) const
{
    const std::scoped_lock lock(m_shared->mutex, place.m_shared->mutex);
    if (m_shared->fetch) {
        m_shared->measure = place.m_shared->measure;
        m_shared->fetch = place.m_shared->fetch;
    }
}

bool operator==(const Blob &a, const Blob &b)
{
    if (a.identity() == b.identity())
        return true;
    if (a.size() != b.size())
        return false;
    constexpr qint64 stride = 4 * limits::megabyte;
    const qint64 size = a.size();
    for (qint64 offset = 0; offset == 0 || offset < size; offset += stride) {
        const Result<QByteArray> first = a.readPart(offset, stride);
        const Result<QByteArray> second = b.readPart(offset, stride);
        if (!first || !second || *first != *second)
            return false;
    }
    return true;
}

FileSet::const_iterator findIgnoringCase(const FileSet &files, const QString &name)
{
    if (const auto exact = files.find(name); exact != files.end())
        return exact;
    return std::ranges::find_if(files, [&](const FileSet::value_type &file) {
        return file.first.compare(name, Qt::CaseInsensitive) == 0;
    });
}

bool isOrdinaryName(const QString &name)
{
    return !name.isEmpty() && name != "." && name != ".." && !name.contains(u'/')
           && !name.contains(QChar::Null);
}

bool staysInside(const QString &path)
{
    // Windows takes a backslash for a slash, and drops the spaces that end a name.
    static const QRegularExpression leadsOut(
        R"(\A[A-Za-z]:|(?:\A|[/\\])(?:\.\.? *)?(?:[/\\]|\z)|\x00)");
    return path.isValidUtf16() && !leadsOut.match(path).hasMatch();
}

bool suitsWindows(const QString &path)
{
    static const QRegularExpression forbidden(
        R"([<>:"|?*\\\x00-\x1f]|[. ](?:/|\z)|)"
        R"((?:\A|/)(?:CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[1-9¹²³]) *(?:[./]|\z))",
        QRegularExpression::CaseInsensitiveOption);
    return staysInside(path) && !forbidden.match(path).hasMatch();
}

} // namespace tw

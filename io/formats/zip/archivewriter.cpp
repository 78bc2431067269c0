#include "io/format/filesource.h"
#include "io/formats/zip/archive.h"
#include "io/formats/zip/libzip.h"
#include "model/base/tr.h"

#include <QDir>

#include <set>

namespace tw {
namespace {

Error unwritableZip(zip_t *zip)
{
    return {
        .cause =
            Tr::tr("The ZIP file cannot be made: %1.").arg(QString::fromUtf8(zip_strerror(zip)))};
}

Result<QByteArray> contentOf(zip_source_t *source)
{
    zip_stat_t whole;
    if (zip_source_stat(source, &whole) == 0 && zip_source_open(source) == 0) {
        QByteArray bytes(static_cast<qsizetype>(whole.size), Qt::Uninitialized);
        const zip_int64_t count = zip_source_read(source, bytes.data(), whole.size);
        zip_source_close(source);
        if (count == bytes.size())
            return bytes;
    }
    return unreadableZip(zip_error_strerror(zip_source_error(source)));
}

Status requireRoomFor(const FileSet &files)
{
    qint64 total = 0;
    for (const auto &[path, blob] : files) {
        if (const Status counted = countUnpacked(path, blob.size(), total); !counted)
            return counted;
    }
    return requireEntryCount(std::ssize(files));
}

/// libzip does all of the changes when the archive is closed.
class ArchiveEdit
{
public:
    ArchiveEdit(zip_t *zip, FileSet before, const FileSet &after)
        : m_zip(zip), m_before(std::move(before)), m_after(after)
    {}

    Status apply()
    {
        survey();
        matchMembers();
        if (!makeWay())
            return unwritableZip(m_zip);
        for (const auto &[path, blob] : m_after) {
            if (const Status put = putFile(path, blob); !put)
                return put;
        }
        return zip_close(m_zip) == 0 ? Status(Done{}) : unwritableZip(m_zip);
    }

private:
    void survey()
    {
        for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip, 0); ++index) {
            const QString name =
                QString::fromUtf8(zip_get_name(m_zip, index, 0)).replace(u'\\', u'/');
            const QByteArray raw =
                QByteArray(zip_get_name(m_zip, index, ZIP_FL_ENC_RAW)).replace('\\', '/');
            const QStringList parts = name.split(u'/');
            const QByteArrayList rawParts = raw.split('/');
            for (qsizetype i = 0; parts.size() == rawParts.size() && i < parts.size(); ++i)
                m_rawNames[parts[i]] = rawParts[i];
            if (name.endsWith(u'/'))
                m_folders[index] = QDir::cleanPath(name);
            else if (const Result<QString> path = entryPath(name); path && !path->isEmpty())
                m_indices[*path] = index;
        }
    }

    /// Finds for each file the member that it was, if any.
    void matchMembers()
    {
        std::multimap<std::pair<QString, qint64>, QString> unclaimed;
        for (const auto &[path, blob] : m_before) {
            if (const auto next = m_after.find(path); next != m_after.end() && next->second == blob)
                m_sources[path] = path;
            else
                unclaimed.emplace(std::pair(fileNameOf(path), blob.size()), path);
        }
        for (const auto &file : m_after) {
            const auto [first, end] =
                unclaimed.equal_range({fileNameOf(file.first), file.second.size()});
            const auto same = m_sources.contains(file.first)
                                  ? end
                                  : std::find_if(first, end, [&](const auto &member) {
                                        return m_before.at(member.second) == file.second;
                                    });
            if (same != end) {
                m_sources[file.first] = same->second;
                unclaimed.erase(same);
            }
        }
        for (const auto &member : unclaimed) {
            const bool isEdited =
                m_after.contains(member.second) && !m_sources.contains(member.second);
            (isEdited ? m_edited : m_gone).insert(member.second);
        }
    }

    /// Removes what is gone, and moves aside what moves, since two may be changing places.
    bool makeWay()
    {
        bool isDone = true;
        for (const QString &path : m_gone)
            isDone = isDone && zip_delete(m_zip, m_indices.at(path)) == 0;
        for (const auto &[path, source] : m_sources) {
            const QByteArray aside = "/aside/" + QByteArray::number(qint64{m_indices.at(source)});
            isDone =
                isDone
                && (path == source
                    || zip_file_rename(m_zip, m_indices.at(source), aside.constData(), 0) == 0);
        }
        // The game takes a level's folder for a level even when it is empty.
        const MemorySource before(m_before);
        const MemorySource after(m_after);
        for (const auto &[index, folder] : m_folders) {
            QString filled = folder;
            while (!filled.isEmpty() && !before.isFolder(filled))
                filled = folderOf(filled);
            isDone =
                isDone
                && (filled.isEmpty() || after.isFolder(filled) || zip_delete(m_zip, index) == 0);
        }
        return isDone;
    }

    /// Names from old Windows are in a code page that nothing states, so only their bytes are
    /// right.
    std::pair<QByteArray, zip_flags_t> storedName(const QString &path) const
    {
        QByteArrayList parts;
        for (const QString &part : path.split(u'/'))
            parts.append(m_rawNames.contains(part) ? m_rawNames.at(part) : part.toUtf8());
        const QByteArray name = parts.join('/');
        return {name, name.isValidUtf8() ? ZIP_FL_ENC_UTF_8 : ZIP_FL_ENC_CP437};
    }

    Status putFile(const QString &path, const Blob &blob)
    {
        const auto [name, encoding] = storedName(path);
        if (const auto source = m_sources.find(path); source != m_sources.end()) {
            const bool isThere =
                source->second == path
                || zip_file_rename(m_zip, m_indices.at(source->second), name.constData(), encoding)
                       == 0;
            return isThere ? Status(Done{}) : unwritableZip(m_zip);
        }
        const Result<QByteArray> content = blob.read();
        if (!content)
            return content.error();
        m_contents.append(*content);
        ZipSourceHandle source = sourceOver(m_contents.constLast());
        const bool isEdited = m_edited.contains(path);
        const zip_int64_t result =
            isEdited ? zip_file_replace(m_zip, m_indices.at(path), source.get(), 0)
                     : zip_file_add(m_zip, name.constData(), source.get(), encoding);
        if (result < 0)
            return unwritableZip(m_zip);
        std::ignore = source.release();
        return (isEdited ? dropOldTime(m_indices.at(path)) : markAsNew(result))
                   ? Status(Done{})
                   : unwritableZip(m_zip);
    }

    /// Info-ZIP keeps a second time, which would win over the new one.
    bool dropOldTime(zip_int64_t index)
    {
        constexpr zip_uint16_t extendedTime = 0x5455;
        return zip_file_extra_field_delete_by_id(m_zip, index, extendedTime, ZIP_EXTRA_FIELD_ALL,
                                                 ZIP_FL_LOCAL | ZIP_FL_CENTRAL)
               == 0;
    }

    bool markAsNew(zip_int64_t index)
    {
        // Noon on 1 January 2000. libzip takes it through local time and back, and no zone skips
        // it.
        constexpr zip_uint16_t dosTime = 12U << 11U;
        constexpr zip_uint16_t dosDate = 20U << 9U | 1U << 5U | 1U;
        constexpr zip_uint32_t plainFile = 0100644U << 16U; // a Unix mode
        return zip_file_set_dostime(m_zip, index, dosTime, dosDate, 0) == 0
               && zip_file_set_external_attributes(m_zip, index, 0, ZIP_OPSYS_UNIX, plainFile) == 0;
    }

    zip_t *m_zip;
    const FileSet m_before;
    const FileSet &m_after;
    std::map<QString, zip_int64_t> m_indices;
    std::map<zip_int64_t, QString> m_folders;
    std::map<QString, QByteArray> m_rawNames;
    std::map<QString, QString> m_sources; ///< For a path after, that of the same member before.
    std::set<QString> m_edited;
    std::set<QString> m_gone;
    QByteArrayList m_contents; ///< They must live until the archive is closed.
};

/// For an archive that is to be changed. Where its first half stays, libzip goes on writing in the
/// very bytes that it was given, and version 1.7 then frees them, so it must have a copy of its
/// own.
ZipSourceHandle sourceOwning(const QByteArray &bytes)
{
    void *copy =
        bytes.isEmpty()
            ? nullptr
            : std::malloc(bytes.size()); // NOLINT(cppcoreguidelines-no-malloc): libzip frees it
    if (copy)
        std::memcpy(copy, bytes.constData(), bytes.size());
    return {zip_source_buffer_create(copy, bytes.size(), 1, nullptr), zip_source_free};
}

} // namespace

Result<QByteArray> writeArchive(const FileSet &files, const QByteArray &former)
{
    if (const Status allowed = requireRoomFor(files); !allowed)
        return allowed.error();
    const Result<FileSet> before = former.isEmpty() ? FileSet() : readArchive(former);
    if (!before)
        return before.error();
    const ZipSourceHandle target = sourceOwning(former);
    Result<ZipHandle> zip = openZip(target, former.isEmpty() ? ZIP_TRUNCATE : 0);
    if (!zip)
        return zip.error();
    if (const Status applied = ArchiveEdit(zip->get(), *before, files).apply(); !applied)
        return applied.error();
    std::ignore = zip->release();
    return contentOf(target.get());
}

} // namespace tw

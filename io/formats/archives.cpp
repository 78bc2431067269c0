#include "io/formats/archives.h"

#include "io/formats/registry.h"
#include "io/formats/zip/zipformat.h"
#include "model/base/tr.h"

namespace tw {
namespace {

/// Whether `path` is a bank. A file that only belongs to one, such as a data.txt, is not.
bool isPackedBank(const FileSource &source, const QString &path)
{
    if (source.file(joinPath(path, descriptionName)))
        return true;
    return std::ranges::any_of(allFormats(), [&](const Format *format) {
        const auto found = format == &zipFormat() ? std::nullopt : format->locate(source, path);
        return found && (source.isFolder(path) || found->path() == path)
               && format->isEvident(source, *found);
    });
}

/// The shallowest folders that hold a bank or, if none does, the files that are one.
QStringList banksUnder(const FileSource &source, const QString &top)
{
    const auto isNoBank = [&](const QString &path) { return !isPackedBank(source, path); };
    QStringList files;
    for (QStringList folders{top}; !folders.isEmpty();) {
        QStringList found = folders;
        found.removeIf(isNoBank);
        if (!found.isEmpty())
            return found;
        for (const QString &folder : std::exchange(folders, {})) {
            for (const QString &name : source.list(folder)) {
                const QString path = joinPath(folder, name);
                (source.isFolder(path) ? folders : files).append(path);
            }
        }
    }
    files.removeIf(isNoBank);
    return files;
}

Result<Opened> readOnlyBank(const FileSource &source, const QString &top)
{
    const QStringList banks = banksUnder(source, top);
    if (banks.isEmpty())
        return Error{.cause = Tr::tr("The ZIP file holds no levels.")};
    if (banks.size() > 1) {
        return Error{.cause = Tr::tr("The ZIP file holds both %1 and %2. Unpack it and open one.")
                                  .arg(banks[0].mid(top.size() + 1), banks[1].mid(top.size() + 1))};
    }
    return readBank(source, banks.first());
}

} // namespace

const Format &zipFormat()
{
    static const std::unique_ptr<Format> format = makeZipFormat(readOnlyBank);
    return *format;
}

bool holdsBank(const FileSource &source, const QString &top)
{
    return !banksUnder(source, top).isEmpty();
}

} // namespace tw

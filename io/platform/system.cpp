#include "io/platform/system.h"

#include "model/base/limits.h"

#include <QDir>
#include <QFileInfo>

// What is the same on every system. The rest is in posix/ and windows/.

namespace tw::sys {

bool existsAsSpelt(const QString &path)
{
    const QFileInfo file(path);
    return exists(path) && namesIn(file.path()).contains(file.fileName());
}

bool isLink(const QString &path)
{
    const QFileInfo file(path);
    return file.isSymbolicLink() || file.isJunction();
}

QString linkTarget(const QString &path)
{
    QString target = path;
    for (int hops = 0; hops < limits::nesting && QFileInfo(target).isSymbolicLink(); ++hops) {
        // A relative link counts from where its folder really is, which may be through a link too.
        const QFileInfo link(target);
        const QString folder = QFileInfo(link.path()).canonicalFilePath();
        target = QFileInfo(joinPath(folder, link.fileName())).symLinkTarget();
    }
    return target;
}

QString throughLinks(const QString &path)
{
    for (qsizetype at = path.indexOf("/.."); at >= 0; at = path.indexOf("/..", at + 1)) {
        const QString before = QDir::cleanPath(path.left(at));
        const QString after = path.mid(at + 3);
        if ((after.isEmpty() || after.startsWith(u'/')) && isLink(before)
            && QFileInfo(before).isDir())
            return throughLinks(QDir::cleanPath(QDir(before).canonicalPath() + "/..") + after);
    }
    return path;
}

Status forEachPart(const Blob &content, const std::function<Status(const QByteArray &)> &use)
{
    constexpr qint64 partBytes = 16 * limits::megabyte;
    if (content.size() > limits::bankBytes)
        return content.read(limits::bankBytes).error();
    for (qint64 offset = 0;; offset += partBytes) {
        const Result<QByteArray> part = content.readPart(offset, partBytes);
        if (!part)
            return part.error();
        if (Status used = use(*part); !used || part->size() < partBytes)
            return used;
    }
}

} // namespace tw::sys

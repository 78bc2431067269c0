#include "tests/support/files.h"

#include "io/files/bankfiles.h"

#include <QDirIterator>

namespace tw::test {

QString projectPath(const QString &path)
{
    // The tests for Windows are built on another machine than the one that runs them.
    return joinPath(QDir::fromNativeSeparators(
                        qEnvironmentVariable("TILEWRIGHT_SOURCE_DIR", TILEWRIGHT_SOURCE_DIR)),
                    path);
}

QString referencePath(const QString &path)
{
    return QDir::cleanPath(joinPath(projectPath("../shared/data"), path));
}

QByteArray bytesOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void putFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
}

Tree treeOf(const QString &folder)
{
    Tree tree;
    QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString path = files.next();
        tree[QDir(folder).relativeFilePath(path)] = bytesOf(path);
    }
    return tree;
}

Tree treeOf(const FileSet &files)
{
    Tree tree;
    for (const auto &[path, blob] : files)
        tree[path] = *blob.read();
    return tree;
}

void putTree(const QString &folder, const Tree &tree)
{
    for (const auto &[path, bytes] : tree)
        putFile(joinPath(folder, path), bytes);
}

void putBank(const QString &path, const Bank &bank)
{
    if (!prepareExport(bank, **chooseFormat(bank, path), path)->commit())
        qFatal("cannot write %s", qPrintable(path));
}

} // namespace tw::test

#pragma once

#include "model/bank/bank.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace tw::test {

/// A path in the project, such as "tests/data/x".
QString projectPath(const QString &path);
/// A path among the real games' files, which lie beside the project and are not part of it.
QString referencePath(const QString &path);

/// One of the inputs that once showed a fault.
inline QString faultPath(const QString &name)
{
    return projectPath("tests/data/faults/" + name);
}

QByteArray bytesOf(const QString &path);
/// Makes the folders on the way too.
void putFile(const QString &path, const QByteArray &bytes);
/// Every file beneath a folder, hidden ones too, with its content.
using Tree = std::map<QString, QByteArray>;
Tree treeOf(const QString &folder);
Tree treeOf(const FileSet &files);
void putTree(const QString &folder, const Tree &tree);
/// In the format that the name asks for, in place of what is there.
void putBank(const QString &path, const Bank &bank);

} // namespace tw::test

#define NEEDS_REFERENCE_DATA()                                                                     \
    if (!QFileInfo::exists(tw::test::referencePath({})))                                           \
    QSKIP("The real games' files are not beside the project.")

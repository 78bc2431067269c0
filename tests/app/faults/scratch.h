#pragma once

#include "tests/app/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace tw::test {

/// A folder for copies of inputs, since `--fix` changes what it is given.
class Scratch : public QTemporaryDir
{
public:
    QString copyOf(const QString &source, const QString &name = {}) const
    {
        QString path = filePath(name.isEmpty() ? QFileInfo(source).fileName() : name);
        if (QFileInfo(source).isDir())
            putTree(path, treeOf(source));
        else
            putFile(path, bytesOf(source));
        return path;
    }

    QString campaign(const QString &name = "campaign") const
    {
        return copyOf(projectPath("resources/samples/snakepp"), name);
    }
};

inline QJsonValue levelInfo(const QString &path)
{
    return QJsonValue(run({"info", path, "--json", "--cells"}).json())["levels"][0];
}

} // namespace tw::test

#include "editor/files/recoveryfiles.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <cstdlib>

/// The input is a recovery manifest, in which "@" stands for its own folder. The files of the
/// sample lie beside it. What is recovered must check, and be kept aside again.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    using namespace tw;
    static const QTemporaryDir folder;
    const QDir sample(TILEWRIGHT_SOURCE_DIR "/tests/data/recovery/version1");
    for (const char *name : {"level-2.dlv", "file-7"}) {
        if (!QFile::exists(folder.filePath(name)))
            QFile::copy(sample.filePath(name), folder.filePath(name));
    }

    const QByteArray bytes =
        QByteArray(data, static_cast<qsizetype>(size)).replace('@', folder.path().toUtf8());
    // The document that a manifest names is opened, so it must lie in that folder.
    const QString path = QJsonDocument::fromJson(bytes).object().value("path").toString();
    if (!path.isEmpty() && !QDir::cleanPath(path).startsWith(folder.path() + u'/'))
        return -1;
    QFile manifest(folder.filePath("manifest.json"));
    if (!manifest.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || manifest.write(bytes) < 0)
        std::abort();
    if (const Result<Recovered> recovered = readRecovery(folder.path())) {
        recovered->document->check();
        recoveryPlanner (*recovered->document)();
    }
    return 0;
}

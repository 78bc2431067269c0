#include "editor/files/recoveryfiles.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <cstdlib>

namespace {

using namespace tw;

/// Enters a folder with the files that the sample manifest names.
bool enterSample()
{
    static const QTemporaryDir folder;
    const QDir sample(TILEWRIGHT_SOURCE_DIR "/tests/data/recovery/version1");
    for (const QString &name : sample.entryList(QDir::Files))
        QFile::copy(sample.filePath(name), folder.filePath(name));
    return QDir::setCurrent(folder.path());
}

} // namespace

/// The input is a recovery manifest. What is recovered must check, and be kept aside again.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static const bool isInSample = enterSample();
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    // The document that a manifest names is opened, so it must not lie outside that folder.
    const QString path = QJsonDocument::fromJson(bytes).object().value("path").toString();
    if (path.contains(u'/') || path.contains(".."))
        return -1;
    QFile manifest("manifest.json");
    if (!isInSample || !manifest.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        std::abort();
    manifest.write(bytes);
    if (const Result<Recovered> recovered = readRecovery(QDir::currentPath())) {
        recovered->document->checker()();
        planRecovery(*recovered->document);
    }
    return 0;
}

#include "tests/support/system.h"

#include "tests/support/files.h"

#include <QFile>
#include <QTemporaryDir>

#include <csignal>

#include <sys/resource.h>

namespace tw::test {
namespace {

QByteArray latin1NameIn(const QString &folder)
{
    return QFile::encodeName(folder) + "/Zo\xeb";
}

} // namespace

System thisSystem()
{
    return System::Posix;
}

void moveHomeTo(const QString &folder)
{
    qputenv("QT_QPA_PLATFORM",
            "offscreen:configfile=" + projectPath("tests/data/screens.json").toUtf8());
    qputenv("XDG_RUNTIME_DIR", folder.toUtf8());
    // Opening a folder recovers the saves just below it, and a path that is being typed passes
    // through /tmp. Suites that run side by side must not find each other's folders there.
    static const QTemporaryDir ownTemp;
    // One test steps down from root, and has to get in.
    QFile::setPermissions(ownTemp.path(), QFile::permissions(ownTemp.path()) | QFile::ReadOther
                                              | QFile::ExeOther | QFile::ReadGroup
                                              | QFile::ExeGroup);
    qputenv("TMPDIR", ownTemp.path().toUtf8());
    // Only the music test starts a server.
    qputenv("SDL_AUDIODRIVER", "pulseaudio");
    qputenv("PULSE_SERVER", "unix:" + folder.toUtf8() + "/sound");
    // macOS goes by the last of these.
    for (const char *variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "CFFIXED_USER_HOME"})
        qputenv(variable, folder.toUtf8() + "/Zoë дом 家");
}

void dieAtOnce()
{
    std::raise(SIGKILL);
    std::abort();
}

bool makeLink(const QString &target, const QString &link)
{
    return QFile::link(target, link);
}

bool putFileNamedInLatin1(const QString &folder)
{
    std::FILE *file = std::fopen(latin1NameIn(folder), "w");
    return file && std::fclose(file) == 0;
}

void removeFileNamedInLatin1(const QString &folder)
{
    std::remove(latin1NameIn(folder));
}

Hold limitFileSize(int bytes)
{
    auto *usual = new rlimit{};
    getrlimit(RLIMIT_FSIZE, usual);
    const rlimit tight{static_cast<rlim_t>(bytes), usual->rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    return {usual, [](const rlimit *former) {
                setrlimit(RLIMIT_FSIZE, former);
                delete former;
            }};
}

Hold holdOpen(const QString &path, Holder)
{
    const auto file = std::make_shared<QFile>(path);
    return file->open(QIODevice::ReadOnly) ? file : nullptr;
}

} // namespace tw::test

/// SDL 2.26 loses 88 bytes of PulseAudio's each time that it starts to play. libdbus loses a
/// buffer where there is a display but no session bus.
extern "C" const char *__lsan_default_suppressions()
{
    return "leak:pa_xmalloc\nleak:libdbus-1.so";
}

#include "tests/support/suite.h"

#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

namespace tw::test {
namespace {

std::map<QString, SuiteFactory> &suites()
{
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char *file, SuiteFactory factory)
{
    const QString name = QString(file).section("/tests/", -1).remove("_test.cpp");
    return suites().emplace(name, factory).second;
}

} // namespace tw::test

/// Runs the suite named first, with QtTest's usual arguments after it; with none, all of them.
int main(int argc, char **argv)
{
    // Tests need no display, and must not touch the settings or recovery files of whoever runs
    // them. Their home folder has a name that is not plain.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM",
            "offscreen:configfile=" TILEWRIGHT_SOURCE_DIR "/tests/data/screens.json");
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("PULSE_SERVER",
            "unix:" + home.filePath("sound").toUtf8()); // only the music test starts one
    for (const char *variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.filePath("Zoë дом 家").toUtf8());
    const Application application(argc, argv);
    QCoreApplication::setOrganizationName("tilewright");
    QCoreApplication::setApplicationName("tilewright");

    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int failures = 0;
    int runs = 0;
    for (const auto &[name, factory] : tw::test::suites()) {
        if (wanted.isEmpty() || name == wanted) {
            failures += QTest::qExec(std::unique_ptr<QObject>(factory()).get(), arguments);
            ++runs;
        }
    }
    return failures == 0 && runs > 0 ? 0 : 1;
}

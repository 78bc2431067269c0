#include "tests/editor/fixture.h"

#include <QProcess>

namespace tw::test {

/// Against a PulseAudio server of its own, whose sound goes nowhere but can be listened to.
class MusicTest : public QObject
{
    Q_OBJECT

    QProcess m_server;

private Q_SLOTS:
    void initTestCase()
    {
        const QString socket = qEnvironmentVariable("PULSE_SERVER").section(u':', 1);
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--exit-idle-time=30", "--use-pid-file=no",
                        "--disable-shm", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + socket, "-L",
                        "module-null-sink sink_name=nowhere norewinds=1"});
        QVERIFY2(m_server.waitForStarted(),
                 "PulseAudio is not installed. scripts/test installs it.");
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(socket), 60'000);
    }

    void cleanupTestCase()
    {
        m_server.terminate();
        m_server.waitForFinished();
    }

    void itPlaysAfterFiftyRestarts()
    {
        Level level = snakeLevel({"R......E"});
        level.attachments["music.wav"] = Blob(bytesOf(faultPath("tone.wav")));
        Editor editor(level);
        editor.keys("F5");
        for (int restart = 0; restart < 50; ++restart) {
            QTest::qWait(restart % 5 * 10);
            editor.keys(restart % 2 == 0 ? "R" : "F5 F5");
        }
        QProcess listener;
        listener.start("parec", {"--device=nowhere.monitor", "--raw", "--latency-msec=20"});
        qsizetype audible = 0;
        connect(&listener, &QProcess::readyRead, this, [&] {
            const QByteArray bytes = listener.readAll();
            audible += bytes.size() - bytes.count('\0');
        });
        // More than the tone is long, so it has looped.
        const bool wasHeard = QTest::qWaitFor([&] { return audible > 200'000; }, 60'000);
        listener.kill();
        listener.waitForFinished();
        QVERIFY(wasHeard);
    }
};

TILEWRIGHT_TEST(MusicTest)

} // namespace tw::test

#include "music_test.moc"

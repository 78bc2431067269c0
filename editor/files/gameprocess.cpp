#include "editor/files/gameprocess.h"

#include "editor/files/commandfield.h"
#include "io/platform/childprocess.h"
#include "model/base/tr.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace tw {

using namespace std::chrono_literals;

class GameProcess::Child final : public QProcess
{
public:
    /// A `QProcess` would kill the game, perhaps while that is saving.
    ~Child() override { setProcessState(NotRunning); }
    Child() = default;
    Q_DISABLE_COPY_MOVE(Child)
};

GameProcess::GameProcess() : m_child(std::make_unique<Child>())
{
    sys::prepareChild(*m_child);
    m_child->setProcessChannelMode(QProcess::MergedChannels);
    m_child->setStandardInputFile(QProcess::nullDevice());
    m_outputClock.setInterval(50ms);
    m_patience.setInterval(2s);
    m_patience.setSingleShot(true);

    connect(&m_outputClock, &QTimer::timeout, this, &GameProcess::passOutputOn);
    connect(&m_patience, &QTimer::timeout, this, [this] { sys::killChild(*m_child); });
    connect(m_child.get(), &QProcess::readyRead, this,
            [this] { m_output.add(m_child->readAll()); });
    connect(m_child.get(), &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            noteEnd(Tr::tr("The game could not be started.") + u' ' + m_child->errorString(), true);
    });
    connect(m_child.get(), &QProcess::finished, this, [this](int code, QProcess::ExitStatus how) {
        if (m_isStopping)
            noteEnd(Tr::tr("The game was stopped."), false);
        else if (how == QProcess::CrashExit)
            noteEnd(Tr::tr("The game crashed."), true);
        else if (code != 0)
            noteEnd(Tr::tr("The game ended with exit code %1.").arg(code), true);
        else
            noteEnd(Tr::tr("The game ended."), false);
    });
}

GameProcess::~GameProcess()
{
    m_child->disconnect(this);
    if (!isRunning())
        return;
    sys::askChildToEnd(*m_child);
    for (const QDeadlineTimer grace(1s); isRunning() && !grace.hasExpired();) {
        m_child->waitForFinished(10);
        m_child->skip(m_child->bytesAvailable());
    }
}

void GameProcess::start(const QStringList &words, const QString &folder)
{
    stop();
    m_next = {words, folder};
    startNext();
}

void GameProcess::stop()
{
    m_next.reset();
    if (!isRunning() || std::exchange(m_isStopping, true))
        return;
    sys::askChildToEnd(*m_child);
    m_patience.start();
}

bool GameProcess::isRunning() const
{
    return m_child->state() != QProcess::NotRunning;
}

void GameProcess::startNext()
{
    if (!m_next || isRunning())
        return;
    const Request request = *std::exchange(m_next, std::nullopt);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Python would hold back what it prints to a pipe until it ends.
    environment.insert("PYTHONUNBUFFERED", "1");
    m_child->setProcessEnvironment(environment);
    m_child->setWorkingDirectory(request.folder);
    m_output.addLine("> " + withHiddenShown(lineOfCommand(request.words)));
    m_outputClock.start();
    m_child->start(request.words.first(), request.words.mid(1));
    Q_EMIT runningChanged();
}

void GameProcess::noteEnd(const QString &how, bool isFailure)
{
    m_patience.stop();
    m_isStopping = false;
    m_output.addLine(how);
    Q_EMIT runningChanged();
    if (isFailure)
        Q_EMIT failed(how);
    // Later, since the process is still tidying up.
    QTimer::singleShot(0, this, &GameProcess::startNext);
}

void GameProcess::passOutputOn()
{
    if (const QStringList lines = m_output.take(); !lines.isEmpty())
        Q_EMIT printed(lines);
    if (m_output.isEmpty() && !isRunning())
        m_outputClock.stop();
}

} // namespace tw

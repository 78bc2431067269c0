#pragma once

#include "editor/files/outputqueue.h"

#include <QTimer>

#include <memory>
#include <optional>

namespace tw {

/// The real game while it runs. A window has one at a time.
class GameProcess final : public QObject
{
    Q_OBJECT

public:
    GameProcess();
    /// Asks the game to close, and waits a moment. One that needs longer is left to end by itself.
    ~GameProcess() override;
    Q_DISABLE_COPY_MOVE(GameProcess)

    /// If the game is running, that ends first.
    void start(const QStringList &words, const QString &folder);
    /// Asks the game to close, and makes it if it does not.
    void stop();
    bool isRunning() const;

Q_SIGNALS:
    void runningChanged();
    /// What the game prints, between lines that say what was started and how it ended.
    void printed(const QStringList &lines);
    /// It could not start, or ended with an error that nobody asked for.
    void failed(const QString &how);

private:
    class Child;
    struct Request
    {
        QStringList words;
        QString folder;
    };

    void startNext();
    void noteEnd(const QString &how, bool isFailure);
    void passOutputOn();

    std::unique_ptr<Child> m_child;
    std::optional<Request> m_next;
    OutputQueue m_output;
    QTimer m_outputClock;
    QTimer m_patience;
    bool m_isStopping = false;
};

} // namespace tw

#include "editor/files/autosave.h"

#include "editor/files/recoveryfiles.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "model/base/tr.h"

#include <QDir>
#include <QStandardPaths>
#include <QThread>
#include <QUuid>

namespace tw {
namespace {

/// Null unless the user wants the work, and it can be read.
std::unique_ptr<Document> askToRecover(QWidget *window, const QString &folder)
{
    const Result<QString> path = recoveredPath(folder);
    if (QDir().rmdir(folder)) // the crash came before its first copy was complete
        return nullptr;
    const QString name = path && !path->isEmpty() ? *path : Tr::tr("Untitled");
    const QString time = QLocale().toString(QFileInfo(folder).lastModified(), QLocale::ShortFormat);
    const std::size_t answer =
        ask(window, Tr::tr("Tilewright ended with unsaved work. Recover it?"), name + u'\n' + time,
            {{Tr::tr("&Recover")},
             {Tr::tr("&Discard"), QMessageBox::DestructiveRole},
             {Tr::tr("&Later"), QMessageBox::RejectRole}});
    if (answer == 1)
        QDir(folder).removeRecursively();
    if (answer != 0)
        return nullptr;
    const auto read = [folder, home = QThread::currentThread()] {
        Result<Recovered> found = readRecovery(folder);
        if (found)
            found->document->moveToThread(home);
        return found;
    };
    std::optional<Recovered> recovered = tryWithProgress(
        window, Tr::tr("Recovering…"), Tr::tr("The work could not be recovered."), read);
    if (!recovered)
        return nullptr;
    if (recovered->isOutdated) {
        showNote(window, Tr::tr("The files have changed or gone since this work was done."),
                 Tr::tr("What you had edited is here; the rest is as the files are now. Look it "
                        "over before you save."));
    }
    return std::move(recovered->document);
}

} // namespace

Autosave::Autosave(Workspace &workspace)
    : m_workspace(workspace),
      m_folder(joinPath(home(), QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_folder + ".lock")
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(5));
    connect(&m_timer, &QTimer::timeout, this, &Autosave::copyAside);
    connect(&workspace, &Workspace::changed, this, &Autosave::follow);
}

Autosave::~Autosave()
{
    m_writing.waitForEnd();
}

QString Autosave::home()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

void Autosave::follow()
{
    if (!m_workspace.document() || !m_workspace.document()->isModified())
        discard();
    else if (!m_timer.isActive())
        m_timer.start();
}

void Autosave::copyAside()
{
    // During a wait, a save may be moving the files that it would read.
    if (m_writing.isRunning() || isWaitingForWork()) {
        m_timer.start();
        return;
    }
    if (!m_lock.isLocked() && QDir().mkpath(home()))
        m_lock.tryLock();
    const auto write = [folder = m_folder, plan = recoveryPlanner(*m_workspace.document())] {
        return writeRecovery(folder, plan());
    };
    m_writing.start(write, [this](const Status &written) {
        if (!std::exchange(m_hasFailed, !written) && !written)
            Q_EMIT m_workspace.message(
                Tr::tr("Unsaved work could not be copied aside: %1").arg(written.error().text()));
    });
}

void Autosave::discard()
{
    m_timer.stop();
    if (!m_lock.isLocked())
        return;
    m_writing.waitForEnd();
    QDir(m_folder).removeRecursively();
    m_lock.unlock();
}

bool Autosave::offerRecovery(QWidget *window, const std::function<Autosave &()> &another)
{
    bool isTaken = false;
    for (const QFileInfo &entry :
         QDir(home()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QLockFile lock(entry.filePath() + ".lock");
        lock.setStaleLockTime(0); // only the death of its owner frees it
        // A lock file that is empty or from another machine does not tell of that. Removing it
        // fails for as long as its owner has it open.
        const bool isFree = lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock());
        if (auto document = isFree ? askToRecover(window, entry.filePath()) : nullptr)
            (std::exchange(isTaken, true) ? another() : *this)
                .adopt(window, entry.filePath(), std::move(document));
    }
    return isTaken;
}

void Autosave::adopt(QWidget *window, const QString &folder, std::unique_ptr<Document> document)
{
    m_workspace.setDocument(std::move(document));
    // The old copy goes only once there is a new one.
    copyAside();
    if (isCopying() && waitWithProgress(window, Tr::tr("Recovering…"), m_writing) && !m_hasFailed)
        QDir(folder).removeRecursively();
}

} // namespace tw

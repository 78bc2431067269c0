#pragma once

#include "editor/jobs/job.h"
#include "editor/workspace/workspace.h"

#include <QLockFile>
#include <QTimer>

namespace tw {

/// Copies unsaved work aside a few seconds after each edit, and offers it back after a crash. It
/// never writes the user's own files.
class Autosave final : public QObject
{
    Q_OBJECT

public:
    explicit Autosave(Workspace &workspace);
    ~Autosave() override;

    /// Where the copies of all windows go.
    static QString home();
    /// Offers the work that programs which are no longer running left. The first that is taken
    /// opens here, and each other one where `another` says. True if any is taken.
    bool offerRecovery(QWidget *window, const std::function<Autosave &()> &another);
    /// Starts a copy now, unless one is being made.
    void copyAside();
    bool isCopying() const { return m_writing.isRunning(); }
    /// The user has given the work up.
    void discard();

private:
    void follow();
    void adopt(QWidget *window, const QString &folder, std::unique_ptr<Document> document);

    Workspace &m_workspace;
    QString m_folder;
    QLockFile m_lock;
    QTimer m_timer;
    bool m_hasFailed = false; ///< The last copy did, and the user has been told.
    Job m_writing;
};

} // namespace tw

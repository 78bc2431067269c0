#pragma once

#include "editor/commands/commands.h"
#include "editor/files/autosave.h"
#include "editor/files/descriptionwatcher.h"
#include "editor/files/gameprocess.h"
#include "editor/files/watcher.h"

class QStackedWidget;

namespace tw {

class Docks;

/// One window with one document. It only puts the context together.
class MainWindow final : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Shows a new window, which deletes itself when closed.
    static MainWindow *create();

    const WindowContext &context() const { return m_context; }
    Autosave &autosave() { return m_autosave; }
    /// Of all unsaved work that a crash has left. True if some is now open here.
    bool offerRecovery();
    /// The last file, if there is one.
    void openUsual();

protected:
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    bool focusNextPrevChild(bool isNext) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    enum class Page : std::uint8_t { Welcome, Canvas, Play, Overview, Scheme };

    /// Built when it is first wanted.
    QWidget *pageOf(Page page);
    void showPage();
    void showTitle();
    void fitToPlay();
    void reveal(const Problem &problem);

    Workspace m_workspace;
    Checker m_checker{m_workspace};
    PlayTest m_test{m_workspace};
    FileFlow m_files{this, m_workspace};
    Watcher m_watcher{this, m_workspace};
    DescriptionWatcher m_descriptionWatcher{m_workspace};
    Autosave m_autosave{m_workspace};
    GameProcess m_realGame;
    Actions m_actions{*this};
    WindowContext m_context;
    QStackedWidget *m_pages;
    std::map<Page, QWidget *> m_made;
    std::unique_ptr<Docks> m_docks;
    /// While play-test has the whole screen: how the window was before.
    std::optional<Qt::WindowStates> m_stateBeforePlay;
};

} // namespace tw

#pragma once

#include "editor/commands/commands.h"

class QDockWidget;

namespace tw {

class ProblemsPanel;

/// The panels around the canvas. Each shows only for documents that it suits, and is remembered.
class Docks final : public QObject
{
    Q_OBJECT

public:
    Docks(QMainWindow &window, const WindowContext &context);

    ProblemsPanel &problems() const { return *m_problems; }
    void saveLayout();
    /// Whether `widget` is in a panel that lies behind another.
    bool covers(const QWidget *widget) const;
    /// Shows those that suit the document now.
    void follow();

private:
    struct Entry
    {
        QDockWidget *dock;
        Condition suits;
        Condition hasContent; ///< If there is one, the panel takes no room without it, unless it is
                              ///< asked for.
        bool isAskedFor = false;
        bool isShown = false; ///< Whether it suited when the panels were last arranged.
    };

    QDockWidget *add(const QString &id, const QString &title, QWidget *panel,
                     Qt::DockWidgetArea area, Condition suits);
    void settle();
    void addSidePanels();
    void addBottomPanels();
    void addCommands();
    bool belongs(const Entry &entry) const;
    void noteClosed();
    void arrange();
    void addProblemCommands();
    void summon(const QString &id);

    QMainWindow &m_window;
    const WindowContext &m_context;
    std::vector<Entry> m_entries;
    ProblemsPanel *m_problems = nullptr;

    /// Places and sizes as they were with a bank open; empty for the defaults.
    QByteArray m_layout;
    QStringList m_closed; ///< By the user.
    bool m_isArranged = false;
    bool m_areAllHidden = false;
    /// The game of the last level shown, so that stepping over an empty slot moves no panel.
    const Game *m_game = nullptr;
};

} // namespace tw

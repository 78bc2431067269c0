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
    Docks(QMainWindow &window, const Parts &parts);

    ProblemsPanel &problems() const { return *m_problems; }
    void saveLayout();

private:
    struct Entry
    {
        QDockWidget *dock;
        Condition suits;
        bool isSuited = true;
        bool isWanted = true; ///< Whether the user had it open when it last suited.
    };

    QDockWidget *add(const QString &id, const QString &title, QWidget *panel,
                     Qt::DockWidgetArea area, Condition suits);
    void addSidePanels();
    void addBottomPanels();
    void addCommands();
    void setSuited(Entry &entry, bool isSuited) const;
    void follow();
    void restoreLayout(const QByteArray &layout);

    QMainWindow &m_window;
    const Parts &m_parts;
    std::vector<Entry> m_entries;
    ProblemsPanel *m_problems = nullptr;
    QByteArray m_defaultLayout;
    /// That of the last level shown, so that stepping over an empty slot moves no panel.
    const Game *m_game = nullptr;
};

} // namespace tw

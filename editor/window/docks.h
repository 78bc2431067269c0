#pragma once

#include "editor/context/windowcontext.h"

class QDockWidget;

namespace tw {

/// The panels around the canvas. Each is built when it is first shown, shows only while it is of
/// use, and is remembered.
class Docks final : public QObject
{
    Q_OBJECT

public:
    /// Results lies in `middle`, under the canvas, so that the bank can run under all the rest.
    Docks(QMainWindow &window, QMainWindow &middle, const WindowContext &context);

    void saveLayout();
    /// Whether `widget` is in a panel that lies behind another.
    bool covers(const QWidget *widget) const;
    /// Shows those that suit the document now.
    void follow();

private:
    struct Entry
    {
        QDockWidget *dock;
        std::function<QWidget *()> make;
        Condition suits;
        Condition isUsable;
        bool isShown = false; ///< Whether it suited when the panels were last arranged.
    };

    void add(const QString &id, const QString &title, Entry entry);
    void addPanels();
    void addCommands();
    const Entry &entryOf(Panel panel) const { return m_entries[static_cast<std::size_t>(panel)]; }
    bool belongs(const Entry &entry) const;
    static void show(const Entry &entry, bool isVisible);
    void noteClosed();
    void placeAsUsual();
    void arrange();
    void summon(Panel panel);

    QMainWindow &m_window;
    QMainWindow &m_middle;
    const WindowContext &m_context;
    std::vector<Entry> m_entries; ///< In the order of Panel.

    /// Places and sizes as they were with a level open; empty for the defaults.
    QByteArray m_layout;
    QStringList m_closed; ///< By the user.
    bool m_isArranged = false;
    bool m_areAllHidden = false;
    /// The game of the last level shown, so that stepping over an empty slot moves no panel.
    const Game *m_game = nullptr;
};

} // namespace tw

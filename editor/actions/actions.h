#pragma once

#include <QAction>
#include <QMainWindow>

namespace tw {

enum class Menu : std::uint8_t { File, Edit, Tools, Level, Bank, Test, Scheme, View, Help };

using Condition = std::function<bool()>;

inline bool always()
{
    return true;
}

/// How a command is called and reached.
struct CommandLabel
{
    QString id; ///< Stable: the user's own shortcut is stored under it.
    QString text;
    QString keys; ///< Portable text, with "; " between several.
    QString icon;
};

class Actions;

/// A menu or submenu, to which commands are added.
struct CommandMenu
{
    Actions &actions;
    QMenu *menu;
    bool isListed = true;

    void add(const CommandLabel &label, const Condition &isEnabled,
             const std::function<void()> &run) const;
    void addCheckable(const CommandLabel &label, const Condition &isEnabled,
                      const Condition &isChecked, const std::function<void()> &run) const;
    void separate() const;
    CommandMenu submenu(const QString &title) const;
    /// For commands that a bar or panel shows in place of this menu. They keep their shortcuts, and
    /// are in the command finder under the menu's name.
    CommandMenu unlisted() const { return {actions, menu, false}; }
};

/// Every command of a window. Each belongs to a menu, and its state is derived, never set.
class Actions final : public QObject
{
    Q_OBJECT

public:
    explicit Actions(QMainWindow &window);

    QMenu *menu(Menu which) const { return m_menus[static_cast<std::size_t>(which)]; }
    CommandMenu in(Menu which) { return {*this, menu(which)}; }
    /// Asks each command again whether it is enabled and checked.
    void refresh();

    QAction *operator[](const QString &id) const;
    QList<QAction *> all() const;
    /// Those whose ids begin so.
    QList<QAction *> startingWith(const QString &prefix) const;
    /// A menu of commands by id, with a separator for each null.
    QMenu *menuOf(std::initializer_list<const char *> ids, QWidget *parent);
    /// "Menu > Command", without mnemonics.
    QString fullName(const QAction *action) const;
    QList<QKeySequence> defaultShortcuts(const QAction *action) const;
    /// Applies them, and remembers them if they are not the defaults.
    void setShortcuts(QAction *action, const QList<QKeySequence> &keys) const;
    /// Runs the command for a letter of another alphabet by where its key lies. False if there is
    /// none.
    bool triggerByPlace(const QKeyEvent &event);
    /// Whether the command that is running was started by a key without Ctrl or Alt, which is
    /// easily hit by mistake.
    bool isRunByBareKey() const { return m_isRunByBareKey; }

Q_SIGNALS:
    void aboutToRun(tw::Menu menu, const QString &id);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    friend CommandMenu;
    struct Entry
    {
        QAction *action;
        QMenu *menu;
        QString defaultKeys;
        Condition isEnabled;
        Condition isChecked; ///< Not checkable, if empty.
    };
    void add(const Entry &entry, const std::function<void()> &run);
    const Entry &entryOf(const QAction *action) const;

    QMainWindow &m_window;
    std::vector<QMenu *> m_menus;
    std::vector<Entry> m_entries;
    bool m_isRunByBareKey = false;
};

} // namespace tw

#pragma once

#include <QAction>
#include <QMainWindow>

namespace tw {

enum class Menu : std::uint8_t { File, Edit, Tools, Level, Bank, Test, Scheme, View, Help };

using Condition = std::function<bool()>;

struct ActionSpec
{
    QString id; ///< Stable: the user's own shortcut is stored under it.
    QString text;
    QString keys; ///< Portable text, with "; " between several.
    QString icon;
    std::function<void()> run;
    Condition isEnabled; ///< Always, if empty.
    Condition isChecked; ///< Not checkable, if empty.
};

/// Every command of a window. Each is in a menu, and its state is derived, never set.
class Actions final : public QObject
{
    Q_OBJECT

public:
    explicit Actions(QMainWindow &window);

    QMenu *menu(Menu which) const { return m_menus[static_cast<std::size_t>(which)]; }
    QAction *add(QMenu *menu, const ActionSpec &spec);
    QAction *add(Menu which, const ActionSpec &spec) { return add(menu(which), spec); }
    void separate(Menu which) const;
    /// Asks each command again whether it is enabled and checked.
    void refresh();

    QAction *operator[](const QString &id) const;
    QList<QAction *> all() const;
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
    struct Entry
    {
        QAction *action;
        QMenu *menu;
        ActionSpec spec;
    };
    const Entry &entryOf(const QAction *action) const;

    QMainWindow &m_window;
    std::vector<QMenu *> m_menus;
    std::vector<Entry> m_entries;
    bool m_isRunByBareKey = false;
};

} // namespace tw

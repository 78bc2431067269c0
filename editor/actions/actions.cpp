#include "editor/actions/actions.h"

#include "editor/preferences/saved.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "model/base/assume.h"
#include "model/base/tr.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QMenuBar>

namespace tw {
namespace {

QList<QKeySequence> keysFromText(const QString &text)
{
    return text.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(text);
}

bool isBare(Qt::KeyboardModifiers modifiers)
{
    return !modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

void showShortcuts(QAction *action, const QList<QKeySequence> &keys)
{
    action->setShortcuts(keys);
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(key.isEmpty() ? action->iconText()
                                     : Tr::tr("%1 (%2)").arg(action->iconText(), key));
}

} // namespace

Actions::Actions(QMainWindow &window) : m_window(window)
{
    for (const QString &title :
         {Tr::tr("&File"), Tr::tr("&Edit"), Tr::tr("&Tools"), Tr::tr("&Level"), Tr::tr("&Bank"),
          Tr::tr("Te&st"), Tr::tr("S&cheme"), Tr::tr("&View"), Tr::tr("&Help")}) {
        m_menus.push_back(window.menuBar()->addMenu(title));
        connect(m_menus.back(), &QMenu::aboutToShow, this, &Actions::refresh);
    }
    // A list would take a letter of another alphabet for its own search, before the window saw it.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        const bool isList =
            qobject_cast<QAbstractItemView *>(now) || qobject_cast<QComboBox *>(now);
        if (isList && now->window() == &m_window)
            now->installEventFilter(this);
    });
}

bool Actions::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Shortcut)
        m_isRunByBareKey =
            isBare(static_cast<QShortcutEvent *>(event)->key()[0].keyboardModifiers());
    return event->type() == QEvent::KeyPress && triggerByPlace(*static_cast<QKeyEvent *>(event));
}

void CommandMenu::add(const CommandLabel &label, const Condition &isEnabled,
                      const std::function<void()> &run) const
{
    addCheckable(label, isEnabled, {}, run);
}

void CommandMenu::addCheckable(const CommandLabel &label, const Condition &isEnabled,
                               const Condition &isChecked, const std::function<void()> &run) const
{
    auto *action = new QAction(label.icon.isEmpty() ? QIcon() : icon(label.icon), label.text,
                               &actions.m_window);
    action->setObjectName(label.id);
    action->setCheckable(isChecked != nullptr);
    showShortcuts(action,
                  keysFromText(Preference<QString>{"shortcuts/" + label.id, label.keys}.get()));
    if (isListed)
        menu->addAction(action);
    // So that its shortcut works without the menu bar too.
    actions.m_window.addAction(action);
    actions.add({action, menu, label.keys, isEnabled, isChecked}, run);
}

void CommandMenu::separate() const
{
    menu->addSeparator();
}

CommandMenu CommandMenu::submenu(const QString &title) const
{
    return {actions, menu->addMenu(title)};
}

void Actions::add(const Entry &entry, const std::function<void()> &run)
{
    entry.action->installEventFilter(this);
    connect(entry.action, &QAction::triggered, this, [this, entry, run] {
        // A submenu is the child of the menu that it is in.
        const QObject *outermost = entry.menu;
        while (qobject_cast<const QMenu *>(outermost->parent()))
            outermost = outermost->parent();
        if (const auto top = std::ranges::find(m_menus, outermost); top != m_menus.end())
            Q_EMIT aboutToRun(static_cast<Menu>(top - m_menus.begin()), entry.action->objectName());
        if (entry.isEnabled()) // ending a drag may have changed that
            run();
        m_isRunByBareKey = false;
        refresh();
    });
    m_entries.push_back(entry);
}

void Actions::refresh()
{
    for (const Entry &entry : m_entries) {
        entry.action->setEnabled(entry.isEnabled());
        if (entry.isChecked)
            entry.action->setChecked(entry.isChecked());
    }
}

QAction *Actions::operator[](const QString &id) const
{
    const auto found = std::ranges::find(
        m_entries, id, [](const Entry &entry) { return entry.action->objectName(); });
    // An action that does nothing stands in for one that is misspelt.
    return assume(found != m_entries.end()) ? found->action : new QAction(&m_window);
}

QList<QAction *> Actions::all() const
{
    QList<QAction *> actions;
    std::ranges::transform(m_entries, std::back_inserter(actions), &Entry::action);
    return actions;
}

QList<QAction *> Actions::startingWith(const QString &prefix) const
{
    QList<QAction *> found = all();
    found.removeIf([&](const QAction *action) { return !action->objectName().startsWith(prefix); });
    return found;
}

QMenu *Actions::menuOf(std::initializer_list<const char *> ids, QWidget *parent)
{
    auto *made = new QMenu(parent);
    for (const char *id : ids) {
        if (id)
            made->addAction((*this)[id]);
        else
            made->addSeparator();
    }
    connect(made, &QMenu::aboutToShow, this, &Actions::refresh);
    return made;
}

const Actions::Entry &Actions::entryOf(const QAction *action) const
{
    return *std::ranges::find(m_entries, action, &Entry::action);
}

QString Actions::fullName(const QAction *action) const
{
    return entryOf(action).menu->menuAction()->iconText() + " \u203a " + action->iconText();
}

QList<QKeySequence> Actions::defaultShortcuts(const QAction *action) const
{
    return keysFromText(entryOf(action).defaultKeys);
}

void Actions::setShortcuts(QAction *action, const QList<QKeySequence> &keys) const
{
    showShortcuts(action, keys);
    const Preference<QString> own{"shortcuts/" + action->objectName()};
    if (keys == defaultShortcuts(action))
        own.forget();
    else
        own.set(QKeySequence::listToString(keys));
}

bool Actions::triggerByPlace(const QKeyEvent &event)
{
    const QKeySequence wanted(QKeyCombination(event.modifiers(), latinKey(event)));
    const auto found = std::ranges::find_if(m_entries, [&](const Entry &entry) {
        return entry.action->isEnabled() && entry.action->shortcuts().contains(wanted);
    });
    if (latinKey(event) == event.key() || found == m_entries.end())
        return false;
    m_isRunByBareKey = isBare(event.modifiers());
    found->action->trigger();
    return true;
}

} // namespace tw

#pragma once

#include "editor/window/mainwindow.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QTimer>

#include <deque>

namespace tw::test {

/// The control of that type whose accessible name, or text for a button, is `name`. One that is
/// shown comes before one that is not.
template<typename Control>
Control *control(const QWidget &within, const QString &name)
{
    Control *found = nullptr;
    for (Control *each : within.findChildren<Control *>()) {
        const auto *button = qobject_cast<const QAbstractButton *>(each);
        if ((each->accessibleName() == name || (button && button->text().remove(u'&') == name))
            && (!found || (each->isVisible() && !found->isVisible())))
            found = each;
    }
    if (!found)
        qFatal("no control is called \"%s\"", qPrintable(name));
    return found;
}

/// Replaces what a field holds, key by key.
void typeInto(QWidget *field, const QString &text);
void clickButton(const QWidget &within, const QString &name);

/// The real window, driven as a user drives it. It starts with fresh settings.
class Editor
{
public:
    Editor();
    explicit Editor(const Level &level);
    explicit Editor(const QString &path);
    ~Editor();
    Q_DISABLE_COPY_MOVE(Editor)

    MainWindow window;
    const WindowContext &context = window.context();
    Workspace &workspace = context.workspace;
    Canvas &canvas = context.canvas;

    const Level &level() const { return *workspace.level(); }
    QStringList rows() const { return snakeRows(level()); }
    const Bank &bank() const { return workspace.bank()->bank(); }
    int steps() const { return workspace.document()->undoStack().index(); }
    /// Once the background check has caught up.
    QStringList problemCodes() const;
    /// Once the solver has answered for the level being edited.
    const Solved &solved() const;

    /// "Ctrl+Z", or several with spaces between, to whatever has the focus. The id of a command
    /// among them chooses that from its menu.
    void keys(const QString &sequence);
    void hold(Qt::Key key, bool isDown);
    /// Through its menu item.
    void command(const QString &id);
    void hover(Point cell, Qt::MouseButtons held = {}, Qt::KeyboardModifiers modifiers = {});
    void press(Point cell, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void release(Point cell, Qt::MouseButton button = Qt::LeftButton,
                 Qt::KeyboardModifiers modifiers = {});
    void click(Point cell, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void drag(Point from, Point to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
    /// Clicks the row of a list that starts with `text`.
    void choose(const QString &list, const QString &text);
    /// Clicks a tab of the Results panel.
    void showResults(const QString &tab);
    /// Starts play-test, and lets it run at full speed without steering.
    void playToTheEnd();
    /// Chooses from the menu of the focused slot, or from its More.
    void useSlotMenu(const QString &entry);
    /// Clicks the Fix of the problem whose message holds `text`.
    void fix(const QString &text);

    /// One that this window has opened; null if there is none.
    std::unique_ptr<MainWindow> otherWindow() const;

    /// Says what to do with the next dialog. One that nobody expects fails the test.
    void expect(std::function<void(QWidget &)> handler);
    /// A message that holds `text`, answered with that button.
    void expectMessage(const QString &text, const QString &button = "OK");
    /// A file dialog or a question for one value.
    void expectToType(const QString &text);
    /// The Export dialog, with the first kind of file whose name holds `kind`, and for that game.
    void expectExport(const QString &kind = {}, const QString &game = {});
    /// What to do with those that nobody expects, in place of failing.
    void setFallback(std::function<void(QWidget &)> handler) { m_fallback = std::move(handler); }
    bool isExpecting() const { return !m_handlers.empty(); }

private:
    void activate();
    void pollDialogs();

    std::deque<std::function<void(QWidget &)>> m_handlers;
    std::function<void(QWidget &)> m_fallback;
    QTimer m_poll;
};

void moveMouse(QWidget *widget, QPoint to, Qt::MouseButtons held,
               Qt::KeyboardModifiers modifiers = {});
void dragMouse(QWidget *widget, QPoint from, QPoint to);

} // namespace tw::test

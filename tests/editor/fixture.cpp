#include "tests/editor/fixture.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QSettings>
#include <QTabBar>
#include <QTreeWidget>

namespace tw::test {
namespace {

constexpr int patience = 60'000;

} // namespace

void typeInto(QWidget *field, const QString &text)
{
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, field,
                            static_cast<Qt::Key>(character.toUpper().unicode()), QString(character),
                            {});
}

void clickButton(const QWidget &within, const QString &name)
{
    auto *button = control<QAbstractButton>(within, name);
    QTest::mouseClick(button, Qt::LeftButton, {},
                      {std::min(8, button->width() / 2), button->height() / 2});
}

void moveMouse(QWidget *widget, QPoint to, Qt::MouseButtons held, Qt::KeyboardModifiers modifiers)
{
    QMouseEvent event(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, held,
                      modifiers);
    QApplication::sendEvent(widget, &event);
}

void dragMouse(QWidget *widget, QPoint from, QPoint to)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    moveMouse(widget, (from + to) / 2, Qt::LeftButton);
    moveMouse(widget, to, Qt::LeftButton);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

Editor::Editor()
{
    QObject::connect(&m_poll, &QTimer::timeout, &window, [this] { pollDialogs(); });
    m_poll.start(10);
    context.test.setRate(0); // play moves only when a test steps it, or sets the clock going
    window.resize(1280, 720);
    window.show();
    activate();
}

Editor::Editor(const Level &level) : Editor()
{
    context.files.openNew(newBankOf(level));
    QApplication::processEvents();
}

Editor::Editor(const QString &path) : Editor()
{
    context.files.open(path);
    QApplication::processEvents();
}

Editor::~Editor()
{
    if (isExpecting() && !QTest::currentTestFailed())
        QTest::qFail("an expected dialog never came", __FILE__, __LINE__);
    window.autosave().discard();
    QSettings().clear();
}

void Editor::activate()
{
    // On Windows a window counts as active before the application has heard of it.
    const auto isActive = [this] {
        return QApplication::activeWindow() && window.isActiveWindow();
    };
    if (isActive())
        return;
    window.activateWindow();
    std::ignore = QTest::qWaitFor(isActive);
}

QStringList Editor::problemCodes() const
{
    std::ignore = QTest::qWaitFor([this] { return context.checker.isCurrent(); }, patience);
    QStringList codes = codesOf(context.checker.report().problems);
    codes.removeAll("unwinnable"); // it comes when the solver is done
    return codes;
}

const Solved &Editor::solved() const
{
    const auto find = [this] {
        return context.checker.solver().find(workspace.levelRef()->revision());
    };
    if (!QTest::qWaitFor([&] { return find() != nullptr; }, patience))
        qFatal("the solver never answered");
    return *find();
}

void Editor::keys(const QString &sequence)
{
    for (const QString &chord : sequence.split(u' ')) {
        if (chord.front().isLower()) {
            command(chord);
            continue;
        }
        activate();
        const QKeyCombination key = QKeySequence(chord)[0];
        QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, key.key(),
                        key.keyboardModifiers());
        QApplication::processEvents();
    }
}

void Editor::hold(Qt::Key key, bool isDown)
{
    activate();
    QTest::keyEvent(isDown ? QTest::Press : QTest::Release, window.focusWidget(), key);
}

void Editor::command(const QString &id)
{
    activate();
    QVERIFY2(context.actions[id]->isEnabled(), qPrintable(id));
    context.actions[id]->trigger();
    QApplication::processEvents();
}

void Editor::hover(Point cell, Qt::MouseButtons held, Qt::KeyboardModifiers modifiers)
{
    moveMouse(&canvas, canvas.widgetPointOf(cell), held, modifiers);
}

void Editor::press(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    activate();
    QTest::mousePress(&canvas, button, modifiers, canvas.widgetPointOf(cell));
}

void Editor::release(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseRelease(&canvas, button, modifiers, canvas.widgetPointOf(cell));
    QApplication::processEvents();
}

void Editor::click(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    drag(cell, cell, button, modifiers);
}

void Editor::drag(Point from, Point to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    press(from, button, modifiers);
    hover(to, button, modifiers);
    release(to, button, modifiers);
}

void Editor::choose(const QString &list, const QString &text)
{
    activate();
    auto *rows = control<QListView>(window, list);
    const QModelIndexList found =
        rows->model()->match(rows->model()->index(0, 0), Qt::DisplayRole, text);
    QVERIFY2(!found.isEmpty(), qPrintable(text));
    rows->scrollTo(found.first());
    QTest::mouseClick(rows->viewport(), Qt::LeftButton, {},
                      rows->visualRect(found.first()).center());
}

void Editor::showResults(const QString &tab)
{
    activate();
    auto *tabs = control<QTabBar>(window, "Kinds of result");
    for (int i = 0; i < tabs->count(); ++i) {
        if (tabs->tabText(i) == tab && tabs->isTabVisible(i)) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(i).center());
            QApplication::processEvents();
            return;
        }
    }
    QFAIL(qPrintable("Results has no tab " + tab));
}

void Editor::playToTheEnd()
{
    keys("F5 Space");
    context.test.setRate(1);
    const bool hasEnded =
        QTest::qWaitFor([this] { return context.test.driver()->isOver(); }, patience);
    context.test.setRate(0);
    QVERIFY(hasEnded);
}

void Editor::useSlotMenu(const QString &entry)
{
    activate();
    auto *grid = control<QListWidget>(window, "Level slots");
    QTimer::singleShot(0, grid, [entry] {
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        for (QMenu *each : {menu, menu->actions().last()->menu()}) {
            for (QAction *action : each->actions()) {
                if (action->text().remove(u'&') == entry) {
                    menu->close();
                    return action->trigger();
                }
            }
        }
        menu->close();
        QFAIL(qPrintable("the slot's menu has no " + entry));
    });
    const QPoint at = grid->visualItemRect(grid->currentItem()).center();
    QContextMenuEvent event(QContextMenuEvent::Mouse, at, grid->viewport()->mapToGlobal(at));
    QApplication::sendEvent(grid->viewport(), &event);
}

void Editor::fix(const QString &text)
{
    std::ignore = problemCodes();
    showResults("Problems");
    auto *list = control<QTreeWidget>(window, "Problems");
    const QList<QTreeWidgetItem *> found = list->findItems(text, Qt::MatchContains);
    QVERIFY2(!found.isEmpty(), qPrintable(text));
    list->scrollToItem(found.first());
    const QPoint link(list->columnViewportPosition(2) + 8,
                      list->visualItemRect(found.first()).center().y());
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, link);
}

std::unique_ptr<MainWindow> Editor::otherWindow() const
{
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        if (auto *other = qobject_cast<MainWindow *>(widget); other && other != &window)
            return std::unique_ptr<MainWindow>(other);
    }
    return nullptr;
}

void Editor::expect(std::function<void(QWidget &)> handler)
{
    m_handlers.push_back(std::move(handler));
}

void Editor::expectMessage(const QString &text, const QString &button)
{
    expect([text, button](QWidget &dialog) {
        const auto *box = qobject_cast<QMessageBox *>(&dialog);
        QVERIFY2(box && box->text().contains(text),
                 qPrintable(box ? box->text() : dialog.windowTitle()));
        clickButton(dialog, button);
    });
}

void Editor::expectToType(const QString &text)
{
    expect([text](QWidget &dialog) {
        auto *field = dialog.findChild<QLineEdit *>("fileNameEdit");
        if (field) // typing would open the list of completions
            field->setText(text);
        else
            typeInto(field = dialog.findChild<QLineEdit *>(), text);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

void Editor::expectExport(const QString &kind, const QString &game)
{
    expect([kind, game](QWidget &dialog) {
        auto *games = control<QComboBox>(dialog, "Game");
        games->setCurrentIndex(games->findText(game, Qt::MatchContains));
        auto *kinds = control<QListWidget>(dialog, "Kind of file");
        const QList<QListWidgetItem *> found = kinds->findItems(kind, Qt::MatchContains);
        QVERIFY2(!found.isEmpty(), qPrintable(kind));
        QTest::mouseClick(kinds->viewport(), Qt::LeftButton, {},
                          kinds->visualItemRect(found.first()).center());
        clickButton(dialog, "Continue");
    });
}

void Editor::pollDialogs()
{
    const QPointer dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!dialog || dialog->property("seen").toBool())
        return;
    dialog->setProperty("seen", true);
    std::function<void(QWidget &)> handler = [](QWidget &stranger) {
        const auto *box = qobject_cast<QMessageBox *>(&stranger);
        QFAIL(qPrintable("unexpected dialog: " + (box ? box->text() : stranger.windowTitle())));
    };
    if (m_fallback)
        handler = m_fallback;
    if (!m_handlers.empty()) {
        handler = std::move(m_handlers.front());
        m_handlers.pop_front();
    }
    // From a timer of its own, so that this one goes on polling for dialogs that the handler opens.
    QTimer::singleShot(0, &window, [dialog, handler] {
        handler(*dialog);
        if (dialog && dialog->isVisible())
            dialog->reject();
    });
}

} // namespace tw::test

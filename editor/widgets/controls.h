#pragma once

#include "model/base/result.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

/// Controls made the same way everywhere: named for screen readers, and with text kept as text.
namespace tw {

template<typename Widget>
Widget *named(const QString &name, Widget *widget)
{
    widget->setAccessibleName(name);
    return widget;
}

QLabel *plainLabel(const QString &text = {});
QLabel *wrapped(QLabel *label);
/// Wrapped and faint, for explanations.
QLabel *hintLabel(const QString &text = {});
QFont headingFont();
QLabel *headingLabel(const QString &text);
QSpinBox *spinBox(const QString &name, int minimum, int maximum);
QComboBox *comboBox(const QString &name, const QStringList &items = {});
QLineEdit *lineEdit(const QString &name, const QString &placeholder);
/// A list that scrolls only up and down.
QListWidget *listWidget(const QString &name);
/// Makes it fit its widget, without a frame or a stop for Tab.
QScrollArea *plainScrolling(QScrollArea *area);
/// Lays a list's items out like words, without a frame.
void flowInRows(QListView &list);
QPushButton *pushButton(const QString &text, const std::function<void()> &onClick);
QToolButton *toolButton(const QString &iconName, const QString &name,
                        const std::function<void()> &onClick);
QToolButton *toolButton(QAction *action);
/// With its name beside its icon: `name`, or else the command's own.
QToolButton *namedButton(QAction *action, const QString &name = {});
/// A named button that opens a menu.
QToolButton *menuButton(const QString &iconName, const QString &name, QMenu *menu);
/// OK under another name, and Cancel.
QDialogButtonBox *dialogButtons(QDialog &dialog, const QString &acceptText);
/// Tooltips guess at markup, so a user's text must be escaped.
QString plainToolTip(const QString &text);

/// A length that was chosen beside ordinary text, grown in step with a larger font.
int scaledWithText(const QWidget &widget, int usualPixels);
QSize iconSizeFor(const QWidget &widget, int usualSide);

/// Makes Enter in a list activate its row, and not the dialog's default button as well.
void keepEnter(QAbstractItemView &list);
/// Makes `control` count as a panel's first. Qt's focus proxy would hide those before it from Tab.
void setFirstControl(QWidget &panel, QWidget *control);
/// Gives the keyboard to the first control in a panel that takes it.
void focusFirstControl(QWidget &panel);
/// For search fields: whether each word of `search` occurs in `text`, in any case.
bool hasAllWords(const QString &text, const QString &search);

/// Shows a value without signalling it, and without disturbing what is being typed.
template<typename Control, typename Number>
void showValue(Control *control, Number value)
{
    const QSignalBlocker quiet(control);
    if (control->value() != value)
        control->setValue(value);
}

void showError(QWidget *parent, const QString &whatFailed, const Error &error);
void showNote(QWidget *parent, const QString &text, const QString &details = {});

/// Asks for one line of text. Nothing if that is cancelled.
std::optional<QString> askForLine(QWidget *parent, const QString &title, const QString &question,
                                  const QString &text = {});

struct Choice
{
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

/// Says which choice was taken. The first is the default, and Escape takes the rejecting one.
std::size_t ask(QWidget *parent, const QString &question, const QString &details,
                const std::vector<Choice> &choices);
/// The action or Cancel, which is the default.
bool confirm(QWidget *parent, const QString &question, const QString &details,
             const QString &action);

/// The key that a US keyboard has where this one lies, for the rows of letters.
std::optional<Qt::Key> keyByPlace(const QKeyEvent &event);
/// The event's key; or, in a layout of another alphabet such as Russian, the one by its place.
Qt::Key latinKey(const QKeyEvent &event);

/// Either of the two keys.
bool isEnter(const QKeyEvent &event);

} // namespace tw

#include "editor/widgets/controls.h"

#include "editor/widgets/eventfilter.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/numberfields.h"
#include "io/platform/process.h"
#include "model/base/tr.h"
#include "model/play/keybinding.h"

#include <QAbstractItemView>
#include <QAction>

namespace tw {
namespace {

constexpr const char *firstControlProperty = "firstControl";

void prepareBox(QMessageBox &box, const QString &text, const QString &details)
{
    box.setWindowTitle("Tilewright");
    box.setTextFormat(Qt::PlainText);
    // The informative text would be taken for markup if it looked like any.
    box.setText(details.isEmpty() ? text : text + "\n\n" + details);
}

} // namespace

QSize iconSizeFor(const QWidget &widget, int usualSide)
{
    return QSize(1, 1) * scaledWithText(widget, usualSide);
}

int scaledWithText(const QWidget &widget, int usualPixels)
{
    constexpr int usualTextHeight = 15;
    return usualPixels * std::max(widget.fontMetrics().height(), usualTextHeight) / usualTextHeight;
}

void keepEnter(QAbstractItemView &list)
{
    new EventFilter(&list, &list, [&list](QObject *, QEvent &event) {
        if (event.type() != QEvent::KeyPress || !isEnter(static_cast<QKeyEvent &>(event)))
            return false;
        if (list.currentIndex().isValid())
            Q_EMIT list.activated(list.currentIndex());
        return true;
    });
}

QLabel *plainLabel(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel *wrapped(QLabel *label)
{
    label->setWordWrap(true);
    return label;
}

QLabel *hintLabel(const QString &text)
{
    QLabel *label = wrapped(plainLabel(text));
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QFont headingFont()
{
    QFont font;
    font.setBold(true);
    return font;
}

QLabel *headingLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setFont(headingFont());
    return label;
}

QSpinBox *spinBox(const QString &name, int minimum, int maximum)
{
    auto *box = new WholeField;
    box->setAccessibleName(name);
    box->setRange(minimum, maximum);
    box->setAccelerated(true);
    return box;
}

QComboBox *comboBox(const QString &name, const QStringList &items)
{
    auto *box = new QComboBox;
    box->setAccessibleName(name);
    box->addItems(items);
    return box;
}

QLineEdit *lineEdit(const QString &name, const QString &placeholder)
{
    QLineEdit *field = named(name, new QLineEdit);
    field->setPlaceholderText(placeholder);
    return field;
}

QListWidget *listWidget(const QString &name)
{
    QListWidget *list = named(name, new QListWidget);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

QScrollArea *plainScrolling(QScrollArea *area)
{
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void flowInRows(QListView &list)
{
    list.setFlow(QListView::LeftToRight);
    list.setWrapping(true);
    list.setResizeMode(QListView::Adjust);
    list.setFrameShape(QFrame::NoFrame);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QPushButton *pushButton(const QString &text, const std::function<void()> &onClick)
{
    auto *button = new QPushButton(text);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QToolButton *toolButton(const QString &iconName, const QString &name,
                        const std::function<void()> &onClick)
{
    auto *button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setIconSize(iconSizeFor(*button, 16));
    button->setAutoRaise(true);
    button->setAccessibleName(name);
    button->setToolTip(name);
    QObject::connect(button, &QToolButton::clicked, button, onClick);
    return button;
}

QToolButton *toolButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize(iconSizeFor(*button, 16));
    button->setAutoRaise(true);
    return button;
}

QToolButton *namedButton(QAction *action, const QString &name)
{
    QToolButton *button = toolButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (!name.isEmpty()) {
        // The button takes the command's name again whenever that is enabled or checked.
        const auto rename = [button, name] { button->setText(name); };
        QObject::connect(action, &QAction::changed, button, rename);
        rename();
    }
    return button;
}

QToolButton *menuButton(const QString &iconName, const QString &name, QMenu *menu)
{
    QToolButton *button = toolButton(iconName, name, [] {});
    button->setText(name);
    button->setToolTip({});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    return button;
}

QDialogButtonBox *dialogButtons(QDialog &dialog, const QString &acceptText)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QString plainToolTip(const QString &text)
{
    return "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

void setFirstControl(QWidget &panel, QWidget *control)
{
    panel.setProperty(firstControlProperty, QVariant::fromValue(control));
}

void focusFirstControl(QWidget &panel)
{
    if (auto *chosen = panel.property(firstControlProperty).value<QWidget *>()) {
        chosen->setFocus(Qt::ShortcutFocusReason);
        return;
    }
    QList<QWidget *> widgets = panel.findChildren<QWidget *>();
    widgets.prepend(&panel);
    const auto first = std::ranges::find_if(widgets, [](const QWidget *widget) {
        return widget->isVisible() && widget->isEnabled()
               && (widget->focusPolicy() & Qt::TabFocus) != 0;
    });
    if (first != widgets.end())
        (*first)->setFocus(Qt::ShortcutFocusReason);
}

bool hasAllWords(const QString &text, const QString &search)
{
    return std::ranges::all_of(search.split(u' ', Qt::SkipEmptyParts), [&](const QString &word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

void showError(QWidget *parent, const QString &whatFailed, const Error &error)
{
    QMessageBox box(parent);
    prepareBox(box, whatFailed, error.text());
    box.setIcon(QMessageBox::Critical);
    box.exec();
}

void showNote(QWidget *parent, const QString &text, const QString &details)
{
    QMessageBox box(parent);
    prepareBox(box, text, details);
    box.setIcon(QMessageBox::Information);
    box.exec();
}

std::optional<QString> askForLine(QWidget *parent, const QString &title, const QString &question,
                                  const QString &text)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto *field = named(title, new QLineEdit(text));
    field->setMinimumWidth(scaledWithText(dialog, 360));
    field->selectAll();
    dialog.setLayout(
        columnLayout({wrapped(plainLabel(question)), field, dialogButtons(dialog, Tr::tr("OK"))}));
    return dialog.exec() == QDialog::Accepted ? std::optional(field->text().trimmed())
                                              : std::nullopt;
}

std::size_t ask(QWidget *parent, const QString &question, const QString &details,
                const std::vector<Choice> &choices)
{
    QMessageBox box(parent);
    prepareBox(box, question, details);
    box.setIcon(QMessageBox::Question);
    std::vector<QPushButton *> buttons;
    for (const Choice &choice : choices)
        buttons.push_back(box.addButton(choice.text, choice.role));
    box.setDefaultButton(buttons.front());
    const auto rejecting = std::ranges::find(choices, QMessageBox::RejectRole, &Choice::role);
    const std::size_t escape = rejecting == choices.end() ? 0 : rejecting - choices.begin();
    box.setEscapeButton(buttons[escape]);
    box.exec();
    const auto clicked = std::ranges::find(buttons, box.clickedButton());
    return clicked == buttons.end() ? escape : clicked - buttons.begin();
}

bool confirm(QWidget *parent, const QString &question, const QString &details,
             const QString &action)
{
    return ask(parent, question, details, {{Tr::tr("Cancel"), QMessageBox::RejectRole}, {action}})
           == 1;
}

std::optional<Qt::Key> keyByPlace(const QKeyEvent &event)
{
    const std::optional<Qt::Key> key = usKeyAt(sys::keyPlaceOf(event.nativeScanCode()));
    return key && !QByteArrayView("1234567890-=`\\").contains(static_cast<char>(*key))
               ? key
               : std::nullopt;
}

Qt::Key latinKey(const QKeyEvent &event)
{
    const auto key = static_cast<Qt::Key>(event.key());
    return isBeyondLatin(key) ? keyByPlace(event).value_or(key) : key;
}

bool isEnter(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace tw

#include "editor/settings/shortcutspage.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "model/base/tr.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QTreeWidget>

namespace tw {

ShortcutsPage::ShortcutsPage(const Actions &actions)
    : m_actions(actions), m_rows(actions.all()), m_list(new QTreeWidget),
      m_edit(new QKeySequenceEdit)
{
    auto *search = new QLineEdit;
    search->setAccessibleName(Tr::tr("Search commands"));
    search->setPlaceholderText(Tr::tr("Search commands"));
    m_list->setAccessibleName(Tr::tr("Shortcuts"));
    m_list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Shortcut")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_edit->setAccessibleName(Tr::tr("New shortcut"));
    for (const QAction *action : std::as_const(m_rows)) {
        m_list->addTopLevelItem(new QTreeWidgetItem({actions.fullName(action)}));
        m_keys.push_back(action->shortcuts());
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));

    auto *row = new QHBoxLayout;
    row->addWidget(plainLabel(Tr::tr("New shortcut")));
    row->addWidget(m_edit, 1);
    row->addWidget(pushButton(Tr::tr("&Clear"), [this] { setKeys({}); }));
    row->addWidget(pushButton(Tr::tr("&Reset"), [this] {
        setKeys(m_actions.defaultShortcuts(m_rows[m_list->currentIndex().row()]));
    }));
    row->addWidget(pushButton(Tr::tr("Reset &All"), [this] {
        std::ranges::transform(m_rows, m_keys.begin(), [this](const QAction *action) {
            return m_actions.defaultShortcuts(action);
        });
        showKeys();
    }));
    auto *column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(m_list, 1);
    column->addLayout(row);

    connect(search, &QLineEdit::textChanged, this, [this](const QString &text) {
        for (int i = 0; i < m_rows.size(); ++i) {
            QTreeWidgetItem *item = m_list->topLevelItem(i);
            item->setHidden(!hasAllWords(item->text(0) + u' ' + item->text(1), text));
        }
        // The buttons must not work on a row that is out of sight.
        if (QTreeWidgetItemIterator shown(m_list, QTreeWidgetItemIterator::NotHidden);
            *shown && m_list->currentItem()->isHidden())
            m_list->setCurrentItem(*shown);
    });
    keepEnter(*m_list);
    connect(m_list, &QTreeWidget::itemActivated, m_edit, qOverload<>(&QWidget::setFocus));
    // One chord is a shortcut; the field would otherwise wait for three more, and swallow Tab.
    connect(
        m_edit, &QKeySequenceEdit::keySequenceChanged, this,
        [this](const QKeySequence &keys) {
            if (keys.isEmpty())
                return;
            setKeys({QKeySequence(keys[0])});
            m_edit->clear();
            m_list->setFocus();
        },
        Qt::QueuedConnection);
    showKeys();
}

std::vector<int> ShortcutsPage::rivalsOf(int row) const
{
    // Play-test's commands and the tools are never enabled together, so they may share a key.
    const auto isIn = [this](int index, const char *group) {
        return m_rows[index]->objectName().startsWith(group);
    };
    std::vector<int> rivals;
    for (int other = 0; other < m_rows.size(); ++other) {
        const bool neverMeet = (isIn(row, "tool.") && isIn(other, "playing."))
                               || (isIn(row, "playing.") && isIn(other, "tool."));
        if (other != row && !neverMeet
            && std::ranges::find_first_of(m_keys[row], m_keys[other]) != m_keys[row].end())
            rivals.push_back(other);
    }
    return rivals;
}

QStringList ShortcutsPage::clashes() const
{
    QStringList lines;
    for (int row = 0; row < m_rows.size(); ++row) {
        for (const int rival : rivalsOf(row)) {
            if (rival > row)
                lines.append(Tr::tr("\"%1\" and \"%2\" have the same shortcut.")
                                 .arg(m_rows[row]->iconText(), m_rows[rival]->iconText()));
        }
    }
    return lines;
}

void ShortcutsPage::setKeys(const QList<QKeySequence> &keys)
{
    m_keys[m_list->currentIndex().row()] = keys;
    showKeys();
}

void ShortcutsPage::showKeys()
{
    for (int row = 0; row < m_rows.size(); ++row) {
        QTreeWidgetItem *item = m_list->topLevelItem(row);
        item->setText(1, QKeySequence::listToString(m_keys[row], QKeySequence::NativeText));
        item->setIcon(1, rivalsOf(row).empty() ? QIcon() : icon("error"));
    }
    Q_EMIT changed();
}

void ShortcutsPage::apply()
{
    for (int row = 0; row < m_rows.size(); ++row)
        m_actions.setShortcuts(m_rows[row], m_keys[row]);
}

} // namespace tw

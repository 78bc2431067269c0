#include "editor/actions/actions.h"
#include "editor/settings/settingspage.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QTreeWidget>

namespace tw {
namespace {

class ShortcutsPage final : public SettingsPage
{
public:
    explicit ShortcutsPage(const Actions &actions) : m_actions(actions), m_rows(actions.all())
    {
        QLineEdit *search = lineEdit(Tr::tr("Search commands"), Tr::tr("Search commands"));
        m_list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Shortcut")});
        m_list->setRootIsDecorated(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        for (const QAction *action : std::as_const(m_rows)) {
            m_list->addTopLevelItem(new QTreeWidgetItem({actions.fullName(action)}));
            m_keys.push_back(action->shortcuts());
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));

        const auto reset = [this] {
            setKeys(m_actions.defaultShortcuts(m_rows[m_list->currentIndex().row()]));
        };
        const auto resetAll = [this] {
            std::ranges::transform(m_rows, m_keys.begin(),
                                   std::bind_front(&Actions::defaultShortcuts, &m_actions));
            showKeys();
        };
        QBoxLayout *row = rowLayout({plainLabel(Tr::tr("New shortcut")),
                                     {m_edit, 1},
                                     pushButton(Tr::tr("&Clear"), [this] { setKeys({}); }),
                                     pushButton(Tr::tr("&Reset"), reset),
                                     pushButton(Tr::tr("Reset &All"), resetAll)});
        setLayout(columnLayout({search, {m_list, 1}, row}));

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

private:
    /// The rows that share a key with row `row`.
    std::vector<int> rivalsOf(int row) const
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

    QStringList clashes() const override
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

    void setKeys(const QList<QKeySequence> &keys)
    {
        m_keys[m_list->currentIndex().row()] = keys;
        showKeys();
    }

    void showKeys()
    {
        for (int row = 0; row < m_rows.size(); ++row) {
            QTreeWidgetItem *item = m_list->topLevelItem(row);
            item->setText(1, QKeySequence::listToString(m_keys[row], QKeySequence::NativeText));
            item->setIcon(1, rivalsOf(row).empty() ? QIcon() : icon("error"));
        }
        Q_EMIT changed();
    }

    void apply() override
    {
        for (int row = 0; row < m_rows.size(); ++row)
            m_actions.setShortcuts(m_rows[row], m_keys[row]);
    }

    const Actions &m_actions;
    QList<QAction *> m_rows;
    std::vector<QList<QKeySequence>> m_keys;
    QTreeWidget *m_list = named(Tr::tr("Shortcuts"), new QTreeWidget);
    QKeySequenceEdit *m_edit = named(Tr::tr("New shortcut"), new QKeySequenceEdit);
};

} // namespace

SettingsPage *makeShortcutsPage(const Actions &actions)
{
    return new ShortcutsPage(actions);
}

} // namespace tw

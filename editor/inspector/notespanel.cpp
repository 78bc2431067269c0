#include "editor/inspector/inspector.h"
#include "editor/tools/drags.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "model/base/tr.h"

#include <QGridLayout>
#include <QPlainTextEdit>

namespace tw {
namespace {

class NotesPanel final : public QWidget
{
public:
    NotesPanel(Workspace &workspace, Canvas &canvas) : m_workspace(workspace)
    {
        for (const Readiness readiness : allReadinesses)
            m_readiness->addItem(readinessName(readiness));
        m_readiness->setToolTip(Tr::tr("How far along this level is"));
        m_text->setPlaceholderText(Tr::tr("A note on this level. The game never sees it."));
        m_text->setTabChangesFocus(true);
        for (QWidget *tall : std::array<QWidget *, 2>{m_text, m_list})
            tall->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

        auto *grid = new QGridLayout(this);
        grid->setContentsMargins(6, 4, 6, 4);
        grid->setSpacing(4);
        grid->addWidget(m_name, 0, 0);
        grid->addWidget(m_readiness, 0, 1, 1, 2);
        grid->addWidget(m_text, 1, 0, 1, 3);
        grid->addWidget(m_list, 2, 0, 1, 2);
        grid->addWidget(m_remove, 2, 2, Qt::AlignTop);
        grid->setColumnStretch(0, 1);
        grid->setRowStretch(1, 1);

        connect(m_name, &QLineEdit::textEdited, this,
                [this](const QString &name) { m_workspace.renameLevel(name, "name"); });
        connect(m_readiness, &QComboBox::activated, this, [this](int index) {
            m_workspace.editNotes(Tr::tr("Change Status"), [index](Notes &notes) {
                notes.readiness = allReadinesses[index];
            });
        });
        connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
            m_workspace.editNotes(
                Tr::tr("Change Note"), [this](Notes &notes) { notes.text = m_text->toPlainText(); },
                "note");
        });
        connect(m_list, &QListWidget::currentRowChanged, this, [this, &canvas](int row) {
            m_remove->setEnabled(row >= 0);
            if (const QVariant at = row < 0 ? QVariant() : m_list->item(row)->data(Qt::UserRole);
                at.isValid() && m_workspace.level())
                canvas.reveal({at.toPoint().x(), at.toPoint().y()});
        });
        connect(m_list, &QListWidget::itemActivated, this, &NotesPanel::editRow,
                Qt::QueuedConnection);
        followNowAndOn(workspace, this, [this] { follow(); });
    }

private:
    void follow()
    {
        const LevelRef *level = m_workspace.levelRef();
        const Notes notes = level ? level->notes() : Notes();
        const QString name = m_workspace.level() ? nameOf(*m_workspace.level()) : notes.name;
        // What is being typed may end in a space, which the name does not keep.
        if (m_name->text().simplified() != name)
            m_name->setText(name);
        m_readiness->setCurrentIndex(static_cast<int>(notes.readiness));
        if (m_text->toPlainText() != notes.text) {
            const QSignalBlocker quiet(m_text);
            m_text->setPlainText(notes.text);
        }
        if (const std::pair listed(notes.markers, notes.accepted);
            std::exchange(m_listed, listed) != listed)
            showList(notes);
    }

    void showList(const Notes &notes)
    {
        m_list->clear();
        const auto add = [this](const QString &iconName, const QString &text,
                                std::optional<Point> at) {
            const QString line =
                at ? Tr::tr("%1, %2: %3").arg(QString::number(at->x), QString::number(at->y), text)
                   : text;
            auto *item = new QListWidgetItem(icon(iconName), line, m_list);
            item->setToolTip(plainToolTip(line));
            if (at)
                item->setData(Qt::UserRole, QPoint(at->x, at->y));
        };
        for (const Marker &marker : notes.markers)
            add("marker", marker.text, marker.at);
        for (const Acceptance &acceptance : notes.accepted)
            add("warning", Tr::tr("Accepted: %1 [%2]").arg(acceptance.reason, acceptance.code),
                acceptance.at);
        m_list->setVisible(m_list->count() > 0);
        m_remove->setVisible(m_list->count() > 0);
        m_remove->setEnabled(false);

        static_cast<QGridLayout *>(layout())->setRowStretch(2, m_list->count() > 0 ? 1 : 0);
    }

    void editRow()
    {
        const int row = m_list->currentRow();
        if (row < 0)
            return;
        const Notes notes = m_workspace.levelRef()->notes();
        const std::ptrdiff_t accepted = row - std::ssize(notes.markers);
        if (accepted < 0)
            editMarkerAt(m_workspace, notes.markers[row].at);
        else if (const auto reason = askForLine(this, Tr::tr("Accept Warning"),
                                                Tr::tr("Why is this as it should be?"),
                                                notes.accepted[accepted].reason))
            m_workspace.editNotes(Tr::tr("Accept Warning"),
                                  [&](Notes &next) { next.accepted[accepted].reason = *reason; });
    }

    void removeRow()
    {
        const int row = m_list->currentRow();
        const std::ptrdiff_t accepted = row - std::ssize(m_workspace.levelRef()->notes().markers);
        m_workspace.editNotes(accepted < 0 ? Tr::tr("Remove Marker") : Tr::tr("Show Warning Again"),
                              [&](Notes &notes) {
                                  if (accepted < 0)
                                      notes.markers.erase(notes.markers.begin() + row);
                                  else
                                      notes.accepted.erase(notes.accepted.begin() + accepted);
                              });
    }

    Workspace &m_workspace;
    QLineEdit *m_name = lineEdit(Tr::tr("Name of the level"), Tr::tr("Name of the level"));
    QComboBox *m_readiness = comboBox(Tr::tr("Status"));
    QPlainTextEdit *m_text = named(Tr::tr("Note"), new QPlainTextEdit);
    /// The markers come first.
    QListWidget *m_list = listWidget(Tr::tr("Markers and accepted warnings"));
    QToolButton *m_remove =
        toolButton("delete", Tr::tr("Remove the marker, or let the warning show again"),
                   [this] { removeRow(); });
    std::optional<std::pair<std::vector<Marker>, std::vector<Acceptance>>> m_listed;
};

} // namespace

QWidget *makeNotesPanel(Workspace &workspace, Canvas &canvas)
{
    return new NotesPanel(workspace, canvas);
}

} // namespace tw

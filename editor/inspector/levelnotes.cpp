#include "editor/inspector/parts.h"
#include "editor/tools/drags.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/fieldeditor.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QPlainTextEdit>

namespace tw {
namespace {

Notes presentNotes(const Workspace &workspace)
{
    return workspace.levelRef() ? workspace.levelRef()->notes() : Notes();
}

/// It asks for little room, and takes what is spare.
class NoteField final : public QPlainTextEdit
{
public:
    QSize sizeHint() const override { return {0, 4 * fontMetrics().lineSpacing()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

class LevelNotes final : public QWidget
{
public:
    LevelNotes(Workspace &workspace, Canvas &canvas) : m_workspace(workspace)
    {
        m_text->setObjectName(noteFieldName);
        m_text->setPlaceholderText(Tr::tr("A note on this level. The game never sees it."));
        m_text->setTabChangesFocus(true);
        m_text->setMaximumHeight(scaledWithText(*this, 5 * metrics::row));
        m_list->setUniformItemSizes(true);
        QLabel *title = wrapped(headingLabel(m_list->accessibleName()));
        m_marks = widgetWith(columnLayout({rowLayout({{title, 1}, m_remove}, noMargins), m_list},
                                          noMargins, metrics::gap));
        setLayout(columnLayout({{m_text, 1}, m_marks, spareRoom}, noMargins, metrics::margin));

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
        connect(m_list, &QListWidget::itemActivated, this, &LevelNotes::editRow,
                Qt::QueuedConnection);
        followNowAndOn(workspace, this, [this] { follow(); });
    }

private:
    void follow()
    {
        const Notes notes = presentNotes(m_workspace);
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
        constexpr int mostRows = 6;
        m_list->setFixedHeight(std::min(m_list->count(), mostRows) * m_list->sizeHintForRow(0)
                               + 2 * m_list->frameWidth());
        m_marks->setVisible(m_list->count() > 0);
        m_remove->setEnabled(false);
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
    QPlainTextEdit *m_text = named(Tr::tr("Note"), new NoteField);
    QWidget *m_marks = nullptr;
    /// The markers come first.
    QListWidget *m_list = listWidget(Tr::tr("Markers and accepted warnings"));
    QToolButton *m_remove =
        toolButton("delete", Tr::tr("Remove the marker, or let the warning show again"),
                   [this] { removeRow(); });
    std::optional<std::pair<std::vector<Marker>, std::vector<Acceptance>>> m_listed;
};

} // namespace

void addNameRows(Workspace &workspace, QFormLayout &form)
{
    QLineEdit *name = lineEdit(Tr::tr("Name of the level"), {});
    QComboBox *readiness = comboBox(Tr::tr("Status"));
    for (const Readiness each : allReadinesses)
        readiness->addItem(readinessName(each));
    readiness->setToolTip(Tr::tr("How far along this level is"));
    addFormRow(form, Tr::tr("Name"), name);
    addFormRow(form, Tr::tr("Status"), readiness);

    QObject::connect(name, &QLineEdit::textEdited, name,
                     [&workspace](const QString &typed) { workspace.renameLevel(typed, "name"); });
    QObject::connect(readiness, &QComboBox::activated, readiness, [&workspace](int index) {
        workspace.editNotes(Tr::tr("Change Status"),
                            [index](Notes &notes) { notes.readiness = allReadinesses[index]; });
    });
    followNowAndOn(workspace, name, [&workspace, name, readiness] {
        const Notes notes = presentNotes(workspace);
        const QString text = workspace.level() ? nameOf(*workspace.level()) : notes.name;
        // What is being typed may end in a space, which the name does not keep.
        if (name->text().simplified() != text) {
            name->setText(text);
            name->setCursorPosition(0);
        }
        readiness->setCurrentIndex(static_cast<int>(notes.readiness));
    });
}

QWidget *makeLevelNotes(Workspace &workspace, Canvas &canvas)
{
    return new LevelNotes(workspace, canvas);
}

} // namespace tw

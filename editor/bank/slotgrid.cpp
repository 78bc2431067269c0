#include "editor/bank/slotgrid.h"

#include "editor/bank/levelcard.h"
#include "editor/bank/levelclipboard.h"
#include "editor/bank/slotflow.h"
#include "editor/canvas/canvas.h"
#include "editor/widgets/controls.h"
#include "editor/workspace/standing.h"
#include "model/bank/slotedits.h"
#include "model/base/tr.h"

#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>

namespace tw {
namespace {

constexpr int menuRow = slotsPerPage;
constexpr QSize thumbnailPixels(200, 140);

int rowOf(Slot slot)
{
    return slot == Slot::Menu ? menuRow : (numberOf(slot) - 1) % slotsPerPage;
}

bool offersMenu(const Bank &bank)
{
    return std::ranges::any_of(bank.levels, [](const auto &entry) {
        return entry.first == Slot::Menu || entry.second.game().info().hasSlot(Slot::Menu);
    });
}

} // namespace

SlotGrid::SlotGrid(const WindowContext &context)
    : m_context(context), m_thumbnails(m_workspace, thumbnailPixels)
{
    setAccessibleName(Tr::tr("Level slots"));
    setItemDelegate(makeSlotDelegate(this));
    flowInRows(*this);
    viewport()->setBackgroundRole(QPalette::Window);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAutoScroll(false);
    setMinimumSize(240, 48);
    setMouseTracking(true);
    viewport()->setAcceptDrops(true);
    for (int row = 0; row <= menuRow; ++row)
        addItem(QString());

    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && m_workspace.canEditBank())
            m_workspace.goTo(slotInRow(row));
    });
    connect(this, &QListWidget::itemActivated, this, [this] {
        m_context.actions[m_workspace.levelRef() ? "bank.edit" : "bank.default"]->trigger();
    });
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { showMenu(viewport()->mapToGlobal(point)); });
    connect(&m_workspace, &Workspace::slotChoiceChanged, this, &SlotGrid::followChoice);
    connect(&m_workspace, &Workspace::changed, this, &SlotGrid::refresh);
    connect(&m_workspace, &Workspace::viewChanged, this, &SlotGrid::refresh);
    connect(&m_checker, &Checker::reportChanged, this, &SlotGrid::refresh);

    connect(&m_thumbnails, &Thumbnails::drawn, this, &SlotGrid::refresh);
    followChoice();
}

/// The usual commands that can be used now, and the rest under More.
void SlotGrid::showMenu(QPoint at)
{
    Actions &actions = m_context.actions;
    const std::unique_ptr<QMenu> menu(
        m_workspace.levelRef()
            ? actions.menuOf({"bank.rename", "bank.duplicate", "bank.insert", "bank.swap",
                              "bank.export", "bank.delete"},
                             this)
            : actions.menuOf({"bank.default", "bank.paste", "bank.import"}, this));
    QMenu *more = menu->addMenu(Tr::tr("More"));
    actions.refresh();
    for (const char *id :
         {"bank.copyTo", "bank.moveTo", "bank.copy", "bank.paste", "bank.import", "bank.default",
          "bank.appendNew", "bank.renameFile", "bank.adoptNotes", "bank.closeGaps"}) {
        if (actions[id]->isEnabled() && !menu->actions().contains(actions[id]))
            more->addAction(actions[id]);
    }
    menu->exec(at);
}

Slot SlotGrid::slotInRow(int row) const
{
    return row == menuRow ? Slot::Menu : Slot{m_page * slotsPerPage + row + 1};
}

std::optional<Slot> SlotGrid::slotAt(QPoint point) const
{
    const QModelIndex index = indexAt(point);
    return index.isValid() ? std::optional(slotInRow(index.row())) : std::nullopt;
}

QRect SlotGrid::rectOf(Slot slot) const
{
    return visualItemRect(item(rowOf(slot)));
}

/// Of the ways to lay the slots out in rows, the one that gives the largest pictures.
QSize SlotGrid::cellSize() const
{
    const int shown = item(menuRow)->isHidden() ? slotsPerPage : slotsPerPage + 1;
    QSize best(1, 1);
    const auto worth = [](QSize cell) { return std::min(cell.width() * 3, cell.height() * 4); };
    for (int rows = 1; rows <= shown; ++rows) {
        const QSize cell((viewport()->width() - 1) / ((shown + rows - 1) / rows),
                         viewport()->height() / rows);
        best = worth(cell) > worth(best) ? cell : best;
    }
    return best;
}

void SlotGrid::addFindings(Slot slot, const LevelRef &level, SlotFace &face,
                           QStringList &words) const
{
    face.thumbnail = m_thumbnails.pictureOf(level);
    face.caption = m_checker.report().nameOf(level);
    face.readiness = level.notes().readiness;
    words.front() = levelHeading(slot, face.caption);
    const BankDocument &document = *m_workspace.bank();
    if (const QString file = shownFileOf(document, slot); !file.isEmpty()) {
        words.insert(1, file);
        if (face.caption.isEmpty() && document.format()->info().hasNamedFiles)
            face.caption = file;
    }
    words.append(readinessName(face.readiness));
    const Standing standing = standingOf(m_checker, slot, level);
    face.mark = m_thumbnails.isUnreadable(level) ? "error" : standing.iconName();
    if (!standing.sentence.isEmpty())
        words.append(standing.sentence);
}

void SlotGrid::refresh()
{
    const BankDocument *document = m_workspace.bank();
    if (!document)
        return;
    if (document->focus().slot != Slot::Menu)
        m_page = pageOf(document->focus().slot);
    const QSignalBlocker quiet(this);
    item(menuRow)->setHidden(!offersMenu(document->bank()) && document->focus().slot != Slot::Menu);
    std::vector<LevelRef> shown;
    for (int row = 0; row < count(); ++row) {
        const Slot slot = slotInRow(row);
        const LevelRef *level = document->bank().find(slot);
        SlotFace face{slot == Slot::Menu ? Tr::tr("Menu") : slotText(slot), !level,
                      document->isSlotModified(slot), slot == m_target};
        QStringList words{slotName(slot), level ? level->game().name() : Tr::tr("Empty")};
        if (face.isModified)
            words.append(Tr::tr("Not saved"));
        if (level) {
            shown.push_back(*level);
            addFindings(slot, *level, face, words);
        }
        item(row)->setData(Qt::UserRole, QVariant::fromValue(face));
        item(row)->setData(Qt::AccessibleTextRole, words.join(", "));
        item(row)->setToolTip(plainToolTip(words.join(u'\n')));
        item(row)->setSizeHint(cellSize());
        if (slot == document->focus().slot)
            setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    }
    m_thumbnails.want(std::move(shown));
}

void SlotGrid::followChoice()
{
    const bool isChoosing = m_workspace.slotChoice().has_value();
    viewport()->setCursor(isChoosing ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setTarget(isChoosing ? std::optional(m_workspace.bank()->focus().slot) : std::nullopt);
    if (isChoosing && m_workspace.stage() == Stage::Level)
        setFocus();
}

void SlotGrid::chooseByKey(const QKeyEvent &event)
{
    const Slot target = m_target.value_or(m_workspace.bank()->focus().slot);
    if (const std::optional<Direction> arrow = arrowDirection(event.key())) {
        const int columns = std::max(1, viewport()->width() / cellSize().width());
        const int present = target == Slot::Menu || pageOf(target) == m_page ? rowOf(target) : -1;
        const int row = present + offset(*arrow).x + offset(*arrow).y * columns;
        if (row >= 0 && row < count() && !item(row)->isHidden())
            setTarget(slotInRow(row));
    } else if (isEnter(event)) {
        m_workspace.answerSlotChoice(target);
    } else if (event.key() == Qt::Key_Escape) {
        m_workspace.answerSlotChoice({});
    }
}

void SlotGrid::focusOutEvent(QFocusEvent *event)
{
    QListWidget::focusOutEvent(event);
    if (event->reason() == Qt::MouseFocusReason || event->reason() == Qt::TabFocusReason)
        m_workspace.answerSlotChoice({});
}

void SlotGrid::setTarget(std::optional<Slot> slot)
{
    if (std::exchange(m_target, slot) != slot)
        refresh();
}

void SlotGrid::resizeEvent(QResizeEvent *event)
{
    QListWidget::resizeEvent(event);
    refresh();
}

void SlotGrid::mousePressEvent(QMouseEvent *event)
{
    if (m_workspace.slotChoice()) {
        m_workspace.answerSlotChoice(event->button() == Qt::LeftButton ? slotAt(event->pos())
                                                                       : std::nullopt);
        return;
    }
    if (!slotAt(event->pos()))
        return;
    QListWidget::mousePressEvent(event);
    m_dragged = event->button() == Qt::LeftButton ? slotAt(event->pos()) : std::nullopt;
    refresh();
}

void SlotGrid::mouseMoveEvent(QMouseEvent *event)
{
    const std::optional<Slot> over = slotAt(event->pos());
    if (m_workspace.slotChoice())
        setTarget(over);
    else if (m_dragged && m_workspace.bank()->bank().find(*m_dragged))
        setTarget(over == m_dragged ? std::nullopt : over);
    if (m_dragged && m_target)
        Q_EMIT m_workspace.message(Tr::tr("Let go to move the level here. The others make room."));
}

void SlotGrid::mouseReleaseEvent(QMouseEvent *)
{
    const std::optional<Slot> from = std::exchange(m_dragged, {});
    const std::optional<Slot> to = m_target;
    setTarget({});
    if (from && to)
        SlotFlow(m_context.window, m_workspace)
            .between(Tr::tr("Move Level"), moveLevel, *from, *to);
}

bool SlotGrid::event(QEvent *event)
{
    // Here Delete, Copy and Paste mean the level, unless cells are selected or on the clipboard.
    if (event->type() == QEvent::ShortcutOverride && commandFor(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return QListWidget::event(event);
}

QAction *SlotGrid::commandFor(const QKeyEvent &event) const
{
    if (event.matches(QKeySequence::Paste))
        return clipboardHasLevels() ? m_context.actions["bank.paste"] : nullptr;
    if (m_workspace.level() && !m_workspace.selection().isEmpty())
        return nullptr;
    if (event.matches(QKeySequence::Delete))
        return m_context.actions["bank.delete"];
    return event.matches(QKeySequence::Copy) ? m_context.actions["bank.copy"] : nullptr;
}

void SlotGrid::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Direction> arrow = arrowDirection(event->key());
    if (m_workspace.slotChoice()) {
        chooseByKey(*event);
    } else if (QAction *command = commandFor(*event)) {
        command->trigger();
    } else if (event->key() == Qt::Key_Escape) {
        m_dragged.reset();
        setTarget({});
    } else if (arrow && isHorizontal(*arrow)) {
        // Left and right run on through the rows, which a list view does not do.
        const int row = currentRow() + offset(*arrow).x;
        if (row >= 0 && row < count() && !item(row)->isHidden())
            setCurrentRow(row);
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void SlotGrid::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasUrls());
}

void SlotGrid::dragMoveEvent(QDragMoveEvent *event)
{
    setTarget(slotAt(event->position().toPoint()));
    event->setAccepted(m_target.has_value());
}

void SlotGrid::dragLeaveEvent(QDragLeaveEvent *)
{
    setTarget({});
}

void SlotGrid::dropEvent(QDropEvent *event)
{
    setTarget({});
    const std::optional<Slot> slot = slotAt(event->position().toPoint());
    if (const QUrl url = event->mimeData()->urls().value(0); slot && url.isLocalFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        // Later, so that the program which dropped the file is not kept waiting by a dialog.
        whenNotWaiting(this, [this, url, slot] {
            if (m_workspace.canEditBank())
                SlotFlow(m_context.window, m_workspace).import(url.toLocalFile(), *slot);
        });
    }
}

} // namespace tw

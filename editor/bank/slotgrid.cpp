#include "editor/bank/slotgrid.h"

#include "editor/art/drawing.h"
#include "editor/bank/levelcard.h"
#include "editor/bank/levelclipboard.h"
#include "editor/bank/slotflow.h"
#include "editor/canvas/canvas.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "model/bank/slotedits.h"
#include "model/base/tr.h"

#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QStyledItemDelegate>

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

void addProblems(const Problems &problems, Slot slot, SlotFace &face, QStringList &words)
{
    Problems own;
    std::ranges::copy_if(problems, std::back_inserter(own), [slot](const Problem &problem) {
        return problem.slot == slot && problem.code != unwinnableCode
               && problem.code != winFailsCode;
    });
    if (own.empty())
        return;
    face.marks.append(hasError(own) ? "error" : "warning");
    words.append(problemCountText(countProblems(own)[slot]));
}

void addSolution(const Solved &solved, SlotFace &face, QStringList &words)
{
    constexpr std::array marks{"winnable", "impossible", "unknown"};
    face.marks.append(marks[static_cast<std::size_t>(solved.solution.verdict)]);
    words.append(summaryOf(solved));
    face.caption = face.caption.isEmpty() ? lengthOf(solved) : face.caption;
}

void paintTag(QPainter &painter, const QRect &area, Qt::Alignment corner, const QString &text,
              const QColor &ground)
{
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width() - 4);
    QRect tag({}, painter.fontMetrics().size(0, shown) + QSize(6, 0));
    tag.moveTopLeft(area.topLeft());
    if (corner.testFlag(Qt::AlignBottom))
        tag.moveBottom(area.bottom());
    draw::box(painter, tag & area, 3, ground);
    painter.setPen(Qt::white);
    painter.drawText(tag & area, Qt::AlignCenter, shown);
}

/// Paints the `SlotFace` in an item's user role.
class SlotDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        constexpr int markSide = 13;
        const auto face = index.data(Qt::UserRole).value<SlotFace>();
        const QRect card = option.rect.adjusted(2, 2, -2, -2);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        const QColor faint = option.palette.color(QPalette::PlaceholderText);
        const QColor shade = draw::withAlpha(0x10131a, 0.8);

        const draw::Saved saved(*painter);
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        QFont small = option.font;
        small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.82);
        painter->setFont(small);
        draw::box(*painter, card, 4,
                  face.isEmpty ? draw::withAlpha(faint, 0.12) : QColor(0x10131a));
        if (!face.thumbnail.isNull()) {
            QRectF picture({}, QSizeF(face.thumbnail.size())
                                   .scaled(card.size() - QSize(2, 2), Qt::KeepAspectRatio));
            picture.moveCenter(QRectF(card).center());
            painter->drawImage(picture, face.thumbnail);
        }
        const QString label = face.isModified ? face.label + " \u25cf" : face.label;
        if (face.isEmpty) {
            painter->setPen(faint);
            painter->drawText(card, Qt::AlignCenter, label);
        } else {
            paintTag(*painter, card, Qt::AlignTop, label, isSelected ? accent : shade);
        }
        if (!face.caption.isEmpty())
            paintTag(*painter, card, Qt::AlignBottom, face.caption,
                     face.readiness == Readiness::Draft ? shade : readinessColour(face.readiness));
        // Down the side of a tall card, where they would otherwise hide its number.
        const QPoint step =
            card.height() > 3 * markSide ? QPoint(0, markSide + 1) : QPoint(-markSide - 1, 0);
        for (QPoint at(card.right() - markSide - 1, card.top() + 2);
             const QString &mark : face.marks) {
            m_marks.try_emplace(mark, icon(mark))
                .first->second.paint(painter, at.x(), at.y(), markSide, markSide);
            at += step;
        }
        if (isSelected || face.isDropTarget) {
            painter->setBrush(Qt::NoBrush);
            painter->setPen(QPen(face.isDropTarget ? QColor(0xffc933) : accent,
                                 option.state.testFlag(QStyle::State_HasFocus) ? 3 : 2));
            painter->drawRoundedRect(card, 4, 4);
        }
    }

private:
    mutable std::map<QString, QIcon> m_marks;
};

} // namespace

SlotGrid::SlotGrid(const WindowContext &context)
    : m_context(context), m_thumbnails(m_workspace, thumbnailPixels)
{
    setAccessibleName(Tr::tr("Level slots"));
    setItemDelegate(new SlotDelegate(this));
    flowInRows(*this);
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
    connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        QMenu::exec(m_context.actions.menu(Menu::Bank)->actions(), viewport()->mapToGlobal(point),
                    nullptr, this);
    });
    connect(&m_workspace, &Workspace::slotChoiceChanged, this, &SlotGrid::followChoice);
    connect(&m_workspace, &Workspace::changed, this, &SlotGrid::refresh);
    connect(&m_workspace, &Workspace::viewChanged, this, &SlotGrid::refresh);
    connect(&m_checker, &Checker::reportChanged, this, &SlotGrid::refresh);

    connect(&m_thumbnails, &Thumbnails::drawn, this, &SlotGrid::refresh);
    followChoice();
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
    if (const Solved *solved = m_checker.solver().find(level.revision());
        solved && slot != Slot::Menu && level.game().isPlayable())
        addSolution(*solved, face, words);
    addProblems(m_checker.report().problems, slot, face, words);
    if (m_thumbnails.isUnreadable(level))
        face.marks = QStringList{"error"};
    if (const std::optional<WinMark> mark = winMarkOf(m_checker.replayer().resultsOf(level))) {
        // A win answers the question that the solver could not.
        face.marks.removeAll("unknown");
        face.marks.append(mark->icon);
        words.append(mark->text);
    }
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

#include "editor/results/problemspanel.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "model/base/assume.h"
#include "model/base/tr.h"
#include "model/check/accepting.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tw {
namespace {

enum ProblemColumn : std::uint8_t { MessageColumn, PlaceColumn, FixColumn, AcceptColumn };
constexpr std::size_t mostRows = 500;

QString placeText(const Problem &problem, const BankDocument *document)
{
    QStringList parts;
    if (problem.slot && document && document->bank().levels.size() > 1)
        parts.append(document->headingOf(*problem.slot));
    if (problem.at)
        parts.append(QString("%1, %2").arg(problem.at->x).arg(problem.at->y));
    else if (problem.line)
        parts.append(fileNameOf(problem.file) + u':' + QString::number(*problem.line));
    else if (!problem.slot)
        parts.append(fileNameOf(problem.file));
    return parts.size() == 2 ? Tr::tr("%1: %2").arg(parts[0], parts[1]) : parts.value(0);
}

bool hasCure(const Problem &problem)
{
    return problem.fix || problem.code == winFailsCode;
}

QString fixText(const Problem &problem)
{
    if (problem.code == winFailsCode)
        return Tr::tr("Record Again");
    if (!problem.fix)
        return {};
    return problem.fix->discards.isEmpty() ? Tr::tr("Fix") : Tr::tr("Fix…");
}

/// A tree view asks for a row's height without saying how wide the text may be.
class WrappingDelegate final : public QStyledItemDelegate
{
public:
    explicit WrappingDelegate(QTreeView *view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        constexpr int iconAndMargins = 34;
        constexpr int margins = 12;
        const QString text = index.data().toString();
        // The other columns hold one line, and the style's own measuring is slow for many rows.
        if (index.column() != MessageColumn)
            return {text.isEmpty() ? 0 : option.fontMetrics.horizontalAdvance(text) + margins, 0};
        const QRect room(0, 0, std::max(40, m_view->columnWidth(index.column()) - iconAndMargins),
                         0);
        return option.fontMetrics.boundingRect(room, Qt::TextWordWrap, text).size() + QSize(0, 6);
    }

private:
    QTreeView *m_view;
};

} // namespace

ProblemsPanel::ProblemsPanel(Workspace &workspace, Checker &checker)
    : m_workspace(workspace), m_checker(checker)
{
    setAccessibleName(Tr::tr("Problems"));
    setColumnCount(AcceptColumn + 1);
    header()->setMinimumSectionSize(0);
    setMinimumHeight(48);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(this));
    setVerticalScrollMode(ScrollPerPixel);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });

    connect(&checker, &Checker::reportChanged, this, [this] {
        m_firstSlot =
            m_workspace.bank() ? std::optional(m_workspace.bank()->focus().slot) : std::nullopt;
        refill();
    });
    connect(this, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem *item, int column) { choose(item, column); });
    connect(this, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem *item) { choose(item, MessageColumn); });
}

/// If the messages need the room, each place is written ahead of its message.
bool ProblemsPanel::hasRoomForPlaces() const
{
    return width() - m_widestPlace >= fontMetrics().averageCharWidth() * 60;
}

void ProblemsPanel::resizeEvent(QResizeEvent *event)
{
    if (hasRoomForPlaces() == isColumnHidden(PlaceColumn))
        refill();
    QTreeWidget::resizeEvent(event);
}

void ProblemsPanel::refill()
{
    m_problems = m_checker.report().problems;
    for (const Error &error : m_checker.report().unreadable)
        m_problems.insert(m_problems.begin(),
                          {.code = unreadableCode, .message = error.text(), .file = error.file});
    std::ranges::stable_sort(m_problems, {}, [this](const Problem &problem) {
        return std::pair(problem.slot && problem.slot != m_firstSlot,
                         problem.severity != Severity::Error);
    });
    m_problems.resize(std::min(m_problems.size(), mostRows));
    m_widestPlace = 0;
    for (const Problem &problem : m_problems)
        m_widestPlace = std::max(
            m_widestPlace, fontMetrics().horizontalAdvance(placeText(problem, m_workspace.bank())));
    setColumnHidden(PlaceColumn, !hasRoomForPlaces());

    const int row = currentIndex().row();
    const int scrolled = verticalScrollBar()->value();
    const std::array marks{icon("warning"), icon("error")};
    QFont link = font();
    link.setUnderline(true);
    clear();
    for (const Problem &problem : m_problems) {
        const QString place = placeText(problem, m_workspace.bank());
        const QString text = isColumnHidden(PlaceColumn) && !place.isEmpty()
                                 ? Tr::tr("%1 – %2").arg(place, problem.message)
                                 : problem.message;
        auto *item =
            new QTreeWidgetItem(this, {text, place, fixText(problem),
                                       canAccept(problem) ? Tr::tr("Accept…") : QString()});
        item->setIcon(MessageColumn, marks[static_cast<std::size_t>(problem.severity)]);
        item->setToolTip(MessageColumn, plainToolTip(problem.message + "\n[" + problem.code + "] "
                                                     + problem.file));
        item->setToolTip(FixColumn, problem.fix ? plainToolTip(problem.fix->label) : QString());
        item->setToolTip(AcceptColumn, canAccept(problem)
                                           ? Tr::tr("Keep it as it is, and hide this warning")
                                           : QString());
        for (const int column : {FixColumn, AcceptColumn}) {
            item->setFont(column, link);
            item->setForeground(column, palette().link());
        }
    }
    if (hasFocus() && row >= 0)
        setCurrentItem(topLevelItem(std::min(row, topLevelItemCount() - 1)));
    verticalScrollBar()->setValue(scrolled);
}

const Problem *
ProblemsPanel::selectedOrFirst(const std::function<bool(const Problem &)> &suits) const
{
    if (const int row = currentIndex().row(); row >= 0 && suits(m_problems[row]))
        return &m_problems[row];
    const auto first = std::ranges::find_if(m_problems, suits);
    return first == m_problems.end() ? nullptr : &*first;
}

const Problem *ProblemsPanel::fixable() const
{
    return selectedOrFirst(hasCure);
}

void ProblemsPanel::goToNext()
{
    if (m_problems.empty())
        return;
    setCurrentItem(topLevelItem((currentIndex().row() + 1) % topLevelItemCount()));
    choose(currentItem(), MessageColumn);
}

bool ProblemsPanel::canAccept(const Problem &problem) const
{
    return m_workspace.bank() && slotAccepting(m_workspace.bank()->bank(), problem);
}

const Problem *ProblemsPanel::acceptable() const
{
    return selectedOrFirst(std::bind_front(&ProblemsPanel::canAccept, this));
}

void ProblemsPanel::accept(const Problem &problem)
{
    const std::optional<QString> reason =
        askForLine(this, Tr::tr("Accept Warning"),
                   problem.message + "\n\n" + Tr::tr("Why is this as it should be?"));
    if (reason && canAccept(problem))
        m_checker.accept(problem, *reason);
}

void ProblemsPanel::choose(QTreeWidgetItem *item, int column)
{
    const Problem problem = m_problems[indexOfTopLevelItem(item)];
    if (column == FixColumn && hasCure(problem))
        fix(problem);
    else if (column == AcceptColumn && canAccept(problem))
        accept(problem);
    else
        Q_EMIT chosen(problem);
}

void ProblemsPanel::fix(const Problem &problem)
{
    if (problem.code == winFailsCode) {
        Q_EMIT recordingWanted(*problem.slot);
        return;
    }
    if (!assume(problem.fix))
        return;
    const Fix &offered = *problem.fix;
    if (offered.discards.isEmpty()
        || confirm(this, Tr::tr("This fix throws away %1.").arg(offered.discards),
                   problem.message + "\n\n" + Tr::tr("Undo brings it back."), offered.label))
        m_checker.fix(problem);
}

void ProblemsPanel::changeEvent(QEvent *event)
{
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) // each row holds the colour of its link
        refill();
}

void ProblemsPanel::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (!m_problems.empty() || !m_workspace.document())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter,
                     m_checker.hasReported() ? Tr::tr("No problems found.")
                                             : Tr::tr("Checking the levels…"));
}

} // namespace tw

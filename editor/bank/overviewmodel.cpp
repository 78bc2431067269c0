#include "editor/bank/overviewmodel.h"

#include "editor/widgets/controls.h"

namespace tw {

OverviewModel::OverviewModel(Workspace &workspace, const Checker &checker, QSize picture)
    : m_workspace(workspace), m_checker(checker), m_thumbnails(workspace, picture)
{
    connect(&m_thumbnails, &Thumbnails::drawn, this, &OverviewModel::announceChange);
}

QVariant OverviewModel::data(const QModelIndex &index, int role) const
{
    if (role == Qt::AccessibleTextRole)
        return cardAt(index.row()).lines().join(", ");
    return role == Qt::ToolTipRole ? plainToolTip(cardAt(index.row()).lines().join(u'\n'))
                                   : QVariant();
}

ProblemCount OverviewModel::problemsOf(Slot slot) const
{
    const auto found = m_problems.find(slot);
    return found == m_problems.end() ? ProblemCount() : found->second;
}

LevelCard OverviewModel::cardAt(int row) const
{
    const auto &[slot, level] = m_rows[row];
    LevelCard card{.slot = slot,
                   .name = m_checker.report().nameOf(level),
                   .readiness = level.notes().readiness,
                   .note = level.notes().text,
                   .picture = m_thumbnails.pictureOf(level),
                   .problems = problemsOf(slot),
                   .isModified = m_workspace.bank() && m_workspace.bank()->isSlotModified(slot)};
    card.file = m_workspace.bank() ? shownFileOf(*m_workspace.bank(), slot) : QString();
    card.problems.errors += m_thumbnails.isUnreadable(level) ? 1 : 0;
    if (const Solved *solved =
            slot == Slot::Menu ? nullptr : m_checker.solver().find(level.revision()))
        card.setVerdict(*solved);
    card.wins = winMarkOf(m_checker.replayer().resultsOf(level));
    return card;
}

bool OverviewModel::passes(Slot slot, const LevelRef &level) const
{
    using enum OverviewFilter::Trouble;
    const auto [errors, warnings] = problemsOf(slot);
    const bool hasWantedTrouble =
        m_filter.trouble == Any
        || (m_filter.trouble == Errors
                ? errors > 0
                : (errors + warnings > 0) == (m_filter.trouble == SomeProblem));
    if (!hasWantedTrouble
        || level.notes().readiness != m_filter.readiness.value_or(level.notes().readiness))
        return false;
    if (m_filter.search.isEmpty())
        return true;
    QStringList words{slotText(slot), m_checker.report().nameOf(level), level.notes().text,
                      shownFileOf(*m_workspace.bank(), slot)};
    std::ranges::transform(level.notes().markers, std::back_inserter(words), &Marker::text);
    return hasAllWords(words.join(u' '), m_filter.search);
}

void OverviewModel::setFilter(OverviewFilter filter)
{
    m_filter = std::move(filter);
    refresh();
}

void OverviewModel::refresh()
{
    m_problems = countProblems(m_checker.report().problems);
    std::vector<std::pair<Slot, LevelRef>> rows;
    const BankDocument *document = m_workspace.bank();
    for (const Slot slot : document ? document->bank().filledSlots() : std::vector<Slot>()) {
        if (const LevelRef &level = *document->bank().find(slot); passes(slot, level))
            rows.emplace_back(slot, level);
    }
    const auto idOf = [](const auto &row) { return row.second.id(); };
    if (std::ranges::equal(rows, m_rows, {}, idOf, idOf)) {
        m_rows = std::move(rows);
        announceChange();
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void OverviewModel::announceChange()
{
    if (!m_rows.empty())
        Q_EMIT dataChanged(index(0), index(rowCount() - 1), {Qt::AccessibleTextRole});
}

void OverviewModel::prepareRows(int first, int last)
{
    std::vector<LevelRef> levels;
    std::vector<Slot> shown;
    for (int row = std::max(first, 0); row <= std::min(last, rowCount() - 1); ++row) {
        shown.push_back(m_rows[row].first);
        levels.push_back(m_rows[row].second);
    }
    m_thumbnails.want(std::move(levels));
    m_workspace.setSlotsOnShow(std::move(shown));
}

} // namespace tw

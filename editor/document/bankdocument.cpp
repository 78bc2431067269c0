#include "editor/document/bankdocument.h"

#include "editor/document/bankcheck.h"
#include "editor/document/steps.h"
#include "io/games/games.h"
#include "model/base/assume.h"
#include "model/base/limits.h"

namespace tw {
namespace {

Slot firstSlotOf(const Bank &bank)
{
    return bank.levels.empty() ? Slot::First : bank.filledSlots().front();
}

/// Drops from a selection what an edit has taken away.
Selection fitted(Selection selection, const Level &level, GridIndex grid)
{
    const Rect room = level.grid(grid).bounds();
    if (const Rect used = selection.cells.bounds();
        !used.isEmpty() && used.intersected(room) != used)
        selection.cells = selection.cells.intersected(CellSet(room));
    std::erase_if(selection.entities, [&](std::size_t i) { return i >= level.entities.size(); });
    return selection;
}

} // namespace

Level withFreshOrigin(Level level)
{
    if (level.origin && level.origin->hasUnreadText)
        reviewOrigin(level);
    return level;
}

BankDocument::BankDocument(Bank bank)
    : m_bank(std::move(bank)), m_savedBank(m_bank), m_focus{firstSlotOf(m_bank)},
      m_checkCache(std::make_shared<CheckCache>())
{}

BankDocument::BankDocument(Opened opened) : BankDocument(opened.loaded.bank)
{
    if (opened.prepared)
        std::ignore = level();
    settle(takeReading(std::move(opened)));
}

QString BankDocument::fileOf(Slot slot) const
{
    return m_format && m_format->info().isCampaign() && m_bank.find(slot)
               ? m_format->pathOf(m_bank, slot, {}, m_location)
               : QString();
}

QString BankDocument::headingOf(Slot slot, const QString &name) const
{
    return m_format ? m_format->headingOf(m_bank, slot, name) : levelHeading(slot, name);
}

int BankDocument::capacity() const
{
    return m_format && m_format->info().capacity > 1 ? m_format->info().capacity : limits::levels;
}

std::optional<Problem> BankDocument::harmfulGap() const
{
    return m_format && !m_format->info().allowsGaps ? levelGapProblem(m_bank) : std::nullopt;
}

bool BankDocument::isSlotModified(Slot slot) const
{
    const LevelRef *now = m_bank.find(slot);
    const LevelRef *saved = m_savedBank.find(slot);
    if (!now || !saved)
        return now != saved;
    return now->revision() != saved->revision() || now->notes() != saved->notes()
           || (m_format && m_format->info().hasNamedFiles
               && now->sourceName() != saved->sourceName());
}

void BankDocument::setFocus(Focus focus)
{
    if (focus == m_focus)
        return;
    m_focus = std::move(focus);
    Q_EMIT focusChanged();
}

void BankDocument::setSlot(Slot slot)
{
    if (slot == m_focus.slot)
        return;
    // Someone who works on one layer of a level goes on with that layer in the next.
    const LevelRef *next = m_bank.find(slot);
    const bool keepsLayer = next && &next->game() == game() && game()->schema().isLayered;
    setFocus({slot, keepsLayer ? m_focus.grid : GridIndex::Main});
}

void BankDocument::setSelection(Selection selection)
{
    if (level())
        setFocus(
            {m_focus.slot, m_focus.grid, fitted(std::move(selection), *level(), m_focus.grid)});
}

const Level *BankDocument::level() const
{
    const LevelRef *level = m_bank.find(m_focus.slot);
    if (!level)
        return nullptr;
    if (!m_held.second || m_held.first != level->revision())
        m_held = {level->revision(), level->hold()};
    return *m_held.second ? &**m_held.second : nullptr;
}

const Game *BankDocument::game() const
{
    const LevelRef *focused = m_bank.find(m_focus.slot);
    const LevelRef *level = focused ? focused : m_bank.find(firstSlotOf(m_bank));
    return level ? &level->game() : nullptr;
}

void BankDocument::editLevel(const QString &name, const Level &next, const EditOptions &options)
{
    if (assume(level()))
        take(stepTo(name, next, options), options);
}

std::unique_ptr<QUndoCommand> BankDocument::stepTo(const QString &name, const Level &next,
                                                   const EditOptions &options)
{
    const bool isSameState = next == *level() && next.origin == level()->origin;
    if (isSameState && next.notes == level()->notes)
        return nullptr;
    Focus after = m_focus;
    after.selection = fitted(options.selection.value_or(m_focus.selection), next, m_focus.grid);
    if (isSameState)
        return std::make_unique<NotesStep>(*this, name,
                                           std::map<Slot, Notes>{{m_focus.slot, next.notes}}, after,
                                           epochKey(options.mergeKey));
    return std::make_unique<LevelStep>(*this, name, withFreshOrigin(next), after,
                                       epochKey(options.mergeKey));
}

void BankDocument::take(std::unique_ptr<QUndoCommand> step, const EditOptions &options)
{
    if (step)
        undoStack().push(step.release());
    else if (options.selection)
        setSelection(*options.selection);
}

void BankDocument::editBank(const QString &name, Bank next, Slot slot, const MergeKey &mergeKey)
{
    if (!next.looseNotes)
        next.looseNotes = m_bank.looseNotes;
    undoStack().push(new BankStep(*this, name, std::move(next), {slot}, epochKey(mergeKey)));
}

void BankDocument::editNotes(const QString &name, std::map<Slot, Notes> next,
                             const MergeKey &mergeKey)
{
    std::erase_if(next, [this](const auto &entry) {
        const LevelRef *level = m_bank.find(entry.first);
        return !assume(level) || level->notes() == entry.second;
    });
    if (!next.empty())
        undoStack().push(new NotesStep(*this, name, std::move(next), m_focus, epochKey(mergeKey)));
}

std::shared_ptr<void> BankDocument::prepare(Travel travel)
{
    const auto *step = dynamic_cast<const Step *>(
        undoStack().command(undoStack().index() - (travel == Travel::Back ? 1 : 0)));
    return step ? step->prepare(travel) : nullptr;
}

} // namespace tw

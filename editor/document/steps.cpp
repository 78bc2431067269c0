#include "editor/document/steps.h"

namespace tw {

BankDocument::Step::Step(BankDocument &document, const QString &name, Focus after,
                         MergeKey mergeKey)
    : QUndoCommand(name), m_document(document), m_before(document.focus()),
      m_after(std::move(after)), m_mergeKey(std::move(mergeKey))
{}

bool BankDocument::Step::mergeWith(const QUndoCommand *other)
{
    const auto &next = *static_cast<const Step *>(other);
    if (typeid(next) != typeid(*this) || m_mergeKey.isEmpty() || m_mergeKey != next.m_mergeKey
        || m_after != next.m_before || m_after.slot != next.m_after.slot)
        return false;
    m_after = next.m_after;
    absorb(next);
    return true;
}

void BankDocument::Step::arrive(const Focus &focus)
{
    exchange();
    m_document.m_held.first = {}; // notes change without the revision
    std::ignore = m_document.bringUpToDate(bank(), m_document.requiredGame(), true);
    const bool hasMoved = std::exchange(m_document.m_focus, focus) != focus;
    Q_EMIT m_document.changed();
    if (hasMoved)
        Q_EMIT m_document.focusChanged();
}

BankDocument::LevelStep::LevelStep(BankDocument &document, const QString &name, const Level &next,
                                   Focus after, MergeKey mergeKey)
    : Step(document, name, std::move(after), std::move(mergeKey)), m_next(next),
      m_delta(next, *document.level())
{}

void BankDocument::LevelStep::absorb(const Step &step)
{
    const auto &next = static_cast<const LevelStep &>(step);
    if (m_delta.absorb(next.m_delta))
        return;
    const Level present = *bank().find(slot())->load();
    Level first = present;
    Delta(next.m_delta).exchange(first);
    m_delta.exchange(first);
    m_delta = Delta(present, first);
}

BankDocument::LevelStep::Outcome BankDocument::LevelStep::outcome() const
{
    Outcome next{*bank().find(slot())->load(), m_delta};
    next.second.exchange(next.first);
    return next;
}

std::shared_ptr<void> BankDocument::LevelStep::prepare(Travel) const
{
    auto prepared = std::make_shared<Outcome>(outcome());
    m_prepared = prepared;
    return prepared;
}

void BankDocument::LevelStep::exchange()
{
    const LevelRef present = *bank().find(slot());
    Level level;
    if (m_next)
        level = *std::exchange(m_next, {});
    else if (const std::shared_ptr<Outcome> prepared = std::exchange(m_prepared, {}).lock())
        std::tie(level, m_delta) = std::move(*prepared);
    else
        std::tie(level, m_delta) = outcome();
    bank().put(slot(), present.edited(std::move(level), m_revision));
    m_revision = present.revision();
    m_document.m_everEdited.insert(present.id());
}

BankDocument::NotesStep::NotesStep(BankDocument &document, const QString &name,
                                   std::map<Slot, Notes> next, Focus after, MergeKey mergeKey)
    : Step(document, name, std::move(after), std::move(mergeKey)), m_notes(std::move(next))
{}

void BankDocument::NotesStep::exchange()
{
    for (auto &[place, notes] : m_notes) {
        const LevelRef present = *bank().find(place);
        bank().put(place, present.withNotes(std::exchange(notes, present.notes())));
    }
}

BankDocument::BankStep::BankStep(BankDocument &document, const QString &name, Bank next,
                                 Focus after, MergeKey mergeKey)
    : Step(document, name, std::move(after), std::move(mergeKey)), m_bank(std::move(next))
{}

std::shared_ptr<void> BankDocument::BankStep::prepare(Travel travel) const
{
    const LevelRef *shown = m_bank.find(slotReachedBy(travel));
    return std::make_shared<DecodedLevel>(shown ? shown->hold() : nullptr);
}

} // namespace tw

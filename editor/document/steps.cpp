#include "editor/document/steps.h"

namespace tw {

BankDocument::Step::Step(BankDocument &document, const QString &name, Focus after,
                         MergeKey mergeKey)
    : QUndoCommand(name), m_document(document), m_before(document.focus()),
      m_after(std::move(after)), m_mergeKey(std::move(mergeKey))
{}

bool BankDocument::Step::continues(const Step &next) const
{
    return !m_mergeKey.isEmpty() && m_mergeKey == next.m_mergeKey && m_after == next.m_after;
}

void BankDocument::Step::arrive(const Focus &focus)
{
    exchange();
    const bool hasMoved = std::exchange(m_document.m_focus, focus) != focus;
    Q_EMIT m_document.changed();
    if (hasMoved)
        Q_EMIT m_document.focusChanged();
}

BankDocument::LevelStep::LevelStep(BankDocument &document, const QString &name, const Level &next,
                                   Focus after, MergeKey mergeKey)
    : Step(document, name, std::move(after), std::move(mergeKey)), m_delta(*document.level(), next)
{}

bool BankDocument::LevelStep::mergeWith(const QUndoCommand *other)
{
    const auto &next = *static_cast<const LevelStep *>(other);
    if (!continues(next))
        return false;
    const Level &present = *bank().find(slot())->get();
    Level first = present;
    Delta(next.m_delta).exchange(first);
    m_delta.exchange(first);
    m_delta = Delta(present, first);
    return true;
}

void BankDocument::LevelStep::exchange()
{
    const LevelRef present = *bank().find(slot());
    Level level = *present.get();
    m_delta.exchange(level);
    bank().put(slot(), present.edited(std::move(level), m_revision));
    m_revision = present.revision();
}

BankDocument::BankStep::BankStep(BankDocument &document, const QString &name, Bank next,
                                 Focus after, MergeKey mergeKey)
    : Step(document, name, std::move(after), std::move(mergeKey)), m_bank(std::move(next))
{}

bool BankDocument::BankStep::mergeWith(const QUndoCommand *other)
{
    return continues(*static_cast<const BankStep *>(other));
}

} // namespace tw

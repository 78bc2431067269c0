// The edits of a bank, and the undo steps that they make.
#include "editor/document/bankdocument.h"
#include "model/base/assume.h"
#include "model/level/delta.h"

namespace tw {
namespace {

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

/// An undo step of a bank. Undo and redo are one exchange, and each returns to its focus.
class BankDocument::Step : public QUndoCommand
{
public:
    Step(BankDocument &document, const QString &name, Focus after, const MergeKey &mergeKey)
        : QUndoCommand(name), m_document(document), m_before(document.focus()),
          m_after(std::move(after)), m_mergeKey(document.epochKey(mergeKey))
    {}

    void undo() override { arrive(m_before); }
    void redo() override { arrive(m_after); }
    /// As `BankDocument::prepare`.
    virtual std::shared_ptr<void> prepare(Travel) const { return nullptr; }
    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto &next = *static_cast<const Step *>(other);
        if (typeid(next) != typeid(*this) || m_mergeKey.isEmpty() || m_mergeKey != next.m_mergeKey
            || m_after != next.m_before || m_after.slot != next.m_after.slot)
            return false;
        m_after = next.m_after;
        absorb(next);
        return true;
    }

protected:
    virtual void exchange() = 0;
    /// Takes in the next step, which is of the same class and has been done.
    virtual void absorb(const Step &) {}
    Bank &bank() const { return m_document.m_bank; }

    BankDocument &m_document;
    const Focus m_before;
    Focus m_after;

private:
    void arrive(const Focus &focus)
    {
        exchange();
        m_document.m_held.first = {}; // notes change without the revision
        std::ignore = m_document.bringUpToDate(bank(), m_document.requiredGame(), true);
        const bool hasMoved = std::exchange(m_document.m_focus, focus) != focus;
        Q_EMIT m_document.changed();
        if (hasMoved)
            Q_EMIT m_document.focusChanged();
    }

    MergeKey m_mergeKey;
};

class BankDocument::LevelStep final : public Step
{
public:
    LevelStep(BankDocument &document, const QString &name, const Level &next, Focus after,
              const MergeKey &mergeKey)
        : Step(document, name, std::move(after), mergeKey), m_next(next),
          m_delta(next, *document.level())
    {}

    std::shared_ptr<void> prepare(Travel) const override
    {
        auto prepared = std::make_shared<Exchanged>(exchanged());
        m_prepared = prepared;
        return prepared;
    }

    /// Only until it is first done.
    const Level &next() const { return *m_next; }

private:
    /// What an exchange leads to: the level, and the way back.
    using Exchanged = std::pair<Level, Delta>;

    Exchanged exchanged() const
    {
        Exchanged next{*bank().find(m_after.slot)->load(), m_delta};
        next.second.exchange(next.first);
        return next;
    }

    void exchange() override
    {
        const LevelRef present = *bank().find(m_after.slot);
        Level level;
        if (m_next)
            level = *std::exchange(m_next, {});
        else if (const std::shared_ptr<Exchanged> prepared = std::exchange(m_prepared, {}).lock())
            std::tie(level, m_delta) = std::move(*prepared);
        else
            std::tie(level, m_delta) = exchanged();
        bank().put(m_after.slot, present.edited(std::move(level), m_revision));
        m_revision = present.revision();
        m_document.m_everEdited.insert(present.id());
    }

    void absorb(const Step &step) override
    {
        const auto &next = static_cast<const LevelStep &>(step);
        if (m_delta.absorb(next.m_delta))
            return;
        const Level present = *bank().find(m_after.slot)->load();
        Level first = present;
        Delta(next.m_delta).exchange(first);
        m_delta.exchange(first);
        m_delta = Delta(present, first);
    }

    std::optional<Level> m_next; ///< Until it is first done, which then need not replay the delta.
    mutable std::weak_ptr<Exchanged> m_prepared;
    Delta m_delta;
    std::optional<Revision> m_revision; ///< That of the state which the delta leads to.
};

/// It leaves the levels' states and files as they are.
class BankDocument::NotesStep final : public Step
{
public:
    NotesStep(BankDocument &document, const QString &name, std::map<Slot, Notes> next, Focus after,
              const MergeKey &mergeKey)
        : Step(document, name, std::move(after), mergeKey), m_notes(std::move(next))
    {}

private:
    void exchange() override
    {
        for (auto &[place, notes] : m_notes) {
            const LevelRef present = *bank().find(place);
            bank().put(place, present.withNotes(std::exchange(notes, present.notes())));
        }
    }

    std::map<Slot, Notes> m_notes;
};

class BankDocument::BankStep final : public Step
{
public:
    BankStep(BankDocument &document, const QString &name, Bank next, Focus after,
             const MergeKey &mergeKey)
        : Step(document, name, std::move(after), mergeKey), m_bank(std::move(next))
    {}

    std::shared_ptr<void> prepare(Travel travel) const override
    {
        const LevelRef *shown = m_bank.find((travel == Travel::Back ? m_before : m_after).slot);
        return std::make_shared<DecodedLevel>(shown ? shown->hold() : nullptr);
    }

private:
    void exchange() override { m_bank = std::exchange(bank(), m_document.withFileNames(m_bank)); }

    Bank m_bank;
};

void BankDocument::setSelection(Selection selection)
{
    if (level())
        setFocus(
            {m_focus.slot, m_focus.grid, fitted(std::move(selection), *level(), m_focus.grid)});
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
                                           options.mergeKey);
    return std::make_unique<LevelStep>(*this, name, withFreshOrigin(next), after, options.mergeKey);
}

bool BankDocument::take(std::unique_ptr<QUndoCommand> step, const EditOptions &options)
{
    if (const auto *edit = dynamic_cast<const LevelStep *>(step.get());
        edit && m_editGuard && !m_editGuard(*level(), edit->next()))
        return false;
    if (step)
        undoStack().push(step.release());
    else if (options.selection)
        setSelection(*options.selection);
    return true;
}

bool BankDocument::mayBecome(const Bank &next) const
{
    return !m_editGuard || std::ranges::all_of(m_bank.levels, [&](const auto &entry) {
        const LevelRef &present = entry.second;
        const std::optional<Slot> slot = next.slotOf(present.id());
        if (!slot || next.find(*slot)->revision() == present.revision())
            return true;
        const Result<Level> before = present.load();
        const Result<Level> after = next.find(*slot)->load();
        return !before || !after || m_editGuard(*before, *after);
    });
}

void BankDocument::editBank(const QString &name, Bank next, Slot slot, const MergeKey &mergeKey)
{
    if (!next.looseNotes)
        next.looseNotes = m_bank.looseNotes;
    undoStack().push(bankStep(name, std::move(next), {slot}, mergeKey).release());
}

std::unique_ptr<QUndoCommand> BankDocument::bankStep(const QString &name, Bank next, Focus after,
                                                     const MergeKey &mergeKey)
{
    return std::make_unique<BankStep>(*this, name, std::move(next), std::move(after), mergeKey);
}

void BankDocument::editNotes(const QString &name, std::map<Slot, Notes> next,
                             const MergeKey &mergeKey)
{
    std::erase_if(next, [this](const auto &entry) {
        const LevelRef *level = m_bank.find(entry.first);
        return !assume(level) || level->notes() == entry.second;
    });
    if (!next.empty())
        undoStack().push(new NotesStep(*this, name, std::move(next), m_focus, mergeKey));
}

std::shared_ptr<void> BankDocument::prepare(Travel travel)
{
    const auto *step = dynamic_cast<const Step *>(
        undoStack().command(undoStack().index() - (travel == Travel::Back ? 1 : 0)));
    return step ? step->prepare(travel) : nullptr;
}

} // namespace tw

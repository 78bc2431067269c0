#pragma once

#include "editor/document/bankdocument.h"
#include "model/level/delta.h"

namespace tw {

/// An undo step of a bank. Undo and redo are one exchange, and each returns to its focus.
class BankDocument::Step : public QUndoCommand
{
public:
    Step(BankDocument &document, const QString &name, Focus after, MergeKey mergeKey);

    void undo() override { arrive(m_before); }
    void redo() override { arrive(m_after); }
    /// As `BankDocument::prepare`.
    virtual std::shared_ptr<void> prepare(Travel) const { return nullptr; }
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand *other) override;

protected:
    virtual void exchange() = 0;
    /// Takes in the next step, which is of the same class and has been done.
    virtual void absorb(const Step &) {}
    Bank &bank() const { return m_document.m_bank; }
    Slot slot() const { return m_after.slot; }
    Slot slotReachedBy(Travel travel) const
    {
        return (travel == Travel::Back ? m_before : m_after).slot;
    }

    BankDocument &m_document;

private:
    void arrive(const Focus &focus);
    Focus m_before;
    Focus m_after;
    MergeKey m_mergeKey;
};

class BankDocument::LevelStep final : public Step
{
public:
    LevelStep(BankDocument &document, const QString &name, const Level &next, Focus after,
              MergeKey mergeKey);

    std::shared_ptr<void> prepare(Travel travel) const override;

private:
    void exchange() override;
    void absorb(const Step &step) override;

    /// What an exchange leads to: the level, and the way back.
    using Outcome = std::pair<Level, Delta>;
    Outcome outcome() const;

    std::optional<Level> m_next; ///< Until it is first done, which then need not replay the delta.
    mutable std::weak_ptr<Outcome> m_prepared;
    Delta m_delta;
    std::optional<Revision> m_revision; ///< That of the state which the delta leads to.
};

/// It leaves the levels' states and files as they are.
class BankDocument::NotesStep final : public Step
{
public:
    NotesStep(BankDocument &document, const QString &name, std::map<Slot, Notes> next, Focus after,
              MergeKey mergeKey);

private:
    void exchange() override;

    std::map<Slot, Notes> m_notes;
};

class BankDocument::BankStep final : public Step
{
public:
    BankStep(BankDocument &document, const QString &name, Bank next, Focus after,
             MergeKey mergeKey);

    std::shared_ptr<void> prepare(Travel travel) const override;

private:
    void exchange() override { m_bank = std::exchange(bank(), m_document.withFileNames(m_bank)); }

    Bank m_bank;
};

} // namespace tw

#pragma once

#include "io/disk/store.h"
#include "model/bank/bank.h"
#include "model/check/fixing.h"
#include "model/level/problem.h"

#include <QObject>
#include <QUndoStack>

#include <stop_token>

namespace tw {

/// Edits with the same key that follow each other, such as a slider's, make one undo step.
using MergeKey = QString;

/// Undo or redo.
enum class Travel : std::uint8_t { Back, Forward };

/// What one check of a document found.
struct Report
{
    Problems problems;
    std::vector<Error> unreadable; ///< Files that could not be checked at all.
    Problems accepted;             ///< Warnings that are left out of `problems`.
    /// Of the levels whose format has titles, which only decoding can tell.
    std::map<Revision, QString> titles;
    std::map<Slot, Error> unreadableLevels; ///< Those of `unreadable` that lie in a slot.

    /// As `nameOf`, without decoding the level.
    QString nameOf(const LevelRef &level) const;
};

/// Carries out a write to the disk, and returns only once that has ended. It may use another
/// thread.
using WriteRunner = std::function<Status(const std::function<Status(const StepGate &)> &)>;
Status writeAtOnce(const std::function<Status(const StepGate &)> &write);

/// Has `run` carry out a write that gives more than a status.
template<typename Write>
auto resultOfWrite(const WriteRunner &run, Write write)
{
    std::optional<std::invoke_result_t<Write, StepGate>> result;
    std::ignore = run([&](const StepGate &gate) {
        result = write(gate);
        return Done{};
    });
    return std::move(*result);
}

/// Something open for editing: a bank or a colour scheme. Every change is a step on its undo stack.
class Document : public QObject
{
    Q_OBJECT

public:
    /// Makes a report on the document as it was when asked, on any thread. Once a stop is
    /// requested, it ends early and its report is worthless.
    using Check = std::function<Report(const std::stop_token &)>;
    /// Makes the document's files as they were when asked, on any thread.
    using Encode = std::function<Result<FileSet>()>;

    /// What Fix All has worked out.
    struct Repair
    {
        Problems fixed;
        std::function<void()> apply; ///< As one undo step. The document must still be as it was.
    };
    /// Works on a snapshot, on any thread.
    using Repairer = std::function<Repair(const std::stop_token &)>;
    /// Lists what saving these files would overwrite, on any thread.
    using ConflictFinder = std::function<QStringList(const FileSet &)>;

    QUndoStack &undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// The next edit starts an undo step of its own, whatever its merge key.
    void endMerging() { ++m_mergeEpoch; }
    /// Empty until it has been saved.
    virtual QString path() const = 0;
    virtual QString title() const;
    const Store &store() const { return m_store; }

    virtual Check checker() const = 0;
    Report check() const { return checker()({}); }
    /// Applies the fix of a problem that a check of the present state found, as one undo step.
    virtual void applyFix(const Problem &problem) = 0;
    virtual Repairer repairer(Discarding discarding) = 0;
    /// Applies fixes until none is left that helps, and says which.
    Problems fixAll(Discarding discarding = Discarding::Refused);

    /// The files that saving in place would leave, from the store's folder.
    Result<FileSet> filesToSave() const { return encoder()(); }
    virtual Encode encoder() const = 0;
    /// What saving `files` would overwrite that another program changed or put there.
    QStringList conflicts(const FileSet &files) const { return conflictFinder()(files); }
    ConflictFinder conflictFinder() const;
    /// What saving `files` would delete or replace.
    Result<WriteAccount> accountOf(const FileSet &files) const;
    /// Which of its saved files each of the present ones comes from.
    virtual Lineage lineage() const { return {}; }
    /// `files` are those of its present state.
    Status save(const FileSet &files, const WriteRunner &run = writeAtOnce);
    Status save();
    /// Saves, unless by the time that it has the lock there is a conflict that is not `agreed`.
    Status saveOver(const QStringList &agreed, const FileSet &files,
                    const WriteRunner &run = writeAtOnce);
    /// Reads the files again, as a step that can be undone.
    virtual Status reload() = 0;

Q_SIGNALS:
    void changed();
    /// It was saved or read again, perhaps in another place.
    void filesChanged();

protected:
    Document() = default;

    /// From now on the document is what `store` holds.
    void settle(Store store);
    /// Its files are those of `store` now, but it has edits that they lack.
    void replaceStore(Store store);
    /// Takes in the store's outside changes. A save after `step` is undone conflicts with them
    /// again.
    void pushReload(const std::shared_ptr<QUndoCommand> &step);
    /// Adds an undo step that calls `travel` each time that it is done or undone.
    void pushStep(const QString &name, std::function<void(Travel)> travel);
    virtual void noteSaved() {}
    /// The key, made to differ from what it was before the last `endMerging`.
    MergeKey epochKey(const MergeKey &key) const;

private:
    QUndoStack m_undoStack{this};
    Store m_store;
    QStringList m_undoneOutside;
    int m_mergeEpoch = 0;
};

} // namespace tw

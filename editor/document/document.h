#pragma once

#include "io/disk/store.h"
#include "model/problem.h"

#include <QObject>
#include <QUndoStack>

namespace tw {

/// What one check of a document found.
struct Report
{
    Problems problems;
    std::vector<Error> unreadable; ///< Parts that could not be checked at all.
};

/// Carries out a write to the disk, and returns only once that has ended. It may use another
/// thread.
using WriteRunner = std::function<Status(const std::function<Status(const StepGate &)> &)>;
Status writeAtOnce(const std::function<Status(const StepGate &)> &write);

/// Has `run` carry out a write that gives more than a status.
template<typename Write>
auto resultOfWrite(const WriteRunner &run, Write write)
{
    std::invoke_result_t<Write, StepGate> result = Error();
    std::ignore = run([&](const StepGate &gate) {
        result = write(gate);
        return Done{};
    });
    return result;
}

/// Something open for editing: a bank or a colour scheme. Every change is a step on its undo stack.
class Document : public QObject
{
    Q_OBJECT

public:
    /// Makes a report on the document as it was when asked. It may run on any thread.
    using Check = std::function<Report()>;
    /// The same for making its files.
    using Encode = std::function<Result<FileSet>()>;

    QUndoStack &undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// Empty until it has been saved.
    virtual QString path() const = 0;
    QString title() const;
    const Store &store() const { return m_store; }

    virtual Check checker() const = 0;
    /// Applies the fix of a problem that a check of the present state found, as one undo step.
    virtual void applyFix(const Problem &problem) = 0;
    /// Applies fixes until none is left that helps, or `goesOn` says to stop, and says which.
    Problems fixAll(const std::function<bool()> &goesOn = {});

    /// The files that saving in place would leave, from the store's folder.
    Result<FileSet> filesToSave() const { return encoder()(); }
    virtual Encode encoder() const = 0;
    /// What saving `files` would overwrite that another program changed or put there.
    QStringList conflicts(const FileSet &files) const;
    /// `files` are those of its present state.
    Status save(const FileSet &files, const WriteRunner &run = writeAtOnce);
    Status save();
    /// Reads the files again, as a step that can be undone.
    virtual Status reload() = 0;

Q_SIGNALS:
    void changed();
    /// It was saved or read again, perhaps in another place.
    void filesChanged();

protected:
    Document();

    /// From now on the document is what `store` holds.
    void settle(Store store);
    /// Its files are those of `store` now, but it has edits that they lack.
    void replaceStore(Store store);
    /// Takes in the store's outside changes. A save after `step` is undone conflicts with them
    /// again.
    void pushReload(std::unique_ptr<QUndoCommand> step);
    virtual void noteSaved() {}

private:
    class Reload;

    QUndoStack m_undoStack;
    Store m_store;
    QStringList m_undoneOutside;
};

} // namespace tw

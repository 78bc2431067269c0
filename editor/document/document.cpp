#include "editor/document/document.h"

#include "io/disk/disksource.h"
#include "model/tr.h"

namespace tw {
namespace {

QString identityOf(const Problem &problem)
{
    const Point at = problem.at.value_or(Point{-1, -1});
    return QStringList{problem.code,          problem.file,
                       problem.message,       QString::number(problem.line.value_or(0)),
                       QString::number(at.x), QString::number(at.y)}
        .join(u'\n');
}

} // namespace

Status writeAtOnce(const std::function<Status(const StepGate &)> &write)
{
    return write({});
}

class Document::Reload final : public QUndoCommand
{
public:
    Reload(Document &document, std::unique_ptr<QUndoCommand> step)
        : QUndoCommand(Tr::tr("Reload")), m_undone(document.m_undoneOutside),
          m_files(document.store().changedOutside()), m_step(std::move(step))
    {}

    void undo() override
    {
        m_undone += m_files;
        m_step->undo();
    }
    void redo() override
    {
        for (const QString &file : m_files)
            m_undone.removeOne(file);
        m_step->redo();
    }

private:
    QStringList &m_undone;
    const QStringList m_files;
    std::unique_ptr<QUndoCommand> m_step;
};

Document::Document() = default;

void Document::pushReload(std::unique_ptr<QUndoCommand> step)
{
    m_undoStack.push(new Reload(*this, std::move(step)));
}

QString Document::title() const
{
    return path().isEmpty() ? Tr::tr("Untitled") : DiskSource().folderName(path());
}

Problems Document::fixAll(const std::function<bool()> &goesOn)
{
    // One fix can bring back what another cured, so each problem gets a few tries and no more.
    constexpr int mostTries = 8;
    std::map<QString, int> tries;
    Problems fixed;
    for (;;) {
        const Problems problems = checker()().problems;
        const auto next = std::ranges::find_if(problems, [&](const Problem &problem) {
            return problem.fix && tries[identityOf(problem)] < mostTries;
        });
        if (next == problems.end() || (goesOn && !goesOn()))
            return fixed;
        applyFix(*next);
        // A fix for the bank's files shows only once they are saved.
        int &count = tries[identityOf(*next)];
        if (count == 0)
            fixed.push_back(*next);
        count = std::holds_alternative<BankEdit>(next->fix->edit) ? mostTries : count + 1;
    }
}

QStringList Document::conflicts(const FileSet &files) const
{
    QStringList paths = m_store.changedOutside() + m_store.inTheWay(files) + m_undoneOutside;
    paths.removeDuplicates();
    return paths;
}

Status Document::save()
{
    const Result<FileSet> files = filesToSave();
    return files ? save(*files) : files.error();
}

Status Document::save(const FileSet &files, const WriteRunner &run)
{
    Store store = m_store;
    if (const Status saved = run([&](const StepGate &gate) { return store.save(files, gate); });
        !saved)
        return saved;
    settle(std::move(store));
    return Done{};
}

void Document::replaceStore(Store store)
{
    m_store = std::move(store);
    Q_EMIT filesChanged();
}

void Document::settle(Store store)
{
    m_store = std::move(store);
    m_undoneOutside.clear();
    noteSaved();
    m_undoStack.setClean();
    Q_EMIT filesChanged();
}

} // namespace tw

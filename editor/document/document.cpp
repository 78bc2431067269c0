#include "editor/document/document.h"

#include "io/disk/disksource.h"
#include "io/disk/lock.h"
#include "model/base/tr.h"

namespace tw {

namespace {

class CallingStep final : public QUndoCommand
{
public:
    CallingStep(const QString &name, std::function<void(Travel)> travel)
        : QUndoCommand(name), m_travel(std::move(travel))
    {}

    void undo() override { m_travel(Travel::Back); }
    void redo() override { m_travel(Travel::Forward); }

private:
    std::function<void(Travel)> m_travel;
};

} // namespace

Status writeAtOnce(const std::function<Status(const StepGate &)> &write)
{
    return write({});
}

QString Report::nameOf(const LevelRef &level) const
{
    const auto title = titles.find(level.revision());
    return title == titles.end() ? level.notes().name : title->second;
}

void Document::pushStep(const QString &name, std::function<void(Travel)> travel)
{
    m_undoStack.push(new CallingStep(name, std::move(travel)));
}

void Document::pushReload(const std::shared_ptr<QUndoCommand> &step)
{
    pushStep(Tr::tr("Reload"), [this, step, files = m_store.changedOutside()](Travel travel) {
        if (travel == Travel::Back) {
            m_undoneOutside += files;
            step->undo();
            return;
        }
        for (const QString &file : files)
            m_undoneOutside.removeOne(file);
        step->redo();
    });
}

MergeKey Document::epochKey(const MergeKey &key) const
{
    return key.isEmpty() ? key : key + u'/' + QString::number(m_mergeEpoch);
}

QString Document::title() const
{
    return path().isEmpty() ? Tr::tr("Untitled") : DiskSource().folderName(path());
}

Problems Document::fixAll(Discarding discarding)
{
    const Repair repair = repairer(discarding)({});
    if (!repair.fixed.empty())
        repair.apply();
    return repair.fixed;
}

Document::ConflictFinder Document::conflictFinder() const
{
    return [store = m_store, undone = m_undoneOutside](const FileSet &files) {
        QStringList paths = store.conflictsWith(files) + undone;
        paths.removeDuplicates();
        return paths;
    };
}

Result<WriteAccount> Document::accountOf(const FileSet &files) const
{
    return m_store.accountOf(files, lineage());
}

Status Document::saveOver(const QStringList &agreed, const FileSet &files, const WriteRunner &run)
{
    const ConflictFinder conflictsOf = conflictFinder();
    const auto guarded = [&](const auto &write, const StepGate &gate) -> Status {
        const Result<Lock> lock = Lock::take({{m_store.folder(), Access::Write}}, gate);
        if (!lock)
            return lock.error();
        for (const QString &path : conflictsOf(files)) {
            if (!agreed.contains(path))
                return Error{
                    .file = path,
                    .cause = Tr::tr(
                        "Another program has just changed this, and saving would overwrite it.")};
        }
        return write(gate);
    };
    return save(files, [&](const auto &write) {
        return run([&](const StepGate &gate) { return guarded(write, gate); });
    });
}

Status Document::save()
{
    return filesToSave().then([&](const FileSet &files) { return save(files); });
}

Status Document::save(const FileSet &files, const WriteRunner &run)
{
    Store store = m_store;
    const Lineage places = lineage();
    if (const Status saved =
            run([&](const StepGate &gate) { return store.save(files, gate, places); });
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

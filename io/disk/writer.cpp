#include "io/disk/writer.h"

#include "io/disk/disksource.h"
#include "io/disk/journal.h"
#include "io/disk/lock.h"
#include "io/platform/system.h"
#include "model/base/tr.h"

#include <QDir>
#include <QRandomGenerator>

#include <mutex>
#include <set>

namespace tw {
namespace {

/// The folders down to `folder` that are not there yet, from `base`, parents first.
QStringList missingFolders(const QString &base, const QString &folder)
{
    QStringList missing;
    for (QString path = folder; !path.isEmpty() && !DiskSource().isFolder(joinPath(base, path));
         path = folderOf(path)) {
        missing.prepend(path);
    }
    return missing;
}

Error forbiddenName(const QString &shown, const QString &path)
{
    return {.file = shown,
            .cause = staysInside(path) ? Tr::tr("Windows does not allow this name. Choose another.")
                                       : Tr::tr("The name leads out of its folder.")};
}

Status passGate(const StepGate &gate)
{
    if (gate && !gate())
        return Error{.cause = Tr::tr("The save was interrupted.")};
    return Done{};
}

struct RollbackReport
{
    std::mutex mutex;
    QStringList lines;
};

RollbackReport &rollbackReport()
{
    static RollbackReport report;
    return report;
}

Status recoverLocked(const QString &folder, const StepGate &gate = {})
{
    if (const QString active = joinPath(folder, Journal::activeName); sys::exists(active)) {
        const std::optional<Journal> journal = Journal::read(folder, Journal::activeName);
        if (!journal) {
            return Error{
                .file = active,
                .cause =
                    Tr::tr("The record of a save is damaged, so that save cannot be undone. Check "
                           "that the files in this folder are right, then delete the record. Files "
                           "whose names end in .old hold what was there before.")};
        }
        const Result<QStringList> undone = journal->rollBack([&] { return passGate(gate); });
        if (!undone)
            return undone.error();
        const std::scoped_lock lock(rollbackReport().mutex);
        rollbackReport().lines += *undone;
    }
    // A plan that cannot be read was still being written, so nothing had been staged.
    if (sys::exists(joinPath(folder, Journal::planName)))
        Journal::read(folder, Journal::planName).value_or(Journal{folder}).clearAway();
    return Done{};
}

class Transaction
{
public:
    Transaction(const QString &folder, const std::vector<FileChange> &changes, const StepGate &gate,
                const SwapListener &listener)
        : m_journal{folder, QString::number(QRandomGenerator::system()->generate64(), 16)},
          m_gate(gate), m_listener(listener)
    {
        // Removals go first, in case the disk takes a new name for an old one in another case.
        for (const bool isRemoval : {true, false}) {
            for (const FileChange &change : changes) {
                if ((!change.content && change.kind != Kind::Move) == isRemoval)
                    plan(change);
            }
        }
        m_journal.newFolders.removeDuplicates();
    }

    Status run()
    {
        for (const auto check : {&Transaction::checkNames, &Transaction::checkPermissions,
                                 &Transaction::checkLinks, &Transaction::checkSharedFiles}) {
            if (const Status allowed = (this->*check)(); !allowed)
                return allowed;
        }
        Status status = stage();
        if (status)
            status = swap();
        if (status && m_listener.committed)
            m_listener.committed();
        if (!status && sys::exists(active()) && !m_journal.rollBack())
            return status; // The journal stays, and the next opening finishes rolling back.
        m_journal.clearAway();
        return status;
    }

private:
    using Action = Journal::Action;
    using Kind = FileChange::Kind;
    /// Paths by their case-folded form.
    using Written = std::map<QString, QString>;

    QString active() const { return joinPath(m_journal.folder, Journal::activeName); }
    QString planned() const { return joinPath(m_journal.folder, Journal::planName); }
    QString shownPath(std::size_t i) const
    {
        return joinPath(m_journal.folder, m_changes[i]->path);
    }

    Action actionFor(const FileChange &change) const
    {
        if (!change.content)
            return change.kind == Kind::Move ? Action::Move : Action::Remove;
        const QString path = joinPath(m_journal.folder, change.path);
        // What a disk that ignores letter case finds under this name may be about to be removed.
        const bool exists =
            m_removed.contains(change.path.toCaseFolded())
                ? sys::existsAsSpelt(path)
                : sys::exists(change.kind == Kind::Edit ? sys::linkTarget(path) : path);
        return exists ? Action::Replace : Action::Create;
    }

    void plan(const FileChange &change)
    {
        const Action action = actionFor(change);
        if (action == Action::Remove) {
            m_removed.insert(change.path.toCaseFolded());
            if (!sys::exists(joinPath(m_journal.folder, change.path)))
                return;
        }
        m_journal.steps.push_back(
            {.action = action,
             .path = change.path,
             .followsLink = change.content && change.kind == Kind::Edit,
             .source = change.source == change.path ? QString() : change.source,
             .makesLink = change.kind == Kind::Link});
        m_journal.newFolders.append(missingFolders(m_journal.folder, folderOf(change.path)));
        m_changes.push_back(&change);
    }

    Status checkNames() const
    {
        for (std::size_t i = 0; i < m_changes.size(); ++i) {
            if (!sys::allowsName(m_changes[i]->path))
                return forbiddenName(shownPath(i), m_changes[i]->path);
        }
        return Done{};
    }

    Status checkPermissions() const
    {
        const auto readOnlyFolder = [](const QString &folder) {
            return Error{.file = folder, .cause = Tr::tr("The folder is read-only.")};
        };
        for (std::size_t i = 0; i < m_changes.size(); ++i) {
            const QString target = m_journal.targetOf(i);
            const bool displacesFile = QFileInfo::exists(target) && !sys::isLink(target)
                                       && m_changes[i]->kind != Kind::Move;
            if (displacesFile && !QFileInfo(target).isFile())
                return Error{.file = target, .cause = Tr::tr("It is not an ordinary file.")};
            if (displacesFile && !sys::isWritable(target))
                return Error{.file = shownPath(i), .cause = Tr::tr("The file is read-only.")};
            if (const QString home = folderOf(m_journal.stagedOf(i)); !sys::isWritable(home))
                return readOnlyFolder(home);
        }
        if (!sys::isWritable(m_journal.folder))
            return readOnlyFolder(m_journal.folder);
        return Done{};
    }

    /// What lies in a linked folder may belong to something else too, so it is edited but never
    /// moved, replaced or removed.
    Status checkLinks() const
    {
        for (const Journal::Step &step : m_journal.steps) {
            if (step.followsLink || step.action == Action::Create)
                continue;
            for (QString home = folderOf(step.path); !home.isEmpty(); home = folderOf(home)) {
                if (const QString whole = joinPath(m_journal.folder, home); sys::isLink(whole))
                    return Error{.file = whole,
                                 .cause = Tr::tr("This is a link to a folder, so its files cannot "
                                                 "be moved, replaced or removed.")};
            }
        }
        return Done{};
    }

    /// Two edits of files that are one would leave only the last.
    Status checkSharedFiles() const
    {
        std::map<QString, std::size_t> edits;
        for (std::size_t i = 0; i < m_changes.size(); ++i) {
            if (!m_journal.steps[i].followsLink || m_journal.steps[i].action != Action::Replace)
                continue;
            const std::size_t first =
                edits.try_emplace(QFileInfo(shownPath(i)).canonicalFilePath(), i).first->second;
            if (m_changes[first]->content != m_changes[i]->content)
                return Error{.file = shownPath(i),
                             .cause = Tr::tr("Through a link it is the same file as %1, so it "
                                             "cannot take the edits to both.")
                                          .arg(shownPath(first))};
        }
        return Done{};
    }

    /// Runs one operation, and names the user's file in its error instead of a work file.
    template<typename Operation>
    Status attempt(const QString &shown, Operation operation) const
    {
        Status status = passGate(m_gate);
        if (status)
            status = operation();
        if (!status)
            return status.error().in(shown);
        return status;
    }

    Status writeNew(const QString &path, const Blob &content, const QString &model) const
    {
        return sys::writeNewFile(path, content, model, [this] { return passGate(m_gate); });
    }

    Status stage()
    {
        for (std::size_t i = 0; i < m_changes.size(); ++i) {
            if (!m_changes[i]->content)
                continue;
            const Result<QByteArray> digest = Journal::digestOf(*m_changes[i]->content);
            if (!digest)
                return digest.error();
            m_journal.steps[i].digest = *digest;
        }
        Status status = attempt(shownPath(0),
                                [&] { return writeNew(planned(), Blob(m_journal.encode()), {}); });
        for (std::size_t i = 0; status && i < m_changes.size(); ++i) {
            if (m_journal.steps[i].action != Action::Remove)
                status = attempt(shownPath(i), [&] { return stageFile(i); });
        }
        return status;
    }

    Status stageFile(std::size_t i) const
    {
        const FileChange &change = *m_changes[i];
        const QString staged = m_journal.stagedOf(i);
        if (!change.content)
            return writeNew(staged, {}, {});
        if (change.kind == Kind::Link)
            return sys::makeLink(QString::fromUtf8(*change.content->read()), staged);
        const QString model = change.source.isEmpty() ? m_journal.targetOf(i)
                                                      : joinPath(m_journal.folder, change.source);
        return writeNew(staged, *change.content,
                        sys::isLink(model) && change.source.isEmpty() ? QString() : model);
    }

    /// All that moves is taken aside before any is put down, since two may be changing places.
    Status takeAside() const
    {
        for (std::size_t i = 0; i < m_changes.size(); ++i) {
            if (m_changes[i]->kind != Kind::Move)
                continue;
            const QString source = m_journal.sourceOf(i);
            if (const Status taken =
                    attempt(source, [&] { return sys::rename(source, m_journal.backupOf(i)); });
                !taken)
                return taken;
        }
        return Done{};
    }

    Status swap() const
    {
        const QString &folder = m_journal.folder;
        Status status = attempt(folder, [&] { return sys::rename(planned(), active()); });
        if (status)
            status = attempt(folder, [&] { return sys::flushFolder(folder); });
        if (status)
            status = takeAside();
        std::set<QString> touched;
        Written written;
        for (const QString &made : m_journal.newFolders)
            touched.insert(joinPath(folder, folderOf(made)));
        for (std::size_t i = 0; status && i < m_changes.size(); ++i) {
            status = requireOwnFile(i, written);
            if (status)
                status = swapFile(i);
            touched.insert(folderOf(m_journal.targetOf(i)));
        }
        for (auto home = touched.begin(); status && home != touched.end(); ++home)
            status = attempt(*home, [&] { return sys::flushFolder(*home); });
        if (status)
            status = attempt(folder, [&] { return sys::rename(active(), planned()); });
        // The save stands from that rename on; flushing it only hastens what will reach the disk.
        if (status)
            std::ignore = attempt(folder, [&] { return sys::flushFolder(folder); });
        return status;
    }

    /// Refuses a second name for a file that this save has just written. Only trying shows whether
    /// the disk ignores letter case.
    Status requireOwnFile(std::size_t i, Written &written) const
    {
        if (!m_changes[i]->content)
            return Done{};
        const QString target = m_journal.targetOf(i);
        const QString twin = written.try_emplace(target.toCaseFolded(), target).first->second;
        if (twin == target || sys::stampOf(twin) != sys::stampOf(target))
            return Done{};
        return Error{.file = shownPath(i),
                     .cause = Tr::tr("This disk ignores letter case, so it cannot hold both this "
                                     "and %1. Rename one of them.")
                                  .arg(twin)};
    }

    Status swapFile(std::size_t i) const
    {
        const QString target = m_journal.targetOf(i);
        const QString backup = m_journal.backupOf(i);
        const Action action = m_journal.steps[i].action;
        if (action == Action::Move) {
            return attempt(shownPath(i), [&]() -> Status {
                if (!sys::remove(m_journal.stagedOf(i)))
                    return Error{.cause = Tr::tr("The file cannot be removed.")};
                QDir().mkpath(QFileInfo(target).path());
                return sys::rename(backup, target);
            });
        }
        if (action != Action::Create && m_listener.beforeSwap)
            m_listener.beforeSwap(m_changes[i]->path, backup);
        if (action == Action::Remove)
            return attempt(shownPath(i), [&] { return sys::rename(target, backup); });
        if (action == Action::Replace) {
            const Status kept = attempt(shownPath(i), [&] { return sys::keepAs(target, backup); });
            if (!kept)
                return kept;
        }
        return attempt(shownPath(i), [&] {
            QDir().mkpath(QFileInfo(target).path());
            return sys::rename(m_journal.stagedOf(i), target);
        });
    }

    Journal m_journal;
    std::vector<const FileChange *> m_changes; ///< One for each step of the journal.
    std::set<QString> m_removed;               ///< Case-folded.
    const StepGate &m_gate;
    const SwapListener &m_listener;
};

} // namespace

Status commitChanges(const QString &folder, const std::vector<FileChange> &changes,
                     const StepGate &gate, const SwapListener &listener)
{
    const auto isNeeded = [&](const FileChange &change) {
        return change.content || change.kind == FileChange::Kind::Move
               || sys::exists(joinPath(folder, change.path));
    };
    if (std::ranges::none_of(changes, isNeeded))
        return Done{};

    const QStringList made = missingFolders({}, folder);
    for (const QString &path : made) {
        if (const QString name = fileNameOf(path); isOrdinaryName(name) && !sys::allowsName(name))
            return forbiddenName(path, name);
    }
    if (!made.isEmpty() && (!sys::isWritable(folderOf(made.first())) || !QDir().mkpath(folder)))
        return Error{.file = folder, .cause = Tr::tr("The folder cannot be made there.")};
    const Result<Lock> lock = Lock::take({{folder, Access::Write}}, gate);
    Status status = lock ? requireWholeFolder(folder) : lock.error();
    if (status)
        status = recoverLocked(folder);
    if (status)
        status = Transaction(folder, changes, gate, listener).run();
    for (auto last = made.crbegin(); !status && last != made.crend(); ++last)
        QDir().rmdir(*last);
    return status;
}

Status writeFile(const QString &path, const QByteArray &bytes)
{
    return commitChanges(folderOf(path), {{fileNameOf(path), Blob(bytes)}});
}

Status requireWholeFolder(const QString &folder)
{
    // A save of one file leaves it whole at any moment.
    const std::optional<Journal> journal = Journal::read(folder, Journal::activeName);
    if (!journal || journal->steps.size() == 1)
        return Done{};
    return Error{.file = folder,
                 .cause = Tr::tr("A save in this folder was cut short. Open the folder in "
                                 "Tilewright, which puts its files back.")};
}

Status recoverFolder(const QString &folder, const StepGate &gate)
{
    if (!sys::exists(joinPath(folder, Journal::activeName))
        && !sys::exists(joinPath(folder, Journal::planName))) {
        return Done{};
    }
    const Result<Lock> lock = Lock::take({{folder, Access::Write}}, gate);
    if (!lock)
        return lock.error();
    return recoverLocked(folder, gate);
}

QStringList takeRollbackReport()
{
    const std::scoped_lock lock(rollbackReport().mutex);
    return std::exchange(rollbackReport().lines, {});
}

} // namespace tw

#include "io/disk/disksource.h"
#include "io/disk/journal.h"
#include "io/platform/system.h"
#include "model/base/tr.h"

#include <QFileInfo>

// The half of `Journal` that undoes a save.

namespace tw {
namespace {

/// Of a link, its text. Nothing where there is no file.
std::optional<Blob> contentAt(const QString &path)
{
    return sys::isLink(path) ? Blob(sys::linkText(path).toUtf8()) : DiskSource().file(path);
}

class Rollback
{
public:
    explicit Rollback(const Journal &journal) : m_journal(journal) {}

    Result<QStringList> run(const std::function<Status()> &beforeStep)
    {
        for (std::size_t i = m_journal.steps.size(); i-- > 0;) {
            if (const Status allowed = beforeStep ? beforeStep() : Done{}; !allowed)
                return allowed.error();
            if (const Status undone = undo(i); !undone)
                return undone.error();
        }
        // What moves is all taken up before any is put back, since two may have changed places.
        for (const auto pass : {&Rollback::moveBack, &Rollback::rescue}) {
            for (std::size_t i = 0; i < m_journal.steps.size(); ++i) {
                if (const Status done = (this->*pass)(i); !done)
                    return done.error();
            }
        }
        m_report.prepend(Tr::tr("A save in %1 was cut short, and has been undone.")
                             .arg(m_journal.folder.isEmpty() ? "." : m_journal.folder));
        return m_report;
    }

private:
    using Action = Journal::Action;

    /// Fails if the file cannot be read, as while another program keeps it to itself: a guess
    /// could leave half a save.
    Result<bool> holdsNewContent(const QString &path, std::size_t i) const
    {
        const std::optional<Blob> content = contentAt(path);
        if (!content || sys::isLink(path) != m_journal.steps[i].makesLink)
            return false;
        const Result<QByteArray> digest = Journal::digestOf(*content);
        if (!digest)
            return digest.error();
        return *digest == m_journal.steps[i].digest;
    }

    /// New content goes back to where it was staged, so that a second run sees it as not swapped.
    Status undo(std::size_t i)
    {
        const Action action = m_journal.steps[i].action;
        const QString target = m_journal.targetOf(i);
        const QString staged = m_journal.stagedOf(i);
        const QString backup = m_journal.backupOf(i);
        if (action == Action::Move)
            return takeUp(i);
        const bool isSwapped = action != Action::Remove && !sys::exists(staged)
                               && sys::exists(target)
                               && (action == Action::Create || sys::exists(backup));
        if (isSwapped) {
            const Result<bool> isOurs = holdsNewContent(target, i);
            if (!isOurs)
                return isOurs.error();
            if (!*isOurs) {
                m_report.append(
                    Tr::tr("%1 has been changed since, so it stays as it is.").arg(target));
                return Done{};
            }
            if (const Status taken = sys::rename(target, staged); !taken)
                return taken;
            if (action == Action::Create)
                m_report.append(Tr::tr("Removed %1, which that save had added.").arg(target));
        }
        return sys::exists(target) ? Done{} : putBack(backup, target);
    }

    Status putBack(const QString &backup, const QString &path)
    {
        if (!sys::exists(backup))
            return Done{};
        m_report.append(Tr::tr("Put back %1.").arg(path));
        return sys::rename(backup, path);
    }

    Status takeUp(std::size_t i) const
    {
        if (sys::exists(m_journal.stagedOf(i)))
            return Done{};
        if (!sys::exists(m_journal.backupOf(i)) && sys::exists(m_journal.targetOf(i))) {
            if (const Status taken = sys::rename(m_journal.targetOf(i), m_journal.backupOf(i));
                !taken)
                return taken;
        }
        return sys::writeNewFile(m_journal.stagedOf(i), {}, {});
    }

    Status moveBack(std::size_t i)
    {
        const QString source = m_journal.sourceOf(i);
        if (m_journal.steps[i].action != Action::Move || sys::exists(source))
            return Done{};
        return putBack(m_journal.backupOf(i), source);
    }

    /// The work files are about to be cleared away, and one may be all that is left of a file.
    Status rescue(std::size_t i)
    {
        const Journal::Step &step = m_journal.steps[i];
        const QString backup = m_journal.backupOf(i);
        const QString source = m_journal.sourceOf(i);
        if (step.action == Action::Move)
            return keepBeside(backup, source);
        if (contentAt(backup) != contentAt(m_journal.targetOf(i))) {
            if (const Status kept = keepBeside(backup, m_journal.targetOf(i)); !kept)
                return kept;
        }
        // Someone who sees a level twice after the crash may delete the one that had not moved yet.
        if (!step.source.isEmpty() && !sys::exists(source))
            return keepBeside(m_journal.stagedOf(i),
                              QFileInfo(folderOf(source)).isDir() ? source : m_journal.targetOf(i));
        return Done{};
    }

    Status keepBeside(const QString &workFile, const QString &path)
    {
        if (!sys::exists(workFile))
            return Done{};
        QString name = path + ".rescued";
        for (int number = 2; sys::exists(name); ++number)
            name = path + ".rescued-" + QString::number(number);
        m_report.append(
            Tr::tr("A file from before that save would have been lost. It is now %1.").arg(name));
        return sys::rename(workFile, name);
    }

    const Journal &m_journal;
    QStringList m_report;
};

} // namespace

Result<QStringList> Journal::rollBack(const std::function<Status()> &beforeStep) const
{
    Result<QStringList> report = Rollback(*this).run(beforeStep);
    if (!report)
        return report;
    const Status ended = sys::rename(joinPath(folder, activeName), joinPath(folder, planName));
    if (!ended)
        return ended.error();
    return report;
}

} // namespace tw

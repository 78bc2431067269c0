#include "editor/files/descriptionwatcher.h"

#include "editor/describe/descriptionedit.h"
#include "editor/describe/sheetwidths.h"
#include "io/disk/disksource.h"
#include "io/games/discovery.h"
#include "model/base/tr.h"

namespace tw {

DescriptionWatcher::DescriptionWatcher(Workspace &workspace) : m_workspace(workspace)
{
    watchSheetWidths(workspace);
    connect(&m_files, &PathWatch::changed, this, &DescriptionWatcher::look);
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        // A save may be what a changed description was waiting for.
        const auto startAfresh = [this] {
            m_followed.reset();
            lookSoon();
        };
        if (m_workspace.document())
            connect(m_workspace.document(), &Document::filesChanged, this, startAfresh);
        startAfresh();
    });
}

/// With their folders, since an editor that saves by renaming takes a file out of the watch.
QStringList DescriptionWatcher::watchedPaths() const
{
    const BankDocument *bank = m_workspace.bank();
    if (!bank || bank->descriptionPath().isEmpty())
        return {};
    QStringList paths;
    const Definition &definition = gameFilesOf(*bank->format()->info().game).definition;
    for (const QString &name : definition.namedFiles + QStringList{descriptionName}) {
        const QString path = joinPath(folderOf(bank->descriptionPath()), name);
        paths += {path, folderOf(path)};
    }
    paths.removeDuplicates();
    paths.removeAll(QString());
    return paths;
}

void DescriptionWatcher::look()
{
    const QStringList paths = watchedPaths();
    m_files.setPaths({paths.begin(), paths.end()});
    if (paths.isEmpty())
        return;
    const std::vector<sys::Stamp> stamps = stampsOf(paths);
    if (std::exchange(m_followed, stamps) == stamps)
        return;
    BankDocument &bank = *m_workspace.bank();
    const auto found = findCoverage(DiskSource(), bank.address());
    if (found && *found && (*found)->game == bank.format()->info().game) {
        bank.noteDescriptionFault({});
        return;
    }
    const Game *former = bank.game();
    rereadDescription(m_workspace);
    if (bank.game() != former)
        lookSoon(); // it may name other files now
}

} // namespace tw

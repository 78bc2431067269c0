#include "io/disk/saveplan.h"

#include "io/disk/journal.h"
#include "io/format/notenames.h"
#include "io/platform/system.h"
#include "model/base/tr.h"

#include <QDir>
#include <QDirIterator>

#include <set>

namespace tw {
namespace {

bool isOrHoldsFile(const QString &path)
{
    return sys::isLink(path) || !QFileInfo(path).isDir()
           || QDirIterator(path, QDir::Files | QDir::Hidden | QDir::System,
                           QDirIterator::Subdirectories)
                  .hasNext();
}

class SavePlanner
{
public:
    SavePlanner(const QString &folder, const FileSet &former, const FileSet &next,
                const Lineage &lineage, const StaleTest &isStale)
        : m_folder(folder), m_realFolder(QDir(folder).canonicalPath()), m_former(former),
          m_next(next), m_formerTree(former), m_nextTree(next), m_lineage(lineage),
          m_isStale(isStale)
    {}

    Result<SavePlan> plan()
    {
        if (const Status together = requireNoCompanionLeft(); !together)
            return together.error();
        findAncestors();
        if (const Status carried = carryLinkedFolders(); !carried)
            return carried.error();
        for (const auto &[path, blob] : m_next) {
            if (!m_carriedTo.contains(path))
                planFile(path, blob);
        }
        for (const auto &file : m_former) {
            if (!m_next.contains(file.first) && !m_carriedFrom.contains(file.first))
                add({file.first});
        }
        if (const Status carried = carryStrangers(); !carried)
            return carried.error();
        m_plan.account.deleted.sort();
        m_plan.account.replaced.sort();
        m_plan.account.replaced.removeDuplicates();
        return m_plan;
    }

private:
    using Kind = FileChange::Kind;

    QString whole(const QString &path) const { return joinPath(m_folder, path); }

    static bool holds(const FileSet &files, const QString &path, const Blob &blob)
    {
        const auto found = files.find(path);
        return found != files.end() && found->second.identity() == blob.identity();
    }

    void relate(const QString &former, const QString &later)
    {
        if (m_former.contains(former) && !m_ancestors.contains(later)
            && m_heirs.emplace(former, later).second)
            m_ancestors[later] = former;
    }

    /// Says for each file which one it was, by the surest evidence first.
    void findAncestors()
    {
        for (const auto &[path, blob] : m_former)
            m_formerPaths.emplace(blob.identity(), path);
        for (const auto &[path, blob] : m_next) {
            if (const QString own = m_lineage.formerPathOf(path).value_or(path);
                holds(m_former, own, blob))
                relate(own, path);
        }
        for (const auto &[path, blob] : m_next) {
            if (const auto same = m_formerPaths.find(blob.identity());
                same != m_formerPaths.end() && m_lineage.formerPathOf(path))
                relate(same->second, path);
        }
        for (const auto &file : m_next) {
            if (const auto own =
                    isNotesFile(file.first) ? file.first : m_lineage.formerPathOf(file.first))
                relate(*own, file.first);
        }
    }

    std::optional<QString> laterPathOf(const QString &path) const
    {
        if (!m_former.contains(path))
            return m_lineage.laterPathOf(path);
        const auto heir = m_heirs.find(path);
        return heir == m_heirs.end() ? std::nullopt : std::optional(heir->second);
    }

    /// What the link at `from` must say at `to`. Nothing if what it leads to will be gone.
    std::optional<QString> linkTextAt(const QString &from, const QString &to) const
    {
        const QString text = sys::linkText(whole(from));
        const QString home = QDir(whole(folderOf(from))).canonicalPath();
        const QFileInfo first(sys::throughLinks(joinPath(home, text)));
        const QString target = joinPath(QDir(first.path()).canonicalPath(), first.fileName());
        const QString inside = QDir(m_realFolder).relativeFilePath(target);
        const std::optional<QString> later = staysInside(inside) ? laterPathOf(inside) : inside;
        if (!later)
            return {};
        if (*later == inside && (from == to || QDir::isAbsolutePath(text)))
            return text;
        const QString aim = QDir::cleanPath(joinPath(m_realFolder, *later));
        const QString laterHome = joinPath(m_realFolder, folderOf(to));
        if (QDir::isAbsolutePath(text))
            return aim;
        const bool stillLeadsThere =
            QDir::cleanPath(joinPath(laterHome, text))
            == (*later == inside ? QDir::cleanPath(joinPath(home, text)) : aim);
        return stillLeadsThere ? text : QDir(laterHome).relativeFilePath(aim);
    }

    /// Adds a change, and accounts for the file that it displaces.
    void add(FileChange change)
    {
        if (!m_heirs.contains(change.path) && sys::exists(whole(change.path))) {
            const bool isReplaced = change.content && !m_ancestors.contains(change.path);
            (isReplaced ? m_plan.account.replaced : m_plan.account.deleted)
                .append(whole(change.path));
        }
        m_plan.changes.push_back(std::move(change));
    }

    bool isThereAlready(const QString &path, const Blob &blob) const
    {
        const auto present = m_former.find(path);
        return present != m_former.end() && present->second == blob && !m_isStale(path);
    }

    void planFile(const QString &path, const Blob &blob)
    {
        const auto ancestor = m_ancestors.find(path);
        const bool isNew = ancestor == m_ancestors.end();
        if (!isNew && sys::isLink(whole(ancestor->second))) {
            planLinkedFile(ancestor->second, path, blob);
            return;
        }
        if (!isNew && m_former.at(ancestor->second) != blob)
            m_plan.account.replaced.append(whole(ancestor->second));
        if (isThereAlready(path, blob) && !sys::isLink(whole(path)))
            return;
        const auto copied = m_formerPaths.find(blob.identity());
        if (!isNew)
            add({path, blob, ancestor->second, ancestor->second == path ? Kind::Edit : Kind::Put});
        else
            add({path, blob, copied == m_formerPaths.end() ? QString() : copied->second,
                 Kind::Put});
    }

    void planLinkedFile(const QString &from, const QString &to, const Blob &blob)
    {
        const std::optional<QString> text = linkTextAt(from, to);
        const bool stays = from == to && text == sys::linkText(whole(from));
        const bool isEdited = !isThereAlready(from, blob);
        if (isEdited || !text) {
            m_plan.account.replaced.append(whole(from));
            add({to, blob, from, stays ? Kind::Edit : Kind::Put});
        } else if (!stays) {
            add({to, Blob(text->toUtf8()), {}, Kind::Link});
        }
    }

    /// The links to folders that lie inside a level's own, each with the files beneath it.
    std::map<QString, QStringList> linkedFolders() const
    {
        std::map<QString, QStringList> links;
        for (const auto &file : m_former) {
            QString outermost;
            for (QString home = folderOf(file.first);
                 !home.isEmpty() && m_lineage.wasInsideLevel(home); home = folderOf(home)) {
                if (sys::isLink(whole(home)))
                    outermost = home;
            }
            if (!outermost.isEmpty())
                links[outermost].append(file.first);
        }
        return links;
    }

    /// The link moves or goes in place of the files beneath it, which are not the level's alone.
    Status carryLinkedFolders()
    {
        std::set<QString> left;
        std::map<QString, QString> made;
        for (const auto &[link, files] : linkedFolders()) {
            const std::optional<QString> later = m_lineage.laterPathOf(link);
            const std::optional<QString> text = linkTextAt(link, later.value_or(link));
            if (later && !text)
                return Error{.file = whole(link),
                             .cause = Tr::tr("It is a link into a level that would be gone. Put a "
                                             "copy in its place first.")};
            if ((later == link && text == sys::linkText(whole(link))) || !carry(files, later))
                continue;
            left.insert(link);
            if (later)
                made[*later] = *text;
            else
                m_plan.account.deleted.append(whole(link));
        }
        for (const QString &link : left) {
            if (!made.contains(link))
                m_plan.changes.push_back({link});
        }
        for (const auto &[link, text] : made)
            m_plan.changes.push_back({link, Blob(text.toUtf8()), {}, Kind::Link});
        return Done{};
    }

    /// False unless all of the files go with their link, unedited, to `later` or to nowhere.
    bool carry(const QStringList &files, const std::optional<QString> &later)
    {
        const auto goesAlong = [&](const QString &file) {
            const std::optional<QString> heir = laterPathOf(file);
            return later ? heir && holds(m_next, *heir, m_former.at(file)) : !heir;
        };
        if (!std::ranges::all_of(files, goesAlong))
            return false;
        for (const QString &file : files) {
            m_carriedFrom.insert(file);
            if (later)
                m_carriedTo.insert(m_heirs.at(file));
        }
        return true;
    }

    /// What lies under `folder` and is none of the former files, nor a folder of those.
    QStringList strangersIn(const QString &folder) const
    {
        QStringList strangers;
        for (QStringList pending{folder}; !pending.isEmpty();) {
            const QString home = pending.takeLast();
            for (const QString &name :
                 sys::isLink(whole(home)) ? QStringList() : sys::namesIn(whole(home))) {
                const QString path = joinPath(home, name);
                if (m_formerTree.isFolder(path))
                    pending.append(path);
                else if (!m_former.contains(path) && !name.startsWith(workFilePrefix)
                         && isOrHoldsFile(whole(path)))
                    strangers.append(path);
            }
        }
        return strangers;
    }

    /// Where several levels have a file beside them that differs only by its extension, the game
    /// probably pairs them by name. A level that changed its name would get another's, or none.
    Status requireNoCompanionLeft() const
    {
        const auto moves = [](const auto &level) {
            return level.second && *level.second != level.first;
        };
        if (std::ranges::none_of(m_lineage.after, moves))
            return Done{};
        const auto stemOf = [](const QString &path) { return path.section(u'.', 0, -2); };
        std::map<QString, bool> movesByStem;
        std::set<QString> folders;
        for (const auto &level : m_lineage.after) {
            if (m_former.contains(level.first) && fileNameOf(level.first).contains(u'.')) {
                movesByStem[stemOf(level.first)] = moves(level);
                folders.insert(folderOf(level.first));
            }
        }
        std::map<QString, QStringList> byExtension;
        for (const QString &folder : folders) {
            for (const QString &name : sys::namesIn(whole(folder))) {
                const QString path = joinPath(folder, name);
                if (!m_former.contains(path) && movesByStem.contains(stemOf(path)))
                    byExtension[name.section(u'.', -1)].append(path);
            }
        }
        for (const auto &[extension, paths] : byExtension) {
            const auto left = std::ranges::find_if(
                paths, [&](const QString &path) { return movesByStem.at(stemOf(path)); });
            if (paths.size() > 1 && left != paths.end())
                return Error{
                    .file = whole(*left),
                    .cause = Tr::tr(
                        "It seems to belong to the level of that name, and would not move with it. "
                        "Move it away first, or give each level a folder of its own.")};
        }
        return Done{};
    }

    /// The folders whose levels leave them, each with where its level goes.
    Lineage::Places foldersLeft() const
    {
        Lineage::Places left;
        for (const auto &[place, later] : m_lineage.after) {
            const bool isReplaced =
                !later && m_lineage.before.contains(place) && !m_lineage.before.at(place);
            if (later != place && !isReplaced && m_formerTree.isFolder(place))
                left[place] = later;
        }
        // A level's folder that is left with something else in it would crash the game.
        for (const QString &name : m_formerTree.list({})) {
            if (m_formerTree.isFolder(name) && !m_nextTree.isFolder(name))
                left.try_emplace(name);
        }
        left.erase(QString());
        return left;
    }

    Status carryStrangers()
    {
        std::map<QString, QString> moves;
        for (const auto &[place, later] : foldersLeft()) {
            for (const QString &stranger : strangersIn(place)) {
                if (!later)
                    return Error{.file = whole(stranger),
                                 .cause = Tr::tr("It would be left behind in a folder that must "
                                                 "go. Move it away first.")};
                moves[stranger] = *later + stranger.mid(place.size());
            }
        }
        for (const auto &[from, to] : moves) {
            if (m_next.contains(to) || m_next.contains(from)
                || (sys::exists(whole(to)) && !moves.contains(to)))
                return Error{.file = whole(m_next.contains(from) ? from : to),
                             .cause =
                                 Tr::tr("It is in the way, and would be lost. Move it first.")};
            m_plan.changes.push_back({to, {}, from, Kind::Move});
        }
        return Done{};
    }

    const QString &m_folder;
    const QString m_realFolder;
    const FileSet &m_former;
    const FileSet &m_next;
    const MemorySource m_formerTree;
    const MemorySource m_nextTree;
    const Lineage &m_lineage;
    const StaleTest &m_isStale;
    std::map<BlobId, QString> m_formerPaths;
    std::map<QString, QString> m_ancestors; ///< For a later file, the one that it was.
    std::map<QString, QString> m_heirs;     ///< For a former file, the one that it becomes.
    /// Files beneath a link to a folder, which need no change of their own.
    std::set<QString> m_carriedFrom;
    std::set<QString> m_carriedTo;
    SavePlan m_plan;
};

} // namespace

Result<SavePlan> planSave(const QString &folder, const FileSet &former, const FileSet &next,
                          const Lineage &lineage, const StaleTest &isStale)
{
    return SavePlanner(folder, former, next, lineage, isStale).plan();
}

} // namespace tw

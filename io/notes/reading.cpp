// How the levels of a bank get their notes and their order.

#include "io/format/namepattern.h"
#include "io/format/notenames.h"
#include "io/notes/following.h"
#include "io/notes/landmarks.h"
#include "io/notes/orphans.h"
#include "io/notes/sidecar.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QSet>

#include <set>

namespace tw {
namespace {

/// The folders above a bank whose notes file may speak of it, the farthest first, each with the way
/// from there. They reach up to a description, or else only to the next folder.
std::vector<std::pair<QString, QString>> foldersAbove(const FileSource &source, QString folder)
{
    std::vector<std::pair<QString, QString>> found;
    const auto isTop = [&] { return source.file(joinPath(folder, descriptionName)); };
    for (QString below; source.folderAbove(folder) && (found.empty() || !isTop());) {
        below = joinPath(source.folderName(folder), below);
        folder = *source.folderAbove(folder);
        found.emplace_back(folder, below);
    }
    if (!found.empty() && !isTop())
        found.resize(1);
    std::ranges::reverse(found);
    return found;
}

/// `files` as an `order` has them, where those that it does not list keep their places.
QStringList rearranged(QStringList files, const QStringList &order)
{
    const QSet<QString> listed(order.begin(), order.end());
    QStringList waiting = inOrder(files, order);
    for (QString &file : files) {
        if (listed.contains(file))
            file = waiting.takeFirst();
    }
    return files;
}

class NotesReader
{
public:
    NotesReader(const Format &format, const FileSource &source, const Location &location,
                Loaded &loaded)
        : m_format(format), m_source(source), m_folder(location.folder), m_loaded(loaded),
          m_levels(format, loaded, location)
    {}

    /// A level or a subfolder that was saved by itself has a file in its own folder, which is the
    /// newer and so is read later.
    void readFiles()
    {
        for (const auto &[folder, below] : foldersAbove(m_source, m_folder)) {
            for (const auto &[name, file] : notesFilesIn(m_source, folder))
                inherit(read(file, QString("../").repeated(below.count(u'/') + 1) + name),
                        below + u'/');
        }
        std::set<QString> folders{QString()};
        for (const QString &file : m_levels.files()) {
            for (QString folder = folderOf(file); !folder.isEmpty(); folder = folderOf(folder))
                folders.insert(folder);
        }
        for (const QString &folder : folders) {
            for (const auto &[name, file] : notesFilesIn(m_source, joinPath(m_folder, folder))) {
                m_loaded.files[joinPath(folder, name)] = file;
                const NotesFile notes = read(file, joinPath(folder, name));
                m_all.add(notes, folder);
                for (const QString &listed : notes.order)
                    (folder.isEmpty() ? m_order : m_innerOrder).append(joinPath(folder, listed));
            }
        }
    }

    void giveNotes()
    {
        std::vector<OrphanedNotes> entries;
        std::vector<SoughtLevel> sought;
        const auto seek = [&](const OrphanedNotes &entry, bool hasLostItsPlace) {
            if (!m_levels.hasFile(entry.file) && !isGone(entry.file))
                return; // it is of another bank in this folder
            entries.push_back(entry);
            sought.push_back({{entry.file, entry.number},
                              NoteFingerprint::parse(entry.fingerprint),
                              hasLostItsPlace});
        };
        for (const auto &[key, entry] : m_all.entries) {
            if (!entry.notes.isEmpty())
                seek({key.file, key.number, entry.fingerprint, entry.notes},
                     hasBeenRenumbered(key, entry.fingerprint));
        }
        for (const OrphanedNotes &orphan : m_all.orphans)
            seek(orphan, true);
        findLevels(sought, m_levels);

        for (const SoughtLevel &level : sought) {
            // A file that is open by itself has no business with what has become of the others.
            if (!m_levels.hasFile(level.key.file)
                && (m_format.info().isCampaign() || level.found || level.lookalike))
                m_goneFiles.insert(level.key.file);
        }
        for (std::size_t i = 0; i < sought.size(); ++i)
            settle(sought[i], entries[i]);
        if (!m_format.info().isCampaign())
            leaveToCopies(sought);
        std::erase_if(m_loaded.inheritedNotes,
                      [this](const auto &entry) { return !isOwn(entry.first.file); });
    }

    void putInOrder()
    {
        if (!m_format.info().hasNamedFiles || (m_order.isEmpty() && m_innerOrder.isEmpty()))
            return;
        QStringList unlisted = m_levels.files();
        QStringList gone;
        for (QString &file : m_order) {
            if (!m_levels.hasFile(file) && isGone(file)) {
                m_goneFiles.insert(file);
                if (m_newNames.contains(file))
                    file = m_newNames[file];
                else
                    gone.append(file);
            }
        }
        const std::set<QString> listed(m_order.begin(), m_order.end());
        unlisted.removeIf([&](const QString &file) { return listed.contains(file); });
        if (gone.size() == 1 && unlisted.size() == 1) // it has been renamed
            m_order[m_order.indexOf(gone.first())] = unlisted.first();
        const QStringList files = rearranged(inOrder(m_levels.files(), m_order), m_innerOrder);

        const Bank byName = m_loaded.bank;
        for (int number = 0; const StoredLevels::Index level : m_levels.inOrderOf(files))
            m_loaded.bank.put(Slot{++number}, *byName.find(m_levels.slotAt(level)));
    }

    void keepLooseNotes()
    {
        if (!m_hasNotesFile)
            return;
        m_loaded.bank.looseNotes = std::make_shared<const LooseNotes>(
            LooseNotes{m_orphans, {m_goneFiles.begin(), m_goneFiles.end()}});
        if (m_orphans.empty())
            return;
        m_loaded.surroundings = [others = m_loaded.surroundings](const Bank &bank) {
            Problems problems = others ? others(bank) : Problems();
            std::ranges::move(orphanProblems(bank), std::back_inserter(problems));
            return problems;
        };
    }

private:
    NotesFile read(const Blob &file, const QString &path)
    {
        m_hasNotesFile = true;
        const Result<NotesFile> notes = readNotesFile(file);
        if (notes)
            return *notes;
        m_loaded.problems.push_back(
            {.code = damagedNotesCode,
             .severity = Severity::Warning,
             .message = Tr::tr("The names and notes cannot be read, so the levels are "
                               "shown without them. %1")
                            .arg(notes.error().cause),
             .file = path,
             .line = notes.error().line});
        return {};
    }

    /// Takes what a file further up says of the files whose paths begin with `prefix`.
    void inherit(const NotesFile &above, const QString &prefix)
    {
        for (const auto &[key, entry] : above.entries) {
            if (key.file.startsWith(prefix)) {
                const NoteKey own{key.file.mid(prefix.size()), key.number};
                m_all.entries[own] = entry;
                m_loaded.inheritedNotes[own] = entry.notes;
            }
        }
    }

    /// By the folder's listing, since some disks find Lake.txt under its former name lake.txt too.
    bool isGone(const QString &file)
    {
        if (!staysInside(file))
            return false;
        const auto [listing, isNew] = m_listings.try_emplace(folderOf(file));
        if (isNew)
            listing->second = m_source.list(joinPath(m_folder, folderOf(file)));
        return !std::ranges::binary_search(listing->second, fileNameOf(file));
    }

    /// Whether a file that is open by itself has passed its level on to one with another number.
    bool hasBeenRenumbered(const NoteKey &key, const QString &fingerprint)
    {
        const auto place = m_format.info().capacity == 1 ? m_levels.find(key) : std::nullopt;
        const auto print = place ? NoteFingerprint::parse(fingerprint) : std::nullopt;
        if (!print || print->twins > 1 || m_levels.bytesAt(*place) == print->bytes)
            return false;
        const QString stem = withoutDigits(key.file);
        return std::ranges::any_of(m_source.list(m_folder), [&](const QString &name) {
            const auto file = withoutDigits(name) == stem ? m_source.file(joinPath(m_folder, name))
                                                          : std::nullopt;
            return file && hashOfLevelBytes(*file) == print->bytes;
        });
    }

    /// The entries of a gone file stay if another file beside this one, which has none of its own,
    /// holds one of their levels too: that may be the renamed file, and this one its copy.
    void leaveToCopies(const std::vector<SoughtLevel> &sought)
    {
        for (const QString &name : m_goneFiles.empty() ? QStringList() : m_source.list(m_folder)) {
            const auto entry = m_all.entries.lower_bound({name});
            if (m_levels.hasFile(name) || !m_format.info().isNamedBy(name)
                || (entry != m_all.entries.end() && entry->first.file == name))
                continue;
            const Result<Loaded> other = m_format.read(m_source, {m_folder, name});
            if (!other)
                continue;
            StoredLevels levels(m_format, *other, {m_folder, name});
            for (const SoughtLevel &level : sought) {
                if (level.fingerprint && !levels.withBytes(level.fingerprint->bytes, name).empty())
                    m_goneFiles.erase(level.key.file);
            }
        }
    }

    bool isOwn(const QString &file) const
    {
        return m_levels.hasFile(file) || m_goneFiles.contains(file);
    }

    void settle(const SoughtLevel &level, OrphanedNotes entry)
    {
        Bank &bank = m_loaded.bank;
        if (level.found) {
            const Slot slot = m_levels.slotAt(*level.found);
            const std::optional<NoteFingerprint> &print = level.fingerprint;
            if (print && !print->landmarks.isEmpty()
                && print->bytes != m_levels.bytesAt(*level.found)) {
                if (const DecodedLevel now = bank.find(slot)->hold(); *now)
                    entry.notes = followingLandmarks(entry.notes, print->landmarks, (*now)->grid());
            }
            bank.put(slot, bank.find(slot)->withNotes(entry.notes));
            m_newNames[entry.file] = m_levels.keyAt(*level.found).file;
        } else if (isOwn(entry.file)) {
            if (level.lookalike)
                entry.lookalike = bank.find(m_levels.slotAt(*level.lookalike))->id();
            m_orphans.push_back(std::move(entry));
        }
    }

    const Format &m_format;
    const FileSource &m_source;
    QString m_folder;
    Loaded &m_loaded;
    StoredLevels m_levels;
    bool m_hasNotesFile = false;
    NotesFile m_all;
    QStringList m_order;
    QStringList m_innerOrder;
    std::map<QString, QString> m_newNames;
    std::map<QString, QStringList> m_listings;
    std::set<QString> m_goneFiles;
    std::vector<OrphanedNotes> m_orphans;
};

} // namespace

FileSet notesFilesIn(const FileSource &source, const QString &folder)
{
    for (const QString &name : {QString(notesFileName), QString(hiddenNotesFileName)}) {
        if (const std::optional<Blob> file = source.file(joinPath(folder, name))) {
            file->keepInMemoryUpTo(limits::notesBytes);
            return {{name, *file}};
        }
    }
    return {};
}

void attachNotes(const Format &format, const FileSource &source, const Location &location,
                 Loaded &loaded)
{
    if (format.info().holdsNotes || loaded.foreign)
        return;
    NotesReader reader(format, source, location, loaded);
    reader.readFiles();
    reader.giveNotes();
    reader.putInOrder();
    reader.keepLooseNotes();
}

} // namespace tw

#include "io/merge/notesmerge.h"

#include "io/merge/versions.h"
#include "io/notes/fingerprint.h"
#include "model/compare/notechanges.h"
#include "model/compare/textmerge.h"

namespace tw {

namespace {

struct NoteEntry
{
    NoteKey key;
    QString fingerprint;
    Notes notes;
};

using KeyPairs = std::map<NoteKey, NoteKey>;

QString wordsFor(const NoteKey &key)
{
    return key.number > 1 ? Tr::tr("%1, level %2").arg(key.file).arg(key.number) : key.file;
}

NoteEntry entryIn(const NotesFile &file, const NoteKey &key)
{
    return {key, valueIn(file.fingerprints, key).value_or(QString()), file.entries.at(key)};
}

/// Says which entries of two files are of one level.
class EntryMatching
{
public:
    EntryMatching(const NotesFile &before, const NotesFile &after)
    {
        for (const auto &[file, free] :
             {std::pair(&before, &m_before), std::pair(&after, &m_after)}) {
            for (const auto &entry : file->entries)
                (*free)[entry.first] = entryIn(*file, entry.first);
        }
    }

    KeyPairs run()
    {
        const auto cellsOf = [](const NoteEntry &entry) {
            const std::optional<NoteFingerprint> print = NoteFingerprint::parse(entry.fingerprint);
            return print ? print->cells.whole : QString();
        };
        // A level that was moved and edited is known by notes that could be no other's.
        const auto wordsOf = [](const NoteEntry &entry) {
            const Notes &notes = entry.notes;
            return notes.name.isEmpty() && notes.text.isEmpty() && notes.markers.empty()
                           && notes.wins.empty()
                       ? QString()
                       : QString::fromUtf8(packNotes(notes));
        };
        const auto nameOf = [](const NoteEntry &entry) { return entry.notes.name; };
        for (const auto &mark : std::array<Mark, 3>{cellsOf, wordsOf, nameOf}) {
            pairInPlace(mark);
            pairMoved(mark);
        }
        pairInPlace([](const NoteEntry &entry) { return entry.key.file; });
        return m_pairs;
    }

private:
    /// Empty where an entry has none.
    using Mark = std::function<QString(const NoteEntry &)>;

    void pair(NoteKey from, NoteKey to)
    {
        m_before.erase(from);
        m_after.erase(to);
        m_pairs[std::move(from)] = std::move(to);
    }

    void pairInPlace(const Mark &mark)
    {
        for (const auto left = m_before; const auto &[key, entry] : left) {
            if (const QString own = mark(entry);
                !own.isEmpty() && m_after.contains(key) && mark(m_after.at(key)) == own)
                pair(key, key);
        }
    }

    void pairMoved(const Mark &mark)
    {
        std::map<QString, std::vector<NoteKey>> before;
        std::map<QString, std::vector<NoteKey>> after;
        for (const auto &[key, entry] : m_before)
            before[mark(entry)].push_back(key);
        for (const auto &[key, entry] : m_after)
            after[mark(entry)].push_back(key);
        for (const auto &[own, keys] : before) {
            if (!own.isEmpty() && keys.size() == 1 && after[own].size() == 1)
                pair(keys.front(), after[own].front());
        }
    }

    std::map<NoteKey, NoteEntry> m_before; ///< Those that have no partner yet, here and below.
    std::map<NoteKey, NoteEntry> m_after;
    KeyPairs m_pairs;
};

bool hasMoves(const KeyPairs &pairs)
{
    return std::ranges::any_of(pairs, [](const auto &pair) { return pair.first != pair.second; });
}

/// The entries that are not in the base.
NotesFile newEntriesOf(NotesFile file, const KeyPairs &pairs)
{
    for (const auto &pair : pairs)
        file.entries.erase(pair.second);
    return file;
}

/// A new or a deleted line changes nearly all lines that cross it, where paint changes a few.
bool isReshaped(const NoteEntry &base, const NoteEntry &side)
{
    const std::optional<NoteFingerprint> was = NoteFingerprint::parse(base.fingerprint);
    const std::optional<NoteFingerprint> is = NoteFingerprint::parse(side.fingerprint);
    return was && is
           && std::ranges::any_of(
               std::array{&LineHashes::rows, &LineHashes::columns}, [&](auto lines) {
                   std::vector<std::uint16_t> kept;
                   std::ranges::set_intersection(was->cells.lines.*lines, is->cells.lines.*lines,
                                                 std::back_inserter(kept));
                   return 4 * kept.size() < (was->cells.lines.*lines).size();
               });
}

/// The notes file does not say how the other side has moved the cells under a side's new notes.
void doubtNewPlaces(const NoteEntry &base, const NoteEntry &side, const NoteEntry &other,
                    Conflicts &conflicts)
{
    if (!isReshaped(base, other) || isSameLevel(side.fingerprint, other.fingerprint))
        return;
    const auto doubt = [&](const auto &old, const auto &items) {
        for (const auto &item : items) {
            if (const std::optional<Point> at = item.at; at && std::ranges::count(old, item) == 0)
                conflicts.push_back({Tr::tr("The other side has moved the level's cells. Check "
                                            "that the note here is still on the right one."),
                                     at});
        }
    };
    doubt(base.notes.markers, side.notes.markers);
    doubt(base.notes.accepted, side.notes.accepted);
}

class NotesFileMerger
{
public:
    NotesFileMerger(const Three<NotesFile> &files, Conflicts &conflicts)
        : m_files(files), m_conflicts(conflicts),
          m_inOurs(EntryMatching(files.base, files.ours).run()),
          m_inTheirs(EntryMatching(files.base, files.theirs).run())
    {}

    NotesFile run()
    {
        m_merged.orphans = mergedList(m_files.map(&NotesFile::orphans));
        m_merged.unknown = mergedKeys(m_files.map(&NotesFile::unknown), m_conflicts);
        const Three<QStringList> orders = m_files.map(&NotesFile::order);
        const std::optional<QStringList> order = mergedLines(orders);
        m_merged.order =
            order && QStringList(*order).removeDuplicates() == 0
                ? *order
                : pick(orders, Tr::tr("The order of the levels"), quotedLines, m_conflicts);
        for (const auto &entry : m_files.base.entries)
            addOld(entry.first);
        addNew();
        return m_merged;
    }

private:
    void put(const NoteEntry &entry)
    {
        if (!m_merged.entries.emplace(entry.key, entry.notes).second) {
            m_merged.orphans.push_back(
                {entry.key.file, entry.key.number, entry.fingerprint, entry.notes});
            m_conflicts.push_back(
                {Tr::tr("%1: the notes of two levels are for this place. One has been put among "
                        "the orphans.")
                     .arg(wordsFor(entry.key))});
        } else if (!entry.fingerprint.isEmpty()) {
            m_merged.fingerprints[entry.key] = entry.fingerprint;
        }
    }

    NoteEntry mergedEntry(const Three<NoteEntry> &entries)
    {
        Conflicts found;
        const NoteEntry merged{
            pick(entries.map(&NoteEntry::key), Tr::tr("The file"), wordsFor, found),
            entries.map(&NoteEntry::fingerprint).merged(),
            mergedNotes(entries.map(&NoteEntry::notes), found)};
        doubtNewPlaces(entries.base, entries.ours, entries.theirs, found);
        doubtNewPlaces(entries.base, entries.theirs, entries.ours, found);
        for (const Conflict &conflict : found)
            m_conflicts.push_back(
                {Tr::tr("%1: %2").arg(wordsFor(merged.key), conflict.what), conflict.at});
        return merged;
    }

    void addOld(const NoteKey &key)
    {
        const NoteEntry base = entryIn(m_files.base, key);
        const std::optional<NoteKey> ours = valueIn(m_inOurs, key);
        const std::optional<NoteKey> theirs = valueIn(m_inTheirs, key);
        if (ours && theirs) {
            put(mergedEntry(
                {base, entryIn(m_files.ours, *ours), entryIn(m_files.theirs, *theirs)}));
            return;
        }
        if (!ours && !theirs)
            return;
        // The entry is gone if its level was deleted, or if it has no notes left.
        const NoteEntry left =
            ours ? entryIn(m_files.ours, *ours) : entryIn(m_files.theirs, *theirs);
        if (left.notes == base.notes)
            return;
        m_conflicts.push_back(
            {Tr::tr("%1: one side removed these notes, and the other changed them. They stay.")
                 .arg(wordsFor(left.key))});
        m_leftOver.push_back(left);
    }

    void addNew()
    {
        const NotesFile ours = newEntriesOf(m_files.ours, m_inOurs);
        NotesFile theirs = newEntriesOf(m_files.theirs, m_inTheirs);
        const KeyPairs twins = EntryMatching(ours, theirs).run();
        const bool haveMoved = hasMoves(m_inOurs) || hasMoves(m_inTheirs);
        for (const auto &entry : ours.entries) {
            const NoteEntry own = entryIn(ours, entry.first);
            const std::optional<NoteKey> twin = valueIn(twins, own.key);
            const NoteEntry other = twin ? entryIn(theirs, *twin) : NoteEntry();
            // Once levels have moved, one place need not be one level.
            if (!twin || (haveMoved && !isSameLevel(own.fingerprint, other.fingerprint))) {
                m_leftOver.push_back(own);
                continue;
            }
            // Whichever place it is given, its fingerprint leads to its level.
            put(mergedEntry({{hasMoves(m_inTheirs) ? own.key : other.key}, own, other}));
            theirs.entries.erase(*twin);
        }
        for (const auto &entry : theirs.entries)
            m_leftOver.push_back(entryIn(theirs, entry.first));
        for (const NoteEntry &entry : m_leftOver)
            put(entry);
    }

    const Three<NotesFile> &m_files;
    Conflicts &m_conflicts;
    KeyPairs m_inOurs; ///< From the base, here and below.
    KeyPairs m_inTheirs;
    std::vector<NoteEntry>
        m_leftOver; ///< Those that only one side has. They get their places last.
    NotesFile m_merged;
};

} // namespace

Result<std::vector<NotesFile>> readNotesVersions(const QStringList &paths)
{
    std::vector<NotesFile> files;
    for (const QString &path : paths) {
        const Result<QByteArray> bytes = readVersion(path);
        if (!bytes)
            return bytes.error();
        const Result<NotesFile> file = bytes->isEmpty() ? NotesFile() : NotesFile::decode(*bytes);
        if (!file)
            return file.error().in(path);
        files.push_back(*file);
    }
    return files;
}

QStringList changesBetween(const NotesFile &before, const NotesFile &after)
{
    const KeyPairs pairs = EntryMatching(before, after).run();
    QStringList lines;
    const auto add = [&](const NoteKey &key, const Notes &was, const Notes &is) {
        for (const NoteChange &change : changesBetween(was, is))
            lines.append(Tr::tr("%1: %2").arg(wordsFor(key), change.line));
    };
    for (const auto &[key, notes] : before.entries) {
        const NoteKey now = valueIn(pairs, key).value_or(key);
        if (now != key)
            lines.append(Tr::tr("%1 is now %2").arg(wordsFor(key), wordsFor(now)));
        add(now, notes, pairs.contains(key) ? after.entries.at(now) : Notes());
    }
    for (const NotesFile added = newEntriesOf(after, pairs);
         const auto &[key, notes] : added.entries)
        add(key, {}, notes);
    if (before.order != after.order)
        lines.append(Tr::tr("%1 was %2 and is %3")
                         .arg(Tr::tr("The order of the levels"), quotedLines(before.order),
                              quotedLines(after.order)));
    if (before.orphans != after.orphans || before.unknown != after.unknown)
        lines.append(Tr::tr("The notes that belong to no level differ"));
    return lines;
}

NotesFile mergedNotesFile(const Three<NotesFile> &files, Conflicts &conflicts)
{
    return files.clashes() ? NotesFileMerger(files, conflicts).run() : files.merged();
}

} // namespace tw

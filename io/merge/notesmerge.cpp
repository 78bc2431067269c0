#include "io/merge/notesmerge.h"

#include "io/merge/versions.h"
#include "io/notes/fingerprint.h"
#include "model/compare/notechanges.h"
#include "model/compare/textmerge.h"

#include <set>

namespace tw {

namespace {

using Entries = std::map<NoteKey, StoredNotes>;
using KeyPairs = std::map<NoteKey, NoteKey>;

QString wordsFor(const NoteKey &key)
{
    return key.number > 1 ? Tr::tr("%1, level %2").arg(key.file).arg(key.number) : key.file;
}

// The signs by which the entries of one level know each other. Each is empty if an entry lacks it.

QString cellsSign(const StoredNotes &entry)
{
    const std::optional<NoteFingerprint> print = NoteFingerprint::parse(entry.fingerprint);
    return print ? print->cells.whole : QString();
}

/// A level that was moved and edited is known by notes that could be no other's.
QString wordsSign(const StoredNotes &entry)
{
    const Notes &notes = entry.notes;
    const bool isCommon =
        notes.name.isEmpty() && notes.text.isEmpty() && notes.markers.empty() && notes.wins.empty();
    return isCommon ? QString() : QString::fromUtf8(packNotes(notes));
}

QString nameSign(const StoredNotes &entry)
{
    return entry.notes.name;
}

/// Says which entries of two files are of one level.
KeyPairs pairedEntries(Entries before, Entries after)
{
    KeyPairs pairs;
    const auto pair = [&](const NoteKey &from, const NoteKey &to) {
        before.erase(from);
        after.erase(to);
        pairs[from] = to;
    };
    for (const auto signOf : {cellsSign, wordsSign, nameSign}) {
        std::map<QString, std::array<std::set<NoteKey>, 2>> alike;
        for (const auto &[key, entry] : before)
            alike[signOf(entry)][0].insert(key);
        for (const auto &[key, entry] : after)
            alike[signOf(entry)][1].insert(key);
        alike.erase(QString());
        for (auto &entry : alike) {
            auto &[was, is] = entry.second;
            for (const NoteKey &key : std::set(was)) {
                if (is.erase(key) > 0 && was.erase(key) > 0)
                    pair(key, key);
            }
            if (was.size() == 1 && is.size() == 1)
                pair(*was.begin(), *is.begin());
        }
    }
    for (const auto &entry : before) {
        if (after.contains(entry.first))
            pairs[entry.first] = entry.first;
    }
    return pairs;
}

bool hasMoves(const KeyPairs &pairs)
{
    return std::ranges::any_of(pairs, [](const auto &pair) { return pair.first != pair.second; });
}

/// The entries that are not in the base.
Entries newAmong(Entries entries, const KeyPairs &pairs)
{
    for (const auto &pair : pairs)
        entries.erase(pair.second);
    return entries;
}

/// A new or a deleted line changes nearly all lines that cross it, where paint changes a few.
bool isReshaped(const StoredNotes &base, const StoredNotes &side)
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
void doubtNewPlaces(const StoredNotes &base, const StoredNotes &side, const StoredNotes &other,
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
          m_inOurs(pairedEntries(files.base.entries, files.ours.entries)),
          m_inTheirs(pairedEntries(files.base.entries, files.theirs.entries))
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
        for (const auto &[key, base] : m_files.base.entries)
            addOld(key, base);
        addNew();
        for (const auto &[key, entry] : m_leftOver)
            put(key, entry);
        return m_merged;
    }

private:
    void put(const NoteKey &key, const StoredNotes &entry)
    {
        if (m_merged.entries.emplace(key, entry).second)
            return;
        m_merged.orphans.push_back({key.file, key.number, entry.fingerprint, entry.notes});
        m_conflicts.push_back(
            {Tr::tr("%1: the notes of two levels are for this place. One has been put among "
                    "the orphans.")
                 .arg(wordsFor(key))});
    }

    void putMerged(const Three<NoteKey> &keys, const StoredNotes &base)
    {
        const Three<StoredNotes> entries{base, m_files.ours.entries.at(keys.ours),
                                         m_files.theirs.entries.at(keys.theirs)};
        Conflicts found;
        const NoteKey key = pick(keys, Tr::tr("The file"), wordsFor, found);
        const Notes notes = mergedNotes(entries.map(&StoredNotes::notes), found);
        doubtNewPlaces(base, entries.ours, entries.theirs, found);
        doubtNewPlaces(base, entries.theirs, entries.ours, found);
        for (const Conflict &conflict : found)
            m_conflicts.push_back(
                {Tr::tr("%1: %2").arg(wordsFor(key), conflict.what), conflict.at});
        put(key, {notes, entries.map(&StoredNotes::fingerprint).merged()});
    }

    void addOld(const NoteKey &key, const StoredNotes &base)
    {
        const std::optional<NoteKey> ours = valueIn(m_inOurs, key);
        const std::optional<NoteKey> theirs = valueIn(m_inTheirs, key);
        if (ours && theirs)
            putMerged({key, *ours, *theirs}, base);
        if (ours.has_value() == theirs.has_value())
            return;
        // The entry is gone if its level was deleted, or if it has no notes left.
        const auto &left =
            *(ours ? m_files.ours.entries.find(*ours) : m_files.theirs.entries.find(*theirs));
        if (left.second.notes == base.notes)
            return;
        m_conflicts.push_back(
            {Tr::tr("%1: one side removed these notes, and the other changed them. They stay.")
                 .arg(wordsFor(left.first))});
        m_leftOver.emplace_back(left);
    }

    void addNew()
    {
        const Entries ours = newAmong(m_files.ours.entries, m_inOurs);
        Entries theirs = newAmong(m_files.theirs.entries, m_inTheirs);
        const KeyPairs twins = pairedEntries(ours, theirs);
        const bool haveTheirsMoved = hasMoves(m_inTheirs);
        const bool haveMoved = haveTheirsMoved || hasMoves(m_inOurs);
        for (const auto &[key, own] : ours) {
            const std::optional<NoteKey> twin = valueIn(twins, key);
            // Once levels have moved, one place need not be one level.
            if (!twin
                || (haveMoved && !isSameLevel(own.fingerprint, theirs.at(*twin).fingerprint))) {
                m_leftOver.emplace_back(key, own);
                continue;
            }
            // Whichever place it is given, its fingerprint leads to its level.
            putMerged({haveTheirsMoved ? key : *twin, key, *twin}, {});
            theirs.erase(*twin);
        }
        m_leftOver.insert(m_leftOver.end(), theirs.begin(), theirs.end());
    }

    const Three<NotesFile> &m_files;
    Conflicts &m_conflicts;
    KeyPairs m_inOurs; ///< From the base, here and below.
    KeyPairs m_inTheirs;
    /// Those that only one side has. They get their places last.
    std::vector<std::pair<NoteKey, StoredNotes>> m_leftOver;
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
    const KeyPairs pairs = pairedEntries(before.entries, after.entries);
    QStringList lines;
    const auto add = [&](const NoteKey &key, const Notes &was, const Notes &is) {
        for (const NoteChange &change : changesBetween(was, is))
            lines.append(Tr::tr("%1: %2").arg(wordsFor(key), change.line));
    };
    for (const auto &[key, entry] : before.entries) {
        const NoteKey now = valueIn(pairs, key).value_or(key);
        if (now != key)
            lines.append(Tr::tr("%1 is now %2").arg(wordsFor(key), wordsFor(now)));
        add(now, entry.notes, pairs.contains(key) ? after.entries.at(now).notes : Notes());
    }
    for (const auto &[key, entry] : newAmong(after.entries, pairs))
        add(key, {}, entry.notes);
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

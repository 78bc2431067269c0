#include "io/notes/sidecar.h"

#include "io/format/notenames.h"
#include "io/notes/landmarks.h"
#include "io/notes/storedlevels.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QCryptographicHash>
#include <QSet>

namespace tw {

namespace {

bool isInUse(const QString &notesPath)
{
    return fileNameOf(notesPath) == notesFileName || fileNameOf(notesPath) == hiddenNotesFileName;
}

/// Named by its content, so that it never takes the place of another.
QString asideName(const QString &path, const Blob &file)
{
    const Result<QByteArray> bytes = file.read();
    return fileNameOf(path) + "-damaged-"
           + QCryptographicHash::hash(bytes ? *bytes : QByteArray(), QCryptographicHash::Sha256)
                 .left(4)
                 .toHex();
}

/// By the hash of their bytes, so that a save decodes only the levels that it changes.
QHash<QString, CellHashes> knownCells(const FileSet &former)
{
    QHash<QString, CellHashes> known;
    for (const auto &[path, file] : former) {
        const Result<NotesFile> read = isInUse(path) ? readNotesFile(file) : NotesFile();
        if (!read)
            continue;
        for (const auto &stored : read->entries) {
            if (const auto print = NoteFingerprint::parse(stored.second.fingerprint);
                print && !print->bytes.isEmpty())
                known[print->bytes] = print->cells;
        }
    }
    return known;
}

QString fingerprintFor(const LevelRef &level, NoteFingerprint print,
                       const QHash<QString, CellHashes> &known)
{
    if (known.contains(print.bytes))
        print.cells = known[print.bytes];
    else if (const DecodedLevel decoded = level.hold(); *decoded)
        print.cells = CellHashes::of(**decoded);
    if (!level.notes().markers.empty() || !level.notes().accepted.empty()) {
        if (const DecodedLevel decoded = level.hold(); *decoded)
            print.landmarks = landmarksOf((*decoded)->grid(), level.notes());
    }
    return print.text();
}

/// The orphans that an inherited entry stands for stay with it. Other inherited entries whose level
/// has gone are overruled by empty ones.
void settleInherited(OwnNotes &own, const NoteEntries &inherited, const StoredLevels &levels)
{
    LooseNotes loose = own.loose ? *own.loose : LooseNotes();
    for (const auto &entry : inherited) {
        const auto standsFor = [&](const OrphanedNotes &orphan) {
            return NoteKey{orphan.file, orphan.number} == entry.first
                   && orphan.notes == entry.second;
        };
        if (std::erase_if(loose.orphans, standsFor) > 0) {
            if (own.entries.contains(entry.first) && own.entries[entry.first].notes.isEmpty())
                own.entries.erase(entry.first);
        } else if (!levels.find(entry.first)) {
            own.entries[entry.first] = {};
        }
    }
    own.loose = std::make_shared<const LooseNotes>(std::move(loose));
}

/// Whether the fingerprint of an entry has to be written anew. That more levels have come is not
/// worth a change to the file, unless they share the level's own.
bool isOutdated(const QString &stored, const QString &fresh, bool hasFileChanged)
{
    const std::optional<NoteFingerprint> was = NoteFingerprint::parse(stored);
    const std::optional<NoteFingerprint> now = NoteFingerprint::parse(fresh);
    if (!was || !now)
        return hasFileChanged && now;
    return was->bytes != now->bytes || now->twins > was->twins
           || (now->places > 0
               && (now->places < was->places || was->twin != now->twin || was->twins != now->twins))
           || (hasFileChanged && now->places != was->places);
}

/// `notes` after a save of `own` that turns the files `former` into `files`.
NotesFile withOwnNotes(NotesFile notes, const OwnNotes &own, const FileSet &former,
                       const FileSet &files)
{
    const LooseNotes loose = own.loose ? *own.loose : LooseNotes();
    const QSet<QString> gone(loose.goneFiles.begin(), loose.goneFiles.end());
    const auto isOwn = [&](const QString &file) {
        return former.contains(file) || files.contains(file) || gone.contains(file);
    };
    const NotesFile before = notes;
    std::erase_if(notes.entries, [&](const auto &entry) { return isOwn(entry.first.file); });
    std::erase_if(notes.orphans,
                  [&](const OrphanedNotes &orphan) { return own.loose && isOwn(orphan.file); });
    notes.add({own.entries});
    for (OrphanedNotes orphan : loose.orphans) {
        if (!isOwn(orphan.file))
            continue;
        // The entry of a missing file stays where it is, for the day that the file comes back.
        const NoteKey key{orphan.file, orphan.number};
        const auto was = before.entries.find(key);
        orphan.lookalike.reset();
        if (files.contains(key.file) || was == before.entries.end()
            || was->second.notes != orphan.notes
            || !notes.entries.emplace(key, StoredNotes{orphan.notes, orphan.fingerprint}).second)
            notes.orphans.push_back(orphan);
    }

    const QStringList byName = sortedNaturally(own.order);
    const bool listsRemovedFile = std::ranges::any_of(notes.order, [&](const QString &file) {
        return former.contains(file) && !files.contains(file);
    });
    if (listsRemovedFile || inOrder(byName, notes.order) != own.order) {
        notes.order.removeIf(isOwn);
        if (own.order != byName)
            notes.order += own.order;
    }
    return notes;
}

bool needsWriting(NotesFile after, const NotesFile &before, const FileSet &former,
                  const FileSet &files)
{
    const auto hasChanged = [&](const QString &file) {
        return files.contains(file)
               && (!former.contains(file) || former.at(file) != files.at(file));
    };
    std::map<QString, bool> changed;
    for (auto &[key, entry] : after.entries) {
        if (!changed.contains(key.file))
            changed[key.file] = hasChanged(key.file);
        const auto stored = before.entries.find(key);
        if (stored == before.entries.end()
            || isOutdated(stored->second.fingerprint, entry.fingerprint, changed[key.file]))
            return true;
        entry.fingerprint = stored->second.fingerprint;
    }
    return after != before;
}

} // namespace

Result<OwnNotes> OwnNotes::of(const Format &format, const Bank &bank, const WriteOptions &options,
                              const FileSet &files)
{
    OwnNotes own{.fileName = format.info().hidesNotes() ? hiddenNotesFileName : notesFileName,
                 .loose = options.isInPlace ? bank.looseNotes : nullptr};
    if (format.info().holdsNotes)
        return own;
    if (format.info().hasNamedFiles) {
        for (const Bank named = format.withFileNames(bank, options);
             const auto &entry : named.levels)
            own.order.append(entry.second.sourceName());
        own.order.removeDuplicates();
    }
    const auto hasNotes = [](const auto &entry) { return !entry.second.notes().isEmpty(); };
    if (options.inheritedNotes.empty() && std::ranges::none_of(bank.levels, hasNotes))
        return own;
    // Reading them back is the one sure way to know which level has gone into which file.
    const Location location{{}, options.name};
    const Result<Loaded> stored = format.info().capacity == 1
                                      ? Loaded{bank, files}
                                      : format.read(MemorySource(files), location);
    if (!stored || stored->bank.levels.size() != bank.levels.size())
        return Error{
            .cause = Tr::tr(
                "The levels would not read back one by one, so their notes cannot be kept.")};
    StoredLevels levels(format, *stored, location);
    const std::vector<StoredLevels::Index> places = levels.inOrderOf(own.order);
    const QHash<QString, CellHashes> known = knownCells(options.former);
    for (std::size_t i = 0; const Slot slot : bank.filledSlots()) {
        const LevelRef &level = *bank.find(slot);
        const StoredLevels::Index place = places[i++];
        const NoteKey &key = levels.keyAt(place);
        const auto inherited = options.inheritedNotes.find(key);
        const bool isSaidAlready = inherited == options.inheritedNotes.end()
                                       ? level.notes().isEmpty()
                                       : level.notes() == inherited->second
                                             && (level.untouchedFiles() || !levels.sharesFiles());
        if (isSaidAlready)
            continue;
        own.entries[key].notes = level.notes();
        if (!level.notes().isEmpty())
            own.entries[key].fingerprint =
                fingerprintFor(level, levels.fingerprintAt(place), known);
    }
    if (!options.inheritedNotes.empty())
        settleInherited(own, options.inheritedNotes, levels);
    return own;
}

Result<FileSet> OwnNotes::savedOver(const FileSet &former, const FileSet &files,
                                    DamagedNotes damaged) const
{
    const bool hasNews = !entries.empty() || order != sortedNaturally(order);
    FileSet saved;
    QString name = fileName;
    std::optional<NotesFile> before;
    NotesFile nested;
    for (const auto &[path, file] : former) {
        if (!isNotesFile(path))
            continue;
        if (!isInUse(path)) {
            saved[path] = file;
            continue;
        }
        const Result<NotesFile> read = readNotesFile(file);
        const bool isNested = path.contains(u'/');
        if (read && !isNested) {
            name = path;
            before = *read;
        } else if (read) {
            nested.add(*read, folderOf(path));
        } else if (!isNested && !hasNews) {
            saved[path] = file;
        } else if (isNested || damaged == DamagedNotes::SetAside) {
            saved[asideName(path, file)] = file;
        } else {
            return Error{.file = path,
                         .line = read.error().line,
                         .cause = Tr::tr("These notes cannot be read, and new ones would replace "
                                         "them. Mend the file or move it away. %1")
                                      .arg(read.error().cause)};
        }
    }
    NotesFile after = before.value_or(NotesFile());
    after.add(nested);
    after = withOwnNotes(std::move(after), *this, former, files);
    if (before && !needsWriting(after, *before, former, files)) {
        saved[name] = former.at(name);
    } else if (after != NotesFile()) {
        saved[name] = Blob(after.encode());
        if (saved[name].size() > limits::notesBytes && !entries.empty())
            return Error{.file = name,
                         .cause = Tr::tr("The notes are too large: the limit is %1 MB.")
                                      .arg(limits::notesBytes / limits::megabyte)};
    }
    return saved;
}

Result<FileSet> withNotesAdded(FileSet files, const Format &format, const Bank &bank,
                               const WriteOptions &options)
{
    const Result<OwnNotes> own = OwnNotes::of(format, bank, options, files);
    if (!own)
        return own.error();
    Result<FileSet> notes = own->savedOver(options.former, files, options.damagedNotes);
    if (!notes)
        return notes.error();
    files.merge(*notes);
    return files;
}

Result<Written> writeWithNotes(const Format &format, const Bank &bank, const WriteOptions &options)
{
    WriteOptions ofLevels = options;
    ofLevels.former = withoutNotesFiles(options.former);
    Result<Written> written = format.write(bank, ofLevels);
    if (!written)
        return written;
    Result<FileSet> files = withNotesAdded(std::move(written->files), format, bank, options);
    if (!files)
        return files.error();
    written->files = std::move(*files);
    return written;
}

} // namespace tw

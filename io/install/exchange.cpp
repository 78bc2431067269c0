#include "io/install/exchange.h"

#include "io/format/notenames.h"
#include "io/notes/sidecar.h"
#include "model/bank/slotedits.h"
#include "model/base/advice.h"
#include "model/base/tr.h"

#include <QDirIterator>

namespace tw {
namespace {

constexpr QLatin1StringView originalsFolder("tilewright-backup/original");

/// A folder that is not there yet, such as "tilewright-backup/changed-2" for "changed".
QString freeBackupFolder(const QString &gameFolder, const QString &stem)
{
    for (int number = 1;; ++number) {
        QString folder = joinPath(backupFolderName, stem + u'-' + QString::number(number));
        if (!sys::exists(joinPath(gameFolder, folder)))
            return folder;
    }
}

FileSet backupFilesIn(const QString &gameFolder)
{
    const QString top = joinPath(gameFolder, backupFolderName);
    FileSet files;
    for (QDirIterator entries(top, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString path = entries.next();
        files[backupFolderName + path.mid(top.size())] = blobOnDisk(path);
    }
    return files;
}

FileSet notesFilesAmong(FileSet files)
{
    std::erase_if(files, [](const FileSet::value_type &file) { return !isNotesFile(file.first); });
    return files;
}

Lineage::Places placesUnder(const QString &folder, const Lineage::Places &places)
{
    Lineage::Places placed;
    for (const auto &[place, other] : places)
        placed[joinPath(folder, place)] = other ? std::optional(joinPath(folder, *other)) : other;
    return placed;
}

} // namespace

Exchange::Exchange(QString gameFolder, InstalledLevels present, std::optional<InstallRecord> record)
    : m_gameFolder(std::move(gameFolder)), m_present(std::move(present)),
      m_record(std::move(record)), m_filesOfOwn(filesWithin(m_present.folder, m_present.files)),
      m_formerBackup(backupFilesIn(m_gameFolder)), m_backup(m_formerBackup)
{
    if (!m_record) {
        m_originals = m_present.files;
        m_backupFolder = joinPath(m_gameFolder, originalsFolder);
        return;
    }
    m_isBackupInDoubt = m_record->isBackupInDoubt;
    m_backup.erase(installRecordPath);
    for (const QString &path : std::as_const(m_record->originals)) {
        if (auto file = m_backup.extract(joinPath(originalsFolder, path)))
            m_originals[path] = file.mapped();
    }
}

Result<Exchange> Exchange::of(const QString &gameFolder, const InstalledLevels &present)
{
    const auto record = InstallRecord::read(gameFolder);
    if (!record)
        return record.error();
    Exchange exchange(gameFolder, present, *record);
    if (!*record)
        return exchange;
    if ((*record)->game != present.format->info().game->id()
        || (*record)->levelFolder != present.folder) {
        return Error{.file = gameFolder,
                     .cause = Tr::tr("Another game's levels are installed here. Restore first.")};
    }
    const Result<QString> fingerprint = fingerprintOf(withoutNotesFiles(present.files));
    if (!fingerprint)
        return fingerprint.error();
    exchange.m_hasChanged = *fingerprint != (*record)->fingerprint && !present.files.empty();
    return exchange;
}

Error Exchange::gameHasChanged() const
{
    return {.file = m_gameFolder,
            .cause = Tr::tr("The game has changed since its levels were backed up, perhaps by an "
                            "update, and this would undo that. To keep the game as it is now, move "
                            "the folder %1 out of it.")
                         .arg(backupFolderName)
                     + advice({}, u' '
                                      + Tr::tr("To put the backup back all the same, use \"install "
                                               "--restore --force\"."))};
}

Status Exchange::requireAllOriginals() const
{
    for (const QString &path : m_record->originals) {
        const QString whole = joinPath(joinPath(m_gameFolder, originalsFolder), path);
        if (!DiskSource().file(whole))
            return Error{.file = whole, .cause = Tr::tr("This file is missing from the backup.")};
    }
    return Done{};
}

void Exchange::backUpChanges()
{
    const FileSet notes = notesFilesAmong(m_present.files);
    if (!m_hasChanged && (notes.empty() || notes == notesFilesAmong(m_originals)))
        return;
    const QString folder = freeBackupFolder(m_gameFolder, "changed");
    m_backup.merge(placedUnder(folder, m_present.files));
    m_backupFolder = joinPath(m_gameFolder, folder);
}

Result<Ownership> Exchange::followOwnLevels(const QStringList &incoming)
{
    Result<Ownership> ownership = ownershipOf(m_present.bank, *m_record);
    if (!ownership)
        return ownership;
    if (m_record->campaigns.empty()) {
        if (m_hasChanged && ownership->campaigns.front().levels != incoming)
            return gameHasChanged();
        ownership->hasOwnChanged = m_hasChanged;
    }
    m_hasOwnChanged = ownership->hasOwnChanged;
    if (const Status taken = takeAsOriginals(*ownership); !taken)
        return taken.error();
    return ownership;
}

Status Exchange::takeAsOriginals(const Ownership &ownership)
{
    Bank own = ownership.own;
    closeGaps(own);
    if (own.playCount)
        own.playCount = std::min(*own.playCount, own.count());
    const bool isAsBackedUp =
        (!ownership.hasOwnChanged || own.levels.empty()) && requireAllOriginals();
    const Result<Written> written =
        own.levels.empty()
            ? Written()
            : writeWithNotes(*m_present.format, own, {.isInPlace = true, .former = m_filesOfOwn});
    if (!written)
        return written.error();
    const FileSet files = placedUnder(m_present.folder, written->files);
    FileSet next = m_present.strays;
    next.merge(withoutNotesFiles(isAsBackedUp ? m_originals : files));
    if (next != withoutNotesFiles(m_originals))
        m_backup.merge(placedUnder(freeBackupFolder(m_gameFolder, "original"), m_originals));
    const bool hasNotes = !notesFilesAmong(m_present.files).empty();
    next.merge(notesFilesAmong(isAsBackedUp && !hasNotes ? m_originals : files));
    m_originals = next;
    return Done{};
}

Status Exchange::backUpBeforeReplacing(const QStringList &incoming)
{
    if (!m_record)
        return Done{};
    if (m_record->hasAppended() && (!m_record->campaigns.empty() || !m_hasChanged)) {
        const Result<Ownership> ownership = followOwnLevels(incoming);
        if (!ownership)
            return ownership.error();
        m_hasOwnChanged = false; // they do not stay in the game
        m_backupFolder = joinPath(m_gameFolder, originalsFolder);
        return Done{};
    }
    m_isBackupInDoubt = m_isBackupInDoubt || m_hasChanged;
    backUpChanges();
    return Done{};
}

Result<Ownership> Exchange::backUpBeforeAppending(const QStringList &incoming)
{
    if (!m_record)
        return Ownership{m_present.bank};
    if (m_record->hasAppended())
        return followOwnLevels(incoming);
    if (m_hasChanged || m_isBackupInDoubt)
        return gameHasChanged();
    if (const Status whole = requireAllOriginals(); !whole)
        return whole.error();
    const Result<InstalledLevels> originals = readInstalledLevels(
        *m_present.format, joinPath(m_gameFolder, originalsFolder), m_present.folder);
    if (!originals)
        return originals.error();
    backUpChanges();
    m_filesOfOwn = filesWithin(m_present.folder, originals->files);
    return Ownership{originals->bank};
}

Status Exchange::putRecord(InstallRecord record, const FileSet &files)
{
    const Result<QString> fingerprint =
        fingerprintOf(placedUnder(m_present.folder, withoutNotesFiles(files)));
    if (!fingerprint)
        return fingerprint.error();
    record.game = m_present.format->info().game->id();
    record.levelFolder = m_present.folder;
    record.fingerprint = *fingerprint;
    record.isBackupInDoubt = m_isBackupInDoubt;
    for (const auto &[path, blob] : placedUnder(originalsFolder, m_originals)) {
        if (!m_backup.emplace(path, blob).second)
            return Error{.file = joinPath(m_gameFolder, path),
                         .cause = Tr::tr("It is in the way, and would be lost. Move it first.")};
    }
    for (const auto &file : m_originals)
        record.originals.append(file.first);
    // A file that is missing from the backup must go on stopping a restore.
    if (m_record && !m_record->hasAppended())
        record.originals = m_record->originals;
    m_backup[installRecordPath] = Blob(record.encode());
    return Done{};
}

Result<InstallPlan> Exchange::planRestore(ChangedGame changed)
{
    if (changed == ChangedGame::Keep && m_record->hasAppended()) {
        if (const Result<Ownership> ownership = followOwnLevels({}); !ownership)
            return ownership.error();
    } else if (changed == ChangedGame::Keep && (m_hasChanged || m_isBackupInDoubt)) {
        return gameHasChanged();
    } else if (const Status whole = requireAllOriginals(); !whole) {
        return whole.error();
    } else {
        backUpChanges();
    }
    const FileSet files = filesWithin(m_present.folder, m_originals);
    const Result<Loaded> own = m_present.format->read(MemorySource(files), {});
    if (!own)
        return own.error();
    return plan(own->bank, files);
}

/// Through a link, a save would change somebody's files outside the game.
Status Exchange::refuseLinks(const FileSet &after) const
{
    for (const auto &[path, blob] : m_present.files) {
        if (const auto next = after.find(path); next != after.end() && next->second == blob)
            continue;
        for (QString part = path; part.size() > m_present.folder.size(); part = folderOf(part)) {
            if (const QString whole = joinPath(m_gameFolder, part); sys::isLink(whole))
                return Error{.file = whole,
                             .cause = Tr::tr("It is a link, so replacing it would change files "
                                             "elsewhere. Move it first.")};
        }
    }
    return Done{};
}

Result<InstallPlan> Exchange::plan(const Bank &levels, const FileSet &files) const
{
    InstallPlan plan{.levelFolder = joinPath(m_gameFolder, m_present.folder),
                     .backupFolder = m_backupFolder,
                     .levels = levels,
                     .keepsChangedGame = m_hasOwnChanged,
                     .after = placedUnder(m_present.folder, files)};
    // A file that gets the content that it has is left alone, even if it is a link.
    for (auto &[path, blob] : plan.after) {
        if (const auto same = m_present.files.find(path);
            same != m_present.files.end() && same->second == blob)
            blob = same->second;
    }
    plan.changesLevels = plan.after != m_present.files;
    if (const Status own = refuseLinks(plan.after); !own)
        return own.error();
    const Lineage lineage = Lineage::of(*m_present.format, {}, m_present.bank, levels);
    plan.lineage = {placesUnder(m_present.folder, lineage.before),
                    placesUnder(m_present.folder, lineage.after)};
    const Result<WriteAccount> account =
        Store(m_gameFolder, m_present.files).accountOf(plan.after, plan.lineage);
    if (!account)
        return account.error();
    plan.account = *account;

    FileSet before = m_present.files;
    before.insert(m_formerBackup.begin(), m_formerBackup.end());
    plan.before = Store(m_gameFolder, before);
    plan.after.insert(m_backup.begin(), m_backup.end());
    if (const QStringList strangers = plan.before.inTheWay(plan.after); !strangers.isEmpty())
        return Error{.file = strangers.first(),
                     .cause = Tr::tr("It is in the way, and would be lost. Move it first.")};
    for (const auto &entry : m_present.bank.levels)
        plan.formerLevels.append(joinPath(plan.levelFolder, entry.second.sourceName()));
    return plan;
}

} // namespace tw

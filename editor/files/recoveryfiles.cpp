#include "editor/files/recoveryfiles.h"

#include "editor/document/bankdocument.h"
#include "editor/document/schemedocument.h"
#include "io/disk/disksource.h"
#include "io/formats/dlv/format.h"
#include "io/notes/following.h"
#include "io/notes/notesjson.h"
#include "model/bank/slotedits.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tw {
namespace {

constexpr int recoveryVersion = 1;
constexpr QLatin1StringView manifestName("manifest.json");

/// From each file's own name to the name that it is kept under.
QJsonObject planFiles(const FileSet &files, RecoveryPlan &plan)
{
    QJsonObject names;
    for (const auto &[name, blob] : files) {
        if (!blob.readPart(0, 1)) // one unreadable attachment must not stop the rest being kept
            continue;
        const QString kept = "file-" + QString::number(static_cast<quint64>(blob.identity()));
        plan.files[kept] = [content = blob] { return content; };
        names[name] = kept;
    }
    return names;
}

QJsonObject planLevel(Slot slot, const LevelRef &ref, const std::map<Revision, Slot> &saved,
                      RecoveryPlan &plan)
{
    QJsonObject entry{{"slot", numberOf(slot)}};
    if (!ref.sourceName().isEmpty())
        entry["name"] = ref.sourceName();
    // Empty ones too, since the saved level that it names may have had some.
    entry["notes"] = QString::fromUtf8(packNotes(ref.notes()));
    if (const auto former = saved.find(ref.revision()); former != saved.end()) {
        entry["savedSlot"] = numberOf(former->second);
    } else if (const Result<Level> level = ref.load()) {
        // Attachments lie beside the level, so that a stroke does not copy the music again.
        entry["attachments"] = planFiles(level->attachments, plan);
        const QString name = QString("level-%1.dlv").arg(static_cast<quint64>(ref.revision()));
        entry["level"] = name;
        plan.files[name] = [ref, name]() -> Result<Blob> {
            Level bare = *ref.load();
            bare.attachments.clear();
            bare.notes = {};
            const Result<Written> written = dlv::format().write(Bank::of(bare), {.name = name});
            if (!written)
                return written.error();
            return written->files.at(name);
        };
    }
    return entry;
}

/// Each saved level with its file and its fingerprint, by which it is found if the files change.
/// Empty for a container, whose levels are known only by their slots.
QJsonArray listSavedLevels(const Format &format, const Loaded &saved, const Location &location)
{
    if (!format.info().isCampaign() && !format.info().packsLevels)
        return {};
    StoredLevels levels(format, saved, location);
    QJsonArray list;
    for (StoredLevels::Index level = 0; level < levels.size(); ++level) {
        NoteFingerprint print = levels.fingerprintAt(level);
        print.places = 0;
        if (print.bytes.isEmpty())
            print.cells = levels.cellsAt(level);
        list.append(QJsonObject{{"slot", numberOf(levels.slotAt(level))},
                                {"file", levels.keyAt(level).file},
                                {"number", levels.keyAt(level).number},
                                {"fingerprint", print.text()}});
    }
    return list;
}

Result<QJsonObject> readManifest(const QString &folder)
{
    if (const Status recovered = recoverFolder(folder); !recovered)
        return recovered.error();
    const QString path = joinPath(folder, manifestName);
    const Result<QByteArray> bytes = readFile(path, limits::tmjBytes);
    if (!bytes)
        return bytes.error();
    const QJsonObject manifest = QJsonDocument::fromJson(*bytes).object();
    if (manifest["version"].toInt() != recoveryVersion)
        return Error{.file = path, .cause = Tr::tr("It is damaged, or from a newer Tilewright.")};
    return manifest;
}

Result<FileSet> readKeptFiles(const QString &folder, const QJsonObject &names)
{
    FileSet files;
    for (auto entry = names.begin(); entry != names.end(); ++entry) {
        const Result<QByteArray> bytes =
            readFile(joinPath(folder, fileNameOf(entry->toString())), limits::fileBytes);
        if (!bytes)
            return bytes.error();
        files[entry.key()] = Blob(*bytes);
    }
    return files;
}

Result<LevelRef> readKeptLevel(const QString &folder, const QJsonValue &entry)
{
    const QString path = joinPath(folder, fileNameOf(entry["level"].toString()));
    const Result<QByteArray> bytes = readFile(path, limits::bankBytes);
    if (!bytes)
        return bytes.error();
    const Result<Loaded> loaded = dlv::readContainer(Blob(*bytes));
    if (!loaded)
        return loaded.error().in(path);
    const Result<FileSet> attachments = readKeptFiles(folder, entry["attachments"].toObject());
    if (!attachments)
        return attachments.error();
    const LevelRef *first = loaded->bank.find(Slot::First);
    if (!first)
        return Error{.file = path, .cause = Tr::tr("The file is damaged.")};
    return LevelRef(first->game(), {}, [bare = *first, files = *attachments] {
        Result<Level> level = bare.load();
        level->attachments = files;
        return level;
    });
}

bool hasChanged(const Document &document, const QJsonObject &manifest)
{
    return !manifest["path"].toString().isEmpty()
           && manifest["files"].toString() != document.store().fingerprint();
}

/// The levels that the manifest lists. `present` gives a saved level by the slot that it had then.
Result<Bank> keptBank(const QString &folder, const QJsonObject &manifest, const Bank &present)
{
    Bank bank{.unknownChunks = present.unknownChunks};
    if (manifest.contains("playCount"))
        bank.playCount = manifest["playCount"].toInt();
    for (const QJsonArray levels = manifest["levels"].toArray(); const QJsonValue entry : levels) {
        const LevelRef *saved = present.find(Slot{entry["savedSlot"].toInt(-1)});
        if (!saved && entry["level"].isUndefined())
            continue;
        Result<LevelRef> level =
            entry["level"].isUndefined() ? *saved : readKeptLevel(folder, entry);
        if (!level)
            return level.error();
        // Unless the user has renamed its file, it has the name that the file has now.
        const LevelRef *namesake = present.find(Slot{entry["sharesNameWith"].toInt(-1)});
        level = level->renamed(namesake ? namesake->sourceName()
                                        : entry["name"].toString(level->sourceName()));
        if (const Result<Notes> notes = unpackNotes(entry["notes"].toString().toUtf8()))
            level = level->withNotes(*notes);
        bank.put(Slot{std::clamp(entry["slot"].toInt(), 0, limits::levels)}, *level);
    }
    return bank;
}

/// For a copy that does not list the saved levels' files, so that only its edited levels can be
/// told.
Result<Bank> editsOverFiles(const QString &folder, const QJsonObject &manifest, Bank bank)
{
    Result<Bank> edited = keptBank(folder, manifest, {});
    if (!edited)
        return edited;
    QHash<QString, Slot> places;
    for (const auto &[slot, level] : bank.levels)
        places[level.sourceName()] = slot;
    for (const auto &[slot, level] : edited->levels)
        bank.put(places.value(level.sourceName(), Slot{bank.highestNumber() + 1}), level);
    return bank;
}

/// For each slot of `listSavedLevels`, the slot that its level has now. One that is gone is left
/// out.
std::map<Slot, Slot> findSavedLevels(const QJsonArray &list, const Opened &now)
{
    std::vector<SoughtLevel> sought;
    for (const QJsonValue entry : list)
        sought.push_back({{entry["file"].toString(), entry["number"].toInt()},
                          NoteFingerprint::parse(entry["fingerprint"].toString())});
    StoredLevels levels(*now.format, now.loaded, now.location);
    findLevels(sought, levels);
    std::map<Slot, Slot> found;
    for (qsizetype i = 0; i < list.size(); ++i) {
        if (const auto level = sought[i].found)
            found[Slot{list[i]["slot"].toInt()}] = levels.slotAt(*level);
    }
    return found;
}

/// The work on top of files that have changed since, with the levels that have come meanwhile.
Result<Bank> keptBankOver(const QString &folder, const QJsonObject &manifest, const Opened &now)
{
    const Bank &onDisk = now.loaded.bank;
    const QJsonArray saved = manifest["saved"].toArray();
    if (saved.isEmpty()) {
        const bool goesByName = now.format->info().hasNamedFiles && !now.format->info().packsLevels;
        return goesByName ? editsOverFiles(folder, manifest, onDisk)
                          : keptBank(folder, manifest, onDisk);
    }
    Bank present;
    Bank arrivals = onDisk;
    for (const auto &[then, slot] : findSavedLevels(saved, now)) {
        present.put(then, *onDisk.find(slot));
        arrivals.levels.erase(slot);
    }
    Result<Bank> bank = keptBank(folder, manifest, present);
    if (!bank)
        return bank;
    const bool hasLostLevels = std::ssize(bank->levels) < manifest["levels"].toArray().size();
    if (hasLostLevels && !onDisk.hasGap())
        closeGaps(*bank);
    // A refusal means that there is no room, and the level is still in its own file.
    for (const auto &[slot, level] : arrivals.levels)
        std::ignore = insertLevel(*bank, slot, level, limits::levels);
    return bank;
}

/// The levels of unchanged files, in the slots by which the copy names them. Earlier builds kept a
/// gap in the window that a save had closed in the files. Nothing if the slots cannot be told.
std::optional<Bank> savedBankOf(const QJsonObject &manifest, const BankDocument &document)
{
    const Bank &onDisk = document.bank();
    std::set<Slot> listed;
    for (const QJsonArray saved = manifest["saved"].toArray(); const QJsonValue entry : saved)
        listed.insert(Slot{entry["slot"].toInt()});
    if (!listed.empty() && listed.size() == onDisk.levels.size()) {
        Bank bank = onDisk;
        bank.levels.clear();
        for (auto slot = listed.begin(); const auto &entry : onDisk.levels)
            bank.put(*slot++, entry.second);
        return bank;
    }
    const Format *format = document.format();
    const bool closesGaps = format && (format->info().packsLevels || format->info().hasNamedFiles);
    const QJsonArray levels = manifest["levels"].toArray();
    const auto isInDoubt = [&](const QJsonValue &entry) {
        return (entry["savedSlot"].isDouble() && !onDisk.find(Slot{entry["savedSlot"].toInt()}))
               || (closesGaps && entry["slot"].toInt() > levels.size());
    };
    return std::any_of(levels.begin(), levels.end(), isInDoubt) ? std::nullopt
                                                                : std::optional(onDisk);
}

Result<Recovered> recoverBank(const QString &folder, const QJsonObject &manifest)
{
    const QString address = manifest["address"].toString(manifest["path"].toString());
    const std::optional<Result<Opened>> opened =
        address.isEmpty() ? std::nullopt : std::optional(openBank(address));
    const bool isWhole = opened && *opened && (*opened)->loaded.damage.empty();
    auto document =
        isWhole ? std::make_unique<BankDocument>(**opened) : std::make_unique<BankDocument>(Bank());
    const std::optional<Bank> saved =
        hasChanged(*document, manifest) ? std::nullopt : savedBankOf(manifest, *document);
    bool isOutdated = !saved;
    const Result<Bank> bank = isOutdated && isWhole
                                  ? keptBankOver(folder, manifest, **opened)
                                  : keptBank(folder, manifest, saved.value_or(document->bank()));
    if (!bank)
        return bank.error();
    // Work that was done under a description with other fields keeps that one.
    const Game *game = document->requiredGame();
    for (const auto &[slot, level] : bank->levels)
        isOutdated =
            isOutdated
            || (game && game->id() == level.game().id() && !areEditions(*game, level.game()));
    if (isOutdated)
        document = std::make_unique<BankDocument>(Bank());
    document->editBank(Tr::tr("Recover Unsaved Work"), *bank,
                       Slot{std::clamp(manifest["slot"].toInt(1), 0, limits::levels)});
    std::ignore = document->level(); // decoded here, away from the window
    return Recovered{std::move(document), isOutdated};
}

Result<Recovered> recoverScheme(const QString &folder, const QJsonObject &manifest)
{
    const QString path = manifest["path"].toString();
    Result<std::unique_ptr<SchemeDocument>> opened = SchemeDocument::open(path);
    auto document = opened ? std::move(*opened) : std::make_unique<SchemeDocument>(path);
    const bool isOutdated = hasChanged(*document, manifest);
    const Result<FileSet> files = readKeptFiles(folder, manifest["scheme"].toObject());
    if (!files)
        return files.error();
    if (const Status replaced = document->replaceFiles(Tr::tr("Recover Unsaved Work"), *files);
        !replaced)
        return replaced.error();
    return Recovered{std::move(document), isOutdated};
}

} // namespace

std::function<RecoveryPlan()> recoveryPlanner(const Document &document)
{
    QJsonObject head{{"version", recoveryVersion},
                     {"path", document.path()},
                     {"files", QString(document.store().fingerprint())}};
    const auto *open = qobject_cast<const BankDocument *>(&document);
    if (!open) {
        return [head, files = static_cast<const SchemeDocument &>(document).scheme().files()] {
            RecoveryPlan plan;
            QJsonObject manifest = head;
            manifest["scheme"] = planFiles(files, plan);
            plan.manifest = QJsonDocument(manifest).toJson();
            return plan;
        };
    }
    head["address"] = open->address();
    head["slot"] = numberOf(open->focus().slot);
    if (open->bank().playCount)
        head["playCount"] = *open->bank().playCount;
    return [head, bank = open->bankWithWins(), saved = open->savedBank(), store = open->store(),
            format = open->format(), location = open->location()] {
        // Once another program has changed the files, they no longer stand for the saved levels.
        const bool trustsFiles = !store.files().empty() && store.changedOutside().isEmpty();
        std::map<Revision, Slot> onDisk;
        for (const auto &[slot, level] : trustsFiles ? saved.levels : Bank().levels)
            onDisk[level.revision()] = slot;
        RecoveryPlan plan;
        QJsonArray levels;
        const std::map<LevelId, Slot> savedSlots = saved.slotsById();
        for (const auto &[slot, level] : bank.levels) {
            QJsonObject entry = planLevel(slot, level, onDisk, plan);
            if (const auto was = savedSlots.find(level.id());
                was != savedSlots.end()
                && saved.find(was->second)->sourceName() == level.sourceName())
                entry["sharesNameWith"] = numberOf(was->second);
            levels.append(entry);
        }
        QJsonObject manifest = head;
        if (format)
            manifest["saved"] = listSavedLevels(*format, {saved, store.files()}, location);
        manifest["levels"] = levels;
        plan.manifest = QJsonDocument(manifest).toJson();
        return plan;
    };
}

Status writeRecovery(const QString &folder, const RecoveryPlan &plan)
{
    const QStringList present = DiskSource().list(folder);
    std::vector<FileChange> changes{{manifestName, Blob(plan.manifest)}};
    for (const auto &[name, make] : plan.files) {
        if (present.contains(name))
            continue;
        const Result<Blob> content = make();
        if (!content)
            return content.error();
        changes.push_back({name, *content});
    }
    for (const QString &name : present) {
        if (name != manifestName && !plan.files.contains(name))
            changes.push_back({name});
    }
    return commitChanges(folder, changes);
}

Result<QString> recoveredPath(const QString &folder)
{
    const Result<QJsonObject> manifest = readManifest(folder);
    if (!manifest)
        return manifest.error();
    return (*manifest)["path"].toString();
}

Result<Recovered> readRecovery(const QString &folder)
{
    const Result<QJsonObject> manifest = readManifest(folder);
    if (!manifest)
        return manifest.error();
    return manifest->contains("scheme") ? recoverScheme(folder, *manifest)
                                        : recoverBank(folder, *manifest);
}

} // namespace tw

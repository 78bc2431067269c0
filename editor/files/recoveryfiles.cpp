#include "editor/files/recoveryfiles.h"

#include "editor/document/bankdocument.h"
#include "editor/document/schemedocument.h"
#include "io/disk/disksource.h"
#include "io/dlv/format.h"
#include "model/limits.h"
#include "model/tr.h"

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

QJsonObject planLevel(Slot slot, const LevelRef &ref, const Bank *saved, RecoveryPlan &plan)
{
    QJsonObject entry{{"slot", numberOf(slot)}};
    const std::optional<Slot> former = saved ? saved->slotOf(ref.id()) : std::nullopt;
    if (former && saved->find(*former)->revision() == ref.revision()) {
        entry["savedSlot"] = numberOf(*former);
    } else if (ref.get()) {
        // Attachments lie beside the level, so that a stroke does not copy the music again.
        Level bare = *ref.get();
        entry["attachments"] = planFiles(std::exchange(bare.attachments, {}), plan);
        const QString name = QString("level-%1.dlv").arg(static_cast<quint64>(ref.revision()));
        entry["level"] = name;
        plan.files[name] = [bare, name]() -> Result<Blob> {
            const Result<Written> written = dlv::format().write(Bank::of(bare), {.name = name});
            return written ? Result<Blob>(written->files.at(name)) : written.error();
        };
    }
    return entry;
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
    const Result<Loaded> loaded = bytes ? dlv::readContainer(Blob(*bytes)) : bytes.error();
    const Result<FileSet> attachments = readKeptFiles(folder, entry["attachments"].toObject());
    if (!loaded || !attachments)
        return loaded ? attachments.error() : loaded.error().in(path);
    const LevelRef *first = loaded->bank.find(Slot::First);
    if (!first || !first->get())
        return Error{.file = path, .cause = Tr::tr("The file is damaged.")};
    Level level = *first->get();
    level.attachments = *attachments;
    return LevelRef(level);
}

bool hasChanged(const Document &document, const QJsonObject &manifest)
{
    return !manifest["path"].toString().isEmpty()
           && manifest["files"].toString() != document.store().fingerprint();
}

Result<Recovered> recoverBank(const QString &folder, const QJsonObject &manifest)
{
    const QString path = manifest["path"].toString();
    Result<Opened> opened = path.isEmpty() ? Error() : openBank(path);
    auto document = opened && opened->loaded.damage.empty()
                        ? std::make_unique<BankDocument>(std::move(*opened))
                        : std::make_unique<BankDocument>(Bank());
    const Bank onDisk = document->bank();
    const bool isOutdated = hasChanged(*document, manifest);
    if (isOutdated)
        document = std::make_unique<BankDocument>(Bank());
    Bank bank{.unknownChunks = onDisk.unknownChunks};
    if (manifest.contains("playCount"))
        bank.playCount = manifest["playCount"].toInt();
    for (const QJsonArray levels = manifest["levels"].toArray(); const QJsonValue entry : levels) {
        const Slot slot{std::clamp(entry["slot"].toInt(), 0, limits::levels)};
        if (const LevelRef *saved = onDisk.find(Slot{entry["savedSlot"].toInt(-1)}))
            bank.put(slot, *saved);
        if (entry["level"].isUndefined())
            continue;
        const Result<LevelRef> level = readKeptLevel(folder, entry);
        if (!level)
            return level.error();
        bank.put(slot, *level);
    }
    document->editBank(Tr::tr("Recover Unsaved Work"), bank,
                       Slot{std::clamp(manifest["slot"].toInt(1), 0, limits::levels)});
    return Recovered{std::move(document), isOutdated};
}

Result<Recovered> recoverScheme(const QString &folder, const QJsonObject &manifest)
{
    const QString path = manifest["path"].toString();
    Result<std::unique_ptr<SchemeDocument>> opened = SchemeDocument::open(path);
    auto document =
        opened ? std::move(*opened) : std::make_unique<SchemeDocument>(path, scheme::Scheme());
    const bool isOutdated = hasChanged(*document, manifest);
    const Result<FileSet> files = readKeptFiles(folder, manifest["scheme"].toObject());
    const Status replaced =
        files ? document->replaceFiles(Tr::tr("Recover Unsaved Work"), *files) : files.error();
    if (!replaced)
        return replaced.error();
    return Recovered{std::move(document), isOutdated};
}

} // namespace

RecoveryPlan planRecovery(const Document &document)
{
    RecoveryPlan plan;
    QJsonObject manifest{{"version", recoveryVersion},
                         {"path", document.path()},
                         {"files", QString(document.store().fingerprint())}};
    if (const auto *bank = qobject_cast<const BankDocument *>(&document)) {
        // Once another program has changed the files, they no longer stand for the saved levels.
        const bool trustsFiles = bank->format() && bank->store().changedOutside().isEmpty();
        QJsonArray levels;
        for (const auto &[slot, level] : bank->bank().levels)
            levels.append(planLevel(slot, level, trustsFiles ? &bank->savedBank() : nullptr, plan));
        manifest["levels"] = levels;
        manifest["slot"] = numberOf(bank->focus().slot);
        if (bank->bank().playCount)
            manifest["playCount"] = *bank->bank().playCount;
    } else {
        manifest["scheme"] = planFiles(*document.filesToSave(), plan);
    }
    plan.manifest = QJsonDocument(manifest).toJson();
    return plan;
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
    return manifest ? Result<QString>((*manifest)["path"].toString()) : manifest.error();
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

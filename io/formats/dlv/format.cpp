#include "io/formats/dlv/format.h"

#include "io/formats/dlv/chunks.h"
#include "io/formats/dlv/levelrecord.h"
#include "io/games/games.h"
#include "io/notes/sidecar.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QtEndian>

#include <set>

namespace tw::dlv {
namespace {

/// The sound chunks of one slot.
struct SlotChunks
{
    std::vector<Chunk> levels;
    std::vector<QByteArray> files;
    std::optional<Notes> notes;
};

/// Makes a bank of what is sound, and lays each fault at the slot that it cost.
class BankAssembler
{
public:
    explicit BankAssembler(Contents contents) : m_contents(std::move(contents)) {}

    Loaded assemble()
    {
        for (const Chunk &chunk : m_contents.chunks)
            sortChunk(chunk);
        for (int number = 0; number <= capacity; ++number)
            takeSlot(Slot{number});
        for (const Fault &fault : m_contents.faults) {
            if (!m_blamed.contains(&fault))
                damage(fault.offset, Tr::tr("The bank is damaged. %1").arg(fault.cause));
        }
        return std::move(m_loaded);
    }

private:
    void sortChunk(const Chunk &chunk)
    {
        const bool hasSlot = chunk.owner <= ownerFor(Slot{capacity});
        std::optional<int> &playCount = m_loaded.bank.playCount;
        if (chunk.tag == levelTag && hasSlot)
            m_slots[chunk.owner].levels.push_back(chunk);
        else if (chunk.tag == fileTag && hasSlot)
            m_slots[chunk.owner].files.push_back(chunk.payload);
        else if (chunk.tag == bankTag && chunk.payload.size() == sizeof(qint32) && !playCount)
            playCount = qFromBigEndian<qint32>(chunk.payload.constData());
        else if (chunk.tag == gameTag)
            takeGame(chunk.payload);
        else if (chunk.tag == notesTag && hasSlot)
            takeNotes(chunk);
        else if (chunk.tag == levelTag || chunk.tag == fileTag || chunk.tag == bankTag)
            damage(chunk.offset, Tr::tr("The bank is damaged. A chunk has no place in it."));
        else
            m_loaded.bank.unknownChunks.push_back(chunk.packed());
    }

    void takeNotes(const Chunk &chunk)
    {
        std::optional<Notes> &notes = m_slots[chunk.owner].notes;
        const Result<Notes> read = unpackNotes(chunk.payload);
        if (read && !notes) {
            notes = *read;
            return;
        }
        m_loaded.bank.unknownChunks.push_back(chunk.packed());
        if (!read) {
            m_loaded.problems.push_back(
                {.code = damagedNotesCode,
                 .severity = Severity::Warning,
                 .message =
                     Tr::tr("The notes of slot %1 cannot be read, and are kept as they are. %2")
                         .arg(slotText(static_cast<Slot>(chunk.owner)), read.error().cause)});
        }
    }

    void takeGame(const QByteArray &packed)
    {
        if (std::ssize(m_games) <= capacity)
            m_games.emplace(carriedName(packed), unpackGame(packed));
    }

    void takeSlot(Slot slot)
    {
        const SlotChunks &chunks = m_slots[ownerFor(slot)];
        if (chunks.levels.empty() && chunks.files.empty()
            && !m_contents.promised.test(numberOf(slot))) {
            return;
        }
        if (chunks.levels.size() != 1) {
            blame(slot, chunks, Tr::tr("Its description is missing, or there twice."));
            return;
        }
        const Result<LevelRef> level = readRecord(
            slot, {chunks.levels.front().payload, chunks.files, m_games}, m_loaded.losses);
        if (level)
            m_loaded.bank.put(slot, level->withNotes(chunks.notes.value_or(Notes())));
        else
            blame(slot, chunks, level.error().cause);
    }

    void blame(Slot slot, const SlotChunks &chunks, const QString &symptom)
    {
        const qint64 start = chunks.levels.empty() ? m_reached : chunks.levels.front().offset;
        const QString which = slot == Slot::Menu
                                  ? Tr::tr("The menu slot is damaged.")
                                  : Tr::tr("Slot %1 is damaged.").arg(numberOf(slot));
        const Fault *fault = faultFor(ownerFor(slot), start);
        m_blamed.insert(fault);
        m_reached = fault ? fault->offset : start;
        damage(m_reached, which + u' ' + (fault ? fault->cause : symptom));
    }

    /// Its own fault, or else the first that may be: one whose chunk cannot say whose it was.
    const Fault *faultFor(Owner owner, qint64 start) const
    {
        const std::vector<Fault> &faults = m_contents.faults;
        auto found = std::ranges::find(faults, std::optional(owner), &Fault::owner);
        if (found == faults.end()) {
            found = std::ranges::find_if(
                faults, [&](const Fault &fault) { return !fault.owner && fault.offset >= start; });
        }
        return found == faults.end() ? nullptr : &*found;
    }

    void damage(qint64 offset, const QString &cause)
    {
        m_loaded.damage.push_back({.byteOffset = offset, .cause = cause});
    }

    Contents m_contents;
    std::map<Owner, SlotChunks> m_slots;
    std::map<QString, Result<const Game *>> m_games;
    std::set<const Fault *> m_blamed;
    qint64 m_reached = fileHeaderSize;
    Loaded m_loaded;
};

class ContainerFormat final : public Format
{
public:
    ContainerFormat()
        : Format({.id = "dlv",
                  .name = Tr::tr("A Tilewright bank"),
                  .extension = "dlv",
                  .capacity = capacity,
                  .holdsMenu = true,
                  .holdsAttachments = true,
                  .evidence = Evidence::Signature,
                  .holdsNotes = true})
    {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override
    {
        if (!source.peek(path, signature.size()).startsWith(signature))
            return {};
        return Location{folderOf(path), fileNameOf(path)};
    }

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        const Blob file = source.file(location.path()).value_or(Blob());
        // With the bytes at hand, another program's rewriting them unchanged is seen to be
        // harmless.
        file.keepInMemoryUpTo(limits::textBytes);
        Result<Loaded> loaded = readContainer(file);
        if (!loaded)
            return loaded.error().in(location.path());
        loaded->files[location.name] = file;
        for (Error &error : loaded->damage)
            error.file = location.path();
        for (Problem &problem : loaded->problems)
            problem.file = location.name;
        return loaded;
    }

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        Written written;
        std::vector<Chunk> chunks;
        if (bank.playCount) {
            chunks.push_back({bankTag.toByteArray(), wholeBank, QByteArray(sizeof(qint32), '\0')});
            qToBigEndian<qint32>(*bank.playCount, chunks.back().payload.data());
        }
        SlotMask filled;
        Version version = Version::One;
        std::set<const Game *> carried;
        for (const auto &[slot, level] : bank.levels) {
            if (const QByteArray game =
                    carried.insert(&level.game()).second ? packGame(level.game()) : QByteArray();
                !game.isEmpty())
                chunks.push_back({gameTag.toByteArray(), wholeBank, game});
            filled.set(numberOf(slot));
            const Result<Version> needed = writeRecord(slot, level, chunks, written.losses);
            if (!needed)
                return needed.error();
            version = std::max(version, *needed);
            if (!level.notes().isEmpty())
                chunks.push_back(
                    {notesTag.toByteArray(), ownerFor(slot), packNotes(level.notes())});
        }
        std::ranges::transform(bank.unknownChunks, std::back_inserter(chunks), Chunk::unpacked);
        const Result<Blob> file = writeChunks(filled, chunks, version);
        if (!file)
            return file.error();
        written.files[options.name] = *file;
        return written;
    }
};

} // namespace

const Format &format()
{
    static const ContainerFormat instance;
    return instance;
}

Result<Loaded> readContainer(const Blob &file)
{
    Result<Contents> contents = readChunks(file);
    if (!contents)
        return contents.error();
    return BankAssembler(std::move(*contents)).assemble();
}

} // namespace tw::dlv

#include "model/bank/bank.h"

#include "model/base/tr.h"
#include "model/game/game.h"

#include <atomic>
#include <mutex>

namespace tw {
namespace {

template<typename Name>
Name freshName()
{
    static std::atomic<std::uint64_t> next = 1;
    return Name{next++};
}

} // namespace

struct LevelRef::Shared
{
    Shared() = default;
    ~Shared()
    {
        if (decoder)
            LevelCache::shared().forget(decoded.lock());
    }
    Q_DISABLE_COPY_MOVE(Shared)

    const Game *game = nullptr;
    FileSet files;
    Decoder decoder;
    Notes notes;
    std::optional<FileSet> attachments; ///< Without them, the decoder gives the level its own.
    std::mutex decoding;                ///< Held while it decodes, so that two threads do not both.
    std::mutex mutex;                   ///< For the two below, and never held for long.
    std::weak_ptr<const Result<Level>> decoded;
    DecodedLevel pinned;

    DecodedLevel annotated(Result<Level> level) const
    {
        if (level)
            level->notes = notes;
        if (level && attachments)
            level->attachments = *attachments;
        return std::make_shared<const Result<Level>>(std::move(level));
    }

    DecodedLevel present()
    {
        const std::scoped_lock lock(mutex);
        return decoded.lock();
    }
};

LevelRef::LevelRef(Level level)
    : m_id(freshName<LevelId>()), m_revision(freshName<Revision>()),
      m_shared(std::make_shared<Shared>())
{
    m_shared->game = level.game;
    m_shared->notes = level.notes;
    m_shared->decoded = m_shared->pinned = std::make_shared<const Result<Level>>(std::move(level));
}

LevelRef::LevelRef(const Game &game, QString name, FileSet files, Decoder decoder)
    : m_id(freshName<LevelId>()), m_revision(freshName<Revision>()), m_sourceName(std::move(name)),
      m_isUntouched(decoder != nullptr), m_shared(std::make_shared<Shared>())
{
    m_shared->game = &game;
    m_shared->files = std::move(files);
    m_shared->decoder = std::move(decoder);
}

LevelRef::LevelRef(const Game &game, QString name, std::function<Result<Level>()> decode)
    : LevelRef(game, std::move(name), {},
               [make = std::move(decode)](const FileSet &) { return make(); })
{
    m_isUntouched = false;
}

const Game &LevelRef::game() const
{
    return *m_shared->game;
}

const Notes &LevelRef::notes() const
{
    return m_shared->notes;
}

LevelRef LevelRef::withNotes(Notes notes) const
{
    return notes == m_shared->notes ? *this
                                    : annotatedWith(std::move(notes), m_shared->attachments);
}

LevelRef LevelRef::withAttachments(FileSet files) const
{
    return annotatedWith(m_shared->notes, std::move(files));
}

Result<FileSet> LevelRef::attachments() const
{
    if (m_shared->attachments)
        return *m_shared->attachments;
    const DecodedLevel level = hold();
    if (!*level)
        return level->error();
    return (*level)->attachments;
}

LevelRef LevelRef::annotatedWith(Notes notes, std::optional<FileSet> attachments) const
{
    LevelRef same = *this;
    same.m_shared = std::make_shared<Shared>();
    Shared &shared = *same.m_shared;
    shared.game = m_shared->game;
    shared.files = m_shared->files;
    shared.decoder = m_shared->decoder;
    shared.notes = std::move(notes);
    shared.attachments = std::move(attachments);
    if (const DecodedLevel known = m_shared->present()) {
        const DecodedLevel level = shared.annotated(*known);
        shared.decoded = level;
        if (shared.decoder && *level)
            LevelCache::shared().touch(level);
        else
            shared.pinned = level;
    }
    return same;
}

DecodedLevel LevelRef::hold() const
{
    DecodedLevel level = m_shared->present();
    if (!level) {
        const std::scoped_lock decoding(m_shared->decoding);
        level = m_shared->present();
        if (!level) {
            LevelCache::shared().makeRoom();
            level = m_shared->annotated(m_shared->decoder(m_shared->files));
        }
        const std::scoped_lock lock(m_shared->mutex);
        m_shared->decoded = level;
        if (!*level)
            m_shared->pinned =
                level; // it is small, and tells that the level is unreadable without another try
    }
    if (m_shared->decoder)
        LevelCache::shared().touch(level);
    return level;
}

void LevelRef::visit(const std::function<void(const Result<Level> &)> &use) const
{
    constexpr std::int64_t largeCells = 1'000'000;
    static std::mutex turns;
    std::unique_lock turn(turns, std::defer_lock);
    if (!isDecoded())
        turn.lock();
    const DecodedLevel level = hold();
    if (turn && (!*level || (*level)->size().area() < largeCells))
        turn.unlock();
    use(*level);
}

const Result<Level> &LevelRef::get() const
{
    const DecodedLevel level = hold();
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->pinned = level;
    return *level;
}

bool LevelRef::isDecoded() const
{
    return m_shared->present() != nullptr;
}

const FileSet *LevelRef::untouchedFiles() const
{
    return m_isUntouched ? &m_shared->files : nullptr;
}

LevelRef LevelRef::touched() const
{
    LevelRef same = *this;
    same.m_isUntouched = false;
    return same;
}

LevelRef LevelRef::edited(Level level, std::optional<Revision> revision) const
{
    LevelRef next(std::move(level));
    next.m_id = m_id;
    next.m_revision = revision.value_or(next.m_revision);
    next.m_sourceName = m_sourceName;
    return next;
}

LevelRef LevelRef::renamed(QString name) const
{
    LevelRef same = *this;
    same.m_sourceName = std::move(name);
    return same;
}

LevelRef LevelRef::rereadAs(LevelRef reading) const
{
    reading.m_id = m_id;
    reading.m_revision = m_revision;
    reading.m_sourceName = m_sourceName;
    const Result<FileSet> beside = attachments();
    return reading.annotatedWith(notes(), beside ? *beside : FileSet());
}

LevelRef LevelRef::duplicate() const
{
    LevelRef copy = *this;
    copy.m_id = freshName<LevelId>();
    copy.m_revision = freshName<Revision>();
    copy.m_sourceName.clear();
    return copy;
}

QString slotText(Slot slot)
{
    return slot == Slot::Menu ? "menu" : QString::number(numberOf(slot));
}

QString slotName(Slot slot)
{
    return slot == Slot::Menu ? Tr::tr("Menu level") : Tr::tr("Level %1").arg(numberOf(slot));
}

QString levelHeading(Slot slot, const QString &name)
{
    return name.isEmpty() ? slotName(slot) : Tr::tr("%1: %2").arg(slotName(slot), name);
}

Bank Bank::of(Level level)
{
    Bank bank;
    bank.put(Slot::First, LevelRef(std::move(level)));
    return bank;
}

Bank newBankOf(Level level)
{
    const bool isTold = level.game->info().playCount.has_value();
    Bank bank = Bank::of(std::move(level));
    if (isTold)
        bank.playCount = 1;
    return bank;
}

const LevelRef *Bank::find(Slot slot) const
{
    const auto found = levels.find(slot);
    return found == levels.end() ? nullptr : &found->second;
}

std::optional<Slot> Bank::slotOf(LevelId id) const
{
    for (const auto &[slot, level] : levels) {
        if (level.id() == id)
            return slot;
    }
    return {};
}

std::map<LevelId, Slot> Bank::slotsById() const
{
    std::map<LevelId, Slot> found;
    for (const auto &[slot, level] : levels)
        found.emplace(level.id(), slot);
    return found;
}

std::vector<Slot> Bank::filledSlots() const
{
    std::vector<Slot> filled;
    for (const auto &entry : levels)
        filled.push_back(entry.first);
    if (levels.contains(Slot::Menu))
        std::rotate(filled.begin(), filled.begin() + 1, filled.end());
    return filled;
}

int Bank::count() const
{
    return static_cast<int>(levels.size() - levels.count(Slot::Menu));
}

int Bank::highestNumber() const
{
    return levels.empty() ? 0 : numberOf(levels.rbegin()->first);
}

Slot Bank::firstEmptySlot() const
{
    int number = 1;
    while (levels.contains(Slot{number}))
        ++number;
    return Slot{number};
}

} // namespace tw

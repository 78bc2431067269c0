#include "io/formats/dlv/chunks.h"
#include "io/formats/dlv/format.h"
#include "model/game/game.h"

#include <QtEndian>

#include <cstdlib>

namespace {

using namespace tw;

/// Follows the input's chunk lengths and gives it sound framing, so that mutations of a real file
/// get past the checksums.
QByteArray withSoundChecksums(const QByteArray &input)
{
    dlv::SlotMask filled;
    std::vector<dlv::Chunk> chunks;
    for (qint64 at = dlv::fileHeaderSize; at + dlv::chunkHeaderSize <= input.size();) {
        const auto owner = qFromBigEndian<quint32>(input.constData() + at + 8);
        const qint64 length = qFromBigEndian<quint32>(input.constData() + at + 12);
        chunks.push_back({input.mid(at + 4, 4), dlv::Owner{owner},
                          input.mid(at + dlv::chunkHeaderSize, length)});
        if (owner < filled.size())
            filled.set(owner);
        at += dlv::chunkHeaderSize + length;
    }
    const Result<Blob> file = dlv::writeChunks(filled, chunks);
    return file ? *file->read() : QByteArray();
}

void require(bool holds)
{
    if (!holds)
        std::abort();
}

/// Whatever is read can be checked, and survives being written and read again.
void exercise(const QByteArray &file)
{
    const Result<Loaded> loaded = dlv::readContainer(Blob(file));
    if (!loaded)
        return;
    const Result<Written> written = dlv::format().write(loaded->bank, {.name = "bank"});
    require(written && written->losses.empty());
    const Result<Loaded> again = dlv::readContainer(written->files.at("bank"));
    require(again && again->damage.empty());
    require(again->bank.filledSlots() == loaded->bank.filledSlots());
    require(again->bank.unknownChunks == loaded->bank.unknownChunks);
    for (const auto &[slot, level] : loaded->bank.levels) {
        require(*again->bank.find(slot)->get() == *level.get());
        level.game().check(*level.get(), purposeOf(slot));
    }
}

} // namespace

/// Seed it with tests/data/dlv and resources/samples.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray input(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    exercise(input);
    exercise(withSoundChecksums(input));
    return 0;
}

#pragma once

#include "model/base/blob.h"
#include "model/level/problem.h"

#include <bitset>

/// The framing of a .dlv file: its header and checksummed chunks. docs/dlv.md has the layout.
namespace tw::dlv {

constexpr QByteArrayView signature("\x89TWDLV\r\n");
/// Version 2 differs only in that a level's entities may be JSON.
enum class Version : std::uint16_t { One = 1, Two = 2 };
constexpr int capacity = 15;
constexpr qint64 fileHeaderSize = 20;
constexpr qint64 chunkHeaderSize = 24;

constexpr QByteArrayView bankTag("BANK");
constexpr QByteArrayView levelTag("LEVL");
constexpr QByteArrayView fileTag("FILE");
constexpr QByteArrayView gameTag("GAME");
constexpr QByteArrayView notesTag("NOTE");

/// Bit 0 is the menu level.
using SlotMask = std::bitset<capacity + 1>;
/// A slot's number, or `wholeBank`.
enum class Owner : std::uint32_t {};
constexpr Owner wholeBank{0xffffffffU};

constexpr Owner ownerFor(Slot slot)
{
    return static_cast<Owner>(slot);
}

struct Chunk
{
    QByteArray tag;
    Owner owner = wholeBank;
    QByteArray payload;
    qint64 offset = 0; ///< Of its header, in the file that it was read from.

    /// Tag, owner and payload, as `Bank::unknownChunks` keeps them.
    QByteArray packed() const;
    static Chunk unpacked(const QByteArray &bytes);
};

/// A stretch of the file that cannot be trusted.
struct Fault
{
    qint64 offset = 0;
    QString cause;
    std::optional<Owner> owner; ///< Known if the chunk's header is sound.
};

/// All that is sound in a file, and what is not, each in the order of the file.
struct Contents
{
    SlotMask promised; ///< The slots that the header, if it is sound, says are filled.
    std::vector<Chunk> chunks;
    std::vector<Fault> faults;
};

/// Fails for a file that is foreign, newer or past a limit. Mere damage is listed and read past.
Result<Contents> readChunks(const Blob &file);
/// The file shares the payloads, so a large bank is never in memory twice.
Result<Blob> writeChunks(SlotMask filled, const std::vector<Chunk> &chunks,
                         Version version = Version::One);

} // namespace tw::dlv

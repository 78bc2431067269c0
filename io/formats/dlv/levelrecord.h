#pragma once

#include "io/formats/dlv/chunks.h"
#include "model/bank/bank.h"
#include "model/check/loss.h"

/// One slot of a .dlv file. It goes by the game's description alone, so it suits every game.
namespace tw::dlv {

/// In place of the number of entities: they follow as JSON.
constexpr quint32 entitiesAsJson = 0xffffffffU;

struct LevelRecord
{
    QByteArray description;        ///< The payload of the LEVL chunk.
    std::vector<QByteArray> files; ///< Those of the FILE chunks, in the order that it names them.
    /// The described games that the bank carries, by `carriedName`.
    std::map<QString, Result<const Game *>> games;
};

/// What a level calls the game in a GAME chunk. A bank may carry several editions of one.
QString carriedName(const QByteArray &packedGame);

/// Adds the level's chunks, and gives the version that they need. Attachments without a plain name
/// are left out, and added to `losses`.
Result<Version> writeRecord(Slot slot, const LevelRef &ref, std::vector<Chunk> &chunks,
                            Losses &losses);
/// Grids, properties and entities that the game does not have are added to `losses`.
Result<LevelRef> readRecord(Slot slot, const LevelRecord &record, Losses &losses);

/// Whether `name` is one file's name, that on no system leads out of a folder.
bool isPlainName(const QString &name);

} // namespace tw::dlv

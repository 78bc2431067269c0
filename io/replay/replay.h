#pragma once

#include "model/game/game.h"

namespace tw {

constexpr const char *replayExtension = "twreplay";

/// One run of one level: enough to play it again to the same end.
struct Replay
{
    const Game *game = nullptr;
    QString fingerprint;
    std::optional<Slot> slot; ///< Where the level was, to find it again once it has changed.
    PlayOptions options;
    Moves moves;

    static Replay of(const Level &level, const PlayOptions &options, Moves moves,
                     std::optional<Slot> slot = {});

    /// Whether `level` plays as the one that it was recorded on did.
    bool matches(const Level &level) const;
    /// This replay, for use on `bank`. A partial fingerprint fits all levels that differ only in
    /// what a script sees. If the level in its slot is one of them, it takes that one's whole.
    Replay placedIn(const Bank &bank) const;
    /// Where the level that it was recorded on lies now. Its own slot is tried first, then
    /// `likely`.
    std::optional<Slot> slotIn(const Bank &bank, Slot likely = Slot::First) const;
    /// Refuses a level that it cannot even be started on: of another game, or too small.
    Status suits(const Level &level) const;

    friend bool operator==(const Replay &, const Replay &) = default;
};

/// Whether a file is meant as a replay rather than as plain moves, even if it is damaged.
bool looksLikeReplay(const QByteArray &bytes);
/// The caller adds the file's name to an error.
Result<Replay> readReplay(const QByteArray &bytes);
QByteArray writeReplay(const Replay &replay);

} // namespace tw

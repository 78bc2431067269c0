#pragma once

#include "io/files/export.h"

namespace tw {

/// What of the author's own goes into an archive for players.
struct Sharing
{
    bool hasNotes = false;     ///< Otherwise only the levels' names go.
    bool followsLinks = false; ///< Otherwise what is linked from outside is left out, as a loss.
};

struct PlayersBank
{
    Bank bank; ///< As an install would leave it.
    Losses losses;
    QStringList followed; ///< As in `WriteAccount`.
};

/// Whether a level has more in its notes than a name.
bool hasPrivateNotes(const Bank &bank);
/// The files of the bank's levels that lead out of the source's folder, by their whole paths.
QStringList linksLeadingOut(const Bank &bank, const ExportSource &source);
Result<PlayersBank> bankForPlayers(const Bank &bank, const ExportSource &source, Sharing sharing);

} // namespace tw

#pragma once

#include "io/files/export.h"

namespace tw {

/// What an archive for players holds beside the levels.
struct ArchiveExtras
{
    bool hasReadMe = false;
    bool hasPicture = false;
    bool hasNotes = false;     ///< Otherwise only the levels' names go.
    bool followsLinks = false; ///< Otherwise what is linked from outside is left out, as a loss.
};

/// Whether a level has more in its notes than a name.
bool hasPrivateNotes(const Bank &bank);
/// The files of the bank's levels that lead out of the source's folder, by their whole paths.
QStringList linksLeadingOut(const Bank &bank, const ExportSource &source);
/// The bank as an install would leave it. What is left out is added to `losses`.
Result<Bank> bankForPlayers(Bank bank, const ExportSource &source, ArchiveExtras extras,
                            Losses &losses);

/// These are unpacked into the game's own folder, so they must not be called what its files are.
constexpr QLatin1StringView readMeName("README-levels.txt");
constexpr QLatin1StringView levelsPictureName("levels-picture.png");

/// For the player who gets a ZIP file of the bank: what to remove, where to unpack it, and which
/// levels it has.
QByteArray readMeFor(const Bank &bank);

} // namespace tw

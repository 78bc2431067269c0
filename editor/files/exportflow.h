#pragma once

#include "editor/workspace/workspace.h"

namespace tw {

/// A copy may also go where it cannot be edited on, and carry files for players.
enum class ExportPurpose : std::uint8_t { SaveAs, Copy };

/// The formats that can hold the bank, the most fitting first.
std::vector<const Format *> formatsHolding(const Bank &bank, ExportPurpose purpose,
                                           const Format *usual = nullptr);
/// Asks where a bank is to go in one of `formats`, and whether it may lose or replace what it
/// would. The bank is that of `document`, some of its levels, or their conversion. Its levels are
/// changed only by `offerFullColour`.
std::optional<Export> askForExport(QWidget *window, ExportPurpose purpose, Bank &bank,
                                   const BankDocument &document,
                                   const std::vector<const Format *> &formats);
/// Writes a copy, and leaves the document where it is.
bool writeExport(QWidget *window, Workspace &workspace, const Export &target);

/// For a write that has failed: if levels have colours that their pictures cannot hold, asks
/// whether to store them in full colour, and changes them. Nothing if the cause is another.
std::optional<bool> offerFullColour(QWidget *window, Bank &bank);

/// Before levels go to players: lists the errors that `check` finds, and `others`, and asks.
bool mayShipErrors(QWidget *window, const Document::Check &check, const QString &action,
                   const Problems &others = {});

/// The first few lines, and how many more there are.
QString shortList(const QStringList &lines);
QString lossList(const Losses &losses);

} // namespace tw

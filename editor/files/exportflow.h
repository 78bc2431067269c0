#pragma once

#include "editor/workspace/workspace.h"

namespace tw {

/// A copy may also go where it cannot be edited on, and carry files for players.
enum class ExportPurpose : std::uint8_t { SaveAs, Copy };

/// Asks where and in what form a bank is to go, and whether it may lose or replace what it would.
/// The bank is that of `document`, or some of its levels.
std::optional<Export> askForExport(QWidget *window, ExportPurpose purpose, const Bank &bank,
                                   const BankDocument &document);
/// Writes a copy, and leaves the document where it is.
void writeExport(QWidget *window, Workspace &workspace, const Export &target);

/// Before levels go to players: lists the errors that `check` finds, and `others`, and asks.
bool mayShipErrors(QWidget *window, const Document::Check &check, const QString &action,
                   const Problems &others = {});

/// The first few lines, and how many more there are.
QString shortList(const QStringList &lines);
QString lossList(const Losses &losses);

} // namespace tw

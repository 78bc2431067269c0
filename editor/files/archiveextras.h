#pragma once

#include "io/files/forplayers.h"

class QWidget;

namespace tw {

/// The export of a copy, for the window and for commands. An archive is for players: it plays as
/// an install would, and holds only the `extras` besides. In any other form the levels succeed
/// those that are at `path`.
Result<Export> prepareCopy(const Bank &bank, const Format &format, const QString &path,
                           const ExportSource &source, ArchiveExtras extras);

/// `links` lead out of the bank. Nothing if the user cancels.
std::optional<ArchiveExtras> askForArchiveExtras(QWidget *parent, const QStringList &links);

} // namespace tw

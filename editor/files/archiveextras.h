#pragma once

#include "io/files/forplayers.h"

class QWidget;

namespace tw {

/// What a ZIP file for players holds beside the levels.
struct ArchiveExtras
{
    bool hasReadMe = false;
    bool hasPicture = false;
    Sharing sharing;
};

/// An export for players: it plays as an install would, and holds only the `extras` besides.
Result<Export> prepareArchive(const Bank &bank, const Format &format, const QString &path,
                              const ExportSource &source, const ArchiveExtras &extras);

/// `links` lead out of the bank. Nothing if the user cancels.
std::optional<ArchiveExtras> askForArchiveExtras(QWidget *parent, const QStringList &links);

} // namespace tw

#pragma once

#include "io/format/format.h"

class QWidget;

/// File dialogs for levels, which may be a file or a folder. A desktop's own dialogs take only the
/// one or the other, so these are Qt's.
namespace tw {

/// For something to read. They are empty if the user cancels.
QString askForPathToOpen(QWidget *window);
QString askForPathToImport(QWidget *window);

struct Place
{
    const Format *format = nullptr;
    QString path;
};

/// For somewhere to write, in one of `formats`. A typed extension decides the format, and it may
/// name one that is not among them. `action` is for the dialog's button.
std::optional<Place> askForPlace(QWidget *window, const QString &title, const QString &action,
                                 const QString &name, const std::vector<const Format *> &formats);

} // namespace tw

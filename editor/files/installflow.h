#pragma once

#include "editor/document/bankdocument.h"
#include "io/install/install.h"

class QWidget;

/// Installing and restoring from the window. Each gives nothing once the user has cancelled, or has
/// been told of an error.
namespace tw {

/// What the user should know of a plan besides its account, such as levels that cannot be reached.
QStringList warningsOf(const InstallPlan &plan);

/// Checks the levels, shows what they would replace, and installs them.
std::optional<InstallPlan> installWithQuestions(QWidget *window, const BankDocument &document,
                                                const QString &gameFolder, Placing placing);
std::optional<InstallPlan> restoreWithQuestions(QWidget *window, const QString &gameFolder);

/// Brings the copy of `document` that is installed in the game up to date, and gives the slot that
/// the focused level has there. If the game has no copy, nothing is written and that is its own
/// slot.
std::optional<Slot> updateInstalledCopy(QWidget *window, const BankDocument &document,
                                        const QString &gameFolder);

} // namespace tw

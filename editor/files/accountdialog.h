#pragma once

#include "io/disk/account.h"
#include "model/check/loss.h"

class QWidget;

namespace tw {

/// Shows all that a write will delete or replace, below `question`, and asks. Cancel is the
/// default.
bool confirmAccount(QWidget *parent, const QString &question, const WriteAccount &account,
                    const QString &action);

/// Before a save in place: asks if it deletes files. Edited ones need no question. `lostCode`
/// is what those files hold besides their levels.
bool mayDeleteOnSave(QWidget *parent, const WriteAccount &account, const Losses &lostCode);

/// Says what opening has undone of a save that was cut short, if anything.
void showRollbackReport(QWidget *parent);

} // namespace tw

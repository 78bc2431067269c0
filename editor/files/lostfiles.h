#pragma once

#include "model/bank/bank.h"

/// Attachments are read when they are needed, and by then another program may have taken them away.
namespace tw {

/// "Level 3: music.wav" for each that cannot be read.
QStringList lostFilesOf(const Bank &bank);
Bank withoutLostFiles(Bank bank);

} // namespace tw

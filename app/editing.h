#pragma once

#include "model/bank/bank.h"

/// The operations of `tilewright edit`. They only read words: the edits are those of `model/edit`,
/// which the window's tools make too.
namespace tw {

/// Every operation with its arguments, one a line.
QStringList editOperationsUsage();

/// Carries out the operations that `words` spell, in their order, on the layer called `layer` or
/// else on the first. Gives what the user should be told of side effects. After an error, `level`
/// is half done and must be dropped. Terrain brushes learn from `bank`.
Result<QStringList> applyEdits(Level &level, const std::optional<QString> &layer,
                               const QStringList &words, const Bank &bank);

} // namespace tw

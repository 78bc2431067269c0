#pragma once

#include "editor/document/bankdocument.h"

namespace tw {

/// For each file that a save deletes with its level: the code that the file holds besides.
Losses codeLostBy(const BankDocument &document, const WriteAccount &account);

} // namespace tw

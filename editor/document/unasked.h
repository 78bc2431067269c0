#pragma once

#include "editor/document/bankdocument.h"

/// Saving where there is nobody to ask: what would need a question is refused.
namespace tw {

/// Saves in place, unless that would lose or overwrite something that is not the document's.
Status saveUnasked(Document &document);
/// The files that it would write.
Result<FileSet> filesToSaveUnasked(const Document &document);

/// Saves a change of notes, unless that would also rename or remove the game's files.
Status saveNotesUnasked(BankDocument &document);

} // namespace tw

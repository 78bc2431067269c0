#pragma once

#include "io/formats/described/descriptiontext.h"
#include "io/formats/described/draft/filechoice.h"
#include "io/formats/described/draft/treeguess.h"

/// Writing the description of levels that have been found.
namespace tw::described {

Result<Draft> draftRows(const FileSource &source, FileChoice choice, const DraftOptions &options);

struct GuessedTree
{
    QString name; ///< From the description's folder.
    TreeGuess guess;
};

/// The files have one style. `draft` has its folder and its files, which may be more than these.
Result<Draft> draftTrees(const FileSource &source, std::vector<GuessedTree> files, Draft draft,
                         const DraftOptions &options);
/// Adds to a draft that its levels' entities are listed in these files beside them.
Result<Draft> withSecondFiles(const FileSource &source, const std::vector<GuessedTree> &files,
                              Draft draft);

// What they have in common.

QString commented(const QString &words);
QString draftHeading(const FileSource &source, const QString &folder);
/// The start of `[files]`.
QString filesHeading(CellCoding coding, const FilePatterns &files);
QString checksText();
/// Without a `coding`, the levels are only records.
QString summaryOf(int levels, std::optional<CellCoding> coding, const FilePatterns &files);
/// `sentence` has a place for the names.
QString leftOutNote(const QString &sentence, const QStringList &names);

/// Reads the files by the draft's text, and gives it its game and a sample.
Result<Bank> readByDraft(const FileSource &source, Draft &draft);
Error unsureCount(int guessed, int read);
void noteFirstProblem(const Level &level, const QString &file, Draft &draft);

} // namespace tw::described

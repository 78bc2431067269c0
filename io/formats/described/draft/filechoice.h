#pragma once

#include "io/formats/described/draft/draft.h"
#include "io/formats/described/draft/textguess.h"

/// Which of the files in a stranger's folder are its levels.
namespace tw::described {

struct GuessedFile
{
    QString name;                  ///< From the description's folder.
    std::optional<TextGuess> text; ///< Nothing for a picture.
};

struct FileChoice
{
    QString folder;
    std::vector<GuessedFile> files; ///< All of one kind.
    QStringList patterns;
    QStringList exceptions;
    int firstNumber = 1;
    QStringList notes;
};

Result<FileChoice> chooseFiles(const FileSource &source, const QStringList &paths,
                               const DraftOptions &options);

} // namespace tw::described

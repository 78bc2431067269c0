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

struct FilePatterns
{
    QStringList levels;
    QStringList exceptions;
    int firstNumber = 1;
};

enum class Naming : std::uint8_t {
    Exact, ///< No other file may ever fit.
    NumberedOrExact,
    ByExtension, ///< Each file holds many levels, so its number is no slot.
    Any
};

/// For `names` in `folder`, in their natural order.
FilePatterns patternsFor(const FileSource &source, const QString &folder, const QStringList &names,
                         Naming naming);
/// With * for each.
QString withoutNumbers(QString path);
Error unlikeItsSeries(const QString &path);

struct FileChoice
{
    QString folder;
    std::vector<GuessedFile> files; ///< All of one kind.
    FilePatterns patterns;
};

/// Of the pictures or the plain texts `names`.
Result<FileChoice> chooseFiles(const FileSource &source, const QString &folder, QStringList names,
                               Naming naming, const DraftOptions &options);

} // namespace tw::described

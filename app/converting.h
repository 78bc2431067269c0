#pragma once

#include "app/console.h"
#include "io/files/export.h"
#include "model/convert/convertible.h"

#include <QCommandLineParser>

/// The first half of `convert`: from its IN and its options to the levels that are to be written.
namespace tw {

struct ConvertedInput
{
    BankConversion result;
    Mapping mapping;              ///< As it was used, with any guesses.
    std::optional<Opened> opened; ///< Unless IN was a picture, or a folder of maps or pictures.
    QStringList notes;            ///< What the game would stumble over in the source's files.
};

ExportSource exportSourceOf(const Opened &opened);
Result<ConvertedInput> convertInput(const QCommandLineParser &parser);

/// The options of `convert` that say how levels are converted.
QList<QCommandLineOption> conversionOptionList();

/// `ofSource` is the game of the levels that are to be converted, if they have one.
Result<ConversionOptions> conversionOptions(const QCommandLineParser &parser, const Game *ofSource);

} // namespace tw

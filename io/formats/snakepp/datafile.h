#pragma once

#include "io/text/textfile.h"
#include "model/level/problem.h"
#include "model/schema/value.h"

namespace tw::snakepp {

struct DataReading
{
    Fields properties; ///< What the author meant, with defaults where that is unknown.
    Problems problems; ///< Without fixes. Writing the file cures all that do not outlive a save.
    QStringList otherText; ///< As in `Origin`.
};

/// Whether any line sets one of the four properties.
bool looksLikeData(const StoredText &stored);
DataReading readData(const StoredText &stored);
/// `original` with just those lines changed that the game would not read as `properties`. A value
/// that could not be read stays until its property is changed.
QByteArray writeData(const Fields &properties, const StoredText &original);
/// `original` with the default for the value on `line`, counted from 1, and for no other.
QByteArray withDefaultOn(int line, const StoredText &original);

} // namespace tw::snakepp

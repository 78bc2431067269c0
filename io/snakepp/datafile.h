#pragma once

#include "io/text/textfile.h"
#include "model/problem.h"
#include "model/value.h"

namespace tw::snakepp {

struct DataReading
{
    Properties properties; ///< What the author meant, with defaults where that is unknown.
    Problems problems;     ///< Without fixes: writing the file cures them all.
};

/// Whether any line sets one of the four properties.
bool looksLikeData(const TextFile &file);
DataReading readData(const TextFile &file);
/// `original` with just those lines changed that the game would not read as `properties`.
QByteArray writeData(const Properties &properties, TextFile original);

} // namespace tw::snakepp

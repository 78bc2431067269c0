#pragma once

#include "io/text/textfile.h"
#include "model/level/problem.h"
#include "model/schema/fieldspec.h"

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

/// The place in the file that sets one property. Its first line is `lead`, the value, a remark.
struct Setting
{
    qsizetype line = 0;
    qsizetype lineCount = 1;
    bool isSeenByGame = false; ///< The game finds this key on it.
    QString lead;
    QString typed;              ///< The value on the first line.
    std::optional<Value> meant; ///< Nothing if it has no plain meaning.
    QStringList remarks;        ///< Units too. Each starts as a remark does.
    bool isBare = true;         ///< Nothing follows the value.
};

/// The last line on which the game finds the key; failing that, the last that looks meant for it.
std::optional<Setting> findSetting(const QStringList &lines, const FieldSpec &spec);

/// What the game makes of the setting, or nothing if it fails on it.
std::optional<Value> gameValue(const QStringList &lines, const Setting &setting,
                               const Value &example);

} // namespace tw::snakepp

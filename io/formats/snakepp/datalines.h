#pragma once

#include "model/game/gameinfo.h"

/// The lines of a data.txt, as people type them and as the game reads them.
namespace tw::snakepp {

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

/// The game trims only spaces and tabs.
QString trimmedAsGame(const QString &text);

} // namespace tw::snakepp

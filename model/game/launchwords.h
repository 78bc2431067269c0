#pragma once

#include "model/base/geometry.h"
#include "model/base/result.h"

/// The program and the arguments that start a real game. Anyone may have named a level, so its name
/// must never become a program, an option or code.
namespace tw {

/// What the placeholders stand for.
struct LaunchPoint
{
    int level = 1;
    QString name;
    QString file; ///< From the folder that the game runs in.
    Point cell;
};

/// Refuses words in which a placeholder would choose the program, or be read by a shell.
Status checkLaunchWords(const QStringList &words);

/// Each word stays one word, and what is filled in is not searched for placeholders again. The
/// first word must have the program's extension, if that has one.
Result<QStringList> filledLaunchWords(const QStringList &words, const LaunchPoint &point);

} // namespace tw

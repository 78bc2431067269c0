#pragma once

#include "io/formats.h"
#include "model/bank.h"

#include <QStringList>

/// Where documents come from without being asked for: the recent ones, and the samples.
namespace tw {

/// Newest first, and only those that are still there.
QStringList recentPaths();
void rememberPath(const QString &path);
/// Where file dialogs start.
QString lastFolder();
/// A path there for the file dialog to propose. It is never a folder, which the dialog would enter.
QString proposedPath(const QString &name);
/// Whether it is a lone level in a folder that has others of its numbering.
bool isOneOfSeveral(const Opened &opened);

struct Sample
{
    QString id;
    QString name;
    QStringList paths; ///< Several make one mixed bank.
};

/// The first is what the program opens when it has nothing else.
std::vector<Sample> samples();
Result<Bank> readSample(const Sample &sample);

} // namespace tw

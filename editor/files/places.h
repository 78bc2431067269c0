#pragma once

#include "model/bank.h"

#include <QStringList>

/// Where documents come from without being asked for: the recent ones, and the samples.
namespace tw {

/// Newest first, and only those that are still there.
QStringList recentPaths();
void rememberPath(const QString &path);
/// Where file dialogs start.
QString lastFolder();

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

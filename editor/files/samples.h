#pragma once

#include "model/bank/bank.h"

/// The levels that come with the program.
namespace tw {

struct Sample
{
    QString id;
    QString name;
    QStringList paths; ///< Several make one mixed bank.
    QString title;     ///< Of its window.
};

std::vector<Sample> samples();
Result<Bank> readSample(const Sample &sample);

} // namespace tw

#pragma once

#include "model/bot/audit.h"
#include "model/bot/bots.h"

/// What bots and audits have found, in the same words for the window and the command line.
namespace tw {

QString percentText(double share);
/// "Won 62 of 100 runs: 62 %, likely between 52 % and 71 %. ..."
QString botSummary(const BotReport &report);
/// The runs that were neither won nor lost. Empty if there were none.
QString mishapSummary(const BotReport &report);
QString crashText(const DeathSpot &spot);
QString spotText(const DeathSpot &spot);

QString auditSummary(const Audit &found);
QString auditItemText(const AuditItem &item);

} // namespace tw

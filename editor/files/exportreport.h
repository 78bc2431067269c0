#pragma once

#include "editor/convert/reportview.h"

namespace tw {

/// Says what an export has made, in a window that stays until it is closed and blocks nothing. It
/// offers to `open` the result, if that is set.
void showExportReport(QWidget *window, const QString &outcome, BankConversion result,
                      ReportView::Levels levels, const std::function<void()> &open);

} // namespace tw

#pragma once

#include <QString>

#include <optional>

/// Rows in which "3#" stands for "###", and "2(#-)" for "#-#-".
namespace tw::described {

/// The row written out, or as much of it as `most` allows. Nothing if a count or a bracket is left
/// open.
std::optional<QString> withRunsExpanded(QStringView row, qsizetype most);

/// Runs of at least `shortest` equal characters get a count.
QString withRunsCounted(QStringView row, int shortest);

} // namespace tw::described

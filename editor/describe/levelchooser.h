#pragma once

#include "io/formats/described/draft/draft.h"

class QWidget;

/// Finding a game's levels together with the user. Each function gives nothing after Cancel.
namespace tw {

std::optional<Result<described::Survey>>
surveyWithProgress(QWidget *parent, const QStringList &paths, described::DraftOptions options = {});

/// Shows the drafts of a survey of `path` as pictures to choose from.
std::optional<described::Draft> chooseLevels(QWidget *parent, const QString &path,
                                             described::Survey survey);

/// Lets the user select the text of one level, in a file at or under `path`.
std::optional<described::Draft> askForExample(QWidget *parent, const QString &path,
                                              const QString &likelyFile);

} // namespace tw

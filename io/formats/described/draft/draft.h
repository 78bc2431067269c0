#pragma once

#include "io/format/filesource.h"
#include "io/formats/described/description.h"
#include "model/base/progress.h"

#include <stop_token>

namespace tw::described {

/// What the user has decided. The rest is worked out.
struct DraftOptions
{
    /// The text of one level.
    struct Example
    {
        QString path;
        TextRange range;
    };

    std::optional<CellCoding> coding;
    bool splitsChannels = false; ///< Each channel of a picture is a layer.
    std::optional<QString>
        folder;          ///< For the description, if not beside the levels. They must lie under it.
    QByteArray encoding; ///< As in `Layout`.
    std::optional<Example> example;
    std::optional<int> pick; ///< One of the survey's drafts, from 0.

    std::shared_ptr<Progress> progress; ///< May be null.
    std::stop_token stop;
};

struct Draft
{
    QString folder; ///< The one that the description belongs in.
    QString text;
    QStringList files; ///< Those of the levels, from that folder.
    QString summary;   ///< How the files were understood, in a sentence.
    QStringList notes; ///< What could not be worked out, and what was left out.
    QString doubt;     ///< If there is one, the draft is not taken unasked.
    std::shared_ptr<const Game> game;
    std::optional<Level> sample; ///< One of its levels, of that game.
};

/// The ways in which files can be read as levels.
struct Survey
{
    std::vector<Draft> drafts; ///< The likeliest first. Each can be used as it is.
    bool isClear = false;      ///< The first is right beyond doubt.
    /// What stands in the way of files that look more like the levels than any of those do.
    std::optional<Error> doubt;
};

/// Looks for levels at `paths`, which are files or folders. An error only if they cannot be listed.
Result<Survey> surveyLevels(const FileSource &source, const QStringList &paths,
                            const DraftOptions &options = {});

/// The clear or the picked one of those. Otherwise the error lists them.
Result<Draft> draftDescription(const FileSource &source, const QStringList &paths,
                               const DraftOptions &options = {});

} // namespace tw::described

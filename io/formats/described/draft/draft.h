#pragma once

#include "io/format/filesource.h"
#include "io/formats/described/description.h"

namespace tw::described {

/// What the user has decided. The rest is worked out.
struct DraftOptions
{
    std::optional<CellCoding> coding;
    bool splitsChannels = false; ///< Each channel of a picture is a layer.
    std::optional<QString>
        folder;          ///< For the description, if not beside the levels. They must lie under it.
    QByteArray encoding; ///< As in `Layout`.
};

struct Draft
{
    QString folder; ///< The one that the description belongs in.
    QString text;
    QStringList files; ///< Those of the levels, from that folder.
    QString summary;   ///< How the files were understood, in a sentence.
    QStringList notes; ///< What could not be worked out.
};

/// Describes the levels at `paths`, which are files or folders. The draft can be used as it is.
Result<Draft> draftDescription(const FileSource &source, const QStringList &paths,
                               const DraftOptions &options = {});

} // namespace tw::described

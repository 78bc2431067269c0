#pragma once

#include "io/format/format.h"

namespace tw {

/// What to call the levels at `path`. A game's own lie in a folder such as "res", which tells
/// nothing, so they are called after the game's folder and the game: "my-mod (JCrawl)".
/// `descriptionPath` is empty unless a description covers them.
QString campaignTitle(const QString &path, const FormatInfo &format,
                      const QString &descriptionPath = {});

} // namespace tw

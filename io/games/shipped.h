#pragma once

#include "io/games/discovery.h"

/// The games that come with the program as descriptions. Their files need none beside them.
namespace tw {

/// The first call adds them to the catalogue.
const std::vector<const described::DescribedGame *> &shippedGames();

/// For a file whose content is levels of one of them, or a folder of such files.
std::optional<Coverage> coverageByContent(const FileSource &source, const QString &path);

} // namespace tw

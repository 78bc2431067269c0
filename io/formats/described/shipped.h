#pragma once

#include "io/formats/described/discovery.h"

/// The games that come with the program as descriptions. Their files need none beside them.
namespace tw::described {

/// The first call adds them to the catalogue.
const std::vector<const DescribedGame *> &shippedGames();

/// For a file whose content is levels of one of them, or a folder of such files.
std::optional<Coverage> coverageByContent(const FileSource &source, const QString &path);

} // namespace tw::described

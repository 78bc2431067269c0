#pragma once

#include "io/tree/node.h"
#include "model/base/blob.h"

namespace tw::tiled {

using tree::Node;
using tree::Numbers;

/// Reads a map, a tileset or a template. JSON is given the shape that the XML has, so that one
/// reader understands both; its root gets `jsonTag` unless it has a type. `checkRoot` sees the
/// root's attributes as early as the syntax allows.
Result<Node> parseFile(const Blob &file, const QString &jsonTag,
                       const std::function<Status(const Node &)> &checkRoot = {});

} // namespace tw::tiled

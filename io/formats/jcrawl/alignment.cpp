#include "io/formats/jcrawl/alignment.h"

namespace tw::jcrawl {
namespace {

/// One unchanged entity outweighs two that merely are of a kind, so a swap is seen as one.
int likeness(const Entity &a, const Entity &b)
{
    return a == b ? 3 : a.kind == b.kind ? 1 : 0;
}

} // namespace

ItemSources alignEntities(const std::vector<Entity> &before, const std::vector<Entity> &now)
{
    return alignItems({before.size(), now.size(),
                       [&](std::size_t i, std::size_t j) { return before[i] == now[j]; },
                       [&](std::size_t i, std::size_t j) { return likeness(before[i], now[j]); }});
}

} // namespace tw::jcrawl

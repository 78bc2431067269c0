#pragma once

#include "tests/support/described.h"

namespace tw::test {

/// A game whose entities have a field of every type.
inline Tree keepFiles()
{
    return treeOf(projectPath("tests/data/keep"));
}

/// A guard, a lever, and the door that it opens.
inline Level keepLevel()
{
    return *openAmong(keepFiles())->loaded.bank.find(Slot::First)->load();
}

/// Where in the list an entity's link leads.
inline std::optional<std::size_t> linkOf(const Level &level, std::size_t entity)
{
    return indexIn(*withIndexedLinks(level.entities)[entity].field<EntityId>("opens"));
}

} // namespace tw::test

#include "model/bank/levelcache.h"

#include "model/base/limits.h"

namespace tw {
namespace {

/// At most: chunks that are alike may be shared.
std::int64_t bytesHeldBy(const Result<Level> &level)
{
    std::int64_t bytes = sizeof(Grid::Chunk);
    if (!level)
        return bytes;
    for (const Grid &grid : level->grids)
        bytes += grid.size().area() * std::int64_t{sizeof(Cell)};
    return bytes + std::ssize(level->entities) * std::int64_t{sizeof(Entity)};
}

} // namespace

LevelCache &LevelCache::shared()
{
    // Room for a thousand levels of the usual size. Never destroyed, since levels outlive main().
    static auto *const cache = new LevelCache(48 * limits::megabyte);
    return *cache;
}

void LevelCache::touch(const DecodedLevel &level)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_places.find(level.get()); known != m_places.end()) {
        m_order.splice(m_order.end(), m_order, known->second);
        return;
    }

    m_places[level.get()] = m_order.insert(m_order.end(), level);
    for (m_bytes += bytesHeldBy(*level); m_bytes > m_budget && m_order.size() > 1;)
        drop(m_order.begin());
}

void LevelCache::makeRoom()
{
    const std::scoped_lock lock(m_mutex);
    if (m_bytes > m_budget)
        drop(m_order.begin());
}

void LevelCache::forget(const DecodedLevel &level)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_places.find(level.get()); known != m_places.end())
        drop(known->second);
}

void LevelCache::drop(Order::iterator place)
{
    m_bytes -= bytesHeldBy(**place);
    m_places.erase(place->get());
    m_order.erase(place);
}

} // namespace tw

#pragma once

#include "model/play/dice.h"

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <utility>
#include <vector>

/// Containers that never take long over one operation, however large they are, so that a request
/// to stop is seen at once.
namespace tw::snakepp::solver {

/// An array of zeros. The system clears its pages as they are first used, not all at the start.
template<typename T>
class Zeros
{
public:
    explicit Zeros(std::size_t count) : m_items(static_cast<T *>(std::calloc(count, sizeof(T))))
    {
        if (!m_items)
            throw std::bad_alloc();
    }

    T &operator[](std::size_t index) { return m_items.get()[index]; }
    T operator[](std::size_t index) const { return m_items.get()[index]; }

private:
    struct Free
    {
        void operator()(T *items) const { std::free(items); }
    };
    std::unique_ptr<T, Free> m_items;
};

/// A list that grows by pages, so its items never move.
template<typename T>
class Pages
{
public:
    const T &operator[](std::size_t index) const
    {
        return m_pages[index / pageSize][index % pageSize];
    }

    void append(const T &item)
    {
        if (m_size++ % pageSize == 0)
            m_pages.emplace_back().reserve(pageSize);
        m_pages.back().push_back(item);
    }

    std::size_t size() const { return m_size; }
    std::int64_t bytes() const { return std::ssize(m_pages) * pageSize * sizeof(T); }

private:
    static constexpr std::size_t pageSize = 4096;

    std::vector<std::vector<T>> m_pages;
    std::size_t m_size = 0;
};

/// A 128-bit digest of a state: wide enough that a proof may take equal keys for equal states.
struct Key
{
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    friend bool operator==(Key, Key) = default;

    constexpr Key with(std::uint32_t first, std::uint32_t second) const
    {
        const std::uint64_t bits = std::uint64_t{first} << 32U | second;
        return {mixedBits(low + bits + 0x9e3779b97f4a7c15U),
                mixedBits((high ^ bits) * 0xd1342543de82ef95U + 1)};
    }

    /// Joins keys whose order does not matter.
    friend constexpr Key operator+(Key a, Key b) { return {a.low + b.low, a.high + b.high}; }
};

/// Open addressing, in shards that grow one at a time.
class KeySet
{
public:
    bool contains(Key key) const
    {
        const Shard &shard = m_shards[key.high % shardCount];
        return !shard.keys.empty() && shard.keys[shard.placeOf(key)] == key;
    }

    /// False if it was there already.
    bool insert(Key key)
    {
        Shard &shard = m_shards[key.high % shardCount];
        if (shard.count * 4 >= shard.keys.size() * 3)
            grow(shard);
        if (std::exchange(shard.keys[shard.placeOf(key)], key) == key)
            return false;
        ++shard.count;
        return true;
    }

    std::int64_t bytes() const { return m_bytes; }

private:
    static constexpr std::size_t shardCount = 64;
    static constexpr std::size_t smallestShard = 16;

    struct Shard
    {
        std::vector<Key> keys;
        std::size_t count = 0;

        std::size_t placeOf(Key key) const
        {
            const std::size_t mask = keys.size() - 1;
            std::size_t place = key.low & mask;
            while (keys[place] != key && keys[place] != Key{})
                place = (place + 1) & mask;
            return place;
        }
    };

    void grow(Shard &shard)
    {
        const std::size_t size = std::max(smallestShard, shard.keys.size() * 2);
        const std::vector<Key> old = std::exchange(shard.keys, std::vector<Key>(size));
        for (const Key key : old)
            shard.keys[shard.placeOf(key)] = key;
        m_bytes += static_cast<std::int64_t>((size - old.size()) * sizeof(Key));
    }

    std::array<Shard, shardCount> m_shards;
    std::int64_t m_bytes = 0;
};

} // namespace tw::snakepp::solver

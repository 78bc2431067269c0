#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace tw {

/// Remembers the latest answers of a function of a cell or a gid. A level has millions of cells and
/// few different ones, so nearly every call costs one multiplication and one comparison.
template<typename Function>
class Memo
{
public:
    using Answer = std::invoke_result_t<Function &, std::uint32_t>;

    explicit Memo(Function function) : m_function(std::move(function)) {}

    const Answer &operator()(std::uint32_t key)
    {
        if (const Entry &entry = entryFor(key); entry.key == key) [[likely]]
            return entry.answer;
        // It starts small, since clearing a large table takes longer than going through a small
        // level.
        if (++m_misses == m_entries.size() && m_indexBits < mostIndexBits)
            m_entries.assign(std::size_t{1} << (m_indexBits = mostIndexBits), {});
        return (entryFor(key) = {key, m_function(key)}).answer;
    }

private:
    static constexpr unsigned mostIndexBits = 12;

    struct Entry
    {
        std::int64_t key = -1;
        Answer answer{};
    };

    Entry &entryFor(std::uint32_t key)
    {
        return m_entries[key * 0x9e3779b1U >> (32U - m_indexBits)];
    }

    Function m_function;
    unsigned m_indexBits = 6;
    std::size_t m_misses = 0;
    std::vector<Entry> m_entries = std::vector<Entry>(std::size_t{1} << m_indexBits);
};

} // namespace tw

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

    explicit Memo(Function function) : m_function(std::move(function)), m_entries(entryCount) {}

    const Answer &operator()(std::uint32_t key)
    {
        Entry &entry = m_entries[key * 0x9e3779b1U >> (32U - indexBits)];
        if (entry.key != key) [[unlikely]]
            entry = {key, m_function(key)};
        return entry.answer;
    }

private:
    static constexpr unsigned indexBits = 12;
    static constexpr std::size_t entryCount = std::size_t{1} << indexBits;

    struct Entry
    {
        std::int64_t key = -1;
        Answer answer{};
    };

    Function m_function;
    std::vector<Entry> m_entries;
};

} // namespace tw

#include "io/lua/patternwork.h"

#include <cctype>

namespace tw::lua {

namespace {

bool isInClass(unsigned char letter, unsigned char name)
{
    const auto answer = [name](int isIn) { return (isIn != 0) != (std::isupper(name) != 0); };
    switch (std::tolower(name)) {
    case 'a':
        return answer(std::isalpha(letter));
    case 'c':
        return answer(std::iscntrl(letter));
    case 'd':
        return answer(std::isdigit(letter));
    case 'g':
        return answer(std::isgraph(letter));
    case 'l':
        return answer(std::islower(letter));
    case 'p':
        return answer(std::ispunct(letter));
    case 's':
        return answer(std::isspace(letter));
    case 'u':
        return answer(std::isupper(letter));
    case 'w':
        return answer(std::isalnum(letter));
    case 'x':
        return answer(std::isxdigit(letter));
    case 'z':
        return answer(letter == 0 ? 1 : 0);
    default:
        return letter == name;
    }
}

/// Patterns as section 6.4.1 of Lua's manual defines them. Pointers walk the text and the pattern,
/// both of which Lua ends with a zero. A match is given as its end, and none as null.
class Rehearsal
{
public:
    Rehearsal(Sandbox &sandbox, const PatternSearch &search)
        : m_sandbox(sandbox), m_text(search.text.data()), m_textEnd(m_text + search.text.size()),
          m_patternEnd(search.pattern.data() + search.pattern.size())
    {}

    bool isRefused() const { return m_isRefused; }

    const char *matchAt(const char *at, const char *item)
    {
        m_captureCount = 0;
        return match(at, item);
    }

private:
    struct Capture
    {
        const char *start = nullptr;
        const char *end = nullptr; ///< Null while it is open.
        bool isPosition = false;
    };

    // Lua's own limits.
    static constexpr int deepest = 200;
    static constexpr std::size_t mostCaptures = 32;

    void count(std::ptrdiff_t steps)
    {
        constexpr int stepsPerInstruction = 8;
        m_steps += steps;
        if (m_steps >= stepsPerInstruction) {
            m_sandbox.spend(m_steps / stepsPerInstruction);
            m_steps %= stepsPerInstruction;
        }
    }

    /// Lua raises an error here. It counts as a match, which ends all backtracking.
    const char *refuse()
    {
        m_isRefused = true;
        return m_textEnd;
    }

    /// The end of the character, class or set at `item`. Null if it has none.
    const char *endOfClass(const char *item) const
    {
        if (*item == '%')
            return item + 1 < m_patternEnd ? item + 2 : nullptr;
        if (*item != '[')
            return item + 1;
        const char *const first = item + (item[1] == '^' ? 2 : 1);
        for (item = first; item < m_patternEnd; ++item) {
            if (*item == ']' && item != first)
                return item + 1;
            if (*item == '%')
                ++item;
        }
        return nullptr;
    }

    static bool isInSet(unsigned char letter, const char *item, const char *end)
    {
        const bool isWanted = item[1] != '^';
        const char *const bracket = end - 1;
        for (item += isWanted ? 1 : 2; item < bracket; ++item) {
            const auto first = static_cast<unsigned char>(*item);
            bool isIn = letter == first;
            if (first == '%') {
                isIn = isInClass(letter, *++item);
            } else if (item[1] == '-' && item + 2 < bracket) {
                item += 2;
                isIn = first <= letter && letter <= static_cast<unsigned char>(*item);
            }
            if (isIn)
                return isWanted;
        }
        return !isWanted;
    }

    bool fits(const char *at, const char *item, const char *end)
    {
        count(end - item);
        if (at >= m_textEnd)
            return false;
        if (*item == '%')
            return isInClass(*at, item[1]);
        return *item == '[' ? isInSet(*at, item, end) : *item == '.' || *item == *at;
    }

    const char *match(const char *at, const char *item)
    {
        if (m_depth == deepest)
            return refuse();
        ++m_depth;
        while (at && item != m_patternEnd && !m_isRefused)
            at = matchItem(at, item);
        --m_depth;
        return at;
    }

    /// Moves `item` on past what it has matched, which may be all the rest.
    const char *matchItem(const char *at, const char *&item)
    {
        count(1);
        if (*item == '(')
            return openCapture(at, std::exchange(item, m_patternEnd) + 1);
        if (*item == ')')
            return closeCapture(at, std::exchange(item, m_patternEnd) + 1);
        if (*item == '$' && item + 1 == m_patternEnd) {
            ++item;
            return at == m_textEnd ? at : nullptr;
        }
        if (*item == '%' && item[1] == 'b')
            return matchBalanced(at, item);
        if (*item == '%' && item[1] == 'f')
            return matchFrontier(at, item);
        if (*item == '%' && item[1] >= '0' && item[1] <= '9')
            return matchAgain(at, std::exchange(item, item + 2)[1] - '1');
        return matchClass(at, item);
    }

    const char *matchClass(const char *at, const char *&item)
    {
        const char *const first = item;
        const char *const end = endOfClass(first);
        if (!end)
            return refuse();
        const bool isOptional = *end == '?' || *end == '*' || *end == '-';
        item = isOptional ? end + 1 : end;
        if (!fits(at, first, end))
            return isOptional ? at : nullptr;
        if (!isOptional && *end != '+')
            return at + 1;
        if (*end == '?') {
            const char *const matched = match(at + 1, item);
            item = matched ? m_patternEnd : item;
            return matched ? matched : at;
        }
        item = m_patternEnd;
        return *end == '-' ? matchFewest(at, first, end)
                           : matchMost(*end == '+' ? at + 1 : at, first, end);
    }

    const char *matchMost(const char *at, const char *item, const char *end)
    {
        std::ptrdiff_t length = 0;
        while (fits(at + length, item, end))
            ++length;
        for (; length >= 0; --length) {
            if (const char *const matched = match(at + length, end + 1))
                return matched;
        }
        return nullptr;
    }

    const char *matchFewest(const char *at, const char *item, const char *end)
    {
        const char *matched = match(at, end + 1);
        while (!matched && fits(at, item, end))
            matched = match(++at, end + 1);
        return matched;
    }

    const char *openCapture(const char *at, const char *item)
    {
        if (m_captureCount == mostCaptures)
            return refuse();
        const bool isPosition = *item == ')';
        m_captures[m_captureCount++] = {at, isPosition ? at : nullptr, isPosition};
        const char *const matched = match(at, isPosition ? item + 1 : item);
        m_captureCount -= matched ? 0 : 1;
        return matched;
    }

    const char *closeCapture(const char *at, const char *item)
    {
        std::size_t open = m_captureCount;
        while (open > 0 && m_captures[open - 1].end)
            --open;
        if (open == 0)
            return refuse();
        m_captures[open - 1].end = at;
        const char *const matched = match(at, item);
        m_captures[open - 1].end = matched ? at : nullptr;
        return matched;
    }

    const char *matchAgain(const char *at, int index)
    {
        if (index < 0 || std::cmp_greater_equal(index, m_captureCount) || !m_captures[index].end)
            return refuse();
        const std::string_view captured(m_captures[index].start, m_captures[index].end);
        count(std::ssize(captured) / 16);
        return !m_captures[index].isPosition
                       && std::string_view(at, m_textEnd).starts_with(captured)
                   ? at + captured.size()
                   : nullptr;
    }

    const char *matchBalanced(const char *at, const char *&item)
    {
        if (m_patternEnd - item < 4)
            return refuse();
        const char opening = item[2];
        const char closing = item[3];
        item += 4;
        if (*at != opening)
            return nullptr;
        for (int depth = 1; ++at < m_textEnd; count(1)) {
            if (*at == closing && --depth == 0)
                return at + 1;
            depth += *at == opening && opening != closing ? 1 : 0;
        }
        return nullptr;
    }

    const char *matchFrontier(const char *at, const char *&item)
    {
        const char *const set = item + 2;
        const char *const end = *set == '[' ? endOfClass(set) : nullptr;
        if (!end)
            return refuse();
        item = end;
        count(2 * (end - set));
        return !isInSet(at == m_text ? '\0' : at[-1], set, end) && isInSet(*at, set, end) ? at
                                                                                          : nullptr;
    }

    Sandbox &m_sandbox;
    const char *m_text;
    const char *m_textEnd;
    const char *m_patternEnd;
    std::array<Capture, mostCaptures> m_captures;
    std::size_t m_captureCount = 0;
    int m_depth = 0;
    std::int64_t m_steps = 0;
    bool m_isRefused = false;
};

} // namespace

std::int64_t rehearse(Sandbox &sandbox, const PatternSearch &search)
{
    Rehearsal rehearsal(sandbox, search);
    const bool isAnchored = search.heedsAnchor && search.pattern.starts_with('^');
    const char *const text = search.text.data();
    const char *lastEnd = nullptr;
    std::int64_t matches = 0;
    for (std::size_t at = search.start; at <= search.text.size() && matches < search.mostMatches;) {
        const char *const end =
            rehearsal.matchAt(text + at, search.pattern.data() + (isAnchored ? 1 : 0));
        if (end && end != lastEnd) {
            ++matches;
            lastEnd = end;
            at = end - text;
        } else {
            ++at;
        }
        if (isAnchored || rehearsal.isRefused())
            break;
    }
    return matches;
}

} // namespace tw::lua

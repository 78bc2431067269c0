#include "io/outline/parsers.h"
#include "io/tree/parse.h"
#include "io/tree/rapid.h"

namespace tw::outline {
namespace {

using Utf16 = rapidjson::UTF16<char16_t>;

/// RapidJSON works on a copy of its own string stream, which hides how far it has come. It does not
/// copy one of another type.
struct WatchedStream : rapidjson::GenericStringStream<Utf16>
{
    using GenericStringStream::GenericStringStream;
};

/// RapidJSON says what comes and where it ends. It begins at the first character that is no space,
/// comment, comma or colon.
class JsonListener : public rapidjson::BaseReaderHandler<Utf16, JsonListener>
{
public:
    explicit JsonListener(Outline &outline)
        : m_outline(outline), m_text(outline.text()),
          m_stream(reinterpret_cast<const char16_t *>(outline.text().utf16()))
    {}

    Status parse()
    {
        using namespace rapidjson;
        constexpr unsigned flags =
            kParseCommentsFlag | kParseTrailingCommasFlag | kParseNanAndInfFlag;
        const ParseResult parsed = GenericReader<Utf16, Utf16>().Parse<flags>(m_stream, *this);
        if (parsed)
            return Done{};
        const int line =
            m_outline.lineAt(std::min(static_cast<qsizetype>(parsed.Offset()), m_text.size()));
        if (Status extent = tree::checkExtent(m_outline.depth(), 0, line); !extent)
            return extent;
        return Error{.line = line, .cause = tree::causeOf(parsed, m_text.size())};
    }

    bool Default() { return m_isAmongNumbers || scalar(Shape::Word); }
    bool String(const char16_t *, rapidjson::SizeType, bool) { return scalar(Shape::Text); }
    bool Key(const char16_t *, rapidjson::SizeType, bool)
    {
        m_key = taken();
        return true;
    }
    bool StartObject() { return StartArray(); }
    bool EndObject(rapidjson::SizeType count) { return EndArray(count); }
    bool StartArray()
    {
        const TextRange bracket = taken();
        begin({.value = bracket, .inside = {bracket.end, bracket.end}, .shape = Shape::List});
        const std::optional<qsizetype> end = endOfNumbers(m_text, m_done);
        m_isAmongNumbers = end.has_value();
        m_done = end.value_or(m_done);
        return static_cast<bool>(tree::checkExtent(m_outline.depth(), 0, 1));
    }
    bool EndArray(rapidjson::SizeType)
    {
        Part &list = m_outline.close();
        list.inside.end = nextToken();
        m_done = list.whole.end = list.value.end = list.inside.end + 1;
        m_isAmongNumbers = false;
        return true;
    }

private:
    qsizetype nextToken()
    {
        for (qsizetype at = m_done;; ++at) {
            if (m_text[at] == u'/') {
                const bool isBlock = m_text[at + 1] == u'*';
                const qsizetype end = m_text.indexOf(isBlock ? u"*/" : u"\n", at + 2);
                m_outline.addComment(trimmed(m_text, {at, end + (isBlock ? 2 : 0)}));
                at = end + (isBlock ? 1 : 0);
            } else if (m_text[at] > u' ' && m_text[at] != u',' && m_text[at] != u':') {
                return at;
            }
        }
    }

    TextRange taken()
    {
        const qsizetype begin = nextToken();
        return {begin, m_done = static_cast<qsizetype>(m_stream.Tell())};
    }

    void begin(Part part)
    {
        part.whole = {m_key ? m_key->begin : part.value.begin, part.value.end};
        if (const std::optional<TextRange> key = std::exchange(m_key, std::nullopt))
            part.key = {key->begin + 1, key->end - 1};
        m_outline.open(part);
    }

    bool scalar(Shape shape)
    {
        const TextRange range = taken();
        const int quotes = shape == Shape::Text ? 1 : 0;
        begin({.value = range,
               .inside = {range.begin + quotes, range.end - quotes},
               .shape = shape,
               .escapes = shape == Shape::Text ? Escapes::Backslash : Escapes::None});
        m_outline.close();
        return true;
    }

    Outline &m_outline;
    QStringView m_text;
    WatchedStream m_stream;
    qsizetype m_done = 0;
    std::optional<TextRange> m_key;
    bool m_isAmongNumbers = false;
};

} // namespace

Status parseJson(Outline &outline)
{
    return JsonListener(outline).parse();
}

} // namespace tw::outline

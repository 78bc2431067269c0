#include "io/text/textfile.h"
#include "io/tree/parse.h"
#include "io/tree/rapid.h"
#include "model/base/tr.h"

#include <string_view>

namespace tw::tree {
namespace {

QString reasonFor(rapidjson::ParseErrorCode code)
{
    switch (code) {
    case rapidjson::kParseErrorDocumentRootNotSingular:
        return Tr::tr("there is more after its end");
    case rapidjson::kParseErrorObjectMissName:
        return Tr::tr("%1 is expected").arg(QChar(u'"'));
    case rapidjson::kParseErrorObjectMissColon:
        return Tr::tr("%1 is expected").arg(QChar(u':'));
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
        return Tr::tr("%1 is expected").arg(QChar(u']'));
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
        return Tr::tr("a comma or } is expected");
    case rapidjson::kParseErrorStringMissQuotationMark:
        return Tr::tr("a string is not closed");
    case rapidjson::kParseErrorStringEscapeInvalid:
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
        return Tr::tr("a string has a bad escape");
    default:
        return Tr::tr("a value is expected");
    }
}

/// It listens to RapidJSON, since QJsonDocument knows no lines, refuses comments and needs 16 bytes
/// a cell. Cells stay the text that they are.
class NodeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, NodeBuilder>
{
public:
    NodeBuilder(const QByteArray &bytes, const JsonDialect &dialect)
        : m_bytes(bytes), m_dialect(dialect), m_stream(bytes.constData(), bytes.size())
    {}

    Result<Node> parse()
    {
        using namespace rapidjson;
        constexpr unsigned flags = kParseCommentsFlag | kParseNumbersAsStringsFlag
                                   | kParseTrailingCommasFlag | kParseNanAndInfFlag;
        const ParseResult parsed = Reader().Parse<flags>(m_stream, *this);
        if (m_error)
            return *m_error;
        if (parsed && !m_root.children.empty())
            return std::move(m_root.children.front());
        return plainestError(
            {.line = lineAt(parsed.Offset()), .cause = causeOf(parsed, m_bytes.size())}, m_bytes);
    }

    bool Key(const char *text, rapidjson::SizeType length, bool)
    {
        if (m_skippedDepth == 0)
            m_open.back().key = QString::fromUtf8(text, length);
        return true;
    }
    bool Bool(bool isOn) { return scalar(isOn ? "true" : "false"); }
    bool RawNumber(const char *text, rapidjson::SizeType length, bool)
    {
        if (m_skippedDepth > 0)
            return true;
        Open &open = m_open.back();
        auto &attributes = open.node->attributes;
        if (open.numbers) {
            attributes[*open.numbers].second.append(u',').append(QLatin1StringView(text, length));
            return true;
        }
        if (open.isArray)
            open.numbers = attributes.size();
        return scalar({text, length});
    }
    bool String(const char *text, rapidjson::SizeType length, bool)
    {
        if (m_skippedDepth > 0 || !isAtCells())
            return scalar({text, length});
        addCells("base64").text = QByteArray(text, length);
        return true;
    }

    bool StartObject()
    {
        if (skipsDeeper())
            return !m_error;
        Open &owner = m_open.back();
        Node &node = owner.node->children.emplace_back(Node{.tag = owner.key, .line = lineHere()});
        return enter(node, {}, owner.depth + 1);
    }
    bool EndObject(rapidjson::SizeType)
    {
        const bool wasSkipped = m_skippedDepth > 0;
        const int countBefore = m_open.back().countBefore;
        leave();
        const Open &owner = m_open.back();
        if (wasSkipped || !m_dialect.fold || owner.key != m_dialect.foldedKey)
            return true;
        if (const Status folded = m_dialect.fold(*owner.node, owner.node->children.back()); !folded)
            m_error = folded.error();
        owner.node->children.pop_back();
        m_nodeCount = countBefore;
        return !m_error;
    }
    bool StartArray()
    {
        if (skipsDeeper())
            return !m_error;
        if (isAtCells()) {
            const auto from = static_cast<qsizetype>(m_stream.Tell());
            addCells("csv").text = m_bytes.mid(from, m_bytes.indexOf(']', from) - from);
            m_skippedDepth = 1;
            return true;
        }
        const Open owner = m_open.back();
        // An array takes no level of its own, except inside another, as XML has none for it.
        return enter(*owner.node, owner.key, owner.depth + (owner.isArray ? 1 : 0), true);
    }
    bool EndArray(rapidjson::SizeType)
    {
        leave();
        return true;
    }

private:
    /// An object or an array that has not ended yet.
    struct Open
    {
        Node *node = nullptr;
        QString key;
        int depth = 0;
        bool isArray = false;
        int countBefore = 0;
        std::optional<std::size_t> numbers; ///< The attribute that has an array's so far.
    };

    int lineAt(std::size_t offset)
    {
        const qsizetype end = std::clamp(static_cast<qsizetype>(offset), m_counted, m_bytes.size());
        m_line +=
            static_cast<int>(std::count(m_bytes.begin() + m_counted, m_bytes.begin() + end, '\n'));
        m_counted = end;
        return m_line;
    }
    int lineHere() { return lineAt(m_stream.Tell()); }

    bool enter(Node &node, const QString &key, int depth, bool isArray = false)
    {
        m_open.push_back({&node, key, depth, isArray, m_nodeCount});
        return countElement();
    }

    bool countElement()
    {
        if (const Status allowed = checkExtent(m_open.back().depth, ++m_nodeCount, lineHere());
            !allowed)
            m_error = allowed.error();
        return !m_error;
    }

    void leave()
    {
        if (m_skippedDepth > 0)
            --m_skippedDepth;
        else
            m_open.pop_back();
    }

    /// Whether the object or array that starts here is, or lies in, one that is passed over.
    bool skipsDeeper()
    {
        if (m_skippedDepth == 0 && !m_dialect.skippedKeys.contains(m_open.back().key))
            return false;
        const int depth = m_open.back().depth + ++m_skippedDepth;
        if (const Status allowed = checkExtent(depth, 0, lineHere()); !allowed)
            m_error = allowed.error();
        return true;
    }

    bool isAtCells() const
    {
        const Open &open = m_open.back();
        return !open.isArray && m_dialect.holdsCells(*open.node, open.key);
    }
    Node &addCells(const QString &encoding)
    {
        return m_open.back().node->children.emplace_back(
            Node{"data", lineHere(), {{"encoding", encoding}}});
    }

    bool scalar(QByteArrayView text)
    {
        if (m_skippedDepth > 0)
            return true;
        // Past what an ordinary object has, they count as elements, or they could fill the memory.
        constexpr std::size_t freeAttributes = 64;
        const Open &open = m_open.back();
        open.node->attributes.emplace_back(open.key, QString::fromUtf8(text));
        return open.node->attributes.size() <= freeAttributes || countElement();
    }

    const QByteArray m_bytes;
    const JsonDialect &m_dialect;
    rapidjson::MemoryStream m_stream;
    Node m_root;
    std::vector<Open> m_open{{&m_root}};

    qsizetype m_counted = 0;
    int m_line = 1;
    int m_nodeCount = 0;
    int m_skippedDepth = 0;
    std::optional<Error> m_error;
};

} // namespace

QString causeOf(const rapidjson::ParseResult &failure, qsizetype length)
{
    const bool isCutShort = std::cmp_greater_equal(failure.Offset(), length);
    return Tr::tr("The JSON is broken: %1.")
        .arg(isCutShort ? Tr::tr("it ends too soon") : reasonFor(failure.Code()));
}

Result<Node> parseJson(const QByteArray &bytes, const JsonDialect &dialect)
{
    // Only what has a byte order mark is decoded, so that a large file is not copied.
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (encoding && encoding != QStringConverter::Utf8)
        return NodeBuilder(StoredText::decode(bytes).text.toUtf8(), dialect).parse();
    return NodeBuilder(encoding ? bytes.mid(3) : bytes, dialect).parse();
}

} // namespace tw::tree

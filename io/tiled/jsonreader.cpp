#include "io/tiled/node.h"
#include "model/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <string_view>

namespace tw::tiled {
namespace {

/// QJsonDocument knows no lines and needs 16 bytes a cell. This keeps cells as the text they are.
/// Scalars become attributes, and objects, also those in arrays, children tagged with their key.
class JsonParser
{
public:
    explicit JsonParser(const QByteArray &bytes) : m_rest(bytes.data(), bytes.size()) {}

    Result<Node> parse()
    {
        if (m_rest.starts_with("\xef\xbb\xbf"))
            m_rest.remove_prefix(3);
        Node root;
        skipSpace();
        root.line = m_line;
        if (readObject(root, 1) && !isAtEnd())
            fail(Tr::tr("there is more after its end"));
        return m_error ? Result<Node>(*m_error) : Result<Node>(std::move(root));
    }

private:
    bool fail(const QString &cause)
    {
        const QString reason = m_rest.empty() ? Tr::tr("it ends too soon") : cause;
        m_error = Error{.line = m_line, .cause = Tr::tr("The JSON is broken: %1.").arg(reason)};
        return false;
    }

    std::string_view take(std::size_t length)
    {
        const std::string_view taken = m_rest.substr(0, length);
        m_line += static_cast<int>(std::ranges::count(taken, '\n'));
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    /// Comments too: JSON has none, but people add them.
    void skipSpace()
    {
        for (;;) {
            take(m_rest.find_first_not_of(" \t\r\n"));
            if (m_rest.starts_with("//"))
                take(m_rest.find('\n'));
            else if (const auto end =
                         m_rest.starts_with("/*") ? m_rest.find("*/", 2) : std::string_view::npos;
                     end != std::string_view::npos)
                take(end + 2);
            else
                return;
        }
    }

    bool isAtEnd()
    {
        skipSpace();
        return m_rest.empty();
    }

    bool isAt(char mark) { return !isAtEnd() && m_rest.front() == mark; }
    bool skip(char mark) { return isAt(mark) && !take(1).empty(); }
    bool expect(char mark) { return skip(mark) || fail(Tr::tr("%1 is expected").arg(QChar(mark))); }

    bool enter(int depth)
    {
        const Status allowed = checkExtent(depth, ++m_nodeCount, m_line);
        if (!allowed)
            m_error = allowed.error();
        return !m_error;
    }

    bool readString(QByteArray &text)
    {
        if (!expect('"'))
            return false;
        std::size_t end = 0;
        while (end < m_rest.size() && m_rest[end] != '"' && m_rest[end] != '\n')
            end += m_rest[end] == '\\' ? 2 : 1;
        if (end >= m_rest.size() || m_rest[end] != '"')
            return fail(Tr::tr("a string is not closed"));
        text = QByteArray(m_rest.data(), static_cast<qsizetype>(end));
        m_rest.remove_prefix(end + 1);
        if (!text.contains('\\'))
            return true;
        const QJsonDocument unescaped = QJsonDocument::fromJson("[\"" + text + "\"]");
        text = unescaped.array().first().toString().toUtf8();
        return !unescaped.isNull() || fail(Tr::tr("a string has a bad escape"));
    }

    bool readScalar(QByteArray &text)
    {
        if (isAt('"'))
            return readString(text);
        const std::string_view word = m_rest.substr(0, m_rest.find_first_of(",]} \t\r\n"));
        text = QByteArray(word.data(), static_cast<qsizetype>(word.size()));
        bool isNumber = false;
        std::ignore = text.toDouble(&isNumber);
        if (!isNumber && text != "true" && text != "false" && text != "null")
            return fail(Tr::tr("a value is expected"));
        take(word.size());
        return true;
    }

    bool readCells(Node &owner)
    {
        skipSpace();
        Node cells{.tag = "data", .line = m_line};
        if (skip('[')) {
            const std::string_view list = take(m_rest.find(']'));
            cells.text = QByteArray(list.data(), static_cast<qsizetype>(list.size()));
            cells.set("encoding", "csv");
            if (!expect(']'))
                return false;
        } else if (readString(cells.text)) {
            cells.set("encoding", "base64");
        }
        owner.children.push_back(std::move(cells));
        return !m_error;
    }

    /// An array takes no level of its own, except inside another, as XML has none for it.
    bool readArray(Node &owner, const QString &key, int depth)
    {
        if (skip(']'))
            return true;
        do {
            if (!readValue(owner, key, isAt('[') ? depth + 1 : depth))
                return false;
        } while (skip(','));
        return expect(']');
    }

    bool readValue(Node &owner, const QString &key, int depth)
    {
        if (skip('[')) {
            if (key == u"value") // a list is one value, even an empty one
                owner.set(key, "[...]");
            return enter(depth) && readArray(owner, key, depth);
        }
        if (isAt('{')) {
            owner.children.push_back({.tag = key, .line = m_line});
            return readObject(owner.children.back(), depth + 1);
        }
        const bool isNull = isAt('n');
        QByteArray text;
        if (!readScalar(text))
            return false;
        // No object of Tiled's has so many, and a huge array of numbers would fill the memory.
        constexpr std::size_t mostAttributes = 1000;
        if (!isNull && owner.attributes.size() < mostAttributes)
            owner.attributes.emplace_back(key, QString::fromUtf8(text));
        return true;
    }

    bool readObject(Node &node, int depth)
    {
        if (!enter(depth) || !expect('{'))
            return false;
        if (skip('}'))
            return true;
        do {
            QByteArray key;
            if (!readString(key) || !expect(':'))
                return false;
            const bool isCells = key == "data" && (node.tag == u"layers" || node.tag == u"chunks");
            if (!(isCells ? readCells(node) : readValue(node, QString::fromUtf8(key), depth)))
                return false;
        } while (skip(','));
        return skip('}') || fail(Tr::tr("a comma or } is expected"));
    }

    std::string_view m_rest;
    int m_line = 1;
    int m_nodeCount = 0;
    std::optional<Error> m_error;
};

std::vector<Node> takeChildren(Node &node, QStringView tag)
{
    std::vector<Node> taken;
    for (Node &child : std::exchange(node.children, {}))
        (child.tag == tag ? taken : node.children).push_back(std::move(child));
    return taken;
}

void gatherProperties(Node &node)
{
    Node all{.tag = "properties", .line = node.line};
    for (Node &entry : takeChildren(node, u"properties")) {
        if (entry.has(u"name") && (entry.has(u"value") || entry.child(u"value"))) {
            entry.tag = "property";
            all.children.push_back(std::move(entry));
            continue;
        }
        // Before Tiled 1.2 they were one object, keyed by name.
        for (const auto &[name, value] : entry.attributes)
            all.children.push_back({"property", entry.line, {{"name", name}, {"value", value}}});
    }
    if (!all.children.empty())
        node.children.push_back(std::move(all));
}

void gatherCells(Node &layer)
{
    std::vector<Node> plain = takeChildren(layer, u"data");
    Node data = plain.empty() ? Node{.tag = "data", .line = layer.line} : std::move(plain.front());
    for (Node &chunk : takeChildren(layer, u"chunks")) {
        for (Node &cells : takeChildren(chunk, u"data")) {
            data.set("encoding", cells.value(u"encoding"));
            chunk.text = std::move(cells.text);
            chunk.line = cells.line;
        }
        chunk.tag = "chunk";
        data.children.push_back(std::move(chunk));
    }
    if (data.value(u"encoding") == u"base64")
        data.set("compression", layer.value(u"compression"));
    layer.children.push_back(std::move(data));
}

void shapeAsXml(Node &node)
{
    static const std::map<QString, QString> singulars{
        {"tilesets", "tileset"}, {"tiles", "tile"}, {"objects", "object"}};
    if (node.tag == u"layers")
        node.tag = node.value(u"type") == u"tilelayer" ? "layer" : node.value(u"type");
    else if (const auto singular = singulars.find(node.tag); singular != singulars.end())
        node.tag = singular->second;
    if (node.tag == u"layer")
        gatherCells(node);
    for (Node &child : node.children) {
        if (child.tag != u"properties")
            shapeAsXml(child);
    }
    gatherProperties(node);
    if (node.has(u"image")) {
        Node image{"image", node.line, {{"source", node.value(u"image")}}};
        if (node.has(u"imagewidth"))
            image.set("width", node.value(u"imagewidth"));
        image.set("trans", node.value(u"transparentcolor"));
        node.children.push_back(std::move(image));
    }
}

} // namespace

Result<Node> parseJson(const QByteArray &bytes, const QString &rootTag)
{
    Result<Node> root = JsonParser(bytes).parse();
    if (root) {
        root->tag = root->has(u"type") ? root->value(u"type") : rootTag;
        shapeAsXml(*root);
    }
    return root;
}

} // namespace tw::tiled

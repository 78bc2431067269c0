#include "io/formats/tiled/mapfile.h"

#include "io/tree/parse.h"
#include "model/base/limits.h"

namespace tw::tiled {
namespace {

bool holdsCells(const Node &owner, const QString &key)
{
    return key == u"data" && (owner.tag == u"layers" || owner.tag == u"chunks");
}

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
        if (entry.value(u"type") == u"list") // it is one value, even an empty one
            entry.set("value", "[...]");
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
    static const std::map<QString, QString> singulars{{"tilesets", "tileset"},
                                                      {"tiles", "tile"},
                                                      {"objects", "object"},
                                                      {"colors", "wangcolor"},
                                                      {"terrains", "terrain"}};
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
        if (node.has(u"imageheight"))
            image.set("height", node.value(u"imageheight"));
        image.set("trans", node.value(u"transparentcolor"));
        node.children.push_back(std::move(image));
    }
}

} // namespace

Result<Node> parseFile(const Blob &file, const QString &jsonTag,
                       const std::function<Status(const Node &)> &checkRoot)
{
    const Result<QByteArray> start = file.readPart(0, 1024);
    if (!start)
        return start.error();
    const bool isJson =
        tree::openingOf(*start).startsWith(u'{') || start->trimmed().startsWith('/');
    const Result<QByteArray> bytes = file.read(isJson ? limits::tmjBytes : limits::fileBytes);
    if (!bytes)
        return bytes.error();
    if (!isJson)
        return tree::parseXml(*bytes, {{"data", "chunk"}, "tile", "gid", checkRoot});
    Result<Node> root = tree::parseJson(*bytes, {holdsCells});
    if (!root)
        return root;
    root->tag = root->has(u"type") ? root->value(u"type") : jsonTag;
    shapeAsXml(*root);
    if (const Status checked = checkRoot ? checkRoot(*root) : Done{}; !checked)
        return checked.error();
    return root;
}

} // namespace tw::tiled

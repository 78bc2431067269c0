#include "io/formats/tiled/ownmap.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QLocale>
#include <QXmlStreamWriter>

namespace tw::tiled {
namespace {

QString attributeText(const QJsonValue &value)
{
    if (value.isBool())
        return value.toBool() ? "true" : "false";
    return value.isString()
               ? value.toString()
               : QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest);
}

/// Opens an element with those of the `attributes` that `json` has, and writes its properties.
void startElement(QXmlStreamWriter &xml, const QString &tag, const QJsonValue &json,
                  const QString &attributes)
{
    xml.writeStartElement(tag);
    for (const QString &name : attributes.split(u' ')) {
        if (!json[name].isUndefined())
            xml.writeAttribute(name, attributeText(json[name]));
    }
    const QJsonArray properties = json[u"properties"].toArray();
    if (properties.isEmpty())
        return;
    xml.writeStartElement("properties");
    for (const QJsonValue property : properties) {
        startElement(xml, "property", property, "name type value");
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

void writeTileset(QXmlStreamWriter &xml, const QJsonValue &tileset)
{
    startElement(xml, "tileset", tileset, "firstgid name tilewidth tileheight tilecount columns");
    xml.writeEmptyElement("image");
    xml.writeAttribute("source", tileset[u"image"].toString());
    xml.writeAttribute("width", attributeText(tileset[u"imagewidth"]));
    xml.writeAttribute("height", attributeText(tileset[u"imageheight"]));
    for (const QJsonArray tiles = tileset[u"tiles"].toArray(); const QJsonValue tile : tiles) {
        startElement(xml, "tile", tile, "id type");
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

void writeLayer(QXmlStreamWriter &xml, const QJsonValue &layer)
{
    const bool hasCells = layer[u"type"] == "tilelayer";
    startElement(xml, hasCells ? "layer" : "objectgroup", layer, "id name width height draworder");
    if (hasCells) {
        startElement(xml, "data", layer, "encoding compression");
        xml.writeCharacters("");
        // Base64 needs no escaping, and the writer would look at each of its millions of letters.
        xml.device()->write(layer[u"data"].toString().toLatin1());
        xml.writeEndElement();
    }
    for (const QJsonArray objects = layer[u"objects"].toArray();
         const QJsonValue object : objects) {
        startElement(xml, "object", object,
                     object[u"gid"].isUndefined() ? "id type x y" : "id type gid x y width height");
        if (object[u"point"].toBool())
            xml.writeEmptyElement("point");
        QStringList corners;
        for (const QJsonArray line = object[u"polyline"].toArray(); const QJsonValue corner : line)
            corners.append(attributeText(corner[u"x"]) + u',' + attributeText(corner[u"y"]));
        if (!corners.isEmpty()) {
            xml.writeEmptyElement("polyline");
            xml.writeAttribute("points", corners.join(u' '));
        }
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

QByteArray tmxOf(const QJsonObject &map, Losses &losses)
{
    QJsonObject root = map;
    root["infinite"] = map["infinite"].toBool() ? 1 : 0;
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    startElement(xml, "map", root,
                 "version tiledversion orientation renderorder width height tilewidth tileheight "
                 "infinite nextlayerid nextobjectid");
    for (const QJsonArray tilesets = map["tilesets"].toArray(); const QJsonValue tileset : tilesets)
        writeTileset(xml, tileset);
    for (const QJsonArray layers = map["layers"].toArray(); const QJsonValue layer : layers)
        writeLayer(xml, layer);
    xml.writeEndDocument();
    if (xml.hasError())
        losses.push_back({.what = Tr::tr("control characters, which XML cannot hold")});
    return bytes;
}

} // namespace tw::tiled

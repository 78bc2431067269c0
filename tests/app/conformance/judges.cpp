#include "tests/app/conformance/judges.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QXmlStreamReader>
#include <QtEndian>

namespace tw::conformance {
namespace {

QRgb colourOf(const QString &cell, PictureForm form)
{
    const QRgb colour = cell.toUInt(nullptr, 16);
    return form == PictureForm::Rgba && colour == 0 ? 0 : colour | 0xff000000U;
}

QString hexOf(quint32 colour)
{
    return QString::number(colour, 16).rightJustified(6, u'0');
}

/// Qt writes no BMP with alpha. This one has a BITMAPV4HEADER.
QByteArray bmpWithAlpha(const QImage &image)
{
    constexpr quint32 headers = 14 + 108;
    const auto size = static_cast<quint32>(image.sizeInBytes());
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out << quint16{0x4d42} << headers + size << 0U << headers << 108U << image.width()
        << image.height() << quint16{1} << quint16{32} << 3U << size << 2835U << 2835U << 0U << 0U
        << 0xff0000U << 0xff00U << 0xffU << 0xff000000U << 0x73524742U;
    for (int unused = 0; unused < 12; ++unused)
        out << 0U;
    for (int y = image.height(); y-- > 0;) {
        for (int x = 0; x < image.width(); ++x)
            out << image.pixel(x, y);
    }
    return bytes;
}

Tree snakeFiles(int slot, const QStringList &cells, int width, int speed)
{
    Sketch level{.layers = {Rows()}};
    for (qsizetype first = 0; first < cells.size() && width > 0; first += width)
        level.rows().append(cells.mid(first, width));
    if (level.rows().isEmpty())
        return {};
    const QString folder = QString("res/level/level%1/").arg(slot);
    return {{folder + "level.png", pictureOf(level, "png", PictureForm::Rgb)},
            {folder + "data.txt", snakeData(speed)}};
}

/// A Tiled layer in base64 and zlib, with what each tile id stands for.
QStringList cellsOfLayer(const QString &data, const std::map<quint32, QString> &tiles)
{
    const QByteArray ids = qUncompress(QByteArray(4, 0) + QByteArray::fromBase64(data.toLatin1()));
    QStringList cells;
    for (qsizetype i = 0; i < ids.size(); i += 4) {
        const auto tile = tiles.find(qFromLittleEndian<quint32>(ids.constData() + i) - 1);
        cells.append(tile == tiles.end() ? "123456" : tile->second);
    }
    return cells;
}

QJsonValue propertyIn(const QJsonValue &owner, const QString &name)
{
    for (const QJsonArray list = owner["properties"].toArray(); const QJsonValue each : list) {
        if (each["name"] == name)
            return each["value"];
    }
    return {};
}

/// Reads a level's record as docs/dlv.md lays it out.
class DlvRecord
{
public:
    explicit DlvRecord(const QByteArray &payload) : m_in(payload) {}

    /// `names` gets those of the FILE chunks that follow; the game's own files have none.
    Tree read(int slot, QStringList &names)
    {
        text();
        text();
        take<quint32>();
        text();
        const int width = take<quint16>();
        const int height = take<quint16>();
        QStringList cells;
        while (cells.size() < qsizetype{width} * height && !m_in.atEnd()) {
            const int length = take<quint16>();
            cells += QStringList(length, hexOf(take<quint32>()));
        }
        std::map<QString, QString> properties;
        for (auto count = take<quint32>(); count > 0; --count) {
            const QString key = text();
            properties[key] = text();
        }
        take<quint32>();
        for (const bool isAttachment : {false, true}) {
            for (auto count = take<quint32>(); count > 0; --count) {
                const QString name = text();
                names.append(isAttachment ? name : QString());
            }
        }
        return snakeFiles(slot, cells, width, properties["snakeSpeed"].toInt());
    }

private:
    template<typename T>
    T take()
    {
        T value{};
        m_in >> value;
        return value;
    }
    QString text() { return take<QByteArray>(); }

    QDataStream m_in;
};

/// In JSON that lists the places of each tile, their order means nothing.
QByteArray placesInOrder(const QByteArray &json)
{
    const QJsonObject level = QJsonDocument::fromJson(json).object();
    QStringList entries;
    for (const QString &key : level.keys()) {
        if (!level[key].isArray())
            entries.append(key + QString::number(level[key].toInt()));
        for (const QJsonArray places = level[key].toArray(); const QJsonValue place : places)
            entries.append(key + QString(" %1,%2").arg(place[0].toInt(-1)).arg(place[1].toInt(-1)));
    }
    entries.sort();
    return entries.join(u' ').toUtf8();
}

} // namespace

QByteArray pictureOf(const Sketch &level, const char *type, PictureForm form,
                     const QStringList &palette)
{
    constexpr std::array formats{QImage::Format_RGB32, QImage::Format_ARGB32,
                                 QImage::Format_Indexed8};
    QImage image(level.width(), level.height(), formats[static_cast<std::size_t>(form)]);
    for (int i = 0; form == PictureForm::Indexed && i < palette.size(); ++i)
        image.setColor(i, colourOf(palette[i], form));
    for (int y = 0; y < level.height(); ++y) {
        for (int x = 0; x < level.width(); ++x) {
            const QString &cell = level.rows()[y][x];
            image.setPixel(
                x, y, form == PictureForm::Indexed ? palette.indexOf(cell) : colourOf(cell, form));
        }
    }
    if (form == PictureForm::Rgba && type == QByteArray("bmp"))
        return bmpWithAlpha(image);
    if (!level.remark.isEmpty())
        image.setText("Comment", level.remark);
    QBuffer file;
    image.save(&file, type);
    return file.data();
}

QByteArray snakeData(int speed)
{
    return "snakeSpeed = " + QByteArray::number(speed)
           + "\nsnakeLength = 10\npalette = [[0.500 0.500 0.500] [0.500 0.500 0.500] "
             "[1.000 1.000 1.000] [0.000 0.333 0.667]]\nwrap = false";
}

QByteArray meaningOf(const QString &name, const QByteArray &bytes)
{
    if (name.endsWith(".places"))
        return placesInOrder(bytes);
    if (!name.endsWith(".png") && !name.endsWith(".bmp"))
        return bytes;
    const QImage image = QImage::fromData(bytes);
    const QByteArray depth = name.endsWith(".png") ? bytes.mid(24, 2) : bytes.mid(28, 2);
    QString meaning = "depth " + depth.toHex() + ", remark " + image.text("Comment") + ", palette";
    for (const QRgb colour : image.colorTable())
        meaning += u' ' + hexOf(colour);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            meaning += (x == 0 ? u'\n' : u' ') + hexOf(image.pixel(x, y));
    }
    return meaning.toUtf8();
}

Tree unzipped(const QString &path)
{
    const QTemporaryDir folder;
    QProcess::execute("unzip", {"-q", path, "-d", folder.path()});
    return test::treeOf(folder.path());
}

Tree unpackedDlv(const QString &path)
{
    const QByteArray file = test::bytesOf(path);
    Tree files;
    QJsonArray notes;
    QStringList names;
    for (qsizetype at = 20; at + 24 <= file.size();) {
        const QByteArray tag = file.mid(at + 4, 4);
        const auto slot = qFromBigEndian<qint32>(file.constData() + at + 8);
        const QByteArray payload =
            file.mid(at + 24, qFromBigEndian<qint32>(file.constData() + at + 12));
        const QString folder = QString("level%1").arg(slot);
        at += 24 + payload.size();
        if (tag == "LEVL") {
            files.merge(DlvRecord(payload).read(slot, names));
        } else if (tag == "FILE") {
            if (const QString name = names.takeFirst(); !name.isEmpty())
                files["res/level/" + folder + u'/' + name] = payload;
        } else if (tag == "NOTE") {
            QJsonObject entry = QJsonDocument::fromJson(payload)["notes"].toObject();
            entry["file"] = folder + "/level.png";
            notes.append(entry);
        }
    }
    if (!notes.isEmpty())
        files["res/level/tilewright-notes.json"] =
            QJsonDocument(QJsonObject{{"levels", notes}}).toJson();
    return files;
}

Tree unpackedTmx(const QString &path)
{
    QXmlStreamReader xml(test::bytesOf(path));
    std::map<quint32, QString> tiles;
    QStringList cells;
    quint32 tile = 0;
    int width = 0;
    int speed = 0;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes has = xml.attributes();
        if (xml.name() == u"layer")
            width = has.value("width").toInt();
        else if (xml.name() == u"tile")
            tile = has.value("id").toUInt();
        else if (has.value("name") == u"cell")
            tiles[tile] = has.value("value").toString();
        else if (has.value("name") == u"snakeSpeed")
            speed = has.value("value").toInt();
        else if (xml.name() == u"data")
            cells = cellsOfLayer(xml.readElementText(), tiles);
    }
    return xml.hasError() ? Tree() : snakeFiles(1, cells, width, speed);
}

Tree unpackedTmj(const QString &path)
{
    const QJsonValue map = QJsonDocument::fromJson(test::bytesOf(path)).object();
    std::map<quint32, QString> tiles;
    for (const QJsonArray list = map["tilesets"][0]["tiles"].toArray();
         const QJsonValue tile : list)
        tiles[tile["id"].toInt()] = propertyIn(tile, "cell").toString();
    return snakeFiles(1, cellsOfLayer(map["layers"][0]["data"].toString(), tiles),
                      map["width"].toInt(), propertyIn(map, "snakeSpeed").toInt());
}

} // namespace tw::conformance

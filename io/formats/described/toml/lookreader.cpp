#include "io/formats/described/toml/lookreader.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/schema/figure.h"

#include <QBuffer>
#include <QColor>
#include <QDir>
#include <QImageReader>

namespace tw::described {

namespace {

constexpr int largestSheet = 8192;

/// In the order of `Role`.
constexpr std::array<std::pair<TileIcon, std::uint32_t>, 9> roleLooks{{{TileIcon::None, 0x1b2030},
                                                                       {TileIcon::Wall, 0x7c869c},
                                                                       {TileIcon::Player, 0x35d96b},
                                                                       {TileIcon::Flag, 0xf5525c},
                                                                       {TileIcon::Gem, 0xffd23e},
                                                                       {TileIcon::Enemy, 0xff7a45},
                                                                       {TileIcon::Door, 0xc28a4e},
                                                                       {TileIcon::Switch, 0xe36bf0},
                                                                       {TileIcon::None, 0}}};

/// Steps of the golden angle keep each new hue far from those before it.
Pixel madeUpColour(int index)
{
    const QColor colour =
        QColor::fromHsv((205 + index * 137) % 360, 150 + index % 3 * 25, 215 - index / 3 % 3 * 35);
    return pixelOf(opaque(Cell{colour.rgb()}));
}

} // namespace

LookReader::LookReader(const Section &game, const FileFetcher &fetch, Description &into)
    : m_fetch(fetch), m_description(into), m_sheet(game.table("sheet", Table::Picture))
{}

TileLook LookReader::read(const Section &owner, Role role, std::optional<Pixel> ownColour,
                          int variant)
{
    const auto &[roleIcon, roleColour] = roleLooks[static_cast<std::size_t>(role)];
    TileLook look{.icon = owner.has("colour") ? TileIcon::None : roleIcon};
    if (const std::optional<Sprite> picture = sprite(owner, variant))
        look.picture = std::make_shared<TileFigure>(TileFigure{*picture});
    if (const auto icon =
            owner.choice("icon", QStringList(tileIconNames.begin(), tileIconNames.end())))
        look.icon = static_cast<TileIcon>(*icon);
    const std::optional<Value> given = valueFromText(owner.text("colour"), Pixel());
    if (owner.has("colour") && !given)
        owner.fail("colour", Tr::tr("A colour is six hex digits, such as \"ff8800\"."));
    if (given || ownColour)
        look.colour = given ? std::get<Pixel>(*given) : *ownColour;
    else
        look.colour = role != Role::Mark && (variant > 0 || m_rolesColoured.insert(role).second)
                          ? pixelOf(Cell{roleColour})
                          : madeUpColour(m_looks);
    ++m_looks;
    return look;
}

std::optional<Blob> LookReader::file(const Section &owner, const char *key)
{
    const QString path = QDir::cleanPath(owner.text(key).replace(u'\\', u'/'));
    if (!staysInside(path) || path.contains(u':')) {
        owner.fail(key,
                   Tr::tr("\"%1\" is not inside the description's folder.").arg(owner.text(key)));
        return {};
    }
    if (const auto known = m_description.files.find(path); known != m_description.files.end())
        return known->second;
    if (!m_description.namedFiles.contains(path))
        m_description.namedFiles.append(path);
    const Result<Blob> found = m_fetch(path);
    const Result<QByteArray> bytes =
        found ? found->read(limits::definitionBytes - m_bytes) : found.error();
    if (!bytes) {
        warn(owner, key, Tr::tr("%1: %2").arg(path, bytes.error().cause));
        return {};
    }
    m_bytes += bytes->size();
    return m_description.files[path] = Blob(*bytes);
}

void LookReader::warn(const Section &owner, const char *key, const QString &message)
{
    if (std::ranges::count(m_description.warnings, message, &Problem::message) == 0) {
        m_description.warnings.push_back({.code = descriptionProblemCode,
                                          .severity = Severity::Warning,
                                          .message = message,
                                          .line = owner.line(key)});
    }
}

std::optional<Sprite> LookReader::sprite(const Section &owner, int variant)
{
    constexpr int mostPictures = 1'000'000;
    if (!owner.has("picture"))
        return {};
    const bool isIndex = owner.node("picture")->is_integer();
    if (owner.node("picture")->is_string()) {
        const std::optional<Blob> whole = file(owner, "picture");
        return whole ? std::optional(Sprite{*whole}) : std::nullopt;
    }
    const std::optional<Section> own =
        isIndex ? std::nullopt : owner.table("picture", Table::Picture);
    const std::optional<Section> sheet = own && own->has("file") ? own : m_sheet;
    if (!sheet) {
        owner.fail("picture",
                   Tr::tr("The picture needs a \"file\", or the description a [sheet]."));
        return {};
    }
    sheet->require("file");
    const std::optional<Blob> image = sheet->hasFailed() ? std::nullopt : file(*sheet, "file");
    const std::optional<Size> size = sheet->size("size", largestSheet);
    if (!image || !size)
        return image ? std::optional(Sprite{*image}) : std::nullopt;
    if (!m_sizes.contains(image->identity())) {
        QByteArray bytes = *image->read();
        QBuffer buffer(&bytes);
        const QSize pixels = QImageReader(&buffer).size();
        m_sizes[image->identity()] = std::max(pixels.width(), pixels.height()) > largestSheet
                                         ? Size()
                                         : Size{pixels.width(), pixels.height()};
    }
    const Size whole = m_sizes.at(image->identity());
    const int margin = sheet->number("margin", 0, largestSheet, 0);
    const int spacing = sheet->number("spacing", 0, largestSheet, 0);
    const int index = variant
                      + (own ? own->number("index", 0, mostPictures, 0)
                             : owner.number("picture", 0, mostPictures, 0));
    const int columns = std::max(0, whole.width - margin + spacing) / (size->width + spacing);
    const int rows = std::max(0, whole.height - margin + spacing) / (size->height + spacing);
    if (index >= columns * rows) {
        warn(
            owner, "picture",
            Tr::tr("%1 has no picture %2: it holds %3, counted from 0.")
                .arg(sheet->text("file"), QString::number(index), QString::number(columns * rows)));
        return {};
    }
    return Sprite{*image, Rect{{margin + index % columns * (size->width + spacing),
                                margin + index / columns * (size->height + spacing)},
                               *size}};
}

QString nameFor(const QString &id)
{
    const QString words = QString(id).replace(u'-', u' ').replace(u'_', u' ');
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace tw::described

#include "io/formats/described/toml/spritecutter.h"

#include "io/image/sprites.h"
#include "model/base/tr.h"
#include "model/schema/sheetcut.h"

#include <QBuffer>
#include <QImageReader>

namespace tw::described {

namespace {

/// The pictures of a sheet, or of a rectangle in it.
struct Cuts
{
    SheetCut cut;
    Point origin;
    Size count;
    int numberedColumns = 0;

    int total() const { return std::min(numberedColumns, count.width) * count.height; }

    std::optional<Rect> at(int index) const
    {
        if (numberedColumns == 0)
            return {};
        const Point place{index % numberedColumns, index / numberedColumns};
        return count.contains(place)
                   ? std::optional(Rect{origin + cut.partAt(place).origin, cut.size})
                   : std::nullopt;
    }
};

QString whyMissing(const Cuts &cuts, const QString &file, int index)
{
    const QString number = QString::number(index);
    if (cuts.count.width > 0 && cuts.numberedColumns > cuts.count.width)
        return Tr::tr("%1 has no picture %2: with \"columns = %3\" that is in column %4 of row %5, "
                      "but the sheet ends at column %6 and row %7.")
            .arg(file, number, QString::number(cuts.numberedColumns),
                 QString::number(index % cuts.numberedColumns + 1),
                 QString::number(index / cuts.numberedColumns + 1),
                 QString::number(cuts.count.width), QString::number(cuts.count.height));
    return Tr::tr("%1 has no picture %2: it holds %3, counted from 0.")
        .arg(file, number, QString::number(cuts.total()));
}

std::optional<Rect> rectOf(const PictureKeys &keys)
{
    const Section *table = keys.cutting("rect");
    const std::vector<int> n =
        table ? numbersIn(*table, "rect", 4, "[32, 0, 16, 24]") : std::vector<int>();
    if (n.empty())
        return {};
    if (n[0] >= 0 && n[1] >= 0 && n[2] > 0 && n[3] > 0)
        return Rect{{n[0], n[1]}, {n[2], n[3]}};
    table->fail("rect", Tr::tr("\"rect\" is left, top, width and height. None can be negative, and "
                               "the last two cannot be 0."));
    return {};
}

/// Nothing if the whole file is one picture.
std::optional<Cuts> cutsOf(const PictureKeys &keys, Size file)
{
    const auto number = [&](const char *key, int least, int fallback) {
        const Section *table = keys.cutting(key);
        return table ? table->number(key, least, largestSheet, fallback) : fallback;
    };
    const std::optional<Rect> rect = rectOf(keys);
    const Section *sized = keys.cutting("size");
    const std::optional<Size> size = sized ? sized->size("size", largestSheet) : std::nullopt;
    if (!rect && !size)
        return {};
    const bool isOne = rect && !(size && keys.cutsRect());
    Rect room = rect.value_or(Rect{{}, file});
    // The frames and the tiles of a range follow it to the right.
    if (isOne)
        room.size.width = file.width;
    const SheetCut cut{isOne ? rect->size : *size, rect ? 0 : number("margin", 0, 0),
                       number("spacing", 0, 0)};
    Cuts cuts{cut, room.origin, cut.placesIn(room.intersected({{}, file}).size)};
    // The columns of a whole sheet say nothing of a rectangle in it.
    const bool hasColumns = !rect || keys.cutting("columns") <= keys.cutting("rect");
    cuts.numberedColumns = hasColumns ? number("columns", 1, cuts.count.width) : cuts.count.width;
    return cuts;
}

} // namespace

const SpriteCutter::File *SpriteCutter::open(const PictureKeys &keys, const QString &file)
{
    const Section *table = keys.cutting("file");
    if (keys.owner().hasFailed())
        return nullptr;
    const std::optional<Blob> image =
        table ? m_files.get(file, *table, "file") : m_files.get(file, keys.owner(), keys.key());
    if (!image)
        return nullptr;
    const auto [entry, isNew] = m_opened.try_emplace(image->identity(), File{*image});
    if (isNew) {
        QByteArray bytes = *image->read();
        QBuffer buffer(&bytes);
        const QSize pixels = QImageReader(&buffer).size();
        if (!pixels.isEmpty() && std::max(pixels.width(), pixels.height()) <= largestSheet)
            entry->second = {*image, {pixels.width(), pixels.height()}, evidentColourKey(*image)};
    }
    return &entry->second;
}

std::optional<SpriteFrame> SpriteCutter::cut(const PictureKeys &keys, const QString &file,
                                             int index)
{
    // Ranges, edge pieces and frames multiply.
    constexpr int mostSprites = 200'000;
    if (++m_spritesCut > mostSprites)
        keys.owner().fail(keys.key(),
                          Tr::tr("There are too many sprites: the limit is %1.").arg(mostSprites));
    const File *opened = open(keys, file);
    // Also without the file, so that a slip in the keys is reported.
    const std::optional<Cuts> cuts = cutsOf(keys, opened ? opened->size : Size());
    Sprite sprite = opened ? Sprite{opened->image, {}, opened->evidentKey} : Sprite();
    if (const Section *table = keys.drawing("transparent")) {
        const bool isOff = table->node("transparent")->value_exact<bool>() == false;
        sprite.transparent = isOff ? std::nullopt : colourIn(*table, "transparent");
    }
    if (!opened)
        return {};
    if (!cuts && opened->size.area() > 0)
        return SpriteFrame{sprite, opened->size};
    sprite.part = cuts ? cuts->at(index) : std::nullopt;
    if (sprite.part)
        return SpriteFrame{sprite, sprite.part->size};
    m_files.warn(keys.owner(), keys.key(),
                 cuts ? whyMissing(*cuts, file, index)
                      : Tr::tr("%1: %2").arg(file, Tr::tr("The picture cannot be read.")));
    return {};
}

int SpriteCutter::count(const PictureKeys &keys, const QString &file)
{
    const File *opened = open(keys, file);
    if (!opened)
        return 0;
    const std::optional<Cuts> cuts = cutsOf(keys, opened->size);
    return cuts ? cuts->total() : 1;
}

} // namespace tw::described

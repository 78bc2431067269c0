#include "io/formats/described/toml/figurereader.h"

#include "io/image/edgesheet.h"
#include "model/base/tr.h"

#include <QRegularExpression>

#include <numeric>

namespace tw::described {

namespace {

constexpr std::size_t mostParts = 16;
constexpr int mostFrames = 256;

/// Fills in `{name}`, or `{name:03}` with zeros in front. Says whether there was one.
bool fillIn(QString &file, const QString &name, const QString &text)
{
    static const QRegularExpression form(R"(\{(\w+)(?::0(\d))?\})");
    const QString typed = file;
    for (const QRegularExpressionMatch &match : form.globalMatch(typed)) {
        if (match.captured(1) == name)
            file.replace(match.captured(), text.rightJustified(match.captured(2).toInt(), u'0'));
    }
    return file != typed;
}

Axes axesOf(const PictureKeys &keys, const char *key)
{
    const Section *table = keys.drawing(key);
    const std::size_t bits =
        table ? table->choice(key, {"none", "horizontal", "vertical", "both"}).value_or(0) : 0;
    return {(bits & 1U) != 0, (bits & 2U) != 0};
}

int quarterTurnsOf(const PictureKeys &keys)
{
    const Section *table = keys.drawing("turn");
    const int degrees = table ? table->number("turn", -270, 270, 0) : 0;
    if (degrees % 90 != 0)
        table->fail("turn", Tr::tr("\"turn\" is 90, 180 or 270 degrees, clockwise."));
    return (degrees / 90 + 4) % 4;
}

Point anchorOf(const Section &table)
{
    const auto index =
        static_cast<int>(table
                             .choice("anchor", {"top-left", "top", "top-right", "left", "centre",
                                                "right", "bottom-left", "bottom", "bottom-right"})
                             .value_or(0));
    return {index % 3, index / 3};
}

struct FrameList
{
    std::vector<int> numbers{0};
    int run = 1; ///< How many pictures a tile of a range takes.
    double seconds = 1;
};

FrameList framesOf(const PictureKeys &keys)
{
    constexpr int usualRate = 8;
    FrameList frames;
    const Section *rate = keys.drawing("fps");
    const double fps = rate ? rate->node("fps")->value_or(0.0) : usualRate;
    if (fps >= 0.01 && fps <= 100)
        frames.seconds = 1 / fps;
    else
        rate->fail("fps", Tr::tr("\"fps\" must be a number from 0.01 to 100."));
    const Section *table = keys.drawing("frames");
    if (table && table->node("frames")->is_array()) {
        frames.numbers = numbersIn(*table, "frames", 0, "[0, 1, 2, 1]");
        if (std::ssize(frames.numbers) > mostFrames
            || std::ranges::any_of(frames.numbers, [](int number) { return number < 0; }))
            table->fail(
                "frames",
                Tr::tr("A picture has up to %1 frames, with numbers from 0.").arg(mostFrames));
    } else if (table) {
        frames.run = table->number("frames", 1, mostFrames, 1);
        frames.numbers.resize(frames.run);
        std::iota(frames.numbers.begin(), frames.numbers.end(), 0);
    }
    QString file = keys.file();
    if (fillIn(file, "frame", {}))
        frames.run = 1;
    return frames;
}

} // namespace

FigureReader::FigureReader(const Section &game, NamedFiles &files, bool hasCellSize)
    : m_sheet(game, game.table("sheet", Table::Picture)), m_cutter(files),
      m_hasCellSize(hasCellSize)
{
    for (const char *key : {"edges", "joins", "joins_outside"}) {
        if (const Section *sheet = m_sheet.drawing(key))
            sheet->fail(key, Tr::tr("The key \"%1\" is only for the picture of a tile.").arg(key));
    }
}

std::shared_ptr<const TileFigure> FigureReader::read(const Section &owner, Subject subject,
                                                     const RangePlace &place)
{
    const toml::node *written = owner.node("picture");
    if (!written)
        return {};
    m_subject = subject;
    m_place = place;
    m_family = owner.text("id");
    const toml::array *list = written->as_array();
    const std::size_t count = list ? list->size() : 1;
    if (count > mostParts)
        owner.fail("picture", Tr::tr("A list has at most %1 pictures.").arg(mostParts));
    TileFigure figure;
    for (std::size_t i = 0; i < count && !owner.hasFailed(); ++i) {
        const PictureKeys keys = m_sheet.of(list ? (*list)[i] : *written, owner, "picture");
        if (auto found = part(keys, i + 1 == count))
            figure.parts.push_back(std::move(*found));
    }
    return figure.parts.empty() && count > 0 ? nullptr
                                             : std::make_shared<TileFigure>(std::move(figure));
}

int FigureReader::indexInRange(const PictureKeys &keys, bool isChief, int run) const
{
    QString file = keys.file();
    // What lies behind the chief picture is usually the same for all of a range.
    const int usual = isChief && !fillIn(file, "value", {}) ? run * framesOf(keys).run : 0;
    const Section *table = keys.drawing("step");
    return keys.index()
           + m_place.number * (table ? table->number("step", 0, largestSheet, 0) : usual);
}

std::optional<FigurePart> FigureReader::part(const PictureKeys &keys, bool isChief)
{
    const Section *own = keys.own();
    const toml::node *edges = own ? own->node("edges") : nullptr;
    if (!edges) {
        if (own && (own->has("joins") || own->has("joins_outside")))
            own->require("edges");
        const std::optional<Decal> only = decal(keys, {indexInRange(keys, isChief, 1)});
        return only ? std::optional(FigurePart{{*only}}) : std::nullopt;
    }
    if (m_subject != Subject::Tile)
        own->fail("edges",
                  Tr::tr("The key \"%1\" is only for the picture of a tile.").arg("edges"));
    Pieces pieces;
    const auto count = static_cast<std::size_t>(edges->value_or(0));
    if (edges->is_table() && !edges->as_table()->empty())
        pieces = listedPieces(keys, *edges->as_table());
    else if (count == sidePatterns().size() || count == allPatterns().size())
        pieces = usualPieces(keys, count == allPatterns().size() ? allPatterns() : sidePatterns(),
                             indexInRange(keys, isChief, static_cast<int>(count)));
    else
        own->fail("edges",
                  Tr::tr("\"edges\" is 16, 47, or a table such as { none = 0, \"n s\" = 1 }."));
    if (m_place.number == 0)
        m_joining.emplace_back(*own, m_family);
    FigurePart edged{.joins = own->texts("joins") << m_family,
                     .joinsOutside = own->flag("joins_outside", true)};
    if (pieces.empty())
        return {};
    edged.setEdges(std::move(pieces));
    return edged;
}

FigureReader::Pieces FigureReader::listedPieces(const PictureKeys &keys, const toml::table &listed)
{
    const Section &own = *keys.own();
    Pieces pieces;
    const Section table = own.inner(listed, Table::Patterns);
    for (const auto &[key, pattern] : table.patternKeys()) {
        const PictureKeys piece = keys.of(*table.node(key.constData()), own, "edges");
        if (piece.own() && piece.own()->has("edges"))
            piece.own()->fail(
                "edges", Tr::tr("The key \"%1\" is only for the picture of a tile.").arg("edges"));
        if (std::optional<Decal> found = decal(piece, {piece.index()}))
            pieces.emplace_back(pattern, std::move(*found));
    }
    return pieces;
}

FigureReader::Pieces FigureReader::usualPieces(const PictureKeys &keys,
                                               const std::vector<Neighbours> &patterns, int first)
{
    constexpr int mostPlaces = 64;
    QString file = keys.file();
    const int count = static_cast<int>(patterns.size());
    fillIn(file, "value", m_place.value);
    const FrameList frames = framesOf(keys);
    fillIn(file, "frame", QString::number(frames.numbers.empty() ? 0 : frames.numbers.front()));
    if (!keys.cutting("size") && !keys.cutting("rect"))
        keys.own()->require("size");
    const int available = std::min(mostPlaces, m_cutter.count(keys, file) - first);
    std::vector<Sprite> sprites;
    for (int i = 0; i < std::max(count, available); ++i) {
        const std::optional<SpriteFrame> frame = m_cutter.cut(keys, file, first + i);
        if (!frame)
            return {};
        sprites.push_back(frame->sprite);
    }
    // The usual layouts of 47 are blocks of 12 x 4, 7 x 7 and 11 x 5, with places to spare.
    std::vector<std::optional<Neighbours>> shown;
    for (const int places : {count, 48, 49, 55, available}) {
        if (places >= count && places <= available
            && std::ssize(shown) - std::ranges::count(shown, std::optional<Neighbours>()) != count)
            shown = patternsShownBy(std::span(sprites).first(places));
    }
    if (std::ssize(shown) - std::ranges::count(shown, std::optional<Neighbours>()) != count)
        shown.assign(patterns.begin(), patterns.end());
    Pieces pieces;
    const int places = static_cast<int>(shown.size());
    for (int i = 0; i < places; ++i) {
        if (auto found = shown[i] ? decal(keys, {first + i, places}) : std::nullopt)
            pieces.emplace_back(*shown[i], std::move(*found));
    }
    return pieces;
}

std::optional<Decal> FigureReader::decal(const PictureKeys &keys, Numbering numbering)
{
    Decal read = placed(keys);
    const FrameList frames = framesOf(keys);
    QString name = keys.file();
    fillIn(name, "value", m_place.value);
    for (const int number : frames.numbers) {
        QString file = name;
        const int step = fillIn(file, "frame", QString::number(number)) ? 0 : numbering.frameStep;
        std::optional<SpriteFrame> frame =
            m_cutter.cut(keys, file, numbering.first + number * step);
        if (!frame)
            break;
        frame->seconds = frames.seconds;
        read.frames.push_back(std::move(*frame));
    }
    return read.frames.empty() ? std::nullopt : std::optional(std::move(read));
}

/// All but its frames.
Decal FigureReader::placed(const PictureKeys &keys) const
{
    Decal read{.flips = axesOf(keys, "flip"),
               .quarterTurns = quarterTurnsOf(keys),
               .repeats = axesOf(keys, "repeat")};
    if (const Section *table = keys.drawing("tint"))
        read.tint = colourIn(*table, "tint");
    if (const Section *table = keys.drawing("anchor"))
        read.anchor = anchorOf(*table);
    if (const Section *table = keys.drawing("offset")) {
        if (const std::vector<int> by = numbersIn(*table, "offset", 2, "[0, -8]"); !by.empty())
            read.offset = {by[0], by[1]};
    }
    bool isPlaced = false;
    const Section *stretch = keys.drawing("stretch");
    const std::optional<bool> fills =
        stretch ? stretch->node("stretch")->value_exact<bool>() : std::nullopt;
    for (const char *key : {"anchor", "offset", "repeat", "stretch"}) {
        const Section *table = keys.drawing(key);
        isPlaced = isPlaced || table;
        if (table && !m_hasCellSize && !(key == std::string_view("stretch") && fills == true))
            table->fail(key,
                        Tr::tr("\"%1\" needs the size of a cell in the game's pixels. Write it "
                               "at the top of the description, as in cell_size = 16.")
                            .arg(key));
    }
    if (stretch && !fills)
        read.size = stretch->size("stretch", largestSheet);
    read.fillsArea =
        fills.value_or(!isPlaced && (!m_hasCellSize || m_subject == Subject::Background));
    return read;
}

void FigureReader::requireKnownJoins(const std::vector<GridSpec> &grids) const
{
    for (const auto &[table, family] : m_joining) {
        QStringList known;
        for (const GridSpec &grid : grids) {
            if (std::ranges::count(grid.tiles, family, &TileKind::family) > 0)
                std::ranges::transform(grid.tiles, std::back_inserter(known), &TileKind::family);
        }
        known.removeDuplicates();
        for (const QString &typed : table.texts("joins")) {
            if (!known.contains(typed))
                table.fail(
                    "joins",
                    Tr::tr("There is no tile \"%1\". %2").arg(typed, adviceFor(typed, known)));
        }
    }
}

} // namespace tw::described

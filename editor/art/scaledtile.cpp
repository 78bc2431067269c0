#include "editor/art/scaledtile.h"

#include "editor/art/drawing.h"

namespace tw {

ScaledTile::ScaledTile(TileRef tile, const Scene &scene, QSize size)
    : m_size(size), m_isOpaque(!scene.level.schema->isLayered && !scene.level.schema->scenery)
{
    const Schema &schema = *scene.level.schema;
    const QRectF cell({}, cellSizeOf(schema));
    for (Coat &coat : artFor(*scene.level.game).coatsOf(tile, scene)) {
        const FigurePart *part = coat.part;
        if (!overhangs() && (!part || cell.contains(part->extentIn(cell.size())))) {
            ++m_coatsInside;
            m_varies = m_varies
                       || (part && (part->pieces.size() > 1 || part->pieces[0].frames.size() > 1));
        }
        m_coats.push_back({std::move(coat)});
        if (!part || part->pieceByPattern.empty())
            continue;
        m_coats.back().joins.emplace([part, &spec = schema.grid(tile.grid)](std::uint32_t bits) {
            const TileKind *other = spec.tileOf(Cell{bits});
            return other && std::ranges::any_of(part->joins, [other](const QString &family) {
                       return other->isOrHolds(family);
                   });
        });
    }
    m_choices.resize(m_coatsInside);
}

ScaledTile::Choice ScaledTile::ScaledCoat::choose(const TileMoment &moment)
{
    if (!part)
        return {};
    const auto belongs = [&](Point p) {
        return moment.grid.contains(p) ? (*joins)(bitsOf(moment.grid.at(p))) : part->joinsOutside;
    };
    const std::size_t piece =
        joins ? part->pieceByPattern[bitsOf(patternAround(moment.cell, belongs))] : 0;
    return {piece, part->pieces[piece].frameAt(moment.seconds)};
}

const TileSprite &ScaledTile::chosenSprite(const TileMoment &moment)
{
    for (std::size_t i = 0; i < m_coatsInside; ++i)
        m_choices[i] = m_coats[i].choose(moment);
    const auto [entry, isNew] = m_sprites.try_emplace(m_choices);
    if (isNew)
        entry->second = flatten(moment.scene);
    if (!m_varies)
        m_still = &entry->second;
    return entry->second;
}

TileSprite ScaledTile::flatten(const Scene &scene)
{
    if (m_coatsInside == 0)
        return {};
    const auto format = m_isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied;
    QImage image = draw::picture(m_size, format, [&](QPainter &painter) {
        for (std::size_t i = 0; i < m_coatsInside; ++i) {
            const draw::Saved saved(painter);
            if (m_coats[i].part) {
                painter.resetTransform();
                decalOf(m_coats[i], m_choices[i], *scene.level.schema)
                    .paint(painter, {}, {{}, m_size});
            } else {
                m_coats[i].paint(painter, scene);
            }
        }
    });
    const std::span pixels(reinterpret_cast<const QRgb *>(image.constBits()),
                           static_cast<std::size_t>(image.sizeInBytes() / 4));
    if (!m_isOpaque && std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; }))
        image.reinterpretAsFormat(QImage::Format_RGB32);
    return {image};
}

ScaledDecal &ScaledTile::decalOf(ScaledCoat &coat, Choice choice, const Schema &schema) const
{
    return coat.decals
        .try_emplace(choice, coat.part->pieces[choice.first], choice.second, draw::unitSquare,
                     m_size, schema)
        .first->second;
}

void ScaledTile::paintOverhang(QPainter &painter, QPoint corner, const QRect &clip,
                               const TileMoment &moment)
{
    for (ScaledCoat &coat : std::span(m_coats).subspan(m_coatsInside)) {
        if (coat.part) {
            decalOf(coat, coat.choose(moment), *moment.scene.level.schema)
                .paint(painter, corner, clip);
        } else if (clip.intersects({corner, m_size})) {
            if (coat.painted.isNull()) {
                coat.painted = draw::picture(m_size, QImage::Format_ARGB32_Premultiplied,
                                             [&](QPainter &own) { coat.paint(own, moment.scene); });
            }
            painter.drawImage(corner, coat.painted);
        }
    }
}

} // namespace tw

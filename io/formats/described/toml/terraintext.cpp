#include "io/formats/described/terraintext.h"

#include "io/text/textpatch.h"

namespace tw::described {

namespace {

QString valueText(Cell value, const GridSpec &layer)
{
    const QString text = layer.exactText(value);
    return layer.coding == CellCoding::Number && !text.isEmpty() && !wordIn(value) ? text
                                                                                   : tomlText(text);
}

QString listText(const QStringList &items)
{
    return u'[' + items.join(", ") + u']';
}

TablePath pathBelow(TablePath path, std::initializer_list<TablePath::value_type> steps)
{
    path.insert(path.end(), steps);
    return path;
}

TablePath pathOfLayer(const TablePath &game, GridIndex layer)
{
    return pathBelow(game, {QString("layers"), static_cast<int>(layer)});
}

} // namespace

KeyValues terrainKeys(const Terrain &terrain, const GridSpec &layer)
{
    QStringList values;
    for (const CellRange &range : terrain.values) {
        const bool isPlain = range.first >= 0 && range.last <= std::numeric_limits<int>::max();
        if (layer.coding == CellCoding::Number && isPlain && range.last > range.first + 1) {
            values.append(QString(R"("%1..%2")").arg(range.first).arg(range.last));
            continue;
        }
        for (std::int64_t number = range.first; number <= range.last; ++number)
            values.append(valueText(cellOfNumber(number), layer));
    }
    return {{"id", tomlText(terrain.id)},
            {"name", tomlText(terrain.name)},
            {"values", listText(values)}};
}

QString withTerrain(const QString &text, const TablePath &game, const Schema &schema,
                    GridIndex layer, const Terrain &terrain)
{
    const TablePath owner = schema.isLayered ? pathOfLayer(game, layer) : game;
    const TablePath list = pathBelow(owner, {QString("terrains")});
    const KeyValues keys = terrainKeys(terrain, schema.grid(layer));
    if (!idsIn(text, list).isEmpty())
        return withTableAdded(text, list, keys);
    const QString lineEnd = lineEndIn(text);
    return withKey(text, owner, "terrains",
                   u'[' + lineEnd + "    " + inlineTable(keys) + u',' + lineEnd + u']');
}

QString withCorrections(const QString &text, const TablePath &game, const Schema &schema,
                        GridIndex layer, const Terrain &terrain)
{
    KeyValues pieces;
    for (const auto &[pattern, cells] : terrain.corrections) {
        QStringList values;
        for (const Cell cell : cells)
            values.append(valueText(cell, schema.grid(layer)));
        pieces.emplace_back(patternText(pattern).replace(u' ', u'-'),
                            values.size() == 1 ? values.first() : listText(values));
    }
    for (const TablePath &owner : {pathOfLayer(game, layer), game}) {
        const TablePath list = pathBelow(owner, {QString("terrains")});
        const qsizetype index = idsIn(text, list).indexOf(terrain.id);
        if (index < 0)
            continue;
        const TablePath table = pathBelow(list, {static_cast<int>(index)});
        const QString corrected = withKey(text, table, "pieces", inlineTable(pieces));
        const Terrain &former =
            *std::ranges::find(schema.grid(layer).terrains, terrain.id, &Terrain::id);
        return terrain.values.size() == former.values.size()
                   ? corrected
                   : withItemAdded(
                         corrected, table, "values",
                         valueText(cellOfNumber(terrain.values.back().first), schema.grid(layer)));
    }
    return text;
}

} // namespace tw::described

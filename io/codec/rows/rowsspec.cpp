#include "io/codec/rows/rowsspec.h"

namespace tw::rows {

namespace {

/// A text alone in a header's first line could be any line. One with an empty line below it is not
/// taken if it is itself empty, or is the last row or the footer of the level before.
QString endOfLastLevel(const TextForm &text, const Schema &schema)
{
    QString characters = schema.grid().coding == CellCoding::Number ? "0-9\\-" : "";
    for (const GridSpec &grid : schema.grids) {
        for (const TileKind &tile : grid.tiles) {
            if (grid.coding == CellCoding::Character)
                characters += QString(R"(\x{%1}\x{%2})")
                                  .arg(bitsOf(tile.cell), 0, 16)
                                  .arg(bitsOf(tile.alias), 0, 16);
        }
    }
    QStringList forms{u'[' + characters + R"( \t,;|]*+)"};
    std::ranges::transform(text.footer, std::back_inserter(forms),
                           [](const QString &line) { return QRegularExpression::escape(line); });
    return "(?-i:" + forms.join(u'|') + R"()(?:(?>\r\r\n|\r\n|\n|\r)[ \t]*+){2})";
}

Fields headerExamples(const Schema &schema)
{
    Fields examples = defaultsOf(schema.properties);
    for (const EntityKind &kind : schema.entityKinds) {
        for (const FieldSpec &field : kind.fields)
            examples[kind.id + u'.' + field.key] = field.defaultValue;
    }
    return examples;
}

/// The way back from `lineValuesOf`. Nothing if the place or the size is out of all bounds.
std::optional<Entity> entityOfValues(const EntityKind &kind, Fields values)
{
    const auto take = [&](const char *name, double usual) {
        const auto given = values.extract(name);
        return given ? tidied(std::get<double>(given.mapped())) : usual;
    };
    const Position at{take("x", 0), take("y", 0)};
    const Extent size =
        kind.size ? Extent{take("width", kind.size->width), take("height", kind.size->height)}
                  : Extent();
    if (std::max({std::abs(at.x), std::abs(at.y), size.width, size.height}) > Position::farthest
        || std::min(size.width, size.height) < Extent::least)
        return {};
    Entity entity = Entity::of(kind, at);
    entity.size = size;
    values.merge(entity.fields);
    entity.fields = std::move(values);
    return entity;
}

} // namespace

Fields lineValuesOf(const Entity &entity, const EntityKind &kind)
{
    Fields values{{"x", entity.position().x}, {"y", entity.position().y}};
    if (kind.size)
        values.insert({{"width", entity.size.width}, {"height", entity.size.height}});
    values.insert(entity.fields.begin(), entity.fields.end());
    values.merge(defaultsOf(kind.fields));
    return values;
}

RowsSpec::RowsSpec(const Game &owner, const TextForm &text)
    : game(owner), form(text),
      header(form.header, headerExamples(game.schema()), endOfLastLevel(form, game.schema()))
{
    for (const EntityKind &kind : game.schema().entityKinds) {
        if (!form.entityLines.contains(kind.id))
            continue;
        const QString &line = form.entityLines.at(kind.id);
        Fields examples = lineValuesOf(Entity::of(kind), kind);
        entityTemplates.emplace(&kind, LineTemplate({line}, examples, {}, Gaps::Required));
        examples["."] = QString();
        entityStarts.emplace(
            &kind, LineTemplate(
                       {line.left(std::min(line.indexOf("{x}"), line.indexOf("{y}")) + 3) + "{.}"},
                       examples));
    }
}

std::optional<EntityLine> RowsSpec::entityOn(QStringView text, TextRange line) const
{
    for (const auto &[kind, pattern] : entityTemplates) {
        const std::optional<LineTemplate::Match> match = pattern.find(text, line);
        const Fields values = match ? pattern.valuesOf(*match, text) : Fields();
        if (!match || match->range.end != line.end || values.size() != match->values.size())
            continue;
        if (const std::optional<Entity> entity = entityOfValues(*kind, values))
            return EntityLine{*match, *entity};
    }
    return {};
}

std::vector<EntityLine> RowsSpec::entityLinesIn(QStringView text) const
{
    std::vector<EntityLine> found;
    for (const TextRange line : linesIn(text, {0, entityTemplates.empty() ? 0 : text.size()})) {
        if (std::optional<EntityLine> entity = entityOn(text, line))
            found.push_back(std::move(*entity));
    }
    return found;
}

} // namespace tw::rows

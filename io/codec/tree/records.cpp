#include "io/codec/tree/records.h"

#include "io/outline/literals.h"
#include "model/base/tr.h"

namespace tw::tree {
namespace {

QString withoutSpaces(QString text)
{
    return text.removeIf([](QChar c) { return c.isSpace(); });
}

/// The best that can be said of code such as `3 * TILE` or `64 + 8`.
double guessFrom(QStringView code, int scale)
{
    static const QRegularExpression number(R"((?<![\w.])(\d++(?:\.\d++)?)(\s*+\*)?)");
    const QRegularExpressionMatch match = number.match(code);
    const bool countsCells =
        match.hasCaptured(2)
        || code.first(std::max<qsizetype>(match.capturedStart(), 0)).contains(u'*');
    return match.capturedView(1).toDouble() / (countsCells ? 1 : scale);
}

std::vector<std::size_t> linkTargets(const std::vector<const RecordForm *> &forms,
                                     const RecordForm &own, const FieldSpec &link)
{
    std::vector<std::size_t> targets;
    for (std::size_t i = 0; i < forms.size(); ++i) {
        if (link.choices.isEmpty() ? forms[i]->at.text() == own.at.text()
                                   : link.mayLeadTo(forms[i]->entityKind))
            targets.push_back(i);
    }
    return targets;
}

class RecordReader
{
public:
    RecordReader(const Outline &outline, const TreeForm &form, const Schema &schema)
        : m_outline(outline), m_tree(form), m_schema(schema)
    {}

    Records run()
    {
        std::map<std::pair<QString, QString>, Forms> lists;
        for (const RecordForm &form : m_tree.records)
            lists[{form.at.text(), form.kind.text()}].push_back(&form);
        for (const auto &list : lists) {
            const RecordForm &first = *list.second.front();
            for (const Found &found : first.at.allIn(m_outline, m_outline.top())) {
                if (!first.unused.isEmpty() && m_outline[found.part.whole] == first.unused)
                    m_records.unused.push_back(found.part);
                else
                    read(found, list.second);
            }
        }
        // Of two readings of one record, that with a kind counts.
        const auto startOf = [](const Record &record) { return record.found.part.whole.begin; };
        const auto rank = [&](const Record &record) {
            return std::pair(startOf(record), !record.form);
        };
        if (!std::ranges::is_sorted(m_records.all, {}, rank))
            std::ranges::stable_sort(m_records.all, {}, rank);
        m_records.all.erase(std::ranges::unique(m_records.all, {}, startOf).begin(),
                            m_records.all.end());
        return std::move(m_records);
    }

private:
    using Forms = std::vector<const RecordForm *>;

    std::optional<QString> kindOf(const Found &found, const RecordForm &form) const
    {
        if (!form.kind.isEmpty()) {
            const std::optional<Part> part =
                valuePartAt(m_outline, found.part, form.kind, QString());
            return part ? textOf(m_outline, *part) : QString();
        }
        return form.at.text().contains("{kind}") ? std::optional(m_outline[found.kind].toString())
                                                 : std::nullopt;
    }

    void read(const Found &found, const Forms &forms)
    {
        const std::optional<QString> word = kindOf(found, *forms.front());
        for (const RecordForm *form : forms) {
            if (word && *word != form->word)
                continue;
            RecordText text(m_outline, found.part, *form, m_tree, m_schema);
            if (std::optional<Record> record = text.read()) {
                if (const QString rest = text.unnamedRest();
                    !rest.isEmpty() && !isUsual(rest, *form))
                    record->entity.fields[unnamedField] = rest;
                record->found = found;
                m_records.all.push_back(std::move(*record));
                return;
            }
        }
        const std::optional<Record> stranger =
            RecordText(m_outline, found.part, *forms.front(), m_tree, m_schema).read();
        if (stranger && !stranger->formula)
            m_records.all.push_back(
                {nullptr, found, {.kind = word.value_or(QString()), .at = stranger->entity.at}});
    }

    /// Whether a new record would be just so.
    bool isUsual(const QString &rest, const RecordForm &form)
    {
        const auto [usual, isNew] = m_usualRests.try_emplace(&form);
        if (const Result<LoneRecord> fresh =
                isNew ? LoneRecord::of(form.fresh, form, m_outline.syntax()) : Error()) {
            RecordText text(fresh->outline, fresh->found.part, form, m_tree, m_schema);
            usual->second = text.read() ? withoutSpaces(text.unnamedRest()) : QString();
        }
        return usual->second == withoutSpaces(rest);
    }

    const Outline &m_outline;
    const TreeForm &m_tree;
    const Schema &m_schema;
    Records m_records;
    std::map<const RecordForm *, QString> m_usualRests;
};

} // namespace

RecordText::RecordText(const Outline &outline, const Part &part, const RecordForm &form,
                       const TreeForm &tree, const Schema &schema)
    : m_outline(outline), m_part(part), m_form(form), m_tree(tree),
      m_kind(form.isTile() ? nullptr : schema.entityKind(form.entityKind))
{}

std::optional<double> RecordText::numberAt(const Place &place, Record &record)
{
    const std::optional<Part> part = valuePartAt(m_outline, m_part, place, 0.0);
    const std::optional<Value> number = part ? valueOf(m_outline, *part, 0.0) : std::nullopt;
    if (!number && (!part || !isCode(m_outline.syntax()) || part->shape == Shape::Text))
        return {};
    if (number)
        m_known.emplace_back(*part, 0.0);
    else
        record.formula = part->value;
    const double cells = number ? std::get<double>(*number) / m_form.scale
                                : guessFrom(m_outline[part->value], m_form.scale);
    return tidied(std::clamp(cells, -Position::farthest, Position::farthest));
}

std::optional<Record> RecordText::read()
{
    Record record{&m_form, {}, m_kind ? Entity::of(*m_kind) : Entity()};
    Entity &entity = record.entity;
    const std::optional<double> x = numberAt(m_form.x, record);
    const std::optional<double> y = numberAt(m_form.y, record);
    if (!x || !y)
        return {};
    const auto length = [&](const Place &place, double start, double usual) {
        const std::optional<double> stated = numberAt(place, record);
        return stated ? std::max(m_form.hasCorners ? tidied(*stated - start + 1) : *stated,
                                 Extent::least)
                      : usual;
    };
    entity.size = {length(m_form.width, *x, entity.size.width),
                   length(m_form.height, *y, entity.size.height)};
    const double inwards = m_form.isCentred ? 0.5 : 0;
    const double start = *y - inwards * entity.size.height;
    entity.setPosition({tidied(*x - inwards * entity.size.width),
                        tidied(m_tree.isYUpwards ? -start - entity.size.height : start)});
    for (const auto &[key, place] : m_form.fields) {
        Value &value = entity.fields[key];
        if (std::holds_alternative<EntityId>(value))
            value = -1;
        const std::optional<Part> part = valuePartAt(m_outline, m_part, place, value);
        if (const std::optional<Value> read =
                part ? valueOf(m_outline, *part, value) : std::nullopt)
            m_known.emplace_back(*part, std::exchange(value, *read));
    }
    return record;
}

double RecordText::fileValue(const Entity &entity, const Place &place) const
{
    constexpr double steps = 1e5;
    const Position at = entity.position();
    const bool isAcross = &place == &m_form.x || &place == &m_form.width;
    const double start = isAcross ? at.x : m_tree.isYUpwards ? -at.y - entity.size.height : at.y;
    const double length = isAcross ? entity.size.width : entity.size.height;
    const double cells = &place == &m_form.x || &place == &m_form.y
                             ? start + (m_form.isCentred ? length / 2 : 0)
                         : m_form.hasCorners ? start + length - 1
                                             : length;
    const double units = cells * m_form.scale;
    return m_form.scale == 1 ? tidied(units) : std::round(units * steps) / steps;
}

Status RecordText::change(const Entity &before, const Entity &now, ValueWriter &writer) const
{
    for (const Place *place : {&m_form.x, &m_form.y, &m_form.width, &m_form.height}) {
        if (const double value = fileValue(now, *place);
            !place->isEmpty() && value != fileValue(before, *place)) {
            if (Status put = writer.put(m_part, *place, value); !put)
                return put;
        }
    }
    for (const auto &[key, place] : m_form.fields) {
        if (const Value &value = now.fields.at(key); value != before.fields.at(key)) {
            if (Status put = writer.put(m_part, place, value); !put)
                return put;
        }
    }
    return Done{};
}

QString RecordText::unnamedRest() const
{
    std::size_t leaves = 0;
    for (int i = static_cast<int>(m_part.index) + 1; i < static_cast<int>(m_part.past); ++i)
        leaves += m_outline.parts()[i].hasChildren() ? 0 : 1;
    const bool isLevel = m_form.at.text() == ".";
    if (isLevel || leaves == m_known.size() + (m_form.kind.isEmpty() ? 0 : 1))
        return {};
    Changes changes;
    outline::ListEditor unused(m_outline);
    for (const auto &[part, value] : m_known)
        ValueWriter(m_outline, unused, changes).replace(part, value);
    return changedText(m_outline, m_part.whole, changes);
}

Result<LoneRecord> LoneRecord::of(const QString &text, const RecordForm &form, Syntax syntax)
{
    Result<Outline> outline = Outline::ofItem(text, syntax);
    const std::vector<Found> found = !outline || text.isEmpty() ? std::vector<Found>()
                                     : form.at.isPath() ? std::vector<Found>{{outline->top()}}
                                                        : form.at.allIn(*outline, outline->top());
    if (found.empty())
        return Error{.cause = Tr::tr("There is no record to copy for a new \"%1\". Put the text of "
                                     "one in the description, as \"new\".")
                                  .arg(form.word)};
    return LoneRecord{std::move(*outline), found.front()};
}

Records readRecords(const Outline &outline, const TreeForm &form, const Schema &schema)
{
    return RecordReader(outline, form, schema).run();
}

void forEachLink(const std::vector<const RecordForm *> &forms, const Schema &schema,
                 const LinkVisitor &visit)
{
    std::map<const FieldSpec *, std::vector<std::size_t>> targets;
    for (std::size_t i = 0; i < forms.size(); ++i) {
        for (const FieldSpec &field : schema.entityKind(forms[i]->entityKind)->fields) {
            if (!field.holds<EntityId>())
                continue;
            if (!targets.contains(&field))
                targets[&field] = linkTargets(forms, *forms[i], field);
            visit(i, field.key, targets[&field]);
        }
    }
}

Entities entitiesOf(const Records &records, Point corner, const Schema &schema)
{
    Entities entities;
    std::vector<const RecordForm *> forms;
    for (const Record &record : records.all) {
        if (record.form && !record.form->isTile()) {
            entities.push_back(record.entity);
            entities.back().at = record.entity.at - corner;
            forms.push_back(record.form);
        }
    }
    forEachLink(forms, schema, [&](std::size_t i, const QString &key, const auto &targets) {
        const std::size_t number = *entities[i].field<int>(key);
        entities[i].fields[key] =
            number < targets.size() ? idAtIndex(targets[number]) : EntityId::None;
    });
    return withLiveLinks(std::move(entities));
}

} // namespace tw::tree

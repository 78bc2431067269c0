#include "io/codec/rows/levelform.h"
#include "io/codec/rows/levelpatch.h"
#include "io/codec/tree/records.h"
#include "io/outline/literals.h"
#include "model/base/tr.h"
#include "model/compare/entitymatching.h"

namespace tw::tree {
namespace {

using outline::NewItem;
using outline::PartIndex;

/// A record as it is to be.
struct Wanted
{
    const RecordForm *form = nullptr;
    Entity entity;               ///< In the terms of `Record::entity`.
    const Record *old = nullptr; ///< The one that it was.
    /// The stretch of a list that it goes in, by where that begins. Lists that must be made come
    /// last.
    qsizetype list = 0;
};

QString restOf(const Entity &entity)
{
    return entity.field<QString>(unnamedField).value_or(QString());
}

class RecordPatcher
{
public:
    RecordPatcher(const Outline &outline, const TreeForm &tree, const Records &records,
                  const Schema &schema, outline::ListEditor &lists, Changes &changes)
        : m_outline(outline), m_tree(tree), m_records(records), m_schema(schema), m_lists(lists),
          m_changes(changes), m_unused(records.unused.begin(), records.unused.end())
    {
        std::vector<TextRange> loose;
        for (const Record &record : records.all) {
            if (record.found.part.index == PartIndex::None)
                loose.push_back(record.found.part.whole);
            if (record.form)
                m_byForm[record.form].push_back(&record);
        }
        lists.addLooseParts(loose);
        findStretches();
    }

    Status run(const Level &before, Level &level, Corners corners)
    {
        std::vector<Wanted> entities = wantedEntities(before, level, corners.now);
        std::vector<Wanted> tiles;
        for (std::size_t layer = 0; layer < m_tree.layers.size(); ++layer) {
            if (m_tree.layers[layer].isEmpty())
                addWantedTiles(before, level, static_cast<GridIndex>(layer), corners, tiles);
        }
        std::set<const Record *> kept;
        for (const std::vector<Wanted> *all : {&entities, &tiles})
            std::ranges::transform(*all, std::inserter(kept, kept.end()), &Wanted::old);
        for (const Record &record : m_records.all) {
            if (record.form && !kept.contains(&record))
                remove(record);
        }
        for (auto first = entities.begin(), past = first; first != entities.end(); first = past) {
            past = std::find_if(first, entities.end(),
                                [&](const Wanted &each) { return each.list != first->list; });
            writeInOrder({first, past});
        }
        for (const Wanted &tile : tiles) {
            if (tile.old)
                changeInPlace(tile);
            else
                addToEnd(tile);
        }
        addMissingLists();
        return m_fault ? Status(*m_fault) : Done{};
    }

private:
    void note(const Status &status)
    {
        if (!status && !m_fault)
            m_fault = status.error();
    }

    /// A list that lies among records may have records of its own, so it parts them.
    void findStretches()
    {
        const Part *last = nullptr;
        qsizetype begin = 0;
        for (const Record &record : m_records.all) {
            const Part &part = record.found.part;
            if (part.parent == PartIndex::None)
                continue;
            const auto first = m_outline.parts().begin();
            const bool keepsLength = record.form && !record.form->unused.isEmpty();
            if (!last || last->parent != part.parent
                || (!keepsLength
                    && std::any_of(
                        first + static_cast<int>(last->past), first + static_cast<int>(part.index),
                        [](const Part &between) { return between.shape == Shape::List; })))
                begin = part.whole.begin;
            m_stretches[part.index] = begin;
            last = &part;
        }
    }

    qsizetype listOf(const Part &record) const
    {
        return record.parent == PartIndex::None ? 0 : m_stretches.at(record.index);
    }

    /// Where a new record of that form goes: after this part, or into it if it is a list.
    struct Home
    {
        std::optional<Part> after;
        std::optional<Part> list;
    };

    const Home &homeOf(const RecordForm &form)
    {
        const auto [entry, isNew] = m_homes.try_emplace(&form);
        Home &home = entry->second;
        if (!isNew)
            return home;
        const Place own = form.at.forKind(form.word);
        const bool sharesList = !form.at.isPath() || !form.at.parent().text().contains("{kind}");
        for (const Record &record : m_records.all) {
            if (record.form == &form
                || (sharesList && m_byForm[&form].empty() && record.form
                    && record.form->at == form.at))
                home.after = record.found.part;
        }
        if (!home.after)
            home.list = own.isPath() ? own.parent().firstIn(m_outline, m_outline.top())
                                     : Part::plainText({});
        if (home.list && own.isPath() && home.list->shape != Shape::List)
            home.list.reset();
        return home;
    }

    std::vector<Wanted> wantedEntities(const Level &before, Level &level, Point corner)
    {
        std::vector<const Record *> old;
        for (const Record &record : m_records.all) {
            if (record.form && !record.form->isTile())
                old.push_back(&record);
        }
        const Entities entities = withIndexedLinks(level.entities);
        const Matching matching =
            matchEntities(withIndexedLinks(before.entities), entities, m_schema);
        std::vector<Wanted> all;
        std::vector<std::size_t> order;
        for (std::size_t i = 0; i < entities.size(); ++i) {
            const auto form =
                std::ranges::find(m_tree.records, entities[i].kind, &RecordForm::entityKind);
            if (form == m_tree.records.end())
                return {}; // reading back finds that out, and says so
            Wanted &wanted = all.emplace_back(Wanted{&*form, entities[i]});
            wanted.entity.at = wanted.entity.at + corner;
            wanted.old = matching.sources[i] ? old[*matching.sources[i]] : nullptr;
            const Home &home = homeOf(*form);
            wanted.list = wanted.old   ? listOf(wanted.old->found.part)
                          : home.after ? listOf(*home.after)
                          : home.list  ? home.list->whole.begin
                                       : m_outline.text().size() + (form - m_tree.records.begin());
            order.push_back(i);
        }
        std::ranges::stable_sort(order, {}, [&](std::size_t i) { return all[i].list; });
        std::vector<Wanted> sorted;
        Entities inFileOrder;
        for (const std::size_t i : order) {
            sorted.push_back(std::move(all[i]));
            inFileOrder.push_back(std::move(level.entities[i]));
        }
        level.entities = std::move(inFileOrder);
        numberLinks(sorted, withIndexedLinks(level.entities));
        return sorted;
    }

    void numberLinks(std::vector<Wanted> &all, const Entities &entities) const
    {
        std::vector<const RecordForm *> forms;
        std::ranges::transform(all, std::back_inserter(forms), &Wanted::form);
        forEachLink(forms, m_schema, [&](std::size_t i, const QString &key, const auto &targets) {
            const std::optional<std::size_t> target = linkIn(entities[i].fields.at(key));
            all[i].entity.fields[key] =
                target
                    ? static_cast<int>(std::ranges::lower_bound(targets, *target) - targets.begin())
                    : -1;
        });
    }

    /// A record stays with its cell through a resize. The others of a kind go to that kind's new
    /// cells if all have moved alike, and are otherwise replaced.
    void addWantedTiles(const Level &before, const Level &level, GridIndex layer, Corners corners,
                        std::vector<Wanted> &all)
    {
        const Grid &was = before.grid(layer);
        const Grid &now = level.grid(layer);
        const rows::GridSources sources = rows::sourcesBetween(was, now);
        const auto inverse = [](const Partners &from, int count) {
            Partners to(count);
            for (int i = 0; i < std::ssize(from); ++i) {
                if (from[i])
                    to[*from[i]] = i;
            }
            return to;
        };
        const Partners columns = inverse(sources.columns, was.width());
        const Partners lines = inverse(sources.rows, was.height());
        Grid uncovered = now;
        const Cell blank = m_schema.grid(layer).blank;
        std::map<Cell, std::vector<const Record *>> left;
        for (const Record &record : m_records.all) {
            if (!record.form || !record.form->isTile() || record.form->layer != layer)
                continue;
            const Point from = record.entity.at - corners.before;
            const Point to = was.contains(from)
                                 ? Point{columns[from.x].value_or(-1), lines[from.y].value_or(-1)}
                                 : from;
            if (!was.contains(from) || (now.contains(to) && now.at(to) == was.at(from))) {
                all.push_back({record.form, record.entity, &record});
                all.back().entity.at = to + corners.now;
                if (now.contains(to) && was.contains(from))
                    uncovered.set(to, blank);
            } else if (!restOf(record.entity).isEmpty()) {
                left[record.form->cell].push_back(&record);
            }
        }
        std::map<Cell, std::vector<Point>> fresh;
        uncovered.forEachRun([&](Point at, int length, Cell cell) {
            for (const int end = at.x + length; cell != blank && at.x < end; ++at.x)
                fresh[cell].push_back(at + corners.now);
        });
        for (const auto &[cell, places] : fresh)
            addNewTiles(layer, cell, places, left[cell], all);
    }

    void addNewTiles(GridIndex layer, Cell cell, const std::vector<Point> &places,
                     std::vector<const Record *> &left, std::vector<Wanted> &all)
    {
        const auto form = std::ranges::find_if(m_tree.records, [&](const RecordForm &each) {
            return each.isTile() && each.layer == layer && each.cell == cell;
        });
        if (form == m_tree.records.end())
            return; // reading back finds that out, and says so
        std::ranges::sort(left, {}, [](const Record *record) {
            return std::pair(record->entity.at.y, record->entity.at.x);
        });
        const bool haveMoved = std::ranges::equal(left, places, [&](const Record *old, Point at) {
            return at - old->entity.at == places.front() - left.front()->entity.at;
        });
        const auto isOther = [&](const Record *record) {
            return restOf(record->entity) != restOf(left.front()->entity);
        };
        if (!haveMoved && left.size() == places.size() && std::ranges::any_of(left, isOther))
            note(Error{.cause =
                           Tr::tr("The records of \"%1\" hold more than a place, and it is unsure "
                                  "which went where. Describe that kind as an entity.")
                               .arg(form->word)});
        for (std::size_t i = 0; i < places.size(); ++i) {
            const Record *old = left.size() == places.size() ? left[i] : nullptr;
            all.push_back({&*form, old ? old->entity : Entity(), old});
            all.back().entity.at = places[i];
        }
    }

    void remove(const Record &record)
    {
        if (record.form->at.text() == ".")
            return; // reading back finds that out, and says so
        if (record.form->unused.isEmpty())
            m_lists.remove(record.found.part);
        else
            m_unused.push_back(record.found.part);
    }

    void changeInPlace(const Wanted &wanted)
    {
        if (wanted.entity == wanted.old->entity)
            return;
        ValueWriter writer(m_outline, m_lists, m_changes);
        note(RecordText(m_outline, wanted.old->found.part, *wanted.form, m_tree, m_schema)
                 .change(wanted.old->entity, wanted.entity, writer));
    }

    /// The records that stay take the places of one another, and new ones go between them.
    void writeInOrder(std::span<const Wanted> list)
    {
        std::vector<const Record *> places;
        for (const Wanted &wanted : list) {
            if (wanted.old)
                places.push_back(wanted.old);
        }
        std::ranges::sort(places);
        std::size_t next = 0;
        for (const Wanted &wanted : list) {
            if (wanted.old && wanted.old == places[next]
                && restOf(wanted.entity) == restOf(wanted.old->entity)) {
                changeInPlace(wanted);
            } else if (wanted.old) {
                m_lists.remove(places[next]->found.part);
                m_lists.addAfter(places[next]->found.part, itemFor(wanted));
            } else if (places.empty() || !wanted.form->unused.isEmpty()) {
                addToEnd(wanted);
            } else if (next == 0) {
                m_lists.addBefore(places[0]->found.part, itemFor(wanted));
            } else {
                m_lists.addAfter(places[next - 1]->found.part, itemFor(wanted));
            }
            next += wanted.old ? 1 : 0;
        }
    }

    void addToEnd(const Wanted &wanted)
    {
        const Home &home = homeOf(*wanted.form);
        NewItem item = itemFor(wanted);
        if (!wanted.form->unused.isEmpty())
            m_filling.push_back(item.text);
        else if (home.after)
            m_lists.addAfter(*home.after, std::move(item));
        else if (home.list)
            m_lists.append(*home.list, std::move(item));
        else
            m_homeless[wanted.form].append(item.text);
    }

    /// The text that a new record is made from.
    const QString &modelFor(const RecordForm &form)
    {
        const auto [entry, isNew] = m_models.try_emplace(&form, form.fresh);
        int best = form.fresh.isEmpty() ? 0 : 3;
        for (const Record &record :
             std::span(m_records.all).first(isNew ? m_records.all.size() : 0)) {
            const bool isAlike = record.form && !record.formula && record.form->at == form.at;
            const int merit = !isAlike                          ? 0
                              : record.form != &form            ? 1
                              : restOf(record.entity).isEmpty() ? 4
                                                                : 2;
            if (merit > best)
                entry->second = m_outline[record.found.part.whole].toString();
            best = std::max(best, merit);
        }
        return entry->second;
    }

    NewItem itemFor(const Wanted &wanted)
    {
        const RecordForm &form = *wanted.form;
        const QString rest = restOf(wanted.entity);
        NewItem item = wanted.old ? m_lists.itemOf(wanted.old->found.part) : NewItem();
        if (!wanted.old || rest != restOf(wanted.old->entity))
            item.text = rest.isEmpty() ? modelFor(form) : rest;
        const Result<LoneRecord> model = LoneRecord::of(item.text, form, m_outline.syntax());
        note(model.status());
        if (!model)
            return item;
        const Outline &outline = model->outline;
        const Part &part = model->found.part;
        RecordText text(outline, part, form, m_tree, m_schema);
        Changes changes;
        outline::ListEditor lists(outline);
        ValueWriter writer(outline, lists, changes);
        if (const std::optional<Record> before = text.read())
            note(text.change(before->entity, wanted.entity, writer));
        if (!wanted.old)
            name(*model, form, writer, changes);
        lists.finish(changes);
        item.text = withLineEnds(replaced(outline.text(), changes), m_outline.lineEnd());
        return item;
    }

    /// Gives a new record its kind, and a key of its own if it needs one.
    void name(const LoneRecord &record, const RecordForm &form, ValueWriter &writer,
              Changes &changes)
    {
        const Part &part = record.found.part;
        const bool hasName = part.name.end > part.name.begin;
        if (const std::optional<Part> kind =
                valuePartAt(record.outline, part, form.kind, QString())) {
            const bool isNumber = kind->shape == Shape::Word && outline::numberIn(form.word);
            writer.replace(*kind, isNumber ? Value(form.word.toDouble()) : Value(form.word));
        } else if (!form.at.isPath() && form.at.text().contains("{kind}")) {
            changes.push_back({record.found.kind, form.word});
        } else if (form.at.lastStep() == "{kind}") {
            rename(record.outline, part, hasName ? part.name : part.key, form.word, changes);
        }
        if (part.key.end == part.key.begin || !form.at.lastStep().contains(u'*'))
            return;
        for (const Record &other :
             std::span(m_records.all).first(m_keys.isEmpty() ? m_records.all.size() : 0))
            m_keys.insert(m_outline[other.found.part.key].toString());
        changes.push_back(
            {part.key, rows::freeNameLike(record.outline[part.key].toString(), m_keys)});
    }

    /// A kind's list is made like that of another kind.
    void addMissingLists()
    {
        fillUnused();
        for (const auto &[form, texts] : m_homeless) {
            const Place lists = form->at.parent();
            const auto isListed = [&, own = form](const Record &record) {
                return record.form && record.found.part.parent != PartIndex::None
                       && record.found.part.parent != m_outline.top().index
                       && record.form->at.parent().parent() == own->at.parent().parent();
            };
            const auto beside = std::ranges::find_if(m_records.all, isListed);
            const std::optional<Part> owner = lists.parent().firstIn(m_outline, m_outline.top());
            const QString key = lists.forKind(form->word).lastStep();
            if (!owner || owner->shape != Shape::List || key.contains(u'*')) {
                note(Error{.cause = Tr::tr("The level has no list at \"%1\" for a new \"%2\".")
                                        .arg(lists.text(), form->word)});
            } else if (beside != m_records.all.end()) {
                m_lists.append(*owner,
                               {listLike(m_outline[beside->found.part.parent], key, texts)});
            } else {
                m_lists.append(*owner, {freshList(key, texts)});
            }
        }
    }

    QString listLike(const Part &model, const QString &key, const QStringList &texts) const
    {
        const std::vector<const Part *> items = m_outline.items(model);
        const TextRange last = outline::trimmed(m_outline.text(), model.inside);
        Changes changes{
            {{items.front()->whole.begin, last.end}, texts.join(gapOf(m_outline, model))}};
        rename(m_outline, model, model.key.end > model.key.begin ? model.key : model.name, key,
               changes);
        return changedText(m_outline, model.whole, changes);
    }

    QString freshList(const QString &key, const QStringList &texts) const
    {
        switch (m_outline.syntax()) {
        case Syntax::Xml:
            return QString("<%1>%2</%1>").arg(key, texts.join(QString()));
        case Syntax::Lisp:
            return QString("(%1 %2)").arg(key, texts.join(u' '));
        case Syntax::Lua:
            return QString("[\"%1\"] = {%2}").arg(key, texts.join(", "));
        default:
            return QString("\"%1\": [%2]").arg(key, texts.join(", "));
        }
    }

    /// In a list that keeps its length.
    void fillUnused()
    {
        std::ranges::sort(m_unused, {}, [](const Part &part) { return part.whole.begin; });
        const auto form =
            std::ranges::find_if_not(m_tree.records, &QString::isEmpty, &RecordForm::unused);
        if (m_filling.size() > std::ssize(m_unused))
            note(
                Error{.cause = Tr::tr("The level's list has no room for %n more thing(s).", nullptr,
                                      static_cast<int>(m_filling.size() - std::ssize(m_unused)))});
        for (qsizetype i = 0; i < std::ssize(m_unused); ++i)
            m_changes.push_back({m_unused[i].whole, m_filling.value(i, form->unused)});
    }

    const Outline &m_outline;
    const TreeForm &m_tree;
    const Records &m_records;
    const Schema &m_schema;
    outline::ListEditor &m_lists;
    Changes &m_changes;
    std::unordered_map<PartIndex, qsizetype> m_stretches; ///< Where that of each record begins.
    std::vector<Part> m_unused;
    QStringList m_filling;
    std::map<const RecordForm *, std::vector<const Record *>> m_byForm;
    std::map<const RecordForm *, Home> m_homes;
    std::map<const RecordForm *, QString> m_models;
    std::map<const RecordForm *, QStringList> m_homeless; ///< Their lists are not there yet.
    QSet<QString> m_keys;
    std::optional<Error> m_fault;
};

} // namespace

Status patchRecords(const Outline &outline, const TreeForm &form, const Records &records,
                    const Level &before, Level &level, Corners corners, outline::ListEditor &lists,
                    Changes &changes)
{
    return RecordPatcher(outline, form, records, *level.schema, lists, changes)
        .run(before, level, corners);
}

} // namespace tw::tree

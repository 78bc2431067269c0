#include "model/compare/fieldchanges.h"

#include "model/compare/entitymatching.h"

namespace tw {

QString FieldWords::operator()(const std::optional<Value> &value) const
{
    if (!value || *value == Value(EntityId::None) || *value == Value(Path()))
        return Tr::tr("not set");
    const std::optional<std::size_t> target = linkIn(*value);
    return target ? describe(targets[*target], schema) : valueToText(*value);
}

std::vector<FieldChange> changesBetween(const Fields &before, const Fields &after,
                                        const Fields &defaults)
{
    std::vector<FieldChange> changes;
    Fields all = before;
    all.insert(after.begin(), after.end());
    for (const auto &entry : all) {
        const Value usual = valueIn(defaults, entry.first).value_or(QString());
        const FieldChange change{entry.first, valueIn(before, entry.first).value_or(usual),
                                 valueIn(after, entry.first).value_or(usual)};
        if (change.before != change.after)
            changes.push_back(change);
    }
    return changes;
}

Fields mergedFields(const Three<Fields> &fields, const FieldWords &words, Conflicts &conflicts)
{
    return mergedMap(fields, [&](const QString &key, const Three<std::optional<Value>> &values) {
        return pick(values, words.nameOf(key), words, conflicts);
    });
}

} // namespace tw

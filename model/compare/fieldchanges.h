#pragma once

#include "model/compare/threeway.h"
#include "model/level/entity.h"

/// A level's properties and an entity's fields, compared and merged key by key.
namespace tw {

/// What the values of some fields mean.
struct FieldWords
{
    const Schema &schema;
    std::span<const FieldSpec> specs;
    const Entities &targets; ///< What the indices in links stand for.

    QString nameOf(const QString &key) const { return nameOfField(specs, key); }
    /// A link is given as the entity that it leads to.
    QString operator()(const std::optional<Value> &value) const;
};

struct FieldChange
{
    QString key;
    Value before;
    Value after;
};

/// A field that only one edition of the game has is compared with its default, from `defaults`.
std::vector<FieldChange> changesBetween(const Fields &before, const Fields &after,
                                        const Fields &defaults);

Fields mergedFields(const Three<Fields> &fields, const FieldWords &words, Conflicts &conflicts);

} // namespace tw

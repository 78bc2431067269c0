#pragma once

#include "io/codec/rows/linetemplate.h"
#include "io/codec/rows/textform.h"
#include "model/game/game.h"

namespace tw::rows {

/// A line of a text that says one entity.
struct EntityLine
{
    LineTemplate::Match match; ///< Without the line's end.
    Entity entity;             ///< Its links are indices.
};

/// All that it takes to read and write a game's levels as text.
struct RowsSpec
{
    RowsSpec(const Game &owner, const TextForm &text);

    /// Nothing unless the `line` fits the template of a kind, with a sound value for each name.
    std::optional<EntityLine> entityOn(QStringView text, TextRange line) const;
    std::vector<EntityLine> entityLinesIn(QStringView text) const;

    const Game &game;
    TextForm form;
    LineTemplate header;
    /// For each kind whose entities have a line each, in the order of the schema.
    std::map<const EntityKind *, LineTemplate> entityTemplates;
    /// The start of each, up to its place. A line that fits only this has a slip in it.
    std::map<const EntityKind *, LineTemplate> entityStarts;
};

/// What the names in an entity's line stand for: its fields, its place, and any size.
Fields lineValuesOf(const Entity &entity, const EntityKind &kind);

} // namespace tw::rows

#pragma once

#include "io/codec/rows/header.h"
#include "model/game/game.h"

namespace tw::described {

/// All that it takes to read and write a game's levels as text.
struct RowsSpec
{
    RowsSpec(const Game &owner, TextForm text)
        : game(owner), form(std::move(text)), header(form, owner.info())
    {}

    const Game &game;
    TextForm form;
    Header header;
};

} // namespace tw::described

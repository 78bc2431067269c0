#pragma once

#include "io/formats/dlv/format.h"
#include "model/games/adders/game.h"
#include "model/games/defektris/game.h"
#include "model/games/snakepp/game.h"
#include "tests/support/entities.h"

namespace tw::test {

/// The bank that tests/data/dlv/version1.dlv holds.
inline Bank versionOneBank()
{
    Level snake = snakepp::game().emptyLevel(Size{3, 2});
    snake.grid().set({1, 1}, Cell{0x80123456});
    snake.properties[snakepp::speedKey] = 12;
    snake.attachments = {{"empty", Blob()}, {u"n\u00f6tes.txt"_qs, Blob("hello")}};
    snake.origin = std::make_shared<const Origin>(Origin{{{"data.txt", Blob("# kept\r\n")}}});

    Level blocks = defektris::game().emptyLevel();
    blocks.grid().set({0, 19}, defektris::setCell);
    blocks.grid(defektris::bonusGrid).set({4, 18}, defektris::setCell);
    blocks.grid(defektris::backgroundGrid).set({31, 15}, defektris::setCell);
    blocks.properties[defektris::bonusKey] = true;

    Level worm = adders::game().emptyLevel(Size{4, 2});
    worm.grid().set({3, 0}, adders::wallCell);
    worm.entities = {adderAt({1, 1}, 2)};

    Bank bank;
    bank.put(Slot::Menu, LevelRef(snakepp::game().emptyLevel(Size{1, 1})));
    bank.put(Slot{1}, LevelRef(snake));
    bank.put(Slot{2}, LevelRef(blocks));
    bank.put(Slot{15}, LevelRef(worm));
    bank.playCount = 2;
    bank.unknownChunks = {QByteArray("note\xff\xff\xff\xff") + "from a later version"};
    return bank;
}

inline QByteArray dlvBytes(const Bank &bank)
{
    return *dlv::format().write(bank, {.name = "bank"})->files.at("bank").read();
}

} // namespace tw::test

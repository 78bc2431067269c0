#pragma once

#include "model/game/game.h"

#include <set>

namespace tw {

Entity translated(Entity entity, Point by);
/// As part of a block of `size` at the origin. Its directions and points turn with it.
Entity transformed(Entity entity, Size size, Transform transform);
/// Brings each of its points that lies outside the room to the nearest cell in it.
void cropPoints(Entity &entity, Size room);
/// Crops the points of a game that can store no others. Any other keeps its shape, and the checks
/// report it.
void keepPointsInside(Entity &entity, const Level &level);
Point clamped(Point p, Size size);

/// The smallest entity on a cell, and of those the topmost. Only the main grid has entities.
std::optional<std::size_t> entityAt(const Level &level, GridIndex grid, Point p);
/// Adds an entity, or moves the one of a unique kind that is there. Says where it is in the list.
std::size_t addEntity(Level &level, const Entity &entity);
/// Adds it in place of one that it cannot share its cell with. Nothing happens outside the level.
/// The caller drops the links that are loose afterwards.
void stampEntity(Level &level, Entity entity);

/// Brings the entities at those places of the list into line with the one that is furthest that
/// way.
void align(Level &level, const std::set<std::size_t> &entities, Direction side);
/// Spaces them evenly between the outermost two, along the axis on which those are further apart.
void spreadEvenly(Level &level, const std::set<std::size_t> &entities);
/// Moves one, with its points.
void moveEntity(Entity &entity, Position to, const Level &level);

} // namespace tw

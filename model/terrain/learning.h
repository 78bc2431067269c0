#pragma once

#include "model/terrain/brush.h"
#include "model/terrain/survey.h"

namespace tw {

/// How the levels use one piece.
struct PieceRecord
{
    int cells = 0;
    int asFirstChoice = 0; ///< Those of its cells in which the brush would put it first.
    int onEdges = 0;       ///< Those of them that are on an edge.
    int atHomeSides = 0;   ///< Its cells that have the same sides as most of them.
    bool repeats = false;  ///< It lies beside itself somewhere.
    /// It touches other pieces mostly where those have an edge, as a flower stands on the ground.
    bool onlyStandsOn = false;
    Neighbours home{}; ///< The pattern that it is used in most.
    /// It takes another's place in whole stretches, so it is a different material and no variant.
    bool isStranger = false;
};

/// What the levels teach of a terrain.
struct Lesson
{
    TerrainBrush brush;
    std::map<Cell, PieceRecord> pieces; ///< Those that the levels use.
};

Lesson learnTerrain(const Terrain &terrain, const Survey &survey);

} // namespace tw

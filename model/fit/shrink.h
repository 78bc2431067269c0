#pragma once

#include "model/fit/floorplan.h"
#include "model/fit/scaling.h"

namespace tw {

/// The plan with one cell for each block. Each of the `landmarks` is open in it, and whatever was
/// joined in `plan` is joined.
FloorPlan shrunk(FloorPlan plan, const Scaling &scaling, const std::vector<Point> &landmarks);

/// Divides the columns of `area`, or its rows, into `count` bands. Each cut moves a little from its
/// even place to where the plan changes, so that a thin wall gets a band of its own and survives.
std::vector<int> cutsAlongWalls(const FloorPlan &plan, Rect area, Qt::Orientation along, int count);

} // namespace tw

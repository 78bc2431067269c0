#pragma once

#include "model/bank/bank.h"
#include "model/edit/paint.h"
#include "model/edit/shapes.h"

namespace tw {

enum class Tool : std::uint8_t {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Fill,
    Corridor,
    Pick,
    Select,
    SelectSame,
    Entity,
    Ellipse,
    Scatter,
    Reshape,
    Ruler,
    Marker,
};

/// What the pointer does on the canvas.
struct Toolbox
{
    static constexpr int largestBrush = 32;

    Tool tool = Tool::Brush;
    Cell cell{};
    /// While there is one, it is painted instead of `cell`.
    std::optional<Clip> stamp;
    /// The id of the terrain that is painted, of which `cell` is the middle. Empty for a plain
    /// tile.
    QString terrain;
    /// `Workspace::layers`, which keeps it up to date.
    GridSet layers = GridIndex::Main;
    QString entityKind;
    int size = 1;
    bool fillsRectangle = false; ///< And an ellipse.
    int density = 20;            ///< How many cells in a hundred the scattering brush paints.
    Mirror mirror;
    bool snaps = false;
    Lattice lattice;
    int swatch = 0; ///< Which colour of an indexed palette its sliders edit.

    bool isPainting() const
    {
        return tool == Tool::Brush || tool == Tool::Line || tool == Tool::Rectangle
               || tool == Tool::Fill || tool == Tool::Ellipse || tool == Tool::Scatter;
    }

    /// Whether `cell` itself is in hand, and no entity, stamp or terrain.
    bool holdsTile() const { return tool != Tool::Entity && !stamp && terrain.isEmpty(); }

    /// Paints with this from now on, in the present tool if that paints.
    void take(Cell brush)
    {
        cell = brush;
        stamp.reset();
        terrain.clear();
        tool = isPainting() ? tool : Tool::Brush;
    }

    void take(Clip brush)
    {
        stamp = std::move(brush);
        terrain.clear();
        tool = Tool::Brush;
    }

    /// As much of the stamp as gets painted.
    Clip usableStamp() const { return stamp->only(layers); }
};

/// How much room play-test takes.
enum class PlaySize : std::uint8_t { Canvas, Window, Screen };

/// What the canvas shows.
struct ViewOptions
{
    bool grid = true;
    bool rawPixels = false;
    bool repeats = true;
    bool guides = true;
    bool problems = true;
    bool route = false;
    bool reach = false;
    bool camera = false;
    bool markers = true;
    bool minimap = true;
    std::optional<LevelId> underlay; ///< Another level of the bank, shown faintly.
    PlaySize playSize = PlaySize::Canvas;
};

} // namespace tw

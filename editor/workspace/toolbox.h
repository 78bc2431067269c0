#pragma once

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
};

/// What the pointer does on the canvas.
struct Toolbox
{
    static constexpr int largestBrush = 32;

    Tool tool = Tool::Brush;
    Cell cell{};
    /// While there is one, it is painted instead of `cell`.
    std::optional<Clip> stamp;
    QString entityKind;
    int size = 1;
    bool fillsRectangle = false;
    Mirror mirror;
    bool snaps = false;
    Lattice lattice;

    bool isPainting() const
    {
        return tool == Tool::Brush || tool == Tool::Line || tool == Tool::Rectangle
               || tool == Tool::Fill;
    }

    /// Paints with this from now on, in the present tool if that paints.
    void take(Cell brush)
    {
        cell = brush;
        stamp.reset();
        tool = isPainting() ? tool : Tool::Brush;
    }

    void take(Clip brush)
    {
        stamp = std::move(brush);
        tool = Tool::Brush;
    }

    /// A stamp repeats from the lattice when snapping, else from `origin`.
    Ink ink(Point origin) const
    {
        return stamp ? Ink(Pattern{*stamp, snaps ? lattice.offset : origin}) : Ink(cell);
    }
};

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
};

} // namespace tw

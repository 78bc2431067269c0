#include "io/formats/tiled/shapes.h"

#include <QPainterPath>

namespace tw::tiled {
namespace {

constexpr std::array<QStringView, 6> shapeNames{u"polygon", u"polyline", u"ellipse",
                                                u"capsule", u"point",    u"text"};

/// XML says so with an element, and JSON with a flag.
bool isShape(const Node &object, QStringView shape)
{
    return object.child(shape) || object.value(shape) == u"true";
}

QPolygonF cornersOf(const Node &object, QStringView shape)
{
    QPolygonF corners;
    for (const Node *child : object.childrenAt(shape)) {
        if (!child->has(u"points"))
            corners.append({child->value(u"x").toDouble(), child->value(u"y").toDouble()});
        for (const QString &pair : child->value(u"points").split(u' ', Qt::SkipEmptyParts))
            corners.append({pair.section(u',', 0, 0).toDouble(), pair.section(u',', 1).toDouble()});
    }
    return corners;
}

} // namespace

bool isLine(const Node &object)
{
    return isShape(object, u"polyline");
}

Node withDefaults(const Node &own, const Node &defaults)
{
    Node node{own.tag, own.line, own.attributes, own.children};
    const bool hasShape =
        std::ranges::any_of(shapeNames, [&](QStringView name) { return isShape(own, name); });
    const auto isTaken = [hasShape](QStringView name) {
        return name != u"properties" && !(hasShape && std::ranges::count(shapeNames, name) > 0);
    };
    std::ranges::copy_if(defaults.children, std::back_inserter(node.children), isTaken, &Node::tag);
    // The first of a name counts, so the object's own attributes win.
    std::ranges::copy_if(defaults.attributes, std::back_inserter(node.attributes),
                         [&](const auto &attribute) { return isTaken(attribute.first); });
    return node;
}

QPolygonF shapeOf(const Node &object, const QRectF &box)
{
    if (isShape(object, u"polygon") || isLine(object))
        return cornersOf(object, isLine(object) ? u"polyline" : u"polygon");
    if (box.isEmpty() || isShape(object, u"text"))
        return {};
    if (!isShape(object, u"ellipse"))
        return box;
    // Drawn at a fixed size, so that the number of corners does not depend on the file.
    constexpr double side = 32;
    QPainterPath circle;
    circle.addEllipse(0, 0, side, side);
    return QTransform::fromTranslate(box.x(), box.y())
        .scale(box.width() / side, box.height() / side)
        .map(circle.toFillPolygon());
}

} // namespace tw::tiled

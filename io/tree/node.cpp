#include "io/tree/node.h"

#include "model/base/tr.h"

#include <cmath>

namespace tw::tree {

bool Node::has(QStringView name) const
{
    return std::ranges::any_of(attributes, [&](const auto &pair) { return pair.first == name; });
}

QString Node::value(QStringView name) const
{
    for (const auto &[key, content] : attributes) {
        if (key == name)
            return content;
    }
    return {};
}

QStringList Node::values(QStringView name) const
{
    QStringList items;
    for (const auto &[key, content] : attributes) {
        if (key == name)
            items += content.split(u',');
    }
    return items;
}

void Node::set(const QString &name, const QString &value)
{
    std::erase_if(attributes, [&](const auto &pair) { return pair.first == name; });
    attributes.emplace_back(name, value);
}

const Node *Node::child(QStringView childTag) const
{
    const auto found =
        std::ranges::find_if(children, [&](const Node &node) { return node.tag == childTag; });
    return found == children.end() ? nullptr : &*found;
}

std::vector<const Node *> Node::childrenAt(QStringView childTag) const
{
    std::vector<const Node *> found;
    for (const Node &node : children) {
        if (node.tag == childTag)
            found.push_back(&node);
    }
    return found;
}

std::int64_t Numbers::whole(const Node &node, QStringView name,
                            std::optional<std::int64_t> fallback, std::int64_t least,
                            std::int64_t most)
{
    if (!node.has(name) && fallback)
        return *fallback;
    bool isNumber = false;
    const double number = node.value(name).toDouble(&isNumber);
    if (isNumber && number == std::floor(number) && number >= static_cast<double>(least)
        && number <= static_cast<double>(most)) {
        return static_cast<std::int64_t>(number);
    }
    if (!m_fault) {
        m_fault = node.error(
            node.has(name) ? Tr::tr("\"%1\" must be a whole number from %2 to %3, not \"%4\".")
                                 .arg(name, QString::number(least), QString::number(most),
                                      node.value(name).left(40))
                           : Tr::tr("The %1 has no \"%2\".").arg(node.tag, name));
    }
    return least;
}

int Numbers::count(const Node &node, QStringView name)
{
    return static_cast<int>(whole(node, name, 0, 0, 1 << 28));
}

std::uint32_t Numbers::id(const Node &node, QStringView name)
{
    return static_cast<std::uint32_t>(whole(node, name, 0, 0, 0xffffffff));
}

double Numbers::real(const Node &node, QStringView name, double fallback)
{
    if (!node.has(name))
        return fallback;
    constexpr double farthest = 1e12;
    bool isNumber = false;
    const double number = node.value(name).toDouble(&isNumber);
    if (isNumber && std::abs(number) <= farthest)
        return number;
    if (!m_fault) {
        m_fault = node.error(
            Tr::tr("\"%1\" must be a number, not \"%2\".").arg(name, node.value(name).left(40)));
    }
    return fallback;
}

} // namespace tw::tree

#pragma once

#include "model/base/result.h"

#include <vector>

namespace tw::tree {

/// An element of XML, or an object of JSON.
struct Node
{
    QString tag;
    int line = 1;
    std::vector<std::pair<QString, QString>> attributes;
    std::vector<Node> children;
    QByteArray text; ///< It starts on `line`.

    bool has(QStringView name) const;
    /// Empty if it has none of that name.
    QString value(QStringView name) const;
    void set(const QString &name, const QString &value);
    /// The items of an array of scalars, or of a list with commas.
    QStringList values(QStringView name) const;
    /// The first with that tag, or null.
    const Node *child(QStringView childTag) const;
    std::vector<const Node *> childrenAt(QStringView childTag) const;

    Error error(const QString &cause) const { return {.line = line, .cause = cause}; }
};

/// Reads numbers from attributes and keeps the first fault, so that a caller checks just once.
class Numbers
{
public:
    /// Without `fallback`, the attribute must be there.
    std::int64_t whole(const Node &node, QStringView name, std::optional<std::int64_t> fallback,
                       std::int64_t least, std::int64_t most);
    /// A size or a count: 0 if it is absent.
    int count(const Node &node, QStringView name);
    /// Any number of 32 bits without a sign: 0 if it is absent.
    std::uint32_t id(const Node &node, QStringView name);
    double real(const Node &node, QStringView name, double fallback = 0);

    const std::optional<Error> &fault() const { return m_fault; }

private:
    std::optional<Error> m_fault;
};

} // namespace tw::tree

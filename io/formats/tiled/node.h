#pragma once

#include "model/base/blob.h"

#include <vector>

namespace tw::tiled {

/// An element of a Tiled file. JSON is read into the shape that the XML has, so that one reader
/// understands both.
struct Node
{
    QString tag;
    int line = 1;
    std::vector<std::pair<QString, QString>> attributes;
    std::vector<Node> children;
    QByteArray text; ///< It starts on `line`. Cells listed one by one are here too, as CSV.

    bool has(QStringView name) const;
    /// Empty if it has none of that name.
    QString value(QStringView name) const;
    void set(const QString &name, const QString &value);
    /// The first with that tag, or null.
    const Node *child(QStringView childTag) const;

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
    std::uint32_t gid(const Node &node, QStringView name);
    double real(const Node &node, QStringView name, double fallback = 0);

    const std::optional<Error> &fault() const { return m_fault; }

private:
    std::optional<Error> m_fault;
};

/// Sees the root's attributes as early as the syntax allows, and can refuse the file.
using RootCheck = std::function<Status(const Node &)>;

/// Reads XML or JSON, whichever the file is. The root of JSON gets `jsonTag` unless it has a type.
Result<Node> parseFile(const Blob &file, const QString &jsonTag, const RootCheck &check = {});
Result<Node> parseXml(const QByteArray &bytes, const RootCheck &check);
Result<Node> parseJson(const QByteArray &bytes, const QString &rootTag);

/// Converts UTF-16. Anything else is passed on as it is, so that a large file is not copied.
QByteArray jsonAsUtf8(const QByteArray &bytes);

/// For `bytes` that could not be parsed: the conflict that version control left in them, if any.
Error orMergeConflict(const Error &error, const QByteArray &bytes);

/// What a JSON file's reader treats specially.
struct JsonDialect
{
    /// Whether the value at this key of an object holds cells. It then becomes a child "data".
    std::function<bool(const Node &owner, const QString &key)> holdsCells;
    /// Values at these keys are passed over, and do not count towards the limit on elements.
    QStringList skippedKeys;
    /// Each object at this key is given to `fold`, which keeps what it needs of it in the owner's
    /// text. So any number of them take little memory, and they do not count either.
    QString foldedKey;
    std::function<Status(Node &owner, const Node &item)> fold;
};
/// JSON as it stands: scalars become attributes, and objects become children that are tagged with
/// their key. The numbers of an array are one attribute, with commas; its other items one each.
Result<Node> parseJsonTree(const QByteArray &bytes, const JsonDialect &dialect);

/// Refuses a file that is nested too deeply or has too many elements.
Status checkExtent(qsizetype depth, int nodeCount, int line);

/// The start of a file as text, from its first character that is neither a space nor a comment of
/// JSON's.
QString openingOf(const QByteArray &start);

} // namespace tw::tiled

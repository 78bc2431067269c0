#pragma once

#include "io/tree/node.h"

#include <functional>

/// Reading other programs' JSON and XML. A list of cells stays one text, with commas, so that a
/// large map takes no more memory than its file.
namespace tw::tree {

struct JsonDialect
{
    /// Whether the value at this key of an object holds cells. It then becomes a child "data",
    /// whose "encoding" is "csv" for an array and "base64" for a string.
    std::function<bool(const Node &owner, const QString &key)> holdsCells;
    /// Values at these keys are passed over, and do not count towards the limit on elements.
    QStringList skippedKeys;
    /// Each object at this key is given to `fold`, which keeps what it needs of it in the owner's
    /// text. So any number of them take little memory, and they do not count either.
    QString foldedKey;
    std::function<Status(Node &owner, const Node &item)> fold;
};
/// Scalars become attributes, and objects become children that are tagged with their key. The
/// numbers of an array are one attribute, with commas; its other items one each.
Result<Node> parseJson(const QByteArray &bytes, const JsonDialect &dialect);

struct XmlDialect
{
    /// The tags of elements that hold cells, and of a single cell in them with its attribute.
    QStringList cellLists;
    QString cellTag;
    QString cellAttribute;
    /// Sees the root's attributes before the rest is read, and can refuse the file. May be empty.
    std::function<Status(const Node &)> checkRoot;
};
Result<Node> parseXml(const QByteArray &bytes, const XmlDialect &dialect);

/// The start of a file as text, from its first character that is neither a space nor a comment of
/// JSON's.
QString openingOf(const QByteArray &start);

/// For both parsers: refuses a file that is nested too deeply or has too many elements.
Status checkExtent(qsizetype depth, int nodeCount, int line);
/// For `bytes` that could not be parsed: a plainer cause than `error`, if there is one.
Error plainestError(const Error &error, const QByteArray &bytes);

} // namespace tw::tree

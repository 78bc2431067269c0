#include "io/formats/tiled/node.h"

#include "io/text/textfile.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QRegularExpression>

#include <cmath>

namespace tw::tiled {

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

std::uint32_t Numbers::gid(const Node &node, QStringView name)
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

Status checkExtent(qsizetype depth, int nodeCount, int line)
{
    constexpr int mostNodes = 400'000;
    if (depth > limits::nesting) {
        return Error{
            .line = line,
            .cause =
                Tr::tr("It is nested too deeply: the limit is %1 levels.").arg(limits::nesting)};
    }
    if (nodeCount > mostNodes) {
        return Error{.line = line,
                     .cause = Tr::tr("It has too many elements: the limit is %1.").arg(mostNodes)};
    }
    return Done{};
}

QString openingOf(const QByteArray &start)
{
    static const QRegularExpression comments(R"(\A(?:\s++|//\N*+|/\*[\s\S]*?\*/)++)");
    return StoredText::decode(start).text.remove(comments);
}

QByteArray jsonAsUtf8(const QByteArray &bytes)
{
    const bool isWide = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)
                        != QStringConverter::Utf8;
    return isWide ? StoredText::decode(bytes).text.toUtf8() : bytes;
}

Error orMergeConflict(const Error &error, const QByteArray &bytes)
{
    if (!bytes.contains("<<<<<<<"))
        return error;
    const Status resolved = requireNoConflict(QString::fromUtf8(bytes));
    return resolved ? error : resolved.error();
}

Result<Node> parseFile(const Blob &file, const QString &jsonTag, const RootCheck &check)
{
    const Result<QByteArray> start = file.readPart(0, 1024);
    if (!start)
        return start.error();
    if (start->isEmpty())
        return Error{.line = 1, .cause = Tr::tr("The file is empty.")};
    const bool isJson = openingOf(*start).startsWith(u'{') || start->trimmed().startsWith('/');
    const Result<QByteArray> bytes = file.read(isJson ? limits::tmjBytes : limits::fileBytes);
    if (!bytes)
        return bytes.error();
    if (!isJson)
        return parseXml(*bytes, check);
    Result<Node> root = parseJson(jsonAsUtf8(*bytes), jsonTag);
    if (root && check) {
        if (const Status checked = check(*root); !checked)
            return checked.error();
    }
    return root;
}

} // namespace tw::tiled

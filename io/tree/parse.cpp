#include "io/tree/parse.h"

#include "io/text/textfile.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QRegularExpression>

namespace tw::tree {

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

Error plainestError(const Error &error, const QByteArray &bytes)
{
    if (bytes.isEmpty())
        return {.line = 1, .cause = Tr::tr("The file is empty.")};
    if (!bytes.contains("<<<<<<<"))
        return error;
    const Status resolved = requireNoConflict(QString::fromUtf8(bytes));
    if (!resolved)
        return resolved.error();
    return error;
}

} // namespace tw::tree

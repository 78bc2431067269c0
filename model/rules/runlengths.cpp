#include "model/rules/runlengths.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

#include <vector>

namespace tw::rules {

namespace {

constexpr qsizetype mostMovesWrittenOut = limits::textBytes;

struct MoveGroup
{
    qsizetype start = 0;
    qsizetype count = 1;
};

Error countWithoutMove()
{
    return {.cause = Tr::tr("A count in the moves must be 1 or more, and stand before a move or a "
                            "bracket, as in 3r2(ul).")};
}

Error unpairedBracket()
{
    return {.cause = Tr::tr("A bracket in the moves has no partner.")};
}

Status repeatTheEnd(QString &written, MoveGroup group)
{
    if (group.start + (written.size() - group.start) * group.count > mostMovesWrittenOut)
        return Error{
            .cause = Tr::tr("There are too many moves: the limit is %1.").arg(mostMovesWrittenOut)};
    if (group.count > 1)
        written += written.sliced(group.start).repeated(group.count - 1);
    return Done{};
}

} // namespace

Result<QString> withRunsWrittenOut(const QString &moves)
{
    QString written;
    std::vector<MoveGroup> open;
    std::optional<qsizetype> count;
    for (const QChar sign : moves) {
        if (sign.isSpace())
            continue;
        if (sign >= u'0' && sign <= u'9') {
            count = std::min(10 * count.value_or(0) + sign.digitValue(), mostMovesWrittenOut + 1);
            continue;
        }
        if (count == 0 || (count && sign == u')'))
            return countWithoutMove();
        if (sign != u')')
            open.push_back({written.size(), std::exchange(count, {}).value_or(1)});
        if (sign == u'(')
            continue;
        if (open.empty())
            return unpairedBracket();
        if (sign != u')')
            written.append(sign);
        if (const Status repeated = repeatTheEnd(written, open.back()); !repeated)
            return repeated.error();
        open.pop_back();
    }
    if (count)
        return countWithoutMove();
    if (!open.empty())
        return unpairedBracket();
    return written;
}

} // namespace tw::rules

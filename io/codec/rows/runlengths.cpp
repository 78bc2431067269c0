#include "io/codec/rows/rowsyntax.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace tw::described {

std::optional<QString> withRunsExpanded(QStringView row, qsizetype most)
{
    struct Group
    {
        qsizetype begin = 0;
        qsizetype count = 1;
    };
    std::vector<Group> open;
    QString expanded;
    std::optional<qsizetype> count;
    const auto repeat = [&](Group group) {
        const QString unit = expanded.mid(group.begin);
        for (qsizetype done = 1; done < group.count && expanded.size() < most; ++done)
            expanded += unit;
    };
    for (const QChar character : row) {
        if (expanded.size() >= most)
            return expanded.left(most);
        if (character >= u'0' && character <= u'9') {
            count = std::min(10 * count.value_or(0) + character.digitValue(), most);
            continue;
        }
        const Group group{expanded.size(), std::exchange(count, {}).value_or(1)};
        if (group.count == 0 || (character == u')' && (open.empty() || group.count > 1)))
            return {};
        if (character == u'(') {
            open.push_back(group);
        } else if (character != u')') {
            expanded += character;
            repeat(group);
        } else if (open.back().begin == expanded.size()) {
            return {};
        } else {
            repeat(open.back());
            open.pop_back();
        }
    }
    return count || !open.empty() ? std::nullopt : std::optional(expanded.left(most));
}

QString withRunsCounted(QStringView row, int shortest)
{
    QString counted;
    for (auto begin = row.begin(), end = begin; begin != row.end(); begin = end) {
        end = std::find_if(begin, row.end(), [&](QChar other) { return other != *begin; });
        counted += end - begin < shortest ? QString(end - begin, *begin)
                                          : QString::number(end - begin) + *begin;
    }
    return counted;
}

} // namespace tw::described

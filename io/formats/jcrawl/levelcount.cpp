#include "io/formats/jcrawl/levelcount.h"

#include "model/base/tr.h"

namespace tw::jcrawl {

std::optional<Problem> firstCountProblem(std::optional<int> count, int files)
{
    const int played = count.value_or(1);
    if (played == files)
        return {};
    const QString message =
        played < 1 ? Tr::tr("The level count is %1, which the game takes for 1.")
        : played > files
            ? Tr::tr("The level count is %1, so the game crashes after the %n file(s) that it "
                     "finds.",
                     nullptr, files)
            : Tr::tr("The level count is %1, so the game ends before it has played all %n file(s).",
                     nullptr, files);
    return Problem{.code = levelCountCode,
                   .severity = played > files ? Severity::Error : Severity::Warning,
                   .message = message.arg(played),
                   .fix = Fix{Tr::tr("Set the count to %1").arg(files),
                              BankEdit([files](Bank &bank) { bank.playCount = files; })}};
}

Problem laterCountProblem(int count, int files)
{
    return {.code = levelCountCode,
            .severity = count > files ? Severity::Error : Severity::Warning,
            .message = Tr::tr("This file has a level count of %1, which replaces that of level.txt "
                              "when it loads.")
                           .arg(count)};
}

} // namespace tw::jcrawl

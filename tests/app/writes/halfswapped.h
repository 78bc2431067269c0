#pragma once

#include "io/files/bankfiles.h"
#include "tests/support/child.h"
#include "tests/support/files.h"
#include "tests/support/system.h"

namespace tw::test {

/// Exchanges two files of a folder, and dies when only the first has been replaced.
inline const Child halfSwapping{"half-swap", [](const QStringList &words) {
                                    const QString first = joinPath(words[0], words[1]);
                                    const Blob one(bytesOf(first));
                                    const Blob two(bytesOf(joinPath(words[0], words[2])));
                                    std::ignore =
                                        Store(words[0], {{words[1], one}, {words[2], two}})
                                            .save({{words[1], two}, {words[2], one}}, [&] {
                                                if (Blob(bytesOf(first)) == two)
                                                    dieAtOnce();
                                                return true;
                                            });
                                }};

} // namespace tw::test

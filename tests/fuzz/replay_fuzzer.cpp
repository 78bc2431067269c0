#include "io/replay/replay.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    if (const tw::Result<tw::Replay> replay = tw::readReplay(bytes)) {
        const tw::Result<tw::Replay> again = tw::readReplay(tw::writeReplay(*replay));
        if (!again || again->options != replay->options || again->moves != replay->moves)
            std::abort();
    }
    return 0;
}

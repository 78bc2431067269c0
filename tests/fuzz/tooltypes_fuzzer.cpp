#include "io/tooltypes/tooltypes.h"

using namespace tw;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const Result<ToolTypes> keys =
        readToolTypes(Blob(QByteArray(data, static_cast<qsizetype>(size))));
    const Result<QByteArray> written = keys ? writeToolTypes(*keys) : keys.error();
    if (written && *readToolTypes(Blob(*written)) != *keys)
        std::abort();
    return 0;
}

#include "io/formats/tooltypes/tooltypes.h"

using namespace tw;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    std::ignore = KeyBinding::fromText(QString::fromUtf8(bytes));
    const Result<ToolTypes> keys = readToolTypes(Blob(bytes));
    const Result<QByteArray> written = keys ? writeToolTypes(*keys) : keys.error();
    if (written && *readToolTypes(Blob(*written)) != *keys)
        std::abort();
    return 0;
}

#include "io/formats/archives.h"

using namespace tw;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const MemorySource source({{"a.zip", Blob(QByteArray(data, static_cast<qsizetype>(size)))}});
    if (const Result<Loaded> loaded = zipFormat().read(source, {{}, "a.zip"}))
        std::ignore = zipFormat().write(loaded->bank, {.name = "a.zip"});
    return 0;
}

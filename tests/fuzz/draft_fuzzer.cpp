#include "io/formats/described/draft/draft.h"
#include "io/games/discovery.h"

/// Whatever is drafted must be a description that can be read.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace tw;
    const MemorySource source({{"/game/level", Blob(QByteArray(reinterpret_cast<const char *>(data),
                                                               static_cast<qsizetype>(size)))}});
    const Result<described::Draft> draft = described::draftDescription(source, {"/game/level"});
    if (draft && !described::readDescriptions(draft->text.toUtf8(), fetcherFor(source, "/game")))
        std::abort();
    return 0;
}

#include "io/formats/ldtk/format.h"
#include "model/games/catalogue.h"
#include "model/guess/guess.h"

#include <cstdlib>

/// Reads the bytes as a project, which may name itself as a level's file. What opens must also be
/// guessed at and fitted.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const tw::Blob bytes(
        QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)));
    const tw::Result<tw::Loaded> loaded =
        tw::ldtk::format().read(tw::MemorySource(tw::FileSet{{"m", bytes}}), {{}, "m"});
    if (!loaded)
        return 0;
    const tw::Mapping mapping = withGuesses({.to = tw::findGame("jcrawl")}, *loaded->foreign);
    if (!convert(*loaded->foreign, {.mapping = mapping, .fits = true}))
        std::abort();
    return 0;
}

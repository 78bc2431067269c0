#include "io/formats/tiled/formats.h"

#include <cstdlib>

/// Reads the bytes as a map, which may name itself as its tileset or template. What opens must
/// also be written.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const tw::Blob bytes(
        QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)));
    const tw::MemorySource source(tw::FileSet{{"m", bytes}});
    const tw::Format &format = tw::tiled::tmxFormat();
    std::ignore = format.locate(source, "m");
    const tw::Result<tw::Loaded> loaded = format.read(source, {{}, "m"});
    if (loaded && !format.write(loaded->bank, {.name = "m"}))
        std::abort();
    return 0;
}

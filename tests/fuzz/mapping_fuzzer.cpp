#include "model/convert/mapping.h"

#include <cstdlib>

/// A mapping that is read must come back from its own JSON.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const auto mapping = tw::Mapping::fromJson(
        QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)));
    if (mapping && !tw::Mapping::fromJson(mapping->toJson()))
        std::abort();
    return 0;
}

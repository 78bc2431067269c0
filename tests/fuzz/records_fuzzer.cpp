#include "io/clip/stampfile.h"
#include "io/disk/journal.h"
#include "io/install/record.h"

#include <cstdlib>

/// The stamp library (and so the clipboard), the writer's journal and the install record. What is
/// read must come back from its own encoding.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace tw;
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    if (const auto stamps = readStamps(bytes)) {
        if (const auto again = readStamps(writeStamps(*stamps)); !again || *again != *stamps)
            std::abort();
    }
    if (const auto journal = Journal::decode({}, bytes);
        journal && !Journal::decode({}, journal->encode()))
        std::abort();
    if (const auto record = InstallRecord::decode(bytes);
        record && !InstallRecord::decode(record->encode()))
        std::abort();
    return 0;
}

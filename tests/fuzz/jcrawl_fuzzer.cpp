#include "io/formats/jcrawl/levelfile.h"
#include "model/games/jcrawl/game.h"

#include <cstdlib>

/// Whatever opens must check and play without a fault, and save as what was shown.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace tw;
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    const Result<Level> level = jcrawl::codec().read({{"level.txt", Blob(bytes)}});
    if (!level || level->origin->unreadableLine())
        return 0;
    jcrawl::game().check(*level, Purpose::Played);
    jcrawl::game().guides(*level);
    if (const auto play = jcrawl::game().startPlay(*level, {})) {
        for (int tick = 0; tick < 60; ++tick)
            (*play)->step(static_cast<Input>(tick % 32));
    }
    const Result<Blob> file = jcrawl::saveLevel(*level, 2);
    const Result<Level> saved = file ? jcrawl::codec().read({{"level.txt", *file}}) : file.error();
    if (!saved || *saved != *level
        || !std::ranges::all_of(saved->origin->problems, &Problem::outlivesSave))
        std::abort();
    return 0;
}

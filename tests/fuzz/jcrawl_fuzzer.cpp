#include "io/formats/jcrawl/levelfile.h"
#include "model/games/jcrawl/game.h"

#include <cstdlib>

/// Whatever opens must check and play without a fault, and save as what was shown.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace tw;
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    const Result<Level> level = jcrawl::readLevel("level.txt", Blob(bytes));
    if (!level)
        return 0;
    jcrawl::game().check(*level, Purpose::Played);
    jcrawl::game().guides(*level);
    if (const auto play = jcrawl::game().startPlay(*level, {})) {
        for (int tick = 0; tick < 60; ++tick)
            (*play)->step(static_cast<Input>(tick % 32));
    }
    const Result<Blob> file = jcrawl::writeLevel(*level, 2);
    const Result<Level> saved = file ? jcrawl::readLevel("level.txt", *file) : file.error();
    if (!saved || *saved != *level || !saved->origin->problems.empty())
        std::abort();
    return 0;
}

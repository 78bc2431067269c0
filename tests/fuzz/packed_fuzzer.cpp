#include "io/disk/disksource.h"
#include "io/games/discovery.h"
#include "model/edit/reshape.h"

/// The input is a level of each packed example. A level that reads is written at another size.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace tw;
    const Blob file(QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)));
    for (const char *example : {"binary", "run-lengths"}) {
        const Codec &codec =
            *loadGames(DiskSource(), QString(TILEWRIGHT_SOURCE_DIR "/examples/") + example)
                 ->front()
                 ->files()
                 .codec;
        const Result<std::vector<LevelRef>> levels = codec.levelsIn(file, "level", "level");
        if (const Result<Level> level = levels ? levels->front().load() : Error())
            std::ignore = codec.fileOf({levels->front().edited(reframed(
                                           *level, {{}, {3, 3}}, level->schema->grid().blank))},
                                       {}, file);
    }
    return 0;
}

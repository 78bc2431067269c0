#include "io/formats/registry.h"
#include "io/games/discovery.h"
#include "model/edit/reshape.h"

/// A description, then a NUL, then a level file. What opens must check, and save as it was.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace tw;
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    const qsizetype cut = bytes.indexOf('\0');
    const MemorySource source({{"level", Blob(bytes.mid(cut + 1))}});
    auto descriptions = described::readDescriptions(bytes.left(cut), fetcherFor(source, {}));
    if (!descriptions)
        return 0;
    const described::DescribedGame game(descriptions->front());
    game.check(game.emptyLevel(Size{5, 4}), Purpose::Played);
    const Format &format = game.fileFormat({});
    const Result<Loaded> loaded = format.read(source, {{}, "level"});
    if (!loaded)
        return 0;
    Bank touched = loaded->bank;
    Bank turned = loaded->bank;
    for (const auto &[slot, ref] : loaded->bank.levels) {
        const Result<Level> level = ref.load();
        if (!level || level->size().area() > 10'000)
            continue;
        for (const Problems &problems :
             {level->origin->problems, game.check(*level, Purpose::Played)}) {
            for (const Problem &problem : problems) {
                if (Level fixed = *level; problem.fix && problem.code != "wrong-size")
                    std::get<LevelEdit>(problem.fix->edit)(fixed);
            }
        }
        touched.put(slot, ref.touched());
        turned.put(slot, ref.edited(transformed(*level, GridIndex::Main, Transform::RotateRight)));
    }
    const WriteOptions options{"level", true, {}, loaded->files};
    const Result<Written> same = format.write(touched, options);
    if (!same || same->files != loaded->files)
        std::abort();
    std::ignore = format.write(turned, options);
    return 0;
}

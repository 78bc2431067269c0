#include "io/formats/described/draft/draft.h"
#include "model/edit/reshape.h"

/// The first byte chooses a language. Whatever is drafted for the rest must survive edits: each is
/// refused, or saved as a file that opens again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace tw;
    constexpr std::array names{"map.json", "map.xml", "map.js", "map.py",
                               "map.lua",  "map.scm", "map.txt"};
    if (size == 0)
        return 0;
    const QString name = names[data[0] % names.size()];
    const FileSet files{{"/game/" + name, Blob(QByteArray(reinterpret_cast<const char *>(data) + 1,
                                                          static_cast<qsizetype>(size) - 1))}};
    const Result<described::Survey> survey =
        described::surveyLevels(MemorySource(files), {"/game/" + name});
    if (!survey || survey->drafts.empty())
        return 0;
    // Not through `readBank`, whose games stay in memory for good.
    const Format &format =
        *dynamic_cast<const GameWithFiles &>(*survey->drafts.front().game).files().formats.back();
    const Result<Loaded> loaded = format.read(MemorySource(files), {"/game", name});
    const Result<Level> first = loaded ? loaded->bank.levels.begin()->second.load() : Error();
    if (!first)
        return 0;
    const int line = data[0] / 8 % 3;
    for (Level level : {withLinesInserted(*first, GridIndex::Main, Axis::Rows,
                                          std::min(line, first->size().height), 1),
                        withLinesInserted(*first, GridIndex::Main, Axis::Columns,
                                          std::min(line, first->size().width), 1),
                        reframed(*first, {{1, 1}, {2, 2}}, first->schema->grid().blank)}) {
        Bank bank = loaded->bank;
        bank.put(Slot::First, bank.find(Slot::First)->edited(level));
        level.origin.reset();
        if (format.info().packsLevels)
            bank.put(Slot{bank.count() + 1}, LevelRef(level));
        const Result<Written> written = format.write(bank, {name, true, {}, loaded->files});
        if (written
            && !format.read(MemorySource(placedUnder("/game", written->files)), {"/game", name}))
            std::abort();
    }
    return 0;
}

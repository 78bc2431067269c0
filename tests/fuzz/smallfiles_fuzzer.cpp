#include "io/clip/stampfile.h"
#include "io/disk/journal.h"
#include "io/snakepp/datafile.h"
#include "model/wave.h"

/// data.txt, music.wav, the stamp library and the writer's journal. A data.txt that we have written
/// must give the same values and no problem.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace tw;
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    std::ignore = readWave(Blob(bytes));
    std::ignore = readStamps(bytes);
    std::ignore = Journal::decode({}, bytes);

    const TextFile text = TextFile::decode(bytes);
    const Properties meant = snakepp::readData(text).properties;
    const snakepp::DataReading again =
        snakepp::readData(TextFile::decode(snakepp::writeData(meant, text)));
    if (again.properties != meant || !again.problems.empty())
        std::abort();
    return 0;
}

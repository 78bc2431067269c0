#include "io/formats/snakepp/datafile.h"
#include "model/base/wave.h"
#include "model/games/catalogue.h"

/// data.txt, music.wav and each game's moves. A data.txt that we have written must give the same
/// values and no problem, and moves must come back from their own text.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace tw;
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    std::ignore = readWave(Blob(bytes));
    for (const Game *game : allGames()) {
        const Result<Moves> moves = game->parseMoves(QString::fromUtf8(bytes.left(40)));
        if (moves && moves->size() < 10'000 && *game->parseMoves(game->movesText(*moves)) != *moves)
            std::abort();
    }

    const StoredText text = StoredText::decode(bytes);
    const Fields meant = snakepp::readData(text).properties;
    const snakepp::DataReading again =
        snakepp::readData(StoredText::decode(snakepp::writeData(meant, text)));
    if (again.properties != meant || !std::ranges::all_of(again.problems, &Problem::outlivesSave))
        std::abort();
    return 0;
}

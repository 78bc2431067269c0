#include "editor/play/music.h"

#include "model/game/game.h"

#include <QCoreApplication>
#include <QLibrary>

namespace tw {
namespace {

using LoopAudio = decltype(&tilewrightLoopAudio);

/// The module lies beside the program in a build folder, and under lib/ once installed.
LoopAudio findLoopAudio()
{
    for (const char *folder : {"/", "/../lib/tilewright/"}) {
        const QString path =
            QCoreApplication::applicationDirPath() + folder + "libtilewright_audio.so";
        if (const QFunctionPointer function = QLibrary::resolve(path, "tilewrightLoopAudio"))
            return reinterpret_cast<LoopAudio>(function);
    }
    return nullptr;
}

} // namespace

std::unique_ptr<AudioOutput> playMusic(const Level &level)
{
    for (const AttachmentSpec &spec : level.game->info().attachments) {
        const auto file = findIgnoringCase(level.attachments, spec.fileName);
        const Result<Wave> wave =
            spec.isMusic && file != level.attachments.end() ? readWave(file->second) : Error();
        const Result<QByteArray> samples =
            wave ? file->second.readPart(wave->dataOffset, wave->dataSize) : wave.error();
        if (const LoopAudio loop = samples ? findLoopAudio() : nullptr)
            return std::unique_ptr<AudioOutput>(loop(*wave, *samples));
    }
    return nullptr;
}

} // namespace tw

#include "editor/play/music.h"

#include "model/game/game.h"

namespace tw {

std::unique_ptr<AudioOutput> playMusic(const Level &level)
{
    for (const AttachmentSpec &spec : level.schema->attachments) {
        const auto file = findIgnoringCase(level.attachments, spec.fileName);
        if (!spec.isMusic || file == level.attachments.end())
            continue;
        const Result<Wave> wave = readWave(file->second);
        const Result<QByteArray> samples =
            wave ? file->second.readPart(wave->dataOffset, wave->dataSize) : wave.error();
        if (samples)
            return AudioOutput::start(*wave, *samples);
    }
    return nullptr;
}

} // namespace tw

#include "editor/play/music.h"

#ifdef TILEWRIGHT_HAS_AUDIO

#include "editor/play/loopdevice.h"
#include "model/game.h"
#include "model/wave.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace tw {

struct Music::Output
{
    Output(const QByteArray &bytes, const QAudioFormat &format) : samples(bytes), sink(format)
    {
        sink.start(&samples);
    }

    LoopDevice samples;
    QAudioSink sink;
};

Music::Music(const Level &level)
{
    for (const AttachmentSpec &spec : level.game->info().attachments) {
        const auto file = findIgnoringCase(level.attachments, spec.fileName);
        const Result<Wave> wave =
            spec.isMusic && file != level.attachments.end() ? readWave(file->second) : Error();
        if (!wave || QMediaDevices::defaultAudioOutput().isNull())
            continue;
        QAudioFormat format;
        format.setChannelCount(wave->channels);
        format.setSampleRate(wave->sampleRate);
        format.setSampleFormat(wave->bitsPerSample == 8 ? QAudioFormat::UInt8
                                                        : QAudioFormat::Int16);
        const qint64 wholeFrames = wave->dataSize - wave->dataSize % format.bytesPerFrame();
        if (const auto bytes = file->second.readPart(wave->dataOffset, wholeFrames);
            bytes && !bytes->isEmpty())
            m_output = std::make_unique<Output>(*bytes, format);
    }
}

void Music::setPaused(bool isPaused)
{
    if (m_output && isPaused)
        m_output->sink.suspend();
    else if (m_output)
        m_output->sink.resume();
}

Music::~Music() = default;

} // namespace tw

#else

namespace tw {

struct Music::Output
{};

Music::Music(const Level &) {}

void Music::setPaused(bool) {}

Music::~Music() = default;

} // namespace tw

#endif

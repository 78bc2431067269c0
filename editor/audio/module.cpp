#include "editor/audio/audiooutput.h"
#include "editor/audio/loopdevice.h"

#include <QAudioSink>
#include <QMediaDevices>

// Loaded only when there is music: linking Qt Multimedia would double the time that libraries take
// at every start.

namespace {

class SinkOutput final : public tw::AudioOutput
{
public:
    SinkOutput(const QByteArray &samples, const QAudioFormat &format)
        : m_samples(samples), m_sink(new QAudioSink(format))
    {
        m_sink->start(&m_samples);
    }

    /// Qt 6.4's PulseAudio sink handles events in its destructor. It aborts if it is still being
    /// fed then, and those events must not meet a window that is half-way through a change.
    ~SinkOutput() override
    {
        m_sink->stop();
        m_sink->deleteLater();
    }
    Q_DISABLE_COPY_MOVE(SinkOutput)

    void setPaused(bool isPaused) override
    {
        if (isPaused)
            m_sink->suspend();
        else
            m_sink->resume();
    }

private:
    tw::LoopDevice m_samples;
    QAudioSink *m_sink;
};

} // namespace

tw::AudioOutput *tilewrightLoopAudio(const tw::Wave &wave, const QByteArray &samples)
{
    QAudioFormat format;
    format.setChannelCount(wave.channels);
    format.setSampleRate(wave.sampleRate);
    format.setSampleFormat(wave.bitsPerSample == 8 ? QAudioFormat::UInt8 : QAudioFormat::Int16);
    const QByteArray wholeFrames = samples.chopped(samples.size() % format.bytesPerFrame());
    if (wholeFrames.isEmpty() || QMediaDevices::defaultAudioOutput().isNull())
        return nullptr;
    return new SinkOutput(wholeFrames, format);
}

#pragma once

#include "model/base/wave.h"

#include <memory>
#include <span>

namespace tw {

/// Gives the same bytes over and over. There must be some.
struct SampleLoop
{
    QByteArray bytes;
    qsizetype at = 0;

    void fill(std::span<char> into)
    {
        for (char &byte : into) {
            byte = bytes.at(at);
            at = (at + 1) % bytes.size();
        }
    }
};

/// Samples that loop for as long as it lives.
class AudioOutput
{
public:
    /// Null without SDL, a sound device or one whole frame of samples.
    static std::unique_ptr<AudioOutput> start(const Wave &wave, const QByteArray &samples);

    ~AudioOutput();
    Q_DISABLE_COPY_MOVE(AudioOutput)

    void setPaused(bool isPaused);

private:
    AudioOutput(const Wave &wave, const QByteArray &wholeFrames);

    SampleLoop m_samples;       ///< Read only on SDL's thread.
    std::uint32_t m_device = 0; ///< SDL's number for it, or zero if it could not be opened.
};

} // namespace tw

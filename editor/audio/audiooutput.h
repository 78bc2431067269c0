#pragma once

#include "model/base/wave.h"

namespace tw {

/// Samples that loop for as long as it lives.
class AudioOutput
{
public:
    virtual ~AudioOutput() = default;
    virtual void setPaused(bool isPaused) = 0;
};

} // namespace tw

/// The one function of the audio module. Null without a sound device; otherwise the caller's to
/// delete.
extern "C" Q_DECL_EXPORT tw::AudioOutput *tilewrightLoopAudio(const tw::Wave &wave,
                                                              const QByteArray &samples);

#include "editor/audio/audiooutput.h"

#include "editor/audio/sdl.h"

namespace tw {

std::unique_ptr<AudioOutput> AudioOutput::start(const Wave &wave, const QByteArray &samples)
{
    const int frameBytes = wave.channels * wave.bitsPerSample / 8;
    if (samples.size() < frameBytes || !sdlLibrary().isLoaded()
        || TILEWRIGHT_SDL(InitSubSystem)(SDL_INIT_AUDIO) != 0)
        return nullptr;
    std::unique_ptr<AudioOutput> output(
        new AudioOutput(wave, samples.chopped(samples.size() % frameBytes)));
    if (output->m_device == 0)
        return nullptr;
    output->setPaused(false);
    return output;
}

AudioOutput::AudioOutput(const Wave &wave, const QByteArray &wholeFrames) : m_samples{wholeFrames}
{
    SDL_AudioSpec format{};
    format.freq = wave.sampleRate;
    format.format = wave.bitsPerSample == 8 ? AUDIO_U8 : AUDIO_S16LSB;
    format.channels = static_cast<Uint8>(wave.channels);
    format.userdata = &m_samples;
    format.callback = [](void *samples, Uint8 *into, int length) {
        static_cast<SampleLoop *>(samples)->fill(
            {reinterpret_cast<char *>(into), static_cast<std::size_t>(length)});
    };
    m_device = TILEWRIGHT_SDL(OpenAudioDevice)(nullptr, 0, &format, nullptr, 0);
}

AudioOutput::~AudioOutput()
{
    if (m_device != 0)
        TILEWRIGHT_SDL(CloseAudioDevice)(m_device);
    TILEWRIGHT_SDL(QuitSubSystem)(SDL_INIT_AUDIO);
}

void AudioOutput::setPaused(bool isPaused)
{
    TILEWRIGHT_SDL(PauseAudioDevice)(m_device, isPaused ? 1 : 0);
}

} // namespace tw

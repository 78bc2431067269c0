#pragma once

#include "model/level.h"

namespace tw {

/// Loops a level's music for as long as it lives. Without music, a sound device or Qt Multimedia
/// it is silent.
class Music
{
public:
    explicit Music(const Level &level);
    ~Music();
    Q_DISABLE_COPY_MOVE(Music)

    void setPaused(bool isPaused);

private:
    struct Output;
    std::unique_ptr<Output> m_output;
};

} // namespace tw

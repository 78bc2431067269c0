#pragma once

#include "io/codec/codec.h"

namespace tw {

/// The channel of a picture that each layer is. Empty if a cell is a whole pixel.
using LayerChannels = std::vector<Channel>;

Grid channelOf(const Grid &pixels, Channel channel);
/// The layers put together, as a save would store them.
Grid storedPixels(const LayerChannels &channels, const Level &level);

/// Levels whose cells are pixels, or channels of pixels. A picture keeps its form, and a new one
/// takes its neighbour's.
class PixelsCodec final : public Codec
{
public:
    PixelsCodec(const Game &game, LayerChannels channels);

    bool isPicture() const override { return true; }
    Result<Level> read(const FileSet &files) const override;

private:
    Result<Encoded> encode(Level &level, const Destination &to) const override;
    Level levelOf(const Grid &pixels) const;

    LayerChannels m_channels;
};

} // namespace tw

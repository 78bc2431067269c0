#pragma once

#include "io/image/picture.h"

namespace tw {

/// One pixel as its file stores it: a palette index, or the bits of all its channels.
enum class StoredPixel : std::uint64_t {};

/// A picture file taken apart, so that it can be put together again with other pixels and nothing
/// else changed.
class StoredPicture
{
public:
    /// Fills `row` with the samples of row `y`.
    using SampleRows = std::function<void(int y, std::span<StoredPixel> row)>;

    StoredPicture() = default;
    virtual ~StoredPicture() = default;
    Q_DISABLE_COPY_MOVE(StoredPicture)

    virtual StoredPixel at(Point pixel) const = 0;
    /// Nothing if the file cannot hold just this colour. A palette grows if it has room.
    virtual std::optional<StoredPixel> sampleFor(Cell colour) = 0;
    virtual Result<QByteArray> fileWith(Size size, const SampleRows &rows) const = 0;

    /// What sets a sample apart from the `usual` one of its colour; 0 for that one.
    virtual std::uint32_t differenceOf(StoredPixel sample, StoredPixel usual) const
    {
        return static_cast<std::uint32_t>(sample) ^ static_cast<std::uint32_t>(usual);
    }
    virtual StoredPixel withDifference(StoredPixel usual, std::uint32_t difference) const
    {
        return StoredPixel{static_cast<std::uint32_t>(usual) ^ difference};
    }
};

/// `bytes` must be a picture that `readPng` or `readBmp` takes, and `pixels` what that gives.
Result<std::unique_ptr<StoredPicture>> storedPng(const QByteArray &bytes, const Grid &pixels);
Result<std::unique_ptr<StoredPicture>> storedBmp(const QByteArray &bytes);

/// The colours that a file's indices stand for.
struct ColourTable
{
    std::vector<Cell> colours;
    std::size_t capacity = 0;

    /// Adds a colour that it lacks, if there is room.
    std::optional<StoredPixel> indexFor(Cell colour)
    {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(colours, colour) - colours.begin());
        if (index >= capacity)
            return {};
        if (index == colours.size())
            colours.push_back(colour);
        return StoredPixel{index};
    }
};

/// `pixels` with 8 bits a channel, and with those chunks of the PNG `model` that suit any colours.
Result<QByteArray> fullColourPng(const QByteArray &model, const Grid &pixels, Alpha alpha);

} // namespace tw

#include "editor/convert/trial.h"

#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "editor/convert/sourcepictures.h"
#include "editor/widgets/progress.h"
#include "model/base/tr.h"
#include "model/convert/conversion.h"
#include "model/guess/guess.h"

namespace tw {

/// Keeps what it has read and drawn of the shown input. Only one request runs at a time.
class ConversionTrial::Worker
{
public:
    explicit Worker(Convertibles inputs) : m_inputs(std::move(inputs)) {}

    Result<Preview> run(Request request)
    {
        const Convertible &input = m_inputs.levels[request.shown];
        if (std::exchange(m_shown, request.shown) != request.shown) {
            m_before = {};
            m_pixels.reset();
        }
        ConversionOptions &options = request.options;
        options.mapping =
            withGuesses(options.mapping, request.isForAll ? m_inputs : Convertibles{{input}});
        const Status ready =
            input.picture() ? preparePicture(input, options) : prepare(input, options);
        if (!ready)
            return ready.error().orIn(input.file);

        if (input.picture() && request.proposesShade)
            options.hasDarkWalls = seemsToHaveDarkWalls(*m_before.source);
        Preview preview{m_before, withImpliedRules(*m_before.source, options), options.hasDarkWalls,
                        convert(*m_before.source, options)};
        preview.picture = thumbnailOf(preview.conversion.level);
        preview.listed = preview.conversion.losses;
        std::ranges::copy_if(m_inputs.losses, std::back_inserter(preview.listed),
                             [&](const Loss &loss) { return loss.slot == input.slot; });
        if (request.isForAll) {
            const Result<BankConversion> whole = convert(m_inputs, options);
            if (!whole)
                return whole.error();
            preview.wholeBank = whole->bank;
            preview.listed = whole->losses;
        }
        return preview;
    }

private:
    static constexpr QSize previewPixels{900, 600};

    static QImage thumbnailOf(const Level &level)
    {
        return renderThumbnail({level, Look()}, GridIndex::Main, previewPixels);
    }

    Status prepare(const Convertible &input, const ConversionOptions &options)
    {
        // Only a map looks different with each mapping.
        if (m_before.source && !input.map())
            return Done{};
        const Status taken = take(flatMapOf(input, options));
        if (taken && m_before.picture.isNull()) {
            m_before.picture = input.map() ? pictureOf(*input.map(), previewPixels)
                                           : thumbnailOf(*m_before.source->level);
            m_before.pictureArea = draw::areaOf(m_before.source->cells.bounds());
        }
        return taken;
    }

    Status preparePicture(Convertible input, ConversionOptions options)
    {
        if (!m_pixels) {
            const Result<Grid> pixels = input.picture()->read();
            if (!pixels)
                return pixels.error();
            m_pixels = *pixels;
            m_before.picture = toImage(*pixels);
            if (const QSize most = 2 * previewPixels;
                pixels->width() > most.width() || pixels->height() > most.height()) {
                m_before.picture =
                    m_before.picture.scaled(most.boundedTo(m_before.picture.size()),
                                            Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            }
        }
        const std::pair asked(options.cell, options.offset);
        if (std::exchange(m_askedSampling, asked) == asked && m_before.source)
            return Done{};
        const Sampling sampling = m_before.sampling = samplingFor(*m_pixels, options);
        m_before.pictureArea = {-draw::cornerOf(firstCorner(sampling)) / sampling.cell,
                                QSizeF(m_pixels->width(), m_pixels->height()) / sampling.cell};
        options.cell = sampling.cell;
        options.offset = sampling.offset;
        std::get<PictureInput>(input.content).read = [this] { return *m_pixels; };
        return take(flatMapOf(input, options));
    }

    Status take(Result<FlatMap> source)
    {
        m_before.source = source ? std::make_shared<const FlatMap>(std::move(*source)) : nullptr;
        return source.status();
    }

    Convertibles m_inputs;
    std::size_t m_shown = 0;
    Before m_before;
    std::optional<Grid> m_pixels;
    std::pair<std::optional<int>, std::optional<Point>> m_askedSampling;
};

ConversionTrial::ConversionTrial(const Convertibles &inputs)
    : m_worker(std::make_shared<Worker>(inputs))
{}

void ConversionTrial::request(const Request &request)
{
    m_job.start([worker = m_worker, request] { return worker->run(request); },
                [this](Result<Preview> preview) {
                    m_preview = std::move(preview);
                    Q_EMIT finished();
                });
}

bool ConversionTrial::wait(QWidget *parent)
{
    return waitWithProgress(parent, Tr::tr("Converting…"), m_job);
}

} // namespace tw

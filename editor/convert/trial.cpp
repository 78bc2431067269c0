#include "editor/convert/trial.h"

#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "editor/convert/sourcepictures.h"
#include "editor/widgets/progress.h"
#include "model/base/tr.h"
#include "model/convert/impliedrules.h"
#include "model/guess/guess.h"

namespace tw {

/// Keeps what it has read and drawn of the shown original. Only one request runs at a time.
class ConversionTrial::Worker
{
public:
    Worker(Originals originals, const Bank *bank)
        : m_originals(std::move(originals)), m_bank(bank ? std::optional(*bank) : std::nullopt)
    {}

    Result<Outcome> run(Request request)
    {
        const Original &original = m_originals[request.shown];
        if (std::exchange(m_shown, request.shown) != request.shown) {
            m_before = {};
            m_pixels.reset();
        }
        ConversionOptions &options = request.options;
        options.mapping =
            withGuesses(options.mapping, request.isForAll ? m_originals : Originals{original});
        const Status ready =
            original.picture() ? prepare(*original.picture(), options) : prepare(original, options);
        if (!ready)
            return ready.error().orIn(original.file);

        if (original.picture() && request.proposesShade)
            options.hasDarkWalls = seemsToHaveDarkWalls(*m_before.source);
        Outcome outcome{m_before, withImpliedRules(*m_before.source, options), options.hasDarkWalls,
                        convert(original, *m_before.source, options)};
        outcome.picture = thumbnailOf(outcome.conversion.level);
        outcome.listed = outcome.conversion.losses;
        outcome.listed.insert(outcome.listed.end(), original.losses.begin(), original.losses.end());
        if (request.isForAll) {
            const Result<BankConversion> whole =
                m_bank ? convert(*m_bank, options) : convert(m_originals, options);
            if (!whole)
                return whole.error();
            outcome.wholeBank = whole->bank;
            outcome.listed = whole->losses;
        }
        return outcome;
    }

private:
    static constexpr QSize previewPixels{900, 600};

    static QImage thumbnailOf(const Level &level)
    {
        return renderThumbnail({level, Look()}, GridIndex::Main, previewPixels);
    }

    Status prepare(const Original &original, const ConversionOptions &options)
    {
        // Only a map looks different with each mapping.
        if (m_before.source && !original.map())
            return Done{};
        const Status taken = take(sourceOf(original, options));
        if (taken && m_before.picture.isNull()) {
            m_before.picture = original.map() ? pictureOf(*original.map(), previewPixels)
                                              : thumbnailOf(*m_before.source->level);
            m_before.pictureArea = draw::areaOf(m_before.source->cells.bounds());
        }
        return taken;
    }

    Status prepare(const OriginalPicture &picture, ConversionOptions options)
    {
        if (!m_pixels) {
            const Result<Grid> pixels = picture.read();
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
        const OriginalPicture decoded{[this]() -> Result<Grid> { return *m_pixels; },
                                      picture.level};
        return take(sourceOf(Original{.content = decoded}, options));
    }

    Status take(Result<Source> source)
    {
        m_before.source = source ? std::make_shared<const Source>(std::move(*source)) : nullptr;
        return source ? Status(Done{}) : source.error();
    }

    Originals m_originals;
    std::optional<Bank> m_bank;
    std::size_t m_shown = 0;
    Before m_before;
    std::optional<Grid> m_pixels;
    std::pair<std::optional<int>, std::optional<Point>> m_askedSampling;
};

ConversionTrial::ConversionTrial(const Originals &originals, const Bank *bank)
    : m_worker(std::make_shared<Worker>(originals, bank))
{}

void ConversionTrial::request(const Request &request)
{
    m_job.start([worker = m_worker, request] { return worker->run(request); },
                [this](Result<Outcome> outcome) {
                    m_outcome = std::move(outcome);
                    Q_EMIT finished();
                });
}

bool ConversionTrial::wait(QWidget *parent)
{
    return waitWithProgress(parent, Tr::tr("Converting…"), m_job);
}

} // namespace tw

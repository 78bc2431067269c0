#pragma once

#include "editor/jobs/job.h"
#include "model/convert/convertible.h"

#include <QImage>

namespace tw {

/// Tries conversions on another thread, so that the dialog stays alive over a large level or a long
/// bank. Of the requests made meanwhile, only the last is worked out.
class ConversionTrial final : public QObject
{
    Q_OBJECT

public:
    struct Request
    {
        ConversionOptions options; ///< What its mapping leaves open in a map is guessed.
        std::size_t shown = 0;     ///< An index into the inputs.
        bool isForAll = false;
        bool proposesShade = true; ///< Whether a picture has dark walls is to be guessed.
    };

    /// The shown input, ready to be converted and drawn.
    struct Before
    {
        std::shared_ptr<const FlatMap> source;
        QImage picture;
        QRectF pictureArea; ///< In cells. A picture's grid need not start at its corner.
        Sampling sampling;
    };

    struct Preview
    {
        Before before;
        Mapping mapping; ///< With the guesses.
        bool hasDarkWalls = false;
        Conversion conversion;
        QImage picture;
        std::optional<Bank> wholeBank;
        Losses listed; ///< Those of the whole bank, if that was asked for.
    };

    explicit ConversionTrial(const Convertibles &inputs);

    void request(const Request &request);
    bool isBusy() const { return m_job.isRunning(); }
    /// Until the last request is worked out, with progress over `parent`. False if cancelled.
    bool wait(QWidget *parent);
    /// Null before the first, and after one that failed. While busy, it is an earlier request's.
    const Preview *preview() const { return m_preview ? &*m_preview : nullptr; }
    /// Why there is no preview.
    Error failure() const { return m_preview ? Error() : m_preview.error(); }

Q_SIGNALS:
    void finished();

private:
    class Worker;

    std::shared_ptr<Worker> m_worker;
    Job m_job{Job::Priority::Normal};
    Result<Preview> m_preview = Error();
};

} // namespace tw

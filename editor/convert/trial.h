#pragma once

#include "model/convert/conversion.h"

#include <QFutureWatcher>
#include <QImage>

namespace tw {

/// Tries conversions of one source on another thread, so that the dialog stays alive over a large
/// level or a long bank. Of the requests made meanwhile, only the last is worked out.
class ConversionTrial final : public QObject
{
    Q_OBJECT

public:
    static constexpr QSize previewPixels{900, 600};

    struct Outcome
    {
        Conversion conversion;
        QImage picture;
        std::optional<Bank> wholeBank;
        Losses listed; ///< Those of the whole bank, if that was asked for.
    };

    explicit ConversionTrial(const Source &source);

    /// With a `bank`, all of that is converted too.
    void request(const ConversionOptions &options, const Bank *bank);
    bool isBusy() const { return m_isBusy; }
    /// Until the last request is worked out, with progress over `parent`. False if cancelled.
    bool wait(QWidget *parent);
    /// Null before the first. While busy, it is that of an earlier request.
    const Outcome *outcome() const { return m_outcome ? &*m_outcome : nullptr; }

Q_SIGNALS:
    void finished();

private:
    void startNext();

    std::shared_ptr<const Source> m_source;
    std::function<Outcome()> m_next;
    QFutureWatcher<Outcome> m_watcher;
    std::optional<Outcome> m_outcome;
    bool m_isBusy = false;
};

} // namespace tw

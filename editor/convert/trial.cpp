#include "editor/convert/trial.h"

#include "editor/art/pictures.h"
#include "editor/widgets/progress.h"
#include "model/base/tr.h"

#include <QtConcurrentRun>

namespace tw {
namespace {

ConversionTrial::Outcome workOut(const Source &source, const ConversionOptions &options,
                                 const std::optional<Bank> &bank)
{
    ConversionTrial::Outcome outcome{convert(source, options)};
    outcome.picture = renderThumbnail({outcome.conversion.level, Look()}, GridIndex::Main,
                                      ConversionTrial::previewPixels);
    outcome.listed = outcome.conversion.losses;
    if (bank) {
        const Result<BankConversion> whole = convert(*bank, options);
        outcome.listed = whole ? whole->losses : Losses{{.what = whole.error().text()}};
        outcome.wholeBank = whole ? std::optional(whole->bank) : std::nullopt;
    }
    return outcome;
}

} // namespace

ConversionTrial::ConversionTrial(const Source &source)
    : m_source(std::make_shared<const Source>(source))
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_outcome = m_watcher.result();
        startNext();
        Q_EMIT finished();
    });
}

void ConversionTrial::request(const ConversionOptions &options, const Bank *bank)
{
    m_next = [source = m_source, options, whole = bank ? std::optional(*bank) : std::nullopt] {
        return workOut(*source, options, whole);
    };
    if (!m_isBusy)
        startNext();
}

bool ConversionTrial::wait(QWidget *parent)
{
    while (m_isBusy) {
        if (!waitWithProgress(parent, Tr::tr("Converting…"), QFuture<void>(m_watcher.future())))
            return false;
    }
    return true;
}

void ConversionTrial::startNext()
{
    m_isBusy = m_next != nullptr;
    if (m_isBusy)
        m_watcher.setFuture(QtConcurrent::run(&waitedForPool(), std::exchange(m_next, nullptr)));
}

} // namespace tw

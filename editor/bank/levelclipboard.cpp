#include "editor/bank/levelclipboard.h"

#include "io/formats/dlv/chunks.h"
#include "io/formats/dlv/format.h"
#include "model/base/limits.h"
#include "model/base/tr.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QMimeData>

namespace tw {

namespace {

/// A row of `.dlv` files, each after its length, since one holds only fifteen levels.
constexpr QLatin1StringView levelsMime("application/x-tilewright-levels");

} // namespace

Result<QByteArray> packLevels(const std::vector<LevelRef> &levels, Losses &losses)
{
    QByteArray packed;
    QDataStream out(&packed, QIODevice::WriteOnly);
    for (std::size_t first = 0; first < levels.size(); first += dlv::capacity) {
        Bank page;
        for (const LevelRef &level : std::span(levels).subspan(
                 first, std::min<std::size_t>(dlv::capacity, levels.size() - first)))
            page.put(page.firstEmptySlot(), level);
        const Result<Written> written = dlv::format().write(page, {.name = "page"});
        if (!written)
            return written.error();
        const Result<QByteArray> bytes =
            written->files.at("page").read(limits::bankBytes - packed.size());
        if (!bytes)
            return bytes.error();
        losses.insert(losses.end(), written->losses.begin(), written->losses.end());
        out << *bytes;
    }
    return packed;
}

void putLevelsOnClipboard(const QByteArray &packed)
{
    auto data = std::make_unique<QMimeData>();
    data->setData(levelsMime, packed);
    QGuiApplication::clipboard()->setMimeData(data.release());
}

bool clipboardHasLevels()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(levelsMime);
}

QByteArray levelsOnClipboard()
{
    return clipboardHasLevels() ? QGuiApplication::clipboard()->mimeData()->data(levelsMime)
                                : QByteArray();
}

Result<Loaded> unpackLevels(const QByteArray &packed)
{
    const Error none{.cause = Tr::tr("The clipboard does not hold a level.")};
    Loaded all;
    for (QDataStream in(packed); !in.atEnd() && all.bank.count() < limits::levels;) {
        QByteArray bytes;
        in >> bytes;
        const Result<Loaded> page = dlv::readContainer(Blob(bytes));
        if (!page || !page->damage.empty())
            return page ? page->damage.front() : none;
        for (const auto &entry : page->bank.levels)
            all.bank.put(Slot{all.bank.count() + 1}, entry.second.renamed({}));
        all.losses.insert(all.losses.end(), page->losses.begin(), page->losses.end());
    }
    return all.bank.levels.empty() ? Result<Loaded>(none) : all;
}

} // namespace tw

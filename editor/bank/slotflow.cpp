#include "editor/bank/slotflow.h"

#include "editor/convert/convertdialog.h"
#include "editor/files/exportflow.h"
#include "editor/files/fileprogress.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/progress.h"
#include "io/dlv/format.h"
#include "io/import.h"
#include "model/bank/slotedits.h"
#include "model/base/tr.h"
#include "model/game/catalogue.h"
#include "model/game/editions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace tw {
namespace {

constexpr QLatin1StringView levelMime("application/x-tilewright-bank");

/// An archive takes only what its game's own folder takes.
bool canBeSaved(const Bank &bank)
{
    return std::ranges::any_of(formatsFor(gameOf(bank)), [&](const Format *format) {
        return !format->info().isArchive && format->accepts(bank);
    });
}

} // namespace

void SlotFlow::apply(const QString &name, Slot focus,
                     const std::function<Status(Bank &)> &edit) const
{
    Bank next = document().bank();
    if (const Status done = edit(next); !done) {
        showNote(m_window, done.error().text());
        return;
    }
    if (!canBeSaved(next) && canBeSaved(document().bank())) {
        showNote(
            m_window,
            Tr::tr("No format holds this bank. A .dlv takes any games, but only slots 1 to 15."),
            Tr::tr("Nothing has been changed."));
        return;
    }
    document().editBank(name, next, focus);
    if (next.hasGap() && document().format() && !document().format()->info().allowsGaps)
        Q_EMIT m_workspace.message(
            Tr::tr("The game cannot skip a gap in the numbers. Bank > Close Gaps closes it."));
}

LevelRef SlotFlow::defaultLevel() const
{
    const Game *game = document().game();
    if (!game && document().format())
        game = document().format()->info().game;
    return LevelRef((game ? game : &catalogue().usualGame())->defaultLevel({}));
}

void SlotFlow::append(const LevelRef &level) const
{
    apply(Tr::tr("Append Level"), document().bank().firstEmptySlot(), [&](Bank &bank) {
        const Result<Slot> slot = appendLevel(bank, level, document().capacity());
        return slot ? Status(Done{}) : slot.error();
    });
}

void SlotFlow::insertDefault() const
{
    const Slot slot = document().focus().slot;
    apply(Tr::tr("Insert Level"), slot, [&](Bank &bank) {
        return insertLevel(bank, slot, defaultLevel(), document().capacity());
    });
}

void SlotFlow::putDefault() const
{
    const Slot slot = document().focus().slot;
    apply(Tr::tr("Default Level"), slot, [&](Bank &bank) {
        return replaceLevel(bank, slot, defaultLevel(), document().capacity());
    });
}

void SlotFlow::duplicate() const
{
    const Slot next{numberOf(document().focus().slot) + 1};
    apply(Tr::tr("Duplicate Level"), next, [&](Bank &bank) {
        return insertLevel(bank, next, m_workspace.levelRef()->duplicate(), document().capacity());
    });
}

void SlotFlow::between(const QString &name, TwoSlotEdit edit, Slot from, Slot to) const
{
    if (from != to)
        apply(name, to, [&](Bank &bank) { return edit(bank, from, to, document().capacity()); });
}

void SlotFlow::remove() const
{
    const Slot slot = document().focus().slot;
    apply(Tr::tr("Delete Level"), slot, [slot](Bank &bank) { return deleteLevel(bank, slot); });
}

void SlotFlow::closeGaps() const
{
    document().applyFix(*levelGapProblem(document().bank()));
}

void SlotFlow::abandon() const
{
    document().editBank(Tr::tr("Abandon Changes"), document().savedBank(), document().focus().slot);
    document().undoStack().setClean();
}

void SlotFlow::copy() const
{
    Result<Written> written = Error();
    if (!m_workspace.compute(Tr::tr("Copy"), [&] {
            written = dlv::format().write(Bank::of(*m_workspace.level()), {.name = "level"});
        }))
        return;
    const Result<QByteArray> bytes =
        written ? written->files.at("level").read(limits::bankBytes) : written.error();
    if (!bytes) {
        showError(m_window, Tr::tr("The level could not be copied."), bytes.error());
        return;
    }
    auto data = std::make_unique<QMimeData>();
    data->setData(levelMime, *bytes);
    QGuiApplication::clipboard()->setMimeData(data.release());
    Q_EMIT m_workspace.message(written->losses.empty() ? Tr::tr("The level is on the clipboard.")
                                                       : lossText(written->losses.front()));
}

bool SlotFlow::canPaste()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(levelMime);
}

void SlotFlow::paste() const
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    const Blob bytes(data ? data->data(levelMime) : QByteArray());
    Result<Loaded> loaded = Error();
    if (!computeWithProgress(m_window, Tr::tr("Pasting…"),
                             [&] { loaded = dlv::readContainer(bytes); }))
        return;
    if (loaded)
        receive(Tr::tr("Paste Level"), *loaded, dlv::format().info(), document().focus().slot);
    else
        Q_EMIT m_workspace.message(Tr::tr("The clipboard does not hold a level."));
}

void SlotFlow::import(const QString &path, Slot slot) const
{
    const std::optional<Result<Opened>> opened = openWithProgress(m_window, path);
    if (opened && *opened)
        receive(Tr::tr("Import Level"), (*opened)->loaded, (*opened)->format->info(), slot);
    else if (opened)
        showError(m_window, Tr::tr("The level could not be imported."), opened->error());
}

std::optional<Level> SlotFlow::imported(const Loaded &loaded, const Level &first) const
{
    const Game *wanted = document().format() ? document().format()->info().game : nullptr;
    if (loaded.foreign)
        return askForConversion(m_window, *loaded.foreign, wanted);
    if (losesAnything(loaded.losses)
        && !confirm(m_window, Tr::tr("Some of what the file holds is no part of a level."),
                    lossList(loaded.losses), Tr::tr("Import Without It")))
        return {};
    return wanted && !areEditions(*wanted, *first.game)
               ? askForConversion(m_window, sourceOf(first), wanted)
               : first;
}

void SlotFlow::receive(const QString &name, const Loaded &loaded, const FormatInfo &source,
                       Slot slot) const
{
    const std::vector<Slot> filled = loaded.bank.filledSlots();
    Result<Level> first = loaded.damage.empty()
                              ? Error{.cause = Tr::tr("The bank holds no levels.")}
                              : loaded.damage.front();
    if (loaded.damage.empty() && !filled.empty()
        && !computeWithProgress(m_window, Tr::tr("%1…").arg(name),
                                [&] { first = loaded.bank.find(filled.front())->load(); }))
        return;
    if (!first) {
        showError(m_window, Tr::tr("The level could not be imported."), first.error());
        return;
    }
    const std::optional<Level> incoming = imported(loaded, *first);
    if (!incoming)
        return;
    const LevelRef *present = document().bank().find(slot);
    Level level;
    QStringList gone;
    const auto fit = [&] {
        level = inPlaceOf(present, *incoming, source);
        gone = attachmentsReplaced(present, level);
    };
    if (!computeWithProgress(m_window, Tr::tr("%1…").arg(name), fit))
        return;
    apply(name, slot, [&](Bank &bank) {
        return replaceLevel(bank, slot, LevelRef(level), document().capacity());
    });
    if (!gone.isEmpty())
        Q_EMIT m_workspace.message(
            Tr::tr("With the level that was there went: %1.").arg(gone.join(", ")));
    else if (filled.size() > 1)
        Q_EMIT m_workspace.message(
            Tr::tr("That was the first of its %1 levels.").arg(filled.size()));
}

} // namespace tw

#include "editor/document/bankdocument.h"

#include "editor/document/bankcheck.h"
#include "editor/document/campaigntitle.h"
#include "editor/document/room.h"
#include "io/games/games.h"

namespace tw {
namespace {

Slot firstSlotOf(const Bank &bank)
{
    return bank.levels.empty() ? Slot::First : bank.filledSlots().front();
}

} // namespace

Level withFreshOrigin(Level level)
{
    if (level.origin && level.origin->hasUnreadText)
        reviewOrigin(level);
    return level;
}

BankDocument::BankDocument(Bank bank, QString title)
    : m_bank(std::move(bank)), m_savedBank(m_bank), m_focus{firstSlotOf(m_bank)},
      m_workingTitle(std::move(title)), m_checkCache(std::make_shared<CheckCache>())
{}

BankDocument::BankDocument(Opened opened) : BankDocument(opened.loaded.bank)
{
    if (opened.prepared)
        std::ignore = level();
    settle(takeReading(std::move(opened)));
}

QString BankDocument::fileOf(Slot slot) const
{
    return m_format && m_format->info().isCampaign() && m_bank.find(slot)
               ? m_format->pathOf(m_bank, slot, {}, m_location)
               : QString();
}

QString BankDocument::headingOf(Slot slot, const QString &name) const
{
    return m_format ? m_format->headingOf(m_bank, slot, name) : levelHeading(slot, name);
}

int BankDocument::capacity() const
{
    if (m_format && m_format->info().capacity > 1)
        return m_format->info().capacity;
    return std::max(mostSlotsFor(soleGameOf(m_bank)), m_bank.highestNumber());
}

QString BankDocument::title() const
{
    if (m_format)
        return campaignTitle(path(), m_format->info(), m_descriptionPath);
    return m_workingTitle.isEmpty() ? Document::title() : m_workingTitle;
}

std::optional<Problem> BankDocument::harmfulGap() const
{
    return m_format && !m_format->info().allowsGaps ? levelGapProblem(m_bank) : std::nullopt;
}

bool BankDocument::isSlotModified(Slot slot) const
{
    const LevelRef *now = m_bank.find(slot);
    const LevelRef *saved = m_savedBank.find(slot);
    if (!now || !saved)
        return now != saved;
    return now->revision() != saved->revision() || now->notes() != saved->notes()
           || (m_format && m_format->info().hasNamedFiles
               && now->sourceName() != saved->sourceName());
}

void BankDocument::setFocus(Focus focus)
{
    if (focus == m_focus)
        return;
    m_focus = std::move(focus);
    Q_EMIT focusChanged();
}

void BankDocument::setSlot(Slot slot)
{
    if (slot == m_focus.slot)
        return;
    // Someone who works on one layer of a level goes on with that layer in the next.
    const LevelRef *next = m_bank.find(slot);
    const bool keepsLayer = next && &next->game() == game() && game()->schema().isLayered;
    setFocus({slot, keepsLayer ? m_focus.grid : GridIndex::Main});
}

const Level *BankDocument::level() const
{
    const LevelRef *level = m_bank.find(m_focus.slot);
    if (!level)
        return nullptr;
    if (!m_held.second || m_held.first != level->revision())
        m_held = {level->revision(), level->hold()};
    return *m_held.second ? &**m_held.second : nullptr;
}

const Game *BankDocument::game() const
{
    const LevelRef *focused = m_bank.find(m_focus.slot);
    const LevelRef *level = focused ? focused : m_bank.find(firstSlotOf(m_bank));
    return level ? &level->game() : nullptr;
}

} // namespace tw

// How a bank follows a change of its game's description.

#include "editor/document/bankcheck.h"
#include "editor/document/bankdocument.h"
#include "io/games/games.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QDir>

namespace tw {

namespace {

bool hasDefinition(const Game &game)
{
    return !gameFilesOf(game).definition.files.empty();
}

} // namespace

Status BankDocument::bringUpToDate(Bank &bank, const Game *game, bool keepsCells) const
{
    if (!game || !hasDefinition(*game))
        return Done{};
    for (auto &entry : bank.levels) {
        LevelRef &level = entry.second;
        if (&level.game() == game || !hasDefinition(level.game()))
            continue;
        const bool hasOwnCells =
            keepsCells && (!level.untouchedFiles() || m_everEdited.contains(level.id()));
        if (const Result<Level> cells = hasOwnCells ? level.load() : Error();
            cells && areEditions(*cells->game, *game)) {
            Level adopted = asLevelOf(*game, *cells);
            reviewOrigin(adopted);
            level = level.edited(std::move(adopted), level.revision());
            continue;
        }
        const Result<FileSet> files = gameFilesOf(level.game()).codec->filesOf(level);
        if (!files)
            return files.error();
        level = level.rereadAs(gameFilesOf(*game).codec->stored({}, *files, level.sourceName()));
    }
    return Done{};
}

Status BankDocument::followDescription(Result<Opened> opened)
{
    if (!opened)
        return opened.error();
    const Game *game = opened->format->info().game;
    if (opened->descriptionPath.isEmpty())
        return Error{.file = m_descriptionPath,
                     .cause = Tr::tr("It no longer covers the levels that are open.")};
    const auto name = [](const FileSet::value_type &file) { return file.first; };
    const bool hasSameLevels =
        opened->location.path() == m_location.path()
        && opened->loaded.bank.count() == m_savedBank.count()
        && std::ranges::equal(opened->loaded.files, store().files(), {}, name, name)
        && opened->format->info().allowsGaps == m_format->info().allowsGaps
        && opened->format->info().firstNumber == m_format->info().firstNumber;
    if (!hasSameLevels && isModified())
        return Error{.file = m_descriptionPath,
                     .cause = Tr::tr("By the new description, the files hold other levels. It "
                                     "applies once your edits are saved.")};
    const bool keepsHistory = hasSameLevels && gameFilesOf(*game).readsLike(*m_format->info().game);
    Bank bank = hasSameLevels ? m_bank : opened->loaded.bank;
    Bank saved = hasSameLevels ? m_savedBank : bank;
    for (Bank *each : {&bank, &saved}) {
        if (const Status adopted = bringUpToDate(*each, game, keepsHistory); !adopted)
            return adopted;
    }
    const bool wasModified = isModified();
    m_bank = std::move(bank);
    m_savedBank = std::move(saved);
    m_held = {};
    m_checkCache = std::make_shared<CheckCache>();
    m_focus =
        keepsHistory ? m_focus : Focus{m_bank.find(m_focus.slot) ? m_focus.slot : Slot::First};
    Store fresh = takeReading(std::move(*opened));
    Q_EMIT gameChanged();
    if (!hasSameLevels)
        replaceStore(std::move(fresh));
    if (!keepsHistory) {
        undoStack().clear();
        if (wasModified)
            undoStack().resetClean();
    }
    Q_EMIT changed();
    return Done{};
}

void BankDocument::noteDescriptionFault(const std::optional<Error> &fault)
{
    if (!fault && !m_descriptionFault)
        return;
    m_descriptionFault.reset();
    if (fault) {
        m_descriptionFault = Problem{
            .code = descriptionProblemCode,
            .message = fault->cause,
            .file = QDir(m_location.folder)
                        .relativeFilePath(fault->file.isEmpty() ? m_descriptionPath : fault->file),
            .line = fault->line};
    }
    Q_EMIT changed();
}

} // namespace tw

// How a bank follows a change of its game's description.

#include "editor/document/bankcheck.h"
#include "editor/document/bankdocument.h"
#include "io/games/games.h"
#include "model/base/tr.h"
#include "model/game/game.h"

#include <QDir>

namespace tw {

namespace {

/// Whether `game` has a place for all that a level of `former` can hold. It may have more kinds of
/// entity, which an edition may not.
bool canAdopt(const Game &game, const Game &former)
{
    const auto storage = [](const GridSpec &grid) { return std::pair(grid.id, grid.coding); };
    const auto type = [](const FieldSpec &spec) {
        return std::pair(spec.key, spec.defaultValue.index());
    };
    const Schema &now = game.schema();
    const Schema &then = former.schema();
    const auto isKept = [&](const EntityKind &kind) {
        const EntityKind *same = now.entityKind(kind.id);
        return same && std::ranges::equal(same->fields, kind.fields, {}, type, type);
    };
    return game.id() == former.id()
           && std::ranges::equal(now.grids, then.grids, {}, storage, storage)
           && std::ranges::equal(now.properties, then.properties, {}, type, type)
           && std::ranges::all_of(then.entityKinds, isKept);
}

/// What `game` makes of the files that the level would be saved as.
Result<LevelRef> readingBy(const Game &game, const LevelRef &level)
{
    const Result<FileSet> files = gameFilesOf(level.game()).codec->filesOf(level);
    if (!files)
        return files.error();
    return level.rereadAs(gameFilesOf(game).codec->stored({}, *files, level.sourceName()));
}

bool isReadAlikeBy(const Game &game, const LevelRef &level)
{
    const Result<LevelRef> reading = readingBy(game, level);
    const Result<Level> now = reading ? reading->load() : reading.error();
    const Result<Level> then = level.load();
    return now && then && *now == asLevelOf(game, *then);
}

/// The history holds changes to the `edited` levels, which fit only if those stay as they are. That
/// cannot be told of one that is in neither bank.
bool areReadAlikeBy(const Game &game, const std::set<LevelId> &edited, const Bank &present,
                    const Bank &saved)
{
    std::set<LevelId> unseen = edited;
    for (const Bank *bank : {&present, &saved}) {
        for (const auto &[slot, level] : bank->levels) {
            unseen.erase(level.id());
            if ((edited.contains(level.id()) || !level.untouchedFiles())
                && !isReadAlikeBy(game, level))
                return false;
        }
    }
    return unseen.empty();
}

/// The same layer, wherever the new description has put it.
GridIndex gridCalled(const QString &id, const Game &game)
{
    const std::vector<GridSpec> &grids = game.schema().grids;
    const auto found = std::ranges::find(grids, id, &GridSpec::id);
    return found == grids.end() ? GridIndex::Main : static_cast<GridIndex>(found - grids.begin());
}

} // namespace

Status BankDocument::bringUpToDate(Bank &bank, const Game *game, bool keepsCells) const
{
    if (!game || !hasDescription(*game))
        return Done{};
    for (auto &entry : bank.levels) {
        LevelRef &level = entry.second;
        if (&level.game() == game || !hasDescription(level.game()))
            continue;
        const bool hasOwnCells =
            keepsCells && (!level.untouchedFiles() || m_everEdited.contains(level.id()));
        if (const Result<Level> cells = hasOwnCells ? level.load() : Error();
            cells && canAdopt(*game, *cells->game)) {
            Level adopted = asLevelOf(*game, *cells);
            reviewOrigin(adopted);
            level = level.edited(std::move(adopted), level.revision());
            continue;
        }
        const Result<LevelRef> reading = readingBy(*game, level);
        if (!reading)
            return reading.error();
        level = *reading;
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
    const Game &former = *m_format->info().game;
    const bool keepsHistory = hasSameLevels
                              && (gameFilesOf(*game).readsLike(former)
                                  || (canAdopt(*game, former)
                                      && areReadAlikeBy(*game, m_everEdited, m_bank, m_savedBank)));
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
    if (!keepsHistory) {
        m_focus = {m_bank.find(m_focus.slot) ? m_focus.slot : Slot::First,
                   gridCalled(former.grid(m_focus.grid).id, *game)};
        m_everEdited.clear();
    }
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

#include "model/game/game.h"

#include "model/base/tr.h"

namespace tw {

QString Game::describe(Cell cell, GridIndex index) const
{
    const GridSpec &spec = grid(index);
    const TileKind *tile = spec.tileOf(cell);
    if (!tile)
        return Tr::tr("the unknown value \"%1\"").arg(spec.cellText(cell));
    if (const std::optional<Direction> direction = schema().directionOf(cell, index))
        return Tr::tr("%1, %2").arg(tile->name, directionName(*direction));
    QString name = tile->name;
    for (const FieldSpec &field : tile->fields) {
        if (field.channel != Channel::Transparency || field.valueIn(cell) != 0)
            name = Tr::tr("%1, %2 %3").arg(name, field.name, QString::number(field.valueIn(cell)));
    }
    return name;
}

Level Game::emptyLevel(std::optional<Size> size) const
{
    Level level{
        .game = this, .schema = sharedSchema(), .properties = defaultsOf(schema().properties)};
    for (const GridSpec &spec : schema().grids) {
        const bool takesSize =
            size && spec.isResizable && (level.grids.empty() || schema().isLayered);
        level.grids.emplace_back(takesSize ? *size : spec.defaultSize, spec.blank);
    }
    return level;
}

namespace {

Error hasNoRules(const Game &game)
{
    return {.cause = Tr::tr("%1 has no rules, so it cannot be played here.").arg(game.name())};
}

} // namespace

Result<std::unique_ptr<Play>> Game::startPlay(const Level &, const PlayOptions &) const
{
    return hasNoRules(*this);
}

Result<Moves> Game::parseMoves(const QString &text) const
{
    if (!isPlayable())
        return hasNoRules(*this);
    return parseLetterMoves(text, m_info.moveLetters);
}

QString Game::movesText(const Moves &moves) const
{
    return isPlayable() ? letterMovesText(moves, m_info.moveLetters) : QString();
}

Solution Game::solve(const Level &, const SolveOptions &) const
{
    if (!isPlayable())
        return {.reason = hasNoRules(*this).cause};
    return {.reason =
                Tr::tr("%1 has chance in it, so no list of moves wins every time.").arg(name())};
}

QString nameOf(const Level &level)
{
    const QString title = level.game->titleOf(level).value_or(QString());
    return title.isEmpty() ? level.notes.name : title;
}

Status giveName(Level &level, const QString &name)
{
    const QString line = name.simplified();
    const std::optional<QString> title = level.game->titleOf(level);
    if (const Status written = title && title != line ? level.game->retitle(level, line) : Done{};
        !written)
        return written;
    level.notes.name = title ? QString() : line;
    return Done{};
}

Result<Moves> parseLetterMoves(const QString &text, QStringView alphabet)
{
    Moves moves;
    for (const QChar letter : text) {
        if (letter.isSpace())
            continue;
        const qsizetype index = alphabet.indexOf(letter);
        if (index < 0) {
            return Error{.cause = Tr::tr("Move %1 is \"%2\"; a move is one of \"%3\".")
                                      .arg(QString::number(moves.size() + 1), letter, alphabet)};
        }
        moves.push_back(static_cast<Input>(index));
    }
    return moves;
}

QString letterMovesText(const Moves &moves, QStringView alphabet)
{
    QString text;
    for (const Input input : moves)
        text.append(alphabet[static_cast<qsizetype>(input)]);
    return text;
}

bool areEditions(const Game &a, const Game &b)
{
    const auto storage = [](const GridSpec &grid) { return std::tuple(grid.id, grid.coding); };
    const auto type = [](const FieldSpec &spec) {
        return std::pair(spec.key, spec.defaultValue.index());
    };
    const auto areAlike = [&](const EntityKind &one, const EntityKind &other) {
        return one.id == other.id && std::ranges::equal(one.fields, other.fields, {}, type, type);
    };
    return a.id() == b.id()
           && std::ranges::equal(a.schema().grids, b.schema().grids, {}, storage, storage)
           && std::ranges::equal(a.schema().properties, b.schema().properties, {}, type, type)
           && std::ranges::equal(a.schema().entityKinds, b.schema().entityKinds, areAlike);
}

Level asLevelOf(const Game &game, Level level)
{
    level.game = &game;
    level.schema = game.sharedSchema();
    return level;
}

} // namespace tw

#include "tests/app/merge/history.h"

namespace tw::test::history {

namespace {

/// The keys of the base's lines and places are this far apart, and new ones lie between them.
constexpr int spacing = 1024;
constexpr QStringView features = u"##ab";

class Author
{
public:
    Author(unsigned seed, History &history) : m_random(seed), m_history(history) {}

    void makeBase(int count)
    {
        m_density = below(3) == 0 ? 15 : 45;
        for (int i = 1; i <= count; ++i)
            m_history.base[i] = newBoard(i * spacing, {8 + below(6), 9 + below(8)});
    }

    void edit(Boards &boards, const QString &side, bool isBusy, bool isLone)
    {
        m_boards = &boards;
        m_side = side;
        const bool isSparse = m_density < 20;
        for (int left = isBusy ? 1 + below(isSparse ? 1 : 2) : 0; left > 0; --left) {
            if (!isLone && below(3) == 0)
                editBank();
            else
                reshape(chosenKey());
        }
        for (int left = isBusy ? below(3) : 1 + below(4); left > 0; --left)
            paint(chosenKey());
    }

    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }

private:
    template<typename Container>
    auto oneOf(const Container &all)
    {
        return *std::next(all.begin(), below(all.size()));
    }

    /// Mostly the first, so that the two sides often meet in one level.
    int chosenKey() { return below(3) > 0 ? m_boards->begin()->first : oneOf(*m_boards).first; }
    QChar anyTile() { return below(100) < m_density ? oneOf(features) : QChar(u'.'); }

    void note(const QString &what, int key)
    {
        m_history.edits.append(QString("%1: %2 %3").arg(m_side, what).arg(key));
    }

    Board newBoard(int place, std::array<int, 2> size)
    {
        Board board{place};
        for (int y = 1; y <= size[0]; ++y) {
            for (int x = 1; x <= size[1]; ++x) {
                board.lines[0].insert(y * spacing);
                board.lines[1].insert(x * spacing);
                const bool isEdge = x == 1 || y == 1 || x == size[1] || y == size[0];
                board.cells[{y * spacing, x * spacing}] = isEdge ? u'#' : anyTile();
            }
        }
        return board;
    }

    static std::array<int, 2> cellAt(int axis, int line, int crossing)
    {
        return axis == 0 ? std::array{line, crossing} : std::array{crossing, line};
    }

    static QString lineOf(const Board &board, int axis, int line)
    {
        QString cells;
        for (const int crossing : board.lines[1 - axis])
            cells += board.cells.at(cellAt(axis, line, crossing));
        return cells;
    }

    void noteEqualRows(const Board &board, int axis, int line)
    {
        const auto own = board.lines[axis].find(line);
        const auto equals = [&](int other) {
            return lineOf(board, axis, other) == lineOf(board, axis, line);
        };
        m_history.hasEqualRows =
            m_history.hasEqualRows
            || (axis == 0
                && ((own != board.lines[axis].begin() && equals(*std::prev(own)))
                    || (std::next(own) != board.lines[axis].end() && equals(*std::next(own)))));
    }

    /// A key that gives a new line or level that index.
    static int keyAt(const std::set<int> &keys, int index)
    {
        const auto next = std::next(keys.begin(), index);
        const int before = index == 0 ? 0 : *std::prev(next);
        return (before + (next == keys.end() ? before / spacing * spacing + spacing : *next)) / 2;
    }

    /// Without `cells`, it is drawn at random between the walls.
    void insertLine(Board &board, int axis, int index, const QString &cells = {})
    {
        const int key = keyAt(board.lines[axis], index);
        const std::set<int> &crossings = board.lines[1 - axis];
        for (int i = 0; const int crossing : crossings) {
            const bool isEdge = i == 0 || i + 1 == std::ssize(crossings);
            board.cells[cellAt(axis, key, crossing)] = !cells.isEmpty() ? cells[i]
                                                       : isEdge         ? u'#'
                                                                        : anyTile();
            ++i;
        }
        board.lines[axis].insert(key);
        noteEqualRows(board, axis, key);
    }

    QString deleteLine(Board &board, int axis, int index)
    {
        const int key = *std::next(board.lines[axis].begin(), index);
        noteEqualRows(board, axis, key);
        const QString cells = lineOf(board, axis, key);
        board.lines[axis].erase(key);
        return cells;
    }

    void resize(Board &board)
    {
        for (const int axis : {0, 1}) {
            for (const bool isAtEnd : {false, true}) {
                const auto count = [&] { return static_cast<int>(board.lines[axis].size()); };
                if (const int change = below(4); change == 0)
                    deleteLine(board, axis, isAtEnd ? count() - 1 : 0);
                else if (change == 1)
                    insertLine(board, axis, isAtEnd ? count() : 0,
                               QString(std::ssize(board.lines[1 - axis]), u'.'));
            }
        }
    }

    void reshape(int key)
    {
        static const QStringList names{"insert", "insert", "delete", "widen", "resize",
                                       "shift",  "rotate", "flip",   "turn",  "replace"};
        Board &board = m_boards->at(key);
        const int axis = below(2);
        const int count = static_cast<int>(board.lines[axis].size());
        const QString what = oneOf(names);
        note(what + (axis == 0 ? " rows" : " columns"), key);
        if (what == "insert") {
            insertLine(board, axis, 1 + below(count - 1));
        } else if (what == "delete") {
            deleteLine(board, axis, 1 + below(count - 2));
        } else if (what == "widen") {
            for (int added = 0, wanted = 1 + below(3); added < wanted; ++added)
                insertLine(board, axis, count - 1 + added);
        } else if (what == "resize") {
            resize(board);
        } else if (what == "shift" || what == "rotate") {
            const QString last = deleteLine(board, axis, count - 2);
            insertLine(board, axis, 1, what == "rotate" ? last : QString());
        } else if (what == "replace") {
            replace(key);
        } else {
            board.turn[1 + axis] = !board.turn[1 + axis];
            board.turn[0] = board.turn[0] != (what == "turn");
        }
    }

    /// Half of the time by one of the same size.
    void replace(int key)
    {
        const Board old = m_boards->extract(key).mapped();
        const Rows rows = old.rows();
        (*m_boards)[m_nextKey++] =
            newBoard(old.place, below(2) == 0 ? std::array{static_cast<int>(rows.size()),
                                                           static_cast<int>(rows[0].size())}
                                              : std::array{8 + below(6), 9 + below(8)});
    }

    void editBank()
    {
        std::set<int> places;
        for (const auto &entry : *m_boards)
            places.insert(entry.second.place);
        const int place = keyAt(places, below(places.size() + 1));
        const int key = chosenKey();
        const QString what = oneOf(QStringList{"insert", "delete", "move", "swap"});
        note(what + " level", key);
        if (what == "insert")
            (*m_boards)[m_nextKey++] = newBoard(place, {8 + below(6), 9 + below(8)});
        else if (what == "move")
            m_boards->at(key).place = place;
        else if (what == "swap")
            std::swap(m_boards->at(key).place, m_boards->at(oneOf(*m_boards).first).place);
        else if (m_boards->size() > 2)
            m_boards->erase(key);
    }

    void paint(int key)
    {
        Board &board = m_boards->at(key);
        const auto inside = [&](int axis) {
            return *std::next(board.lines[axis].begin(), 1 + below(board.lines[axis].size() - 2));
        };
        const int row = inside(0);
        QChar &cell = board.cells[{row, inside(1)}];
        cell = oneOf(QString(".#abS").remove(cell));
        note("paint", key);
    }

    std::mt19937 m_random;
    History &m_history;
    Boards *m_boards = nullptr;
    QString m_side;
    int m_density = 0; ///< Of a hundred cells, how many are no floor.
    int m_nextKey = 100;
};

template<typename T>
std::optional<T> agreed(const T &base, const T &ours, const T &theirs)
{
    return ours == base                       ? theirs
           : theirs == base || theirs == ours ? std::optional(ours)
                                              : std::nullopt;
}

/// The base's lines that each side has added one after.
std::set<int> gapsFilled(const std::set<int> &keys)
{
    std::set<int> gaps;
    for (const int key : keys) {
        if (key % spacing != 0)
            gaps.insert(key / spacing);
    }
    return gaps;
}

bool shareAGap(const std::set<int> &ours, const std::set<int> &theirs)
{
    return std::ranges::any_of(gapsFilled(ours),
                               [&](int gap) { return gapsFilled(theirs).contains(gap); });
}

std::optional<QChar> cellOf(const Board &board, std::array<int, 2> at)
{
    return board.lines[0].contains(at[0]) && board.lines[1].contains(at[1])
               ? std::optional(board.cells.at(at))
               : std::nullopt;
}

bool mergeCells(const Board &base, const Board &ours, const Board &theirs, Board &merged)
{
    for (const auto &entry : base.cells) {
        const std::optional<QChar> own = cellOf(ours, entry.first);
        const std::optional<QChar> other = cellOf(theirs, entry.first);
        const std::optional<std::optional<QChar>> cell =
            agreed<std::optional<QChar>>(entry.second, own, other);
        if (!cell)
            return false;
        merged.cells[entry.first] = cell->value_or(anyCell);
    }
    // Where the sides' new lines have one key, they are equal or there is no answer.
    merged.cells.insert(ours.cells.begin(), ours.cells.end());
    merged.cells.insert(theirs.cells.begin(), theirs.cells.end());
    return std::ranges::none_of(theirs.cells, [&](const auto &entry) {
        return !base.cells.contains(entry.first) && cellOf(theirs, entry.first)
               && cellOf(ours, entry.first) && ours.cells.at(entry.first) != entry.second;
    });
}

std::optional<Board> mergedBoard(const Board &base, const Board &ours, const Board &theirs)
{
    const auto turn = agreed(base.turn, ours.turn, theirs.turn);
    Board merged{agreed(base.place, ours.place, theirs.place).value_or(ours.place)};
    for (const int axis : {0, 1}) {
        for (const Board *side : {&ours, &theirs}) {
            for (const int key : side->lines[axis]) {
                if (!base.lines[axis].contains(key)
                    || (ours.lines[axis].contains(key) && theirs.lines[axis].contains(key)))
                    merged.lines[axis].insert(key);
            }
        }
    }
    if (!turn || !mergeCells(base, ours, theirs, merged))
        return {};
    merged.turn = *turn;
    return merged;
}

bool fits(const Rows &rows, const Rows &wanted)
{
    return std::ranges::equal(rows, wanted, [](const QString &row, const QString &pattern) {
        return std::ranges::equal(row, pattern,
                                  [](QChar a, QChar b) { return a == b || b == anyCell; });
    });
}

} // namespace

Rows Board::rows() const
{
    std::array<std::vector<int>, 2> keys;
    for (const int axis : {0, 1}) {
        keys[axis].assign(lines[axis].begin(), lines[axis].end());
        if (turn[1 + axis])
            std::ranges::reverse(keys[axis]);
    }
    Rows all;
    for (const int line : keys[turn[0] ? 1 : 0]) {
        QString &row = all.emplace_back();
        for (const int crossing : keys[turn[0] ? 0 : 1]) {
            const auto cell =
                cells.find(turn[0] ? std::array{crossing, line} : std::array{line, crossing});
            row += cell == cells.end() ? anyCell : cell->second;
        }
    }
    return all;
}

std::vector<int> orderOf(const Boards &boards)
{
    std::vector<int> keys;
    for (const auto &entry : boards)
        keys.push_back(entry.first);
    std::ranges::stable_sort(keys, {}, [&](int key) { return boards.at(key).place; });
    return keys;
}

QList<Rows> rowsOf(const Boards &boards)
{
    QList<Rows> levels;
    for (const int key : orderOf(boards))
        levels.append(boards.at(key).rows());
    return levels;
}

History History::random(unsigned seed, bool isLone)
{
    History history;
    Author author(seed, history);
    author.makeBase(isLone ? 1 : 3 + author.below(3));
    history.ours = history.theirs = history.base;
    // Mostly one side reshapes and the other paints. Otherwise both do one or the other.
    const int busy = author.below(8);
    author.edit(history.ours, "ours", busy < 3 || busy == 6, isLone);
    author.edit(history.theirs, "theirs", busy >= 3 && busy <= 6, isLone);
    return history;
}

std::optional<Boards> History::answer() const
{
    Boards merged = ours;
    merged.insert(theirs.begin(), theirs.end());
    for (const auto &[key, board] : base) {
        if (ours.contains(key) && theirs.contains(key)) {
            const std::optional<Board> both = mergedBoard(board, ours.at(key), theirs.at(key));
            if (!both)
                return {};
            merged[key] = *both;
        } else if (merged.contains(key) && merged.extract(key).mapped().rows() != board.rows()) {
            return {};
        }
    }
    return merged;
}

bool History::isOrderKnown() const
{
    const auto moves = [&](const Boards &side) {
        return std::ranges::any_of(side, [&](const auto &entry) {
            return base.contains(entry.first) && base.at(entry.first).place != entry.second.place;
        });
    };
    const auto adds = [&](const Boards &side) { return !base.contains(side.rbegin()->first); };
    const auto places = [](const Boards &side) {
        std::set<int> all;
        for (const auto &entry : side)
            all.insert(entry.second.place);
        return all;
    };
    return !(moves(ours) && (moves(theirs) || adds(theirs))) && !(moves(theirs) && adds(ours))
           && !shareAGap(places(ours), places(theirs));
}

bool History::isAnswer(QList<Rows> levels) const
{
    const std::optional<Boards> boards = answer();
    if (!boards || std::ssize(*boards) != levels.size())
        return false;
    for (const Rows &wanted : rowsOf(*boards)) {
        const auto found =
            std::ranges::find_if(levels, [&](const Rows &rows) { return fits(rows, wanted); });
        if (found == levels.end() || (isOrderKnown() && found != levels.begin()))
            return false;
        levels.erase(found);
    }
    return true;
}

} // namespace tw::test::history

#pragma once

#include <QStringList>

#include <map>
#include <optional>
#include <random>
#include <set>

/// Two people's edits of some levels, with the result that a merge must give. Every level, row and
/// column has a key that it keeps through all edits, so the answer is known without comparing
/// cells.
namespace tw::test::history {

using Rows = QStringList;
/// Stands for a cell that nobody has drawn, and so may be anything.
constexpr QChar anyCell = u'?';

struct Board
{
    int place = 0;                             ///< Levels are in the order of these.
    std::array<std::set<int>, 2> lines;        ///< Rows and columns, before any flip or turn.
    std::map<std::array<int, 2>, QChar> cells; ///< By the keys of their lines.
    std::array<bool, 3> turn{};                ///< Transposed, flipped over, flipped across.

    Rows rows() const;
    friend bool operator==(const Board &, const Board &) = default;
};

using Boards = std::map<int, Board>; ///< By their keys.

/// The keys of the levels, in their order.
std::vector<int> orderOf(const Boards &boards);
QList<Rows> rowsOf(const Boards &boards);

struct History
{
    Boards base;
    Boards ours;
    Boards theirs;
    QStringList edits;
    /// A row was inserted or deleted beside its equal, so the same files could have come from
    /// other edits, with another answer.
    bool hasEqualRows = false;

    /// With `isLone` there is one level, which may be replaced but is never moved or deleted.
    static History random(unsigned seed, bool isLone);

    /// Nothing if the edits cannot both be kept.
    std::optional<Boards> answer() const;
    /// False if both sides had a say in where levels go.
    bool isOrderKnown() const;
    bool isAnswer(QList<Rows> levels) const;
};

} // namespace tw::test::history

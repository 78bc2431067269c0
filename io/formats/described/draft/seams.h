#pragma once

#include "model/bank/bank.h"
#include "model/schema/sheetcut.h"

#include <QImage>

#include <map>

/// Whether pictures belong to a game's values: where the levels put two values side by side, the
/// right pictures have borders that match.
namespace tw::described {

/// Which values the levels of one layer hold, and which of them touch.
class Contacts
{
public:
    using Pairs = std::map<std::pair<int, int>, std::int64_t>;

    /// From some of the levels, which is enough.
    static Contacts of(const Bank &bank, GridIndex layer);

    const std::map<int, std::int64_t> &counts() const { return m_counts; }
    /// How often the second lies to the right of the first, or below it.
    const Pairs &across() const { return m_across; }
    const Pairs &down() const { return m_down; }

private:
    void addLevel(const Grid &grid);

    std::map<int, std::int64_t> m_counts;
    Pairs m_across;
    Pairs m_down;
};

/// One way in which a sheet may give values their pictures.
struct SheetFit
{
    SheetCut cut;
    int firstValue = 0; ///< The one that picture 0 stands for.
    /// By how many standard deviations the borders match better than those of any two pictures.
    double evidence = 0;
    bool hasRival = false; ///< Another cut or numbering fits nearly as well.
};

/// Nothing if none is better than chance, or has a picture for nearly every value.
std::optional<SheetFit> likeliestFitOf(const QImage &sheet, const Contacts &contacts);

} // namespace tw::described

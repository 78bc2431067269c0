#pragma once

#include "io/formats/registry.h"
#include "model/compare/threeway.h"

/// What a collection says round its levels. It is stored with whichever level comes first, and is
/// compared and merged apart from that one.
namespace tw {

struct HeadingKey
{
    enum class Part : std::uint8_t { Ahead, After, Between };

    QString file; ///< Empty where each version is one file, whatever that is called.
    Part part = Part::Ahead;

    friend bool operator==(const HeadingKey &, const HeadingKey &) = default;
    friend bool operator<(const HeadingKey &a, const HeadingKey &b)
    {
        return std::tie(a.file, a.part) < std::tie(b.file, b.part);
    }
};

/// The lines of each, without their ends. For `Between`, each piece of code between two levels.
using Headings = std::map<HeadingKey, QStringList>;

/// Source code round levels is a heading only for comparing. `putHeadings` merges it in its file.
enum class HeadingUse : std::uint8_t { Comparing, Merging };

/// Takes them out of the levels of each version.
std::vector<Headings> takeHeadings(const std::vector<Bank *> &versions, HeadingUse use);

/// A line for each of theirs that was removed or added.
QStringList changedHeadings(const Headings &before, const Headings &after);
Headings mergedHeadings(const Three<Headings> &headings, Conflicts &conflicts);

/// Gives them to the first level of each file again, for containers and for new files.
Bank withHeadings(Bank bank, const Headings &headings);
/// A save over our collections keeps the headings that they have. This puts in the merged ones.
Status putHeadings(FileSet &files, const Three<Opened> &versions, const Headings &headings,
                   Conflicts &conflicts);

} // namespace tw

#pragma once

#include "io/formats/described/draft/leads.h"

#include <set>

namespace tw::described {

/// Files that may be a game's levels, and that one description can cover.
struct Candidate
{
    Lead::Kind kind = Lead::Kind::Unreadable;
    QString style;
    QStringList seen;     ///< Those that were looked at and are so.
    QStringList possible; ///< With those beside them that were not looked at, or are not.
    double weight = 0;    ///< The sum for all their levels.
    double levels = 0;
    double art = 0; ///< How many of those look like art.
    bool isDoubtful = false;
    std::set<std::size_t> contents;

    /// Many levels count for more than one, but not by their number.
    double score() const { return weight / std::sqrt(levels); }
};

/// Looks through a game's files, and keeps what it has found in each.
class LevelFinder
{
public:
    /// With `areChosen`, the user has named these very files.
    LevelFinder(const FileSource &source, QString folder, const DraftOptions &options,
                bool areChosen)
        : m_source(source), m_folder(std::move(folder)), m_options(options), m_areChosen(areChosen)
    {}

    /// The likeliest first. `copies` gets the files that are left out as copies of others.
    std::vector<Candidate> candidatesAmong(const QStringList &names, QStringList &copies);
    /// Looks at those that have not been looked at.
    void lookAt(const QStringList &names, Scrutiny scrutiny);
    const std::vector<Lead> &leadsOf(const QString &name) const { return m_leads.at(name); }

private:
    /// Files that lie together and are of one sort, of which a few speak for all.
    using Batches = std::map<QString, QStringList>;
    struct SortedNames
    {
        Batches likely;
        Batches otherPictures;                 ///< Those that nothing calls levels.
        std::map<QString, QStringList> beside; ///< All names, by their folder without its numbers.
    };

    SortedNames sortIntoBatches(const QStringList &names) const;
    /// A picture beside the levels is one too if it has their size, whatever it is called.
    void adoptPicturesBeside(const std::map<QString, Candidate> &found, Scrutiny scrutiny,
                             SortedNames &sorted);
    void addCandidates(const Batches &batches, Scrutiny scrutiny,
                       std::map<QString, Candidate> &found);

    const FileSource &m_source;
    QString m_folder;
    const DraftOptions &m_options;
    bool m_areChosen;
    std::map<QString, std::vector<Lead>> m_leads;
};

} // namespace tw::described

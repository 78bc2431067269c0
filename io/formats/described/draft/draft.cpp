#include "io/formats/described/draft/candidates.h"
#include "io/formats/described/draft/drafting.h"
#include "io/formats/described/draft/evidence.h"
#include "io/formats/described/draft/repository.h"
#include "io/formats/described/draft/sheetguess.h"
#include "model/base/advice.h"
#include "model/base/tr.h"

#include <QDir>

namespace tw::described {
namespace {

/// A candidate is taken unasked if it has this score, and is so many times as good as the next.
constexpr double leastScore = 2;
constexpr double leastLead = 2.5;
constexpr std::size_t mostOffered = 6;

QString commonFolder(const FileSource &source, const QStringList &paths)
{
    QString folder = source.isFolder(paths.first()) ? paths.first() : folderOf(paths.first());
    const auto holdsAll = [&] {
        return std::ranges::all_of(paths, [&](const QString &path) {
            return !QDir(folder)
                        .relativeFilePath(QFileInfo(path).absoluteFilePath())
                        .startsWith("..");
        });
    };
    while (!holdsAll() && source.folderAbove(folder))
        folder = *source.folderAbove(folder);
    return folder;
}

QString stemOf(const QString &name)
{
    return joinPath(folderOf(name), QFileInfo(name).completeBaseName());
}

bool isReadable(const Candidate &candidate)
{
    return candidate.kind != Lead::Kind::Unreadable;
}

class Surveyor
{
public:
    Surveyor(const FileSource &source, const QStringList &paths, const DraftOptions &options)
        : m_source(source), m_paths(paths), m_options(options),
          m_folder(options.folder.value_or(commonFolder(source, paths))),
          m_areChosen(paths.size() > 1 || !source.isFolder(paths.first())),
          m_finder(source, m_folder, options, m_areChosen)
    {}

    Result<Survey> run()
    {
        // Some games keep their only levels in a folder such as "bin".
        for (const Skipping skipping : {Skipping::AsUsual, Skipping::OnlyLibraries}) {
            if (const Status listed = list(skipping); !listed)
                return listed.error();
            m_candidates = m_finder.candidatesAmong(m_listing.names, m_copies);
            keepThoseOfExample();
            const auto isFair = [](const Candidate &each) { return each.score() >= leastScore; };
            if (m_listing.skipped.isEmpty() || std::ranges::any_of(m_candidates, isFair))
                break;
            m_hasOnlySkipped = true;
        }
        pairSecondFiles();
        return survey();
    }

private:
    QString nameOf(const QString &path) const
    {
        return QDir(m_folder).relativeFilePath(
            QFileInfo(path.isEmpty() ? "." : path).absoluteFilePath());
    }

    /// The files that differ from it only in a number.
    void listSeriesOf(const QString &name)
    {
        const QString folder = folderOf(name);
        const QString series = withoutNumbers(name);
        for (const QString &other : m_source.list(joinPath(m_folder, folder))) {
            if (withoutNumbers(joinPath(folder, other)) == series)
                m_listing.names.append(joinPath(folder, other));
        }
    }

    Status list(Skipping skipping)
    {
        m_listing = {};
        for (const QString &path : m_paths) {
            if (const Status open = m_source.access(path); !open)
                return open;
            const QString name = nameOf(path);
            if (m_source.isFolder(path))
                listFiles(m_source, m_folder, name == u"." ? QString() : name, skipping, m_listing);
            else if (m_source.file(path))
                m_listing.names.append(name);
            else
                return Error{.file = path, .cause = Tr::tr("There is no such file or folder.")};
        }
        if (m_options.example && m_paths.size() == 1 && m_areChosen)
            listSeriesOf(m_listing.names.first());
        m_listing.names.removeDuplicates();
        return Done{};
    }

    void keepThoseOfExample()
    {
        if (!m_options.example)
            return;
        const QString name = nameOf(m_options.example->path);
        m_finder.lookAt({name}, Scrutiny::Always);
        m_candidates.clear();
        for (const Lead &lead : m_finder.leadsOf(name)) {
            Candidate own{lead.kind, lead.style + "#0", {name}, {name}, leastScore, 1};
            std::ranges::copy_if(
                m_listing.names, std::back_inserter(own.possible), [&](const QString &other) {
                    return withoutNumbers(folderOf(other)) == withoutNumbers(folderOf(name))
                           && QFileInfo(other).suffix() == QFileInfo(name).suffix();
                });
            if (isReadable(own) && m_candidates.empty())
                m_candidates.push_back(own);
        }
    }

    std::vector<GuessedTree> treesOf(const Candidate &candidate)
    {
        QStringList names = candidate.possible;
        names.removeIf([&](const QString &name) {
            return std::ranges::none_of(candidate.seen, [&](const QString &seen) {
                return QFileInfo(seen).suffix() == QFileInfo(name).suffix();
            });
        });
        names.removeDuplicates();
        m_finder.lookAt(names, isCode(syntaxOf(names.first(), {})) ? Scrutiny::IfPromising
                                                                   : Scrutiny::Always);
        std::vector<GuessedTree> trees;
        std::vector<double> weights;
        for (const QString &name : sortedNaturally(names)) {
            int skipped = candidate.style.section(u'#', -1).toInt();
            for (const Lead &lead : m_finder.leadsOf(name)) {
                if (lead.tree && lead.style == candidate.style.section(u'#', 0, -2)
                    && skipped-- == 0) {
                    trees.push_back({name, *lead.tree});
                    weights.push_back(lead.weight);
                }
            }
        }
        // Other tables can be written just as the levels are.
        const double heaviest = weights.empty() ? 0 : std::ranges::max(weights);
        std::erase_if(trees, [&](const GuessedTree &tree) {
            const bool isOfSeries = withoutNumbers(tree.name) != tree.name;
            return !m_areChosen && !isOfSeries && 8 * weights[&tree - trees.data()] < heaviest;
        });
        return trees;
    }

    /// Files of records that are called as the files of another candidate are belong to that.
    void pairSecondFiles()
    {
        const auto hasOnlyRecords = [this](const Candidate &each) {
            const std::optional<TreeGuess> &tree =
                each.kind == Lead::Kind::Tree ? m_finder.leadsOf(each.seen.first()).back().tree
                                              : std::nullopt;
            return tree && tree->layers.isEmpty() && tree->each.isEmpty();
        };
        const auto second = std::ranges::find_if(m_candidates, hasOnlyRecords);
        if (second == m_candidates.end())
            return;
        const bool hasOwnFolders =
            second->seen.size() > 1
            && fileNameOf(second->seen.first()) == fileNameOf(second->seen.last());
        const auto keyOf = hasOwnFolders ? folderOf : stemOf;
        const auto first = std::ranges::find_if(m_candidates, [&](const Candidate &other) {
            const auto isBeside = [&](const QString &name) {
                return std::ranges::any_of(second->possible, [&](const QString &own) {
                    return own != name && keyOf(own) == keyOf(name)
                           && QFileInfo(own).suffix() == QFileInfo(second->seen.first()).suffix();
                });
            };
            return isReadable(other) && &other != &*second && other.weight / other.levels > 0.5
                   && 2 * std::ranges::count_if(other.seen, isBeside) > other.seen.size();
        });
        if (first == m_candidates.end())
            return;
        m_seconds[first->seen.first()] = *second;
        m_candidates.erase(second);
    }

    bool areColumns(const Candidate &rows) const
    {
        std::vector<Grid> levels;
        for (const QString &name : rows.seen) {
            const std::optional<TreeGuess> &tree = m_finder.leadsOf(name).front().tree;
            levels.push_back(tree ? tree->grid.cells : Grid({1, 1}));
        }
        return lieOnTheirSides(levels);
    }

    Result<Draft> plainDraftOf(const Candidate &candidate)
    {
        if (candidate.kind == Lead::Kind::Tree || areColumns(candidate)) {
            std::vector<GuessedTree> trees = treesOf(candidate);
            const QStringList files = wholeSeries(candidate, trees);
            return draftTrees(m_source, std::move(trees), {.folder = m_folder, .files = files},
                              m_options);
        }
        QStringList names = candidate.possible;
        names.removeDuplicates();
        names.removeIf([&](const QString &name) {
            const bool isOther =
                isMapOfOtherEditor(name)
                || (syntaxOf(name, {}) != Syntax::Text && !candidate.seen.contains(name));
            return isOther || isPictureName(name) != isPictureName(candidate.seen.first());
        });
        Result<FileChoice> choice =
            chooseFiles(m_source, m_folder, names,
                        m_areChosen && names.size() == 1 ? Naming::Exact : Naming::Any, m_options);
        return choice ? draftRows(m_source, std::move(*choice), m_options) : choice.error();
    }

    /// With the files that are called like them.
    static QStringList wholeSeries(const Candidate &candidate,
                                   const std::vector<GuessedTree> &trees)
    {
        std::set<QString> series;
        for (const GuessedTree &tree : trees)
            series.insert(withoutNumbers(tree.name));
        QStringList names = candidate.possible;
        names.removeIf([&](const QString &name) { return !series.contains(withoutNumbers(name)); });
        names.removeDuplicates();
        return sortedNaturally(names);
    }

    Result<Draft> draftOf(const Candidate &candidate)
    {
        Result<Draft> draft = plainDraftOf(candidate);
        if (const auto second = m_seconds.find(candidate.seen.first());
            draft && draft->sample && second != m_seconds.end())
            draft = withSecondFiles(m_source, treesOf(second->second), *draft);
        if (draft)
            noteLeftOut(*draft);
        return draft;
    }

    /// For the files that are most alike, where not all can be read.
    Result<Draft> partialDraftOf(const Candidate &candidate)
    {
        std::map<QString, std::vector<GuessedTree>> byPlaces;
        for (GuessedTree &tree : treesOf(candidate)) {
            if (!tree.guess.isDoubtful)
                byPlaces[tree.guess.each + tree.guess.layers.join(u' ')].push_back(std::move(tree));
        }
        if (byPlaces.empty())
            return Error();
        std::vector<GuessedTree> &trees =
            std::ranges::max_element(byPlaces, {}, [](const auto &each) {
                return each.second.size();
            })->second;
        QStringList files;
        std::ranges::transform(trees, std::back_inserter(files), &GuessedTree::name);
        Result<Draft> draft =
            draftTrees(m_source, std::move(trees), {.folder = m_folder, .files = files}, m_options);
        if (draft)
            noteLeftOut(*draft);
        return draft;
    }

    void noteLeftOut(Draft &draft) const
    {
        QSet<QString> named(draft.files.begin(), draft.files.end());
        const auto note = [&](const QString &sentence, QStringList names) {
            names.removeIf([&](const QString &name) {
                return named.contains(name) || (named.insert(name), false);
            });
            if (!names.isEmpty())
                draft.notes.append(leftOutNote(sentence, names));
        };
        QStringList beside = m_listing.names;
        std::set<QString> folders;
        std::ranges::transform(draft.files, std::inserter(folders, folders.end()), folderOf);
        beside.removeIf([&](const QString &name) { return !folders.contains(folderOf(name)); });
        beside.removeIf([](const QString &name) {
            return isCode(syntaxOf(name, {})) && weightOfNames(name) < 10;
        });
        QStringList rivals;
        for (const Candidate &other : m_candidates) {
            if (isReadable(other))
                rivals += other.kind == Lead::Kind::Picture ? other.possible : other.seen;
        }
        note(Tr::tr("Left out, as they do not look like the other levels: %1."), beside);
        note(Tr::tr("Left out, as they look less like levels: %1."), rivals);
        note(Tr::tr("Left out, as copies: %1."), m_copies);
        note(Tr::tr("Left out, as builds, tests, manuals, libraries or ignored by git: %1."),
             m_listing.skipped);
    }

    Error whyUnreadable(const Candidate &candidate) const
    {
        const QString &name = candidate.seen.first();
        return {.file = joinPath(m_folder, name),
                .cause = candidate.style.startsWith(otherEditorStyle)
                             ? Tr::tr("This is a map of Tiled or LDtk, which needs no description. "
                                      "Open or convert it.")
                             : Tr::tr("It is named like a level, but no grid and no list of things "
                                      "was found in it. If the "
                                      "levels are packed, a short script can read them: see Packed "
                                      "Levels in the manual.")};
    }

    /// Whether the user has all but named its files.
    bool isBulk(const Candidate &candidate) const
    {
        const qsizetype beside = std::min<qsizetype>(candidate.possible.size(), 8);
        return m_areChosen
               || (2 * candidate.possible.size() >= m_listing.names.size()
                   && 2 * candidate.seen.size() >= beside);
    }

    /// Pictures are levels if the user names them, or says that the cells are pixels.
    bool seemsToBeArt(const Candidate &candidate) const
    {
        return 2 * candidate.art >= candidate.levels && !m_areChosen && !m_options.coding;
    }

    bool standsOut(const Candidate &best) const
    {
        const auto isRival = [&](const Candidate &other) {
            const bool liesBeside = withoutNumbers(folderOf(other.seen.first()))
                                    == withoutNumbers(folderOf(best.seen.first()));
            // A picture beside a map is its tiles, but a text may be what the map was exported as.
            if (best.kind == Lead::Kind::Picture && other.style.startsWith(otherEditorStyle))
                return true;
            return &other != &best
                   && (isReadable(other) ? leastLead * other.score() > best.score()
                                         : other.score() > best.score() && !liesBeside);
        };
        const bool isStrong = best.kind == Lead::Kind::Picture
                                  ? best.weight / best.levels >= 2 * leastScore
                                  : best.score() >= leastScore;
        return (!best.isDoubtful || m_options.example) && !seemsToBeArt(best)
               && (isBulk(best) || (isStrong && !m_hasOnlySkipped))
               && std::ranges::none_of(m_candidates, isRival);
    }

    void offer(const Candidate &candidate, Survey &survey)
    {
        Result<Draft> draft = isReadable(candidate) ? draftOf(candidate) : whyUnreadable(candidate);
        if (survey.drafts.empty() && !survey.doubt && seemsToBeArt(candidate) && isBulk(candidate))
            survey.doubt =
                Error{.file = m_paths.first(),
                      .cause = Tr::tr("These pictures look like art, and not like levels "
                                      "with a pixel for each cell.")};
        if (survey.drafts.empty() && !survey.doubt && (!draft || !draft->doubt.isEmpty()))
            survey.doubt = draft ? Error{.file = joinPath(m_folder, draft->files.first()),
                                         .cause = draft->doubt}
                                 : draft.error();
        if (!draft && candidate.kind == Lead::Kind::Tree)
            draft = partialDraftOf(candidate);
        if (!draft)
            return;
        addPictures(m_source, m_listing.names, *draft);
        survey.drafts.push_back(std::move(*draft));
    }

    Survey survey()
    {
        Survey survey;
        const auto best = std::ranges::find_if(m_candidates, isReadable);
        const bool isClear = best != m_candidates.end() && standsOut(*best);
        std::size_t tried = 0;
        for (const Candidate &candidate : m_candidates) {
            const bool isFarBehind = 30 * candidate.score() < m_candidates.front().score();
            const bool isJunk = candidate.score() < leastScore / 2 && !isBulk(candidate);
            if (tried == mostOffered || m_options.stop.stop_requested()
                || (tried > 0 && isFarBehind))
                break;
            if (isJunk || (isClear && !isReadable(candidate)))
                continue;
            tried += isReadable(candidate) ? 1 : 0;
            offer(candidate, survey);
            survey.isClear = isClear && !survey.doubt;
            if (survey.isClear && m_options.pick.value_or(0) == 0)
                break;
        }
        if (survey.drafts.empty() && !survey.doubt)
            survey.doubt = Error{
                .file = m_paths.first(),
                .cause = Tr::tr(
                    "No grid was found here, and no list of things. A description can cover PNG "
                    "and "
                    "BMP pictures, rows of text, and levels inside source code, JSON or XML.")};
        return survey;
    }

    const FileSource &m_source;
    const QStringList &m_paths;
    const DraftOptions &m_options;
    QString m_folder;
    bool m_areChosen;
    LevelFinder m_finder;
    Listing m_listing;
    bool m_hasOnlySkipped = false;
    QStringList m_copies;
    std::vector<Candidate> m_candidates;
    std::map<QString, Candidate>
        m_seconds; ///< By the first file of the candidate that they belong to.
};

} // namespace

Result<Survey> surveyLevels(const FileSource &source, const QStringList &paths,
                            const DraftOptions &options)
{
    return Surveyor(source, paths, options).run();
}

Result<Draft> draftDescription(const FileSource &source, const QStringList &paths,
                               const DraftOptions &options)
{
    const Result<Survey> survey = surveyLevels(source, paths, options);
    if (!survey)
        return survey.error();
    const std::vector<Draft> &drafts = survey->drafts;
    if (const std::size_t index = options.pick.value_or(0);
        (survey->isClear || options.pick) && index < drafts.size())
        return drafts[index];
    Error error = survey->doubt.value_or(
        Error{.file = paths.first(), .cause = Tr::tr("It is unsure which files are the levels.")});
    for (int number = 1; const Draft &draft : drafts) {
        const QString size = draft.sample ? QString(" (%1 x %2)")
                                                .arg(draft.sample->size().width)
                                                .arg(draft.sample->size().height)
                                          : QString();
        error.cause += QString("\n  %1. ").arg(number++) + draft.summary + size;
    }
    if (!drafts.empty())
        error.cause += advice(
            {},
            u'\n'
                + Tr::tr("To take one of these, add --pick and its number. Or name a level's file, "
                         "and the lines of one level with --lines."));
    return error;
}

} // namespace tw::described

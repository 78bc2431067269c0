#include "io/formats/described/draft/candidates.h"

#include "io/formats/described/draft/evidence.h"
#include "io/formats/described/draft/filechoice.h"
#include "model/base/crew.h"

namespace tw::described {
namespace {

/// So many can all be looked at closely.
constexpr qsizetype fewFiles = 40;

QStringList sampleOf(const QStringList &names)
{
    const qsizetype most = isPictureName(names.first()) ? 4 : 10;
    QStringList sample;
    for (qsizetype i = 0; i < std::min(most, names.size()); ++i)
        sample.append(names[i * names.size() / std::min(most, names.size())]);
    return sample;
}

/// Packs of levels in folders side by side, or a folder for each level.
bool belongTogether(const Candidate &a, const Candidate &b)
{
    const QString one = folderOf(a.seen.first());
    const QString other = folderOf(b.seen.first());
    const bool areNear =
        folderOf(one) == folderOf(other) || one == folderOf(other) || other == folderOf(one);
    const bool areCalledAlike = fileNameOf(a.seen.first()) == fileNameOf(b.seen.first());
    const bool haveOneExtension =
        a.seen.first().section(u'.', -1) == b.seen.first().section(u'.', -1);
    return areNear && haveOneExtension && !one.isEmpty() && !other.isEmpty()
           && (areCalledAlike
               || (a.kind != Lead::Kind::Picture
                   && namesLevels(std::min(one, other) == folderOf(std::max(one, other))
                                      ? std::min(one, other)
                                      : folderOf(one))));
}

void absorb(Candidate &into, const Candidate &other)
{
    into.seen += other.seen;
    into.possible += other.possible;
    into.weight += other.weight;
    into.levels += other.levels;
    into.art += other.art;
    into.isDoubtful = into.isDoubtful || other.isDoubtful;
    into.contents.insert(other.contents.begin(), other.contents.end());
}

bool isCopyOf(const Candidate &copy, const Candidate &original)
{
    return !copy.contents.contains(0) && std::ranges::includes(original.contents, copy.contents)
           && folderOf(copy.seen.first()) != folderOf(original.seen.first());
}

void sortByScore(std::vector<Candidate> &candidates)
{
    std::ranges::stable_sort(candidates, {}, [](const Candidate &each) {
        return std::pair(-each.score(), each.seen.first().count(u'/'));
    });
}

/// The likeliest first. `copies` gets the files of those that are left out as copies.
std::vector<Candidate> withAlikeJoined(std::vector<Candidate> all, QStringList &copies)
{
    sortByScore(all);
    std::vector<Candidate> kept;
    for (const Candidate &candidate : all) {
        const auto isAlike = [&](const Candidate &other) {
            return other.style == candidate.style && other.kind == candidate.kind;
        };
        const auto partner = std::ranges::find_if(kept, [&](const Candidate &other) {
            return isAlike(other) && belongTogether(other, candidate);
        });
        if (std::ranges::any_of(kept, [&](const Candidate &other) {
                return isAlike(other) && isCopyOf(candidate, other);
            }))
            copies += candidate.seen;
        else if (partner != kept.end())
            absorb(*partner, candidate);
        else
            kept.push_back(candidate);
    }
    sortByScore(kept);
    return kept;
}

} // namespace

void LevelFinder::lookAt(const QStringList &names, Scrutiny scrutiny)
{
    std::vector<std::pair<const QString, std::vector<Lead>> *> pending;
    for (const QString &name : names) {
        if (const auto [entry, isNew] = m_leads.try_emplace(name);
            isNew || (scrutiny == Scrutiny::Always && entry->second.empty()))
            pending.push_back(&*entry);
    }
    if (m_options.progress)
        m_options.progress->total += static_cast<int>(pending.size());
    forEachInParallel(static_cast<int>(pending.size()), 0, [&](int i) {
        if (!m_options.stop.stop_requested())
            pending[i]->second =
                leadsIn(m_source, m_folder, pending[i]->first, scrutiny, m_options);
        if (m_options.progress)
            ++m_options.progress->done;
    });
}

void LevelFinder::addCandidates(const Batches &batches, Scrutiny scrutiny,
                                std::map<QString, Candidate> &found)
{
    QStringList samples;
    for (const auto &batch : batches)
        samples += sampleOf(batch.second);
    lookAt(samples, scrutiny);
    for (const auto &[key, names] : batches) {
        const QStringList sample = sampleOf(names);
        const double share =
            1.0 * static_cast<double>(names.size()) / static_cast<double>(sample.size());
        for (const QString &name : sample) {
            std::map<QString, int> repeats;
            for (const Lead &lead : leadsOf(name)) {
                const QString style = lead.style + u'#' + QString::number(repeats[lead.style]++);
                const bool isPicture = lead.kind == Lead::Kind::Picture;
                const QString where = m_areChosen ? QString()
                                      : isPicture ? key
                                                  : withoutNumbers(folderOf(name));
                Candidate &candidate = found[where + u'\n' + style];
                candidate.kind = lead.kind;
                candidate.style = style;
                absorb(candidate,
                       {.seen = {name},
                        .weight = share * lead.weight * lead.levels,
                        .levels = share * lead.levels,
                        .art = lead.isArt ? share : 0,
                        .isDoubtful = lead.kind == Lead::Kind::Tree && lead.tree->isDoubtful,
                        .contents = {lead.contentHash}});
            }
        }
    }
}

LevelFinder::SortedNames LevelFinder::sortIntoBatches(const QStringList &names) const
{
    SortedNames sorted;
    std::map<QString, bool> isLevelFolder;
    for (const QString &name : names) {
        const QString folder = withoutNumbers(folderOf(name));
        const auto [known, isNew] = isLevelFolder.try_emplace(folder);
        known->second =
            isNew ? namesLevels(folderOf(withOwnFolder(m_source, m_folder, name))) : known->second;
        const double weight =
            isPictureName(name) ? weightOfNames(withOwnFolder(m_source, m_folder, name)) : 0;
        // Any file of source code may be the one with the levels, so only a series is sampled.
        const QString key =
            isPictureName(name) ? folder + u'\n' + QString::number(std::min(weight, 10.0))
            : known->second     ? folder + u'\n' + withoutNumbers(name.section(u'.', -1))
                                : withoutNumbers(name);
        const bool isOtherPicture = isPictureName(name) && weight < 10 && !m_areChosen;
        (isOtherPicture ? sorted.otherPictures : sorted.likely)[key].append(name);
        sorted.beside[folder].append(name);
    }
    return sorted;
}

void LevelFinder::adoptPicturesBeside(const std::map<QString, Candidate> &found, Scrutiny scrutiny,
                                      SortedNames &sorted)
{
    for (const auto &[key, candidate] : found) {
        const auto others = sorted.otherPictures.find(key.section(u'\n', 0, 0) + "\n1");
        if (candidate.kind != Lead::Kind::Picture || others == sorted.otherPictures.end()
            || others->second.size() > fewFiles)
            continue;
        lookAt(others->second, scrutiny);
        const auto sizeOf = [this](const QString &name) {
            return leadsOf(name).empty() ? Size() : leadsOf(name).front().size;
        };
        others->second.removeIf(
            [&, batch = key.section(u'\n', 0, 1), seen = candidate.seen](const QString &name) {
                const bool fits = std::ranges::count(seen, sizeOf(name), sizeOf) > 0;
                if (fits)
                    sorted.likely[batch].append(name);
                return fits;
            });
        if (others->second.isEmpty())
            sorted.otherPictures.erase(others);
    }
}

std::vector<Candidate> LevelFinder::candidatesAmong(const QStringList &names, QStringList &copies)
{
    constexpr double clearEnough = 8;
    SortedNames sorted = sortIntoBatches(names);
    auto &[likely, otherPictures, beside] = sorted;
    const Scrutiny scrutiny = names.size() <= fewFiles ? Scrutiny::Always : Scrutiny::IfPromising;
    std::map<QString, Candidate> found;
    addCandidates(likely, scrutiny, found);
    adoptPicturesBeside(found, scrutiny, sorted);
    if (std::ranges::none_of(found,
                             [](const auto &each) { return each.second.score() >= clearEnough; }))
        addCandidates(otherPictures, scrutiny, found);

    std::vector<Candidate> all;
    for (auto &[key, candidate] : found) {
        const QString batch = key.section(u'\n', 0, 1);
        candidate.possible =
            m_areChosen ? names
            : candidate.kind != Lead::Kind::Picture || !isPictureName(candidate.seen.first())
                ? beside[key.section(u'\n', 0, 0)]
            : likely.contains(batch) ? likely[batch]
                                     : otherPictures[batch];
        // Pictures that nothing calls levels are art, however many there are.
        if (otherPictures.contains(batch))
            candidate.weight =
                std::min(candidate.weight,
                         std::sqrt(candidate.levels) * candidate.weight / candidate.levels);
        all.push_back(candidate);
    }
    return withAlikeJoined(std::move(all), copies);
}

} // namespace tw::described
